//! A day's flying in a game's own loop.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sparring_core::arena::Id;
use sparring_soar::{self as inner, SkyError, SkyState, field};

use super::cockpit::on_map;
use super::{Cloud, Controls, Phase, PilotDef, Pose, Senses, Settings, Site};
use crate::{Axes, Error, ErrorKind, error, save};

/// Raise it in any release whose saves an earlier one cannot read.
const FORMAT: u16 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    site: u64,
    sky: Cow<'a, SkyState>,
    clouds: Cow<'a, [inner::Cloud]>,
}

/// Names a bot or a player for as long as they are in the sky, and never another after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PilotId(pub(super) Id);

impl PilotId {
    /// The id as a number, to keep in a save game or hand to another language.
    pub fn to_bits(self) -> u64 {
        self.0.to_bits()
    }

    /// The id that gave these bits. A sky refuses any other.
    pub fn from_bits(bits: u64) -> Self {
        Self(Id::from_bits(bits))
    }
}

/// The bots and players of one site, and their queue. It moves no glider and reads no clock.
///
/// Each frame, [`observe`](Self::observe) the gliders, [`step`](Self::step), and give each bot's
/// glider its [`controls`](Self::controls). A clone carries on exactly as the original would.
#[derive(Clone, Debug)]
pub struct Sky {
    pub(super) inner: inner::Sky,
    pub(super) axes: Axes,
    /// The fingerprint of its site.
    pub(super) site: u64,
    clouds: Vec<inner::Cloud>,
}

/// # Setting up
impl Sky {
    /// A sky with nobody in it yet. The same seed and the same calls give the same flying.
    pub fn new(site: &Site, settings: &Settings, seed: u64) -> Result<Self, Error> {
        let inner = inner::Sky::new(
            Arc::clone(&site.inner),
            settings.0,
            field::site_seed(seed, &site.inner),
        );
        let inner = inner.map_err(refusal)?;
        Ok(Self { inner, axes: site.axes, site: site.fingerprint, clouds: Vec::new() })
    }

    /// Adds a bot. It flies on from wherever it is first observed, or queues if that is on foot.
    pub fn add_pilot(&mut self, pilot: &PilotDef) -> Result<PilotId, Error> {
        self.inner.add_bot(pilot.to_inner()?).map(PilotId).map_err(refusal)
    }

    /// Adds a glider that something else flies. Bots keep clear of it, and circle its way.
    pub fn add_player(&mut self) -> Result<PilotId, Error> {
        Ok(PilotId(self.inner.add_person()))
    }

    /// Takes a bot or a player out.
    pub fn remove(&mut self, pilot: PilotId) -> Result<(), Error> {
        self.inner.remove(pilot.0).map_err(refusal)
    }

    /// Sets every bot a task: turnpoints, ending with the goal. With none they wander.
    pub fn set_task(&mut self, turnpoints: &[[f64; 3]]) -> Result<(), Error> {
        let turnpoints: Vec<_> = turnpoints.iter().map(|&point| on_map(point, self.axes)).collect();
        self.inner.set_task(&turnpoints).map_err(refusal)
    }

    /// Changes the settings.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        self.inner.set_settings(settings.0).map_err(refusal)
    }
}

/// # Each frame
impl Sky {
    /// Tells what a bot or a player senses.
    ///
    /// A bot acts only in the steps for which it was observed, so each can have its own
    /// [rate](Self::physics_rate). It needs four a second.
    pub fn observe(&mut self, pilot: PilotId, senses: &Senses) -> Result<(), Error> {
        self.inner.observe(pilot.0, senses.to_inner(self.axes)).map_err(refusal)
    }

    /// Observes each of `pilots` with the senses at the same place of `senses`, in one call from
    /// another language. If one is refused, none is observed.
    pub fn observe_many(&mut self, pilots: &[PilotId], senses: &[Senses]) -> Result<(), Error> {
        let checked = error::check_pairs(pilots, senses, |pilot, senses| {
            self.inner.senses(pilot.0).map_err(refusal)?;
            self.checked(senses)
        })?;
        let mut pairs = pilots.iter().zip(checked);
        pairs.try_for_each(|(pilot, senses)| self.inner.observe(pilot.0, senses).map_err(refusal))
    }

    fn checked(&self, senses: &Senses) -> Result<inner::Senses, Error> {
        let senses = senses.to_inner(self.axes);
        senses.fault().map_or(Ok(senses), |name| Err(refusal(SkyError::Number(name))))
    }

    /// Tells which clouds there are now. Once a second is enough.
    pub fn set_clouds(&mut self, clouds: &[Cloud]) -> Result<(), Error> {
        let is_sound =
            |cloud: &Cloud| cloud.position.iter().chain([&cloud.age]).all(|it| it.is_finite());
        if !clouds.iter().all(is_sound) {
            return Err(refusal(SkyError::Number("place or age of a cloud")));
        }
        self.clouds.clear();
        self.clouds.extend(clouds.iter().map(|cloud| cloud.to_inner(self.axes)));
        Ok(())
    }

    /// Moves on by `dt` seconds, to the moment of the last observations.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        self.inner.step(dt, &self.clouds).map_err(refusal)
    }

    /// A bot's controls, to hold until it is next observed.
    pub fn controls(&self, pilot: PilotId) -> Result<Controls, Error> {
        self.inner.controls(pilot.0).map(Controls::new).map_err(refusal)
    }

    /// The controls of each of these bots, in their order, in one call from another language.
    pub fn controls_many(
        &self,
        pilots: &[PilotId],
    ) -> Result<impl Iterator<Item = Controls>, Error> {
        error::check_each(pilots, |&pilot| self.controls(pilot).map(drop))?;
        Ok(pilots.iter().filter_map(|&pilot| self.controls(pilot).ok()))
    }

    /// How often a bot's physics needs to run, in Hz: less often far from every player.
    pub fn physics_rate(&self, senses: &Senses) -> Result<f64, Error> {
        self.checked(senses).map(|senses| self.inner.rate_at(senses.position, senses.height))
    }
}

/// # The queue
impl Sky {
    /// Tells what a player is doing.
    pub fn set_phase(&mut self, player: PilotId, phase: Phase) -> Result<(), Error> {
        self.inner.set_phase(player.0, phase.to_inner()).map_err(refusal)
    }

    /// A bot's or a player's place in the queue, from 0. [`Site::waiting_place`] says where that is.
    pub fn place_in_queue(&self, pilot: PilotId) -> Result<Option<usize>, Error> {
        self.inner.senses(pilot.0).map_err(refusal)?;
        Ok(self.inner.queue().place_of(pilot.0))
    }

    /// Whether a bot has stood long enough where it came down to be sent back.
    pub fn is_due_back(&self, pilot: PilotId) -> Result<bool, Error> {
        self.inner.senses(pilot.0).map_err(refusal)?;
        Ok(self.inner.is_due_back(pilot.0))
    }

    /// Puts a bot or a player in the queue, and says where to stand their glider.
    pub fn send_back(&mut self, pilot: PilotId) -> Result<Pose, Error> {
        Ok(Pose::of_glider(self.inner.send_back(pilot.0).map_err(refusal)?, self.axes))
    }
}

/// # Saving
impl Sky {
    /// All that changes, and nothing of the site. Later releases can restore it.
    pub fn save(&self) -> Vec<u8> {
        let (site, sky) = (self.site, Cow::Borrowed(self.inner.state()));
        save::seal("sky", FORMAT, &Saved { site, sky, clouds: Cow::Borrowed(&self.clouds) })
    }

    /// The sky that was saved at this site. Its pilots keep their ids.
    pub fn restore(site: &Site, save: &[u8]) -> Result<Self, Error> {
        let Saved { site: fingerprint, sky, clouds } = save::open("sky", FORMAT, save)?;
        if fingerprint != site.fingerprint {
            return Err(Error::new(
                ErrorKind::Mismatch,
                "this sky was saved at another site, or in another wind",
            ));
        }
        Ok(Self {
            inner: inner::Sky::restore(Arc::clone(&site.inner), sky.into_owned()),
            axes: site.axes,
            site: fingerprint,
            clouds: clouds.into_owned(),
        })
    }

    /// Every bot and player. If none has been removed, it is the order in which they were added.
    pub fn pilots(&self) -> impl Iterator<Item = PilotId> {
        self.inner.members().map(PilotId)
    }
}

pub(super) fn refusal(error: SkyError) -> Error {
    let kind = match error {
        SkyError::Setting(_) => ErrorKind::Setting,
        SkyError::Number(_) => ErrorKind::Input,
        _ => ErrorKind::Id,
    };
    Error::new(kind, error)
}

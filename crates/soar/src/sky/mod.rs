//! Everybody who flies from one site. The game says what each senses, and reads the bots' controls.

mod step;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sparring_core::arena::{Arena, Id};
use sparring_core::math::{Vec2, Vec3};
use sparring_core::settings::OutOfRange;

use crate::pilot::{Body, Pilot, Turnstile};
use crate::queue::{Phase, Queue};
use crate::settings::SkySettings;
use crate::site::Site;
use crate::traffic::Traffic;
use crate::{Controls, Mode, PilotDef, Pose, Report, Senses, Turn};

/// Why a sky refused something.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SkyError {
    /// A setting is outside its range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The id names nobody.
    #[error("this pilot is not in this sky, or has left it")]
    Unknown,
    /// The id names a person, but the call is for bots.
    #[error("this pilot is a person, not a bot")]
    NotABot,
    /// The id names a bot, but the call is for people.
    #[error("this pilot is a bot, not a person")]
    NotAPerson,
    /// A number is not finite, or far outside its range.
    #[error("the {0} is not a sensible number")]
    Number(&'static str),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Member {
    senses: Senses,
    /// Whether the senses came since the last step.
    is_fresh: bool,
    /// When they were true.
    observed: Option<f64>,
    /// What a person is doing, as the game says.
    phase: Phase,
    /// What the queue was last told.
    reported: Option<Phase>,
    turnstile: Turnstile,
    pilot: Option<Body>,
}

/// All of a sky that changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SkyState {
    settings: SkySettings,
    seed: u64,
    bots_added: u64,
    time: f64,
    /// When the traffic was last looked at, and when it next will be.
    frame_times: [f64; 2],
    task: Vec<Vec2>,
    members: Arena<Member>,
    traffic: Traffic,
    queue: Queue<Id>,
}

/// The pilots of one site, their traffic and their queue.
#[derive(Clone, Debug)]
pub struct Sky {
    site: Arc<Site>,
    state: SkyState,
}

impl Sky {
    /// An empty sky.
    pub fn new(site: Arc<Site>, settings: SkySettings, seed: u64) -> Result<Self, SkyError> {
        settings.validate()?;
        let state = SkyState {
            settings,
            seed,
            bots_added: 0,
            time: 0.0,
            frame_times: [0.0; 2],
            task: Vec::new(),
            members: Arena::default(),
            traffic: Traffic::default(),
            queue: Queue::default(),
        };
        Ok(Self { site, state })
    }

    /// Carries on from a state that was taken at the same site.
    pub fn restore(site: Arc<Site>, state: SkyState) -> Self {
        Self { site, state }
    }

    /// All that changes.
    pub fn state(&self) -> &SkyState {
        &self.state
    }

    /// The site.
    pub fn site(&self) -> &Arc<Site> {
        &self.site
    }

    /// The sum of the steps so far, in seconds.
    pub fn time(&self) -> f64 {
        self.state.time
    }

    /// The settings.
    pub fn settings(&self) -> &SkySettings {
        &self.state.settings
    }

    /// Changes the settings.
    pub fn set_settings(&mut self, settings: SkySettings) -> Result<(), SkyError> {
        settings.validate()?;
        self.state.settings = settings;
        Ok(())
    }

    /// The turnpoints, ending with the goal.
    pub fn task(&self) -> &[Vec2] {
        &self.state.task
    }

    /// Sets every bot a task, from its first turnpoint. With no turnpoints they wander.
    pub fn set_task(&mut self, turnpoints: &[Vec2]) -> Result<(), SkyError> {
        if !turnpoints.iter().all(|point| point.abs().element_sum() < 1e10) {
            return Err(SkyError::Number("turnpoint"));
        }
        self.state.task = turnpoints.to_vec();
        let pilots = self.state.members.iter_mut().filter_map(|(_, member)| member.pilot.as_mut());
        pilots.for_each(Body::restart_task);
        Ok(())
    }

    /// Adds a bot. If it is first observed on the ground, it queues to launch.
    pub fn add_bot(&mut self, def: PilotDef) -> Result<Id, SkyError> {
        def.fault().map_or(Ok(()), |name| Err(SkyError::Number(name)))?;
        let pilot = Pilot::new(def, &self.site, self.state.seed, self.state.bots_added);
        self.state.bots_added += 1;
        Ok(self.add(Some(Body::new(pilot))))
    }

    /// Adds a person, whom the bots give way to. They are not in the queue until their phase says so.
    pub fn add_person(&mut self) -> Id {
        self.add(None)
    }

    /// Takes a bot or a person out.
    pub fn remove(&mut self, id: Id) -> Result<(), SkyError> {
        let member = self.state.members.remove(id).ok_or(SkyError::Unknown)?;
        self.state.queue.report(id, member.pilot.is_none(), Phase::Away);
        self.state.traffic.reset(id.index(), false);
        Ok(())
    }

    /// Says what a bot or a person senses at the end of the coming step.
    ///
    /// A bot acts only in the steps for which it was observed, so each can have its own rate.
    #[inline]
    pub fn observe(&mut self, id: Id, senses: Senses) -> Result<(), SkyError> {
        senses.fault().map_or(Ok(()), |name| Err(SkyError::Number(name)))?;
        let member = self.member_mut(id)?;
        (member.senses, member.is_fresh) = (senses, true);
        Ok(())
    }

    /// Says what a person is doing.
    pub fn set_phase(&mut self, id: Id, phase: Phase) -> Result<(), SkyError> {
        let member = self.member_mut(id)?;
        member.pilot.as_ref().map_or(Ok(()), |_| Err(SkyError::NotAPerson))?;
        member.phase = phase;
        Ok(())
    }

    /// What a person was last said to be doing.
    pub fn phase(&self, id: Id) -> Result<Phase, SkyError> {
        let member = self.state.members.get(id).ok_or(SkyError::Unknown)?;
        member.pilot.as_ref().map_or(Ok(member.phase), |_| Err(SkyError::NotAPerson))
    }

    /// Every bot and person.
    pub fn members(&self) -> impl Iterator<Item = Id> {
        self.state.members.iter().map(|(id, _)| id)
    }

    /// What a bot or a person was last said to sense.
    pub fn senses(&self, id: Id) -> Result<&Senses, SkyError> {
        self.state.members.get(id).map(|member| &member.senses).ok_or(SkyError::Unknown)
    }

    /// A bot's controls.
    #[inline]
    pub fn controls(&self, id: Id) -> Result<Controls, SkyError> {
        self.pilot(id).map(Body::controls)
    }

    /// What a bot is doing, and why.
    pub fn report(&self, id: Id) -> Result<Report, SkyError> {
        self.pilot(id).map(Body::report)
    }

    /// A bot's mode, with the centre and the direction of its circle if it is in one. It is part of
    /// the [report](Self::report), and much cheaper to read for thousands of bots.
    pub fn glance(&self, id: Id) -> Result<(Mode, Option<(Vec2, Turn)>), SkyError> {
        let pilot = self.pilot(id)?;
        Ok((pilot.mode(), pilot.gaggle().map(|gaggle| (gaggle.centre.truncate(), gaggle.turn))))
    }

    /// Has a bot go on in `mode` from wherever it is next observed, past so many turnpoints.
    ///
    /// A bot that resumes circling keeps the direction of its bank.
    pub fn resume(&mut self, id: Id, mode: Mode, turnpoints: usize) -> Result<(), SkyError> {
        let member = self.member_mut(id)?;
        member.pilot.as_mut().ok_or(SkyError::NotABot)?.resume(mode, turnpoints);
        (member.observed, member.is_fresh) = (None, false);
        member.turnstile = Turnstile::default();
        self.state.traffic.reset(id.index(), false);
        Ok(())
    }

    /// Whether a bot has stood long enough where it came down to be [sent back](Self::send_back).
    pub fn is_due_back(&self, id: Id) -> bool {
        let standing_time = self.state.settings.launch.standing_time;
        self.report(id).is_ok_and(|it| it.mode == Mode::Landed && it.time_in_mode >= standing_time)
    }

    /// Whether a bot or a person is circling, as the others see it.
    pub fn is_circling(&self, id: Id) -> bool {
        self.state.members.get(id).is_some() && self.state.traffic.is_circling(id.index())
    }

    /// Puts a bot or a person in the queue, and says where the game is to stand their glider.
    pub fn send_back(&mut self, id: Id) -> Result<Pose, SkyError> {
        let is_person = self.member_mut(id)?.pilot.is_none();
        if !is_person {
            self.resume(id, Mode::Wait, 0)?;
        }
        let member = self.member_mut(id)?;
        (member.phase, member.reported) = (Phase::Waiting, Some(Phase::Waiting));
        (member.observed, member.is_fresh) = (None, false);
        self.state.traffic.reset(id.index(), is_person);
        self.state.queue.report(id, is_person, Phase::Waiting);
        Ok(self.site.waiting_place(self.state.queue.place_of(id).unwrap_or_default()))
    }

    /// The queue for the launch.
    pub fn queue(&self) -> &Queue<Id> {
        &self.state.queue
    }

    /// Carries on from the queue that another leader sent. Members that are not here drop out.
    pub fn take_over_queue(&mut self, queue: Queue<Id>) {
        let SkyState { members, queue: own, .. } = &mut self.state;
        *own = queue.clone().taken_over();
        for gone in queue.order().filter(|&id| members.get(id).is_none()) {
            own.report(gone, false, Phase::Away);
        }
        members.iter_mut().for_each(|(_, member)| member.reported = None);
    }

    /// How often the physics of a bot should run, in Hz, at this position and height above ground.
    pub fn rate_at(&self, position: Vec3, height: f64) -> f64 {
        let distances = self.state.traffic.people().map(|seen| seen.position.distance(position));
        self.state.settings.rates.rate(height, distances.reduce(f64::min))
    }

    fn add(&mut self, pilot: Option<Body>) -> Id {
        let is_person = pilot.is_none();
        let id = self.state.members.insert_with(|_| Member {
            senses: Senses::default(),
            is_fresh: false,
            observed: None,
            phase: Phase::Away,
            reported: None,
            turnstile: Turnstile::default(),
            pilot,
        });
        self.state.traffic.reset(id.index(), is_person);
        self.state.queue.reserve(id.index() + 1);
        id
    }

    #[inline]
    fn member_mut(&mut self, id: Id) -> Result<&mut Member, SkyError> {
        self.state.members.get_mut(id).ok_or(SkyError::Unknown)
    }

    #[inline]
    fn pilot(&self, id: Id) -> Result<&Body, SkyError> {
        self.state.members.get(id).ok_or(SkyError::Unknown)?.pilot.as_ref().ok_or(SkyError::NotABot)
    }
}

//! A place to fly, the settings, and a field of bots to go with them.

use std::sync::Arc;

use sparring_core::random::Fingerprint;
use sparring_soar::settings::SkySettings;
use sparring_soar::{field, names, site as inner};

use super::cockpit::{heading_of, on_map};
use crate::error::{self, Error};
use crate::settings::{self, Keyed};
use crate::{Axes, ErrorKind, HeightMap, Obstacle, Pose, Value};

/// Every setting of the pilots, by the keys that `sparring config` lists, such as `pilot.centring`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings(pub(super) SkySettings);

impl Settings {
    /// Every key.
    pub fn keys() -> Vec<String> {
        Keyed::new(&SkySettings::default(), 2).keys()
    }

    /// The value of a setting.
    pub fn get(&self, key: &str) -> Result<Value, Error> {
        Keyed::new(&self.0, 2).get(key)
    }

    /// Changes a setting.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) -> Result<(), Error> {
        let changed: SkySettings = Keyed::new(&self.0, 2).with(key, value.into())?;
        changed.validate().map_err(|error| settings::refusal(key, error))?;
        self.0 = changed;
        Ok(())
    }
}

/// What a [`Site`] has beside its terrain, in that terrain's axes. The default is a bare one in a calm.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SiteDef {
    /// Where they run from, and which way. If unset, a slope that faces the wind is found.
    pub launch: Option<Pose>,
    /// What the windsock shows: the wind's velocity 10 m above the ground.
    pub wind: [f64; 3],
    /// Rocks, bushes, trees, woods and lakes.
    pub obstacles: Vec<Obstacle>,
}

/// One bot of a field, as the seed and the site have drawn it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entrant {
    /// Which of your wings it flies.
    pub wing: usize,
    /// The pilot's mass with harness, in kg.
    pub mass: f64,
    /// Of its sail, as `0xRRGGBB`.
    pub colour: u32,
    /// Where it is flying at the start. Without a pose, [send it](super::Sky::send_back) to queue.
    pub flying: Option<Pose>,
}

/// A baked flying site. Clones share it.
#[derive(Clone, Debug)]
pub struct Site {
    pub(super) inner: Arc<inner::Site>,
    pub(super) axes: Axes,
    /// A hash of what the game gave, and of nothing that a later release might lay out otherwise.
    pub(super) fingerprint: u64,
}

impl Site {
    /// Finds the launch if need be, lays out the waiting places, and maps where one can land.
    /// Beyond its edges the terrain is taken to run on level.
    pub fn new(terrain: &HeightMap, def: &SiteDef, settings: &Settings) -> Result<Self, Error> {
        let axes = terrain.axes;
        let obstacle = |it: &Obstacle| inner::Obstacle {
            at: on_map(it.position, axes),
            radius: axes.length_in(it.radius),
        };
        let def = inner::SiteDef {
            terrain: terrain.field.clone(),
            launch: def.launch.map(|it| (on_map(it.position, axes), heading_of(it.forward, axes))),
            wind: on_map(def.wind, axes),
            obstacles: def.obstacles.iter().map(obstacle).collect(),
        };
        let site =
            inner::Site::new(&def, &settings.0.launch).map_err(error::of(ErrorKind::Course))?;
        let mut hash = Fingerprint::default();
        hash.add(&def.terrain.fingerprint().to_le_bytes());
        hash.add_numbers(def.wind.to_array());
        hash.add_numbers(def.launch.iter().flat_map(|&(at, heading)| [at.x, at.y, heading]));
        Ok(Self { inner: Arc::new(site), axes, fingerprint: hash.value() })
    }

    /// The launch.
    pub fn launch(&self) -> Pose {
        Pose::of_glider(self.inner.launch(), self.axes)
    }

    /// Where whoever has this place in the queue stands. Place 0 is the start of the run.
    pub fn waiting_place(&self, place: usize) -> Pose {
        Pose::of_glider(self.inner.waiting_place(place), self.axes)
    }

    /// Draws `gliders.bots` bots. `pilot_masses` has the lightest and the heaviest pilot, in kg,
    /// for each of your wings. The same site and seed give the same field.
    pub fn entrants(
        &self,
        settings: &Settings,
        pilot_masses: &[[f64; 2]],
        seed: u64,
    ) -> Vec<Entrant> {
        let entrant = |field::Draw { wing, mass, sail, flying }| {
            let flying = flying.map(|pose| Pose::of_glider(pose, self.axes));
            Entrant { wing, mass, colour: field::SAILS[sail].1, flying }
        };
        field::draw(&self.inner, &settings.0, pilot_masses, seed).into_iter().map(entrant).collect()
    }

    /// The name of the bot with this number in the field, in `en`, `ru` or `de`. None repeats.
    pub fn bot_name(&self, number: usize, language: &str, seed: u64) -> String {
        names::name(field::site_seed(seed, &self.inner), number, language)
    }
}

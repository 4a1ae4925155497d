//! A race: drivers, racecraft and race control behind one set of calls.
//!
//! The host tells where each car is, steps the race, and reads each bot's controls.

mod course;
mod entrant;
mod offroad;
mod practice;
mod setup;
mod step;

pub use course::Course;
pub use setup::{DriverDef, MOST_CARS, RaceError, RaceSettings};

pub use crate::driver::Report;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sparring_core::arena::Arena;
use sparring_core::math::lerp;
use sparring_core::random::Stream;

use crate::CarId;
use crate::car::{CarProfile, CarState, Controls};
use crate::control::{Entry, Event, RaceControl, Role};
use crate::driver::Driver;
use crate::field::Field;
use crate::offroad::Obstacles;
use crate::path::Path;
use crate::racecraft::{Racecraft, RacecraftSettings, Racer};
use crate::track::{Place, Track};
use entrant::{Bot, Entrant};

/// Seconds between two looks at the traffic, and so between two plans.
const LOOK_INTERVAL: f64 = 0.08;
/// Room for this many events of each car in one step, so that a step allocates nothing.
const EVENTS_PER_CAR: usize = 8;

/// Where to put a car.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pose {
    /// The point of the road under its centre.
    pub position: [f64; 3],
    /// The unit direction of its nose.
    pub forward: [f64; 3],
}

impl Pose {
    /// At a place, facing along the road.
    pub fn at(track: &Track, place: Place) -> Self {
        let sample = track.ribbon(place.ribbon).at(place.distance);
        let rise = sample.ground.slope_sin;
        let forward = (sample.tangent * (1.0 - rise * rise).sqrt()).extend(rise);
        Self {
            position: sample.surface_point(place.offset).to_array(),
            forward: forward.to_array(),
        }
    }
}

/// All of a race that changes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RaceState {
    /// Fingerprints of the track as it was defined, and of the course as it was baked.
    track: u64,
    course: u64,
    seed: u64,
    settings: RacecraftSettings,
    cars: Arena<Entrant>,
    /// How many cars have ever been added. It gives each bot its own random streams.
    entries: u64,
    control: RaceControl,
    racecraft: Racecraft,
    field: Field,
    obstacles: Obstacles,
    events: Vec<Event>,
    since_look: f64,
    since_grid: f64,
}

/// A race on one course. It owns no car and reads no clock.
#[derive(Clone, Debug)]
pub struct Race {
    course: Arc<Course>,
    state: RaceState,
}

impl Race {
    /// A race with no cars yet. The same seed and the same calls give the same race.
    pub fn new(course: Arc<Course>, settings: RaceSettings, seed: u64) -> Result<Self, RaceError> {
        settings.validate()?;
        let state = RaceState {
            track: course.track().fingerprint(),
            course: course.fingerprint(),
            seed,
            settings: settings.racecraft,
            cars: Arena::default(),
            entries: 0,
            control: RaceControl::new(settings.rules, seed),
            racecraft: Racecraft::default(),
            field: Field::default(),
            obstacles: Obstacles::default(),
            events: Vec::new(),
            since_look: 0.0,
            since_grid: 0.0,
        };
        Ok(Self { course, state })
    }

    /// Carries on from a [`state`](Self::state) that was taken on the same track.
    ///
    /// The line may differ, as it will when a later release solves it. The bots then plan afresh.
    pub fn restore(course: Arc<Course>, mut state: RaceState) -> Result<Self, RaceError> {
        if state.track != course.track().fingerprint() {
            return Err(RaceError::OtherCourse);
        }
        if std::mem::replace(&mut state.course, course.fingerprint()) != course.fingerprint() {
            let bots = state.cars.iter_mut().filter_map(|(_, car)| car.bot.as_mut());
            bots.for_each(|bot| bot.driver.reset());
            state.since_look = LOOK_INTERVAL;
        }
        Ok(Self { course, state })
    }

    /// All that changes, to clone or serialise.
    pub fn state(&self) -> &RaceState {
        &self.state
    }

    /// Adds a bot at the back of the grid or, after the start, in the pits.
    pub fn add_driver(&mut self, driver: DriverDef) -> Result<CarId, RaceError> {
        self.add(&driver, Role::Bot)
    }

    /// Adds a person's car. Bots race it and race control times it, but nothing drives it.
    pub fn add_player(&mut self, car: CarProfile) -> Result<CarId, RaceError> {
        self.add(&DriverDef::new(car, 0.7), Role::Person)
    }

    /// Adds the bot that leads the field under a yellow flag.
    pub fn add_safety_car(&mut self, car: CarProfile) -> Result<CarId, RaceError> {
        self.add(&DriverDef::new(car, 0.8), Role::SafetyCar)
    }

    fn add(&mut self, def: &DriverDef, role: Role) -> Result<CarId, RaceError> {
        def.validate()?;
        def.car.validate()?;
        let state = &mut self.state;
        let count = state.cars.iter().count();
        if count >= MOST_CARS {
            return Err(RaceError::Full);
        }
        let racer =
            Racer::new(def.skill, def.character, &state.settings, state.seed, state.entries);
        let mut driver =
            Driver::new(def.car, def.skill, &mut Stream::new(state.seed, state.entries, "style"));
        self.course.country().into_iter().for_each(|country| driver.go_offroad(country));
        for boost in self.course.track().boosts() {
            driver.practice.set_boost(boost.from, boost.to, boost.factor);
        }
        let mean_speed = self.course.road().mean_speed() * lerp(0.62, 1.0, def.skill.sqrt());
        let mut entry = Entry::new(role, def.car.body, mean_speed.min(def.car.envelope.top_speed));
        entry.pit_offset = racer.character().pit_offset.round() as i32;

        let bot = Bot { racer, driver, controls: Controls::BRAKING, reset: None };
        let id = state
            .cars
            .insert_with(|_| Entrant::new(def.car, (role != Role::Person).then_some(bot)));
        state.entries += 1;
        state.control.enter(id, entry);
        state.field.reserve(count + 1);
        state.racecraft.reserve(count + 1);
        state.events.reserve(EVENTS_PER_CAR * (count + 2));
        Ok(id)
    }

    /// Takes a car out of the race. Its id is never valid again.
    pub fn remove(&mut self, car: CarId) -> Result<(), RaceError> {
        self.state.cars.remove(car).ok_or(RaceError::UnknownCar)?;
        self.state.control.withdraw(car);
        Ok(())
    }

    /// Where to put a car before its first step. Ask once all the starters have been added.
    pub fn starting_pose(&self, car: CarId) -> Result<Pose, RaceError> {
        let track = self.course.track();
        let place = self.state.control.starting_place(track, car).ok_or(RaceError::UnknownCar)?;
        Ok(self.course.pose(place))
    }

    /// Tells where a car is and how it moves. The next step takes it in.
    pub fn observe(&mut self, car: CarId, state: CarState) -> Result<(), RaceError> {
        self.state.cars.get_mut(car).ok_or(RaceError::UnknownCar)?.observe(state)
    }

    fn bot(&self, car: CarId) -> Result<&Bot, RaceError> {
        self.state
            .cars
            .get(car)
            .ok_or(RaceError::UnknownCar)?
            .bot
            .as_deref()
            .ok_or(RaceError::NotABot)
    }

    /// A bot's controls, to hold until the next step.
    pub fn controls(&self, car: CarId) -> Result<Controls, RaceError> {
        Ok(self.bot(car)?.controls)
    }

    /// What a bot is doing, and why.
    pub fn report(&self, car: CarId) -> Result<Report, RaceError> {
        Ok(self.bot(car)?.driver.report())
    }

    /// The path that a bot means to take, with the most speed that it would carry.
    pub fn plan(&self, car: CarId) -> Result<&Path, RaceError> {
        Ok(self.bot(car)?.driver.path())
    }

    /// Where a bot that cannot free its car asks to be put, at rest. It keeps trying meanwhile.
    pub fn reset_request(&self, car: CarId) -> Option<Pose> {
        self.bot(car).ok()?.reset
    }

    /// Where on the track a car was last seen.
    pub fn place(&self, car: CarId) -> Option<Place> {
        Some(self.state.cars.get(car)?.fix?.place)
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.state.events
    }

    /// The course.
    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    /// Timing, flags and weather.
    pub fn control(&self) -> &RaceControl {
        &self.state.control
    }

    /// For flags, weather and pit calls.
    pub fn control_mut(&mut self) -> &mut RaceControl {
        &mut self.state.control
    }

    /// The settings in force.
    pub fn settings(&self) -> RaceSettings {
        RaceSettings { rules: *self.state.control.rules(), racecraft: self.state.settings }
    }

    /// Takes over those settings that can change during a race.
    pub fn set_settings(&mut self, settings: &RaceSettings) -> Result<(), RaceError> {
        settings.validate()?;
        self.state.control.set_rules(settings.rules);
        self.state.settings = settings.racecraft;
        Ok(())
    }
}

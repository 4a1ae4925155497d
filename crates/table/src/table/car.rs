//! One car at the table: what its owner says of it, and all that is kept about it during a run.

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;
use sparring_core::roster::same_name;
use sparring_drive::CarId;
use sparring_drive::racecraft::Racer;

use super::courtesy::Courtesy;
use super::detour::Detour;
use super::gridding::Errand;
use super::unmapped::Outing;
use crate::Course;
use crate::garage::{LayoutRecord, Lesson, Measured};
use crate::layout::Layout;
use crate::pilot::{Engine, Level, Pedals, Personality, Pilot, State, Target};
use crate::place::{Estimate, Survey, Tracker, Trouble, Watchdog};
use crate::protocol::Command;
use crate::settings::TableSettings;

/// A person's car stops when its controls have not been set for this many seconds.
const INPUT_LIFE: f64 = 0.5;

sparring_core::named! {
    /// Who drives a car, and what for.
    pub enum Role {
        /// A bot, to race.
        Opponent = "opponent",
        /// A person. A bot takes over outside the race and under yellow.
        Person = "player",
        /// A bot, to lead the field under yellow.
        SafetyCar = "safety_car",
        /// A bot, to wipe the middle and both sides of the track, one lap each.
        Cleaner = "cleaner",
    }
}

impl Role {
    /// Whether it is timed and ranked.
    pub fn competes(self) -> bool {
        matches!(self, Self::Opponent | Self::Person)
    }
}

/// A car that takes part.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// What it is called.
    pub name: String,
    /// Who drives it.
    pub role: Role,
    /// How fast a bot drives it.
    pub level: Level,
    /// What is known about it.
    pub measured: Measured,
}

impl Entrant {
    /// An opponent that has not been measured.
    pub fn new(name: &str, level: Level) -> Self {
        Self { name: name.to_owned(), role: Role::Opponent, level, measured: Measured::default() }
    }

    /// The same car in another role.
    pub fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// A person's controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Input {
    /// From 0 to 1.
    pub throttle: f64,
    /// From 0 to 1.
    pub brake: f64,
    /// Where across the track to drive, from -1 (right) to 1 (left).
    pub steer: f64,
}

impl Input {
    /// Controls within their ranges. One that is not a number counts as 0.
    pub fn new(throttle: f64, brake: f64, steer: f64) -> Self {
        let within = |value: f64, low| if value.is_nan() { 0.0 } else { value.clamp(low, 1.0) };
        Self {
            throttle: within(throttle, 0.0),
            brake: within(brake, 0.0),
            steer: within(steer, -1.0),
        }
    }
}

/// A car during a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Car {
    pub(super) id: CarId,
    pub(super) entrant: Entrant,
    pub(super) tracker: Tracker,
    pub(super) watchdog: Watchdog,
    pub(super) survey: Survey,
    pub(super) pilot: Pilot,
    pub(super) racer: Racer,
    pub(super) courtesy: Courtesy,
    pub(super) detour: Detour,
    pub(super) errand: Errand,
    pub(super) outing: Outing,
    /// As of the latest tick.
    pub(super) estimate: Estimate,
    /// Where it last read the track.
    pub(super) last_read: f64,
    pub(super) command: Command,
    pub(super) input: Option<(f64, Input)>,
    pub(super) rival: Option<CarId>,
    pub(super) lap_times: Vec<f64>,
    /// Whether it has had the road to itself since it last crossed the line.
    pub(super) is_lap_clean: bool,
    pub(super) departures: u32,
    pub(super) returns: u32,
}

impl Car {
    pub(super) fn new(id: CarId, entrant: Entrant, settings: &TableSettings, seed: u64) -> Self {
        let Measured { delay, speed_per_step, .. } = entrant.measured;
        let tracker = Tracker::new(delay.unwrap_or(settings.tracking.delay), speed_per_step);
        let number = id.index() as u64;
        // Racecraft takes skill for reputation, and lets form and mistakes fade out above 0.8.
        let skill = 0.2 * f64::from(entrant.level as u8 + 1);
        let racer = Racer::new(skill, None, &settings.racecraft, seed, number);
        Self {
            id,
            pilot: Pilot::new(&entrant, racer.character().bravery, seed, number),
            entrant,
            estimate: tracker.estimate(0.0, None),
            tracker,
            watchdog: Watchdog::default(),
            survey: Survey::default(),
            racer,
            courtesy: Courtesy::default(),
            detour: Detour::default(),
            errand: Errand::default(),
            outing: Outing::default(),
            last_read: 0.0,
            command: Command::STAND,
            input: None,
            rival: None,
            lap_times: Vec::with_capacity(settings.rules.race.laps as usize),
            is_lap_clean: false,
            departures: 0,
            returns: 0,
        }
    }

    /// Takes up what it has learned on this course before.
    pub(super) fn recall(&mut self, course: &Course, known: &[LayoutRecord], mind: Option<Stream>) {
        let (code, name) = (course.layout().key(), &self.entrant.name);
        let mut lessons = known.iter().filter(|it| it.code == code).flat_map(|it| &it.lessons);
        let lesson = lessons.find(|lesson| same_name(&lesson.car, name));
        if let Some(lesson) = lesson {
            self.pilot.learner.resume(lesson.tuning);
        }
        let (tiles, trust) =
            (course.layout().tiles().len(), lesson.map_or(&[][..], |it| &it.trust));
        self.pilot.personality = mind.map(|stream| Personality::new(name, tiles, trust, stream));
    }

    pub(super) fn lesson(&self) -> Lesson {
        let trust = self.pilot.personality.as_ref().map(|it| it.trust.clone()).unwrap_or_default();
        Lesson { car: self.entrant.name.clone(), tuning: self.pilot.learner.kept, trust }
    }

    /// The person's controls, unless they have gone silent.
    pub(super) fn fresh_input(&self, now: f64) -> Option<Input> {
        self.input.filter(|(at, _)| now - at < INPUT_LIFE).map(|(_, input)| input)
    }

    /// Where it is at `time`. A car that has left the track is near where it last read it.
    pub(super) fn estimate_at(&self, time: f64, layout: Option<&Layout>) -> Estimate {
        let estimate = self.tracker.estimate(time, layout);
        let distance = if self.pilot.is_astray() { self.last_read } else { estimate.distance };
        Estimate { distance, ..estimate }
    }

    /// Whether it has left the track, and is not just stuck on it.
    pub(super) fn is_off_track(&self) -> bool {
        self.pilot.is_astray() && self.state() != State::Trouble(Trouble::Stuck)
    }

    /// Its id in race control's events.
    pub fn id(&self) -> CarId {
        self.id
    }

    /// What its owner said of it.
    pub fn entrant(&self) -> &Entrant {
        &self.entrant
    }

    /// Where it was at the latest tick, as far as is known.
    pub fn estimate(&self) -> &Estimate {
        &self.estimate
    }

    /// What it is doing.
    pub fn state(&self) -> State {
        self.pilot.state
    }

    /// The speed that it aims for, and the rule that says so.
    pub fn target(&self) -> Target {
        self.pilot.target
    }

    /// The pedals of its vehicle model.
    pub fn pedals(&self) -> &Pedals {
        &self.pilot.pedals
    }

    /// Its vehicle model, with the gear and the revs.
    pub fn engine(&self) -> &Engine {
        &self.pilot.engine
    }

    /// What it was last sent.
    pub fn command(&self) -> &Command {
        &self.command
    }

    /// The car that it is dealing with.
    pub fn rival(&self) -> Option<CarId> {
        self.rival
    }

    /// Each lap that it has completed, in seconds.
    pub fn lap_times(&self) -> &[f64] {
        &self.lap_times
    }

    /// How often it has noticed that it was off the track, or stuck.
    pub fn departures(&self) -> u32 {
        self.departures
    }

    /// How often it has come back after that.
    pub fn returns(&self) -> u32 {
        self.returns
    }

    /// Its battery's charge from 0 to 1, once it has been heard.
    pub fn charge(&self) -> Option<f64> {
        self.watchdog.charge()
    }
}

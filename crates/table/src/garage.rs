//! What is kept from one evening to the next: the cars, and what was learned on each layout.

use serde::{Deserialize, Serialize};
use sparring_core::roster::{call_sign, same_name};

use crate::pilot::{Level, Tuning};
use crate::protocol::SPEED_PER_STEP;
use crate::{Entrant, Role};

sparring_core::named! {
    /// What a car does when commands cease.
    pub enum Silence {
        /// It drives on with its last command.
        DrivesOn = "drives_on",
        /// It stops by itself.
        Stops = "stops",
    }
}

/// What has been measured about one car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Measured {
    /// In m/s.
    pub speed_per_step: Option<f64>,
    /// The radio's mean delay one way, in seconds.
    pub delay: Option<f64>,
    /// What it does when commands cease.
    pub in_silence: Option<Silence>,
    /// If it stops then, after how many seconds.
    pub stops_after: Option<f64>,
    /// The most steering at which it stays on the track, up to 1.
    pub steering_limit: Option<f64>,
}

/// A car that the owner has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CarRecord {
    /// The name that it advertises.
    pub device: String,
    /// What the owner calls it.
    pub name: String,
    /// Who drives it, and what for.
    #[serde(default = "CarRecord::usual_role")]
    pub role: Role,
    /// How fast a bot drives it.
    #[serde(default = "CarRecord::usual_level")]
    pub level: Level,
    /// What `table setup` found.
    #[serde(default)]
    pub measured: Measured,
}

/// What was learned on one layout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LayoutRecord {
    /// Its code, without an angle.
    pub code: String,
    /// A hash of the settings that the line was searched with.
    pub limits: String,
    /// The searched line, as a lateral value for each sample.
    pub line: Vec<f64>,
    /// What each car has learned.
    pub lessons: Vec<Lesson>,
}

/// What one car has learned on one layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lesson {
    /// The car's name.
    pub car: String,
    /// Its pace and its line.
    pub tuning: Tuning,
    /// How far it trusts each tile, if it has a personality.
    #[serde(default)]
    pub trust: Vec<f64>,
}

/// The owner's cars and layouts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Garage {
    /// In the order in which they were first met.
    pub cars: Vec<CarRecord>,
    /// The one that was driven last comes last.
    pub layouts: Vec<LayoutRecord>,
}

impl Measured {
    /// Names the first figure that no car could have, with its range.
    pub fn implausible(&self) -> Option<(&'static str, [f64; 2])> {
        let figures = [
            ("speed_per_step", self.speed_per_step, [0.5 * SPEED_PER_STEP, 2.0 * SPEED_PER_STEP]),
            ("delay", self.delay, [0.0, 0.3]),
            ("stops_after", self.stops_after, [0.0, 60.0]),
            ("steering_limit", self.steering_limit, [0.1, 1.0]),
        ];
        figures.into_iter().find_map(|(name, value, range @ [low, high])| {
            value.is_some_and(|it| !(low..=high).contains(&it)).then_some((name, range))
        })
    }
}

impl CarRecord {
    fn usual_role() -> Role {
        Role::Opponent
    }

    fn usual_level() -> Level {
        Level::Medium
    }

    /// Its entry for a race.
    pub fn entrant(&self) -> Entrant {
        let Self { role, measured, .. } = *self;
        Entrant { role, measured, ..Entrant::new(&self.name, self.level) }
    }
}

impl Garage {
    /// The car that has this name, or advertises it.
    pub fn car(&self, name: &str) -> Option<&CarRecord> {
        let is_called = |it: &String| same_name(it, name);
        self.cars.iter().find(|car| is_called(&car.name) || is_called(&car.device))
    }

    /// The record of the car that advertises `device`. A new car gets one, with a free call sign.
    pub fn admit(&mut self, device: &str) -> &mut CarRecord {
        let index = self.cars.iter().position(|car| car.device == device).unwrap_or_else(|| {
            let mut names = (0..).map(call_sign);
            self.cars.push(CarRecord {
                device: device.to_owned(),
                name: names.find(|name| self.car(name).is_none()).unwrap_or_default(),
                role: CarRecord::usual_role(),
                level: CarRecord::usual_level(),
                measured: Measured::default(),
            });
            self.cars.len() - 1
        });
        &mut self.cars[index]
    }

    /// Keeps what was learned on a layout, and the lessons of cars that were not there this time.
    pub fn remember(&mut self, mut record: LayoutRecord) {
        for old in self.layouts.extract_if(.., |old| old.code == record.code).collect::<Vec<_>>() {
            let is_absent =
                |it: &Lesson| record.lessons.iter().all(|new| !same_name(&new.car, &it.car));
            let kept: Vec<_> = old.lessons.into_iter().filter(is_absent).collect();
            record.lessons.extend(kept);
            if record.line.is_empty() {
                (record.line, record.limits) = (old.line, old.limits);
            }
        }
        self.layouts.push(record);
    }
}

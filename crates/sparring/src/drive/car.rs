//! A car and its driver, as a game describes them.

use serde::{Deserialize, Serialize};
use sparring_core::settings::Settings;
use sparring_drive::aids::Aids;
use sparring_drive::car::{Body, CarProfile, Envelope, Handling};
use sparring_drive::race as inner;
use sparring_drive::racecraft::Character;

use super::cockpit::Linkage;
use crate::error::{self, Error};
use crate::settings::Keyed;
use crate::{Axes, ErrorKind, Value};

/// A car as its driver knows it.
///
/// Its figures, such as `cornering`, `power` and `steer_lock`, are those of a GT car until they
/// are [measured](super::Calibration) or [set](Self::set) by name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CarDef {
    /// What errors and saved files call it.
    pub name: String,
    /// From nose to tail.
    pub length: f64,
    /// From side to side.
    pub width: f64,
    /// For a manual gearbox: the road speed at which to change up from each forward gear. Bots then
    /// choose the gear and work the clutch.
    pub gear_speeds: Vec<f64>,
    /// For a game with no reverse gear, in which the brake drives a standing car backwards and the
    /// throttle stops it again: the speed below which it takes a car to be standing. Bots then work
    /// the pedals that way, and never set `reverse`. It is 0 for a car with a reverse gear.
    pub brake_reverses_below: f64,
    pub(super) figures: Figures,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Figures {
    envelope: Envelope,
    handling: Handling,
}

impl CarDef {
    /// A car of this size.
    pub fn new(name: &str, length: f64, width: f64) -> Self {
        let (gear_speeds, figures) = Default::default();
        Self {
            name: name.to_owned(),
            length,
            width,
            gear_speeds,
            brake_reverses_below: 0.0,
            figures,
        }
    }

    /// The names of its figures.
    pub fn keys() -> Vec<String> {
        Keyed::new(&Figures::default(), 1).keys()
    }

    /// One of its figures, in SI units.
    pub fn get(&self, figure: &str) -> Result<Value, Error> {
        Keyed::new(&self.figures, 1).get(figure)
    }

    /// Sets one of its figures, in SI units.
    pub fn set(&mut self, figure: &str, value: impl Into<Value>) -> Result<(), Error> {
        self.set_value(figure, value.into())
    }

    fn set_value(&mut self, figure: &str, value: Value) -> Result<(), Error> {
        self.take_figures(Keyed::new(&self.figures, 1).with(figure, value)?)
    }

    pub(super) fn take_figures(&mut self, figures: Figures) -> Result<(), Error> {
        let checked = figures.envelope.validate().and(figures.handling.validate());
        checked.map_err(error::of(ErrorKind::Setting))?;
        self.figures = figures;
        Ok(())
    }

    pub(crate) fn profile(&self, axes: Axes) -> Result<CarProfile, Error> {
        let mut profile = CarProfile::default();
        profile.body = Body::new(axes.length_in(self.length), axes.length_in(self.width));
        (profile.envelope, profile.handling) = (self.figures.envelope, self.figures.handling);
        profile.validate().map_err(|error| self.fault(error))?;
        Ok(profile)
    }

    /// The same car, with the figures of `profile`.
    pub(super) fn with_figures(&self, profile: &CarProfile) -> Self {
        let figures = Figures { envelope: profile.envelope, handling: profile.handling };
        Self { figures, ..self.clone() }
    }

    pub(super) fn linkage(&self, axes: Axes) -> Result<Linkage, Error> {
        let speeds: Vec<_> = self.gear_speeds.iter().map(|&it| axes.length_in(it)).collect();
        let aids = Aids::new(&self.profile(axes)?, &speeds).map_err(|error| self.fault(error))?;
        let standstill = axes.length_in(self.brake_reverses_below);
        if !(0.0..=10.0).contains(&standstill) {
            let cause =
                format!("`brake_reverses_below` is {standstill} m/s, but must be from 0 to 10");
            return Err(self.fault(cause));
        }
        Ok(Linkage { aids, standstill })
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(ErrorKind::Input, format!("the car {:?}: {cause}", self.name))
    }
}

/// A bot and its car.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DriverDef {
    /// What it knows of its car.
    pub car: CarDef,
    /// From 0 (a child can beat it) to 1 (the limit). It never changes the car's grip or power.
    pub skill: f64,
    character: Option<Character>,
}

impl DriverDef {
    /// A bot of this skill in this car. It draws its leanings from the race's seed.
    pub fn new(car: &CarDef, skill: f64) -> Self {
        Self { car: car.clone(), skill, character: None }
    }

    /// Sets one of its leanings, which makes the others the usual ones: `attack`, `defence`,
    /// `error` and `bravery` (each usually 1), or `pit_offset` (in laps).
    pub fn set(&mut self, leaning: &str, value: impl Into<Value>) -> Result<(), Error> {
        let character: Character =
            Keyed::new(&self.character.unwrap_or_default(), 1).with(leaning, value.into())?;
        character.validate().map_err(error::of(ErrorKind::Setting))?;
        self.character = Some(character);
        Ok(())
    }

    pub(super) fn to_inner(&self, axes: Axes) -> Result<inner::DriverDef, Error> {
        let mut driver = inner::DriverDef::new(self.car.profile(axes)?, self.skill);
        driver.character = self.character;
        Ok(driver)
    }
}

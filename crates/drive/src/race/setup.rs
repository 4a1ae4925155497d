//! What a host says about a race and its drivers, and what can be wrong with it.

use serde::{Deserialize, Serialize};
use sparring_core::settings::{OutOfRange, Settings, number};

use crate::car::CarProfile;
use crate::control::Rules;
use crate::practice::NotesError;
use crate::racecraft::{Character, RacecraftSettings};

/// The most cars in one race.
pub const MOST_CARS: usize = 1000;

/// Every setting of a race.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RaceSettings {
    /// What race control goes by.
    pub rules: Rules,
    /// How the bots race.
    pub racecraft: RacecraftSettings,
}

impl RaceSettings {
    /// Names the first setting that is outside its range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.rules.validate()?;
        self.racecraft.validate()
    }
}

/// A bot and its car. The default is the best driver, in a GT car.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DriverDef {
    /// What the bot knows of its car.
    pub car: CarProfile,
    /// From 0 (a child can beat it) to 1 (the limit).
    pub skill: f64,
    /// Its leanings. Without any, it draws its own from the race's seed.
    pub character: Option<Character>,
}

impl Default for DriverDef {
    fn default() -> Self {
        Self { car: CarProfile::default(), skill: 1.0, character: None }
    }
}

impl DriverDef {
    /// A bot of this skill in this car.
    pub fn new(car: CarProfile, skill: f64) -> Self {
        Self { car, skill, character: None }
    }

    pub(super) fn validate(&self) -> Result<(), OutOfRange> {
        number("", 0.0..=1.0).check("skill", &self.skill)?;
        self.character.as_ref().map_or(Ok(()), Character::validate)
    }
}

/// Why a race refused a call. It is then as it was before the call.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RaceError {
    /// A setting, or a figure of a car or its driver, is out of range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The id is of a car that has left, or of another race.
    #[error("this car is not in the race; it may have been removed")]
    UnknownCar,
    /// Only a bot has controls, a report or a plan.
    #[error("this car is a person's, so no bot drives it")]
    NotABot,
    /// The race has as many cars as it can take.
    #[error("a race takes at most {MOST_CARS} cars")]
    Full,
    /// A part of a car's state is not a number, or is absurd.
    #[error("the car's {0} is not usable; it must be finite, and `forward` must not be zero")]
    BadState(&'static str),
    /// A time step is negative or not a number.
    #[error("the time step is {0} s; it must be finite and not negative")]
    BadTimeStep(f64),
    /// A saved race was restored on another track.
    #[error("this race was saved on another track; restore it with the same one")]
    OtherCourse,
    /// Only an off-road race has routes, and obstacles that come and go.
    #[error("this race is not off-road; build its course on terrain")]
    NotOffroad,
    /// Practice notes are for another track or car.
    #[error(transparent)]
    Notes(#[from] NotesError),
}

//! What race control asks of one car. Racecraft weighs it against the traffic.

use serde::{Deserialize, Serialize};

use crate::CarId;
use crate::track::Side;

/// What a car is out there to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Duty {
    /// Standing on the grid until its start.
    Grid,
    /// On the formation lap.
    Formation,
    /// Racing.
    #[default]
    Racing,
    /// Holding its place under a yellow flag.
    Yellow,
    /// Leading the field as the safety car.
    SafetyCar,
    /// On its way to its pit box, or waiting for it.
    PitEntry,
    /// Standing in its pit box.
    PitStop,
    /// On its way back to the track.
    PitExit,
    /// Past the flag, on its way to park.
    CoolDown,
    /// Parked.
    Parked,
}

impl Duty {
    /// Whether the others may pass a car with this duty under any flag.
    pub fn may_be_passed(self) -> bool {
        matches!(
            self,
            Self::PitEntry | Self::PitStop | Self::PitExit | Self::CoolDown | Self::Parked
        )
    }
}

/// The part of the road to keep to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lane {
    /// All of the track.
    #[default]
    Any,
    /// One of two columns.
    Column(Side),
    /// The pit lane, at its speed limit, and the track where there is no pit lane.
    Pit,
}

/// A place to stop at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    /// How far ahead of the car it is, along the main ribbon: negative once overshot.
    pub ahead: f64,
    /// To the left of the spine.
    pub offset: f64,
}

/// What race control asks of one car. The default is to race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Directive {
    /// What the car is to do. Only a car that is [`Racing`](Duty::Racing) passes or defends.
    pub duty: Duty,
    /// The highest speed allowed. At 0 the car stands on its brakes.
    pub speed_limit: f64,
    /// How hard to try, as a share of the driver's usual pace.
    pub effort: f64,
    /// Where to drive.
    pub lane: Lane,
    /// Where to stop.
    pub stop: Option<Spot>,
    /// The car that is about to lap this one.
    pub blue_flag: Option<CarId>,
}

impl Default for Directive {
    fn default() -> Self {
        Self {
            duty: Duty::Racing,
            speed_limit: f64::MAX,
            effort: 1.0,
            lane: Lane::Any,
            stop: None,
            blue_flag: None,
        }
    }
}

impl Directive {
    /// To drive with this duty, at the usual pace and anywhere on the road.
    pub(super) fn to(duty: Duty) -> Self {
        Self { duty, ..Self::default() }
    }

    /// To stand still with this duty.
    pub(super) fn stand(duty: Duty) -> Self {
        Self { speed_limit: 0.0, ..Self::to(duty) }
    }
}

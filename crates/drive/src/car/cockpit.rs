//! What passes between a car and its driver on every step.

use serde::{Deserialize, Serialize};

/// No position or speed of a real game is beyond this, and sums of squares of it stay finite.
const ABSURD: f64 = 1.0e9;

/// What a person in the seat could sense of their own car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CarState {
    /// The centre of the car.
    pub position: [f64; 3],
    /// The way that the nose points, of any length.
    pub forward: [f64; 3],
    /// The velocity of the centre, in the world's frame.
    pub velocity: [f64; 3],
    /// How fast the nose swings to the left, in rad/s.
    pub yaw_rate: f64,
    /// The way that the roof points, or zero if that is not told. It matters only off-road.
    pub up: [f64; 3],
}

impl CarState {
    /// A car that is not turning.
    pub fn new(position: [f64; 3], forward: [f64; 3], velocity: [f64; 3]) -> Self {
        Self { position, forward, velocity, ..Self::default() }
    }

    /// Names the first part that is not a number, or is absurd.
    pub fn check(&self) -> Result<(), &'static str> {
        let is_sane = |numbers: &[f64]| numbers.iter().all(|number| number.abs() < ABSURD);
        let parts = [
            ("position", is_sane(&self.position)),
            ("forward", is_sane(&self.forward) && self.forward != [0.0; 3]),
            ("velocity", is_sane(&self.velocity)),
            ("up", is_sane(&self.up)),
            ("yaw rate", is_sane(&[self.yaw_rate])),
        ];
        parts.into_iter().find(|(_, is_sane)| !is_sane).map_or(Ok(()), |(part, _)| Err(part))
    }
}

/// The controls that a player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Controls {
    /// From -1 (full lock to the right) to 1 (full lock to the left).
    pub steer: f64,
    /// From 0 to 1.
    pub throttle: f64,
    /// From 0 to 1.
    pub brake: f64,
    /// Whether reverse is selected, so that the throttle drives the car backwards.
    pub reverse: bool,
    /// The forward gear, counted from 1, or `None` to leave the choice to the car.
    pub gear: Option<u8>,
    /// Whether the handbrake is on.
    pub handbrake: bool,
    /// The lights that are lit.
    pub lights: Lights,
}

impl Controls {
    /// Straight ahead, on the brakes.
    pub const BRAKING: Self = Self {
        steer: 0.0,
        throttle: 0.0,
        brake: 1.0,
        reverse: false,
        gear: None,
        handbrake: false,
        lights: Lights { head: false, hazard: false },
    };
}

/// The lights with which a driver signals. Flashing is already timed: show each as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lights {
    /// Flashed to announce a pass.
    pub head: bool,
    /// Flashed under a yellow flag, in the pits and when in trouble.
    pub hazard: bool,
}

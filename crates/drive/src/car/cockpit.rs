//! What passes between a car and its driver on every step.

use serde::{Deserialize, Serialize};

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
}

impl CarState {
    /// A car that is not turning.
    pub fn new(position: [f64; 3], forward: [f64; 3], velocity: [f64; 3]) -> Self {
        Self { position, forward, velocity, ..Self::default() }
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

/// The lights with which a driver signals. Flashing is already timed: show each as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lights {
    /// Flashed to announce a pass.
    pub head: bool,
    /// Flashed under a yellow flag, in the pits and when in trouble.
    pub hazard: bool,
}

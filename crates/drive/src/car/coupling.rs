//! How the tyres of a tall car on loose ground share their grip between the turn and the pedals.

use serde::{Deserialize, Serialize};
use sparring_core::math::square;

/// The share of the grip that the brakes may take before the turn suffers. Rear tyres have some in
/// hand, or no one could drive the car.
const FREE_BRAKING: f64 = 0.45;

/// What a turn leaves for the pedals. All its figures are multiples of the hold on level ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coupling {
    /// How many times as much a turn leaves as a friction circle would.
    pub overlap: f64,
    /// The share of an axle's load that the pedals move to the other one, at a push of 1.
    pub transfer: f64,
}

impl Coupling {
    /// For the engine, which lifts the front wheels.
    #[inline]
    pub fn drive_left(&self, hold: f64, turning: f64, grip: f64) -> f64 {
        self.left(hold, turning, grip, 0.0)
    }

    /// For the brakes, which lift the rear ones.
    #[inline]
    pub fn braking_left(&self, hold: f64, turning: f64, grip: f64) -> f64 {
        self.left(hold, turning, grip, FREE_BRAKING)
    }

    // The lighter axle must still make its share of the turn: turning <= hold - grip * transfer * push.
    #[inline]
    fn left(&self, hold: f64, turning: f64, grip: f64, free: f64) -> f64 {
        let circle = self.overlap * (square(hold) - square(turning)).max(0.0).sqrt();
        let spare = (hold - turning.abs()).max(0.0) / (grip * self.transfer + 1e-9);
        hold.min(circle).min(free * hold + spare)
    }
}

//! The speed controller: from a target speed to a throttle and a brake.

use serde::{Deserialize, Serialize};
use sparring_core::math::approach;

/// An error in speed smaller than this is left to the integral.
const DEAD_BAND: f64 = 0.015;
/// A brake pedal further down than this counts as braking.
const BRAKING: f64 = 0.02;

/// A proportional and integral controller, and the pedals that it works. All are from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pedals {
    /// The throttle.
    pub throttle: f64,
    /// The brake.
    pub brake: f64,
    /// The throttle that holds the speed.
    pub integral: f64,
}

impl Pedals {
    /// Works the pedals for `dt` with the car `error` too slow. `anticipation` is the least brake
    /// for a car that is too fast, from what lies ahead.
    pub fn work(&mut self, error: f64, anticipation: f64, dynamics: f64, dt: f64) {
        let mut integral = (self.integral + 1.2 * error * dt).clamp(0.0, 1.0);
        let push = if error.abs() < DEAD_BAND { 0.0 } else { dynamics * error };
        let mut throttle = (integral + 2.2 * push).clamp(0.0, 1.0);
        let mut brake = (-3.0 * push).clamp(0.0, 1.0);
        if error < -DEAD_BAND && anticipation > 0.0 {
            brake = brake.max(anticipation.min(1.0));
            throttle *= f64::from(brake <= BRAKING);
        }
        if brake > BRAKING {
            integral = self.integral * (1.0 - (3.0 * dt).min(1.0));
        } else if throttle >= 1.0 && error > 0.0 {
            integral = self.integral;
        }
        self.integral = integral;
        self.throttle = approach(self.throttle, throttle, 1.6 * dynamics * dt);
        self.brake = approach(self.brake, brake, 4.0 * dynamics * dt);
    }
}

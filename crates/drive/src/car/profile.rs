//! All that a driver knows about its car before it sets off.

use serde::{Deserialize, Serialize};
use sparring_core::math::pow;
use sparring_core::settings::{OutOfRange, Settings};

use super::Envelope;

/// In its widths: a car is never exactly on its line, and its corners stick out in a turn.
const BERTH: f64 = 0.15;
/// A car of at least this width, in metres, is no model.
const FULL_SIZE_WIDTH: f64 = 1.4;

sparring_core::settings! {
    /// The size of a car, seen from above.
    pub struct Body {
        /// From nose to tail.
        length: f64 = 4.7, number("m", 0.02..=30.0);
        /// From side to side.
        width: f64 = 2.0, number("m", 0.01..=10.0);
    }
}

impl Body {
    /// A body of this size.
    pub fn new(length: f64, width: f64) -> Self {
        Self { length, width }
    }

    /// The gap that it keeps from anything solid, where there is this much room to spare.
    pub(crate) fn berth(&self, spare: f64) -> f64 {
        (BERTH * self.width).min(0.25 * spare.max(0.0))
    }

    /// What a full-size car's reaction and settling times are multiplied by, up to 1.
    //
    // With the same grip, a car of k times the size moves aside by its own width in sqrt(k) times
    // the time.
    #[inline]
    pub(crate) fn time_scale(&self) -> f64 {
        (self.width / FULL_SIZE_WIDTH).min(1.0).sqrt()
    }
}

sparring_core::settings! {
    /// How a car answers its controls.
    pub struct Handling {
        /// From the front axle to the rear one.
        wheelbase: f64 = 2.7, number("m", 0.01..=20.0);
        /// The angle of the front wheels at full lock.
        steer_lock: f64 = 0.55, number("rad", 0.05..=1.5);
        /// The slip angle at which the front tyres grip best.
        front_slip: f64 = 0.12, number("rad", 0.0..=0.6);
        /// The slip angle at which the rear tyres grip best.
        rear_slip: f64 = 0.09, number("rad", 0.0..=0.6);
        /// From a control moving to the car beginning to answer. Raise it if the car weaves.
        delay: f64 = 0.0, number("s", 0.0..=0.5);
        /// The deceleration that the full brake pedal asks of the tyres.
        full_brake: f64 = 14.0, number("m/s²", 0.1..=200.0);
        /// The speed up to which the steering has its full lock.
        full_lock_speed: f64 = 10.0, number("m/s", 0.01..=300.0);
        /// Beyond that, the lock falls with this power of the speed: 1 if it sets the yaw rate.
        lock_fade: f64 = 0.0, number("", 0.0..=2.0);
        /// For a car without tyres, how long its course takes to follow its nose.
        drift: f64 = 0.0, number("s", 0.0..=1.0);
    }
}

impl Handling {
    /// The angle of the front wheels at full steering and this speed.
    #[inline]
    pub fn lock_at(&self, speed: f64) -> f64 {
        if self.lock_fade == 0.0 || speed <= self.full_lock_speed {
            return self.steer_lock;
        }
        self.steer_lock * pow(self.full_lock_speed / speed, self.lock_fade)
    }
}

/// A car as its driver knows it. The default is a GT car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CarProfile {
    /// Its size.
    pub body: Body,
    /// Its limits.
    pub envelope: Envelope,
    /// How it answers its controls.
    pub handling: Handling,
}

impl CarProfile {
    /// Names the first figure that no car could have.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.body.validate()?;
        self.envelope.validate()?;
        self.handling.validate()
    }
}

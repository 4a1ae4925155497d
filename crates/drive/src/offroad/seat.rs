//! What a driver feels through the seat: landings, and the car leaning over.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, follow};

use super::OffroadSettings;
use crate::car::CarState;

/// Seconds over which a landing is felt.
const LANDING_TIME: f64 = 0.2;
/// A landing of this many m/s is a jolt.
const JOLT: f64 = 1.5;
/// Trouble is a landing this many times as hard as is planned before practice,
const HARD_LANDING: f64 = 1.08;
/// or the sine of this angle between the car and the ground.
const TILT: f64 = 0.55;
/// A car has rolled once its roof has pointed this little upwards for this many seconds.
const UPRIGHT: f64 = 0.3;
const ROLLED_TIME: f64 = 1.5;
/// A car that is beyond the walls for this many seconds has gone down a hillside, or off the map.
const ASTRAY_TIME: f64 = 10.0;

/// A driver's sense of up and down.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Seat {
    /// The last that the host told: the vertical speed, and the way that the roof points.
    told: Option<(f64, Vec3)>,
    climb: Option<f64>,
    /// The upward speed that the ground has lately added.
    landing: f64,
    /// For how many seconds it has been overturned, and astray.
    overturned: f64,
    astray: f64,
}

impl Seat {
    /// Notes how the car moves.
    pub fn sense(&mut self, state: &CarState) {
        self.told = Some((state.velocity[2], Vec3::from(state.up).normalize_or_zero()));
    }

    /// Takes in the last `dt` seconds over ground with this normal, and returns their strain.
    pub fn feel(
        &mut self,
        normal: Vec3,
        is_astray: bool,
        settings: &OffroadSettings,
        dt: f64,
    ) -> f64 {
        let Some((climb, up)) = self.told else { return 0.0 };
        let gain = climb - self.climb.replace(climb).unwrap_or(climb);
        self.landing = follow(self.landing, 0.0, dt, LANDING_TIME) + gain.max(0.0);
        let is_over = up != Vec3::ZERO && up.z < UPRIGHT;
        self.overturned = if is_over { self.overturned + dt } else { 0.0 };
        self.astray = if is_astray { self.astray + dt } else { 0.0 };
        let tilt = if is_over { 2.0 } else { up.cross(normal).length() };
        (tilt / TILT).max(self.landing / (HARD_LANDING * settings.landing_speed))
    }

    /// Whether the ground has just thrown the car upwards, which also changes its speed over it.
    pub fn is_jolted(&self) -> bool {
        self.landing > JOLT
    }

    /// Whether the car lies on its side or its roof, or has not come back from far off the course.
    pub fn is_helpless(&self) -> bool {
        self.overturned > ROLLED_TIME || self.astray > ASTRAY_TIME
    }
}

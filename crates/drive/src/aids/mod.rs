//! What some games leave to the player: gears, the clutch, and keeping wheels from locking or
//! spinning. It all works on the driver's controls, after the driver.

mod gears;
mod slip;

pub use gears::MOST_GEARS;

use serde::{Deserialize, Serialize};
use sparring_core::settings::OutOfRange;

use crate::car::{CarProfile, Controls};
use gears::Gearbox;
use slip::Limiter;

/// A tyre drives and brakes best at a slip ratio this many times its best slip angle.
const RATIO_PER_ANGLE: f64 = 1.3;
/// No wheel is held to less slip than this, whatever the profile says of its tyres.
const LEAST_SLIP: f64 = 0.1;
/// Below this many car lengths a second, slip is reckoned as if the car went that fast.
const CRAWL: f64 = 2.0;

/// How a car and its wheels are rolling, in m/s.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Rolling {
    /// Along its nose.
    pub speed: f64,
    /// Of the treads of its two front and then its two rear wheels, if the host tells.
    pub wheels: Option<[f64; 4]>,
}

/// The aids of one car.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Aids {
    gearbox: Gearbox,
    best_slip: f64,
    crawl: f64,
    brake: Limiter,
    throttle: Limiter,
}

impl Aids {
    /// `gear_speeds` are those at which to change up from each gear. An automatic has none.
    pub fn new(car: &CarProfile, gear_speeds: &[f64]) -> Result<Self, OutOfRange> {
        Ok(Self {
            gearbox: Gearbox::new(gear_speeds)?,
            best_slip: (RATIO_PER_ANGLE * car.handling.rear_slip).max(LEAST_SLIP),
            crawl: CRAWL * car.body.length,
            brake: Limiter::default(),
            throttle: Limiter::default(),
        })
    }

    /// The controls to use for the next `dt` seconds, and how far to press the clutch.
    pub fn apply(&mut self, mut controls: Controls, rolling: &Rolling, dt: f64) -> (Controls, f64) {
        controls.throttle = (controls.throttle * self.gearbox.urge(rolling.speed)).min(1.0);
        let mut geared_speed = rolling.speed;
        if let Some([a, b, c, d]) = rolling.wheels {
            // By axles, since an unloaded inner wheel slips long before the car does.
            let (front, rear) = (0.5 * (a + b).abs(), 0.5 * (c + d).abs());
            let speed = rolling.speed.abs();
            let allowed = self.best_slip * speed.max(self.crawl);
            controls.brake =
                self.brake.limit(controls.brake, (speed - front.min(rear)) / allowed, dt);
            controls.throttle =
                self.throttle.limit(controls.throttle, (front.max(rear) - speed) / allowed, dt);
            // The engine turns with the wheels, which under power run ahead of the road.
            geared_speed += (front.max(rear) - speed).clamp(0.0, self.best_slip * speed);
        }
        let (gear, clutch) = self.gearbox.choose(&controls, geared_speed, dt);
        controls.gear = gear.or(controls.gear);
        (controls, clutch)
    }
}

//! How fast to take a path.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, square};

use crate::car::{Envelope, Ground};
use crate::path::Path;
use crate::track::Ribbon;

/// How much further than half a car's width the line must keep from the edges, in car widths.
///
/// None is needed: the hands stray by less than half a width.
pub const EDGE_MARGIN: f64 = 0.0;

/// On full lock the front tyres push partly backwards, so a turn takes this much more grip:
/// 1 / cos(lock) - 1, for a usual lock of half a radian.
const FULL_LOCK_LOSS: f64 = 0.15;

/// How much of what a car can do its driver means to use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// The share of the tyres' grip used in a slow corner.
    pub cornering: f64,
    /// The share of `cornering` that the driver still dares to use at the car's top speed.
    pub nerve: f64,
    /// The share of the tyres' grip used under braking.
    pub braking: f64,
    /// The share of the car's acceleration that is used. The top speed stays the same.
    pub throttle: f64,
}

impl Pace {
    /// The most that anyone uses. The rest is what the hands need for their corrections.
    pub const LIMIT: Self = Self { cornering: 0.96, nerve: 1.0, braking: 0.94, throttle: 1.0 };

    /// The car that a driver at this pace believes to be in.
    //
    // Failing nerve acts like lift: the load 1 + u * downforce / g, at u = top speed squared,
    // shrinks to `nerve` times itself.
    #[inline]
    pub fn envelope(&self, car: &Envelope) -> Envelope {
        let lift = (1.0 - self.nerve) * (car.downforce + GRAVITY / square(car.top_speed));
        Envelope {
            cornering: car.cornering * self.cornering,
            braking: car.braking * self.braking,
            downforce: car.downforce - lift,
            ..*car
        }
    }
}

/// Gives each point of a plan the highest speed from which the rest can still be driven.
///
/// `grip` multiplies the road's own, and `end_speed` is the most allowed at the last point.
pub fn fill_speeds(
    plan: &mut Path,
    ribbon: &Ribbon,
    car: &Envelope,
    pace: &Pace,
    grip: f64,
    end_speed: f64,
) {
    let (car, samples) = (pace.envelope(car), ribbon.samples());
    let mut index = (plan.first + plan.points.len()).saturating_sub(1);
    index = if ribbon.is_closed() { index % samples.len() } else { index.min(samples.len() - 1) };
    let (mut next_speed_squared, mut next_curvature) = (square(end_speed), None);
    let mut slowing = 0.0;
    for point in plan.points.iter_mut().rev() {
        let ground = Ground { grip: grip * samples[index].ground.grip, ..samples[index].ground };
        let lock = square(point.curvature * car.turning_radius).min(1.0);
        let corner =
            car.corner_speed_squared(point.curvature * (1.0 + FULL_LOCK_LOSS * lock), &ground);
        // Braking at a over a step d: v^2 = v_next^2 + 2 a d, with a taken half way along the step.
        slowing = match next_curvature {
            Some(next_curvature) if corner > next_speed_squared => {
                let curvature = 0.5 * (point.curvature + next_curvature);
                let speed_squared = next_speed_squared + slowing * point.step;
                car.deceleration(speed_squared, curvature, &ground).max(0.0)
            }
            _ => 0.0,
        };
        next_speed_squared = corner.min(next_speed_squared + 2.0 * slowing * point.step);
        next_curvature = Some(point.curvature);
        point.speed = next_speed_squared.sqrt();
        index = ribbon.previous(index);
    }
}

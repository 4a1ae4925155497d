//! How fast to take a path.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, square};

use crate::car::{Envelope, Ground};
use crate::path::Path;
use crate::track::Ribbon;

/// How much further than half a car's width the line must keep from the edges, in car widths.
///
/// None: the hands stray by a tenth of a width, and a car leaves the track only after half of one.
pub const EDGE_MARGIN: f64 = 0.0;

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
    pub const LIMIT: Self = Self { cornering: 0.95, nerve: 1.0, braking: 0.93, throttle: 1.0 };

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
    let mut ahead = None;
    for point in plan.points.iter_mut().rev() {
        let ground = Ground { grip: grip * samples[index].ground.grip, ..samples[index].ground };
        let corner = car.corner_speed_squared(point.curvature, &ground);
        let speed_squared = match ahead {
            None => corner.min(square(end_speed)),
            Some(next) if corner <= next => corner,
            // Braking at a over a step d: v^2 = v_next^2 + 2 a d.
            Some(next) => {
                let slowing = car.deceleration(next, point.curvature, &ground);
                corner.min(next + 2.0 * slowing.max(0.0) * point.step)
            }
        };
        point.speed = speed_squared.sqrt();
        ahead = Some(speed_squared);
        index = ribbon.previous(index);
    }
}

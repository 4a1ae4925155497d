//! How fast to take a path.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, square};

use crate::car::{Envelope, Ground};
use crate::path::Path;
use crate::track::Ribbon;

/// On full lock the front tyres push partly backwards, so a turn takes this much more grip:
/// 1 / cos(lock) - 1, for a usual lock of half a radian.
const FULL_LOCK_LOSS: f64 = 0.15;

/// The share of the tyres' grip that is always counted on for slowing. A plan ends in a stop, so
/// on a hill too slippery to stop on, a driver who counted on none would never set off.
const LEAST_SLOWING: f64 = 0.02;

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

    /// The ground that a driver at this pace believes to be on.
    ///
    /// It uses its share of the grip that a descent or a bank leaves. If those took all of theirs
    /// from that share, a timid driver would have none left.
    #[inline]
    fn ground(&self, road: Ground) -> Ground {
        let slope_sin = road.slope_sin.max(road.slope_sin * (self.braking / Self::LIMIT.braking));
        let bank_sin = road.bank_sin * (self.cornering / Self::LIMIT.cornering);
        Ground { slope_sin, bank_sin, ..road }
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
        let ground = pace.ground(ground.boosted(point.boost));
        let lock = square(point.curvature * car.turning_radius).min(1.0);
        let corner =
            car.corner_speed_squared(point.curvature * (1.0 + FULL_LOCK_LOSS * lock), &ground);
        // Braking at a over a step d: v^2 = v_next^2 + 2 a d, with a taken half way along the step.
        slowing = match next_curvature {
            Some(next_curvature) if corner > next_speed_squared => {
                let curvature = 0.5 * (point.curvature + next_curvature);
                let speed_squared = next_speed_squared + slowing * point.step;
                let least = LEAST_SLOWING * car.braking * ground.grip;
                car.deceleration(speed_squared, curvature, &ground).max(least)
            }
            _ => 0.0,
        };
        next_speed_squared = corner.min(next_speed_squared + 2.0 * slowing * point.step);
        next_curvature = Some(point.curvature);
        point.speed = next_speed_squared.sqrt();
        index = ribbon.previous(index);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::path::PathPoint;
    use crate::track::{Track, builtin};

    /// The speeds on 200 m of plan that ends in a stop, across the start line of a circuit.
    fn speeds(curvature: f64, pace: &Pace, grip: f64) -> Vec<f64> {
        let track = Track::new(&builtin::oval(400.0, 80.0, 12.0)).unwrap();
        let point = PathPoint { curvature, step: 2.0, ..PathPoint::default() };
        let mut plan = Path::new(track.main().samples().len() - 50, vec![point; 101]);
        let car = Envelope { drag: 0.0, ..Envelope::default() };
        fill_speeds(&mut plan, track.main(), &car, pace, grip, 0.0);
        plan.points.iter().map(|point| point.speed).collect()
    }

    #[test]
    fn a_stop_on_a_straight_follows_the_braking_parabola() {
        let pace = Pace { braking: 0.5, ..Pace::LIMIT };
        for (steps, speed) in speeds(0.0, &pace, 0.8).iter().rev().enumerate() {
            let expected = 2.0 * (12.0 * 0.5 * 0.8) * (2.0 * steps as f64);
            assert!((speed * speed - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn a_stop_in_a_corner_follows_the_friction_circle() {
        // With u = v^2, du/ds = 2 sqrt(a^2 - (u k)^2), so u = (a / k) sin(2 k s).
        let whole = Pace { cornering: 1.0, braking: 1.0, ..Pace::LIMIT };
        for (steps, speed) in speeds(0.01, &whole, 1.0).iter().rev().enumerate() {
            let angle = (0.04 * steps as f64).min(std::f64::consts::FRAC_PI_2);
            let expected = (1200.0 * sparring_core::math::sin(angle)).sqrt();
            assert!((speed - expected).abs() < 0.02, "{steps}: {speed} for {expected}");
        }
    }

    #[test]
    fn failing_nerve_is_no_speed_cap() {
        let timid = Pace { nerve: 0.25, ..Pace::LIMIT }.envelope(&Envelope::default());
        assert_eq!(timid.corner_speed_squared(0.0, &Ground::LEVEL), 70.0 * 70.0);
        assert!((timid.hold(70.0 * 70.0, 0.0, &Ground::LEVEL) - 0.25).abs() < 1e-12);
    }
}

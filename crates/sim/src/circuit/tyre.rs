//! The two tyres of an axle as one. Forces are per unit of the whole car's mass.

use sparring_core::math::{Vec2, ramp};

/// A wheel is wholly locked, or spinning, once a pedal asks for this multiple of its grip.
const BREAKAWAY: f64 = 1.3;

/// The share of its grip that a spinning tyre still has sideways.
const SPINNING_SIDE_GRIP: f64 = 0.3;

/// Traction control leaves the throttle this share of the grip, so a car can drive out of a slide.
const LEAST_TRACTION: f64 = 0.25;

/// An axle during one step, in the frame of its wheels: x ahead and y to the left.
pub(super) struct Axle {
    /// How its hub moves over the ground.
    velocity: Vec2,
    /// The radius of its friction circle.
    hold: f64,
    /// The share of `hold` that it keeps when it slides.
    sliding: f64,
    /// The side force of its slip angle alone.
    side: f64,
    /// The side force that would end its slip within the step.
    sticking: f64,
    /// What the pedals can have without taking from the side force.
    spare: f64,
}

impl Axle {
    // With x the tangent of the slip angle over that of the best one, the side force is
    //     2x / (1 + x^2)                            up to the peak at x = 1, and
    //     sliding + (1 - sliding) 2x / (1 + x^2)    beyond it,
    // of `hold`. Up to the peak, the circle leaves sqrt(1 - force^2) = (1 - x^2) / (1 + x^2).
    //
    // As the car stops, that curve becomes infinitely stiff. Friction can end a slip but never
    // reverse it, so the force is capped at the one that ends it, which is stable at any step.
    /// `inertia` is the axle's share of the mass over the length of the step.
    pub(super) fn new(velocity: Vec2, hold: f64, peak: f64, sliding: f64, inertia: f64) -> Self {
        let (slip, best) = (velocity.y.abs(), velocity.x.abs() * peak + 1e-9);
        let scale = hold / (best * best + slip * slip);
        let curve = 2.0 * slip * best * scale;
        let side = if slip <= best { curve } else { sliding * hold + (1.0 - sliding) * curve };
        let sticking = slip * inertia;
        let spare = if side > sticking {
            (hold * hold - sticking * sticking).max(0.0).sqrt()
        } else {
            (best * best - slip * slip) * scale
        };
        let side = side.min(sticking).copysign(-velocity.y);
        Self { velocity, hold, sliding, side, sticking, spare: spare.max(0.0) }
    }

    /// As much of `demand` as leaves the side force alone.
    pub(super) fn within_spare(&self, demand: f64) -> f64 {
        demand.min(self.spare).max(-self.spare)
    }

    /// As much of `drive` as traction control lets through.
    pub(super) fn within_traction(&self, drive: f64) -> f64 {
        let most = self.spare.max(LEAST_TRACTION * self.hold);
        drive.min(most).max(-most)
    }

    /// As much of `demand` as keeps the wheels turning.
    pub(super) fn within_hold(&self, demand: f64) -> f64 {
        demand.min(self.hold).max(-self.hold)
    }

    /// The force on the car when the pedals ask for `demand` along the wheels.
    pub(super) fn force(&self, demand: f64) -> Vec2 {
        let rolling = Vec2::new(self.within_hold(demand), self.side).clamp_length_max(self.hold);
        if demand.abs() <= self.hold || self.hold == 0.0 {
            return rolling;
        }
        let broken_away = if demand * self.velocity.x < 0.0 {
            self.locked(demand.abs())
        } else {
            let wanted = Vec2::new(self.hold.copysign(demand), SPINNING_SIDE_GRIP * self.side);
            wanted.clamp_length_max(self.sliding * self.hold)
        };
        rolling.lerp(broken_away, ramp(demand.abs(), self.hold, BREAKAWAY * self.hold))
    }

    /// Locked wheels rub against their motion, whichever way they point, but brake at most `most`.
    pub(super) fn locked(&self, most: f64) -> Vec2 {
        let limit = Vec2::new(most, self.sticking);
        (self.velocity.normalize_or_zero() * (-self.sliding * self.hold)).min(limit).max(-limit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at_slip(slip: f64) -> Axle {
        Axle::new(Vec2::new(30.0, -30.0 * slip), 6.0, 0.1, 0.8, 50.0)
    }

    #[test]
    fn side_force_peaks_at_the_best_slip_and_falls_mildly_beyond() {
        for (slip, share) in [(0.0, 0.0), (0.05, 0.8), (0.1, 1.0), (0.2, 0.96), (1e6, 0.8)] {
            assert!((at_slip(slip).force(0.0).y - 6.0 * share).abs() < 1e-6, "at {slip}");
        }
    }

    #[test]
    fn the_spare_grip_completes_the_friction_circle() {
        let axle = at_slip(0.05);
        assert!(axle.force(axle.within_spare(9.0)).abs_diff_eq(Vec2::new(3.6, 4.8), 1e-6));
    }

    #[test]
    fn a_locked_wheel_does_not_steer() {
        let axle = at_slip(0.1);
        assert!(axle.force(-9.0).abs_diff_eq(-4.8 * axle.velocity.normalize(), 1e-9));
    }
}

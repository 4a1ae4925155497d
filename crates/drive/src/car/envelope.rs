//! The limits of a car as a point mass. The line solver and the driver both ask here.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, sincos, square};

sparring_core::settings! {
    /// What a car can do, on level ground of grip 1.
    pub struct Envelope {
        /// The most that the tyres hold sideways, without downforce.
        cornering: f64 = 12.0, number("m/s²", 0.1..=100.0);
        /// The most that the tyres hold under braking, without downforce or drag.
        braking: f64 = 12.0, number("m/s²", 0.1..=100.0);
        /// The most that the driven tyres hold under power, without downforce.
        traction: f64 = 12.0, number("m/s²", 0.1..=100.0);
        /// The engine's greatest push, per unit of mass.
        drive: f64 = 7000.0 / 1200.0, number("m/s²", 0.05..=100.0);
        /// Power at the wheels, per unit of mass.
        power: f64 = 230_000.0 / 1200.0, number("W/kg", 0.05..=10_000.0);
        /// Drag slows the car by this times its speed squared.
        drag: f64 = 0.75 / 1200.0, number("1/m", 0.0..=1.0);
        /// Damping, which many games have in place of drag, slows it by this times its speed.
        damping: f64 = 0.0, number("1/s", 0.0..=10.0);
        /// Downforce adds this times the speed squared to gravity.
        downforce: f64 = 0.0, number("1/m", -0.001..=1.0);
        /// The speed that the gearing or a limiter allows.
        top_speed: f64 = 70.0, number("m/s", 0.1..=300.0);
        /// The radius of the tightest circle that the car's centre can follow.
        turning_radius: f64 = 5.0, number("m", 0.01..=100.0);
    }
}

/// The ground under a car, as far as it changes what the car can do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    /// The sine of the slope, positive uphill.
    pub slope_sin: f64,
    /// The sine of the bank, positive when the left edge is the lower, which helps a left turn.
    pub bank_sin: f64,
    /// The cosine of the bank.
    pub bank_cos: f64,
    /// The share of gravity that presses into the surface.
    pub upright: f64,
    /// Vertical curvature, in 1/m: positive in a dip and negative over a crest.
    pub dip: f64,
    /// Grip as a share of dry asphalt's.
    pub grip: f64,
}

impl Ground {
    /// Level, dry asphalt.
    pub const LEVEL: Self =
        Self { slope_sin: 0.0, bank_sin: 0.0, bank_cos: 1.0, upright: 1.0, dip: 0.0, grip: 1.0 };

    /// Ground with the given slope and bank, in radians.
    pub fn new(slope: f64, bank: f64, dip: f64, grip: f64) -> Self {
        let ((slope_sin, slope_cos), (bank_sin, bank_cos)) = (sincos(slope), sincos(bank));
        Self { slope_sin, bank_sin, bank_cos, upright: slope_cos * bank_cos, dip, grip }
    }

    /// The ground on which corners and crests allow `1 + boost` times the speed.
    #[inline]
    pub fn boosted(self, boost: f64) -> Self {
        if boost == 0.0 {
            return self;
        }
        let gain = square(1.0 + boost);
        Self {
            grip: self.grip * gain,
            dip: if self.dip < 0.0 { self.dip / gain } else { self.dip },
            ..self
        }
    }

    /// The sideways acceleration that the tyres must supply on a path of this curvature.
    #[inline]
    pub fn side_demand(&self, speed_squared: f64, curvature: f64) -> f64 {
        speed_squared * curvature * self.bank_cos - GRAVITY * self.bank_sin
    }
}

/// A car over a crest is planned as if it kept this share of its weight, so limits stay finite.
const LEAST_LOAD: f64 = 0.05;

impl Envelope {
    /// What the tyres hold, as a multiple of what they hold at rest on level asphalt.
    #[inline]
    pub fn hold(&self, speed_squared: f64, curvature: f64, ground: &Ground) -> f64 {
        let load = ground.upright + speed_squared * self.load_gain(curvature, ground);
        ground.grip * load.max(LEAST_LOAD)
    }

    /// How the load on the tyres, in units of the car's weight, grows with speed squared.
    #[inline]
    pub fn load_gain(&self, curvature: f64, ground: &Ground) -> f64 {
        (self.downforce + ground.dip + curvature * ground.bank_sin) * (1.0 / GRAVITY)
    }

    /// The square of the highest steady speed on a path of this curvature.
    //
    // With u = v^2 and everything mirrored into a left turn, the tyres must supply the turn:
    //     u |k| cos(bank) - g sin(bank) <= cornering * grip * (upright + u * load_gain).
    // Both sides are linear in u. If the right one grows faster, only the engine limits the speed.
    #[inline]
    pub fn corner_speed_squared(&self, curvature: f64, ground: &Ground) -> f64 {
        let tyres = self.cornering * ground.grip;
        let at_rest = tyres * ground.upright + GRAVITY * ground.bank_sin * curvature.signum();
        let growth = curvature.abs() * ground.bank_cos - tyres * self.load_gain(curvature, ground);
        let top = square(self.top_speed);
        if growth * top <= at_rest { top } else { at_rest.max(tyres * LEAST_LOAD) / growth.abs() }
    }

    /// What the friction ellipse leaves of [`hold`](Self::hold) for the pedals while turning.
    #[inline]
    pub fn hold_left(&self, speed_squared: f64, curvature: f64, ground: &Ground) -> f64 {
        let turning = ground.side_demand(speed_squared, curvature) / self.cornering;
        (square(self.hold(speed_squared, curvature, ground)) - square(turning)).max(0.0).sqrt()
    }

    /// The engine's push at full throttle, per unit of mass.
    #[inline]
    pub fn engine(&self, speed: f64) -> f64 {
        if speed * self.drive > self.power { self.power / speed } else { self.drive }
    }

    /// How much drag, damping and slope slow the car.
    #[inline]
    pub fn resistance(&self, speed_squared: f64, ground: &Ground) -> f64 {
        let damping = if self.damping > 0.0 { self.damping * speed_squared.sqrt() } else { 0.0 };
        self.drag * speed_squared + damping + GRAVITY * ground.slope_sin
    }

    /// The greatest acceleration along the path. It is negative if the car cannot keep its speed.
    #[inline]
    pub fn acceleration(&self, speed_squared: f64, curvature: f64, ground: &Ground) -> f64 {
        let tyres = self.traction * self.hold_left(speed_squared, curvature, ground);
        tyres.min(self.engine(speed_squared.sqrt())) - self.resistance(speed_squared, ground)
    }

    /// The greatest deceleration along the path.
    #[inline]
    pub fn deceleration(&self, speed_squared: f64, curvature: f64, ground: &Ground) -> f64 {
        self.braking * self.hold_left(speed_squared, curvature, ground)
            + self.resistance(speed_squared, ground)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sparring_core::math::tan;

    #[test]
    fn a_level_skid_pad_gives_grip_times_radius() {
        let speed_squared = Envelope::default().corner_speed_squared(-0.02, &Ground::LEVEL);
        assert!((speed_squared - 12.0 * 50.0).abs() < 1e-9);
    }

    #[test]
    fn a_banked_turn_matches_the_textbook_formula() {
        let (car, bank, radius) = (Envelope::default(), 0.3, 60.0);
        let friction = car.cornering / GRAVITY;
        let expected = radius * GRAVITY * (friction + tan(bank)) / (1.0 - friction * tan(bank));
        let ground = Ground::new(0.0, bank, 0.0, 1.0);
        assert!((car.corner_speed_squared(1.0 / radius, &ground) - expected).abs() < 1e-6);
        assert!(car.hold_left(expected, 1.0 / radius, &ground) < 1e-6);
    }

    #[test]
    fn a_crest_limits_the_speed_on_a_straight_to_that_of_take_off() {
        let crest = Ground::new(0.0, 0.0, -0.01, 1.0);
        let speed_squared = Envelope::default().corner_speed_squared(0.0, &crest);
        assert!((speed_squared - GRAVITY * 100.0).abs() < 1e-6);
    }
}

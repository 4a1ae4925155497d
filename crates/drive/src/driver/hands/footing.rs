//! A car on the ground that it is on now, as two axles with tyres that slip.
//!
//! Each axle is taken to carry half of the mass. For most cars that also gives the right yaw
//! inertia, and it lets each axle be treated alone: its tyres' force is its own acceleration.

use sparring_core::math::{GRAVITY, atan, square};

use crate::car::{CarProfile, Ground};
use crate::driver::motion::Motion;

/// The slip at which a tyre gives `share` of its grip, as a share of its best slip.
//
// A tyre is linear at first, with about half the slip that its peak would suggest, and needs ever
// more towards the peak. The slope stays finite there, so that the steering does not chatter.
pub(crate) fn slip_for(share: f64) -> f64 {
    share * (0.48 + 0.35 * square(square(share)))
}

/// What a car's tyres can do at one place and speed.
#[derive(Clone, Copy)]
pub(super) struct Footing<'a> {
    pub(super) car: &'a CarProfile,
    pub(super) ground: Ground,
    /// The most that the tyres hold sideways, in m/s².
    pub(super) hold: f64,
}

impl<'a> Footing<'a> {
    pub(super) fn new(car: &'a CarProfile, ground: Ground, speed: f64, curvature: f64) -> Self {
        let load = car.envelope.hold(square(speed), curvature, &ground);
        Self { car, ground, hold: (car.envelope.cornering * load).max(f64::EPSILON) }
    }

    /// The most that the tyres hold under braking.
    pub(super) fn braking(&self) -> f64 {
        self.hold * self.car.envelope.braking / self.car.envelope.cornering
    }

    /// The most that the tyres hold under power.
    pub(super) fn traction(&self) -> f64 {
        self.hold * self.car.envelope.traction / self.car.envelope.cornering
    }

    /// How much drag and slope slow the car.
    pub(super) fn resistance(&self, speed: f64) -> f64 {
        self.car.envelope.resistance(square(speed), &self.ground)
    }

    /// The share of the grip that a sideways acceleration takes, positive to the left.
    pub(super) fn share(&self, turn: f64) -> f64 {
        (turn * self.ground.bank_cos - GRAVITY * self.ground.bank_sin) / self.hold
    }

    /// The sideways acceleration that a share of the grip gives.
    pub(super) fn turn(&self, share: f64) -> f64 {
        (share * self.hold + GRAVITY * self.ground.bank_sin) / self.ground.bank_cos
    }

    /// The speed to divide by: below a crawl, the car is steered as if it were crawling.
    pub(super) fn rolling(&self, motion: &Motion) -> f64 {
        motion.forward_speed().max(0.25 * self.car.handling.wheelbase)
    }

    /// The tangent of the rear tyres' slip angle, positive when they push to the left.
    ///
    /// It is 0 for a car without tyres, whose steering sets its yaw rate whatever way it drifts.
    pub(super) fn rear_slip(&self, motion: &Motion) -> f64 {
        let handling = &self.car.handling;
        let slipping = 0.5 * handling.wheelbase * motion.yaw_rate - motion.side_speed();
        if handling.rear_slip > 0.0 { slipping / self.rolling(motion) } else { 0.0 }
    }

    /// The angle at which the front wheels would roll without slip, if the car yawed by `curvature`
    /// for each metre.
    pub(super) fn rolling_angle(&self, motion: &Motion, curvature: f64) -> f64 {
        atan(self.car.handling.wheelbase * curvature - self.rear_slip(motion))
    }
}

//! Steering and pedals.

mod guide;

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, atan, ramp, square};

use super::motion::Motion;
use super::pace::Pace;
use crate::car::{CarProfile, Controls, Ground};
use crate::path::Path;
use crate::track::Ribbon;
use guide::Guide;

/// A speed not to exceed now, because of traffic, a flag or a place to stop at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ceiling {
    /// The most allowed. At 0 the car stands on its brakes.
    pub speed: f64,
    /// How fast `speed` changes for a car that keeps to it: negative while it falls.
    pub acceleration: f64,
}

impl Ceiling {
    /// No limit but the plan's.
    pub const NONE: Self = Self { speed: 1.0e6, acceleration: 0.0 };
}

/// Works the controls so that the car follows a plan.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hands {
    target_speed: f64,
}

impl Hands {
    /// The controls for the next `dt` seconds. `grip` multiplies the road's own.
    #[expect(clippy::too_many_arguments, reason = "each comes from another part of the driver")]
    pub fn drive(
        &mut self,
        motion: &Motion,
        plan: &Path,
        ribbon: &Ribbon,
        ceiling: Ceiling,
        car: &CarProfile,
        pace: &Pace,
        grip: f64,
        dt: f64,
    ) -> Controls {
        let Some(guide) = Guide::new(plan, ribbon, motion.place.distance) else {
            return Controls { brake: 1.0, ..Controls::default() };
        };
        let (envelope, handling) = (&car.envelope, &car.handling);
        let road = ribbon.samples()[ribbon.section(motion.place.distance).from].ground;
        let ground = Ground { grip: grip * road.grip, ..road };
        let speed = motion.forward_speed();
        let rolling = speed.max(0.5 * car.body.length);
        let bearing = guide.bearing(motion.position);
        let lag = handling.delay + dt + 0.1;
        let rate = (0.35 / lag).min(rolling / handling.wheelbase);
        let drift = bearing
            .tangent
            .perp_dot(motion.velocity / rolling + motion.forward * (1.0 - speed / rolling));
        let curvature = guide.ahead(rolling * lag).curvature()
            - 1.8 * rate * drift / rolling
            - square(rate / rolling) * bearing.error;
        let hold = envelope.cornering * envelope.hold(square(speed), curvature, &ground);
        let turn = (square(rolling) * curvature).clamp(-hold, hold);
        let share = (turn - GRAVITY * ground.bank_sin) / hold;
        let slip = share * (0.4 + 0.4 * square(square(share)));
        let rear = (0.5 * handling.wheelbase * motion.yaw_rate - motion.side_speed()) / rolling;
        let yaw = turn / rolling + 4.0 * (slip * handling.rear_slip - rear);
        let front =
            slip + (yaw - motion.yaw_rate * speed / rolling) * 5.0 * handling.wheelbase / hold;
        let angle = atan(handling.wheelbase * yaw / rolling - rear)
            + front.clamp(-1.0, 1.0) * handling.front_slip;

        let (planned, change) =
            guide.ahead(speed.max(0.0) * (handling.delay + dt)).speed_and_acceleration();
        self.target_speed = planned.min(ceiling.speed);
        let left = (1.0 - square(share)).max(0.1).sqrt() * hold / envelope.cornering
            * ramp(rear.abs(), 2.0 * handling.rear_slip + 0.05, handling.rear_slip).max(0.2);
        let resistance = envelope.resistance(square(speed), &ground);
        let engine = envelope.engine(speed);
        let wanted = (change + 4.0 * (planned - speed))
            .min(ceiling.acceleration + 4.0 * (ceiling.speed - speed))
            .min(pace.throttle * (engine - resistance));
        let push =
            (wanted + resistance).max(-envelope.braking * left).min(envelope.traction * left);
        let stands = self.target_speed <= 0.0 && speed < 0.05 * car.body.length;
        Controls {
            steer: (angle / handling.steer_lock).clamp(-1.0, 1.0),
            throttle: if stands { 0.0 } else { (push / engine).clamp(0.0, 1.0) },
            brake: if stands { 1.0 } else { (-push / handling.full_brake).clamp(0.0, 1.0) },
            ..Controls::default()
        }
    }

    /// The speed last aimed at: the plan's, or the ceiling's if that was lower.
    pub fn target_speed(&self) -> f64 {
        self.target_speed
    }
}

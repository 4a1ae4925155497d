//! What a driver learns from how the car answers, and what it expects the car to do next.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, follow, square, tan};

use super::footing::{Footing, slip_for};
use super::grip::{Evidence, Grip};
use crate::driver::motion::Motion;

/// Seconds over which a steady error in the steering is learned.
const STEERING_MEMORY: f64 = 1.0;
/// Seconds over which a steady error in the pedals is learned.
const PEDAL_MEMORY: f64 = 0.4;
/// Above this share of the grip, a tyre's force says too little about its slip to learn from.
const TELLING_SHARE: f64 = 0.9;

/// What the driver asks of the car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Command {
    /// Of the front wheels, to the left.
    pub(super) angle: f64,
    /// Of the engine or, if negative, the brakes, in m/s².
    pub(super) push: f64,
    /// The sideways acceleration that it is meant to give.
    pub(super) turn: f64,
}

/// How the car differs from its profile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Feel {
    /// How many times the expected angle it takes to roll round a curve.
    lock_factor: f64,
    /// How many times the expected slip the front tyres need.
    slip_factor: f64,
    pub(super) grip: Grip,
    /// What slows the car besides drag and slope: scrubbing tyres or grass. A tow is negative.
    pub(super) extra_drag: f64,
    /// How fast the car has lately gained speed.
    pub(super) acceleration: f64,
}

impl Default for Feel {
    fn default() -> Self {
        Self {
            lock_factor: 1.0,
            slip_factor: 1.0,
            grip: Grip::default(),
            extra_drag: 0.0,
            acceleration: 0.0,
        }
    }
}

impl Feel {
    /// The angle to ask for, so that the front wheels roll round a curve of this curvature.
    pub(super) fn rolling_angle(&self, footing: &Footing, motion: &Motion, curvature: f64) -> f64 {
        footing.rolling_angle(motion, self.lock_factor * curvature)
    }

    /// The slip angle at which the front tyres give `share` of their grip.
    pub(super) fn front_slip(&self, footing: &Footing, share: f64) -> f64 {
        self.slip_factor * footing.car.handling.front_slip * slip_for(share)
    }

    /// Learns from the last `dt` seconds, in which `command` took the car from `before` to `now`.
    /// Returns what that shows of the grip, if anything.
    pub(super) fn learn(
        &mut self,
        footing: &Footing,
        [before, now]: [&Motion; 2],
        command: Command,
        dt: f64,
    ) -> Option<Evidence> {
        let (envelope, handling) = (&footing.car.envelope, &footing.car.handling);
        let (speed, acceleration) = (now.forward_speed(), (now.velocity - before.velocity) / dt);
        let is_blow = acceleration.length_squared() > square(2.0 * (footing.hold + envelope.drive));
        if is_blow || speed < 0.5 * handling.wheelbase {
            self.extra_drag = follow(self.extra_drag, 0.0, dt, PEDAL_MEMORY);
            self.acceleration = 0.0;
            return None;
        }
        let gain = acceleration.dot(now.velocity) / now.speed();
        let pushed = gain + footing.resistance(speed);
        let missing = (command.push - pushed).clamp(-0.25 * footing.hold, 0.25 * footing.hold);
        self.extra_drag = follow(self.extra_drag, missing, dt, PEDAL_MEMORY);
        self.acceleration = follow(self.acceleration, gain, dt, 0.25 * PEDAL_MEMORY);

        let turn = now.forward.perp_dot(acceleration);
        let swing = 0.5 * handling.wheelbase * (now.yaw_rate - before.yaw_rate) / dt;
        let curvature = now.yaw_rate / speed;
        let slip = command.angle - self.rolling_angle(footing, now, curvature);
        let (wanted, given) = (footing.share(command.turn), footing.share(turn));
        if wanted.abs() < TELLING_SHARE {
            self.learn_steering(footing, curvature, slip, footing.share(turn + swing), dt);
        }

        // The front wheels' angle is less certain the further they are turned.
        let front_peak = 0.9 * handling.front_slip + 0.1 * (handling.wheelbase * curvature).abs();
        let understeers = handling.front_slip > 0.0 && slip * turn.signum() > front_peak;
        let oversteers = footing.rear_slip(now).abs() > 1.2 * handling.rear_slip;
        let braking = footing.braking();
        let skids = handling.rear_slip > 0.0
            && command.push < -0.5 * braking
            && pushed - command.push > 0.06 * braking;
        let pedal_share = pushed / if pushed < 0.0 { braking } else { footing.traction() };
        let shares = Vec2::new(pedal_share, given);
        // Without tyres, the pedals may take nothing from the turn.
        let used = if handling.rear_slip > 0.0 { shares.length() } else { shares.y.abs() };
        // This needs no model of the tyres. On full lock, the steering is what falls short.
        let is_on_lock = (curvature * envelope.turning_radius).abs() > 0.7;
        let runs_wide =
            wanted.abs() > 1.0 && (0.2..0.85).contains(&(given / wanted)) && !is_on_lock;
        let is_strained = understeers || oversteers || skids || runs_wide;
        Some(Evidence { is_strained, used, turning: given.abs() })
    }

    // The wheel angle is lock_factor * (wheelbase * curvature) + slip_factor * (expected slip).
    // By normalised least mean squares, each factor takes the blame for its own part of the angle:
    // the first is learned in slow corners and the second in fast ones.
    fn learn_steering(
        &mut self,
        footing: &Footing,
        curvature: f64,
        slip: f64,
        share: f64,
        dt: f64,
    ) {
        let handling = &footing.car.handling;
        let parts =
            Vec2::new(handling.wheelbase * curvature, handling.front_slip * slip_for(share));
        if share.abs() > TELLING_SHARE || slip.abs() > handling.front_slip + 0.5 * parts.x.abs() {
            return;
        }
        let error = slip - self.front_slip(footing, share);
        let scale = parts.length_squared() + square(0.05 * handling.steer_lock);
        let step = parts * (error / scale * dt / (dt + STEERING_MEMORY));
        self.lock_factor = (self.lock_factor + step.x).clamp(0.5, 2.0);
        self.slip_factor = (self.slip_factor + step.y).clamp(0.5, 1.6);
    }

    /// The motion after `dt` more seconds of `command`.
    //
    // An axle's slip s grows as the car yaws and shrinks as the axle follows: s' = r - a / v. With
    // a = hold * s / softness taken at the end of the step, any stiffness is stable.
    pub(super) fn foresee(
        &self,
        footing: &Footing,
        motion: &Motion,
        command: Command,
        dt: f64,
    ) -> Motion {
        let handling = &footing.car.handling;
        let (speed, rolling) = (motion.forward_speed(), footing.rolling(motion));
        let axle = |slip: f64, best: f64| {
            let unresisted = slip + dt * (motion.yaw_rate - footing.turn(0.0) / rolling);
            let softness = 0.5 * (best + square(slip.abs().min(best)) / best.max(f64::EPSILON));
            footing.turn((unresisted / (softness + footing.hold * dt / rolling)).clamp(-1.0, 1.0))
        };
        let front = command.angle - self.rolling_angle(footing, motion, motion.yaw_rate / rolling);
        let front = axle(front, self.slip_factor * handling.front_slip);
        let rear = axle(footing.rear_slip(motion), handling.rear_slip);
        let (yaw_rate, turn) = if handling.rear_slip > 0.0 {
            (motion.yaw_rate + (front - rear) / handling.wheelbase * dt, 0.5 * (front + rear))
        } else {
            // Without tyres the steering sets the yaw rate, and the course follows the nose.
            let asked = speed * tan(command.angle) / (self.lock_factor * handling.wheelbase);
            let yaw_rate = asked.clamp(-footing.hold / rolling, footing.hold / rolling);
            (yaw_rate, (yaw_rate * dt * speed - motion.side_speed()) / (handling.drift + dt))
        };

        let gain = (command.push - footing.resistance(speed) - self.extra_drag) * dt;
        let change = Vec2::new(gain.max(-speed.max(0.0)), turn * dt);
        let course = (motion.velocity + motion.forward * (rolling - speed)).normalize_or_zero();
        let velocity = motion.velocity + course.rotate(change);
        let turned = Vec2::new(1.0, 0.5 * (motion.yaw_rate + yaw_rate) * dt);
        Motion {
            position: motion.position + (motion.velocity + velocity) * (0.5 * dt),
            forward: turned.rotate(motion.forward).normalize(),
            velocity,
            yaw_rate,
            ..*motion
        }
    }
}

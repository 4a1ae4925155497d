//! From the plan to a turn, and from that to an angle of the front wheels.

use sparring_core::math::square;

use super::footing::slip_for;
use super::{ACTUATOR_LAG, Moment, Rough};

/// Seconds of the plan that are averaged, since no car can follow a jump in curvature.
const SMOOTHING: f64 = 0.2;
/// Of the return to the plan.
const DAMPING_RATIO: f64 = 0.8;
/// At low speed the return is paced by distance: this many radians of it for each wheelbase.
const RETURN_PER_WHEELBASE: f64 = 0.6;
/// The most grip that is asked for. It exceeds 1 because the tyres may be better than believed.
const MOST_SHARE: f64 = 1.05;
/// The most slip that the front tyres are given, as a share of their best.
const MOST_SLIP: f64 = 1.1;
/// The share of their best slip beyond which the rear tyres are taken to be letting go.
const SLIDE_ONSET: f64 = 0.8;
/// How briskly a car without tyres is swung to its drift angle, as a share of the yaw gain.
const DRIFT_GAIN: f64 = 0.5;

/// How the car should turn.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    /// Of the path of its centre.
    pub(super) curvature: f64,
    /// That, without the correction.
    pub(super) planned: f64,
    /// The share of the grip that this takes, once the tyres have answered. It may exceed 1.
    pub(super) share: f64,
}

/// The turn that follows the plan and brings the car back to it.
pub(super) fn wanted_turn(now: &Moment) -> Turn {
    let (speed, rolling) = (now.motion.speed(), now.footing.rolling(&now.motion));
    let scale = now.footing.car.body.time_scale();
    let preview = answer_time(now) + 0.5 * now.step + 0.5 * scale * ACTUATOR_LAG;
    let planned = now.guide.mean_curvature(preview * rolling, scale * SMOOTHING * rolling);
    let later = (speed + now.feel.acceleration * preview.max(0.0)).max(0.0);
    let correction = correction(now);
    let acceleration = planned * square(later) + correction * square(speed / rolling).min(1.0);
    Turn {
        curvature: planned + correction / square(rolling),
        planned,
        share: now.footing.share(acceleration),
    }
}

/// How long the path of the car's centre takes to answer the steering.
//
// The front axle answers at once. The rear one must first be swung out to its slip angle s. With
// its acceleration C s, and k for all that damps the yaw rate,
//     s'' + (C / v + k) s' + (C / L + k C / v) s = (1 / L + k / v) * wanted acceleration,
// so it lags by (C / v + k) / (C / L + k C / v). The centre is L / 2 ahead, and so earlier.
fn answer_time(now: &Moment) -> f64 {
    let (handling, speed) = (&now.footing.car.handling, now.footing.rolling(&now.motion));
    if handling.rear_slip == 0.0 {
        return handling.drift / (1.0 + DRIFT_GAIN * now.gains.yaw * handling.drift);
    }
    let stiffness = now.footing.hold / (0.5 * handling.rear_slip);
    let damping = stiffness / speed + now.gains.yaw;
    let rear = (1.0 / speed + damping / stiffness) / (1.0 / handling.wheelbase + damping / speed);
    rear - 0.5 * handling.wheelbase / speed
}

/// The sideways acceleration that returns the car to the plan, like a well damped spring.
fn correction(now: &Moment) -> f64 {
    let Moment { motion, footing, guide, .. } = now;
    let (speed, wheelbase) = (footing.rolling(motion), footing.car.handling.wheelbase);
    let rate = now.gains.path.min(RETURN_PER_WHEELBASE * speed / wheelbase);
    let bearing = guide.bearing(motion.position);

    // At low speed the centre swings aside the moment that the wheel is turned. Fed back, that
    // would shake the wheel, so the swing that the plan implies stands in for the real one.
    let swing = 0.5 * wheelbase * (speed * guide.curvature() - motion.yaw_rate);
    let swing = if footing.car.handling.rear_slip > 0.0 { swing } else { 0.0 };
    let sideways = motion.side_speed() + swing * (rate * wheelbase / speed);
    let drift = bearing.tangent.perp_dot(motion.forward * speed + motion.forward.perp() * sideways);

    // From far off, it closes no faster than it can straighten out again, and never steeply.
    let (damping, off) = (2.0 * DAMPING_RATIO, bearing.error.abs());
    let closing = (rate / damping * off).min((0.4 * footing.hold * off).sqrt()).min(0.5 * speed);
    -damping * rate * (drift + closing.copysign(bearing.error))
}

/// The angle of the front wheels for a turn.
///
/// It is measured from the way that the front axle travels, so in a slide the wheels go to
/// opposite lock by themselves, and never further than the tyres' peak.
pub(super) fn wheel_angle(now: &Moment, turn: Turn) -> f64 {
    let Moment { motion, footing, feel, gains, .. } = now;
    let handling = &footing.car.handling;
    let speed = motion.speed().max(footing.rolling(motion));
    let share = turn.share.clamp(-MOST_SHARE, MOST_SHARE);
    let curvature = turn.curvature - (turn.share - share) * footing.hold / square(speed);

    if handling.rear_slip == 0.0 {
        // Its course turns at drift angle / drift time. Steering for that angle hastens it.
        let lacking = handling.drift * speed * curvature + motion.side_speed() / speed;
        let haste = DRIFT_GAIN * gains.yaw * lacking / speed;
        return feel.rolling_angle(footing, motion, curvature + haste);
    }

    // The yaw acceleration is (front - rear) / L: that makes a share of grip from a yaw rate.
    let share_per_yaw_rate = handling.wheelbase * gains.yaw / footing.hold;
    let yaw_error = curvature * motion.speed() - motion.yaw_rate;
    let onset = if now.rough.is_some() { Rough::SLIDE_ONSET } else { SLIDE_ONSET };
    let (rear, safe) = (footing.rear_slip(motion), onset * handling.rear_slip);
    let slide = rear - rear.clamp(-safe, safe);
    let catch = share_per_yaw_rate * (0.7 * gains.yaw * slide);
    let share = (share - catch).clamp(-MOST_SHARE, MOST_SHARE);

    // Damping goes by the mean slope of the tyres' curve: by the slope at its top it would chatter.
    let damping = slip_for(0.9) / 0.9 * handling.front_slip * share_per_yaw_rate * yaw_error;
    let peak = MOST_SLIP * handling.front_slip;
    let slip = (feel.front_slip(footing, share) + damping).clamp(-peak, peak);
    feel.rolling_angle(footing, motion, curvature) + slip
}

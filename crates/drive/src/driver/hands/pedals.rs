//! From the plan's speed and the ceiling to a push of the engine or the brakes.

use sparring_core::math::{Vec2, lerp, ramp, square};

use super::footing::Footing;
use super::guide::Guide;
use super::steering::Turn;
use super::{Ceiling, Moment};
use crate::driver::pace::Pace;

/// Seconds ahead at which the plan is checked against the grip, besides here.
const LOOK_AHEAD: f64 = 0.6;
/// A plan may ask this many times the limit before it is slowed, so that rounding does not.
const STRAIN_TOLERANCE: f64 = 1.01;
/// Above this share of the grip, the speed is held to what the wanted turn allows.
const NEAR_LIMIT: f64 = 0.9;
/// The share of the grip that the brakes may always have. It costs the turn only a twentieth.
const LEAST_BRAKING: f64 = 0.3;

/// The plan's speed, less if the plan asks more of the tyres than they are felt to have.
pub(super) fn planned_speed(now: &Moment) -> Ceiling {
    let speed = now.motion.speed();
    let planned = now.guide.speed_limit(speed * now.step);
    if now.rough.is_some() {
        return planned;
    }
    let ahead = now.guide.roughly_ahead(speed * LOOK_AHEAD);
    let strain = strain(now, &now.guide).max(strain(now, &ahead));
    if strain <= 1.0 {
        return planned;
    }
    // Forces go with the square of the speed, so this scale brings the plan back to the limit.
    let scale = 1.0 / strain.sqrt().min(2.0);
    Ceiling { speed: planned.speed * scale.sqrt(), acceleration: planned.acceleration * scale }
}

/// The square of the grip that the plan takes at a place, over the most that it should.
fn strain(now: &Moment, at: &Guide) -> f64 {
    let (speed, curvature) = at.least_demand();
    let footing = Footing::new(now.footing.car, at.ground(), speed, curvature);
    let braking = (-at.acceleration() - footing.resistance(speed)).max(0.0) / footing.braking();
    let turning = footing.share(square(speed) * curvature);
    let shares = Vec2::new(braking / Pace::LIMIT.braking, turning / Pace::LIMIT.cornering);
    shares.length_squared() / square(STRAIN_TOLERANCE)
}

/// The push that keeps to the plan and the ceiling, as far as the tyres allow.
pub(super) fn push(
    now: &Moment,
    turn: Turn,
    planned: Ceiling,
    ceiling: Ceiling,
    pace: &Pace,
) -> f64 {
    let Moment { motion, footing, feel, gains, .. } = now;
    let speed = motion.speed().copysign(motion.forward_speed());
    let resistance = footing.resistance(speed) + feel.extra_drag;
    let mut wanted = keep_to(planned, speed, gains.speed).min(keep_to(ceiling, speed, gains.speed));
    if let Some(rough) = now.rough {
        let allowed = rough.allowance(now, turn, -planned.acceleration - resistance);
        let drive = cared_for(now, turn, pace, allowed.drive);
        return (wanted + resistance).min(drive).max(-allowed.braking);
    }
    if turn.share.abs() > NEAR_LIMIT {
        let holdable = speed / turn.share.abs().sqrt();
        wanted = wanted.min(gains.speed * (holdable - speed));
    }
    let push = wanted + resistance;
    if push > 0.0 {
        push.min(most_drive(now, turn, pace))
    } else {
        push.max(-most_braking(now, turn, planned, resistance))
    }
}

/// The acceleration that brings `speed` to a limit and keeps it there.
//
// The gap g under the limit c then obeys g' = c' (1 - v / c) - gain * g = -g (gain - c' / c), so
// it closes on a falling limit without ever crossing it.
fn keep_to(limit: Ceiling, speed: f64, gain: f64) -> f64 {
    if limit.speed <= 0.0 {
        return f64::MIN;
    }
    limit.acceleration * (speed / limit.speed).clamp(0.0, 1.0) + gain * (limit.speed - speed)
}

/// What the turn leaves for the throttle.
fn most_drive(now: &Moment, turn: Turn, pace: &Pace) -> f64 {
    let (footing, speed) = (&now.footing, now.motion.speed());
    let share = turn.share.abs();
    // The friction circle, with its steep end cut off so that the pedal does not flutter.
    let left = (1.0 - square(share)).max(0.0).sqrt().min(6.0 * (1.0 - share).max(0.0) + 0.05);
    let most = footing.car.envelope.engine(speed).min(footing.traction() * left * calm(now));
    cared_for(now, turn, pace, most)
}

/// How much of the `most` drive a driver at this pace cares to use.
fn cared_for(now: &Moment, turn: Turn, pace: &Pace, most: f64) -> f64 {
    let (footing, speed, share) = (&now.footing, now.motion.speed(), turn.share.abs());
    let keeping = footing.resistance(speed) + now.feel.extra_drag.max(0.0);
    // A shy driver is shyest in the middle of a corner, and gets bolder as the wheel unwinds.
    let busy = (share / (pace.cornering * pace.nerve)).min(1.0);
    let shyness = 1.0 - pace.throttle * lerp(1.0, pace.throttle, busy);
    // Nobody is too shy to pull away, or they would stay in the gravel.
    let under_way = ramp(speed, 0.0, 2.0 * footing.car.handling.wheelbase);
    most.min(lerp(most, keeping, shyness * under_way))
}

/// What the turn leaves for the brakes.
//
// Turning comes first, with two exceptions. The braking that the plan counts on is never given up:
// a car that is a little fast would brake less, so be faster still, and so on. And a car that needs
// 1 / c of its grip to make the turn runs least wide if it gives sqrt(1 - c^2) of it to the brakes
// (its path is then a parabola that touches the widest circle).
fn most_braking(now: &Moment, turn: Turn, planned: Ceiling, resistance: f64) -> f64 {
    let footing = &now.footing;
    let squared = square(turn.share);
    let left = if squared <= 1.0 { 1.0 - squared } else { (1.0 - 1.0 / squared).min(0.25) }.sqrt();
    let counted_on = 1.05 * (-planned.acceleration - resistance) / footing.braking();
    let share = left.max(LEAST_BRAKING).max(counted_on).max(hopelessness(now, planned)).min(1.0);
    (footing.braking() * share * calm(now).max(LEAST_BRAKING)).min(footing.car.handling.full_brake)
}

/// Rises to 1 for a car that has lost its grip and is far too fast to make its corner. Steering
/// for the plan would only carry its speed into the next one.
fn hopelessness(now: &Moment, planned: Ceiling) -> f64 {
    let excess = now.motion.speed() / planned.speed.max(f64::EPSILON);
    ramp(now.feel.grip.share(), 0.95, 0.8) * ramp(excess, 1.05, 1.3)
}

/// 1 up to the rear tyres' best slip, falling to 0 at twice that.
fn calm(now: &Moment) -> f64 {
    let best = now.footing.car.handling.rear_slip + f64::EPSILON;
    ramp(now.footing.rear_slip(&now.motion).abs() / best, 2.0, 1.0)
}

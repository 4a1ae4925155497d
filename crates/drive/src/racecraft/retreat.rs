//! Dropping behind a car that there will be no room to stay beside.

use sparring_core::math::square;

use super::gap::spare_grip;
use super::intent::{Activity, SpeedLimit, SpeedRule};
use super::reading::Reading;
use super::view::View;

/// How many of its lengths a car drops behind a bot, and behind a person.
const CLEARANCE: [f64; 2] = [0.3, 1.0];
/// A car that cannot be counted on is dropped behind within this share of the time that is left.
const HURRY: f64 = 0.7;
/// A car is through once it leads by this share of the lead at which the overlap ends, and still
/// will after this many seconds.
const THROUGH: (f64, f64) = (0.7, 0.5);

/// Backs out from a car that will leave no room after `time`. False if it is too late for that.
pub(super) fn give_up(view: &mut View, other: &Reading, gap: f64, time: f64) -> bool {
    let is_in_time = !is_too_late(view.me, other, gap, time);
    if is_in_time {
        back_out(view, other, gap, HURRY * time);
    }
    is_in_time
}

/// Whether a car is through, or would be further from level after `time` by driving on than by
/// braking. Braking then only keeps it alongside for longer.
fn is_too_late(me: &Reading, other: &Reading, gap: f64, time: f64) -> bool {
    let reach = me.half_length + other.half_length;
    let ahead = gap + reach - (me.speed - other.speed_beside(me)) * time;
    let spare =
        me.car.braking * spare_grip(me, &me.cut, me.speed) + other.car.acceleration.min(0.0);
    let braked = ahead + 0.5 * spare.max(0.0) * square((time - me.car.delay).max(0.0));
    let regained = THROUGH.1 * (other.speed - me.speed).max(0.0);
    gap + reach + regained < -THROUGH.0 * reach || braked < (-ahead).min(me.car.length)
}

/// Brakes so as to be behind `other` after `time`. `gap` is from nose to tail.
//
// Braking at a more than the other does, the gap after t is gap + (u - v) t + a t^2 / 2.
pub(super) fn back_out(view: &mut View, other: &Reading, gap: f64, time: f64) {
    let me = view.me;
    let clearance = me.car.length * CLEARANCE[usize::from(!other.car.is_bot)];
    let lacking = clearance - gap + (me.speed - other.speed_beside(me).min(other.speed)) * time;
    let braking = 2.0 * lacking / square(time);
    let acceleration = (other.car.acceleration - braking).max(-me.car.braking);
    if lacking > 0.0 {
        let speed = me.speed.max(0.0);
        view.slow_to(SpeedLimit { speed, acceleration, rule: SpeedRule::NoRoom });
        view.doing(Activity::BackingOut, other);
    }
}

//! Side by side: leaving room for as long as there is an overlap, and backing out when there is none.

use sparring_core::math::{lerp, ramp, square};

use super::door::berth;
use super::gap::spare_grip;
use super::intent::{Activity, SpeedLimit, SpeedRule};
use super::reading::Reading;
use super::traffic::Neighbour;
use super::view::View;
use crate::track::Span;

/// The time constant in which two cars abreast settle into their lanes.
const SETTLE_TIME: f64 = 0.9;
/// Seconds over which two cars that are too close move apart.
const PART_TIME: f64 = 0.9;
/// For how many seconds a bot is expected to go on as it is, and a person.
const TRUST: [f64; 2] = [0.8, 2.2];

/// Keeps to this car's side of every car that it is abreast of.
pub(super) fn leave_room(view: &mut View) {
    for neighbour in &view.around.neighbours {
        let other = view.car(neighbour.index);
        let is_clear_ahead = neighbour.ahead < -view.me.car.length && view.me.speed > other.speed;
        if is_clear_ahead && !other.car.is_bot {
            continue;
        }
        let is_behind_person = !other.car.is_bot && neighbour.ahead > view.me.car.length;
        let is_fight =
            !view.me.is_obstruction && !other.is_obstruction && !view.around.is_near_incident;
        if is_fight && !is_behind_person {
            share_the_road(view, other, neighbour);
        }
        keep_clear(view, other, neighbour);
        if neighbour.ahead < 0.0 && matches!(view.activity, Activity::Racing | Activity::Following)
        {
            view.doing(Activity::LeavingRoom, other);
        }
    }
}

/// Keeps to one side of a divider that both cars can work out for themselves.
///
/// It starts half way between them, moving as they move, and settles between their lanes.
fn share_the_road(view: &mut View, other: &Reading, neighbour: &Neighbour) {
    let (me, pitch, side) = (view.me, view.pitch(other), neighbour.side);
    let out_of_lane = |car: &Reading| car.car.offset - car.lane(&car.cut, pitch);
    let shift = 0.5 * (out_of_lane(me) + out_of_lane(other));
    let drift = 0.5 * (me.lane_drift(pitch) + other.lane_drift(pitch));
    let intrusion = ((shift - out_of_lane(me)) * side.sign()).max(0.0);
    let beyond = pitch * f64::from(me.flank(side.opposite()));
    for slice in &mut view.slices {
        // Critically damped: (x + (x' + x / T) t) exp(-t / T), with the exponential's series inverted.
        let t = slice.time / SETTLE_TIME;
        let fade = 1.0 / (1.0 + t * (1.0 + t * (0.5 + t * (0.17 + t * 0.06))));
        let settling = (shift + (drift * SETTLE_TIME + shift) * t) * fade;
        let excuse = intrusion * ramp(slice.time, PART_TIME, 0.0) * side.sign();
        let bound = me.lane(&slice.cut, pitch) + settling;
        // However they are moving now, the cars on the other side must still fit on the road.
        let least = slice.road.end(side.opposite()) + side.sign() * beyond * slice.cut.flare;
        let bound = Span::from_on(least, side).clamp(bound) - excuse;
        // Manners give way to the edge of the road, and to what has to be avoided.
        let furthest = slice.road.clamp(slice.free.end(side));
        slice.keep(side, Span::from_on(furthest, side.opposite()).clamp(bound));
    }
}

/// Keeps clear of where the other car is really going, and backs out if that leaves no road.
fn keep_clear(view: &mut View, other: &Reading, neighbour: &Neighbour) {
    let (me, side) = (view.me, neighbour.side);
    let (touching, reach) = (me.half_width + other.half_width, me.half_length + other.half_length);
    let is_trusted = other.is_trusted();
    let apart = lerp(touching, view.pitch(other), if is_trusted { 0.45 } else { 1.0 });
    let horizon = TRUST[usize::from(!is_trusted)];
    let (settings, mut squeezed_in) = (view.settings, None);
    view.is_in_peril |= !other.car.is_bot && neighbour.ahead < 1.2 * reach;
    // A car that is braking to stay behind is not steered into a gap that it will never reach.
    let is_held = view.ceiling.speed < me.speed + 0.2 * me.car.length;
    let braking =
        if is_held { (other.car.acceleration - view.ceiling.acceleration).max(0.0) } else { 0.0 };
    let closing = me.speed - other.speed_beside(me);
    for slice in view.slices.iter_mut().take_while(|slice| slice.time <= horizon) {
        let ahead = neighbour.ahead - closing * slice.time;
        if !is_trusted
            && neighbour.ahead > reach
            && ahead + 0.4 * braking * square(slice.time) > reach
        {
            continue;
        }
        let doubt = 0.1 * me.car.braking * square(slice.time.min(1.2)) + 0.1 * me.car.length;
        if ahead.abs() > reach + doubt {
            continue;
        }
        let theirs = other.offset_at(slice.ahead - neighbour.ahead, &slice.cut);
        let bound = theirs + side.sign() * apart * slice.cut.flare;
        let taken = (bound - slice.free.end(side)) * side.sign();
        let lacking = slice.overhang(side, bound).max(taken);
        if lacking > apart - touching + 0.15 * me.car.width && ahead > -0.5 * reach {
            squeezed_in = squeezed_in.or(Some(slice.time));
        }
        slice.keep(side, bound);
        if !other.car.is_bot {
            slice.give_berth(side, bound, 0.6 * berth(settings, other, theirs, side));
        }
    }
    let can_drop_back = neighbour.ahead > 0.0 || !is_trusted;
    let is_nearly_past = |time: f64| !is_trusted && neighbour.ahead - closing * time < -0.6 * reach;
    let gap = neighbour.ahead - reach;
    let should_stay =
        |time| is_nearly_past(time) || !is_trusted && is_too_late(me, other, gap, time);
    if let Some(time) = squeezed_in.filter(|&time| can_drop_back && !should_stay(time)) {
        back_out(view, other, gap, time);
    }
}

/// Whether a car that is gaining on `other` would be further from level after `time` by driving on
/// than by braking. Braking then only keeps it alongside for longer.
pub(super) fn is_too_late(me: &Reading, other: &Reading, gap: f64, time: f64) -> bool {
    let closing = me.speed - other.speed_beside(me);
    let ahead = gap + me.half_length + other.half_length - closing * time;
    let spare =
        me.car.braking * spare_grip(me, &me.cut, me.speed) + other.car.acceleration.min(0.0);
    let braked = ahead + 0.5 * spare.max(0.0) * square((time - me.car.delay).max(0.0));
    closing > 0.5 * me.car.length && braked < -ahead && braked < me.car.length
}

/// Brakes so as to be behind `other` after `time`. `gap` is from nose to tail.
//
// Braking at a more than the other does, the gap after t is gap + (u - v) t + a t^2 / 2.
pub(super) fn back_out(view: &mut View, other: &Reading, gap: f64, time: f64) {
    let me = view.me;
    let clearance = me.car.length * if other.car.is_bot { 0.3 } else { 0.6 };
    let lacking = clearance - gap + (me.speed - other.speed_beside(me).min(other.speed)) * time;
    let braking = 2.0 * lacking / square(time);
    let acceleration = (other.car.acceleration - braking).max(-me.car.braking);
    if lacking > 0.0 {
        let speed = me.speed.max(0.0);
        view.slow_to(SpeedLimit { speed, acceleration, rule: SpeedRule::NoRoom });
        view.doing(Activity::BackingOut, other);
    }
}

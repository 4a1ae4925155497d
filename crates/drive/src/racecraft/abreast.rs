//! Side by side: leaving room for as long as there is an overlap, and backing out when there is none.

use sparring_core::math::{ramp, square};

use super::door::berth;
use super::intent::Activity;
use super::reading::Reading;
use super::retreat::{back_out, give_up};
use super::traffic::Neighbour;
use super::view::View;
use crate::track::Span;

/// The time constant in which two cars abreast settle into their lanes.
const SETTLE_TIME: f64 = 0.9;
/// Seconds over which two cars that are too close move apart.
const PART_TIME: f64 = 0.9;
/// For how many seconds a bot is expected to go on as it is, and a person.
const TRUST: [f64; 2] = [0.8, 2.2];
/// A car is clear of a person once it leads by this many lengths, and still will after this many seconds.
const CLEAR: (f64, f64) = (1.1, 3.0);

/// Keeps to this car's side of every car that it is abreast of.
pub(super) fn leave_room(view: &mut View) {
    for neighbour in &view.around.neighbours {
        let other = view.car(neighbour.index);
        let regained = CLEAR.1 * (other.speed - view.me.speed).max(0.0);
        let is_clear_ahead = neighbour.ahead + regained < -CLEAR.0 * view.me.car.length;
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
    let apart = view.spacing(other, if is_trusted { 0.45 } else { 1.0 });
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
        let way = slice.ahead - neighbour.ahead;
        let theirs = if other.car.is_bot {
            other.offset_at(way, &slice.cut)
        } else {
            other.feared_at(way, &slice.cut, side, settings.fear())
        };
        let bound = theirs + side.sign() * apart * slice.cut.flare;
        let taken = (bound - slice.free.end(side)) * side.sign();
        let lacking = slice.overhang(side, bound).max(taken);
        if lacking > apart - touching + 0.15 * me.car.width && ahead > -0.5 * reach {
            squeezed_in = squeezed_in.or(Some(slice.time));
        }
        slice.keep(side, bound);
        if !other.car.is_bot {
            // A car that is nearly through has more use for the line than for a berth.
            let need = ramp(neighbour.ahead, -1.2 * reach, -0.6 * reach);
            slice.give_berth(side, bound, need * berth(settings, other, theirs, side));
        }
    }
    let Some(time) = squeezed_in else { return };
    if !is_trusted {
        give_up(view, other, neighbour.ahead - reach, time);
    } else if neighbour.ahead > 0.0 {
        back_out(view, other, neighbour.ahead - reach, time);
    }
}

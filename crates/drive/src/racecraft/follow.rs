//! Staying behind the cars that one is not passing.

use sparring_core::math::ramp;

use super::door::Door;
use super::gap::{Spacing, can_stay_behind};
use super::intent::{Activity, SpeedLimit};
use super::retreat::{back_out, give_up};
use super::traffic::Lead;
use super::view::View;
use super::{Side, Span};
use crate::control::{Duty, Lane};

/// A car drops back from alongside a bot at this share of its speed, and from a person at this.
const DROP_BACK: [f64; 2] = [0.93, 0.78];
/// A car that is too close for comfort drops back by this many of its lengths a second.
const LIFT: f64 = 0.2;
/// Seconds within which a car must be in line again before a place too tight for two.
const MERGE_TIME: f64 = 2.0;
/// A tow is felt up to this many car lengths behind.
const TOW_LENGTHS: f64 = 8.0;

/// Limits the speed behind every car ahead that is racing. `passing_on` is the side of an attack.
pub(super) fn keep_gaps(view: &mut View, attacking: bool, passing_on: Option<Side>) {
    let spacing = if attacking { Spacing::CLOSE } else { Spacing::usual(view.settings) };
    let in_column = matches!(view.directive.lane, Lane::Column(_));
    for lead in &view.around.leads {
        let leader = view.car(lead.index);
        if view.must_go_round(leader) {
            continue;
        }
        let side = Side::of(lead.aside);
        let is_clear = view.is_clear(lead, side);
        let is_abreast = is_clear && lead.side.is_some();
        let lanes = 1 + view.me.flank(side.opposite()).max(leader.flank(side.opposite()) + 1);
        if lead.side.is_some() && view.is_too_tight(view.me.car.distance, lanes) {
            back_out(view, leader, lead.gap, MERGE_TIME);
        }
        let is_other_column = in_column && view.directive.duty != Duty::Yellow;
        let mut is_passing =
            is_clear && (passing_on == Some(side) || is_other_column || view.scene.is_starting);
        let mut limit = spacing.limit(view.me, leader, lead.gap);
        // A gap that is smaller than usual but safe is opened by lifting, not by braking.
        let lifting = leader.speed - LIFT * view.me.car.length;
        if limit.speed < lifting {
            let acceleration = leader.car.acceleration;
            let lifting = SpeedLimit { speed: lifting, acceleration, ..limit };
            limit = Spacing::CLOSE.limit(view.me, leader, lead.gap).min(lifting);
        }
        if !leader.car.is_bot && !view.scene.is_starting {
            is_passing = pass_person(view, lead, is_passing);
        }
        if is_passing {
            continue;
        }
        let level = leader.speed.min(leader.speed_beside(view.me));
        let gently = (DROP_BACK[usize::from(!leader.car.is_bot)] * level)
            .max(view.me.car.length * f64::from(lead.gap < 0.0));
        if is_abreast && limit.speed < gently {
            limit = SpeedLimit { speed: gently, acceleration: leader.car.acceleration, ..limit };
        }
        let binds = limit.speed < view.ceiling.speed.min(view.me.speed + 0.5 * view.me.car.length);
        if binds && matches!(view.activity, Activity::Racing | Activity::Following) {
            view.doing(if is_abreast { Activity::BackingOut } else { Activity::Following }, leader);
        }
        view.slow_to(limit);
    }
}

/// Whether to go by a person. A car does if there is room, and it is `willing` or too fast to stay behind.
fn pass_person(view: &mut View, lead: &Lead, willing: bool) -> bool {
    let (me, other, side) = (view.me, view.car(lead.index), Side::of(lead.aside));
    let closing = me.speed - other.speed_beside(me);
    let is_committed = closing > me.car.length && !can_stay_behind(me, other, lead.gap);
    let is_aside = lead.side.is_some() || view.is_clear(lead, side);
    if !(willing || is_committed && is_aside) {
        return false;
    }
    let door = Door::new(view, other, lead.ahead, side);
    let goes_on = door.closes.is_none_or(|time| !give_up(view, other, lead.gap, time));
    if goes_on {
        door.go_through(view, other);
    }
    goes_on
}

/// On a straight, sits in the tow of the car ahead, a little to the side on which a pass would go.
pub(super) fn seek_tow(view: &mut View) {
    let Some(lead) = view.around.leads.first() else { return };
    let (traffic, leader) = (&view.settings.traffic, view.car(lead.index));
    let strength = ramp(lead.gap, TOW_LENGTHS * view.me.car.length, 0.0);
    if strength == 0.0
        || leader.is_obstruction
        || view.me.flanks != [0, 0]
        || !view.is_on_straight(2.5)
    {
        return;
    }
    if traffic.slipstream {
        view.effort *= 1.0 + traffic.slipstream_effort * strength;
    }
    let (side, spread) = (view.outlook.inside, traffic.spread * view.me.car.width);
    let straight = view.outlook.corner - 2.0 * view.me.speed;
    for slice in view.slices.iter_mut().take_while(|slice| slice.ahead < straight) {
        let aim = leader.offset_at(slice.ahead - lead.ahead, &slice.cut) + side.sign() * spread;
        if traffic.slipstream {
            slice.wish = Span::around(aim, 0.1 * view.me.car.width);
        } else if spread > 0.0 {
            slice.wish = Span::from_on(aim, side);
        }
    }
}

//! Carrying out what race control asks: limits, columns, the pit lane and places to stop at.

use sparring_core::math::{smoothstep, square};

use super::intent::{Activity, SpeedLimit, SpeedRule};
use super::view::View;
use super::{Side, Span};
use crate::control::{Duty, Lane, Spot};
use crate::track::PitLane;

/// The share of its brakes with which a car slows for a limit or a stop.
const GENTLY: f64 = 0.4;
/// A car moves over to its spot between these many car lengths before it.
const PULL_IN: [f64; 2] = [3.0, 0.7];
/// Hazard lights are lit for the first half of each period of this many seconds.
const BLINK: f64 = 0.8;

pub(super) fn obey(view: &mut View) {
    let (me, directive) = (view.me, view.directive);
    view.slow_to(ease_down(
        view,
        directive.speed_limit.min(SpeedLimit::NONE.speed),
        SpeedRule::Flag,
    ));
    match (directive.lane, view.scene.track.pit_lane()) {
        (Lane::Pit, Some(lane)) => use_pit_lane(view, lane),
        (Lane::Column(side), _) => keep_column(view, side),
        // Off the grid, everyone goes straight on until the field has room to sort itself out.
        _ if view.scene.is_starting || directive.duty == Duty::Grid => {
            let across = me.car.offset - me.cut.edges.middle();
            for slice in view.slices.iter_mut().take_while(|slice| slice.time < 2.0) {
                slice.wish = Span::around(slice.cut.edges.middle() + across, 0.0);
            }
        }
        _ => {}
    }
    if let Some(spot) = directive.stop {
        pull_up(view, spot);
    }
    let is_signalling = !matches!(directive.duty, Duty::Racing | Duty::Grid | Duty::Parked);
    view.lights.hazard = (is_signalling || me.is_hazard && directive.duty == Duty::Racing)
        && view.scene.time % BLINK < 0.5 * BLINK;
}

/// What a car with this duty is doing, whatever the traffic. Racing has no one answer.
pub(super) fn activity(duty: Duty) -> Option<Activity> {
    Some(match duty {
        Duty::Racing => return None,
        Duty::Grid => Activity::OnGrid,
        Duty::Formation => Activity::Formation,
        Duty::Yellow => Activity::UnderYellow,
        Duty::SafetyCar => Activity::SafetyCar,
        Duty::PitEntry => Activity::PitEntry,
        Duty::PitStop => Activity::PitStop,
        Duty::PitExit => Activity::PitExit,
        Duty::CoolDown => Activity::CoolDown,
        Duty::Parked => Activity::Parked,
    })
}

/// A limit that has just come down is reached gently, for the sake of the cars behind.
fn ease_down(view: &View, limit: f64, rule: SpeedRule) -> SpeedLimit {
    let (speed, braking) = (view.me.speed, GENTLY * view.me.car.braking);
    if speed - limit > 0.25 * braking {
        SpeedLimit { speed, acceleration: -braking, rule }
    } else {
        SpeedLimit { speed: limit, acceleration: 0.0, rule }
    }
}

/// Slows so as to be at `speed` after `way`.
fn arrive(view: &View, way: f64, speed: f64, rule: SpeedRule) -> SpeedLimit {
    let braking = GENTLY * view.me.car.braking;
    let allowed = (square(speed) + 2.0 * braking * way.max(0.0)).sqrt();
    let acceleration = -braking * (view.me.speed / allowed.max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    SpeedLimit { speed: allowed, acceleration, rule }
}

fn keep_column(view: &mut View, side: Side) {
    let (width, pitch) = (view.me.car.width, view.pitch(view.me));
    for slice in &mut view.slices {
        let aside = (0.22 * slice.cut.edges.width()).max(0.6 * pitch * slice.cut.flare);
        let column = slice.road.clamp(slice.cut.edges.middle() + side.sign() * aside);
        slice.wish = Span::around(column, 0.05 * width);
    }
}

fn use_pit_lane(view: &mut View, lane: &PitLane) {
    let (ribbon, car) = (view.scene.track.main(), &view.me.car);
    let entry_offset = lane.offset(lane.entry).unwrap_or(car.offset);
    for slice in &mut view.slices {
        let distance = car.distance + slice.ahead;
        let Some((offset, band)) = lane.offset(distance).zip(lane.band(distance)) else {
            if view.directive.duty != Duty::PitExit && ribbon.gap(distance, lane.entry) > 0.0 {
                slice.wish = Span::around(slice.road.clamp(entry_offset), 0.0);
            }
            continue;
        };
        slice.wish = Span::around(offset, 0.0);
        let paved = band.inset(0.5 * car.width);
        let is_inside = lane.is_limited(distance) && !view.me.cut.edges.contains(car.offset);
        slice.road = if is_inside { paved } else { paved.union(slice.road) };
    }
    let way = ribbon.gap(car.distance, lane.limit_start) - 0.5 * car.length;
    if lane.is_limited(car.distance) || (way <= 0.0 && way > -car.length) {
        view.slow_to(SpeedLimit {
            speed: lane.speed_limit,
            acceleration: 0.0,
            rule: SpeedRule::PitLane,
        });
    } else if way > 0.0 {
        view.slow_to(arrive(view, way, lane.speed_limit, SpeedRule::PitLane));
    }
}

fn pull_up(view: &mut View, spot: Spot) {
    let (ribbon, car) = (view.scene.track.main(), &view.me.car);
    let [from, to] = PULL_IN.map(|lengths| spot.ahead - lengths * car.length);
    for slice in view.slices.iter_mut().filter(|slice| slice.ahead > from) {
        let before = slice.wish.clamp(slice.cut.line);
        let offset = before + (spot.offset - before) * smoothstep(slice.ahead, from, to);
        slice.wish = Span::around(offset, 0.0);
        slice.road = slice.road.union(slice.wish);
    }
    let stretch = 1.0 - ribbon.at(car.distance).curvature * car.offset;
    let way = spot.ahead * if spot.ahead < 4.0 * car.length { stretch } else { 1.0 };
    let is_there = way < 0.02 * car.length;
    view.slow_to(arrive(view, if is_there { 0.0 } else { way }, 0.0, SpeedRule::Stop));
    // Slowly enough for the turn into the spot.
    let turning_in = (0.2 * car.agility * car.length).sqrt() * 1.6;
    let limit = arrive(view, from, turning_in, SpeedRule::Stop);
    view.slow_to(if from > 0.0 { limit } else { SpeedLimit { acceleration: 0.0, ..limit } });
}

//! Keeping off fixed obstacles.
//!
//! The road already narrows to the racing line's side of each one. This is for the car that finds
//! itself on the other side, or right behind one, after a pass or a spin.

use super::avoid::{swerve_time, swerving};
use super::view::View;
use super::{Side, Span};
use crate::track::Obstacle;

/// Obstacles are looked at within this many seconds and car lengths.
const RANGE: (f64, f64) = (2.5, 5.0);
/// The gap to leave beside one, in car widths.
const CLEARANCE: f64 = 0.2;
/// How far a slow car drives to move over by a metre.
const RUN_UP: f64 = 3.0;

/// Steers round each obstacle that is near. True if the car is too close behind one to do so.
pub(super) fn keep_off(view: &mut View) -> bool {
    let (on_main, ribbon, me) = (view.scene.road.obstacles(), view.scene.track.main(), view.me);
    let behind = ribbon.wrap(me.car.distance - 2.0 * me.car.length);
    let (passed, coming) =
        on_main.split_at(on_main.partition_point(|it| it.place.distance < behind));
    let range = RANGE.0 * me.speed + RANGE.1 * me.car.length;
    let placed =
        coming.iter().chain(passed).map(|it| (ribbon.gap(me.car.distance, it.place.distance), it));
    let near = placed.take_while(|(ahead, _)| (-2.0 * me.car.length..range).contains(ahead));
    near.fold(false, |is_boxed_in, (ahead, obstacle)| is_boxed_in | go_round(view, obstacle, ahead))
}

fn go_round(view: &mut View, obstacle: &Obstacle, ahead: f64) -> bool {
    let (me, ribbon, place) = (view.me, view.scene.track.main(), obstacle.place);
    let cut = view.scene.road.cut(ribbon, place.distance);
    let span = Span::around(place.offset, obstacle.radius + (0.5 + CLEARANCE) * me.car.width);
    let (reach, heading_for) =
        (obstacle.radius + me.half_length, me.offset_at(ahead.max(0.0), &cut));
    let usual = Side::of(cut.line - place.offset);
    // The road's narrowing would make any forecast pass on the usual side, so take the car's own word.
    let heading_for = if me.cut.edges.contains(me.car.offset) && ahead > 3.0 * me.car.length {
        heading_for
    } else {
        me.car.offset + me.slope * ahead.clamp(0.0, me.car.length)
    };
    let lacking = |side: Side| (span.end(side) - heading_for) * side.sign();
    if lacking(usual) <= CLEARANCE * me.car.width || ahead < -reach {
        return false;
    }
    let needed = RUN_UP * lacking(usual) + me.speed * swerve_time(me, lacking(usual));
    let other_fits = ribbon.edges(place.distance).contains(span.end(usual.opposite()));
    let changes_side =
        other_fits && ahead - reach < needed && lacking(usual.opposite()) < lacking(usual);
    let side = if changes_side { usual.opposite() } else { usual };
    for slice in &mut view.slices {
        if changes_side && slice.ahead < ahead + reach + RUN_UP * span.width() {
            let edges = ribbon.edges(me.car.distance + slice.ahead);
            slice.road = slice.road.union(edges.inset(0.5 * me.car.width));
        }
        if (slice.ahead - ahead).abs() < reach + 0.5 * slice.step {
            slice.keep(side, span.end(side));
        }
    }
    if lacking(side) <= CLEARANCE * me.car.width || ahead < 0.0 {
        return false;
    }
    let limit = swerving(me, lacking(side), ahead - reach, 0.0);
    view.slow_to(limit);
    limit.speed < 0.3 * me.car.length
}

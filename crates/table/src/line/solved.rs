//! The lines that come from the line solver, turned into one value for each tile.

use sparring_core::math::{lerp, ramp};
use sparring_drive::car::CarProfile;
use sparring_drive::line::{LineError, LineKind, LineOptions, solve};

use super::{Corner, Line, SAMPLES};
use crate::course::{Frame, body};
use crate::layout::{HALF_WIDTH, Layout};
use crate::settings::TableSettings;
use crate::{CAR_WIDTH, REACH};

/// A car is this many metres behind its command, so a command is given that much early.
const LEAD: f64 = 0.2;
/// A late apex lies between these shares of its corner.
const LATE: (f64, f64) = (0.55, 0.85);

pub(super) fn line(
    frame: &Frame,
    kind: LineKind,
    is_late: bool,
    settings: &TableSettings,
) -> Result<Line, LineError> {
    let mut options = LineOptions::default();
    (options.kind, options.margin) = (kind, HALF_WIDTH - 0.5 * CAR_WIDTH - REACH);
    let path = solve(&frame.track, &profile(settings), &options)?;
    let (layout, ribbon) = (&frame.layout, frame.track.main());
    let solved = |distance: f64| {
        let on_track = frame.on_track(distance, 0.0);
        (path.at(ribbon.section(ribbon.wrap(on_track.0))).offset - on_track.1) / REACH
    };
    let line = Line::from_fn(layout, |at| {
        let distance = at.distance + LEAD;
        let Some(corner) = Corner::at(layout, layout.locate(distance).0) else {
            return solved(distance);
        };
        let (from, to) = corner.span(layout);
        let share = ramp(distance, from, to);
        let source =
            if is_late { before_delay(share, apex(&corner, layout, solved)) } else { share };
        let inside = corner.turn * solved(lerp(from, to, source));
        let opening = settings.line.corner_opening;
        let is_at_end = opening > 0.0 && !(0.2..0.8).contains(&share);
        corner.turn * if is_at_end { inside.min(-opening) } else { inside }
    });
    Ok(line.held(SAMPLES))
}

/// The share of a corner at which a line is furthest inside.
fn apex(corner: &Corner, layout: &Layout, line: impl Fn(f64) -> f64) -> f64 {
    let (from, to) = corner.span(layout);
    let inside = |share: &f64| corner.turn * line(lerp(from, to, *share));
    let shares = (3..=17).map(|step| f64::from(step) / 20.0);
    shares.max_by(|a, b| inside(a).total_cmp(&inside(b))).unwrap_or(0.5)
}

/// Where a point of a corner was before its `apex` was moved back.
fn before_delay(share: f64, apex: f64) -> f64 {
    let late = (apex + 0.15).clamp(LATE.0, LATE.1);
    if share < late { apex * share / late } else { lerp(apex, 1.0, ramp(share, late, 1.0)) }
}

/// A table car as the solver sees it.
fn profile(settings: &TableSettings) -> CarProfile {
    let mut car = CarProfile::default();
    let (limits, grip) = (&mut car.envelope, settings.pace.grip);
    (limits.cornering, limits.braking, limits.traction) = (grip, 1.1 * grip, grip);
    (limits.drive, limits.power, limits.drag) = (0.5, 1.0, 0.0);
    (limits.top_speed, limits.turning_radius) = (1.5, 0.08);
    car.body = body();
    car
}

//! The limits on a definition, and the checks that need no geometry.

use std::ops::RangeInclusive;

use super::{TrackDef, TrackError, TrackPart, TrackPoint};

/// The most points that a track may have, its branches included.
pub const MAX_POINTS: usize = 1_000_000;
/// The longest that a track may be, in metres, its branches included.
pub const MAX_LENGTH: f64 = 100_000.0;
/// The cost of a bake goes with the length in road widths, so that is limited too.
const MAX_WIDTHS: f64 = 25_000.0;
const MIN_WIDTHS: f64 = 3.0;
/// The most checkpoints, surfaces and obstacles, each.
const MAX_FEATURES: usize = 2_000;
const MAX_BRANCHES: usize = 64;

/// Refuses a value that is out of range or not a number.
pub(super) fn within(
    part: TrackPart,
    what: &str,
    value: f64,
    range: RangeInclusive<f64>,
    unit: &str,
) -> Result<(), TrackError> {
    if range.contains(&value) {
        return Ok(());
    }
    let (low, high) = (short(*range.start()), short(*range.end()));
    let remedy = format!("give a value from {low} to {high} {unit}");
    Err(TrackError::new(part, format!("{what} is {}", short(value)), remedy.trim_end()))
}

/// A number as a person would write it.
fn short(value: f64) -> String {
    match value.abs() {
        1e10.. | 1e-300..1e-3 => format!("{value:.1e}"),
        _ => format!("{}", (value * 1e3).round() / 1e3),
    }
}

fn at_most(part: TrackPart, what: &str, count: usize, most: usize) -> Result<(), TrackError> {
    if count <= most {
        return Ok(());
    }
    Err(TrackError::new(part, format!("there are {count} {what}"), format!("keep at most {most}")))
}

pub(super) fn point_count(count: usize) -> Result<(), TrackError> {
    at_most(TrackPart::CentreLine, "points", count, MAX_POINTS)
}

pub(super) fn counts(def: &TrackDef) -> Result<(), TrackError> {
    let points = def.points.len() + def.branches.iter().map(|b| b.points.len()).sum::<usize>();
    let features =
        |part: fn(_) -> _, what, count| at_most(part(MAX_FEATURES), what, count, MAX_FEATURES);
    point_count(points)?;
    at_most(TrackPart::Branch(MAX_BRANCHES), "branches", def.branches.len(), MAX_BRANCHES)?;
    features(TrackPart::Checkpoint, "checkpoints", def.checkpoints.len())?;
    features(TrackPart::Boost, "boosts", def.boosts.len())?;
    features(TrackPart::Surface, "surfaces", def.surfaces.len())?;
    features(TrackPart::Obstacle, "obstacles", def.obstacles.len())
}

pub(super) fn position(part: TrackPart, position: [f64; 3]) -> Result<(), TrackError> {
    let mut axes = ["x", "y", "z"].into_iter().zip(position);
    axes.try_for_each(|(axis, value)| within(part, axis, value, -1e8..=1e8, "m"))
}

pub(super) fn points(points: &[TrackPoint]) -> Result<(), TrackError> {
    points.iter().enumerate().try_for_each(|(index, point)| {
        let (part, left, right) = (TrackPart::Point(index), point.width_left, point.width_right);
        position(part, point.position)?;
        within(part, "the width", left + right, 0.05..=200.0, "m")?;
        within(part, "the left width", left, 0.0..=200.0, "m")?;
        within(part, "the right width", right, 0.0..=200.0, "m")?;
        within(part, "the bank", point.bank.to_degrees(), -60.0..=60.0, "degrees")
    })
}

/// Refuses a length of road that would take too long to bake.
pub(super) fn not_too_long(length: f64, width: f64) -> Result<(), TrackError> {
    let most = MAX_LENGTH.min(MAX_WIDTHS * width);
    if length <= most {
        return Ok(());
    }
    let [length, most] = [length, most].map(|metres| short(metres / 1e3));
    Err(TrackError::new(
        TrackPart::CentreLine,
        format!("it is {length} km long, and a road {} m wide may be {most} km", short(width)),
        "check that the points are in metres and that none is astray, or split the track",
    ))
}

pub(super) fn not_too_short(length: f64, width: f64) -> Result<(), TrackError> {
    if length >= MIN_WIDTHS * width {
        return Ok(());
    }
    Err(TrackError::new(
        TrackPart::CentreLine,
        format!("it is {} m long and {} m wide", short(length), short(width)),
        format!("give positions in metres, not degrees, and at least {MIN_WIDTHS} widths of road"),
    ))
}

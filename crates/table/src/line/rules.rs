//! The lines that follow from simple rules.

use sparring_core::math::{lerp, ramp, smoothstep};

use super::{Corner, Sample};
use crate::layout::Layout;

/// The middle of a straight, and the outside of the next corner for its last 40 %.
fn on_straight(layout: &Layout, at: Sample) -> f64 {
    let find_curve = |step: i64| {
        let numbers = (1..=layout.tiles().len() as i64).map(|far| at.tile + step * far);
        numbers.into_iter().find(|&number| layout.tile(number).piece.turn() != 0.0)
    };
    let Some((before, next)) = find_curve(-1).zip(find_curve(1)) else { return 0.0 };
    let share = ramp(at.distance, layout.start_of(before + 1), layout.start_of(next));
    if share < 0.6 { 0.0 } else { -layout.tile(next).piece.turn() }
}

pub(super) fn three_lanes(layout: &Layout, at: Sample) -> f64 {
    let Some(corner) = Corner::at(layout, at.tile) else { return on_straight(layout, at) };
    let (from, to) = corner.span(layout);
    let is_inside = if layout.tile(at.tile).piece.is_hairpin() {
        at.phase >= 0.15
    } else {
        (0.35..0.65).contains(&ramp(at.distance, from, to))
    };
    if is_inside { corner.turn } else { -corner.turn }
}

pub(super) fn outside_inside(layout: &Layout, at: Sample) -> f64 {
    Corner::at(layout, at.tile).map_or_else(|| on_straight(layout, at), |corner| corner.turn)
}

pub(super) fn averaged_inside(layout: &Layout, at: Sample) -> f64 {
    let mean = |first: i64| (first..first + 3).map(|it| layout.tile(it).piece.turn() / 3.0).sum();
    lerp(mean(at.tile), mean(at.tile + 1), at.phase)
}

pub(super) fn anchored(layout: &Layout, at: Sample) -> f64 {
    let piece = layout.tile(at.tile).piece;
    if piece.is_hairpin() {
        return piece.turn() * ramp(at.phase.min(1.0 - at.phase), 0.0, 0.2);
    }
    let [from, to] = [at.tile, at.tile + 1].map(|tile| anchor(layout, tile));
    lerp(from, to, smoothstep(at.phase, 0.0, 1.0))
}

/// The value at the beginning of a tile.
fn anchor(layout: &Layout, tile: i64) -> f64 {
    let piece = layout.tile(tile).piece;
    let Some(corner) = Corner::at(layout, tile).filter(|_| !piece.is_hairpin()) else { return 0.0 };
    let inside = match (tile - corner.first, corner.end - tile) {
        (0, _) => -1.0,
        (1, _) => 1.0,
        (_, 1) => -0.5,
        (_, 2) => 0.25,
        _ => 1.0,
    };
    corner.turn * inside * if piece.is_wide() { 0.5 } else { 1.0 }
}

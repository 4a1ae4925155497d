//! The walls: a run-off beyond the edges, where there is room for one.

use super::room::{self, Extent};
use crate::track::filter::{blur, limit_slope, spread, triples};
use crate::track::{Sample, Side, Span};

/// How steeply a wall may close in on the road. A car glances off at this angle.
pub(super) const TAPER: f64 = 0.25;
/// The share of its width that a road gives up, on one side, to a leg that overlaps it.
const MOST_TRIM: f64 = 0.35;
/// Walls stop at this share of the way to the centre of a bend.
const INNER_WALL: f64 = 0.96;

/// Stands the walls, narrows overlapping legs, and returns how far each wall could be moved out.
pub(super) fn build(
    samples: &mut [Sample],
    bends: &[Span],
    run_off: f64,
    extent: Extent,
) -> Vec<Span> {
    let legs = room::between_legs(samples, extent);
    let mut spare = vec![Span::default(); samples.len()];
    for side in [Side::Left, Side::Right] {
        let edges: Vec<f64> = samples.iter().map(|sample| sample.edges.reach(side)).collect();
        let mut wanted = blur(&edges, extent.width / extent.spacing, extent.closed);
        wanted.iter_mut().for_each(|reach| *reach += run_off);
        let least: Vec<f64> = samples
            .iter()
            .map(|it| it.edges.inset(MOST_TRIM * it.edges.width()).reach(side))
            .collect();
        let bridges = bridges(&legs, side, extent);
        let to_leg = |i: usize| {
            legs[i].filter(|_| !bridges[i]).map_or(extent.reach, |room| room.reach(side))
        };
        let mut roads: Vec<f64> = (0..edges.len()).map(|i| to_leg(i).max(least[i])).collect();
        limit_slope(&mut roads, 4.0 * TAPER * extent.spacing, extent.closed);
        let room = |i: usize| {
            samples[i].inner_limit(side, INNER_WALL).min(bends[i].reach(side)).min(to_leg(i))
        };
        let rooms = eased((0..edges.len()).map(room).collect(), extent);
        for (i, sample) in samples.iter_mut().enumerate() {
            let edge = edges[i].min(roads[i]).max(least[i]);
            sample.edges.set_reach(side, edge);
            sample.walls.set_reach(side, wanted[i].min(rooms[i]).max(edge));
            spare[i].set_reach(side, if bridges[i] { edge } else { rooms[i] });
        }
    }
    spare
}

/// Marks where another leg is in the way only because it is about to cross, or just has.
fn bridges(legs: &[Option<Span>], side: Side, extent: Extent) -> Vec<bool> {
    let is_hemmed = |i: usize| legs[i].is_none_or(|room| room.reach(side) < 0.9 * extent.reach);
    let mut marks: Vec<bool> = legs.iter().map(Option::is_none).collect();
    let order = (0..legs.len()).chain(0..if extent.closed { legs.len() } else { 0 });
    let mut sweep = |on_bridge: bool, i: usize| {
        marks[i] |= on_bridge && is_hemmed(i);
        marks[i]
    };
    order.clone().fold(false, &mut sweep);
    order.rev().fold(false, &mut sweep);
    marks
}

/// A gentle curve that nowhere exceeds `reaches`.
fn eased(mut reaches: Vec<f64>, extent: Extent) -> Vec<f64> {
    limit_slope(&mut reaches, 2.0 * TAPER * extent.spacing, extent.closed);
    let lowest = spread(&reaches, 1, extent.closed, f64::min);
    let means = triples(&lowest, extent.closed).map(|[a, b, c]| (a + b + c) / 3.0);
    means.collect()
}

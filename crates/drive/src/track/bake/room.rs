//! How far a ribbon can spread to each side before it meets itself.
//!
//! The point `r` along a sample's normal `n` is as near to another sample, `d` away, as to its own
//! when |d - r n| = r. The least such `r` is the distance to the medial axis. Giving the other road
//! `c` more width makes it |d - r n| = r + c, so r = (|d|^2 - c^2) / (2 (d.n + c)).

use std::f64::consts::PI;

use sparring_core::math::square;

use crate::track::{Sample, Side, Span};

/// Samples within this many widths along the road belong to one bend; others, to another leg.
const SAME_BEND: f64 = 3.0;
/// Legs whose spines come within this many widths cross, or share their road.
const TOUCHING: f64 = 0.3;
/// Half the thickness of a wall between two legs, in widths.
const WALL: f64 = 0.01;

/// The scale of a ribbon, and how far from its spine anything matters.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub closed: bool,
    pub spacing: f64,
    pub width: f64,
    pub reach: f64,
}

impl Extent {
    fn bend_steps(&self) -> usize {
        (SAME_BEND * self.width / self.spacing) as usize
    }

    fn unbounded(&self) -> Span {
        Span::around(0.0, self.reach)
    }
}

/// Pulls one end of `room` in to `above / below` from the spine, if that is nearer.
#[inline]
fn tighten(room: &mut Span, side: Side, above: f64, below: f64) {
    if below > 0.0 && above < below * room.reach(side) {
        room.set_reach(side, above / below);
    }
}

/// At each sample, the span within which its normal meets no other of the same bend.
pub(super) fn within_bends(samples: &[Sample], extent: Extent) -> Vec<Span> {
    let count = samples.len();
    let mut rooms = vec![extent.unbounded(); count];
    for (index, sample) in samples.iter().enumerate() {
        let others = (index + 1..count).chain(0..if extent.closed { index } else { 0 });
        let mut turned = 0.0;
        for other in others.take(extent.bend_steps()) {
            // Past half a turn the road may loop round and cross itself.
            turned += samples[other].curvature * extent.spacing;
            if turned.abs() > 1.1 * PI {
                break;
            }
            let to = samples[other].position - sample.position;
            let (here, there) = (sample.tangent.perp_dot(to), to.perp_dot(samples[other].tangent));
            tighten(&mut rooms[index], Side::of(here), to.length_squared(), 2.0 * here.abs());
            tighten(&mut rooms[other], Side::of(there), to.length_squared(), 2.0 * there.abs());
        }
    }
    rooms.into_iter().map(|room| room.inset(WALL * extent.width)).collect()
}

/// At each sample, the span up to half way between its edges and those of any other leg; `None`
/// where it is on another leg.
pub(super) fn between_legs(samples: &[Sample], extent: Extent) -> Vec<Option<Span>> {
    let cell = |sample: &Sample| (sample.position / (2.0 * extent.reach)).floor().as_i64vec2();
    let mut cells: Vec<_> = samples.iter().map(|s| cell(s).to_array()).zip(0..).collect();
    cells.sort_unstable();
    let column = |x: i64, y: i64| {
        let from = cells.partition_point(|entry| entry.0 < [x, y - 1]);
        &cells[from..cells.partition_point(|entry| entry.0 <= [x, y + 1])]
    };
    let mut rooms = vec![None; samples.len()];
    for neighbours in cells.chunk_by(|a, b| a.0 == b.0) {
        let [x, y] = neighbours[0].0;
        let columns = [x, x - 1, x + 1].map(|x| column(x, y));
        for &(_, index) in neighbours {
            let is_other_leg = |other: &usize| {
                let apart = other.abs_diff(index);
                let round = if extent.closed { samples.len() - apart } else { apart };
                apart.min(round) > extent.bend_steps()
            };
            let others = columns.into_iter().flatten().map(|entry| entry.1).filter(is_other_leg);
            rooms[index] = beside(&samples[index], others.map(|other| &samples[other]), extent);
        }
    }
    rooms
}

fn beside<'a>(
    sample: &Sample,
    others: impl Iterator<Item = &'a Sample>,
    extent: Extent,
) -> Option<Span> {
    let mut room = extent.unbounded();
    for other in others {
        let to = other.position - sample.position;
        if to.length_squared() < square(TOUCHING * extent.width) {
            return None;
        }
        let leftward = sample.tangent.perp_dot(to);
        let (side, facing) = (Side::of(leftward), Side::of(to.perp_dot(other.tangent)));
        let wider = other.edges.reach(facing) - sample.edges.reach(side);
        tighten(
            &mut room,
            side,
            to.length_squared() - square(wider),
            2.0 * (leftward.abs() + wider),
        );
    }
    Some(room.inset(WALL * extent.width))
}

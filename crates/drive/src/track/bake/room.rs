//! How far a ribbon can spread to each side before it meets itself.
//!
//! The point `r` along a sample's normal `n` is as near to another sample, `d` away, as to its own
//! when |d - r n| = r. The least such `r` is the distance to the medial axis. Giving the other road
//! `c` more width makes it |d - r n| = r + c, so r = (|d|^2 - c^2) / (2 (d.n + c)).

use std::f64::consts::PI;
use std::ops::Range;

use sparring_core::math::{Vec2, square};

use crate::track::{Sample, Side, Span};

/// Samples within this many widths along the road belong to one bend; others, to another leg.
const SAME_BEND: f64 = 3.0;
/// Legs whose spines come within this many sample spacings cross, or share their road.
const TOUCHING: f64 = 0.75;
/// Half the thickness of a wall between two legs, in widths.
const WALL: f64 = 0.01;
/// The samples in a stretch.
const STRETCH: usize = 8;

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
    let map = Map::new(samples, extent);
    let (mut rooms, mut nearby) = (Vec::with_capacity(samples.len()), Vec::new());
    for stretch in &map.stretches {
        nearby.clear();
        nearby.extend(map.around(stretch.middle));
        for index in stretch.indices.clone() {
            let sample = &samples[index];
            let is_other_leg = |other: &usize| {
                let apart = other.abs_diff(index);
                let round = if extent.closed { samples.len() - apart } else { apart };
                apart.min(round) > extent.bend_steps()
            };
            let rivals = nearby.iter().filter(|other| other.may_crowd(sample, extent.reach));
            let others = rivals.flat_map(|other| other.indices.clone()).filter(is_other_leg);
            rooms.push(beside(sample, others.map(|other| &samples[other]), extent));
        }
    }
    rooms
}

fn beside<'a>(
    sample: &Sample,
    mut others: impl Iterator<Item = &'a Sample>,
    extent: Extent,
) -> Option<Span> {
    let room = others.try_fold(extent.unbounded(), |mut room, other| {
        let to = other.position - sample.position;
        let leftward = sample.tangent.perp_dot(to);
        let (side, facing) = (Side::of(leftward), Side::of(to.perp_dot(other.tangent)));
        let wider = other.edges.reach(facing) - sample.edges.reach(side);
        tighten(
            &mut room,
            side,
            to.length_squared() - square(wider),
            2.0 * (leftward.abs() + wider),
        );
        (to.length_squared() > square(TOUCHING * extent.spacing)).then_some(room)
    })?;
    Some(room.inset(WALL * extent.width))
}

/// A few consecutive samples, so that distant ones can be dismissed together.
struct Stretch {
    indices: Range<usize>,
    middle: Vec2,
    /// Of a circle about the middle that holds all its road.
    radius: f64,
}

impl Stretch {
    /// Whether it could leave a sample less room than `reach`.
    fn may_crowd(&self, sample: &Sample, reach: f64) -> bool {
        let side = Side::of(sample.tangent.perp_dot(self.middle - sample.position));
        let limit = self.radius + reach - sample.edges.reach(side);
        sample.point(side.sign() * reach).distance_squared(self.middle) < square(limit)
    }
}

/// Stretches, filed by the square that they are in.
struct Map {
    stretches: Vec<Stretch>,
    /// Each stretch's square and index, sorted.
    squares: Vec<([i64; 2], usize)>,
    side: f64,
}

impl Map {
    fn new(samples: &[Sample], extent: Extent) -> Self {
        let length = STRETCH as f64 * extent.spacing;
        let stretch = |(chunk, first): (&[Sample], usize)| {
            let reaches = chunk.iter().map(|sample| sample.edges.left.max(-sample.edges.right));
            Stretch {
                indices: first..first + chunk.len(),
                middle: chunk[chunk.len() / 2].position,
                radius: 0.5 * length + reaches.fold(0.0, f64::max),
            }
        };
        let stretches = samples.chunks(STRETCH).zip((0..).step_by(STRETCH)).map(stretch).collect();
        let mut map = Self { stretches, squares: Vec::new(), side: 2.0 * extent.reach + length };
        map.squares = map.stretches.iter().map(|it| map.square(it.middle)).zip(0..).collect();
        map.squares.sort_unstable();
        map
    }

    fn square(&self, point: Vec2) -> [i64; 2] {
        (point / self.side).floor().as_i64vec2().to_array()
    }

    /// The stretches in the nine squares round a point.
    fn around(&self, point: Vec2) -> impl Iterator<Item = &Stretch> {
        let [x, y] = self.square(point);
        let before = |square: [i64; 2]| self.squares.partition_point(|entry| entry.0 < square);
        let columns =
            [x, x - 1, x + 1].map(|x| &self.squares[before([x, y - 1])..before([x, y + 2])]);
        columns.into_iter().flatten().map(|entry| &self.stretches[entry.1])
    }
}

//! The best offsets and speeds on a set of stations, by a primal-dual interior point method.
//!
//! The unknowns are the offset and the squared speed at each station, in turn. A segment's cost and
//! limits involve six of them, all within seven places, so Newton's equations form a narrow band
//! and an iteration takes time in proportion to the number of stations.

mod band;
mod geometry;
mod interior;
mod newton;
mod segment;

use sparring_core::math::Vec2;

pub(super) use interior::Iterate;
pub(super) use newton::Newton;

use crate::car::{Envelope, Ground};
use crate::track::Span;

/// A cut across the track on which the line has a point.
#[derive(Clone, Debug)]
pub(super) struct Station {
    /// Where the offset is 0.
    pub(super) origin: Vec2,
    /// The unit vector to the left.
    pub(super) normal: Vec2,
    /// The offsets allowed. It has some width.
    pub(super) room: Span,
    /// The highest squared speed allowed.
    pub(super) ceiling: f64,
    pub(super) ground: Ground,
    /// Along the spine to the next station.
    pub(super) step: f64,
    /// The cost of changing the sideways force by the car's limit on the way to the next station.
    pub(super) smoothing: f64,
    /// The offset of the middle of the road.
    pub(super) middle: f64,
}

impl Station {
    #[inline]
    pub(super) fn point(&self, offset: f64) -> Vec2 {
        self.origin + self.normal * offset
    }
}

/// What to minimise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Goal {
    /// The lap time.
    Time,
    /// The integral of `curvature² + pull * (offset - middle)²`. Speeds play no part.
    Shape { pull: f64 },
}

#[derive(Clone, Debug)]
pub(super) struct Problem {
    /// At least three.
    pub(super) stations: Vec<Station>,
    pub(super) closed: bool,
    pub(super) car: Envelope,
    pub(super) goal: Goal,
}

impl Problem {
    /// The least and the greatest value of the two unknowns at a station.
    #[inline]
    fn bounds(&self, index: usize) -> [[f64; 2]; 2] {
        let station = &self.stations[index];
        [[station.room.right, station.room.left], [0.0, station.ceiling]]
    }

    /// The stations behind and ahead of one, as if on a ring.
    #[inline]
    fn neighbours(&self, index: usize) -> (usize, usize) {
        let last = self.stations.len() - 1;
        (if index == 0 { last } else { index - 1 }, if index == last { 0 } else { index + 1 })
    }

    /// The number of segments.
    fn segments(&self) -> usize {
        self.stations.len() - usize::from(!self.closed)
    }
}

//! Sides of a track, and stretches across it.

use serde::{Deserialize, Serialize};
use sparring_core::math::lerp;

/// A side, looking the way that the race runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Where offsets are positive.
    Left,
    /// Where offsets are negative.
    Right,
}

impl Side {
    pub(crate) fn of(offset: f64) -> Self {
        if offset >= 0.0 { Self::Left } else { Self::Right }
    }

    /// 1 for the left and -1 for the right.
    pub fn sign(self) -> f64 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }

    /// The other side.
    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }
}

/// A stretch across a ribbon, as two offsets. `right` is the smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Span {
    /// The offset of its right end.
    pub right: f64,
    /// The offset of its left end.
    pub left: f64,
}

impl Span {
    /// Wider than any road.
    pub const ALL: Self = Self { right: -1.0e9, left: 1.0e9 };

    /// All that lies to one side of `bound`.
    pub fn from_on(bound: f64, side: Side) -> Self {
        Self::ALL.pushed_to(bound, side)
    }

    /// With either end moved towards `side` as far as `bound`, unless it is already beyond.
    pub fn pushed_to(self, bound: f64, side: Side) -> Self {
        match side {
            Side::Left => Self { right: self.right.max(bound), left: self.left.max(bound) },
            Side::Right => Self { right: self.right.min(bound), left: self.left.min(bound) },
        }
    }

    /// The span that reaches `half_width` to each side of `middle`.
    pub fn around(middle: f64, half_width: f64) -> Self {
        Self { right: middle - half_width, left: middle + half_width }
    }

    /// From end to end. It is negative if the ends have crossed.
    pub fn width(self) -> f64 {
        self.left - self.right
    }

    /// The offset half way across.
    pub fn middle(self) -> f64 {
        0.5 * (self.left + self.right)
    }

    /// The offset of one end.
    pub fn end(self, side: Side) -> f64 {
        match side {
            Side::Left => self.left,
            Side::Right => self.right,
        }
    }

    /// How far one end is from the spine, counted outwards.
    pub(super) fn reach(self, side: Side) -> f64 {
        side.sign() * self.end(side)
    }

    pub(super) fn set_reach(&mut self, side: Side, reach: f64) {
        match side {
            Side::Left => self.left = reach,
            Side::Right => self.right = -reach,
        }
    }

    /// How far `offset` is beyond the nearer end: negative if it is within.
    pub fn excess(self, offset: f64) -> f64 {
        (offset - self.left).max(self.right - offset)
    }

    /// Whether `offset` is within it.
    pub fn contains(self, offset: f64) -> bool {
        self.right <= offset && offset <= self.left
    }

    /// The nearest offset within it, or the middle if its ends have crossed.
    pub fn clamp(self, offset: f64) -> f64 {
        if self.right < self.left { offset.max(self.right).min(self.left) } else { self.middle() }
    }

    /// With both ends moved in by `margin`, but not past the middle.
    pub fn inset(self, margin: f64) -> Self {
        let margin = margin.min(0.5 * self.width());
        Self { right: self.right + margin, left: self.left - margin }
    }

    /// What both spans cover.
    pub fn intersect(self, other: Self) -> Self {
        Self { right: self.right.max(other.right), left: self.left.min(other.left) }
    }

    /// The least span that covers both.
    pub fn union(self, other: Self) -> Self {
        Self { right: self.right.min(other.right), left: self.left.max(other.left) }
    }

    /// This span at `t = 0` and `other` at `t = 1`.
    pub fn lerp(self, other: Self, t: f64) -> Self {
        Self { right: lerp(self.right, other.right, t), left: lerp(self.left, other.left, t) }
    }
}

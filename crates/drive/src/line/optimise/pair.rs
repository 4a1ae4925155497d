//! The state of one inequality.

use serde::{Deserialize, Serialize};

/// A station has a lower and an upper bound on each of its two unknowns.
pub(super) const BOUNDS: usize = 4;
/// The segment that begins there has two limits: grip and engine.
pub(super) const LIMITS: usize = 2;

/// One value for each inequality of a station: the bounds, then the limits.
pub(super) type Each<T> = [T; BOUNDS + LIMITS];

/// A slack and its Lagrange multiplier, or a change in them. The method keeps both positive and
/// drives their product to zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pair {
    /// How far the inequality is taken to be from binding. The line catches up with it.
    pub(super) slack: f64,
    /// What loosening the inequality would be worth.
    pub(super) price: f64,
}

impl Pair {
    /// This pair after the shares `lengths` of `change`.
    #[inline]
    pub(super) fn moved(self, change: Self, lengths: Self) -> Self {
        Self {
            slack: self.slack + lengths.slack * change.slack,
            price: self.price + lengths.price * change.price,
        }
    }

    #[inline]
    pub(super) fn product(self) -> f64 {
        self.slack * self.price
    }
}

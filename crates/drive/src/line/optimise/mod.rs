//! The best offsets and speeds along a ribbon, by a primal-dual interior point method.
//!
//! The unknowns are the offset and the squared speed at each station, in turn. A segment's cost and
//! limits involve six of them, all within seven places, so Newton's equations form a narrow band
//! and an iteration takes time in proportion to the length of the track.

mod band;
mod geometry;
mod interior;
mod newton;
mod pair;
mod problem;
mod segment;

pub(super) use interior::{Iterate, Outcome};
pub(super) use newton::Newton;
pub(super) use problem::Problem;

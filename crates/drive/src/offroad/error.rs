//! Why a sketch on some terrain is not a course.

use sparring_core::settings::OutOfRange;
use sparring_core::terrain::Bounds;

use super::Dropped;
use crate::track::TrackError;

/// What is wrong with a sketch or its terrain, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum OffroadError {
    /// A setting or a figure of the car is out of range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The sketch is no track, whatever lies under it.
    #[error(transparent)]
    Sketch(#[from] TrackError),
    /// The sketch runs where the terrain is not.
    #[error(
        "the sketch leaves the terrain at {distance:.0} m (x {:.1}, y {:.1}){}; move it, or check \
         that both have the same coordinates",
        position[0], position[1],
        bounds.map_or(String::new(), |bounds| format!(", which covers {bounds}"))
    )]
    OffTerrain {
        /// How far along the sketch.
        distance: f64,
        /// Where that is.
        position: [f64; 2],
        /// The terrain's, if it has any.
        bounds: Option<Bounds>,
    },
    /// No route gets past some place.
    #[error(
        "there is no way through at {distance:.0} m (x {:.1}, y {:.1}): {}",
        position[0], position[1], cause.advice()
    )]
    NoWay {
        /// How far along the sketch the last route ends.
        distance: f64,
        /// Where that is.
        position: [f64; 2],
        /// What is most in the way there.
        cause: Dropped,
    },
    /// A branch cannot be measured on one ribbon with the main way.
    #[error(
        "branch {} strays too far from the main way at x {:.1}, y {:.1}; keep the two side by \
         side, and no further apart than the radius of their bends",
        branch + 1, position[0], position[1]
    )]
    StrayBranch {
        /// Which one, counted from 0.
        branch: usize,
        /// Where.
        position: [f64; 2],
    },
}

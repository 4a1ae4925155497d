//! Racing lines: the way round a track, and the speed at every point of it.
//!
//! The `corridor` says where the car's centre may be, on the side of each of the `obstacles` that
//! is chosen. The [`Solver`] has `optimise` find the best offsets within it, `speed` gives them
//! their speeds, and [`resample`] turns the result into points for other programs.

mod corridor;
mod export;
mod obstacles;
mod optimise;
mod solver;
mod speed;

use serde::{Deserialize, Serialize};
use sparring_core::settings::{OutOfRange, Value};

pub use export::{LinePoint, resample};
pub use solver::{Budget, Progress, Solver};

use crate::car::CarProfile;
use crate::path::Path;
use crate::track::Track;

/// What a line is best at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LineKind {
    /// The fastest for this car.
    #[default]
    MinimumTime,
    /// The straightest. Only the car's size and turning circle shape it.
    MinimumCurvature,
    /// The middle of the road, smoothed, and round any obstacles.
    Centre,
}

impl Value for LineKind {}

sparring_core::settings! {
    /// Which racing line to find.
    pub struct LineOptions {
        /// What the line is best at.
        kind: LineKind = LineKind::MinimumTime,
            choice(&["minimum_time", "minimum_curvature", "centre"]).from_next_start();
        /// The gap between the car's side and the edges or obstacles, where there is room for it.
        /// Raise it if cars clip walls or drop a wheel off the road.
        margin: f64 = 0.0, number("m", 0.0..=10.0).from_next_start();
        /// How much the fastest line gives up to change its cornering force gently. Raise it if
        /// cars cannot follow the line through quick changes of direction.
        smoothing: f64 = 1.0, number("", 0.1..=1000.0).from_next_start();
    }
}

/// Why there is no line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// A figure of the car or an option is out of range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The road is narrower than the car.
    #[error(
        "the road is {road_width:.2} m wide at {distance:.0} m (x {:.1}, y {:.1}), but the car is \
         {car_width:.2} m wide; widen the road or choose a smaller car",
        position[0], position[1]
    )]
    TooNarrow {
        /// How far along the track it is narrowest.
        distance: f64,
        /// Where that is.
        position: [f64; 2],
        /// The road's width there.
        road_width: f64,
        /// The car's width.
        car_width: f64,
    },
    /// Obstacles leave no gap that the car fits through.
    #[error(
        "obstacles block the road at {distance:.0} m (x {:.1}, y {:.1}) for a car that is \
         {car_width:.2} m wide; move one or choose a smaller car",
        position[0], position[1]
    )]
    Blocked {
        /// How far along the track the way ends.
        distance: f64,
        /// Where that is.
        position: [f64; 2],
        /// The car's width.
        car_width: f64,
    },
    /// A solver was given a track other than the one that it began on.
    #[error("this line was begun on another track; start a new solver")]
    OtherTrack,
}

/// Finds a line with a point on every sample of the track's main ribbon.
///
/// On a circuit it is a flying lap. On a stage it starts at rest and finishes flat out.
pub fn solve(track: &Track, car: &CarProfile, options: &LineOptions) -> Result<Path, LineError> {
    Solver::new(track, car, options)?.finish(track)
}

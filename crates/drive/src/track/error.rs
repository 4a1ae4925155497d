//! Why a definition is not a track.

use std::fmt;

/// A part of a [`TrackDef`](super::TrackDef). Indices count from 0; messages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TrackPart {
    /// The centre line as a whole.
    CentreLine,
    /// One of the points.
    Point(usize),
    /// One of the checkpoints.
    Checkpoint(usize),
    /// One of the surfaces.
    Surface(usize),
    /// One of the boosts.
    Boost(usize),
    /// One of the obstacles.
    Obstacle(usize),
    /// The pit lane.
    PitLane,
    /// The grid.
    Grid,
    /// The run-off.
    RunOff,
    /// One of the branches as a whole.
    Branch(usize),
    /// A branch, and one of its points.
    BranchPoint(usize, usize),
}

impl fmt::Display for TrackPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CentreLine => write!(f, "centre line"),
            Self::Point(index) => write!(f, "point {}", index + 1),
            Self::Checkpoint(index) => write!(f, "checkpoint {}", index + 1),
            Self::Surface(index) => write!(f, "surface {}", index + 1),
            Self::Boost(index) => write!(f, "boost {}", index + 1),
            Self::Obstacle(index) => write!(f, "obstacle {}", index + 1),
            Self::PitLane => write!(f, "pit lane"),
            Self::Grid => write!(f, "grid"),
            Self::RunOff => write!(f, "run-off"),
            Self::Branch(index) => write!(f, "branch {}", index + 1),
            Self::BranchPoint(branch, point) => {
                write!(f, "branch {}, point {}", branch + 1, point + 1)
            }
        }
    }
}

/// What is wrong with a track's definition, where, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{part}: {cause}; {remedy}")]
#[non_exhaustive]
pub struct TrackError {
    /// The part at fault.
    pub part: TrackPart,
    /// What is wrong with it.
    pub cause: String,
    /// What to do.
    pub remedy: String,
}

impl TrackError {
    pub(super) fn new(
        part: TrackPart,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Self {
        Self { part, cause: cause.into(), remedy: remedy.into() }
    }

    /// The index in [`TrackDef::points`](super::TrackDef::points) of the point at fault.
    pub fn point(&self) -> Option<usize> {
        if let TrackPart::Point(index) = self.part { Some(index) } else { None }
    }

    /// The same complaint about a centre line, when that line is a branch's.
    pub(super) fn in_branch(self, branch: usize) -> Self {
        let at_point = |point| TrackPart::BranchPoint(branch, point);
        Self { part: self.point().map_or(TrackPart::Branch(branch), at_point), ..self }
    }
}

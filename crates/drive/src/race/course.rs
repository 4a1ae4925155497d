//! A track with its racing line: all that a race needs and that never changes.

use sparring_core::random::Fingerprint;

use crate::car::CarProfile;
use crate::line::{self, LineError, LineOptions};
use crate::path::Path;
use crate::racecraft::Road;
use crate::track::Track;

/// A track and its racing line. Any number of races can share one.
///
/// The line is solved for one car. Others may race on it: each finds its own speeds.
#[derive(Clone, Debug)]
pub struct Course {
    track: Track,
    line: Path,
    road: Road,
    fingerprint: u64,
}

impl Course {
    /// Solves the minimum-time line for `car`.
    pub fn new(track: Track, car: &CarProfile) -> Result<Self, LineError> {
        Self::with_options(track, car, &LineOptions::default())
    }

    /// Solves another kind of line.
    pub fn with_options(
        track: Track,
        car: &CarProfile,
        options: &LineOptions,
    ) -> Result<Self, LineError> {
        let line = line::solve(&track, car, options)?;
        Ok(Self::with_line(track, line, car))
    }

    /// Takes a line that was solved for this track and car.
    pub fn with_line(track: Track, line: Path, car: &CarProfile) -> Self {
        let mut hash = Fingerprint::default();
        hash.add(&track.fingerprint().to_le_bytes());
        hash.add_numbers(line.points.iter().map(|point| point.offset));
        Self { road: Road::new(&track, &line, car.body), fingerprint: hash.value(), track, line }
    }

    /// The track.
    pub fn track(&self) -> &Track {
        &self.track
    }

    /// The racing line.
    pub fn line(&self) -> &Path {
        &self.line
    }

    /// Both, as racecraft reads them.
    pub fn road(&self) -> &Road {
        &self.road
    }

    /// A hash of the track and the line.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }
}

//! Practice, and what is learned in it.

use sparring_drive::practice::{self as inner, Learning, NotesError};

use super::seat::refusal as race_refusal;
use super::{CarId, Race};
use crate::{Error, ErrorKind};

/// What a bot has learned of one track in one car: how fast each corner and bump can be taken.
///
/// Any bot in that car can use them. One of less skill keeps as far from this limit as from any.
#[derive(Clone, Debug, PartialEq)]
pub struct Notes(inner::Notes);

impl Notes {
    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        inner::Notes::from_json(json).map(Self).map_err(refusal)
    }

    /// A few kilobytes of text, with a format version.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Reads a file.
    #[cfg(feature = "files")]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self, Error> {
        let notes = sparring_formats::notes::read(path.as_ref());
        notes.map(Self).map_err(crate::error::of(ErrorKind::File))
    }

    /// Writes a file. If that fails or is cut short, whatever was there before is still there.
    #[cfg(feature = "files")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), Error> {
        let written = sparring_formats::notes::write(path.as_ref(), &self.0);
        written.map_err(crate::error::of(ErrorKind::File))
    }
}

pub(super) fn refusal(error: NotesError) -> Error {
    let is_mismatch = matches!(error, NotesError::Other { .. } | NotesError::Changed { .. });
    let kind = if is_mismatch { ErrorKind::Mismatch } else { ErrorKind::Save };
    Error::new(kind, format!("{error}; {}", error.remedy()))
}

/// # Practice
impl Race {
    /// Sends a bot out to seek the limit of each corner, for this many laps or runs of a stage. It
    /// will overstep it, and [ask for resets](Self::reset_request).
    ///
    /// Give it a skill of 1 and the track to itself, with `race.format` set to `free`.
    pub fn practise(&mut self, car: CarId, laps: u32) -> Result<(), Error> {
        self.learn(car, Learning::Practice(laps))
    }

    /// How much of its practice a bot has done, from 0 to 1.
    pub fn practice_progress(&self, car: CarId) -> Result<f64, Error> {
        self.inner.practice_progress(self.seats.get(car)?.inner).map_err(race_refusal)
    }

    /// Lets a bot learn lap by lap while it races, or stops it. With a clear road it tries a little
    /// more wherever the last lap left room, and it backs off where it got into trouble.
    pub fn set_learning(&mut self, car: CarId, learns: bool) -> Result<(), Error> {
        self.learn(car, if learns { Learning::Racing } else { Learning::Off })
    }

    fn learn(&mut self, car: CarId, learning: Learning) -> Result<(), Error> {
        self.inner.set_learning(self.seats.get(car)?.inner, learning).map_err(race_refusal)
    }

    /// Tells a bot that is learning that it has just done what the game punishes: it took damage,
    /// say, or cut a corner. It notices slides, blows and leaving the road by itself.
    pub fn report_trouble(&mut self, car: CarId) -> Result<(), Error> {
        self.inner.report_strain(self.seats.get(car)?.inner, inner::TROUBLE).map_err(race_refusal)
    }

    /// What a bot has learned so far.
    pub fn notes(&self, car: CarId) -> Result<Notes, Error> {
        let seat = self.seats.get(car)?;
        self.inner.notes(seat.inner, &seat.car_name).map(Notes).map_err(race_refusal)
    }

    /// Gives a bot what was learned before. Notes for another track or car are refused.
    pub fn set_notes(&mut self, car: CarId, notes: &Notes) -> Result<(), Error> {
        let seat = self.seats.get(car)?;
        self.inner.set_notes(seat.inner, &seat.car_name, &notes.0).map_err(race_refusal)
    }

    /// Multiplies a bot's speeds between two distances by `factor` (0.4 to 2.5), whatever practice
    /// finds there. Of two such stretches that overlap, the later counts.
    pub fn set_boost(&mut self, car: CarId, from: f64, to: f64, factor: f64) -> Result<(), Error> {
        let [from, to] = [from, to].map(|distance| self.axes.length_in(distance));
        self.inner.set_boost(self.seats.get(car)?.inner, from, to, factor).map_err(race_refusal)
    }
}

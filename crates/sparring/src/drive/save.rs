//! A race as bytes, from which it goes on exactly as it would have.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use sparring_drive::race::{self as inner, RaceState};

use super::seat::Seats;
use super::{Course, Race};
use crate::axes::Frame;
use crate::{Error, ErrorKind, save};

/// Raise it in a release that an earlier one would misread. A new field needs a serde default.
const FORMAT: u16 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    track: Cow<'a, str>,
    axes: Frame,
    race: Cow<'a, RaceState>,
    seats: Cow<'a, Seats>,
}

/// # Saving
impl Race {
    /// All that changes, and nothing of the course or of the game's own physics.
    pub fn save(&self) -> Vec<u8> {
        let saved = Saved {
            track: self.inner.course().track().name().into(),
            axes: self.axes.0,
            race: Cow::Borrowed(self.inner.state()),
            seats: Cow::Borrowed(&self.seats),
        };
        save::seal("race", FORMAT, &saved)
    }

    /// The race that was saved on this track. Its cars keep their ids.
    ///
    /// With the same line it goes on exactly. With another, such as a later release may find, the
    /// bots take to that.
    pub fn restore(course: &Course, save: &[u8]) -> Result<Self, Error> {
        let Saved { track, axes, race, seats } = save::open("race", FORMAT, save)?;
        let ours = course.inner.track().name();
        let refuse = || {
            let cause = if track == ours {
                format!("before {ours:?} or the axes were changed")
            } else {
                format!("on the track {track:?}, not {ours:?}")
            };
            Error::new(ErrorKind::Mismatch, format!("this race was saved {cause}"))
        };
        let inner = inner::Race::restore(course.inner.clone(), race.into_owned()).ok();
        let inner = inner.filter(|_| axes == course.axes.0).ok_or_else(refuse)?;
        Ok(Self { inner, axes: course.axes, seats: seats.into_owned() })
    }
}

//! Why a session cannot start, go on or be restored.

use sparring_core::settings::OutOfRange;
use sparring_drive::race::RaceError;
use sparring_drive::track::{TrackError, builtin};

/// Why a session cannot start, go on or be restored.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// No built-in track has the name.
    #[error("there is no built-in track called `{0}`; choose from {names}", names = builtin::NAMES.join(", "))]
    UnknownTrack(String),
    /// The track cannot be baked.
    #[error(transparent)]
    Track(#[from] TrackError),
    /// The track has no line for the car.
    #[error("{0}")]
    Course(String),
    /// A setting or a figure of a car is outside its range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The race refused a setting, a car or a step.
    #[error(transparent)]
    Race(#[from] RaceError),
    /// The Rapier world was left out of this build.
    #[error("this build cannot race on terrain; build it with the feature `offroad`")]
    NoOffroad,
    /// Nobody has entered.
    #[error("the scene has no cars; add at least one")]
    NoCars,
    /// An entrant's place or script makes no sense.
    #[error("car `{name}`: {cause}")]
    Entrant {
        /// Which entrant.
        name: String,
        /// The cause, and the remedy.
        cause: &'static str,
    },
    /// The bytes are not a whole saved session.
    #[error("this is not a saved session, or it is damaged; restore another save")]
    DamagedSave,
    /// The session was saved in a format that this version does not know.
    #[error("this session was saved in format {0}; restore it with the version that saved it")]
    SaveFormat(u16),
    /// The session was saved on another course.
    #[error("this session was saved on another course, `{0}`; restore it with that track and car")]
    OtherCourse(String),
}

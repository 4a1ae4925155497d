//! What a table car is doing.

use serde::{Deserialize, Serialize};
use sparring_drive::racecraft::Activity;

use crate::place::Trouble;

sparring_core::named! {
    /// What only a table car does.
    pub enum Task {
        /// Driving a layout that is not known.
        Surveying = "surveying",
        /// Crawling until it knows where it is, or until the others do.
        Finding = "finding",
        /// On its way to its grid slot.
        Gridding = "gridding",
        /// Wiping the track, one lane a lap.
        Cleaning = "cleaning",
        /// Driven by a person.
        Driven = "driven",
        /// Rolling out after the flag, with no layout to find the grid by.
        RunningOut = "running_out",
        /// Standing where it rolled out.
        Finished = "finished",
        /// Parked as the safety car.
        OffDuty = "off_duty",
    }
}

/// What a table car is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum State {
    /// What any racing car does.
    Racing(Activity),
    /// What only a table car does.
    Task(Task),
    /// Standing, because it must not drive on.
    Trouble(Trouble),
}

impl State {
    /// Every state of this release.
    pub fn all() -> impl Iterator<Item = Self> {
        let racing = Activity::ALL.iter().copied().map(Self::Racing);
        let tasks = Task::ALL.iter().copied().map(Self::Task);
        racing.chain(tasks).chain(Trouble::ALL.iter().copied().map(Self::Trouble))
    }

    /// Its name in files and logs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Racing(activity) => activity.name(),
            Self::Task(task) => task.name(),
            Self::Trouble(trouble) => trouble.name(),
        }
    }
}

//! The last few places at which a pilot looked for lift, and what came of it.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, square};

use super::Outlook;

/// It forgets a place after this long, in seconds.
const MEMORY: f64 = 600.0;

/// What came of trying a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Finding {
    /// Nothing to turn in.
    Nothing,
    /// Lift that was too poor to stay in.
    Poor,
    /// It circled, and left while the lift was still good.
    Good,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Visit {
    pub time: f64,
    pub finding: Finding,
    at: Vec2,
    drift: Vec2,
    altitude: f64,
}

impl Visit {
    /// Where the place has drifted to.
    pub(super) fn place(&self, time: f64) -> Vec2 {
        self.at + self.drift * (time - self.time)
    }

    /// Whether there is no point in going back. From far lower, there may be again.
    fn is_spent(&self, altitude: f64) -> bool {
        altitude > self.altitude - if self.finding == Finding::Good { 250.0 } else { 400.0 }
    }
}

/// The latest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Visits([Option<Visit>; 6]);

impl Visits {
    pub(super) fn note(&mut self, outlook: &Outlook, at: Vec2, drift: Vec2, finding: Finding) {
        let (time, altitude) = (outlook.time, outlook.altitude());
        self.0.rotate_right(1);
        self.0[0] = Some(Visit { time, finding, at, drift, altitude });
    }

    /// Those within `range` of a place.
    pub(super) fn near(&self, time: f64, at: Vec2, range: f64) -> impl Iterator<Item = &Visit> {
        self.0.iter().flatten().filter(move |visit| {
            time - visit.time < MEMORY && visit.place(time).distance_squared(at) < square(range)
        })
    }

    /// Whether there is no point in trying the lift at a place again.
    pub(super) fn is_spent(&self, outlook: &Outlook, at: Vec2, range: f64) -> bool {
        let latest = self.near(outlook.time, at, range).next();
        latest.is_some_and(|visit| visit.is_spent(outlook.altitude()))
    }

    /// The thermal nearby that it has last had enough of.
    pub(super) fn spent_core(&self, outlook: &Outlook, range: f64) -> Option<Vec2> {
        self.near(outlook.time, outlook.at(), range)
            .find(|visit| visit.finding != Finding::Nothing && visit.is_spent(outlook.altitude()))
            .map(|visit| visit.place(outlook.time))
    }

    /// Whether it has only just left the lift that it is in.
    pub(super) fn has_just_left(&self, outlook: &Outlook) -> bool {
        self.near(outlook.time, outlook.at(), 170.0)
            .any(|visit| outlook.time - visit.time < 60.0 && visit.finding != Finding::Nothing)
    }
}

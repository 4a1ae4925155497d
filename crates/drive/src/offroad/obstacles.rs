//! Round things in the way, and those that come and go during a race.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, square};

use crate::car::Body;
use crate::track::{Sample, Span};

/// Something round that is in the way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blocker {
    /// Its centre, seen from above.
    pub position: Vec2,
    /// In metres.
    pub radius: f64,
    /// Of its centre, along the ribbon.
    pub distance: f64,
}

impl Blocker {
    /// The offsets at a cut at which a car would come within `margin` of it.
    pub(super) fn shadow(&self, cut: &Sample, body: Body, margin: f64) -> Option<Span> {
        let (to, reach) = (self.position - cut.position, self.radius + 0.5 * body.width + margin);
        let along = (to.dot(cut.tangent).abs() - 0.4 * body.length).max(0.0);
        let half = || (square(reach) - square(along)).sqrt();
        (along < reach).then(|| Span::around(cut.tangent.perp_dot(to), half()))
    }
}

/// The obstacles of one race, each with a number that is never given again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Obstacles {
    standing: Vec<(u64, Blocker)>,
    added: u64,
}

impl Obstacles {
    /// Adds one, and returns its number.
    pub fn add(&mut self, obstacle: Blocker) -> u64 {
        self.added += 1;
        self.standing.push((self.added, obstacle));
        self.added
    }

    /// Takes one away. False if it was not there.
    pub fn remove(&mut self, number: u64) -> bool {
        self.standing.extract_if(.., |(it, _)| *it == number).count() > 0
    }

    /// The oldest first.
    pub fn iter(&self) -> impl Iterator<Item = &Blocker> {
        self.standing.iter().map(|(_, obstacle)| obstacle)
    }
}

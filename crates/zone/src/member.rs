//! The people in a zone.

use serde::{Deserialize, Serialize};

use crate::trail::Trail;
use crate::{Craft, LONGEST_NAME};

/// Names a member. The network hands them out, and the lowest is the first to be asked to lead.
pub type MemberId = u32;

/// Who stands in the queue, in a way that is the same for every member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    /// A bot, by its place among the bots.
    Bot(u16),
    /// A member.
    Person(MemberId),
}

/// Who a member is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Identity {
    /// No other member may have it, or have had it.
    pub id: MemberId,
    /// What the others see.
    pub name: String,
    /// A hash of all that members must agree on, such as the terrain and the number of bots.
    pub world: u32,
    /// A hash of what the game adds, such as its air. Two members that both have one must agree.
    pub conditions: Option<u32>,
}

impl Identity {
    /// The name is cut to [`LONGEST_NAME`], and loses its control characters.
    pub fn new(id: MemberId, name: &str, world: u32) -> Self {
        Self { id, name: printable(name), world, conditions: None }
    }
}

/// Another member.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Member {
    pub(crate) id: MemberId,
    pub(crate) name: String,
    pub(crate) trail: Option<Trail>,
    pub(crate) follows: Option<MemberId>,
    /// When its latest message came, and what its own clock read when it sent that.
    pub(crate) heard: f64,
    pub(crate) stamp: f64,
}

impl Member {
    /// Its id.
    pub fn id(&self) -> MemberId {
        self.id
    }

    /// What it calls itself. It has no control characters, but is otherwise anybody's text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where to draw its glider, if it has one.
    pub fn craft(&self, now: f64) -> Option<Craft> {
        self.trail.map(|trail| trail.at(now))
    }
}

pub(crate) fn printable(name: &str) -> String {
    let reorders = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    name.chars().filter(|&it| !it.is_control() && !reorders(it)).take(LONGEST_NAME).collect()
}

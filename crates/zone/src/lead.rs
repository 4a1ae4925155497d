//! Who leads.
//!
//! There is no vote, since a zone must go on with any number of members, down to one. Whoever hears
//! no leader for long enough leads; and of two leaders that hear each other, the one with the
//! weaker claim gives way.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::MemberId;

/// A member that has not been heard for this long, in seconds, is not counted on.
pub(crate) const QUIET: f64 = 1.0;
/// How long the first in line waits for a word from the leader. At ten messages a second, chance
/// alone never loses so many.
const PATIENCE: f64 = 1.2;
/// Each further one waits this much longer, which is time to hear that the one before has taken over.
const STAGGER: f64 = 0.4;
/// From this place in the line on all wait alike, so that a zone is never long without a leader.
const LAST_PLACE: usize = 3;

/// Of two claims the greater wins: the fewest people should see the bots move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Claim {
    followers: u8,
    /// One more than that of the leader before.
    pub(crate) term: u32,
    seniority: Reverse<MemberId>,
}

impl Claim {
    pub(crate) fn new(leader: MemberId, followers: u8, term: u32) -> Self {
        Self { followers, term, seniority: Reverse(leader) }
    }

    pub(crate) fn leader(self) -> MemberId {
        self.seniority.0
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Role {
    /// It knows of no leader.
    Listening {
        since: f64,
    },
    Following {
        claim: Claim,
        heard: f64,
    },
    /// With the claim that it last sent.
    Leading(Claim),
}

impl Role {
    pub(crate) fn leader(self) -> Option<MemberId> {
        match self {
            Self::Listening { .. } => None,
            Self::Following { claim, .. } | Self::Leading(claim) => Some(claim.leader()),
        }
    }

    /// Whether to follow the sender of a `claim`.
    pub(crate) fn accepts(self, claim: Claim, now: f64) -> bool {
        match self {
            Self::Listening { .. } => true,
            Self::Following { claim: old, heard } => {
                claim.leader() == old.leader() || claim > old || now - heard > 0.5 * QUIET
            }
            Self::Leading(own) => claim > own,
        }
    }

    /// Whether to take over, with so many members ahead in the line.
    pub(crate) fn is_due_to_lead(self, ahead: usize, now: f64) -> bool {
        let (Self::Listening { since } | Self::Following { heard: since, .. }) = self else {
            return false;
        };
        now - since > PATIENCE + STAGGER * ahead.min(LAST_PLACE) as f64
    }

    /// The same, with less to wait for: the leader is known to have gone.
    pub(crate) fn bereaved(now: f64) -> Self {
        Self::Listening { since: now - PATIENCE }
    }
}

//! From a stream of counters and codes, with gaps and strays, to one piece after another.

use serde::{Deserialize, Serialize};

use crate::layout::Piece;
use crate::protocol::Notification;

/// The most pieces that one step of the counter is believed to stand for.
const MOST_SKIPPED: u8 = 3;

/// A car has left a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    /// The piece that it left, if it read one.
    pub piece: Option<Piece>,
    /// How many joints it has passed: more than 1 if notifications were lost.
    pub joints: u8,
    /// False if the counter jumped too far to be believed.
    pub is_sound: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Reader {
    counter: Option<u8>,
    /// How often each kind has been read since the last joint.
    votes: [u16; Piece::ALL.len()],
    had_flag: bool,
}

impl Reader {
    /// Whether this was sent before one that has been read already.
    pub(super) fn is_stale(&self, news: &Notification) -> bool {
        self.counter.is_some_and(|old| (1..=MOST_SKIPPED).contains(&old.wrapping_sub(news.counter)))
    }

    pub(super) fn read(&mut self, news: &Notification) -> Option<Crossing> {
        let joints = news.counter.wrapping_sub(self.counter.unwrap_or(news.counter));
        self.counter = Some(news.counter);
        let crossing = (joints > 0).then(|| Crossing {
            piece: self.piece(),
            joints: joints.min(MOST_SKIPPED),
            is_sound: joints <= MOST_SKIPPED,
        });
        if crossing.is_some() {
            self.votes = Default::default();
        } else if news.finish_flag && !self.had_flag {
            self.vote(Piece::Start, 2);
        }
        self.had_flag = news.finish_flag;
        if let Some(piece) = Piece::from_code(news.code) {
            self.vote(piece, 1);
        }
        crossing
    }

    fn vote(&mut self, piece: Piece, votes: u16) {
        self.votes[piece.index()] = self.votes[piece.index()].saturating_add(votes);
    }

    /// The kind that has been read most often since the last joint, if one leads.
    pub(super) fn piece(&self) -> Option<Piece> {
        let best = Piece::ALL.into_iter().max_by_key(|piece| self.votes[piece.index()])?;
        let equals = self.votes.iter().filter(|&&votes| votes == self.votes[best.index()]);
        (equals.count() == 1).then_some(best)
    }
}

//! Learning a layout by driving it.

use serde::{Deserialize, Serialize};

use super::Crossing;
use crate::layout::{Layout, MOST_PIECES, Piece};

/// The pieces that one car has driven since a start piece.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Survey {
    pieces: Vec<Option<Piece>>,
}

impl Survey {
    /// Notes a piece. When the pieces from one start piece to another close, that is the layout.
    pub fn note(&mut self, crossing: Crossing) -> Option<Layout> {
        let is_start = crossing.piece == Some(Piece::Start);
        let found = is_start.then(|| self.close()).flatten();
        if is_start || !self.pieces.is_empty() {
            self.pieces.push(crossing.piece);
            self.pieces.extend((1..crossing.joints).map(|_| None));
        }
        if !crossing.is_sound || self.pieces.len() > 2 * MOST_PIECES {
            self.pieces.clear();
        }
        found
    }

    /// The shortest closed lap that ends here. Start pieces on the way are sector marks.
    fn close(&self) -> Option<Layout> {
        let starts = (0..self.pieces.len()).rev().take(MOST_PIECES);
        let mut starts = starts.filter(|&index| self.pieces[index] == Some(Piece::Start));
        starts.find_map(|start| complete(&self.pieces[start..]))
    }
}

/// The layout of these pieces, if it closes. One that was not read is whatever closes it best.
fn complete(lap: &[Option<Piece>]) -> Option<Layout> {
    if lap.iter().filter(|piece| piece.is_none()).count() > 1 {
        return None;
    }
    let with = |guess: &Piece| {
        Layout::new(&lap.iter().map(|piece| piece.unwrap_or(*guess)).collect::<Vec<_>>(), 0)
    };
    let closed = Piece::ALL[1..].iter().map(with).filter(Layout::is_closed);
    closed.min_by(|a, b| a.gap().0.total_cmp(&b.gap().0))
}

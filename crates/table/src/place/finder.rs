//! Finding a car on a known layout, by voting over every offset between its counter and the tiles.

use serde::{Deserialize, Serialize};

use crate::layout::{Layout, Piece};

/// An offset wins with this many pieces read, and this many fewer misses than any other.
const LEAST_READ: u32 = 4;
const LEAD: u8 = 3;
/// No offset falls further behind than this, so that it can catch up when a car has been moved.
const MOST_MISSES: u8 = 4;

/// Whether a piece that was read can be the one that lies there. Cars misread the rarer straights.
pub(super) fn agrees(read: Piece, laid: Piece) -> bool {
    let is_plain = |piece| matches!(piece, Piece::Straight | Piece::Long | Piece::Narrows);
    read == laid || (is_plain(read) && is_plain(laid))
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Finder {
    /// For each offset, how many more pieces have disagreed with it than with the best.
    misses: Vec<u8>,
    read: u32,
}

impl Finder {
    pub(super) fn forget(&mut self) {
        self.misses.fill(0);
        self.read = 0;
    }

    /// Takes in the piece at the car's own `count`. If that settles where the car is, it returns
    /// what to add to a count to get the number of a tile.
    pub(super) fn vote(&mut self, layout: &Layout, count: i64, read: Piece) -> Option<i64> {
        self.misses.resize(layout.tiles().len(), 0);
        // The start piece settles it at once, unless the layout has several.
        let (weight, worth) = if read == Piece::Start { (LEAD, LEAST_READ) } else { (1, 1) };
        self.read = self.read.saturating_add(worth);
        for (offset, misses) in (0..).zip(&mut self.misses) {
            *misses += weight * u8::from(!agrees(read, layout.tile(count + offset).piece));
        }
        let least = self.misses.iter().copied().min()?;
        self.misses.iter_mut().for_each(|it| *it = (*it - least).min(MOST_MISSES));
        let best = self.misses.iter().position(|&misses| misses == 0)?;
        // Where a lap is the same sequence twice over, start piece and all, either half will do.
        let is_twin = |offset: usize| {
            let shift = offset as i64 - best as i64;
            (0..).zip(layout.pieces()).all(|(at, it)| agrees(it, layout.tile(at + shift).piece))
        };
        let mut rivals = self.misses.iter().enumerate().filter(|(_, misses)| **misses < LEAD);
        (self.read >= LEAST_READ && rivals.all(|(offset, _)| is_twin(offset)))
            .then_some(best as i64)
    }
}

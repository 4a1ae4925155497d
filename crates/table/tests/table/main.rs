//! The parts of table racing, each against the figures that are published for it.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod layouts;
mod lines;
mod pace;
mod packets;
mod pedals;
mod place;
mod steering;

use sparring_table::layout::{Layout, Piece};

fn layout(code: &str) -> Layout {
    code.parse().unwrap()
}

fn piece(letter: char) -> Piece {
    Piece::from_letter(letter).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}

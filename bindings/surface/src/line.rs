//! Debug lines as data, since a list crosses a boundary more cheaply than a call for each.

use sparring::{DebugDraw, Mark};

/// One straight line to draw, in whatever colour suits its meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// What it means.
    pub mark: Mark,
    /// One end.
    pub from: [f64; 3],
    /// The other end.
    pub to: [f64; 3],
}

/// All that `draw` draws.
pub fn lines(draw: impl FnOnce(&mut dyn DebugDraw)) -> Vec<Line> {
    let mut lines = Vec::new();
    draw(&mut |mark, from, to| lines.push(Line { mark, from, to }));
    lines
}

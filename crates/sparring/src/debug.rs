//! Lines that show what the bots know and mean to do.

/// Takes lines in the game's own axes. Any `FnMut(Mark, [f64; 3], [f64; 3])` is one.
pub trait DebugDraw {
    /// Draws one straight line, in whatever colour suits its meaning.
    fn line(&mut self, mark: Mark, from: [f64; 3], to: [f64; 3]);
}

impl<F: FnMut(Mark, [f64; 3], [f64; 3])> DebugDraw for F {
    fn line(&mut self, mark: Mark, from: [f64; 3], to: [f64; 3]) {
        self(mark, from, to);
    }
}

/// What a line means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// The edge on the driver's left.
    LeftEdge,
    /// The edge on the driver's right.
    RightEdge,
    /// Where the bots believe a barrier to be.
    Wall,
    /// A checkpoint, or the finish line.
    Checkpoint,
    /// The outline of an obstacle.
    Obstacle,
    /// The racing line, where it does not brake.
    RacingLine,
    /// The racing line, where it brakes.
    BrakingZone,
    /// The path that a bot means to take.
    Plan,
    /// From a bot to the rival that it is dealing with.
    Rival,
    /// Off-road, a short upright at a vertex of the lattice.
    Vertex,
    /// The same, at one that no route may go through.
    DroppedVertex,
    /// Off-road, a bot's way to the second checkpoint ahead.
    Route,
    /// The outline of the thermal that a pilot believes itself in.
    Thermal,
}

//! OmegaSim's estimate of a table car's place, written from its description, as a baseline.

use sparring_table::layout::{Layout, Piece, STRAIGHT};

/// A running mean that is used from its second sample on.
#[derive(Clone, Copy, Debug, Default)]
struct Expectation {
    mean: f64,
    samples: u32,
}

impl Expectation {
    fn add(&mut self, sample: f64) {
        self.mean = if self.samples == 0 { sample } else { 0.7 * self.mean + 0.3 * sample };
        self.samples += 1;
    }

    fn value(self) -> Option<f64> {
        (self.samples >= 2).then_some(self.mean)
    }
}

/// The distance since the last step of the counter, from the model's speed, over the distance that
/// this kind of piece took before; failing that, the same by time.
#[derive(Clone, Debug)]
pub struct PhaseEstimate {
    tile: i64,
    counter: Option<u8>,
    /// Since the last step of the counter.
    driven: f64,
    elapsed: f64,
    distances: [Expectation; Piece::ALL.len()],
    times: [Expectation; Piece::ALL.len()],
    any_time: f64,
}

impl PhaseEstimate {
    /// A car that is known to stand on the tile of this number.
    pub fn on_tile(tile: i64) -> Self {
        let (distances, times) = Default::default();
        Self { tile, counter: None, driven: 0.0, elapsed: 0.0, distances, times, any_time: 0.8 }
    }

    /// The model has driven at `speed`, in m/s, for `dt`.
    pub fn drive(&mut self, speed: f64, dt: f64) {
        self.driven += speed * dt;
        self.elapsed += dt;
    }

    /// Takes in the counter of a notification.
    pub fn hear(&mut self, counter: u8, layout: &Layout) {
        let steps = counter.wrapping_sub(self.counter.replace(counter).unwrap_or(counter)).min(3);
        if steps == 0 {
            return;
        }
        let tile = layout.tile(self.tile);
        if (0.25..=4.0).contains(&self.elapsed) {
            self.times[tile.piece.index()].add(self.elapsed);
            self.any_time = 0.7 * self.any_time + 0.3 * self.elapsed;
        }
        if (0.4..=2.5).contains(&(self.driven / tile.length)) {
            self.distances[tile.piece.index()].add(self.driven);
        }
        (self.tile, self.driven, self.elapsed) = (self.tile + i64::from(steps), 0.0, 0.0);
    }

    /// The number of the tile, and the share of it that is behind.
    pub fn in_tiles(&self, layout: &Layout) -> f64 {
        let (tile, kind) = (layout.tile(self.tile), layout.tile(self.tile).piece.index());
        let time = self.times[kind].value().unwrap_or(self.any_time * tile.length / STRAIGHT);
        let phase = self.distances[kind].value().map_or(self.elapsed / time, |it| self.driven / it);
        self.tile as f64 + phase.clamp(0.0, 1.0)
    }
}

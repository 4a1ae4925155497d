//! Five traits, drawn from a car's name, that make its pace a little its own.

use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, sin};
use sparring_core::random::{Fingerprint, Stream};

/// How far a car trusts a tile that it has never driven.
const FIRST_TRUST: f64 = 0.95;
/// The limits of what a personality does to the pace.
const FACTOR: (f64, f64) = (0.85, 1.04);

/// The cars round one car, in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clearance {
    pub ahead: f64,
    pub behind: f64,
}

/// The traits run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Personality {
    courage: f64,
    consistency: f64,
    nerves: f64,
    learning: f64,
    tyre_care: f64,
    /// For each tile.
    pub trust: Vec<f64>,
    stream: Stream,
    tile: usize,
    tiles_driven: usize,
    /// Seconds with a car close behind.
    pressure: f64,
    hesitates_until: f64,
    shaken_until: f64,
}

impl Personality {
    pub(crate) fn new(name: &str, tiles: usize, trust: &[f64], stream: Stream) -> Self {
        let mut hash = Fingerprint::default();
        hash.add(name.as_bytes());
        let mut traits = Stream::new(hash.value(), 0, "personality");
        let [courage, consistency, nerves, learning, tyre_care] = [(); 5].map(|()| traits.unit());
        let known = |tile| trust.get(tile).copied().filter(|it| (0.5..=FACTOR.1).contains(it));
        Self {
            courage,
            consistency,
            nerves,
            learning,
            tyre_care,
            trust: (0..tiles).map(|tile| known(tile).unwrap_or(FIRST_TRUST)).collect(),
            stream,
            tile: 0,
            tiles_driven: 0,
            pressure: 0.0,
            hesitates_until: 0.0,
            shaken_until: 0.0,
        }
    }

    /// What its pace is multiplied by, on the tile of this number.
    pub(crate) fn pace(&mut self, tile: i64, around: Clearance, now: f64, dt: f64) -> f64 {
        let tile = tile.rem_euclid(self.trust.len() as i64) as usize;
        if tile == (self.tile + 1) % self.trust.len() {
            let trust = &mut self.trust[self.tile];
            let gain = if *trust < 0.98 { 0.01 } else { 0.003 } * lerp(0.6, 1.4, self.learning);
            *trust = (*trust + gain).min(1.0 + 0.04 * self.courage);
            self.tiles_driven += 1;
        }
        self.tile = tile;
        self.pressure = if around.behind < 0.7 { self.pressure + dt } else { 0.0 };
        if self.pressure > 5.0 && self.stream.chance(0.05 * (1.0 - self.nerves) * dt) {
            self.hesitates_until = now + 0.45;
        }
        let is_alone =
            around.ahead.min(around.behind) > 4.0 && self.tiles_driven >= 2 * self.trust.len();
        let when = |applies: bool, factor: f64| if applies { factor } else { 1.0 };
        let pace = self.trust[tile]
            * (1.0 + 0.02 * (1.0 - self.consistency) * sin(0.3 * now + 6.0 * self.courage))
            * when(now < self.hesitates_until, 0.92)
            * when(now < self.shaken_until, 0.96)
            * when(is_alone, 1.0 - 0.014 * self.tyre_care);
        pace.clamp(FACTOR.0, FACTOR.1)
    }

    /// It has left the track on its present tile.
    pub(crate) fn departure(&mut self) {
        let before = (self.tile + self.trust.len() - 1) % self.trust.len();
        self.trust[self.tile] *= 0.95;
        self.trust[before] *= 0.97;
    }

    /// It drives on after that.
    pub(crate) fn resume(&mut self, now: f64) {
        self.shaken_until = now + 3.5 + 3.0 * (1.0 - self.nerves);
    }
}

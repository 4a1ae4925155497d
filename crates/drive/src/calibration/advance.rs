//! When to stop: once the car has long shown no more grip.

use serde::{Deserialize, Serialize};
use sparring_core::math::Vec2;

/// Grip must be this many times the best so far, to count as more.
const REAL_STEP: f64 = 1.03;
/// It must stand for a lap, or for this many seconds of which so many were at the limit.
const SETTLING_TIME: f64 = 60.0;
const SETTLING_STRAIN: f64 = 15.0;

/// The last time that the car showed more grip, and what it has done since.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Advance {
    /// The most that has been believed, in slow corners and in fast ones.
    best: Vec2,
    time: f64,
    pub distance: f64,
    /// For how many seconds it has been asked for more than it has proved.
    pub strain: f64,
}

impl Advance {
    pub(super) fn note(&mut self, grips: Vec2, time: f64) {
        if grips.cmpgt(REAL_STEP * self.best).any() {
            *self = Self { best: self.best.max(grips), time, ..Self::default() };
        }
    }

    /// How near it is to having stood for long enough, which is 1.
    pub(super) fn settled(&self, time: f64, lap: f64) -> f64 {
        let tried = ((time - self.time) / SETTLING_TIME).min(self.strain / SETTLING_STRAIN);
        tried.max(self.distance / lap)
    }
}

//! Learning from lap to lap: a (1+1) evolution strategy on a car's pace and its use of the line.

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;

const PACE: (f64, f64) = (0.75, 1.3);
const PUSH: (f64, f64) = (0.4, 1.25);
const STEP: (f64, f64) = (0.012, 0.1);

/// What a car has settled on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tuning {
    /// Multiplies its speed.
    pub pace: f64,
    /// Multiplies its line.
    pub push: f64,
    /// How far from these it tries.
    pub step: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { pace: 1.0, push: 1.0, step: 0.055 }
    }
}

impl Tuning {
    /// Within the limits, whatever a file has said.
    fn limited(self) -> Self {
        let within = |value: f64, (low, high): (f64, f64)| value.max(low).min(high);
        let Self { pace, push, step } = self;
        Self { pace: within(pace, PACE), push: within(push, PUSH), step: within(step, STEP) }
    }
}

/// One car's search.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learner {
    /// The best so far.
    pub kept: Tuning,
    /// What it drives on this lap.
    pub trial: Tuning,
    /// The time of the kept tuning. It is taken afresh on each run, as batteries differ.
    best: Option<f64>,
    stream: Stream,
}

impl Learner {
    /// A car that has learned nothing yet.
    pub fn new(stream: Stream) -> Self {
        Self { kept: Tuning::default(), trial: Tuning::default(), best: None, stream }
    }

    /// Goes on from `kept`.
    pub fn resume(&mut self, kept: Tuning) {
        (self.kept, self.trial, self.best) = (kept.limited(), kept.limited(), None);
    }

    /// Judges a clean lap, and draws the next trial.
    pub fn lap(&mut self, time: f64) {
        match self.best {
            None => self.best = Some(time),
            Some(best) if time < best => {
                self.kept = Tuning { step: 1.15 * self.kept.step, ..self.trial };
                self.best = Some(time);
            }
            Some(_) => self.kept.step *= 0.9,
        }
        self.kept = self.kept.limited();
        let Tuning { pace, push, step } = self.kept;
        let mut draw = || step * (self.stream.unit() + self.stream.unit() - 1.0);
        self.trial = Tuning { pace: pace + draw(), push: push + draw(), step }.limited();
    }

    /// Backs off after the car has left the track.
    pub fn departure(&mut self) {
        let Tuning { pace, push, step } = self.kept;
        self.resume(Tuning { pace: 0.97 * pace, push: 0.95 * push, step: 0.6 * step });
    }
}

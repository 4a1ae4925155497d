//! How a guided car moves across the track: only while it rolls, and well behind its command.

use serde::{Deserialize, Serialize};
use sparring_core::math::{exp, ln, pow};

use crate::TICK;

/// Below this speed, sideways moves slow down in proportion.
const ROLLING: f64 = 0.35;
/// The share of its distance from the command that the first stage keeps over a tick.
const KEPT: f64 = 0.75;

/// How freely a car at this speed moves sideways, from 0 to 1.
pub(crate) fn mobility(speed: f64) -> f64 {
    (speed.abs() / ROLLING).min(1.0)
}

/// Two lags in a row, both in lateral values: the steering in time, and then the body over the way
/// that it rolls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sideways {
    /// Where the steering is heading.
    pub aim: f64,
    /// Where the body is.
    pub lateral: f64,
    /// The second lag, in metres.
    pub lag: f64,
}

impl Sideways {
    /// A typical car that has settled at `lateral`.
    pub fn at(lateral: f64) -> Self {
        Self { aim: lateral, lateral, lag: 0.11 }
    }

    /// Rolls `way` metres in `dt` at `speed` with `command` held. Returns the share of its
    /// distance from the aim that the body has closed.
    pub fn roll(&mut self, command: f64, speed: f64, way: f64, dt: f64) -> f64 {
        self.aim += (command - self.aim) * mobility(speed) * (1.0 - pow(KEPT, dt / TICK));
        let share = way.abs() / (way.abs() + self.lag);
        self.lateral += (self.aim - self.lateral) * share;
        share
    }

    /// `[free, gain]`, such that a command `c` held for `way` metres gives `free + gain * c`.
    //
    // With lags a and b and no command, m(d) = m e^(-d/b) + aim a / (a - b) (e^(-d/a) - e^(-d/b)).
    pub(crate) fn response(&self, way: f64, metres_per_second: f64) -> [f64; 2] {
        let b = self.lag;
        let a = metres_per_second.max(1.5 * ROLLING) * -TICK / ln(KEPT);
        let a = if (a - b).abs() < 1e-4 { b + 1e-4 } else { a };
        let body = exp(-way / b);
        let steering = a / (a - b) * (exp(-way / a) - body);
        [self.lateral * body + self.aim * steering, 1.0 - body - steering]
    }
}

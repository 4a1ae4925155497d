//! Stopping. A car that misses its stop drives on until it is switched off, so stops are repeated.

use serde::{Deserialize, Serialize};

use super::Station;
use crate::protocol::{Command, Lamps};

/// Until each of these times after the first stop, another goes out at this interval.
const REPEATS: [(f64, f64); 2] = [(1.0, 0.065), (3.0, 0.135)];

/// When the repeats of one stop are due.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Repeats {
    began: f64,
    pub due: Option<f64>,
}

impl Repeats {
    pub(super) fn new(now: f64) -> Self {
        Self { began: now, due: Some(now) }
    }

    /// Whether to send now. Times count as the schedule has them, so a host that stalls, as a
    /// laptop does in its sleep, still sends every repeat.
    pub(super) fn take(&mut self, now: f64) -> bool {
        let Some(due) = self.due.filter(|&due| now >= due) else { return false };
        let stall = if now - due > REPEATS[0].1 { now - due } else { 0.0 };
        let stage = REPEATS.iter().find(|(until, _)| due - self.began < *until);
        self.due = stage.map(|(_, interval)| due + stall + interval);
        self.began += stall;
        true
    }
}

/// Stops every car, whatever else is going on. It needs nothing but their last commands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Halt {
    stops: Vec<(usize, Command)>,
    repeats: Repeats,
    /// The cars from this one on have yet to be told.
    next: usize,
}

impl Halt {
    /// Begins at `now`, for cars that were last sent these commands.
    pub fn new(now: f64, last: impl IntoIterator<Item = Command>) -> Self {
        let stop = |last| Command { lamps: Lamps::ON, ..last }.stopped();
        let stops: Vec<_> = last.into_iter().map(stop).enumerate().collect();
        Self { next: stops.len(), stops, repeats: Repeats::new(now) }
    }

    /// Begins at 0, for this car alone.
    pub fn of(car: usize) -> Self {
        Self { stops: vec![(car, Command::STAND.stopped())], next: 1, repeats: Repeats::new(0.0) }
    }
}

impl Station for Halt {
    fn handle_notification(&mut self, _: f64, _: usize, _: &[u8]) {}

    fn handle_timeout(&mut self, now: f64) {
        if self.repeats.take(now) {
            self.next = 0;
        }
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        self.stops.get(self.next).copied().inspect(|_| self.next += 1)
    }

    fn poll_timeout(&self) -> Option<f64> {
        self.repeats.due
    }
}

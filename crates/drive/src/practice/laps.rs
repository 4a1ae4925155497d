//! The laps of a practice: how many are done, and how each went.

use serde::{Deserialize, Serialize};

use super::{Glimpse, TROUBLE};
use crate::track::Ribbon;

/// No more laps than this are kept.
const MOST_KEPT: u32 = 1000;
/// How many laps tell how well a practice is going.
const LATEST: usize = 2;

/// One lap of a practice, or one run of a stage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PracticeLap {
    /// How long it took, mishaps included.
    pub time_s: f64,
    /// Whether it was free of trouble.
    pub clean: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Laps {
    pub kept: Vec<PracticeLap>,
    pub done: u32,
    /// The share of the present lap that is behind the car.
    pub share: f64,
    /// Whether the car is past the end of a stage.
    pub has_arrived: bool,
    wanted: u32,
    began: Option<f64>,
    had_trouble: bool,
}

impl Laps {
    /// Keeps the first `wanted`.
    pub(super) fn new(wanted: u32) -> Self {
        let wanted = wanted.min(MOST_KEPT);
        Self { kept: Vec::with_capacity(wanted as usize), wanted, ..Self::default() }
    }

    /// Whether the latest lap is the fastest clean one.
    pub(super) fn is_record(&self) -> bool {
        let is_kept = self.kept.len() == self.done as usize;
        is_kept && self.kept.last().is_some_and(|lap| lap.clean && lap.time_s <= self.record())
    }

    /// Whether none of the latest laps has come up to the record.
    pub(super) fn has_lost_ground(&self) -> bool {
        let latest = self.kept.iter().rev().take(LATEST).map(|lap| lap.time_s);
        latest.reduce(f64::min).is_some_and(|time| time > self.record())
    }

    fn record(&self) -> f64 {
        self.kept.iter().filter(|lap| lap.clean).map(|lap| lap.time_s).fold(f64::MAX, f64::min)
    }

    /// Follows the car from one glimpse to the next. True if that ended a lap.
    pub(super) fn follow(&mut self, before: &Glimpse, now: &Glimpse, ribbon: &Ribbon) -> bool {
        let length = ribbon.length();
        if self.has_arrived {
            return false;
        }
        let began = *self.began.get_or_insert(before.time);
        self.had_trouble |= now.strain >= TROUBLE;
        // Only a car that has come the whole way has driven a lap, not one that left the grid.
        if (0.0..0.5).contains(&(now.distance / length - self.share)) {
            self.share = (now.distance / length).min(0.999);
        }
        let [was, is] = [before, now].map(|it| ribbon.gap(length, it.distance));
        if !(was <= 0.0 && is > 0.0 && is - was < 0.5 * length) {
            return false;
        }
        let time = now.time - (now.time - before.time) * is / (is - was);
        let is_whole = std::mem::take(&mut self.share) > 0.5 || !ribbon.is_closed();
        if is_whole && self.done < self.wanted {
            self.kept.push(PracticeLap { time_s: time - began, clean: !self.had_trouble });
        }
        self.done = self.done.saturating_add(is_whole.into());
        (self.began, self.had_trouble) = (ribbon.is_closed().then_some(time), false);
        self.has_arrived = !ribbon.is_closed();
        is_whole
    }
}

//! The laps of a practice: how many are done, and how each went.

use serde::{Deserialize, Serialize};

use super::{Glimpse, TROUBLE};
use crate::track::Ribbon;

/// No more laps than this are kept.
const MOST_KEPT: u32 = 1000;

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
    /// The time of the fastest clean lap whose boosts have not failed since.
    record: Option<f64>,
}

impl Laps {
    /// Keeps the first `wanted`.
    pub(super) fn new(wanted: u32) -> Self {
        let wanted = wanted.min(MOST_KEPT);
        Self { kept: Vec::with_capacity(wanted as usize), wanted, ..Self::default() }
    }

    /// Makes the latest lap the record if it is clean and faster. True if it was.
    pub(super) fn claim_record(&mut self) -> bool {
        let is_better = |lap: &PracticeLap| self.record.is_none_or(|record| lap.time_s <= record);
        let lap = self.latest().filter(|lap| lap.clean && is_better(lap));
        self.record = lap.map(|lap| lap.time_s).or(self.record);
        lap.is_some()
    }

    /// Lets the next clean lap be the record.
    pub(super) fn strike_record(&mut self) {
        self.record = None;
    }

    /// Whether the latest lap was slower than the record.
    pub(super) fn has_lost_ground(&self) -> bool {
        self.latest().zip(self.record).is_some_and(|(lap, record)| lap.time_s > record)
    }

    fn latest(&self) -> Option<PracticeLap> {
        self.kept.last().copied().filter(|_| self.kept.len() == self.done as usize)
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

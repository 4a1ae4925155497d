//! Positions, and the changes of position that are passes.
//!
//! The order is kept by insertion sort. It is nearly sorted already, so a step costs one comparison
//! a car, and each exchange is exactly one pair of cars changing order.

use serde::{Deserialize, Serialize};

use super::entrant::Entrant;
use super::timing::lap_length;
use super::{EventKind, RaceControl, Tick, TimingRules};
use crate::CarId;

/// Room is kept for this many cars overtaken by one within the time that a pass must hold.
const USUALLY_PENDING: usize = 64;

/// A car got ahead of `rival`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Swap {
    rival: CarId,
    began: f64,
    /// False if it is no pass, however long it holds.
    counts: bool,
}

/// One car's swaps that have yet to hold, oldest first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Swaps(Vec<Swap>);

impl Default for Swaps {
    fn default() -> Self {
        Self(Vec::with_capacity(USUALLY_PENDING))
    }
}

impl Swaps {
    /// Whether there was a swap with this rival to undo.
    fn undo(&mut self, rival: CarId) -> bool {
        let index = self.0.iter().position(|swap| swap.rival == rival);
        index.map(|index| self.0.remove(index)).is_some()
    }

    fn pop_begun_by(&mut self, time: f64) -> Option<Swap> {
        self.0.first().is_some_and(|swap| swap.began <= time).then(|| self.0.remove(0))
    }
}

impl Entrant {
    /// Cars that finish on the same lap have the same progress, and then time decides.
    fn is_ahead_of(&self, other: &Self) -> bool {
        let (own, other) = (&self.standing, &other.standing);
        let finished_first = || own.finish_time.zip(other.finish_time).is_some_and(|(a, b)| a < b);
        own.progress > other.progress || own.progress == other.progress && finished_first()
    }

    /// Whether a place that it gains or loses now is won on the track. A car that finishes in this
    /// step still has its racing duty.
    fn is_contesting(&self, rules: &TimingRules) -> bool {
        !self.directive.duty.may_be_passed()
            && !self.is_stopped(rules.stopped_pace)
            && self.standing.missed_checkpoint.is_none()
    }
}

impl RaceControl {
    pub(super) fn rank(&mut self, tick: &mut Tick) {
        let mut changed = false;
        for index in 1..self.order.len() {
            let mut at = index;
            while at > 0 && self.moves_ahead(self.order[at], self.order[at - 1], tick.now) {
                self.order.swap(at, at - 1);
                (at, changed) = (at - 1, true);
            }
        }
        if changed {
            self.number_positions();
        }
        self.confirm_passes(tick);
    }

    /// Whether `car` now belongs ahead of `rival`. If so, the swap is noted.
    fn moves_ahead(&mut self, car: CarId, rival: CarId, now: f64) -> bool {
        let Some((car, rival)) = self.cars.pair_mut(car, rival) else { return false };
        if !car.is_ahead_of(rival) {
            return false;
        }
        let both_seen = car.timer.has_seen() && rival.timer.has_seen();
        if both_seen && !rival.swaps.undo(car.id) {
            let rules = &self.rules.timing;
            let counts = car.is_contesting(rules) && rival.is_contesting(rules);
            car.swaps.0.push(Swap { rival: rival.id, began: now, counts });
        }
        true
    }

    fn confirm_passes(&mut self, tick: &mut Tick) {
        let Some(leader) = self.order.first().and_then(|&id| self.cars.get(id)) else { return };
        let (lead, laps_per_metre) = (leader.standing.progress, lap_length(tick.track).recip());
        let held_since = tick.now - self.rules.timing.pass_hold;
        for car in self.cars.iter_mut().filter(|car| car.competes()) {
            // Rounding must not cost a finisher the last of its whole laps behind.
            let behind = (lead - car.standing.progress) * laps_per_metre + 1e-9;
            car.standing.laps_behind = behind as u32;
            while let Some(Swap { rival, began, counts }) = car.swaps.pop_begun_by(held_since) {
                if counts && self.order.contains(&rival) {
                    car.standing.passes += 1;
                    tick.tell(EventKind::Pass { car: car.id, rival, began });
                }
            }
        }
    }
}

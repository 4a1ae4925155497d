//! The search for one stretch's boost.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sparring_core::math::ramp;

use super::TROUBLE;

/// The boosts that a stretch can have.
pub(super) const BOOSTS: RangeInclusive<f64> = -0.6..=1.5;
/// The sizes of a change. It grows while changes pay, and shrinks with each failure.
const STEPS: RangeInclusive<f64> = 0.006..=0.08;
const FIRST_STEP: f64 = 0.035;
/// A smaller step than this would not show in the time.
const TELLING_STEP: f64 = 0.015;
/// Bumps scatter a pass's time by half a percent, so on terrain no smaller rise is worth a lap.
const TELLING_RISE_ON_TERRAIN: f64 = 0.025;
/// Below this strain a pass was easy, and earns a whole step. Above the other, it earns none.
const EASY: f64 = 0.45;
const HARD: f64 = 0.9;
/// How far the boost falls for each unit of strain. It doubles with each failure in a row.
const RETREAT: f64 = 0.012;
/// After this many failures in a row, the next is blamed on the stretch before as well.
const PATIENCE: u8 = 2;
/// How far that stretch's boost then falls.
const SHARED_RETREAT: f64 = 0.07;
/// Trouble below this strain is mild. After this many failures in a row it is put up with.
const SEVERE: f64 = 1.3;
const RESIGNATION: u8 = 4;
/// How far the boost stays below one that has failed.
const MARGIN: f64 = 0.012;
/// How far that bound rises with each easy pass, since a failure may have had another cause.
const FORGIVENESS: f64 = 0.008;
/// Times within this share of each other are the same.
const NOISE: f64 = 0.001;
/// What a step is multiplied by after one that has paid, and after a rise and a fall that have not.
const GROWTH: f64 = 1.3;
const SHRINKING: f64 = 0.6;
/// A rise must save at least this share of the time that it would if all were corner.
const LEAST_RETURN: f64 = 0.08;

/// How one pass went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trial {
    /// What it took, had the car come in and gone out at the line's speeds.
    pub time: f64,
    /// The worst of the pass.
    pub strain: f64,
    pub could_gain: bool,
}

/// How large the changes are that no trouble calls for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Daring {
    /// From 0, when nothing new is tried, to 1 in a practice.
    pub share: f64,
    pub is_on_terrain: bool,
}

impl Daring {
    fn is_full(self) -> bool {
        self.share == 1.0
    }

    /// As a share of the pace.
    fn least_rise(self) -> f64 {
        if self.is_on_terrain && self.is_full() { TELLING_RISE_ON_TERRAIN } else { 0.0 }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Search {
    /// For the next pass.
    pub boost: f64,
    /// The best that is known, or believed after a failure.
    pub proven: f64,
    /// The least that has failed.
    pub too_much: f64,
    step: f64,
    /// The pass that proved `proven`.
    proof: Option<Trial>,
    failures_in_a_row: u8,
    /// The proven boost before those failures, while none of them has been severe.
    before_failures: Option<f64>,
    /// Whether mild trouble is put up with here, because slowing down did not cure it.
    tolerates: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self::resume(0.0, *BOOSTS.end())
    }
}

impl Search {
    pub(super) fn resume(proven: f64, too_much: f64) -> Self {
        let step = FIRST_STEP;
        Self {
            boost: proven,
            proven,
            too_much,
            step,
            proof: None,
            failures_in_a_row: 0,
            before_failures: None,
            tolerates: false,
        }
    }

    /// Gives up the trial that was to come.
    pub(super) fn settle(&mut self) {
        self.boost = self.proven;
    }

    /// Chooses the next boost, and tells whether this one has failed.
    pub(super) fn judge(&mut self, trial: &Trial, daring: Daring) -> bool {
        if trial.strain >= TROUBLE && !(self.tolerates && trial.strain < SEVERE) {
            self.fail(trial.strain);
            return true;
        }
        self.failures_in_a_row = 0;
        self.climb(trial, daring);
        false
    }

    /// Goes on in the direction that saves time.
    fn climb(&mut self, trial: &Trial, daring: Daring) {
        let change = (self.boost - self.proven) / (1.0 + self.proven);
        let Some(proof) = self.proof.filter(|proof| change != 0.0 && !pays(trial, proof, change))
        else {
            (self.proven, self.proof) = (self.boost, Some(*trial));
            self.step = (self.step * if change == 0.0 { 1.0 } else { GROWTH }).min(*STEPS.end());
            if change < 0.0 || !self.try_more(trial, daring) {
                self.try_less(trial, daring);
            }
            return;
        };
        self.settle();
        if change > 0.0 {
            self.try_less(&proof, daring);
        } else {
            // Neither way pays. The stretches on either side have changed too, so it is timed anew.
            self.step = (self.step * SHRINKING).max(TELLING_STEP);
        }
    }

    /// False if the pass that proved the boost left no room for more.
    fn try_more(&mut self, proof: &Trial, daring: Daring) -> bool {
        let ease =
            if proof.could_gain { daring.share * ramp(proof.strain, HARD, EASY) } else { 0.0 };
        self.too_much = (self.too_much + FORGIVENESS * ease).min(*BOOSTS.end());
        let room = (self.too_much - MARGIN - self.proven).max(0.0);
        let least = if ease > 0.0 { daring.least_rise() * (1.0 + self.proven) } else { 0.0 };
        self.boost = self.proven + (ease * self.step).max(least).min(0.6 * room);
        self.boost > self.proven + 0.2 * daring.share * STEPS.start()
    }

    /// A car that slides or runs wide loses time well before it is in trouble.
    fn try_less(&mut self, proof: &Trial, daring: Daring) {
        let fall = if proof.could_gain && daring.is_full() { self.step } else { 0.0 };
        self.boost = (self.proven - fall).max(*BOOSTS.start());
    }

    fn fail(&mut self, strain: f64) {
        let failures = self.failures_in_a_row;
        if failures == 0 {
            self.before_failures = Some(self.proven);
        }
        self.before_failures.take_if(|_| strain >= SEVERE);
        if let Some(boost) = self.before_failures.filter(|_| failures >= RESIGNATION) {
            *self = Self { tolerates: true, ..Self::resume(boost, boost) };
            return;
        }
        let retreat = RETREAT * strain * f64::from(1u8 << failures.min(PATIENCE));
        let (bound, step) = (self.too_much, self.step);
        self.fall_back(self.proven.min(self.boost - retreat * (1.0 + self.boost)));
        // Later failures in a row may be another stretch's doing, so they set no bound.
        if failures >= PATIENCE {
            (self.too_much, self.step) = (bound, step);
        }
        self.failures_in_a_row = failures.saturating_add(1);
    }

    /// Whether slowing down has not helped, and the trouble is too bad to put up with.
    pub(super) fn keeps_failing(&self) -> bool {
        self.failures_in_a_row > PATIENCE && self.before_failures.is_none()
    }

    /// Slows down for the sake of the stretch that comes next.
    pub(super) fn share_blame(&mut self) {
        self.fall_back(self.proven - SHARED_RETREAT * (1.0 + self.proven));
    }

    fn fall_back(&mut self, boost: f64) {
        self.too_much = self.boost;
        self.step = (0.5 * self.step).max(*STEPS.start());
        (self.proven, self.proof) = (boost.max(*BOOSTS.start()), None);
        self.settle();
    }
}

/// Whether a change of the boost is worth keeping. Where something else holds the car back, a rise
/// gains nothing alone but would be a danger in a tow or off the line.
fn pays(trial: &Trial, proof: &Trial, change: f64) -> bool {
    let needed = if change > 0.0 { LEAST_RETURN * change - NOISE } else { NOISE };
    trial.time <= proof.time * (1.0 - needed) && (change < 0.0 || trial.strain < HARD)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(pass: impl Fn(f64) -> (f64, f64)) -> f64 {
        found_on(false, pass)
    }

    fn found_on(is_on_terrain: bool, mut pass: impl FnMut(f64) -> (f64, f64)) -> f64 {
        let (mut search, daring) = (Search::default(), Daring { share: 1.0, is_on_terrain });
        for _ in 0..25 {
            let (time, strain) = pass(search.boost);
            search.judge(&Trial { time, strain, could_gain: true }, daring);
        }
        search.proven
    }

    #[test]
    fn a_hard_stretch_on_terrain_gains_though_bumps_scatter_its_times() {
        let mut bumps = [0.02, -0.02, 0.01, -0.01, 0.0].into_iter().cycle();
        let pass = |boost| (6.0 - 2.0 * boost + bumps.next().unwrap_or_default(), 0.8);
        assert!(found_on(true, pass) > 0.3);
    }

    #[test]
    fn it_stops_just_short_of_a_crash_that_gives_no_warning() {
        for limit in [-0.3, -0.05, 0.02, 0.2, 0.7] {
            let boost = found(|boost| (5.0 / (1.0 + boost), if boost > limit { 3.0 } else { 0.2 }));
            assert!((limit - 0.05..=limit).contains(&boost), "{boost} for {limit}");
        }
    }

    #[test]
    fn mild_trouble_that_no_slowing_cures_is_put_up_with() {
        assert_eq!(found(|boost| (5.0 / (1.0 + boost), 1.0)), 0.0);
    }

    #[test]
    fn it_slows_down_where_that_saves_time() {
        let boost = found(|boost| (5.0 + 4.0 * (boost + 0.1).abs(), 0.2));
        assert!((boost + 0.1).abs() < 0.03, "{boost}");
    }

    #[test]
    fn it_stops_where_more_speed_costs_time() {
        let boost = found(|boost| (5.0 + 4.0 * (boost - 0.1).abs(), 0.2));
        assert!((boost - 0.1).abs() < 0.03, "{boost}");
    }
}

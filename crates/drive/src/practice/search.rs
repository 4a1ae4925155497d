//! The search for one stretch's boost.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use sparring_core::math::ramp;

use super::TROUBLE;

/// The boosts that a stretch can have.
pub(super) const BOOSTS: RangeInclusive<f64> = -0.6..=1.5;
/// The sizes of a rise. It grows while passes are easy, and shrinks with each failure.
const STEPS: RangeInclusive<f64> = 0.006..=0.08;
const FIRST_STEP: f64 = 0.025;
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
/// Times and speeds within this share of each other are the same.
const NOISE: f64 = 0.002;
/// A rise must save at least this share of the time that it would if all were corner.
const LEAST_RETURN: f64 = 0.08;

/// How one pass went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Trial {
    pub entry_speed: f64,
    pub time: f64,
    /// The worst of the pass.
    pub strain: f64,
    pub could_gain: bool,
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
    is_in_doubt: bool,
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
            is_in_doubt: false,
            before_failures: None,
            tolerates: false,
        }
    }

    /// Gives up the trial that was to come.
    pub(super) fn settle(&mut self) {
        (self.boost, self.is_in_doubt) = (self.proven, false);
    }

    /// Chooses the next boost. `daring` scales any rise.
    pub(super) fn judge(&mut self, trial: &Trial, daring: f64) {
        if trial.strain >= TROUBLE && !(self.tolerates && trial.strain < SEVERE) {
            return self.fail(trial.strain);
        }
        self.failures_in_a_row = 0;
        let rise = (self.boost - self.proven) / (1.0 + self.proven);
        let is_vain = self.proof.is_some_and(|proof| is_futile(trial, &proof, rise));
        if rise > 0.0 && (is_vain || trial.strain >= HARD) {
            // One poor pass may be chance, so it is driven again.
            if std::mem::replace(&mut self.is_in_doubt, true) {
                self.fall_back(self.proven);
            }
            return;
        }
        self.is_in_doubt = false;
        (self.proven, self.proof) = (self.boost, Some(*trial));
        if trial.could_gain {
            let ease = daring * ramp(trial.strain, HARD, EASY);
            self.too_much = (self.too_much + FORGIVENESS * ease).min(*BOOSTS.end());
            let room = (self.too_much - MARGIN - self.boost).max(0.0);
            self.boost += (ease * self.step).min(0.6 * room);
            self.step = (self.step * (1.0 + 0.25 * ease)).min(*STEPS.end());
        }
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

/// A car that slides or runs wide loses time well before it is in trouble. And where something else
/// holds it back, a boost gains nothing alone but would be a danger in a tow or off the line.
fn is_futile(trial: &Trial, proof: &Trial, rise: f64) -> bool {
    trial.entry_speed >= proof.entry_speed * (1.0 - NOISE)
        && trial.time > proof.time * (1.0 + NOISE - LEAST_RETURN * rise)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(pass: impl Fn(f64) -> (f64, f64)) -> f64 {
        let mut search = Search::default();
        for _ in 0..25 {
            let (time, strain) = pass(search.boost);
            search.judge(&Trial { entry_speed: 30.0, time, strain, could_gain: true }, 1.0);
        }
        search.proven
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
    fn it_stops_where_more_speed_costs_time() {
        let boost = found(|boost| (5.0 + 4.0 * (boost - 0.1).abs(), 0.2));
        assert!((boost - 0.1).abs() < 0.03, "{boost}");
    }
}

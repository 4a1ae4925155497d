//! How much of the promised grip is really there.

use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, ramp};

/// The least grip that is believed.
const LEAST: f64 = 0.5;
/// Tyres that give less than this share of the belief are more likely off the ground than on ice,
/// so they are taken to give this much.
const LEAST_USED: f64 = 0.6;
/// Seconds that the tyres must stay at their limit, before it is more than a lag in their answer.
const TELLING_STRAIN: f64 = 0.12;
/// Seconds of strain over which a loss is believed for now, and for good.
const ALARM_TIME: f64 = 0.4;
const LESSON_TIME: f64 = 0.8;
/// Seconds over which a scare wears off.
const CALMING_TIME: f64 = 4.0;
/// How much more grip is dared for each second in which the tyres bear all that is asked of them.
const DARING: f64 = 0.008;
/// A promise that is falling, as in a shower, is expected to keep falling for this many seconds.
const FORECAST_TIME: f64 = 2.5;
/// But by no more than this share.
const WORST_FORECAST: f64 = 0.1;

/// What the tyres show on one step.
#[derive(Clone, Copy)]
pub(super) struct Evidence {
    /// Whether they are at their limit.
    pub(super) is_strained: bool,
    /// What they give, as a share of what they are believed to have.
    pub(super) used: f64,
    /// The part of that which turns the car. It alone is sure enough to prove grip.
    pub(super) turning: f64,
}

/// The share of the promised grip that the tyres are believed to have.
///
/// A slide costs a few seconds of caution. A long one, or one after another, lowers the belief for
/// good, and it then rises only as the tyres prove it: so no straight is long enough to forget.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Grip {
    lasting: f64,
    /// How much less than that is believed for now.
    scare: f64,
    /// For how many seconds the tyres have been at their limit.
    strained: f64,
    /// The promise now, and as it has lately been.
    promises: Option<[f64; 2]>,
}

impl Default for Grip {
    fn default() -> Self {
        Self { lasting: 1.0, scare: 0.0, strained: 0.0, promises: None }
    }
}

impl Grip {
    pub(super) fn share(&self) -> f64 {
        self.lasting - self.scare
    }

    /// The share to count on by the time that the next corner comes.
    pub(super) fn forecast(&self) -> f64 {
        let trend = self.promises.map_or(1.0, |[now, lately]| now / lately.max(f64::EPSILON));
        self.share() * trend.clamp(1.0 - WORST_FORECAST, 1.0)
    }

    /// Takes in that the car is off the road. If it slid there, the scare is a lesson.
    pub(super) fn run_off(&mut self) {
        if std::mem::take(&mut self.strained) > TELLING_STRAIN {
            (self.lasting, self.scare) = (self.share(), 0.0);
        }
    }

    /// Takes in `dt` seconds of a driver who means to use the share `pace` of the grip.
    //
    // Tyres that are at their limit give all that they have, which is `used` times the belief.
    pub(super) fn learn(&mut self, evidence: Evidence, promise: f64, pace: f64, dt: f64) {
        let lately = self.promises.map_or(promise, |[_, lately]| lately);
        self.promises = Some([promise, follow(lately, promise, dt, FORECAST_TIME)]);

        let Evidence { is_strained, used, turning } = evidence;
        self.strained = if is_strained { self.strained + dt } else { 0.0 };
        if self.strained > TELLING_STRAIN || turning > 1.0 {
            let shown = self.share() * used.max(LEAST_USED);
            let share = follow(self.share(), shown, dt, ALARM_TIME).clamp(LEAST, 1.0);
            self.lasting = follow(self.lasting, share, dt, LESSON_TIME).max(share);
            self.scare = self.lasting - share;
        } else if self.share() < 1.0 {
            self.lasting = (self.lasting + DARING * ramp(turning / pace, 0.93, 0.99) * dt).min(1.0);
            self.scare = follow(self.scare, 0.0, dt, CALMING_TIME);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The belief long after tyres that gave the share `left` of the promise for `time` seconds.
    fn belief_after(left: f64, time: f64) -> f64 {
        let (mut grip, dt) = (Grip::default(), 0.02);
        for step in 0..3000 {
            let is_strained = f64::from(step) * dt < time;
            let evidence = Evidence { is_strained, used: left / grip.share(), turning: 0.0 };
            grip.learn(evidence, 1.0, 1.0, dt);
        }
        grip.share()
    }

    #[test]
    fn a_moment_in_the_air_teaches_little_and_a_long_slide_much() {
        assert!(belief_after(0.0, 0.4) > 0.95, "{}", belief_after(0.0, 0.4));
        assert!(belief_after(0.3, 4.0) < 0.52, "{}", belief_after(0.3, 4.0));
    }
}

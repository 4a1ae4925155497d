//! Turns a wished bank and speed into roll and pitch, on a wing that it knows only the polar of.

use serde::{Deserialize, Serialize};
use sparring_core::math::{approach, follow, square};

use super::Wish;
use crate::Senses;

/// The lag between a shift of weight and the roll that it expects, in seconds.
const ROLL_LAG: f64 = 0.33;
/// It expects the wing to trim at this many times its stall speed.
const TRIM: f64 = 1.2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hands {
    last_bank: Option<f64>,
    roll: f64,
    /// The rate of roll, lightly smoothed.
    rate: f64,
    /// The roll control, as far as the wing has had time to answer it.
    answered: f64,
    /// The rate of roll at full control, as learnt so far, in rad/s.
    roll_power: f64,
    /// The rate of roll that its own control does not explain.
    push: f64,
    /// How hard the air has been raising the left wing against the right, in rad/s.
    pub lifted_side: f64,
    /// The sea-level speed that it is easing towards the wished one.
    speed: Option<f64>,
    /// What it has learnt to add to that, for the wing to fly at it.
    speed_trim: f64,
}

impl Default for Hands {
    fn default() -> Self {
        Self {
            last_bank: None,
            roll: 0.0,
            rate: 0.0,
            answered: 0.0,
            roll_power: 0.7,
            push: 0.0,
            lifted_side: 0.0,
            speed: None,
            speed_trim: 0.0,
        }
    }
}

impl Hands {
    /// The roll and pitch controls for one step. `speeds` are the stall and the top at sea level.
    #[inline]
    pub(super) fn fly(
        &mut self,
        wish: Wish,
        senses: &Senses,
        speeds: [f64; 2],
        scale: f64,
        dt: f64,
    ) -> (f64, f64) {
        (
            self.roll(wish.bank, senses.bank, dt),
            self.pitch(wish.speed / scale, senses, speeds, scale, dt),
        )
    }

    #[inline]
    fn roll(&mut self, wished: f64, bank: f64, dt: f64) -> f64 {
        let last_bank = self.last_bank.replace(bank).filter(|_| dt > 0.0);
        let rate = last_bank.map_or(0.0, |last| (bank - last) / dt);
        self.answered = follow(self.answered, self.roll, dt, ROLL_LAG);
        let surprise = rate - self.roll_power * self.answered;
        self.push = follow(self.push, surprise, dt, 1.5);
        let learnt = self.roll_power + (surprise - self.push) * self.answered * dt.min(0.5);
        self.roll_power = learnt.clamp(0.25, 2.5);
        // While it is rolling hard, a surprise says more about the wing than about the air.
        let attention = dt / (1.0 + square(self.answered / 0.25));
        self.lifted_side = follow(self.lifted_side, -surprise, attention, 1.5);

        // Unsmoothed, this would chatter on a wing that answers within a step.
        self.rate = follow(self.rate, rate, dt, 0.1);
        let error = wished - bank - 0.25 * self.rate;
        let wished_rate = error / (0.38 + dt) - self.push;
        self.roll = (wished_rate / self.roll_power).clamp(-1.0, 1.0);
        self.roll
    }

    #[inline]
    fn pitch(
        &mut self,
        wished: f64,
        senses: &Senses,
        [stall, top]: [f64; 2],
        scale: f64,
        dt: f64,
    ) -> f64 {
        // A turn needs 1 / sqrt(cos φ) more speed. This series is good to 1 % up to 55°.
        let bank = square(senses.bank).min(1.2);
        let flown = senses.airspeed / (scale * (1.0 + bank * (0.25 + 0.105 * bank)));
        let before = self.speed.unwrap_or(flown.max(wished.min(TRIM * stall)));
        let haste = if senses.height < 8.0 { 2.5 } else { 0.8 + 0.25 * (wished - before).abs() };
        let speed = *self.speed.insert(approach(before, wished.min(top), haste * dt));
        // Gusts are left to the wing. Only a lasting error is trimmed out, and a stall at once.
        let time_to_trim = if flown < 1.05 * stall {
            1.5
        } else if speed == before {
            5.0
        } else {
            12.0
        };
        self.speed_trim = (self.speed_trim + (speed - flown) * dt / time_to_trim).clamp(-4.0, 4.0);
        let over_trim = speed + self.speed_trim - TRIM * stall;
        let travel = if over_trim > 0.0 { top - TRIM * stall } else { (TRIM - 0.85) * stall };
        (over_trim / travel).clamp(-1.0, 1.0)
    }
}

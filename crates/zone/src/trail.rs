//! Where to draw a glider of which there is only news, late and with gaps.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, exp, wrap_angle};

use crate::Craft;

/// Without news a glider is carried on for this long, in seconds, which outlasts a change of leader.
const LONGEST_GUESS: f64 = 4.0;
/// The time constant with which a wrong guess is put right.
const EASING: f64 = 0.3;
/// It is put right no faster than this, in m/s: 3 m a frame at 20 frames a second.
const FASTEST_CORRECTION: f64 = 60.0;

/// The latest news of a glider, and by how much the picture still differs from it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Trail {
    craft: Craft,
    /// When it was so. Every time here is by the member's own clock, which never jumps.
    dated: f64,
    error: Vec3,
    angle_errors: [f64; 2],
    erred: f64,
}

impl Trail {
    pub(crate) fn new(craft: Craft, dated: f64) -> Self {
        Self { craft, dated, error: Vec3::ZERO, angle_errors: [0.0; 2], erred: dated }
    }

    /// That of a glider which is flown here, and had this one `before`.
    pub(crate) fn after(before: Option<Self>, craft: Craft, now: f64) -> Self {
        Self::new(craft.continuing(before.map(|trail| trail.at(now))), now)
    }

    /// Takes in news without moving the picture.
    pub(crate) fn update(&mut self, craft: Craft, dated: f64, now: f64) {
        let (drawn, is_same_life) = (self.at(now), craft.life == self.craft.life);
        *self = Self { erred: now, ..Self::new(craft, dated) };
        if is_same_life {
            let guess = self.at(now);
            self.error = Vec3::from(drawn.position) - Vec3::from(guess.position);
            self.angle_errors =
                [wrap_angle(drawn.heading - guess.heading), drawn.bank - guess.bank];
        }
    }

    pub(crate) fn at(&self, now: f64) -> Craft {
        let mut craft = self.craft.after((now - self.dated).clamp(-LONGEST_GUESS, LONGEST_GUESS));
        let (since, size) = ((now - self.erred).max(0.0), self.error.length());
        // A large error shrinks at the greatest speed, until easing would be slower than that.
        let steady = ((size / FASTEST_CORRECTION) - EASING).clamp(0.0, since);
        let left = (size - FASTEST_CORRECTION * steady) * exp((steady - since) / EASING);
        craft.position =
            (Vec3::from(craft.position) + self.error.normalize_or_zero() * left).into();
        let [heading, bank] = self.angle_errors.map(|error| error * exp(-since / EASING));
        (craft.heading, craft.bank) = (wrap_angle(craft.heading + heading), craft.bank + bank);
        craft
    }
}

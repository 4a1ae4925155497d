//! The zone's clock, as an offset from a member's own.

use serde::{Deserialize, Serialize};
use sparring_core::math::{approach, lerp};

/// A smaller error, in seconds, is put right by running fast or slow, and a larger one at once.
const JUMP: f64 = 1.0;
/// By how much of its rate the clock may run fast or slow.
const SLEW: f64 = 0.2;
/// The weight of a message that came quicker than expected, and of a slower one, which may only
/// have met a busy computer.
const TRUST: (f64, f64) = (0.6, 0.04);
/// A round trip that took longer, in seconds, met a stall and says nothing of the link.
const LONGEST_TRIP: f64 = 2.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Clock {
    offset: f64,
    /// What the offset should be, once a leader has been heard.
    wanted: Option<f64>,
    /// From the leader to here.
    delay: Option<f64>,
}

impl Clock {
    /// A clock that reads 0 `now`.
    pub(crate) fn new(now: f64) -> Self {
        Self { offset: -now, wanted: None, delay: None }
    }

    pub(crate) fn read(&self, now: f64) -> f64 {
        now + self.offset
    }

    /// The member's own time at which the zone's clock reads `reading`.
    pub(crate) fn when(&self, reading: f64) -> f64 {
        reading - self.offset
    }

    /// Takes in how long a message took to the leader and back.
    pub(crate) fn note_round_trip(&mut self, seconds: f64) {
        if (0.0..LONGEST_TRIP).contains(&seconds) {
            let (delay, before) = (0.5 * seconds, self.delay.unwrap_or_default());
            self.delay =
                Some(self.delay.map_or(delay, |known| lerp(known, delay, trust(delay < known))));
            self.wanted = self.wanted.zip(self.delay).map(|(wanted, now)| wanted + now - before);
        }
    }

    /// Takes in what the leader's clock read when it sent a message that has just come.
    pub(crate) fn note_reading(&mut self, now: f64, reading: f64, is_new_leader: bool) {
        let measured = reading + self.delay.unwrap_or_default() - now;
        let error = measured - self.offset;
        // A message can be late but never early, so only another leader sets the clock back.
        if self.wanted.is_none() || error > JUMP || (is_new_leader && error < -JUMP) {
            (self.offset, self.wanted) = (measured, Some(measured));
        }
        let measured = measured.max(self.offset - JUMP);
        self.wanted = self.wanted.map(|wanted| lerp(wanted, measured, trust(measured > wanted)));
    }

    /// Makes it the one that others are set by.
    pub(crate) fn hold(&mut self) {
        self.wanted = Some(self.offset);
    }

    pub(crate) fn advance(&mut self, dt: f64) {
        self.offset = approach(self.offset, self.wanted.unwrap_or(self.offset), SLEW * dt);
    }
}

fn trust(was_quick: bool) -> f64 {
    if was_quick { TRUST.0 } else { TRUST.1 }
}

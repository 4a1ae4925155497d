//! A limit on a rate, which lets bursts through.

use std::time::Instant;

/// After a stall, a sender's messages of this many seconds may arrive all at once.
const BURST: f64 = 5.0;

/// A bucket that fills at a steady rate.
pub(super) struct Allowance {
    per_second: f64,
    left: f64,
    filled: Instant,
}

impl Allowance {
    pub(super) fn new(per_second: usize, now: Instant) -> Self {
        Self { per_second: per_second as f64, left: BURST * per_second as f64, filled: now }
    }

    /// Spends `amount`, and returns whether there was that much.
    pub(super) fn spend(&mut self, amount: usize, now: Instant) -> bool {
        let earned = self.per_second * now.duration_since(self.filled).as_secs_f64();
        self.left = (self.left + earned).min(BURST * self.per_second) - amount as f64;
        self.filled = now;
        self.left >= 0.0
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_steady_sender_never_runs_out_and_a_flood_does() {
        let start = Instant::now();
        let mut allowance = Allowance::new(10, start);
        let at = |tenths: u64| start + Duration::from_millis(100 * tenths);
        assert!((1..=1000).all(|tenth| allowance.spend(1, at(tenth))));
        assert_eq!((0..100).filter(|_| allowance.spend(1, at(9000))).count(), 50);
    }
}

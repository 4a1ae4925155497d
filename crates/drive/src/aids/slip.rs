//! Eases a pedal while its wheels slip too much: ABS on the brake, traction control on the throttle.

use serde::{Deserialize, Serialize};

/// How fast the limit returns while the wheels do not slip at all, in full pedals a second.
const RETURN_RATE: f64 = 8.0;
/// How fast it falls at twice the best slip, in 1/s.
const RELEASE_RATE: f64 = 10.0;
/// Wheels that are in the air slip whatever the pedal does, so it is never let go altogether.
const LEAST: f64 = 0.08;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Limiter {
    most: f64,
}

impl Default for Limiter {
    fn default() -> Self {
        Self { most: 1.0 }
    }
}

impl Limiter {
    /// What to use of `pedal`, while the wheels slip by `slip` times their best.
    pub(super) fn limit(&mut self, pedal: f64, slip: f64, dt: f64) -> f64 {
        let most = if slip > 1.0 && pedal > 0.0 {
            self.most.min(pedal) / (1.0 + RELEASE_RATE * (slip - 1.0).min(2.0) * dt)
        } else {
            self.most + RETURN_RATE * (1.0 - slip).clamp(0.0, 1.0) * self.most.max(0.3) * dt
        };
        self.most = most.clamp(LEAST, 1.0);
        pedal.min(self.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pedal_settles_where_the_slip_is_best_and_returns_with_the_grip() {
        let (mut limiter, mut pedal) = (Limiter::default(), 0.0);
        for _ in 0..50 {
            pedal = limiter.limit(1.0, pedal / 0.4, 0.02);
        }
        assert!((pedal - 0.4).abs() < 0.01, "{pedal}");
        for _ in 0..25 {
            pedal = limiter.limit(1.0, 0.3, 0.02);
        }
        assert_eq!(pedal, 1.0);
    }
}

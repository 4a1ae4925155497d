//! A real flight, played back as a person among the bots.

use serde::{Deserialize, Serialize};
use sparring_core::math::Vec3;

/// Fixes resolve to about 2 m, so the path is averaged over this long to either side, in seconds.
const SMOOTHING: f64 = 1.0;

/// Offsets from the point of take-off, by the seconds since it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    moments: Vec<(f64, Vec3)>,
}

impl Recording {
    /// Takes times and offsets (east, north, up). It needs two or more, finite and in order.
    pub fn new(moments: impl IntoIterator<Item = (f64, [f64; 3])>) -> Option<Self> {
        let moments: Vec<_> =
            moments.into_iter().map(|(time, at)| (time, Vec3::from(at))).collect();
        let is_finite = moments.iter().all(|(time, at)| time.is_finite() && at.is_finite());
        let is_in_order = moments.is_sorted_by(|earlier, later| earlier.0 < later.0);
        (moments.len() >= 2 && is_finite && is_in_order).then_some(Self { moments })
    }

    /// When it lands.
    pub fn duration(&self) -> f64 {
        self.moments[self.moments.len() - 1].0
    }

    /// The offset at a time.
    pub fn offset(&self, time: f64) -> Vec3 {
        let reach = SMOOTHING.min(time).min(self.duration() - time).max(0.0);
        [-0.75, -0.25, 0.25, 0.75]
            .map(|share| self.between_fixes(time + share * reach))
            .iter()
            .sum::<Vec3>()
            / 4.0
    }

    /// The velocity at a time.
    pub fn velocity(&self, time: f64) -> Vec3 {
        let chord =
            self.between_fixes(time + 1.5 * SMOOTHING) - self.between_fixes(time - 1.5 * SMOOTHING);
        (chord / (3.0 * SMOOTHING)).clamp_length_max(200.0)
    }

    fn between_fixes(&self, time: f64) -> Vec3 {
        let next =
            self.moments.partition_point(|moment| moment.0 < time).clamp(1, self.moments.len() - 1);
        let ((from, here), (to, there)) = (self.moments[next - 1], self.moments[next]);
        here.lerp(there, ((time - from) / (to - from)).clamp(0.0, 1.0))
    }
}

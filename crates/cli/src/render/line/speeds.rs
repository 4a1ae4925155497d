//! The colours and labels of speeds.

use sparring_core::math::{lerp, ramp};
use sparring_drive::path::Path;

pub(super) const KMH_PER_MPS: f64 = 3.6;

/// From slow to fast. The ends differ in blue, so they stay apart without red-green vision.
const RAMP: [[f64; 3]; 5] = [
    [255.0, 61.0, 110.0],
    [255.0, 154.0, 61.0],
    [255.0, 228.0, 92.0],
    [110.0, 231.0, 170.0],
    [76.0, 190.0, 255.0],
];

/// Enough that the eye sees no steps, and few enough that a path covers many points.
const SHADES: f64 = 48.0;

/// The speeds that the colours span.
pub(super) struct SpeedScale {
    pub(super) slowest: f64,
    pub(super) fastest: f64,
}

impl SpeedScale {
    pub(super) fn of(line: &Path) -> Self {
        let speeds = || line.points.iter().map(|point| point.speed);
        let fastest = speeds().fold(0.1, f64::max);
        // A lap at nearly one speed must not spread its noise over every colour.
        Self { slowest: speeds().fold(0.9 * fastest, f64::min), fastest }
    }

    /// 0 for the slowest and 1 for the fastest.
    pub(super) fn share(&self, speed: f64) -> f64 {
        ramp(speed, self.slowest, self.fastest)
    }

    pub(super) fn colour(&self, speed: f64) -> String {
        let along = (self.share(speed) * SHADES).round() / SHADES * (RAMP.len() - 1) as f64;
        let stop = (along as usize).min(RAMP.len() - 2);
        let channel = |i: usize| lerp(RAMP[stop][i], RAMP[stop + 1][i], along - stop as f64) as u8;
        format!("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2))
    }
}

/// A speed in km/h, without the unit. A model car's has a decimal.
pub(super) fn label(speed: f64) -> String {
    let kmh = speed * KMH_PER_MPS;
    format!("{kmh:.*}", usize::from(kmh < 20.0))
}

//! Tracks that need no file.

use std::f64::consts::PI;

use sparring_core::math::{Vec2, direction};

use super::TrackDef;

/// The names that [`named`] knows.
pub const NAMES: &[&str] = &["demo", "oval"];

/// The built-in track of this name.
pub fn named(name: &str) -> Option<TrackDef> {
    NAMES.contains(&name).then(|| oval(400.0, 80.0, 14.0))
}

/// Two straights joined by half circles, anticlockwise. It starts at the origin, half way along a
/// straight, heading east.
pub fn oval(straight: f64, radius: f64, width: f64) -> TrackDef {
    let half = straight + PI * radius;
    let count = (half / (0.25 * width).min(0.2 * radius)).ceil() as usize;
    let first_half = (0..count).map(|i| {
        let along = half * i as f64 / count as f64 - 0.5 * straight;
        let turned = along.clamp(0.0, PI * radius);
        let heading = direction(turned / radius);
        Vec2::new(0.5 * straight, radius) - heading.perp() * radius + heading * (along - turned)
    });
    let second_half = first_half.clone().map(|at| Vec2::new(0.0, 2.0 * radius) - at);
    let positions: Vec<_> = first_half.chain(second_half).map(|at| [at.x, at.y, 0.0]).collect();
    TrackDef::from_points("oval", &positions, width)
}

/// A circuit that differs with every seed.
pub fn generated(seed: u64) -> TrackDef {
    oval(200.0 + (seed % 7) as f64 * 50.0, 30.0 + (seed % 5) as f64 * 20.0, 12.0)
}

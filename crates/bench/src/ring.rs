//! Circuits of any length that are alike all round, to show how a cost grows.

use std::f64::consts::TAU;

use sparring_core::math::{direction, sin};
use sparring_drive::track::TrackDef;

/// A circuit that swings in and out once in every 400 m of a circle, each time by another amount.
pub fn winding_ring(waves: u32) -> TrackDef {
    let (count, waves) = (waves * 100, f64::from(waves));
    let point = |index: u32| {
        let angle = TAU * f64::from(index) / f64::from(count);
        let swing = (80.0 + 25.0 * sin(2.0 * angle)) * sin(waves * angle);
        ((400.0 * waves / TAU + swing) * direction(angle)).extend(0.0).to_array()
    };
    TrackDef::from_points("ring", &(0..count).map(point).collect::<Vec<_>>(), 12.0)
}

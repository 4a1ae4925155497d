//! The air and the glider, against published values and closed forms.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod air;
mod glider;

use sparring_core::terrain::{Grid, HeightField};

/// Terrain 10 km square round the origin, whose height depends on x alone.
fn terrain(height: impl Fn(f64) -> f64) -> HeightField {
    let grid = Grid { origin: [-5000.0; 2], spacing: [20.0, 5000.0], columns: 501, rows: 3 };
    HeightField::from_fn(grid, |[x, _]| height(x)).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}

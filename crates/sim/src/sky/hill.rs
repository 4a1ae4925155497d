//! A place to fly that needs no files.

use sparring_core::math::{exp, sin, smoothstep, square};
use sparring_core::terrain::{Grid, HeightField};

/// A ridge 450 m high and 7 km long that runs from south to north across a rolling plain.
///
/// It is 16 km square, with its origin in the south-west. Its steep face looks west, and its back
/// and its two ends are steep enough to launch from in other winds.
pub fn built_in_ridge() -> HeightField {
    let grid = Grid { origin: [0.0; 2], spacing: [40.0; 2], columns: 401, rows: 401 };
    HeightField::from_fn(grid, height).expect("the grid is of a sensible size")
}

fn height([x, y]: [f64; 2]) -> f64 {
    let (east, north) = (x - 8000.0, y - 8000.0);
    let plain = 300.0 + 9.0 * sin(east / 900.0 + 1.0) * sin(north / 1300.0) + 0.004 * east;
    // Spurs and bowls bend the crest, and leave a broad bowl in the middle.
    let across = east - 130.0 * sin(north / 700.0 + 1.57) - 35.0 * sin(north / 230.0 + 1.57);
    let beyond_end = (north.abs() - 3000.0).max(0.0);
    let from_top =
        (square(if across < 0.0 { across } else { 0.8 * across }) + square(beyond_end)).sqrt();
    // A level top ends in a brow, and the face eases out into the plain.
    let fallen = (from_top - 70.0).max(0.0);
    let profile = exp(-fallen / 900.0 - square(fallen / 750.0)) * smoothstep(fallen, 1900.0, 900.0);
    plain + profile * (435.0 + 15.0 * sin(north / 1100.0 + 1.57))
}

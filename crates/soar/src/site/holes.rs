//! Guesses the ground where a terrain has no data. A void in a survey is seldom a pit.

use sparring_core::terrain::HeightField;

/// How often a hole is smoothed at each scale.
const SWEEPS: usize = 8;

/// The terrain, with each hole spanned from its rim like a soap film.
pub(super) fn filled(terrain: &HeightField) -> HeightField {
    if !terrain.heights().iter().any(|height| height.is_nan()) {
        return terrain.clone();
    }
    let (grid, mut heights) = (terrain.grid(), terrain.heights().to_vec());
    fill(&mut heights, grid.columns);
    HeightField::new(grid, heights).unwrap_or_else(|_| terrain.clone())
}

// Smoothing carries the rim's heights inwards only slowly. So the first guess comes from a map of
// half the size, filled in the same way, and the work grows no faster than the map.
fn fill(heights: &mut [f32], columns: usize) {
    let is_hole: Vec<_> = heights.iter().map(|height| height.is_nan()).collect();
    let (rows, coarse_columns) = (heights.len() / columns, columns.div_ceil(2));
    let holes = || (0..is_hole.len()).filter(|&node| is_hole[node]);
    if holes().next().is_none() || heights.len() == 1 {
        return;
    }
    let mut coarse = halved(heights, columns);
    fill(&mut coarse, coarse_columns);
    for node in holes() {
        heights[node] = coarse[node / columns / 2 * coarse_columns + node % columns / 2];
    }
    for node in (0..SWEEPS).flat_map(|_| holes()) {
        let (column, row) = (node % columns, node / columns);
        let around = [
            node - usize::from(column > 0),
            node + usize::from(column + 1 < columns),
            node - columns * usize::from(row > 0),
            node + columns * usize::from(row + 1 < rows),
        ];
        heights[node] = around.map(|other| 0.25 * heights[other]).iter().sum();
    }
}

/// The mean of what is known in each square of four nodes, or NaN if nothing is.
fn halved(heights: &[f32], columns: usize) -> Vec<f32> {
    let mean = |pair: &[f32], west: usize| {
        let square = pair.chunks(columns).flat_map(|row| row[west..].iter().take(2));
        let known = square.filter(|height| !height.is_nan());
        let count = known.clone().count() as f32;
        known.sum::<f32>() / count
    };
    let pairs = heights.chunks(2 * columns);
    pairs.flat_map(|pair| (0..columns).step_by(2).map(move |west| mean(pair, west))).collect()
}

//! Finds the slope that a pilot would launch from in a given wind.

use sparring_core::math::{Vec2, angle_of, ramp};
use sparring_core::terrain::HeightField;

use super::holes;

/// In less wind than this, in m/s, a launch may face any way.
const CALM: f64 = 0.5;
/// The gradients, over the first 30 m, that one can run down: 15° to 42°.
const RUNNABLE: std::ops::Range<f64> = 0.27..0.9;
/// The ground must fall at least this far in the first 500 m.
const LEAST_DROP: f64 = 60.0;

/// The best launch and its heading, in radians anticlockwise from east, if any faces the wind.
///
/// It prefers a high, wide face that is square to the wind, with a level top to wait on.
pub fn find_launch(terrain: &HeightField, wind: Vec2) -> Option<(Vec2, f64)> {
    let (grid, ground) = (terrain.grid(), holes::filled(terrain));
    let stride = (grid.columns * grid.rows / 400_000).isqrt() + 1;
    let rows = (0..grid.rows).step_by(stride);
    let nodes = rows.flat_map(|row| (0..grid.columns).step_by(stride).map(move |it| (it, row)));
    let rated = nodes.filter_map(|(column, row)| {
        let at = Vec2::from(grid.position(column, row));
        rate(&ground, terrain, at, wind).map(|(score, out)| (score, at, angle_of(out)))
    });
    rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at, heading)| (at, heading))
}

/// A launch's worth in metres of height, and the way to run. It must be on `known` ground.
fn rate(terrain: &HeightField, known: &HeightField, at: Vec2, wind: Vec2) -> Option<(f64, Vec2)> {
    let top = known.height_at(at)?;
    let drop = |offset: Vec2| top - terrain.height_or_edge(at + offset);
    let fall_line = |from: Vec2| {
        let fall = |axis: Vec2| drop(from + axis * 30.0) - drop(from - axis * 30.0);
        Vec2::new(fall(Vec2::X), fall(Vec2::Y)).try_normalize()
    };
    let upwind = if wind.length() < CALM { fall_line(Vec2::ZERO)? } else { -wind.normalize() };
    if drop(upwind * 30.0) < 20.0 * RUNNABLE.start {
        return None;
    }
    let downhill = fall_line(upwind * 30.0)?;
    let (squareness, out) = (downhill.dot(upwind), (downhill + upwind).try_normalize()?);
    let is_runnable = [10.0, 30.0].iter().all(|&far| RUNNABLE.contains(&(drop(out * far) / far)));
    let is_clear = [60.0, 100.0, 150.0, 200.0].iter().all(|&far| drop(out * far) > far / 4.0);
    let on_terrain = known.height_at(at - out * 30.0).and(known.height_at(at + out * 100.0));
    if squareness < 0.8 || !is_runnable || !is_clear || drop(out * 500.0) < LEAST_DROP {
        return None;
    }
    let glide_out = (2..=8).map(|step| f64::from(step) * 250.0);
    let least_room = glide_out.map(|far| drop(out * far) - far / 6.0).fold(0.0, f64::min);
    let flanks = [-300.0, 300.0].map(|aside| out.perp() * aside);
    let width = flanks.map(|flank| drop(flank + out * 400.0) - drop(flank));
    let back_slope = [15.0, 40.0].map(|far| (drop(-out * far) / far).abs());
    let level_top = ramp(back_slope[0].max(back_slope[1]), 0.5, 0.1);
    let middle = Vec2::from(terrain.grid().bounds().centre());
    let worth = drop(out * 500.0) + 0.5 * width[0].min(width[1]) + 0.2 * drop(out * 2000.0);
    let worth = worth * squareness * (0.4 + 0.6 * level_top) + least_room;
    on_terrain.map(|_| (worth - 0.005 * at.distance(middle), out))
}

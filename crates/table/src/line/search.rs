//! The search by driving: it starts from every other model, and keeps the changes that lap faster.

use std::f64::consts::TAU;

use sparring_core::math::{cos, lerp};
use sparring_core::random::Stream;

use super::{Line, LineModel, SAMPLES, lap_time};
use crate::course::Frame;
use crate::settings::TableSettings;

const CANDIDATES: usize = 200;
/// How many lines are kept, and how many of the best of them are changed.
const POOL: usize = 6;
const PARENTS: usize = 3;

pub(super) fn line(frame: &Frame, settings: &TableSettings) -> Line {
    let layout = &frame.layout;
    // Beyond this the weighted line is clipped, and a change to it would change nothing.
    let most = (1.0 / settings.line.weight).min(1.0);
    let judge = |mut line: Line| {
        line.values.iter_mut().for_each(|value| *value = value.clamp(-most, most));
        let line = line.held(SAMPLES / 2).through_narrows(layout);
        (lap_time(layout, &line, settings), line)
    };
    let others = LineModel::ALL.iter().filter(|model| **model != LineModel::Search);
    let mut pool: Vec<_> =
        others.filter_map(|model| Line::new(*model, frame, settings).ok()).map(judge).collect();
    let mut stream = Stream::new(0, 0, "line search");
    for _ in 0..CANDIDATES {
        pool.sort_by(|a, b| a.0.total_cmp(&b.0));
        pool.dedup_by(|a, b| a.0 == b.0);
        pool.truncate(POOL);
        let mut line = pool[stream.index(PARENTS.min(pool.len()))].1.clone();
        let change = if stream.chance(0.5) { bump } else { chord };
        change(&mut line.values, &mut stream);
        pool.push(judge(line));
    }
    pool.sort_by(|a, b| a.0.total_cmp(&b.0));
    pool.swap_remove(0).1
}

/// Adds a raised cosine.
fn bump(values: &mut [f64], stream: &mut Stream) {
    let (first, length) = (stream.index(values.len()), 2 * [6, 10, 18][stream.index(3)]);
    let height = stream.between(0.15, 0.4) * if stream.chance(0.5) { 1.0 } else { -1.0 };
    for step in 0..length {
        let share = step as f64 / length as f64;
        values[(first + step) % values.len()] += height * (1.0 - cos(TAU * share));
    }
}

/// Goes straight from one value to another.
fn chord(values: &mut [f64], stream: &mut Stream) {
    let (first, length) = (stream.index(values.len()), 8 + stream.index(34));
    let (from, to) = (values[first], values[(first + length) % values.len()]);
    for step in 0..length {
        values[(first + step) % values.len()] = lerp(from, to, step as f64 / length as f64);
    }
}

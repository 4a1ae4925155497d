//! Takes the scatter out of a recorded centre line. A clean one is left exactly as it is.

use sparring_core::math::{Vec2, angle_between, pow, square};

use super::outline::{Knot, Outline};
use crate::track::filter::{blur, median};

/// Fewer points than this are a sketch, in which every wiggle is meant.
const FEWEST_POINTS: usize = 40;
/// The radius of the false bends that smoothing may leave, in widths.
const FALSE_RADIUS: f64 = 60.0;

/// Replaces each cloud of points that a receiver leaves while it stands by the middle of it.
pub(super) fn merge_stops(outline: &mut Outline) {
    // The chord that an average metre is on. A median would be one of the cloud's own.
    let stride = outline.chord_lengths().map(square).sum::<f64>() / outline.length();
    let (width, mut kept) = (outline.width, Vec::with_capacity(outline.knots.len()));
    let step = |from: &Knot, to: &Knot| from.position.distance(to.position);
    for run in outline.knots.chunk_by(|from, to| step(from, to) < 0.5 * stride.min(width)) {
        let middle = run.iter().map(|knot| knot.position).sum::<Vec2>() / run.len() as f64;
        let radius = run.iter().map(|knot| knot.position.distance(middle)).fold(0.0, f64::max);
        let travelled: f64 = run.windows(2).map(|pair| step(&pair[0], &pair[1])).sum();
        // No bend of a road is as long as a full circle round its own middle.
        if run.len() >= 5 && radius < 0.5 * width && travelled > 6.0 * radius {
            kept.push(Knot { position: middle, ..run[0] });
        } else {
            kept.extend(run);
        }
    }
    outline.knots = kept;
}

pub(super) fn denoise(outline: &mut Outline) {
    let (width, chord) = (outline.width, median(outline.chord_lengths()));
    if outline.knots.len() < FEWEST_POINTS || chord > 4.0 * width {
        return;
    }
    let noise = scatter(outline);
    if noise < (0.04 * width).clamp(0.04 * chord, 0.1 * chord) {
        return;
    }
    outline.split(|outline, index| {
        let pieces = (outline.chord(index).length() / (3.0 * chord)) as u32 + 1;
        (1..pieces).map(|piece| f64::from(piece) / f64::from(pieces)).collect()
    });
    // White noise n at steps h, blurred by s, has a curvature of variance 0.21 n^2 h / s^5.
    let step = advance_per_point(outline);
    let sigma = pow(0.21 * square(noise * FALSE_RADIUS * width) * step, 0.2).min(1.25 * width);
    let positions: Vec<Vec2> = outline.knots.iter().map(|knot| knot.position).collect();
    let once = blur(&positions, sigma / step, outline.closed);
    let twice = blur(&once, sigma / step, outline.closed);
    // A blur cuts corners, and a second cuts them by as much again: so add that much back.
    for ((knot, once), twice) in outline.knots.iter_mut().zip(once).zip(twice) {
        knot.position = 2.0 * once - twice;
    }
    outline.thin(0.1 * width);
}

// The second difference of curvature is a fourth difference of position. It is near zero on a
// road, while white noise n gives it a deviation of sqrt(70) n and so a median size of 5.6 n.
fn scatter(outline: &Outline) -> f64 {
    let bend = |index| {
        let (before, after) = (outline.chord(index - 1), outline.chord(index));
        let (a, b) = (before.length(), after.length());
        (2.0 * angle_between(before, after) / (a + b), a.min(b))
    };
    let bends: Vec<_> = outline.chord_indices().skip(1).map(bend).collect();
    median(bends.windows(3).map(|w| (w[0].0 - 2.0 * w[1].0 + w[2].0).abs() * square(w[1].1))) / 5.6
}

/// How far the road goes for each point. Noise lengthens chords, so this looks across many.
fn advance_per_point(outline: &Outline) -> f64 {
    let over = |points: usize| {
        let pairs = outline.knots.iter().zip(&outline.knots[points..]);
        median(pairs.map(|(from, to)| from.position.distance(to.position)))
    };
    let mut points = 2;
    while 8 * points < outline.knots.len() && over(points) < 2.0 * outline.width {
        points *= 2;
    }
    (over(points) / points as f64).max(1e-3 * outline.width)
}

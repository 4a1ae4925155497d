//! Takes the scatter out of a recorded centre line. A clean one is left exactly as it is.

use sparring_core::math::{Vec2, angle_between, pow, square};

use super::outline::Outline;
use crate::track::filter::{blur, median};

/// Fewer points than this are a sketch, in which every wiggle is meant.
const FEWEST_POINTS: usize = 40;
/// The radius of the false bends that smoothing may leave, in widths.
const FALSE_RADIUS: f64 = 60.0;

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

//! Maps give a straight by its two ends, and a spline would swing wide of it.

use sparring_core::math::angle_between;

use super::outline::{Outline, SAME_POINT};

/// A spline swings wide of a chord that is this many times as long as the one beside it.
const UNEVEN: f64 = 3.0;
/// A swing of fewer widths than this is more likely a bend, unevenly sampled, than a straight.
const MOST_SWING: f64 = 0.3;
/// In widths.
const SHORTEST_STRAIGHT: f64 = 5.0;
/// A chord of this many widths is a gap in a bend only if it curves as much as the road beside it.
/// One of half the length need curve only half as much.
const LONG_GAP: f64 = 20.0;

/// Pins the spline to each straight, ever more sparsely from its ends on.
pub(super) fn pin_straights(outline: &mut Outline) {
    outline.split(|outline, index| {
        let mut cuts: Vec<f64> = pins(outline, index, -1).collect();
        cuts.extend(pins(outline, index, 1).map(|t| 1.0 - t));
        cuts.sort_by(f64::total_cmp);
        let least = SAME_POINT * outline.width / outline.chord(index).length();
        cuts.dedup_by(|later, earlier| *later - *earlier < least);
        cuts
    });
}

/// The shares of a chord at which to pin it, from the end that `way` leads to.
fn pins(outline: &Outline, index: isize, way: isize) -> impl Iterator<Item = f64> {
    let (chord, beside) = (outline.chord(index), outline.chord(index + way));
    let (length, short, width) = (chord.length(), beside.length(), outline.width);
    // The spline leaves along the short chord, and a quarter of that slant builds up.
    let swing = 0.25 * length * angle_between(beside, chord).abs();
    // A chord of a few widths may cut a bend, unless the one beside it is mere scatter.
    let is_scatter = short < 0.25 * width;
    let is_straight = || length > SHORTEST_STRAIGHT * width && !is_gap_in_bend(outline, index, way);
    let is_uneven = short > 0.0 && length > UNEVEN * short;
    let strays = is_uneven && swing > MOST_SWING * width && (is_scatter || is_straight());
    let first = strays.then(|| 1.5 * short / length);
    std::iter::successors(first, |t| Some(2.5 * t)).take_while(|&t| t < 0.5)
}

/// Where points are missing from a bend, the road turns the same way at both ends of the gap, and
/// by all that it would have turned within it. At the end of a straight it only begins to turn.
fn is_gap_in_bend(outline: &Outline, index: isize, way: isize) -> bool {
    let curvature = |from: isize| {
        let (before, after) = (outline.chord(from), outline.chord(from + way));
        2.0 * angle_between(before, after) / (before.length() + after.length())
    };
    let [far_end, near_end, beyond] = [index - way, index, index + way].map(curvature);
    let widths = outline.chord(index).length() / outline.width;
    near_end * far_end > 0.0 && near_end.abs() * LONG_GAP > beyond.abs() * widths
}

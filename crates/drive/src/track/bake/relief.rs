//! Height, slope, bank and crests.

use sparring_core::math::{atan, square};

use super::centre::Centre;
use super::outline::Outline;
use super::spine::Spine;
use crate::car::Ground;
use crate::track::TrackError;
use crate::track::filter::{blur, median, triples};

/// A mean vertical radius of this many widths is too gentle to feel.
const GENTLE_RADIUS: f64 = 800.0;
/// The widest blur, in widths.
const MOST_SMOOTHING: f64 = 8.0;
/// Rise over run. Anything steeper is a cliff or a wrong unit.
const STEEPEST: f64 = 1.5;

/// The height of each of the spine's points, and the ground there.
pub(super) fn survey(
    outline: &Outline,
    centre: &Centre,
    spine: &Spine,
) -> Result<Vec<(f64, Ground)>, TrackError> {
    let (closed, spacing) = (outline.closed, spine.spacing);
    let knots = spine.parameters[..spine.points.len()].iter().map(|&at| centre.at(at));
    let (heights, banks): (Vec<f64>, Vec<f64>) = knots.map(|knot| (knot.height, knot.bank)).unzip();
    let heights = smooth_heights(&heights, outline, spacing);
    let banks = blur(&banks, 0.4 * outline.width / spacing, closed);
    let ground = |(([before, height, after], bank), &parameter): (([f64; 3], f64), &f64)| {
        let rise = (after - before) / (2.0 * spacing);
        if rise.abs() > STEEPEST {
            let cause = format!("the road has a gradient of {:.0} %", 100.0 * rise.abs());
            return Err(centre.error(parameter, &cause, "check that z is the height, in metres"));
        }
        // The curvature of a graph is z'' / (1 + z'^2)^(3/2).
        let stretch = 1.0 + square(rise);
        let dip = (before - 2.0 * height + after) / (square(spacing) * stretch * stretch.sqrt());
        Ok((height, Ground::new(atan(rise), bank, dip, 1.0)))
    };
    triples(&heights, closed).zip(banks).zip(&spine.parameters).map(ground).collect()
}

// Add up how much the slope changes along the road. Doubling a blur leaves that nearly as it was
// for real hills and crests, but at least halves it for noise, drift and heights in whole metres.
// So the blur is doubled for as long as that helps.
fn smooth_heights(heights: &[f64], outline: &Outline, spacing: f64) -> Vec<f64> {
    let (closed, width) = (outline.closed, outline.width);
    let mean_bend = |heights: &[f64]| {
        let total: f64 = triples(heights, closed).map(|[a, b, c]| (a - 2.0 * b + c).abs()).sum();
        total / (square(spacing) * heights.len() as f64)
    };
    let mut sigma = (median(outline.chord_lengths()) / 3.0).min(width).max(spacing);
    let mut smooth = blur(heights, sigma / spacing, closed);
    while sigma < 0.5 * MOST_SMOOTHING * width && mean_bend(&smooth) * GENTLE_RADIUS * width > 1.0 {
        sigma *= 2.0;
        let smoother = blur(heights, sigma / spacing, closed);
        if mean_bend(&smoother) > 0.75 * mean_bend(&smooth) {
            break;
        }
        smooth = smoother;
    }
    smooth
}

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
/// A crest with a radius of fewer widths than this is a jump.
const JUMP_RADIUS: f64 = 6.0;
/// Drawn heights scatter by less than this many widths, and rounded ones step by more than this many.
const DRAWN_SCATTER: f64 = 2e-4;
const ROUNDED_STEP: f64 = 0.01;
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
    if has_drawn_jumps(outline, &smooth, spacing) {
        return smooth;
    }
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

/// Whether the road has jumps that a designer put there. A blur helps as much against those as
/// against noise, but noise is everywhere, and rounding knows no small steps.
fn has_drawn_jumps(outline: &Outline, smooth: &[f64], spacing: f64) -> bool {
    let (knots, width) = (&outline.knots, outline.width);
    let is_jump = |[a, b, c]: [f64; 3]| (2.0 * b - a - c) * JUMP_RADIUS * width > square(spacing);
    let rises: Vec<f64> = knots.windows(2).map(|pair| pair[1].height - pair[0].height).collect();
    let chords: Vec<f64> = outline.chord_lengths().collect();
    // How far each rise is from what the slopes before and after it suggest.
    let surprises = rises.windows(3).zip(chords.windows(3)).map(|(rise, chord)| {
        (rise[1] - 0.5 * (rise[0] / chord[0] + rise[2] / chord[2]) * chord[1]).abs()
    });
    let steps = rises.iter().map(|rise| rise.abs()).filter(|&step| step > 0.0);
    triples(smooth, outline.closed).any(is_jump)
        && median(surprises) < DRAWN_SCATTER * width
        && steps.fold(f64::MAX, f64::min) < ROUNDED_STEP * width
}

//! Where each sample's normal meets the edges of the road.
//!
//! A point's clearance from an edge is the width on that side, less its distance from the centre
//! line, both taken where the centre line is nearest to it.

use super::centre::Centre;
use crate::track::{Sample, Side};

/// The search stops within this share of the margin.
const TOLERANCE: f64 = 1e-3;

/// How far the road reaches from the spine to one side, up to `most`.
///
/// The spine's normal may meet the edge at a slant, so a car `margin` short of the true crossing
/// would be nearer than that to the edge. This finds where the clearance is `margin`, half a car's
/// width, and adds `margin` back.
pub(super) fn reach(
    centre: &Centre,
    sample: &Sample,
    parameter: f64,
    side: Side,
    margin: f64,
    most: f64,
) -> f64 {
    let outward = sample.tangent.perp() * side.sign();
    let beside = centre.at(parameter);
    let (width, search) = (side.sign() * beside.edges.end(side), beside.edges.width());
    let spare = |reach: f64| {
        let point = sample.position + outward * reach;
        let nearest = centre.nearest(point, parameter, search);
        let away = point - nearest.position;
        side.sign() * nearest.edges.end(side) - away.length().copysign(away.dot(outward)) - margin
    };
    let to_centre = (beside.position - sample.position).dot(outward);
    let limit = most - margin;
    let (mut inside, mut outside) = (to_centre + width - search, f64::INFINITY);
    let mut reach = (to_centre + width - margin).min(limit);
    // Clearance falls by about a metre a metre. It can jump where the nearest point does, so the
    // steps are kept within a bracket.
    for round in 0..24 {
        let spare = spare(reach);
        if spare.abs() < TOLERANCE * margin || spare > 0.0 && reach >= limit {
            return reach + margin;
        }
        *(if spare > 0.0 { &mut inside } else { &mut outside }) = reach;
        reach = (reach + spare).min(limit);
        if reach <= inside || reach >= outside || round > 5 && outside.is_finite() {
            reach = 0.5 * (inside + outside.min(limit));
        }
    }
    (inside + margin).min(most)
}

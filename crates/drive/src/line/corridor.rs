//! Where the centre of a car may be.

use super::LineError;
use crate::car::Body;
use crate::track::filter::limit_slope;
use crate::track::{Ribbon, Sample, Span};

/// Cuts across a bend meet at its centre. A line may go this share of the way there.
const DEEPEST_CUT: f64 = 0.9;
/// The margin changes by at most this much in a metre.
const MARGIN_TAPER: f64 = 0.02;

/// The offsets at each sample that keep `body` on the road.
pub(super) fn between_edges(ribbon: &Ribbon, body: Body) -> Result<Vec<Span>, LineError> {
    let samples = ribbon.samples();
    let width = |index: usize| samples[index].edges.width();
    let narrowest = (0..samples.len()).min_by(|&a, &b| width(a).total_cmp(&width(b))).unwrap_or(0);
    if width(narrowest) < body.width {
        return Err(LineError::TooNarrow {
            distance: narrowest as f64 * ribbon.spacing(),
            position: samples[narrowest].position.to_array(),
            road_width: width(narrowest),
            car_width: body.width,
        });
    }
    let room = |sample: &Sample| sample.clear_of_walls(body).inset(0.5 * body.width);
    Ok(samples.iter().map(|sample| short_of_centre(room(sample), sample.curvature)).collect())
}

/// As much of `margin` as fits at both ends of `span`. Some room always stays, or the line would
/// copy every wobble of the edges.
pub(super) fn margin_in(span: Span, margin: f64) -> f64 {
    margin.min(0.45 * span.width())
}

/// `corridor` less `margin` on both sides, which tapers off towards places too narrow for it.
pub(super) fn with_margin(mut corridor: Vec<Span>, ribbon: &Ribbon, margin: f64) -> Vec<Span> {
    let mut margins: Vec<_> = corridor.iter().map(|&span| margin_in(span, margin)).collect();
    limit_slope(&mut margins, MARGIN_TAPER * ribbon.spacing(), ribbon.is_closed());
    for (span, margin) in corridor.iter_mut().zip(margins) {
        *span = span.inset(margin);
    }
    corridor
}

fn short_of_centre(span: Span, curvature: f64) -> Span {
    let deepest = |offset: f64| {
        if offset * curvature > DEEPEST_CUT { span.clamp(DEEPEST_CUT / curvature) } else { offset }
    };
    Span { right: deepest(span.right), left: deepest(span.left) }
}

//! Where the centre of a car may be.

use super::LineError;
use crate::car::Body;
use crate::track::{Ribbon, Sample, Span};

/// Cuts across a bend meet at its centre. A line may go this share of the way there.
const DEEPEST_CUT: f64 = 0.9;

/// The offsets at each sample that keep `body` on the road, with `margin` to spare where it fits.
pub(super) fn between_edges(
    ribbon: &Ribbon,
    body: Body,
    margin: f64,
) -> Result<Vec<Span>, LineError> {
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
    let room = |sample: &Sample| with_margin(sample.edges.inset(0.5 * body.width), margin);
    Ok(samples.iter().map(|sample| short_of_centre(room(sample), sample.curvature)).collect())
}

/// `span` less `margin` at both ends. Some room always stays, or the line would copy every wobble
/// of the edges.
pub(super) fn with_margin(span: Span, margin: f64) -> Span {
    span.inset(margin.min(0.45 * span.width()))
}

fn short_of_centre(span: Span, curvature: f64) -> Span {
    let deepest = |offset: f64| {
        if offset * curvature > DEEPEST_CUT { span.clamp(DEEPEST_CUT / curvature) } else { offset }
    };
    Span { right: deepest(span.right), left: deepest(span.left) }
}

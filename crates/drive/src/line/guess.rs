//! A first guess from an earlier line, whose track may since have been edited.

use sparring_core::math::{lerp, ramp};

use crate::path::Path;
use crate::track::Ribbon;

/// A line that is more than this share of the road's width off it is a worse start than none.
const FURTHEST_OFF: f64 = 0.15;
/// Nor is one of use that leaves a stretch of more than this many samples without a point.
const WIDEST_GAP: f64 = 5.0;

/// The offsets at which `previous` crosses the samples of `ribbon`, if it follows the whole road.
pub(super) fn offsets_of(previous: &Path, ribbon: &Ribbon) -> Option<Vec<f64>> {
    let crossings = crossings(previous, ribbon)?;
    let offset_at = |index: usize| {
        let distance = index as f64 * ribbon.spacing();
        let next = crossings.partition_point(|&(at, _)| at <= distance);
        let (from, to) =
            (crossings[next.saturating_sub(1)], crossings[next.min(crossings.len() - 1)]);
        let gap = to.0.max(distance) - from.0.min(distance);
        let share = if to.0 > from.0 { ramp(distance, from.0, to.0) } else { 0.0 };
        (gap < WIDEST_GAP * ribbon.spacing()).then(|| lerp(from.1, to.1, share))
    };
    (0..ribbon.samples().len()).map(offset_at).collect()
}

/// The distance and offset of each point of `previous`, by distance. On a circuit they run on past
/// both ends.
fn crossings(previous: &Path, ribbon: &Ribbon) -> Option<Vec<(f64, f64)>> {
    let mut near = 0.0;
    let mut crossings = Vec::with_capacity(previous.points.len() + 2);
    for point in &previous.points {
        let (distance, offset) = ribbon.project(point.position, near);
        let edges = ribbon.edges(distance);
        if !edges.inset(-FURTHEST_OFF * edges.width()).contains(offset) {
            return None;
        }
        crossings.push((distance, offset));
        near = distance;
    }
    crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (&first, &last) = crossings.first().zip(crossings.last())?;
    if ribbon.is_closed() {
        crossings.insert(0, (last.0 - ribbon.length(), last.1));
        crossings.push((first.0 + ribbon.length(), first.1));
    }
    Some(crossings)
}

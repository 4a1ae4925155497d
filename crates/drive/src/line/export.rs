//! A line as evenly spaced points, for other programs.

use serde::{Deserialize, Serialize};
use sparring_core::math::{angle_of, lerp, square};

use super::spline::Spline;
use crate::path::Path;
use crate::track::Track;

/// A point of an exported line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinePoint {
    /// Along the line from its first point, in metres, seen from above.
    pub distance: f64,
    /// East, north and up, on the road's surface.
    pub position: [f64; 3],
    /// In radians, anticlockwise from east.
    pub heading: f64,
    /// In 1/m, positive to the left.
    pub curvature: f64,
    /// In m/s.
    pub speed: f64,
}

/// Evenly spaced points on the smooth curve through `line`, which was solved for `track`.
///
/// They are about as far apart as the track's samples. A circuit's first point is not repeated.
pub fn resample(track: &Track, line: &Path) -> Vec<LinePoint> {
    let (ribbon, points) = (track.main(), &line.points);
    if points.len() != ribbon.samples().len() {
        return Vec::new();
    }
    let closed = ribbon.is_closed();
    let spline = Spline::through(points.iter().map(|point| point.position).collect(), closed);
    let length = line.length();
    let steps = (length / ribbon.spacing()).round().max(3.0) as usize;
    let last_piece = points.len() - if closed { 1 } else { 2 };
    let (mut index, mut passed) = (0, 0.0);
    let point_at = |step: usize| {
        let distance = length * step as f64 / steps as f64;
        while index < last_piece && passed + points[index].step <= distance {
            passed += points[index].step;
            index += 1;
        }
        let next = ribbon.next(index);
        let (from, to, piece) = (&points[index], &points[next], spline.piece(index));
        let t = ((distance - passed) / from.step.max(f64::MIN_POSITIVE)).min(1.0);
        let height = |at: usize| ribbon.samples()[at].surface_point(points[at].offset).z;
        LinePoint {
            distance,
            position: piece.position(t).extend(lerp(height(index), height(next), t)).to_array(),
            heading: angle_of(piece.velocity(t)),
            curvature: lerp(from.curvature, to.curvature, t),
            speed: lerp(square(from.speed), square(to.speed), t).sqrt(),
        }
    };
    (0..steps + usize::from(!closed)).map(point_at).collect()
}

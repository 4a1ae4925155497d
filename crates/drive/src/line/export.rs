//! A line as evenly spaced points, for other programs.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_of, lerp, square};

use crate::path::Path;
use crate::track::Track;
use crate::track::filter::spline_moments;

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
/// They are 1 to 3 m apart, or closer on a model track. A circuit's first point is not repeated.
/// A line with another number of points than the track has samples gives none.
pub fn resample(track: &Track, line: &Path) -> Vec<LinePoint> {
    let (ribbon, points) = (track.main(), &line.points);
    if points.len() != ribbon.samples().len() {
        return Vec::new();
    }
    let closed = ribbon.is_closed();
    let pieces = points.len() - usize::from(!closed);
    let knot = |index: isize| points[index.rem_euclid(points.len() as isize) as usize].position;
    let moments =
        spline_moments(pieces as isize, closed, |at| (knot(at + 1) - knot(at)).extend(0.0));
    let length = line.length();
    let steps = (length / spacing(track)).round().max(3.0) as usize;
    let (mut index, mut passed) = (0, 0.0);
    let point_at = |step: usize| {
        let distance = length * step as f64 / steps as f64;
        while index + 1 < pieces && passed + points[index].step <= distance {
            passed += points[index].step;
            index += 1;
        }
        let next = ribbon.next(index);
        let (from, to) = (&points[index], &points[next]);
        let t = ((distance - passed) / from.step.max(f64::MIN_POSITIVE)).min(1.0);
        let bends = [index, index + 1].map(|at| moments[at].truncate() * square(from.step));
        let (position, velocity) = cubic([from.position, to.position], bends, t);
        let height = |at: usize| ribbon.samples()[at].surface_point(points[at].offset).z;
        LinePoint {
            distance,
            position: position.extend(lerp(height(index), height(next), t)).to_array(),
            heading: angle_of(velocity),
            curvature: lerp(from.curvature, to.curvature, t),
            speed: lerp(square(from.speed), square(to.speed), t).sqrt(),
        }
    };
    (0..steps + usize::from(!closed)).map(point_at).collect()
}

/// That of the samples, but from 1 to 3 m on any road that is wide enough for a real car.
fn spacing(track: &Track) -> f64 {
    let least = if track.width() >= 3.0 { 1.05 } else { 0.0 };
    track.main().spacing().max(least)
}

/// The position and velocity, at `t` from 0 to 1, of the cubic with these ends and these second
/// derivatives there.
fn cubic([from, to]: [Vec2; 2], bends: [Vec2; 2], t: f64) -> (Vec2, Vec2) {
    let start = to - from - (2.0 * bends[0] + bends[1]) / 6.0;
    let change = bends[1] - bends[0];
    let position = from + t * (start + t * (bends[0] / 2.0 + t * change / 6.0));
    (position, start + t * (bends[0] + t * change / 2.0))
}

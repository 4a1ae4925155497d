//! Tracks from the splines that game engines draw roads with.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, lerp, pow};

use super::{Closure, TrackDef, TrackError, TrackPart, TrackPoint, check};

/// A point of a cubic Bézier spline, with its two handles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BezierPoint {
    /// The point that the road passes through.
    pub point: TrackPoint,
    /// The control point before it, relative to its position.
    pub handle_in: [f64; 3],
    /// The control point after it, relative to its position.
    pub handle_out: [f64; 3],
}

impl BezierPoint {
    /// A point with these handles, each relative to its position.
    pub fn new(point: TrackPoint, handle_in: [f64; 3], handle_out: [f64; 3]) -> Self {
        Self { point, handle_in, handle_out }
    }
}

impl TrackDef {
    /// A track along a cubic Bézier spline. Widths and bank change evenly between its points.
    pub fn from_bezier(
        name: impl Into<String>,
        spline: &[BezierPoint],
        closed: bool,
    ) -> Result<Self, TrackError> {
        check::points(&spline.iter().map(|knot| knot.point).collect::<Vec<_>>())?;
        for (index, knot) in spline.iter().enumerate() {
            check::position(TrackPart::Point(index), knot.handle_in)?;
            check::position(TrackPart::Point(index), knot.handle_out)?;
        }
        let following = spline.iter().skip(1).chain(spline.first().filter(|_| closed));
        let mut points = Vec::new();
        for (from, to) in spline.iter().zip(following) {
            trace(from, to, &mut points)?;
        }
        points.extend(spline.last().filter(|_| !closed).map(|knot| knot.point));
        let closure = if closed { Closure::Closed } else { Closure::Open };
        Ok(Self { closure, ..Self::new(name, points) })
    }

    /// A track along a Catmull-Rom spline that passes through all of `points`.
    ///
    /// `alpha` is the engine's kind of spline: 0 is uniform, 0.5 centripetal and 1 chordal.
    pub fn from_catmull_rom(
        name: impl Into<String>,
        points: &[TrackPoint],
        alpha: f64,
        closed: bool,
    ) -> Result<Self, TrackError> {
        check::points(points)?;
        check::within(TrackPart::CentreLine, "alpha", alpha, 0.0..=1.0, "")?;
        let repeats =
            closed && points.len() > 1 && points[0].position == points[points.len() - 1].position;
        let points = &points[..points.len() - usize::from(repeats)];
        let positions: Vec<Vec3> = points.iter().map(|point| point.position.into()).collect();
        // With knot intervals s and t, the velocity at b is that of the parabola through a, b and
        // c. A Bézier handle is a third of the velocity times its interval.
        let knot = |([a, b, c], &point): ([Vec3; 3], &TrackPoint)| {
            let [s, t] = [a, c].map(|other| pow(other.distance(b), alpha).max(1e-9));
            let velocity = ((b - a) * (t / s) + (c - b) * (s / t)) / (s + t);
            BezierPoint::new(point, (velocity * -s / 3.0).into(), (velocity * t / 3.0).into())
        };
        let spline: Vec<_> =
            super::filter::triples(&positions, closed).zip(points).map(knot).collect();
        Self::from_bezier(name, &spline, closed)
    }
}

/// Adds points along one piece of a spline, from its beginning to just short of its end.
fn trace(
    from: &BezierPoint,
    to: &BezierPoint,
    points: &mut Vec<TrackPoint>,
) -> Result<(), TrackError> {
    let (first, last) = (from.point, to.point);
    let (a, d) = (Vec3::from(first.position), Vec3::from(last.position));
    let (b, c) = (a + Vec3::from(from.handle_out), d + Vec3::from(to.handle_in));
    let width = (first.width_left + first.width_right).max(last.width_left + last.width_right);
    let hull = a.distance(b) + b.distance(c) + c.distance(d);
    let count = (4.0 * hull / width).ceil().max(4.0) as usize;
    check::point_count(points.len().saturating_add(count))?;
    points.extend((0..count).map(|step| {
        let t = step as f64 / count as f64;
        let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
        TrackPoint {
            position: ab.lerp(bc, t).lerp(bc.lerp(cd, t), t).into(),
            width_left: lerp(first.width_left, last.width_left, t),
            width_right: lerp(first.width_right, last.width_right, t),
            bank: lerp(first.bank, last.bank, t),
        }
    }));
    Ok(())
}

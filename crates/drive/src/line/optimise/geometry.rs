//! The length and curvature of a line, and how they change with its offsets.

use sparring_core::math::Vec2;

use super::problem::Station;

/// The straight piece from one station's point to the next one's. Gradients are by their offsets.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chord {
    pub(super) direction: Vec2,
    pub(super) length: f64,
    pub(super) length_gradient: [f64; 2],
    pub(super) heading_gradient: [f64; 2],
}

impl Chord {
    #[inline]
    pub(super) fn new(from: &Station, to: &Station, offsets: [f64; 2]) -> Self {
        let vector = to.point(offsets[1]) - from.point(offsets[0]);
        let length = vector.length().max(1e-9);
        let inverse = 1.0 / length;
        let direction = vector * inverse;
        let normals = [-from.normal, to.normal];
        Self {
            direction,
            length,
            length_gradient: normals.map(|normal| direction.dot(normal)),
            heading_gradient: normals.map(|normal| direction.perp_dot(normal) * inverse),
        }
    }
}

/// The turn from one chord to the next. Gradients are by the offsets of their three stations.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bend {
    pub(super) curvature: f64,
    pub(super) gradient: [f64; 3],
}

impl Bend {
    // Two chords of a circle, S long together, that turn by the angle a give k = 4 sin(a/2) / S.
    // Unlike the circle through three points, this keeps growing as the line folds back on itself.
    #[inline]
    pub(super) fn new(behind: &Chord, ahead: &Chord) -> Self {
        let per_span = 1.0 / (behind.length + ahead.length);
        let half_cos = (0.5 + 0.5 * behind.direction.dot(ahead.direction)).max(1e-6).sqrt();
        let curvature = 2.0 * behind.direction.perp_dot(ahead.direction) * per_span / half_cos;
        let (by_turn, by_span) = (2.0 * half_cos * per_span, -curvature * per_span);
        let through = |chord: &Chord, by_heading: f64| {
            [0, 1].map(|end| {
                by_heading * chord.heading_gradient[end] + by_span * chord.length_gradient[end]
            })
        };
        let ([a, b], [c, d]) = (through(behind, -by_turn), through(ahead, by_turn));
        Self { curvature, gradient: [a, b + c, d] }
    }
}

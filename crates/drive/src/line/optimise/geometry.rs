//! The length and curvature of a line, and how they change with its offsets.

use sparring_core::math::Vec2;

use super::Station;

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
    /// The derivative of the curvature by the angle turned.
    pub(super) by_turn: f64,
    /// One over the length of both chords together.
    pub(super) inverse_span: f64,
}

impl Bend {
    // Two chords of a circle, S long together, that turn by the angle a give k = 4 sin(a/2) / S.
    #[inline]
    pub(super) fn new(behind: &Chord, ahead: &Chord) -> Self {
        let inverse_span = 1.0 / (behind.length + ahead.length);
        let half_cos = (0.5 + 0.5 * behind.direction.dot(ahead.direction)).max(1e-6).sqrt();
        let curvature = 2.0 * behind.direction.perp_dot(ahead.direction) * inverse_span / half_cos;
        let (by_turn, by_span) = (2.0 * half_cos * inverse_span, -curvature * inverse_span);
        let (turn, span) = (turn_gradient(behind, ahead), span_gradient(behind, ahead));
        let gradient = std::array::from_fn(|at| by_turn * turn[at] + by_span * span[at]);
        Self { curvature, gradient, by_turn, inverse_span }
    }

    /// The second derivatives of the curvature.
    //
    // A chord of length s and heading h has s'' = s h' h'ᵀ and h'' = -(s' h'ᵀ + h' s'ᵀ) / s, and
    //     k'' = (dk/da) a'' - k (S'' / S + a' a'ᵀ / 4) - (k' S'ᵀ + S' k'ᵀ) / S.
    #[inline]
    pub(super) fn hessian(&self, behind: &Chord, ahead: &Chord) -> [[f64; 3]; 3] {
        let (turn, span) = (turn_gradient(behind, ahead), span_gradient(behind, ahead));
        let mut hessian = [[0.0; 3]; 3];
        for a in 0..3 {
            for b in a..3 {
                hessian[a][b] = -0.25 * self.curvature * turn[a] * turn[b]
                    - (self.gradient[a] * span[b] + span[a] * self.gradient[b]) * self.inverse_span;
            }
        }
        for (first, chord, sign) in [(0, behind, 1.0), (1, ahead, -1.0)] {
            let (s, h) = (chord.length_gradient, chord.heading_gradient);
            let twist = sign * self.by_turn / chord.length;
            let stretch = self.curvature * self.inverse_span * chord.length;
            for (a, b) in [(0, 0), (0, 1), (1, 1)] {
                hessian[first + a][first + b] +=
                    twist * (s[a] * h[b] + h[a] * s[b]) - stretch * h[a] * h[b];
            }
        }
        hessian
    }
}

#[inline]
fn turn_gradient(behind: &Chord, ahead: &Chord) -> [f64; 3] {
    let ([a, b], [c, d]) = (behind.heading_gradient, ahead.heading_gradient);
    [-a, c - b, d]
}

#[inline]
fn span_gradient(behind: &Chord, ahead: &Chord) -> [f64; 3] {
    let ([a, b], [c, d]) = (behind.length_gradient, ahead.length_gradient);
    [a, b + c, d]
}

//! The cubic spline through the points of a line.

use sparring_core::math::Vec2;

/// The influence of a knot falls at least by half from one knot to the next, and usually to 0.27.
/// After this many it is lost in rounding.
const MEMORY: usize = 48;

/// A curve with continuous curvature through given points: periodic, or straight at both ends.
pub(super) struct Spline {
    points: Vec<Vec2>,
    /// The second derivative at each point, by distance along the chords.
    bends: Vec<Vec2>,
}

impl Spline {
    // Continuity of the first derivative ties each second derivative m to its neighbours:
    //     h0 m[i-1] + 2 (h0 + h1) m[i] + h1 m[i+1] = 6 (direction of chord 1 - that of chord 0).
    // A loop is solved as an open run that overlaps itself by `MEMORY` knots at each end.
    pub(super) fn through(points: Vec<Vec2>, closed: bool) -> Self {
        let count = points.len();
        let overlap = if closed { MEMORY } else { 0 };
        let point = |knot: usize| points[(knot + (count - 1) * overlap) % count];
        let chord = |knot: usize| {
            let vector = point(knot + 1) - point(knot);
            let length = vector.length().max(1e-9);
            (length, vector / length)
        };
        let knots = count + 2 * overlap;
        let (mut bends, mut pulls) = (vec![Vec2::ZERO; knots], vec![0.0; knots]);
        let (mut behind, mut incoming) = chord(0);
        for knot in 1..knots - 1 {
            let (ahead, outgoing) = chord(knot);
            let pivot = 2.0 * (behind + ahead) - behind * pulls[knot - 1];
            pulls[knot] = ahead / pivot;
            bends[knot] = (6.0 * (outgoing - incoming) - behind * bends[knot - 1]) / pivot;
            (behind, incoming) = (ahead, outgoing);
        }
        for knot in (1..knots - 1).rev() {
            bends[knot] = bends[knot] - pulls[knot] * bends[knot + 1];
        }
        Self { bends: bends[overlap..overlap + count].to_vec(), points }
    }

    /// The piece from the point at `index` to the next.
    pub(super) fn piece(&self, index: usize) -> Cubic {
        let next = (index + 1) % self.points.len();
        let chord = self.points[next] - self.points[index];
        let [from, to] = [index, next].map(|knot| self.bends[knot] * chord.length_squared());
        Cubic([self.points[index], chord - (2.0 * from + to) / 6.0, from / 2.0, (to - from) / 6.0])
    }
}

/// One piece of a spline, from `t = 0` to `t = 1`.
pub(super) struct Cubic([Vec2; 4]);

impl Cubic {
    pub(super) fn position(&self, t: f64) -> Vec2 {
        let [a, b, c, d] = self.0;
        a + t * (b + t * (c + t * d))
    }

    pub(super) fn velocity(&self, t: f64) -> Vec2 {
        let [_, b, c, d] = self.0;
        b + t * (2.0 * c + 3.0 * t * d)
    }
}

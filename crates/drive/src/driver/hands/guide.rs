//! Reading the plan: where the car is on it, and what it asks a little further on.

use sparring_core::math::{Vec2, lerp, square};

use crate::path::{Path, PathPoint};
use crate::track::Ribbon;

/// A plan, and the point on it that is abreast of the car.
#[derive(Clone, Copy)]
pub(super) struct Guide<'a> {
    points: &'a [PathPoint],
    /// Whether the plan is a whole lap, so that its last point leads to its first.
    is_lap: bool,
    index: usize,
    /// How far past the point `index` this is.
    along: f64,
}

/// Where a car is, seen from the plan.
pub(super) struct Bearing {
    /// How far the car is to the left of the plan.
    pub(super) error: f64,
    /// The plan's unit direction.
    pub(super) tangent: Vec2,
}

impl<'a> Guide<'a> {
    /// The plan at a distance along its ribbon, or `None` if it is too short to follow.
    pub(super) fn new(plan: &'a Path, ribbon: &Ribbon, distance: f64) -> Option<Self> {
        let (points, samples) = (plan.points.as_slice(), ribbon.samples().len());
        let is_lap = ribbon.is_closed() && points.len() == samples;
        let last = points.len().checked_sub(if is_lap { 1 } else { 2 })?;
        let section = ribbon.section(distance);
        let index = match section.from.checked_sub(plan.first) {
            Some(index) => index,
            None if ribbon.is_closed() => section.from + samples - plan.first,
            None => 0,
        };
        let is_before_plan = ribbon.is_closed() && index > last && 2 * index > last + samples;
        let index = if is_before_plan { 0 } else { index.min(last) };
        Some(Self { points, is_lap, index, along: section.fraction * points[index].step })
    }

    fn ends(&self) -> (&PathPoint, &PathPoint) {
        (&self.points[self.index], self.points.get(self.index + 1).unwrap_or(&self.points[0]))
    }

    fn fraction(&self) -> f64 {
        (self.along / self.points[self.index].step.max(f64::MIN_POSITIVE)).min(1.0)
    }

    /// The same plan, further on. It goes no further than its end.
    pub(super) fn ahead(mut self, distance: f64) -> Self {
        self.along += distance;
        for _ in 0..self.points.len() {
            let step = self.points[self.index].step;
            if self.along <= step || (!self.is_lap && self.index + 2 >= self.points.len()) {
                break;
            }
            self.along -= step;
            self.index = if self.index + 1 < self.points.len() { self.index + 1 } else { 0 };
        }
        self
    }

    /// Where `position`, which is about abreast of here, is from the arc between two points.
    pub(super) fn bearing(&self, position: Vec2) -> Bearing {
        let (from, to) = self.ends();
        let chord = to.position - from.position;
        let length = chord.length().max(f64::MIN_POSITIVE);
        let (chord, relative) = (chord / length, position - from.position);
        let along = relative.dot(chord).clamp(-length, 2.0 * length);
        let curvature = 0.5 * (from.curvature + to.curvature);
        let tangent = chord + chord.perp() * (curvature * (along - 0.5 * length));
        Bearing {
            error: chord.perp_dot(relative) + 0.5 * curvature * along * (length - along),
            tangent: tangent.normalize_or(Vec2::X),
        }
    }

    pub(super) fn curvature(&self) -> f64 {
        let (from, to) = self.ends();
        lerp(from.curvature, to.curvature, self.fraction())
    }

    /// The speed to have here, and the acceleration that keeps to it.
    pub(super) fn speed_and_acceleration(&self) -> (f64, f64) {
        let (from, to) = self.ends();
        let (before, after) = (square(from.speed), square(to.speed));
        let acceleration = 0.5 * (after - before) / from.step.max(f64::EPSILON);
        (lerp(before, after, self.fraction()).sqrt(), acceleration)
    }
}

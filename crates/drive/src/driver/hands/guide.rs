//! Reading the plan: where the car is on it, and what it asks a little further on.

use sparring_core::math::{Vec2, lerp, square};

use super::Ceiling;
use crate::car::Ground;
use crate::path::{Path, PathPoint};
use crate::track::{Ribbon, Sample, Span};

/// A place on a plan.
#[derive(Clone, Copy)]
pub(super) struct Guide<'a> {
    plan: &'a Path,
    ribbon: &'a Ribbon,
    /// Multiplies the road's own.
    grip: f64,
    /// Whether the plan is a whole lap, so that its last point leads to its first.
    is_lap: bool,
    /// Of the point behind.
    index: usize,
    /// How far past that point this is.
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
    /// The plan near a distance along its ribbon, or `None` if it is too short to follow.
    pub(super) fn new(
        plan: &'a Path,
        ribbon: &'a Ribbon,
        distance: f64,
        grip: f64,
    ) -> Option<Self> {
        let (samples, sample) = (ribbon.samples(), ribbon.section(distance).from);
        let is_lap = ribbon.is_closed() && plan.points.len() == samples.len();
        let last = plan.points.len().checked_sub(if is_lap { 1 } else { 2 })?;
        let index = match sample.checked_sub(plan.first) {
            Some(index) => index,
            None if ribbon.is_closed() => (sample + samples.len()).saturating_sub(plan.first),
            None => 0,
        };
        let is_before_plan = ribbon.is_closed() && 2 * index > last + samples.len();
        let index = if is_before_plan { 0 } else { index.min(last) };
        Some(Self { plan, ribbon, grip, is_lap, index, along: 0.0 })
    }

    /// The place that is abreast of `position`, which is near here.
    ///
    /// In a hairpin the ribbon's cuts fan out, so the car's distance alone does not tell.
    pub(super) fn abreast(mut self, position: Vec2) -> Self {
        for _ in 0..4 {
            let (from, to) = self.ends();
            let along = (position - from.position).dot(to.position - from.position);
            let next = self.ahead(along / from.step.max(f64::EPSILON) - self.along);
            if next.index == self.index {
                return next;
            }
            self = next;
        }
        self
    }

    /// The same plan further on, or back. It goes no further than its ends.
    #[inline]
    pub(super) fn ahead(mut self, distance: f64) -> Self {
        let points = &self.plan.points;
        self.along += distance;
        while self.along < 0.0 && self.index > 0 {
            self.index -= 1;
            self.along += points[self.index].step;
        }
        for _ in 0..points.len() {
            let step = points[self.index].step;
            if self.along <= step || (!self.is_lap && self.index + 2 >= points.len()) {
                break;
            }
            self.along -= step;
            self.index = if self.index + 1 < points.len() { self.index + 1 } else { 0 };
        }
        self
    }

    /// A point about `distance` further on, found without walking there.
    pub(super) fn roughly_ahead(self, distance: f64) -> Self {
        let count = self.plan.points.len();
        let index = self.index + (distance / self.ribbon.spacing()).min(count as f64) as usize;
        let index = if self.is_lap { index % count } else { index.min(count - 2) };
        Self { index, along: 0.0, ..self }
    }

    /// Where `position`, which is abreast of here, is from the arc between the two nearest points.
    pub(super) fn bearing(&self, position: Vec2) -> Bearing {
        let (from, to) = self.ends();
        let chord = (to.position - from.position).normalize_or(Vec2::X);
        let (curvature, along) =
            (0.5 * (from.curvature + to.curvature), self.fraction() * from.step);
        let bulge = 0.5 * curvature * along * (from.step - along);
        let turned = Vec2::new(1.0, curvature * (along - 0.5 * from.step));
        Bearing {
            error: chord.perp_dot(position - from.position) + bulge,
            tangent: turned.rotate(chord).normalize(),
        }
    }

    fn sample(&self) -> &Sample {
        let (samples, index) = (self.ribbon.samples(), self.plan.first + self.index);
        samples.get(index).unwrap_or_else(|| &samples[index % samples.len()])
    }

    pub(super) fn edges(&self) -> Span {
        self.sample().edges
    }

    pub(super) fn ground(&self) -> Ground {
        let road = self.sample().ground;
        // Where practice has slowed the plan, the hands still have all of the grip to keep to it.
        let boost = self.plan.points[self.index].boost.max(0.0);
        Ground { grip: self.grip * road.grip, ..road }.boosted(boost)
    }

    /// The ground that a plan over terrain describes, and the boost there.
    pub(super) fn terrain(&self) -> (Ground, f64) {
        let ground = self.plan.grounds.get(self.index).unwrap_or(&self.sample().ground);
        (Ground { grip: self.grip * ground.grip, ..*ground }, self.plan.points[self.index].boost)
    }

    pub(super) fn curvature(&self) -> f64 {
        let (from, to) = self.ends();
        lerp(from.curvature, to.curvature, self.fraction())
    }

    /// The mean curvature of a stretch of this length, whose middle is `ahead` of here.
    pub(super) fn mean_curvature(&self, ahead: f64, length: f64) -> f64 {
        let third = length / 3.0;
        let first = self.ahead(ahead - third);
        let second = first.ahead(third);
        (first.curvature() + second.curvature() + second.ahead(third).curvature()) / 3.0
    }

    /// The speed to have here, and how it changes half way through the next `distance`.
    pub(super) fn speed_limit(&self, distance: f64) -> Ceiling {
        let (from, to) = self.ends();
        let speed = lerp(square(from.speed), square(to.speed), self.fraction()).sqrt();
        Ceiling { speed, acceleration: self.ahead(0.5 * distance).acceleration() }
    }

    /// The lower speed of the two nearest points, and the mean of their curvatures.
    pub(super) fn least_demand(&self) -> (f64, f64) {
        let (from, to) = self.ends();
        (from.speed.min(to.speed), 0.5 * (from.curvature + to.curvature))
    }

    /// The plan's acceleration between the two nearest points.
    pub(super) fn acceleration(&self) -> f64 {
        let (from, to) = self.ends();
        0.5 * (square(to.speed) - square(from.speed)) / from.step.max(f64::EPSILON)
    }

    fn ends(&self) -> (&'a PathPoint, &'a PathPoint) {
        let points = &self.plan.points;
        (&points[self.index], points.get(self.index + 1).unwrap_or(&points[0]))
    }

    fn fraction(&self) -> f64 {
        (self.along / self.ends().0.step.max(f64::EPSILON)).clamp(0.0, 1.0)
    }
}

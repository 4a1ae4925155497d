//! A way along a ribbon with a speed at every point: a racing line, or a driver's current plan.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, lerp};

use crate::car::Ground;
use crate::track::Section;

/// Where a path crosses one of its ribbon's samples.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PathPoint {
    /// Its position, seen from above.
    pub position: Vec2,
    /// To the left of the ribbon's spine.
    pub offset: f64,
    /// Of the circle through this point and its neighbours, positive to the left.
    pub curvature: f64,
    /// The distance to the next point.
    pub step: f64,
    /// The speed to have here.
    pub speed: f64,
    /// The share by which practice has found that speeds here may exceed the car's profile.
    pub boost: f64,
}

/// A path with a point on each of a run of samples.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path {
    /// The index of the sample that the first point is on. It is 0 for a whole line.
    pub first: usize,
    /// The points, in order.
    pub points: Vec<PathPoint>,
    /// The ground at each point, if it is not the ribbon's: off-road it depends on the offset.
    pub grounds: Vec<Ground>,
}

impl Path {
    /// A path on the ribbon's own ground, from the sample `first` on.
    pub fn new(first: usize, points: Vec<PathPoint>) -> Self {
        Self { first, points, grounds: Vec::new() }
    }

    /// The point of a whole line at a section of its ribbon.
    #[inline]
    pub fn at(&self, section: Section) -> PathPoint {
        let (a, b, t) = (&self.points[section.from], &self.points[section.to], section.fraction);
        PathPoint {
            position: a.position.lerp(b.position, t),
            offset: lerp(a.offset, b.offset, t),
            curvature: lerp(a.curvature, b.curvature, t),
            step: a.step,
            speed: lerp(a.speed, b.speed, t),
            boost: a.boost,
        }
    }

    /// From end to end, or once round.
    pub fn length(&self) -> f64 {
        self.points.iter().map(|point| point.step).sum()
    }

    /// The time from end to end, or once round. The last step of an open path is 0.
    pub fn duration(&self) -> f64 {
        let next = self.points.iter().cycle().skip(1);
        let steps = self.points.iter().zip(next).filter(|(from, _)| from.step > 0.0);
        steps.map(|(from, to)| 2.0 * from.step / (from.speed + to.speed)).sum()
    }
}

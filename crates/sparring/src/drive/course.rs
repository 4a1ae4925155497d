//! A track with its racing line.

use std::fmt;
use std::sync::Arc;

use sparring_drive::line::{LineOptions, resample};
use sparring_drive::race as inner;

use super::{CarDef, Track};
use crate::error::{self, Error};
use crate::{Axes, ErrorKind};

/// A track with its racing line. It never changes, and any number of races can share one.
///
/// The line is the fastest for one car. Others may race on it: each finds its own speeds.
#[derive(Clone)]
pub struct Course {
    pub(crate) inner: Arc<inner::Course>,
    pub(crate) axes: Axes,
}

/// A point of a racing line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LinePoint {
    /// On the surface of the road.
    pub position: [f64; 3],
    /// The most that the car can have here.
    pub speed: f64,
}

impl Course {
    /// Finds the fastest line for `car`. It takes some milliseconds for each kilometre.
    pub fn new(track: &Track, car: &CarDef) -> Result<Self, Error> {
        let mut options = LineOptions::default();
        options.margin = track.margin;
        let profile = car.profile(track.axes)?;
        let course = inner::Course::with_options((*track.inner).clone(), &profile, &options);
        Ok(Self::from_inner(course.map_err(error::of(ErrorKind::Course))?, track.axes))
    }

    pub(crate) fn from_inner(course: inner::Course, axes: Axes) -> Self {
        Self { inner: Arc::new(course), axes }
    }

    /// The seconds that a perfect driver would take: a flying lap, or a stage from rest.
    pub fn lap_time(&self) -> f64 {
        self.inner.line().duration()
    }

    /// The racing line, as evenly spaced points from the start line on.
    pub fn line(&self) -> Vec<LinePoint> {
        let points = resample(self.inner.track(), self.inner.line()).into_iter();
        let point = |position, speed| LinePoint {
            position: self.axes.point_out(position),
            speed: self.axes.length_out(speed),
        };
        points.map(|it| point(it.position, it.speed)).collect()
    }
}

impl fmt::Debug for Course {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Course").field(&self.inner.track().name()).finish()
    }
}

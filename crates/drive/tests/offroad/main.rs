//! Courses over terrain, and the search for routes through their lattices.

mod errors;
mod lines;
mod search;

use sparring_core::terrain::{Ground, Terrain};
use sparring_drive::car::{Body, CarProfile};
use sparring_drive::offroad::{Country, OffroadError, OffroadSettings};
use sparring_drive::path::PathPoint;
use sparring_drive::race::Course;
use sparring_drive::track::TrackDef;

/// Endless terrain with the height that a function gives.
struct Land<F>(F);

impl<F: Fn(f64, f64) -> f64> Terrain for Land<F> {
    fn ground(&self, [x, y]: [f64; 2], _hint: f64) -> Option<Ground> {
        Some(Ground::sloping(self.0(x, y), [0.0; 2]))
    }
}

fn buggy() -> CarProfile {
    let mut car = CarProfile::default();
    car.body = Body::new(3.8, 1.9);
    let envelope = &mut car.envelope;
    (envelope.cornering, envelope.braking, envelope.traction) = (8.0, 8.0, 8.0);
    (envelope.drive, envelope.power, envelope.top_speed) = (6.0, 110.0, 35.0);
    car
}

/// A stage eastwards along the x axis.
fn straight(length: u32, width: f64) -> TrackDef {
    let points: Vec<_> = (0..=length / 20).map(|at| [20.0 * f64::from(at), 0.0, 0.0]).collect();
    TrackDef::from_points("straight", &points, width)
}

fn try_bake(sketch: &TrackDef, terrain: &dyn Terrain) -> Result<Course, OffroadError> {
    Course::offroad(sketch, terrain, &buggy(), &OffroadSettings::default())
}

fn bake(sketch: &TrackDef, height: impl Fn(f64, f64) -> f64) -> Course {
    try_bake(sketch, &Land(height)).expect("there is a way")
}

fn country(course: &Course) -> &Country {
    course.country().expect("it is off-road")
}

/// The first point of the line of a driver of this skill that is east of `x`.
fn passing(course: &Course, skill: f64, x: f64) -> PathPoint {
    let line = country(course).line_for(&country(course).ability(skill));
    *line.points.iter().find(|point| point.position.x >= x).expect("the line goes that far")
}

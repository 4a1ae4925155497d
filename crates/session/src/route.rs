//! The path that a scripted person follows, baked for the whole track.

use std::f64::consts::TAU;

use sparring_core::math::{curvature_through, sin, square};
use sparring_drive::car::CarProfile;
use sparring_drive::driver::pace::{Pace, fill_speeds};
use sparring_drive::path::{Path, PathPoint};
use sparring_drive::race::Course;
use sparring_drive::track::{Ribbon, Sample, Span};

use crate::script::{Lane, Script};

/// A person keeps the car's centre this many of its widths from the edges.
const EDGE_ROOM: f64 = 0.7;

/// A change of lane takes about this many car lengths.
const LANE_CHANGE: f64 = 16.0;

/// A corner is a curve that the car cannot take at this share of its top speed.
const CORNER_PACE: f64 = 0.8;

pub(crate) fn bake(script: &Script, course: &Course, car: &CarProfile) -> Path {
    let (ribbon, line) = (course.track().main(), course.line());
    let mut route = through(ribbon, &offsets(script.lane, course, car));
    let mut end_speed = car.envelope.top_speed;
    // The second time, the end of a lap knows the corner that comes after the line.
    for _ in 0..1 + usize::from(ribbon.is_closed()) {
        fill_speeds(&mut route, ribbon, &car.envelope, &Pace::LIMIT, 1.0, end_speed);
        end_speed = route.points[0].speed;
    }
    // A stage's line starts from rest, where it would hold the car for ever.
    let least = 0.1 * car.envelope.top_speed;
    for (point, on_line) in route.points.iter_mut().zip(&line.points) {
        point.speed = script.pace * point.speed.min(on_line.speed.max(least));
    }
    route
}

fn offsets(lane: Lane, course: &Course, car: &CarProfile) -> Vec<f64> {
    let ribbon = course.track().main();
    let room = |sample: &Sample| sample.edges.inset(EDGE_ROOM * car.body.width);
    let rooms = ribbon.samples().iter().map(room);
    let reach = (0.5 * LANE_CHANGE * car.body.length / ribbon.spacing()).ceil() as usize;
    match lane {
        Lane::Line => course.line().points.iter().map(|point| point.offset).collect(),
        Lane::Offset(offset) => {
            smooth(ribbon, rooms.map(|room| room.clamp(offset)).collect(), reach / 4)
        }
        Lane::Inside => {
            let sides = smooth(ribbon, next_corners(ribbon, car), reach);
            let offset = |(room, side): (Span, f64)| room.middle() + 0.5 * room.width() * side;
            smooth(ribbon, rooms.zip(sides).map(offset).collect(), reach / 4)
        }
        Lane::Weave { amplitude, wavelength } => {
            // A whole number of waves leaves no kink at the line.
            let waves = (ribbon.length() / wavelength).round().max(1.0);
            let per_sample = TAU * waves * ribbon.spacing() / ribbon.length();
            let offset = |(index, room): (usize, Span)| {
                room.middle() + amplitude.min(0.5 * room.width()) * sin(per_sample * index as f64)
            };
            rooms.enumerate().map(offset).collect()
        }
    }
}

/// For each sample, 1 if the corner that it is in or comes to next turns left, and -1 if right.
fn next_corners(ribbon: &Ribbon, car: &CarProfile) -> Vec<f64> {
    let gentlest = car.envelope.cornering / square(CORNER_PACE * car.envelope.top_speed);
    let side =
        |sample: &Sample| (sample.curvature.abs() > gentlest).then_some(sample.curvature.signum());
    let mut next = ribbon.samples().iter().find_map(side).unwrap_or(1.0);
    let mut sides = vec![0.0; ribbon.samples().len()];
    for (index, sample) in ribbon.samples().iter().enumerate().rev() {
        next = side(sample).unwrap_or(next);
        sides[index] = next;
    }
    sides
}

/// Spreads each step in `values` over about `reach` samples to either side.
//
// Each pass adds 1/2 to the variance of the blur, which ends at (reach / 2)^2.
fn smooth(ribbon: &Ribbon, values: Vec<f64>, reach: usize) -> Vec<f64> {
    (0..reach * reach / 2).fold(values, |old, _| {
        let blur = |i| 0.25 * (old[ribbon.previous(i)] + old[ribbon.next(i)]) + 0.5 * old[i];
        (0..old.len()).map(blur).collect()
    })
}

fn through(ribbon: &Ribbon, offsets: &[f64]) -> Path {
    let at = |index: usize| ribbon.samples()[index].point(offsets[index]);
    let point = |index| {
        let [before, position, after] = [ribbon.previous(index), index, ribbon.next(index)].map(at);
        let curvature = curvature_through(before, position, after);
        let step = position.distance(after);
        PathPoint { position, offset: offsets[index], curvature, step, ..PathPoint::default() }
    };
    Path::new(0, (0..offsets.len()).map(point).collect())
}

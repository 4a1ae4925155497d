//! Tracks, cars and checks that the tests share.

use std::f64::consts::TAU;
use std::iter::repeat;

use sparring_core::math::direction;
use sparring_drive::car::CarProfile;
use sparring_drive::line::{Budget, LineKind, LineOptions, Solver};
use sparring_drive::path::Path;
use sparring_drive::track::{Track, TrackDef, TrackPoint};

/// An anticlockwise circle.
pub(crate) fn ring(radius: f64, width: f64, bank: f64) -> TrackDef {
    let point = |index: u32| {
        let position = radius * direction(TAU * f64::from(index) / 180.0);
        TrackPoint::new(position.extend(0.0).to_array(), width).banked(bank)
    };
    TrackDef::new("ring", (0..180).map(point).collect())
}

/// A stage due east, 12 m wide, with a height for each distance.
pub(crate) fn straight(length: f64, height: impl Fn(f64) -> f64) -> TrackDef {
    let along = (0..=200).map(|index| length * f64::from(index) / 200.0);
    TrackDef::from_points("straight", &along.map(|x| [x, 0.0, height(x)]).collect::<Vec<_>>(), 12.0)
}

pub(crate) fn bake(def: &TrackDef) -> Track {
    Track::new(def).expect("a valid track")
}

/// The default car with no drag and all the power that it can use.
pub(crate) fn ideal_car() -> CarProfile {
    let mut car = CarProfile::default();
    (car.envelope.drag, car.envelope.power, car.envelope.top_speed) = (0.0, 10_000.0, 300.0);
    car
}

pub(crate) fn options(kind: LineKind, margin: f64) -> LineOptions {
    let mut options = LineOptions::default();
    (options.kind, options.margin) = (kind, margin);
    options
}

/// The end of a search, which must be a legal optimum.
pub(crate) fn line_with(track: &Track, car: &CarProfile, options: LineOptions) -> Path {
    let mut solver = Solver::new(track, car, &options).expect("a way through");
    let _ = solver.advance(track, Budget::UNLIMITED).expect("the same track");
    assert!(solver.has_converged(), "no optimum on {}", track.name());
    let line = solver.line(track).expect("the same track");
    assert_legal(track, car, &line);
    line
}

pub(crate) fn fastest(track: &Track, car: &CarProfile) -> Path {
    line_with(track, car, LineOptions::default())
}

/// The car stays between the edges and clear of obstacles, and gets to the end.
pub(crate) fn assert_legal(track: &Track, car: &CarProfile, line: &Path) {
    let half_width = 0.5 * car.body.width - 1e-9;
    assert_eq!(line.points.len(), track.main().samples().len());
    assert!(line.duration().is_finite() && line.duration() > 0.0);
    for (point, sample) in line.points.iter().zip(track.main().samples()) {
        assert!(sample.edges.inset(half_width).contains(point.offset), "{point:?} is off the road");
    }
    for (pair, obstacle) in
        line.points.windows(2).flat_map(|pair| repeat(pair).zip(track.obstacles()))
    {
        let (from, chord) = (pair[0].position, pair[1].position - pair[0].position);
        let nearest =
            ((obstacle.position - from).dot(chord) / chord.length_squared()).clamp(0.0, 1.0);
        let room = (from + nearest * chord).distance(obstacle.position) - obstacle.radius;
        // The car follows the arc, not the chord.
        let sag = (pair[0].curvature * chord.length_squared() / 8.0).abs();
        assert!(room + sag > 0.98 * half_width, "{pair:?} hits {obstacle:?}");
    }
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, share: f64) {
    assert!((found / expected - 1.0).abs() < share, "{found} is not {expected}");
}

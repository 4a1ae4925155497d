//! Going round things, and saying where there is no way.

use sparring_core::math::direction;
use sparring_drive::car::{Body, CarProfile};
use sparring_drive::line::{LineError, LineKind, LineOptions, solve};
use sparring_drive::path::Path;
use sparring_drive::track::{ObstacleDef, Track, TrackDef};

use crate::scenes::*;

/// Adds obstacles, each given by x, y and radius.
fn littered(mut def: TrackDef, obstacles: &[[f64; 3]]) -> Track {
    def.obstacles.extend(obstacles.iter().map(|&[x, y, r]| ObstacleDef::new([x, y, 0.0], r)));
    bake(&def)
}

fn y_at(track: &Track, line: &Path, x: f64) -> f64 {
    line.at(track.main().section(x)).position.y
}

#[test]
fn every_kind_of_line_weaves_through_a_slalom() {
    let cones = [[100.0, 3.0, 3.0], [150.0, -3.0, 3.0], [200.0, 3.0, 3.0]];
    let track = littered(straight(300.0, |_| 0.0), &cones);
    for kind in [LineKind::MinimumTime, LineKind::MinimumCurvature, LineKind::Centre] {
        let line = line_with(&track, &CarProfile::default(), options(kind, 0.5));
        assert!(cones.iter().all(|&[x, y, _]| y_at(&track, &line, x) * y.signum() < -1.49));
    }
}

#[test]
fn a_cone_is_passed_on_the_side_of_the_racing_line_not_of_the_centre() {
    let car = CarProfile::default();
    let free = fastest(&bake(&ring(50.0, 12.0, 0.0)), &car);
    let line = fastest(&littered(ring(50.0, 12.0, 0.0), &[[49.0, 0.0, 0.5]]), &car);
    assert_near(line.duration(), free.duration(), 2e-4);
}

#[test]
fn a_cone_is_passed_on_the_side_that_the_next_one_leaves_open() {
    let mut def = ring(200.0, 12.0, 0.0);
    def.pit_lane = None;
    let track = littered(def, &[[0.0, 198.5, 0.5], [-12.0, 196.5, 3.0]]);
    let line = fastest(&track, &CarProfile::default());
    assert!(y_at(&track, &line, 0.25 * track.main().length()) > 199.5);
}

#[test]
fn a_wall_of_obstacles_is_an_error_that_names_the_place() {
    let track = littered(straight(300.0, |_| 0.0), &[[120.0, 3.0, 2.5], [120.0, -3.0, 2.5]]);
    let error = solve(&track, &CarProfile::default(), &LineOptions::default()).unwrap_err();
    assert!(matches!(error, LineError::Blocked { distance, .. } if (distance - 120.0).abs() < 7.0));
}

#[test]
fn a_road_narrower_than_the_car_is_an_error_that_names_the_place() {
    let mut def = straight(1000.0, |_| 0.0);
    for point in &mut def.points[59..=61] {
        (point.width_left, point.width_right) = (0.8, 0.8);
    }
    let error = solve(&bake(&def), &CarProfile::default(), &LineOptions::default()).unwrap_err();
    assert!(
        matches!(error, LineError::TooNarrow { distance, .. } if (distance - 300.0).abs() < 7.0)
    );
    assert!(error.to_string().starts_with("the road is 1.60 m wide at "), "{error}");
}

#[test]
fn a_margin_gives_way_where_there_is_no_room_for_it() {
    let track = bake(&ring(50.0, 3.0, 0.0));
    let line = line_with(&track, &CarProfile::default(), options(LineKind::MinimumTime, 5.0));
    assert_near(line.points[0].position.length(), 50.0, 3e-3);
}

#[test]
fn a_margin_never_closes_the_only_gap() {
    let track = littered(straight(300.0, |_| 0.0), &[[150.0, -2.0, 5.6]]);
    let line = line_with(&track, &CarProfile::default(), options(LineKind::MinimumTime, 2.0));
    let free = fastest(&bake(&straight(300.0, |_| 0.0)), &CarProfile::default());
    assert_near(line.duration(), free.duration(), 0.01);
}

#[test]
fn a_car_shorter_than_the_samples_are_apart_misses_pebbles_between_them() {
    let mut car = CarProfile::default();
    car.body = Body::new(0.4, 0.2);
    let pebble = |index: u32| (44.2 * direction(f64::from(index))).extend(0.05).to_array();
    fastest(&littered(ring(50.0, 12.0, 0.0), &[0, 1, 2, 3, 4].map(pebble)), &car);
}

//! Where a car is, and the walls that keep that clear.

use sparring_core::math::{Vec2, Vec3, lerp, sin};
use sparring_drive::track::{Track, builtin};

use crate::scenes::*;

/// A place every 0.7 m, weaving from wall to wall.
fn weave(track: &Track) -> impl Iterator<Item = sparring_drive::track::Place> {
    let (ribbon, step) = (track.main(), 0.3 * track.main().spacing());
    (1..(ribbon.length() / step) as u32).map(move |i| {
        let walls = ribbon.at(f64::from(i) * step).walls;
        on_main(
            f64::from(i) * step,
            lerp(walls.right, walls.left, 0.5 + 0.47 * sin(0.07 * f64::from(i))),
        )
    })
}

#[test]
fn a_followed_car_stays_on_its_leg_from_wall_to_wall() {
    let defs =
        [named("figure-eight"), named("model"), hairpin(3.0), hairpin(7.0), builtin::generated(6)];
    for track in defs.iter().map(bake) {
        let mut place = on_main(0.0, 0.0);
        for truth in weave(&track) {
            place = track.follow(place, position(&track, truth));
            assert!(
                position(&track, place).distance(position(&track, truth)) < 0.01 * track.width()
            );
            assert_near(place.distance, truth.distance, 0.1 * track.main().spacing());
        }
    }
}

#[test]
fn a_car_facing_the_wrong_way_is_not_put_on_the_leg_beside_it() {
    for track in [hairpin(4.0), hairpin(6.5), hairpin(10.0)].iter().map(bake) {
        for truth in weave(&track) {
            let found =
                track.locate(position(&track, truth), -track.main().at(truth.distance).tangent);
            assert_near(found.distance, truth.distance, 0.5);
        }
    }
}

#[test]
fn at_a_crossing_height_chooses_the_leg_and_failing_that_heading() {
    let (bridge, mut level) = (bake(&named("figure-eight")), named("figure-eight"));
    level.points.iter_mut().for_each(|point| point.position[2] = 300.0);
    let level = bake(&level);
    for (index, sample) in bridge.main().samples().iter().enumerate().skip(1) {
        let (distance, car) = (index as f64 * bridge.main().spacing(), sample.surface_point(2.0));
        assert_near(bridge.locate(car, sample.tangent.perp()).distance, distance, 0.01);
        assert_near(level.locate(car.with_z(0.0), sample.tangent).distance, distance, 0.01);
    }
}

#[test]
fn a_crossing_keeps_its_road_and_its_run_off() {
    for sample in bake(&named("figure-eight")).main().samples() {
        assert_near(sample.edges.width(), 12.0, 0.01);
        assert!(sample.walls.width() > 27.0);
    }
}

#[test]
fn neighbouring_legs_share_the_ground_between_them() {
    for (radius, edge) in [(4.0, 4.0), (9.0, 6.0)] {
        let sample = bake(&hairpin(radius)).main().at(50.0);
        assert_near(sample.edges.left, edge, 0.15);
        assert_near(sample.walls.left, radius, 0.15);
        assert_near(sample.walls.right, -14.0, 0.01);
    }
}

#[test]
fn walls_stand_at_the_given_run_off() {
    for run_off in [0.0, 3.0, 40.0] {
        let mut def = oval();
        (def.run_off, def.pit_lane) = (Some(run_off), None);
        for sample in bake(&def).main().samples() {
            assert_near(sample.walls.left - sample.edges.left, run_off, 0.2);
            assert_near(sample.edges.right - sample.walls.right, run_off, 0.2);
        }
    }
}

#[test]
fn a_stage_runs_straight_on_past_its_ends() {
    let track = bake(&straight(300.0, 10.0));
    for x in [-20.0, 320.0] {
        let place = track.locate(Vec3::new(x, 2.0, 0.0), Vec2::X);
        assert_near(place.distance, x, 1e-6);
        assert_near(place.offset, 2.0, 1e-6);
    }
}

#[test]
fn a_position_that_is_not_a_number_does_not_panic() {
    let track = bake(&oval());
    assert_eq!(track.locate(Vec3::NAN, Vec2::NAN), on_main(0.0, 0.0));
    assert!(!track.surface(track.follow(on_main(f64::NAN, 0.0), Vec3::NAN)).on_road);
}

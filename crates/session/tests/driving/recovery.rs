//! Getting going again.

use std::sync::Arc;

use sparring_core::math::{Vec2, Vec3, cos, sin};
use sparring_drive::race::Course;
use sparring_drive::track::{ObstacleDef, SurfaceDef, TrackDef, builtin};
use sparring_session::{IncidentKind, Placement, RaceResult, Scene, Script, Session};

use crate::bench::{CARS, car};

/// An oval for a car, with its width and run-off in lengths of that car.
fn oval(name: &str, width: f64, run_off: f64) -> TrackDef {
    let length = car(name).body.length;
    let mut def = builtin::oval(120.0 * length, 10.0 * length, width * length);
    (def.run_off, def.pit_lane) = (Some(run_off * length), None);
    def
}

fn course(def: TrackDef, name: &str) -> Arc<Course> {
    Scene::on(def).spec(car(name)).course().expect("a course")
}

fn lost(course: &Arc<Course>, placement: Placement) -> Scene {
    Scene::on(course).free().car("lost", 0.8).at(placement)
}

fn distance(session: &Session) -> f64 {
    session.world().place(0).map_or(0.0, |place| place.distance)
}

/// Runs until the first car is 20 lengths further on, which must take less than `seconds`.
#[track_caller]
fn rejoin(mut session: Session, seconds: f64) -> RaceResult {
    session.step().expect("a step");
    let (start, length) = (distance(&session), session.world().spec(0).body.length);
    while session.course().track().main().gap(start, distance(&session)) < 20.0 * length {
        session.step().expect("a step");
        assert!(session.time() < seconds, "{:?} {:?}", session.activity(0), session.state(0));
    }
    let result = session.result();
    assert_eq!(result.count(IncidentKind::Reset), 0, "{result}");
    result
}

fn start(scene: Scene) -> Session {
    scene.start().expect("a race")
}

/// Every twelfth of a turn, against both walls and between them, on a straight and in a corner.
fn rejoin_from_everywhere(name: &str, width: f64, run_off: f64, seconds: f64) {
    let (course, body) = (course(oval(name, width, run_off), name), car(name).body);
    for distance in [5.0, 70.0].map(|lengths| lengths * body.length) {
        for heading in (0..12).map(|twelfth| f64::from(30 * twelfth).to_radians()) {
            let reach = 0.5 * (body.length * sin(heading).abs() + body.width * cos(heading).abs());
            let room = course.track().main().at(distance).walls.inset(reach + 0.02 * body.length);
            for offset in [room.right, 0.3 * room.left, room.left] {
                let placement = Placement::new(distance, offset).turned(heading);
                println!("{name} from {placement:?}");
                rejoin(start(lost(&course, placement).spec(car(name))), seconds);
            }
        }
    }
}

#[test]
fn every_car_rejoins_from_any_pose_on_the_road_the_grass_or_against_a_wall() {
    CARS.into_iter().for_each(|name| rejoin_from_everywhere(name, 2.6, 1.7, 20.0));
}

#[test]
fn every_car_turns_round_between_walls_that_are_little_more_than_its_length_apart() {
    CARS.into_iter().for_each(|name| rejoin_from_everywhere(name, 1.6, 0.0, 25.0));
}

#[test]
fn a_turn_in_several_points_touches_nothing() {
    let course = course(oval("gt", 1.8, 0.0), "gt");
    let result = rejoin(start(lost(&course, Placement::new(20.0, 0.0).turned(3.1))), 20.0);
    assert!(result.incidents.is_empty(), "{result}");
}

#[test]
fn a_spin_at_speed_ends_in_driving_on() {
    for name in CARS {
        let (course, spec) = (course(oval(name, 2.6, 1.7), name), car(name));
        for heading in [1.5, -2.2, 3.1] {
            let mut session =
                start(lost(&course, Placement::new(0.0, 0.0).turned(heading)).spec(spec));
            session.world_mut().set_velocity(0, [0.4 * spec.engine.top_speed, 0.0, 0.0], heading);
            rejoin(session, 20.0);
        }
    }
}

#[test]
fn a_car_with_its_nose_against_an_obstacle_backs_off_and_goes_round() {
    let mut def = oval("gt", 2.6, 1.7);
    def.obstacles.push(ObstacleDef::new([23.4, 0.0, 0.0], 1.0));
    rejoin(start(lost(&course(def, "gt"), Placement::new(20.0, 0.0))), 20.0);
}

#[test]
fn a_car_turns_round_between_parked_cars_without_touching_them() {
    let course = course(oval("gt", 2.6, 0.0), "gt");
    let scene = lost(&course, Placement::new(30.0, 0.0).turned(3.1));
    let scene =
        [(23.0, 0.0), (37.0, 3.0), (29.0, -4.0)].into_iter().fold(scene, |scene, (at, by)| {
            scene.person("parked", Script::parked()).at(Placement::new(at, by))
        });
    assert_eq!(rejoin(start(scene), 30.0).contacts(), 0);
}

#[test]
fn two_cars_that_are_nose_to_nose_across_the_road_both_get_away() {
    let course = course(oval("gt", 2.6, 0.5), "gt");
    let scene = lost(&course, Placement::new(30.0, 2.5).turned(-1.6));
    let scene = scene.car("other", 0.8).at(Placement::new(30.0, -2.5).turned(1.6));
    let result = scene.run_laps(1).expect("a race");
    assert_eq!(result.contacts() + result.count(IncidentKind::Reset), 0, "{result}");
    assert!(result.cars.iter().all(|car| car.finished));
}

#[test]
fn a_car_beside_the_road_lets_the_traffic_by_before_it_joins_or_crosses() {
    let course = course(oval("gt", 2.6, 1.7), "gt");
    for heading in [0.0, -1.5, 3.1] {
        let scene = lost(&course, Placement::new(200.0, 10.0).turned(heading));
        let coming = Script::cruise(0.7).holding_offset(4.0);
        let mut session =
            start(scene.person("coming", coming).at(Placement::new(60.0, 4.0).moving(40.0)));
        while session.state(1).position[0] < session.state(0).position[0] {
            session.step().expect("a step");
            assert_eq!(session.world().on_road(0), Some(false), "heading {heading}");
        }
        assert_eq!(rejoin(session, 25.0).contacts(), 0);
    }
}

#[test]
fn a_novice_pulls_out_of_deep_gravel() {
    let mut def = oval("gt", 2.6, 1.7);
    let mut gravel = SurfaceDef::new(0.0, 60.0, 0.8);
    (gravel.across, gravel.rolling_drag) = (Some([6.2, 20.0]), 0.25);
    def.surfaces.push(gravel);
    let scene = Scene::on(def).free().car("novice", 0.0).at(Placement::new(20.0, 10.0));
    rejoin(start(scene), 30.0);
}

#[test]
fn a_car_that_bounces_off_something_unseen_finds_a_way_round() {
    let course = course(oval("gt", 2.6, 1.7), "gt");
    let mut session = start(lost(&course, Placement::new(20.0, 0.0)));
    session.run_until(1.0).expect("a second");
    let post = Vec3::from(session.state(0).position).truncate() + Vec2::X * 4.0;
    while distance(&session) < 60.0 {
        let state = session.state(0);
        let away = Vec3::from(state.position).truncate() - post;
        if away.length() < 1.5 && away.dot(Vec3::from(state.velocity).truncate()) < 0.0 {
            session.world_mut().set_velocity(0, (-0.5 * Vec3::from(state.velocity)).into(), 0.0);
        }
        session.step().expect("a step");
        assert!(session.time() < 30.0, "{state:?}");
    }
    assert_eq!(session.result().count(IncidentKind::Reset), 0);
}

#[test]
fn a_car_that_is_walled_in_asks_for_a_reset_but_not_at_once() {
    let mut def = oval("gt", 2.6, 1.7);
    let ring = [(-3.6, 0.0), (3.6, 0.0), (-1.5, 2.2), (1.5, 2.2), (-1.5, -2.2), (1.5, -2.2)];
    def.obstacles.extend(ring.map(|(x, y)| ObstacleDef::new([20.0 + x, 10.0 + y, 0.0], 1.0)));
    let result =
        lost(&course(def, "gt"), Placement::new(20.0, 10.0)).run_for(60.0).expect("a race");
    let resets: Vec<_> =
        result.incidents.iter().filter(|it| it.kind == IncidentKind::Reset).collect();
    assert!(resets.len() == 1 && resets[0].time_s > 30.0, "{result}");
}

#[test]
fn a_car_that_a_wall_holds_by_its_side_tries_reverse_and_then_asks_for_a_reset() {
    let course = course(oval("gt", 2.6, 1.7), "gt");
    let beside_wall = course.track().main().at(20.0).walls.inset(0.53 * car("gt").body.width).left;
    let (mut session, mut has_reversed) =
        (start(lost(&course, Placement::new(20.0, beside_wall))), false);
    while session.result().count(IncidentKind::Reset) == 0 {
        session.world_mut().set_velocity(0, [0.0; 3], 0.0);
        session.step().expect("a step");
        has_reversed |= session.controls(0).reverse;
        assert!(session.time() < 60.0, "{:?}", session.activity(0));
    }
    assert!(has_reversed);
}

#[test]
fn a_car_that_is_held_up_by_a_blocked_road_is_not_stuck() {
    let course = course(oval("gt", 1.0, 0.0), "gt");
    let scene = lost(&course, Placement::new(20.0, 0.0));
    let mut session = start(scene.person("parked", Script::parked()).at(Placement::new(60.0, 0.0)));
    while session.time() < 60.0 {
        session.step().expect("a step");
        assert!(!session.controls(0).reverse, "at {} s", session.time());
    }
    assert!(session.result().incidents.is_empty() && distance(&session) > 35.0);
}

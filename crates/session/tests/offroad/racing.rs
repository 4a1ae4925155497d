//! Bots in that world.

use std::sync::Arc;

use sparring_drive::practice::Learning;
use sparring_drive::racecraft::SpeedRule;
use sparring_drive::track::ObstacleDef;
use sparring_session::{IncidentKind, Placement, RaceResult, Script, Session, World};
use sparring_sim::offroad::generated;

use crate::{land, scene, straight, wilds};

fn assert_all_got_home(result: &RaceResult) {
    let mishaps = [IncidentKind::Reset, IncidentKind::NotFinished, IncidentKind::ObstacleHit];
    assert_eq!(mishaps.map(|kind| result.count(kind)), [0; 3], "{result}");
}

fn rapier(session: &mut Session) -> &mut sparring_sim::offroad::World {
    let World::Offroad(world) = session.world_mut() else { panic!("it is off-road") };
    world
}

#[test]
fn six_cars_finish_the_built_in_landscape() {
    let result = wilds().field(6, 0.3..=1.0).run_laps(2).unwrap();
    assert_all_got_home(&result);
    assert!(result.passes > 0);
}

#[test]
fn cars_that_race_over_a_jump_in_a_bend_land_on_the_course() {
    let (sketch, landscape) = generated(5);
    let scene = scene(&sketch, landscape).field(6, 0.6..=1.0);
    for seed in 0..3 {
        let result = scene.clone().seed(seed).run_laps(3).unwrap();
        assert_all_got_home(&result);
        assert_eq!(result.count(IncidentKind::Departure), 0, "{result}");
    }
}

#[test]
fn practice_gains_time() {
    let lesson = wilds().practise(15, "buggy", None, |_| {}).unwrap();
    let [before, after] = [None, Some(&lesson)].map(|lesson| {
        let mut session = wilds().car("ace", 1.0).laps(2).start().unwrap();
        session.teach(lesson, "buggy", Learning::Off).unwrap();
        session.run().unwrap().cars[0].lap_times_s[1]
    });
    assert!(after < 0.985 * before, "{before} s became {after} s");
    let clean = lesson.laps.iter().filter(|lap| lap.clean).map(|lap| lap.time_s);
    let record = clean.fold(f64::MAX, f64::min);
    assert!(after < 1.005 * record, "it ends with {after} s, and has done {record} s");
}

#[test]
fn a_bot_alone_among_rocks_neither_touches_one_nor_brakes_for_one() {
    let (sketch, landscape) = generated(3);
    let mut session = scene(&sketch, landscape).car("ace", 1.0).laps(2).start().unwrap();
    while session.step().unwrap() {
        assert_ne!(session.report(0).unwrap().limit, SpeedRule::Hazard);
    }
    assert_all_got_home(&session.result());
}

#[test]
fn a_boost_that_is_set_by_hand_overrides_the_pace() {
    let [timid, usual] = [0.6, 1.0].map(|factor| {
        let mut session = scene(&straight(), land(|_, _| 0.0)).car("ace", 1.0).start().unwrap();
        let car = session.cars()[0].id;
        session.race_mut().set_boost(car, 100.0, 300.0, factor).unwrap();
        session.run().unwrap().duration_s
    });
    assert!(timid > usual + 2.0, "{timid} s against {usual} s");
}

#[test]
fn a_bot_waits_before_a_rockfall_and_goes_on_once_there_is_a_gap() {
    let mut session = scene(&straight(), land(|_, _| 0.0)).car("ace", 1.0).start().unwrap();
    session.run_until(6.0).unwrap();
    let rocks =
        [-7.0, 0.0, 7.0].map(|y| session.race_mut().add_obstacle([250.0, y, 0.0], 3.0).unwrap());
    session.run_until(25.0).unwrap();
    let state = session.state(0);
    assert!(
        (225.0..246.0).contains(&state.position[0]) && state.velocity[0].abs() < 0.2,
        "{state:?}"
    );

    session.race_mut().remove_obstacle(rocks[1]);
    for y in [-7.0, 7.0] {
        rapier(&mut session).add_rock([250.0, y, 0.0], 3.0);
    }
    assert_all_got_home(&session.run().unwrap());
}

#[test]
fn a_bot_that_has_stopped_close_to_a_rockfall_backs_up_to_reach_a_gap_far_to_its_side() {
    let mut session = scene(&straight(), land(|_, _| 0.0)).car("ace", 1.0).start().unwrap();
    while session.state(0).position[0] < 60.0 {
        session.step().unwrap();
    }
    let [_, y, _] = session.state(0).position;
    let side = if y > 0.0 { -1.0 } else { 1.0 };
    let rocks = [-8.0, -3.0, 2.0, 7.5].map(|y| [112.0, side * y, 0.0]);
    let numbers = rocks.map(|rock| session.race_mut().add_obstacle(rock, 2.0).unwrap());
    rocks[..3].iter().for_each(|&rock| rapier(&mut session).add_rock(rock, 2.0));
    session.run_until(15.0).unwrap();
    let waited_at = session.state(0).position[0];
    assert!((100.0..108.0).contains(&waited_at), "{waited_at}");

    session.race_mut().remove_obstacle(numbers[3]);
    let mut furthest_back = waited_at;
    while session.step().unwrap() {
        furthest_back = furthest_back.min(session.state(0).position[0]);
    }
    assert!(furthest_back < waited_at - 2.0);
    assert_all_got_home(&session.result());
}

#[test]
fn a_bot_takes_the_other_side_of_a_rock_when_a_rival_has_stopped_on_its_own() {
    let mut sketch = straight();
    sketch.obstacles.push(ObstacleDef::new([200.0, -1.5, 0.0], 4.0));
    sketch.obstacles.push(ObstacleDef::new([200.0, 11.0, 0.0], 2.5));
    let scene = scene(&sketch, land(|_, _| 0.0)).free().car("ace", 1.0);
    let mut session =
        scene.person("stalled", Script::parked()).at(Placement::new(200.0, 5.5)).start().unwrap();
    assert!(session.course().line().points[80].offset > 3.0);
    let result = session.run().unwrap();
    assert_all_got_home(&result);
    assert_eq!(result.contacts(), 0, "{result}");
}

#[test]
fn a_car_on_its_roof_is_put_back_on_its_wheels() {
    let mut session = scene(&straight(), land(|_, _| 0.0)).car("ace", 1.0).start().unwrap();
    session.run_until(1.0).unwrap();
    rapier(&mut session).throw(0, [0.0, 0.0, 4.0], [3.8, 0.0, 0.0]);
    let result = session.run().unwrap();
    assert_eq!((result.cars[0].resets, result.cars[0].finished), (1, true), "{result}");
    assert!(result.duration_s < 30.0);
}

#[test]
fn a_clone_and_a_restored_save_go_on_bit_for_bit() {
    let mut session = wilds().field(3, 0.5..=1.0).start().unwrap();
    session.run_until(9.0).unwrap();
    let restored = Session::restore(Arc::clone(session.course()), &session.save()).unwrap();
    let [a, b, c] = [session.clone(), restored, session].map(|mut session| {
        session.run_until(25.0).unwrap();
        session.fingerprint()
    });
    assert_eq!([a, b], [c; 2]);
}

#[test]
fn the_field_parks_without_touching_where_the_ground_ends_after_a_stage() {
    // A ravine narrows from 110 m past the finish, and is shut at 130 m.
    let ravine = |x: f64, y: f64| 2.0 * (x + 2.0 * y.abs() - 530.0).max(0.0);
    let scene = scene(&straight(), land(ravine)).field(6, 0.6..=1.0);
    let mut session = scene.with(|it| it.host.until_parked = true).start().expect("a sound scene");
    let is_running = session.run_until(60.0).expect("a sound scene");
    let result = session.result();
    assert!(!is_running && result.cars.iter().all(|car| car.finished), "{result}");
    assert_eq!((result.contacts, result.count(IncidentKind::Reset)), (0, 0), "{result}");
}

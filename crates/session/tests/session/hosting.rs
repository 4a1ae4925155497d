//! Setting a scene, and what the host does while it runs.

use std::f64::consts::FRAC_PI_2;

use sparring_drive::control::{Flag, Phase, Role};
use sparring_drive::track::{ObstacleDef, TrackDef, builtin};
use sparring_session::{Placement, Scene, Script};
use sparring_sim::circuit::CarSpec;

use crate::{oval, watch};

#[test]
fn a_field_is_named_and_its_skills_spread_from_front_to_back() {
    let session = oval().field(3, 0.5..=1.0).start().unwrap();
    let cars: Vec<_> = session.cars().iter().map(|car| (&*car.name, car.skill.unwrap())).collect();
    assert_eq!(cars, [("Kestrel", 0.5), ("Merlin", 0.75), ("Swift", 1.0)]);
    assert!(session.state(0).position[0] > session.state(2).position[0]);
}

#[test]
fn a_car_starts_where_and_how_it_is_placed() {
    let placement = Placement::new(50.0, -3.0).turned(FRAC_PI_2).moving(4.0);
    let state = oval().car("placed", 1.0).at(placement).start().unwrap().state(0);
    let actual = [state.position, state.velocity].concat();
    for (actual, expected) in actual.iter().zip([50.0, -3.0, 0.0, 0.0, 4.0, 0.0]) {
        assert!((actual - expected).abs() < 0.1, "{state:?}");
    }
}

#[test]
fn a_lap_takes_about_as_long_at_any_rate_and_with_uneven_steps() {
    let lap = |driver_rate, unevenness, physics_rate| {
        let mut scene = oval().car("alone", 0.9).laps(2);
        (scene.host.driver_rate, scene.host.unevenness) = (driver_rate, unevenness);
        scene.host.physics_rate = physics_rate;
        let (mut session, mut steps) = (scene.start().unwrap(), 0.0);
        watch(&mut session, f64::MAX, |_| steps += 1.0);
        assert!((steps / session.time() / driver_rate - 1.0).abs() < 0.02);
        session.cars()[0].lap_times[1]
    };
    let usual = lap(50.0, 0.0, 100.0);
    for other in [lap(20.0, 0.0, 100.0), lap(240.0, 0.0, 1000.0), lap(60.0, 0.8, 100.0)] {
        assert!((other / usual - 1.0).abs() < 0.02, "{other} against {usual}");
    }
}

#[test]
fn rain_comes_when_it_is_due_and_slows_the_laps() {
    let mut scene = oval().car("alone", 0.9).laps(4);
    (scene.host.rain, scene.host.rain_starts) = (1.0, 70.0);
    let mut session = scene.start().unwrap();
    session.run_until(70.0).unwrap();
    assert_eq!(session.race().control().wetness(), 0.0);
    let laps = &session.run().unwrap().cars[0].lap_times_s;
    assert_eq!(session.race().control().wetness(), 1.0);
    assert!(laps[3] > 1.15 * laps[1], "{laps:?}");
}

#[test]
fn a_yellow_flag_by_hand_brings_a_safety_car_that_is_not_in_the_result() {
    let mut scene = oval().field(3, 0.8..=0.8).laps(5);
    (scene.host.yellow_starts, scene.host.yellow_lasts) = (20.0, 30.0);
    let mut session = scene.start().unwrap();
    assert_eq!(session.cars()[3].role, Role::SafetyCar);
    let flags = [19.9, 20.1, 49.9, f64::MAX].map(|time| {
        session.run_until(time).unwrap();
        session.race().control().flag()
    });
    assert_eq!(flags, [Flag::Green, Flag::Yellow, Flag::Yellow, Flag::Chequered]);
    assert_eq!(session.result().cars.len(), 3);
}

#[test]
fn it_can_run_on_until_the_bots_have_parked() {
    let scene = oval().field(3, 0.8..=0.8).laps(1).with(|scene| scene.host.until_parked = true);
    let mut session = scene.start().unwrap();
    session.run().unwrap();
    assert_eq!(session.race().control().phase(), Phase::Parked);
}

#[test]
fn a_stage_is_one_run() {
    let points: Vec<_> = (0..60).map(|i| [10.0 * f64::from(i), 0.0, 0.0]).collect();
    let stage = Scene::on(TrackDef::from_points("sprint", &points, 10.0));
    let result = stage.field(2, 1.0..=0.5).run_laps(3).unwrap();
    assert!(result.cars.iter().all(|car| car.finished && car.lap_times_s.len() == 1), "{result}");
}

#[test]
fn a_bot_that_is_walled_in_is_reset() {
    let mut track = builtin::oval(400.0, 70.0, 14.0);
    let posts = [[102.9, -8.7], [97.1, -8.7], [100.0, -7.2], [100.0, -10.2]];
    track.obstacles.extend(posts.map(|[x, y]| ObstacleDef::new([x, y, 0.0], 0.45)));
    let scene = Scene::on(track).free().car("trapped", 0.8).at(Placement::new(100.0, -8.7));
    let result = scene.run_laps(1).unwrap();
    assert_eq!((result.cars[0].resets, result.cars[0].finished), (1, true), "{result}");
}

#[test]
fn a_bot_that_meets_the_time_limit_has_not_finished() {
    let result = oval().car("late", 0.5).run_for(10.0).unwrap();
    assert!((result.duration_s - 10.0).abs() < 1e-6 && !result.cars[0].finished);
    assert!(result.to_string().starts_with("not finished at 10.0 s, lap 1, "), "{result}");
}

#[test]
fn a_senseless_scene_is_refused_with_the_cause() {
    let mut weightless = CarSpec::default();
    weightless.frame.mass = 0.0;
    let one_car = || oval().car("a", 1.0);
    for (scene, cause) in [
        (oval(), "no cars"),
        (Scene::on("moon").car("a", 1.0), "no built-in track called `moon`; choose from demo"),
        (oval().car("a", 1.5), "`skill` is 1.5"),
        (one_car().laps(0), "`laps` is 0"),
        (one_car().driving(weightless), "`mass` is 0"),
        (one_car().with(|scene| scene.host.driver_rate = 5.0), "`driver_rate` is 5"),
        (one_car().at(Placement::new(0.0, 90.0)), "car `a`: it is placed beyond the walls"),
        (one_car().at(Placement::new(f64::NAN, 0.0)), "car `a`: its place needs a finite"),
        (oval().person("b", Script::cruise(2.0)), "car `b`: its pace must be from 0 to 1"),
    ] {
        let error = scene.start().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

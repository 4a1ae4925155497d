//! Whole laps by a driver who is alone on the track.

use std::sync::Arc;

use sparring_drive::race::Course;
use sparring_drive::track::{TrackDef, builtin};
use sparring_formats::track::{ReadOptions, read};
use sparring_session::Scene;

use crate::bench::{CARS, car, circuit_for};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");

fn course(track: TrackDef, name: &str) -> Arc<Course> {
    Scene::on(track).spec(car(name)).course().expect("a course")
}

/// The second of two laps, both of which must be free of any incident.
fn flying_lap(scene: Scene, skill: f64) -> f64 {
    let result = scene.car("alone", skill).run_laps(2).expect("a race");
    assert!(result.incidents.is_empty() && result.cars[0].finished, "skill {skill}: {result}");
    result.cars[0].lap_times_s[1]
}

/// How much slower than at skill 1 each of `skills` laps, in percent.
fn losses<const N: usize>(course: &Arc<Course>, skills: [f64; N]) -> [f64; N] {
    let best = flying_lap(Scene::on(course), 1.0);
    skills.map(|skill| 100.0 * (flying_lap(Scene::on(course), skill) / best - 1.0))
}

/// The twelve circuits, each with its best known lap.
fn real_circuits() -> Vec<(String, Arc<Course>, f64)> {
    let table =
        std::fs::read_to_string(format!("{DATA}/circuit-lap-times.csv")).expect("the table");
    let circuit = |row: &str| {
        let cells: Vec<_> = row.split(',').collect();
        let track = read(format!("{DATA}/circuits/{}.csv", cells[0]), &ReadOptions::default());
        let best = cells[5].parse().expect("a lap time");
        (cells[0].to_owned(), course(track.expect("a circuit"), "gt"), best)
    };
    table.lines().skip(1).map(circuit).collect()
}

#[test]
fn every_car_laps_near_the_time_of_its_line_at_any_rate() {
    for name in CARS {
        let course = course(circuit_for(name), name);
        for (rate, unevenness) in [(20.0, 0.0), (50.0, 0.0), (240.0, 0.0), (40.0, 0.9)] {
            let scene = Scene::on(&course).spec(car(name)).with(|scene| {
                (scene.host.driver_rate, scene.host.unevenness) = (rate, unevenness);
            });
            let share = flying_lap(scene, 1.0) / course.line().duration();
            assert!((1.0..1.045).contains(&share), "{name} at {rate} Hz: {share}");
        }
    }
}

#[test]
fn a_shower_in_mid_race_costs_time_and_nothing_else() {
    for name in CARS {
        let dry = Scene::on(course(circuit_for(name), name)).spec(car(name));
        let wet = dry.clone().with(|scene| {
            (scene.host.rain, scene.host.rain_starts, scene.host.wetting_time) = (1.0, 5.0, 10.0);
        });
        assert!(flying_lap(wet, 1.0) > 1.03 * flying_lap(dry, 1.0), "{name}");
    }
}

#[test]
fn lap_time_rises_steadily_as_skill_falls() {
    for seed in 0..3 {
        let losses = losses(&course(builtin::generated(seed), "gt"), [0.9, 0.8, 0.6, 0.3, 0.0]);
        assert!(losses[0] > 1.0 && losses.is_sorted(), "seed {seed}: {losses:?}");
        assert!((8.0..15.0).contains(&losses[2]) && losses[4] > 60.0, "seed {seed}: {losses:?}");
    }
}

#[test]
fn a_weak_driver_brakes_earlier_and_softer_and_still_gets_up_to_speed() {
    let course = course(builtin::oval(3000.0, 60.0, 14.0), "gt");
    // On the way to the first corner: the top speed, where braking begins and the most pedal.
    let approach = |skill| {
        let mut session = Scene::on(&course).car("alone", skill).start().expect("a race");
        let (mut top, mut braking_point, mut pedal) = (0.0, f64::MAX, 0.0_f64);
        while session.state(0).position[0] < 1500.0 && session.step().expect("a step") {
            let (state, brake) = (session.state(0), session.controls(0).brake);
            top = state.velocity[0].max(top);
            if brake > 0.05 && state.position[0] > 0.0 {
                (braking_point, pedal) = (braking_point.min(state.position[0]), pedal.max(brake));
            }
        }
        (top, braking_point, pedal)
    };
    let (weak, strong) = (approach(0.6), approach(1.0));
    assert!(weak.0 > 0.96 * strong.0, "{weak:?}, {strong:?}");
    assert!(weak.1 < strong.1 - 50.0 && weak.2 < 0.7 * strong.2, "{weak:?}, {strong:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn real_circuits_are_lapped_near_the_best_known_times() {
    let gap = |(_, course, best): (String, Arc<Course>, f64)| {
        100.0 * (flying_lap(Scene::on(course), 1.0) / best - 1.0)
    };
    let gaps: Vec<_> = real_circuits().into_iter().map(gap).collect();
    let mean = gaps.iter().sum::<f64>() / 12.0;
    assert!(gaps.len() == 12 && mean < 3.0 && gaps.iter().all(|&gap| gap < 5.0), "{gaps:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn skill_costs_about_the_same_on_every_real_circuit() {
    for (name, course, _) in real_circuits() {
        let losses = losses(&course, [0.9, 0.8, 0.7, 0.6, 0.3, 0.0]);
        assert!(losses[0] > 1.0 && losses.is_sorted(), "{name}");
        assert!((8.0..15.0).contains(&losses[3]) && losses[5] > 60.0, "{name}");
    }
}

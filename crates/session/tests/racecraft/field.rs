//! Whole fields, and what makes their drivers differ.

use sparring_drive::control::EventKind;
use sparring_drive::race::DriverDef;
use sparring_drive::racecraft::Character;
use sparring_session::{Placement, Scene, Script};
use sparring_sim::circuit::CarSpec;

use crate::{Story, circuit, oval};

#[test]
fn twenty_cars_with_the_slowest_in_front_race_each_other_cleanly() {
    let story = Story::of(&circuit().field(20, 0.6..=1.0).laps(5));
    story.assert_clean();
    let last = story.result.cars.iter().find(|car| car.grid == 20).expect("twenty started");
    assert!(story.result.passes >= 80 && last.position <= 12, "{:?}", story.result);
}

#[test]
fn every_kind_of_car_races_cleanly_with_the_same_settings() {
    for (car, track) in [("kart", "demo"), ("downforce", "demo"), ("model", "model")] {
        let scene = Scene::on(track).spec(CarSpec::named(car).expect("built in"));
        let story = Story::of(&scene.field(6, 0.5..=1.0).laps(2));
        story.assert_clean();
        assert!(story.result.passes >= 4, "{car}: {}", story.result.passes);
    }
}

#[test]
fn a_field_races_cleanly_in_the_rain_with_slow_and_uneven_steps() {
    let story = Story::of(&circuit().field(8, 0.6..=1.0).laps(2).with(|scene| {
        (scene.host.driver_rate, scene.host.unevenness) = (20.0, 0.5);
        (scene.host.rain, scene.host.rain_starts) = (1.0, 30.0);
    }));
    story.assert_clean();
}

/// From the first car home to the last, with the fastest starting in front.
fn spread(together: f64) -> f64 {
    let scene = oval().field(4, 0.9..=0.6).with(|it| it.race.racecraft.field.together = together);
    let cars = scene.run_laps(3).expect("a sound scene").cars;
    cars[3].total_time_s.expect("it finished") - cars[0].total_time_s.expect("it finished")
}

#[test]
fn field_keeping_makes_a_race_closer() {
    assert!(spread(0.1) < 0.6 * spread(0.0));
}

#[test]
fn catch_up_slows_a_bot_that_is_far_ahead_of_a_person_and_hurries_one_behind() {
    let lap = |catch_up: f64, person_at: f64, pace: f64| {
        let scene = oval().free().car("bot", 0.7).at(Placement::new(0.0, 0.0));
        let scene = scene.person("person", Script::cruise(pace)).at(Placement::new(person_at, 0.0));
        let result = scene.with(|it| it.race.racecraft.field.catch_up = catch_up).run_laps(2);
        result.expect("a sound scene").car("bot").expect("it raced").lap_times_s[1]
    };
    assert!(lap(0.15, -400.0, 0.8) > 1.03 * lap(0.0, -400.0, 0.8));
    assert!(lap(0.15, 400.0, 0.95) < 0.99 * lap(0.0, 400.0, 0.95));
}

#[test]
fn no_help_takes_a_car_beyond_its_limit() {
    let lap = |catch_up: f64| {
        let scene = oval().free().car("bot", 1.0).at(Placement::new(0.0, 0.0));
        let scene = scene.person("person", Script::cruise(0.95)).at(Placement::new(600.0, 0.0));
        let result = scene.with(|it| it.race.racecraft.field.catch_up = catch_up).run_laps(2);
        result.expect("a sound scene").car("bot").expect("it raced").lap_times_s[1]
    };
    assert!((lap(0.5) - lap(0.0)).abs() < 0.02);
}

fn mistakes(error: f64, wetness: f64) -> usize {
    let (mut driver, mut character) = (DriverDef::default(), Character::default());
    character.error = error;
    (driver.skill, driver.character) = (0.7, Some(character));
    let story = Story::of(&circuit().driver("bot", driver).laps(20).with(|scene| {
        scene.race.racecraft.drivers.mistakes = 0.15;
        scene.race.rules.weather.wetness = wetness;
    }));
    story.assert_clean();
    story.count(|kind| matches!(kind, EventKind::Mistake { .. }))
}

#[test]
fn mistakes_grow_with_character_and_with_rain() {
    let [never, dry, wet, wild] =
        [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (3.0, 0.0)].map(|(error, wet)| mistakes(error, wet));
    assert!(never == 0 && dry > 0 && wet > dry && wild > 2 * dry, "{never}, {dry}, {wet}, {wild}");
}

#[test]
fn form_of_the_day_varies_the_laps_and_scatter_the_drivers() {
    let laps = |seed: u64, form: f64, scatter: f64| {
        let scene = oval().seed(seed).car("bot", 0.7).with(|scene| {
            let drivers = &mut scene.race.racecraft.drivers;
            (drivers.form, drivers.scatter, drivers.mistakes) = (form, scatter, 0.0);
        });
        scene.run_laps(5).expect("a sound scene").cars[0].lap_times_s[1..].to_vec()
    };
    let range = |times: Vec<f64>| {
        times.iter().fold(f64::MIN, |a, &b| a.max(b))
            - times.iter().fold(f64::MAX, |a, &b| a.min(b))
    };
    assert!(range(laps(1, 0.0, 0.0)) < 0.03 && range(laps(1, 0.05, 0.0)) > 0.2);
    let across_seeds = |scatter| range((1..5).map(|seed| laps(seed, 0.0, scatter)[0]).collect());
    assert!(across_seeds(0.08) > 2.0 * across_seeds(0.0));
}

//! The races, figures and notes of the first release open whole.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use serde_json::{Value as Json, json};
use sparring::drive::{
    Branch, CarDef, CarId, Course, DriverDef, Notes, OffroadSettings, PitLane, Pose, Race,
    Settings, Status, Surface, Track, TrackPoint,
};
use sparring::{Ground, Obstacle};

use crate::game::{AXES, Game, car, course, ok, road};
use crate::physics::Body;
use crate::stored;

/// What a game can read of a race's past.
fn facts(race: &Race) -> Json {
    let rows = race.standings().map(|it| {
        json!([
            it.car.to_bits(),
            it.position,
            it.grid,
            it.laps,
            it.progress,
            it.best_lap,
            it.passes
        ])
    });
    let laps = ok(race.settings().get("race.laps")) == 2.into();
    json!([race.time(), race.cars().count(), laps, Vec::from_iter(rows)])
}

/// Saves a race in its second lap, with the game's own part beside it.
fn save(course: &Course, prepare: impl FnOnce(&mut Game)) -> [Vec<u8>; 2] {
    let mut settings = Settings::default();
    ok(settings.set("race.laps", 2));
    let (mut game, mut manual) = (Game::new(course, &settings), car());
    manual.gear_speeds = vec![20.0, 40.0, 70.0];
    let learner = game.join(&manual, 1.0);
    ok(game.race.set_learning(learner, true));
    prepare(&mut game);
    game.run_until(|race| race.standings().all(|it| it.laps == 1));
    let bodies = game.cars.iter().map(|(id, it)| json!([id.to_bits(), it.position, it.forward]));
    let beside = json!({ "facts": facts(&game.race), "bodies": Vec::from_iter(bodies) });
    [game.race.save(), format!("{beside}\n").into()]
}

fn finish(course: &Course, [save, beside]: &[Vec<u8>; 2]) {
    let (race, beside): (_, Json) =
        (ok(Race::restore(course, save)), serde_json::from_slice(beside).unwrap());
    assert_eq!(facts(&race), beside["facts"]);
    let bodies: Vec<(u64, _, _)> = serde_json::from_value(beside["bodies"].clone()).unwrap();
    let body = |(id, at, forward)| (CarId::from_bits(id), Body::at(Pose::new(at, forward)));
    let cars = bodies.into_iter().map(body).collect();
    let mut game = Game { race, cars, events: Vec::new(), resets: 0 };
    game.run_until(Race::is_over);
    assert!(game.race.standings().all(|it| it.status == Status::Finished && it.laps == 2));
}

#[test]
fn a_stored_race_is_driven_to_its_end() {
    // A save knows its track by a hash of every part, so this has one of each.
    let mut road = road();
    road.surfaces.push(Surface::new(300.0, 340.0, 0.9));
    road.obstacles.push(Obstacle::new([-120.0, 0.0, -168.0], 0.5));
    road.pit_lane = Some(PitLane::new(20.0, 170.0));
    let way_round = [[110.0, 0.0, -110.0], [100.0, 0.0, -190.0], [40.0, 0.0, -200.0]];
    road.branches.push(Branch::new(way_round.map(|at| TrackPoint::new(at, 8.0)).into()));
    let course = course(&road, &car());
    let with_others = |game: &mut Game| {
        game.join(&car(), 0.3);
        let id = ok(game.race.add_safety_car(&car()));
        game.cars.push((id, Body::at(ok(game.race.starting_pose(id)))));
    };
    finish(&course, &stored::files(["race.bin", "race.json"], || save(&course, with_others)));
}

#[test]
fn a_stored_race_across_country_is_driven_to_its_end_even_on_another_lattice() {
    let lay = |car: &CarDef, settings: &OffroadSettings| {
        let flat = |_| Some(Ground::new(0.0));
        ok(Course::offroad(&ok(Track::new(&road(), AXES)), &flat, car, settings))
    };
    let mut settings = OffroadSettings::default();
    let course = lay(&car(), &settings);
    let rock = Obstacle::new([112.0, 0.0, -108.0], 1.0);
    let with_rock = |game: &mut Game| _ = ok(game.race.add_obstacle(&rock));
    let files = stored::files(["offroad.bin", "offroad.json"], || save(&course, with_rock));
    finish(&course, &files);
    // As a later release might lay it.
    ok(settings.set("offroad.overlap", 1.1));
    finish(&lay(&car(), &settings), &files);
}

#[test]
fn stored_figures_all_come_back() {
    let [file] = stored::files(["car.json"], || {
        let mut measured = car();
        for key in CarDef::keys() {
            let sparring::Value::Number(usual) = ok(measured.get(&key)) else { panic!("{key}") };
            ok(measured.set(&key, 0.9 * usual + 0.001));
        }
        [measured.to_json().into()]
    });
    let opened = ok(car().with_file(stored::path("car.json")));
    let file: Json = serde_json::from_slice(&file).unwrap();
    let figures = file["figures"].as_object().unwrap();
    assert!(figures.len() >= 19);
    for (key, figure) in figures {
        assert_eq!(ok(opened.get(key)), figure.as_f64().unwrap().into(), "{key}");
    }
    // The file can hold only numbers.
    assert!(CarDef::keys().iter().all(|key| opened.to_json().contains(&format!("{key:?}"))));
}

#[test]
fn stored_notes_are_taken_by_a_bot() {
    let [file] = stored::files(["notes.json"], || {
        let mut game = Game::of(&[1.0]);
        let bot = game.cars[0].0;
        ok(game.race.set_learning(bot, true));
        game.run_until(Race::is_over);
        [ok(game.race.notes(bot)).to_json().into()]
    });
    let mut race = ok(Race::new(&course(&road(), &car()), &Settings::default(), 1));
    let bot = ok(race.add_driver(&DriverDef::new(&car(), 1.0)));
    ok(race.set_notes(bot, &ok(Notes::open(stored::path("notes.json")))));
    let paces = |text: &[u8]| {
        let notes: Json = serde_json::from_slice(text).unwrap();
        Vec::from_iter(notes["stretches"].as_array().unwrap().iter().map(|it| it["pace"].as_f64()))
    };
    assert!(paces(&file).iter().any(|&pace| pace > Some(1.0)));
    assert_eq!(paces(ok(race.notes(bot)).to_json().as_bytes()), paces(&file));
    let later = String::from_utf8_lossy(&file).replace(r#""format":1"#, r#""format":2"#);
    assert!(Notes::from_json(&later).unwrap_err().to_string().contains("update Sparring"));
}

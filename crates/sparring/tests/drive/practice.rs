//! Practice in a game whose car is not what its driver was told.

use sparring::ErrorKind;
use sparring::drive::{CarDef, CarId, Event, Notes, Race, Settings, TrackDef};

use crate::game::{Game, car, course, ok, road};

/// The game's car grips with 14 m/s².
fn believed(grip: f64) -> CarDef {
    let mut car = car();
    ["cornering", "braking"].into_iter().for_each(|figure| ok(car.set(figure, grip)));
    car
}

fn alone(road: &TrackDef, car: &CarDef, skill: f64) -> (Game, CarId) {
    let mut settings = Settings::default();
    ok(settings.set("race.format", "free"));
    let mut game = Game::new(&course(road, car), &settings);
    let id = game.join(car, skill);
    (game, id)
}

fn practise(road: &TrackDef, car: &CarDef, laps: u32) -> (Notes, Game) {
    let (mut game, id) = alone(road, car, 1.0);
    ok(game.race.practise(id, laps));
    game.run_until(|race| ok(race.practice_progress(id)) == 1.0);
    (ok(game.race.notes(id)), game)
}

fn second_lap(car: &CarDef, prepare: impl Fn(&mut Race, CarId)) -> f64 {
    let (mut game, id) = alone(&road(), car, 1.0);
    prepare(&mut game.race, id);
    game.run_until(|race| ok(race.standing(id)).laps == 2);
    ok(game.race.standing(id)).last_lap.unwrap_or(f64::NAN)
}

#[test]
fn a_timid_driver_and_a_rash_one_both_find_the_limit() {
    let informed = second_lap(&believed(14.0), |_, _| ());
    for grip in [8.0, 20.0] {
        let (car, unpractised) = (believed(grip), second_lap(&believed(grip), |_, _| ()));
        let (notes, _) = practise(&road(), &car, 25);
        let practised = second_lap(&car, |race, id| ok(race.set_notes(id, &notes)));
        assert!(practised < 1.03 * informed, "{grip}: {practised} for {informed}");
        // A rash driver feels the lack of grip by itself. A timid one never finds out.
        assert!(
            grip > 14.0 || practised < 0.88 * unpractised,
            "{grip}: {practised} after {unpractised}"
        );
    }
}

#[test]
fn lap_by_lap_the_best_driver_gains_and_a_weaker_one_keeps_its_level() {
    let gain = |skill| {
        let (mut game, id) = alone(&road(), &believed(10.0), skill);
        ok(game.race.set_learning(id, true));
        game.run_until(|race| ok(race.standing(id)).laps == 10);
        let laps = game.events.iter().filter_map(|event| match event {
            Event::LapCompleted { duration, .. } => Some(*duration),
            _ => None,
        });
        let laps: Vec<_> = laps.collect();
        1.0 - laps[9] / laps[1]
    };
    assert!(gain(1.0) > 0.025, "{}", gain(1.0));
    assert!(gain(0.8).abs() < 0.01, "{}", gain(0.8));
}

#[test]
fn a_stage_is_practised_by_asking_to_be_put_back_at_its_start() {
    let mut stage = road();
    stage.closed = Some(false);
    let (car, run) = (believed(9.0), |notes: Option<&Notes>| {
        let (mut game, id) = alone(&stage, &believed(9.0), 1.0);
        notes.inspect(|notes| ok(game.race.set_notes(id, notes)));
        game.run_until(|race| ok(race.standing(id)).laps == 1);
        game.race.time()
    });
    let (notes, game) = practise(&stage, &car, 12);
    assert!(game.resets >= 11);
    assert!(run(Some(&notes)) < 0.94 * run(None), "{} {}", run(Some(&notes)), run(None));
}

#[test]
fn a_boost_set_by_hand_overrules_the_profile() {
    let plain = second_lap(&car(), |_, _| ());
    let slowed = second_lap(&car(), |race, id| ok(race.set_boost(id, 100.0, 600.0, 0.7)));
    assert!(slowed > 1.1 * plain, "{slowed} {plain}");
}

#[test]
fn notes_survive_a_file_and_are_refused_by_name_elsewhere() {
    let (folder, (notes, _)) = (tempfile::tempdir().unwrap(), practise(&road(), &car(), 3));
    let path = folder.path().join("lakeside.json");
    std::fs::write(&path, "an older file").unwrap();
    ok(notes.save(&path));
    assert_eq!(ok(Notes::open(&path)), notes);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert!(notes.to_json().len() < 4000);
    assert_eq!(notes.save(path.join("below")).unwrap_err().kind(), ErrorKind::File);

    let (mut renamed, mut moved, mut van) = (road(), road(), car());
    (renamed.name, van.name) = ("hillside".into(), "van".into());
    moved.points[3].position[2] -= 10.0;
    for (road, car, words) in [
        (renamed, car(), r#"for the track "lakeside", not "hillside""#),
        (moved, car(), r#"the track "lakeside" has changed"#),
        (road(), van, r#"for the car "coupé", not "van""#),
        (road(), believed(9.0), r#"the car "coupé" has changed"#),
    ] {
        let (mut game, id) = alone(&road, &car, 1.0);
        let error = game.race.set_notes(id, &notes).unwrap_err();
        assert!(
            error.kind() == ErrorKind::Mismatch && error.to_string().contains(words),
            "{error}"
        );
    }
}

#[test]
fn notes_in_the_first_format_open_and_damaged_ones_do_not() {
    const FIRST: &str = r#"{"kind":"sparring practice notes","format":1,
        "track":{"name":"ring","length_m":500.0},
        "car":{"name":"gt","length_m":4.7,"width_m":2.0,"cornering_mps2":12.0,"braking_mps2":12.0,
            "power_w_per_kg":191.0,"downforce_per_km":0.0},
        "stretches":[{"from_m":20.0,"position_m":[20.0,0.0,0.0],"width_m":12.0,"grip":1.0,
            "pace":1.04,"too_fast":1.07}]}"#;
    assert!(ok(Notes::from_json(FIRST)).to_json().contains("1.04"));
    for (good, bad, words) in [
        (r#""format":1"#, r#""format":2"#, "format 2"),
        ("1.04", "40", "stretch 1 has a pace"),
        (r#""from_m":20.0"#, r#""from_m":900"#, "stretch 1 is out of order"),
        ("}]}", "", "line 6"),
    ] {
        let error = Notes::from_json(&FIRST.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

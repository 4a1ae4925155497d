//! Save games and rollback.

use sparring::ErrorKind;
use sparring::drive::{CarDef, Notes, Race, Status};
use sparring_core::envelope;
use sparring_core::random::Stream;

use crate::game::{Game, car, course, ok, road};
use crate::stored;

#[test]
fn a_restored_race_and_a_clone_go_on_bit_for_bit() {
    let mut game = Game::of(&[0.5, 0.7, 1.0]);
    ok(game.race.set_learning(game.cars[2].0, true));
    game.run_for(14.0);
    ok(game.race.remove(game.cars.remove(0).0));
    let race = ok(Race::restore(&course(&road(), &car()), &game.race.save()));
    let mut games = [Game { race, ..game.clone() }, game.clone(), game];
    for game in &mut games {
        game.join(&car(), 0.6);
        game.run_for(45.0);
    }
    for other in &games[..2] {
        assert_eq!((&other.cars, &other.events), (&games[2].cars, &games[2].events));
        assert!(other.race.save() == games[2].race.save());
    }
}

#[test]
fn a_race_goes_on_when_it_is_restored_on_another_line() {
    let mut game = Game::of(&[0.5, 0.7]);
    game.run_for(14.0);
    let wider = CarDef::new("van", 5.5, 3.0);
    game.race = ok(Race::restore(&course(&road(), &wider), &game.race.save()));
    game.run_until(Race::is_over);
    assert!(game.cars.iter().all(|(id, _)| ok(game.race.standing(*id)).status == Status::Finished));
}

#[test]
fn a_cars_figures_come_back_from_a_file_for_that_car_alone() {
    let (folder, mut measured) = (tempfile::tempdir().unwrap(), car());
    let path = folder.path().join("car.json");
    ok(measured.set("cornering", 31.0 / 3.0));
    ok(measured.save(&path));
    assert_eq!(ok(car().with_file(&path)), measured);
    assert_eq!(ok(car().with_json(&measured.to_json())), measured);
    let error = CarDef::new("van", 5.0, 2.0).with_file(&path).unwrap_err();
    assert!(error.to_string().contains(r#"of "coupé", not "van""#), "{error}");
}

#[test]
fn figures_of_the_first_format_open_and_damaged_or_later_ones_are_refused() {
    let file = r#"{ "format": 1, "car": "coupé", "figures": { "cornering": 7.5, "delay": 0 } }"#;
    assert_eq!(ok(ok(car().with_json(file)).get("cornering")), 7.5.into());
    let refusal = |from, to| car().with_json(&file.replace(from, to)).unwrap_err().to_string();
    assert_eq!(car().with_json(&file.replace("1,", "1.0,")), car().with_json(file));
    assert!(refusal("1,", "\"1\",").contains("`format` as a number"));
    assert!(refusal("1,", "2,").contains("format 2; update"));
    assert!(refusal("cornering", "cornerin").contains("the nearest is `cornering`"));
    assert!(refusal("7.5", "-1").contains("`cornering` is -1"));
    assert!(refusal("7.5", "null").contains("finite number"));
    assert!(refusal("} }", "").contains("line 1"));
}

#[test]
fn a_save_that_is_damaged_or_from_elsewhere_is_refused() {
    let (save, here) = (Game::of(&[0.5]).race.save(), course(&road(), &car()));
    let refusal = |save: &[u8]| Race::restore(&here, save).unwrap_err();
    for at in (0..40).chain((40..save.len()).step_by(97)) {
        let mut flipped = save.clone();
        flipped[at] ^= 0x10;
        assert_eq!([refusal(&flipped).kind(), refusal(&save[..at]).kind()], [ErrorKind::Save; 2]);
    }
    let mut later = save.clone();
    later["sparring race\n".len()] = 9;
    assert!(refusal(&later).to_string().contains("format 9"));

    let mut other = road();
    (other.name, other.reverse) = ("hillside".into(), true);
    let error = Race::restore(&course(&other, &car()), &save).unwrap_err();
    assert_eq!(error.to_string(), r#"this race was saved on the track "lakeside", not "hillside""#);
}

/// How many of `tries` copies, each with a byte changed, are read.
fn count_read(original: &[u8], tries: usize, is_read: impl Fn(&[u8]) -> bool) -> usize {
    const TELLING: &[u8] = b"019-.e\",}\0\x80\x90\xc0\xcb\xdd\xff";
    let mut chance = Stream::new(1, 0, "damage");
    let damaged = (0..tries).map(|_| {
        let mut bytes = original.to_vec();
        bytes[chance.index(original.len())] = TELLING[chance.index(TELLING.len())];
        bytes
    });
    damaged.filter(|bytes| is_read(bytes)).count()
}

#[test]
fn figures_notes_and_saves_with_a_wrong_byte_are_refused_or_read_back() {
    let figures = count_read(car().to_json().as_bytes(), 300, |bytes| {
        let read = car().with_json(&String::from_utf8_lossy(bytes));
        read.inspect(|it| assert_eq!(&ok(car().with_json(&it.to_json())), it)).is_ok()
    });
    let notes = count_read(&std::fs::read(stored::path("notes.json")).unwrap(), 300, |bytes| {
        let read = Notes::from_json(&String::from_utf8_lossy(bytes));
        read.inspect(|it| assert_eq!(&ok(Notes::from_json(&it.to_json())), it)).is_ok()
    });
    let (save, here) = (Game::of(&[0.5]).race.save(), course(&road(), &car()));
    let saves = count_read(envelope::open("race", 1, &save).unwrap(), 300, |body| {
        let read = Race::restore(&here, &envelope::seal("race", 1, body));
        read.inspect(|it| drop(ok(Race::restore(&here, &it.save())))).is_ok()
    });
    assert!([figures, notes, saves].iter().all(|read| (1..300).contains(read)));
}

//! Whatever a game passes, it gets an error or usable controls.

use sparring::drive::{CarDef, CarId, Course, DriverDef, Race, Settings, Track, TrackDef};
use sparring::{Axes, ErrorKind};

use crate::game::{AXES, FRAME, Game, assert_usable, car, ok, road};

const ODD: [f64; 9] =
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, 9e8, -9e8, 1e4, 1e-300, 0.0];

#[test]
fn any_number_in_a_state_gives_an_error_or_usable_controls() {
    let mut manual = car();
    manual.gear_speeds = vec![20.0, 40.0, 70.0];
    let mut running = Game::of(&[0.8]);
    let id = running.join(&manual, 1.0);
    ok(running.race.set_learning(id, true));
    running.run_for(12.0);
    for (field, odd) in (0..16).flat_map(|field| ODD.map(|odd| (field, odd))) {
        let (mut game, mut told) = (running.clone(), running.cars[1].1.state());
        let wheels = told.wheel_speeds.insert([30.0; 4]);
        let vectors =
            [&mut told.position, &mut told.forward, &mut told.velocity, &mut told.angular_velocity];
        *vectors.into_iter().flatten().chain(wheels).nth(field).unwrap() = odd;
        for _ in 0..6 {
            if let Err(error) = game.race.observe(id, &told) {
                assert_eq!(error.kind(), ErrorKind::Input);
            }
            ok(game.race.step(FRAME));
            assert_usable(ok(game.race.controls(id)));
        }
        game.run_for(0.5);
        assert!(ok(game.race.standing(id)).progress.is_finite());
    }
}

#[test]
fn a_pause_changes_nothing_and_no_step_breaks_the_race() {
    let mut game = Game::of(&[0.7, 0.9]);
    game.run_for(10.0);
    ok(game.race.step(0.0));
    let before = game.race.save();
    ok(game.race.step(0.0));
    for dt in [f64::NAN, -1.0, f64::INFINITY, 1e300] {
        assert_eq!(game.race.step(dt).unwrap_err().kind(), ErrorKind::Input);
    }
    assert!(game.race.save() == before);
    for dt in [1e-300, 1e-6, 5.0, 86_400.0] {
        ok(game.race.step(dt));
        game.run_for(1.0);
    }
    game.run_until(Race::is_over);
    assert!(game.race.standings().all(|it| it.laps == 3));
}

#[test]
fn a_teleported_car_drives_on_from_where_it_lands() {
    let mut game = Game::of(&[0.9]);
    game.run_for(20.0);
    let (id, body) = &mut game.cars[0];
    *body = crate::physics::Body::at(ok(game.race.starting_pose(*id)));
    game.run_until(Race::is_over);
    assert_eq!((game.resets, game.race.standings().next().unwrap().laps), (0, 3));
}

#[test]
fn a_bot_that_is_told_nothing_brakes() {
    let mut game = Game::of(&[0.9]);
    game.run_for(8.0);
    (0..40).for_each(|_| ok(game.race.step(FRAME)));
    let controls = ok(game.race.controls(game.cars[0].0));
    assert_eq!((controls.throttle, controls.brake), (0.0, 1.0));
}

#[test]
fn errors_name_what_is_wrong() {
    let (mut settings, mut race) = (Settings::default(), Game::of(&[]).race);
    let (mut astray, mut gears) = (road(), car());
    astray.points[2].position[0] = f64::NAN;
    gears.gear_speeds = vec![30.0, 20.0];
    let player = ok(race.add_player(&car()));
    let lorry = CarDef::new("lorry", 12.0, 9.0);
    let lane = ok(Track::new(
        &TrackDef::new("lane", &[[0.0; 3], [50.0, 0.0, 0.0], [100.0, 0.0, 0.0]], 4.0),
        AXES,
    ));
    for (error, kind, words) in [
        (settings.set("race.lap", 3).err(), ErrorKind::Setting, "nearest is `race.laps`"),
        (settings.set("race.laps", 2.5).err(), ErrorKind::Setting, "whole number"),
        (settings.set("race.laps", 0).err(), ErrorKind::Setting, "from 1 to 10000"),
        (settings.set("start.kind", "flying").err(), ErrorKind::Setting, "`rolling`"),
        (car().set("power", f64::NAN).err(), ErrorKind::Setting, "finite"),
        (Axes::default().with_unit(0.0).err(), ErrorKind::Input, "unit is 0 m"),
        (Track::new(&astray, AXES).err(), ErrorKind::Course, "point 3"),
        (Track::open("nowhere.csv", AXES).err(), ErrorKind::File, "nowhere.csv"),
        (Course::new(&lane, &lorry).err(), ErrorKind::Course, "widen the road"),
        (race.add_driver(&DriverDef::new(&car(), 1.5)).err(), ErrorKind::Input, "`skill` is 1.5"),
        (race.add_driver(&DriverDef::new(&gears, 1.0)).err(), ErrorKind::Input, "gear_speeds"),
        (race.controls(player).err(), ErrorKind::Id, "person"),
        (race.controls(CarId::from_bits(u64::MAX)).err(), ErrorKind::Id, "not in the race"),
    ] {
        let error = error.unwrap_or_else(|| panic!("no error with {words:?}"));
        assert!(error.kind() == kind && error.to_string().contains(words), "{error:?}");
    }
    assert_eq!((settings, race.standings().count()), (Settings::default(), 1));
}

//! Races from start to finish.

use std::collections::BTreeSet;

use sparring::drive::{Activity, CarDef, Event, Flag, Race, Settings, Status};
use sparring::{ErrorKind, Mark};

use crate::game::{Game, car, ok};

#[test]
fn the_better_driver_wins_from_behind_and_the_events_say_so() {
    let mut game = Game::of(&[0.1, 1.0]);
    let (slow, fast) = (game.cars[0].0, game.cars[1].0);
    game.run_until(Race::is_over);
    let order: Vec<_> = game.race.standings().map(|it| (it.car, it.grid, it.status)).collect();
    assert_eq!(order, [(fast, 2, Status::Finished), (slow, 1, Status::Finished)]);
    let laps = game.events.iter().filter(|it| matches!(it, Event::LapCompleted { .. })).count();
    let won = |it: &Event| matches!(*it, Event::Finished { car, position: 1, .. } if car == fast);
    assert!(laps == 6 && game.events.iter().any(won));
}

#[test]
fn cars_join_and_leave_during_a_race() {
    let mut game = Game::of(&[0.8, 0.8]);
    game.run_for(15.0);
    let (gone, _) = game.cars.remove(0);
    ok(game.race.remove(gone));
    let late = game.join(&car(), 0.9);
    assert_eq!(late.index(), gone.index());
    assert_eq!(game.race.controls(gone).unwrap_err().kind(), ErrorKind::Id);
    game.run_until(Race::is_over);
    assert_eq!(game.race.standings().map(|it| it.laps).collect::<Vec<_>>(), [3, 2]);
}

#[test]
fn a_yellow_flag_slows_the_field_and_the_bot_says_why() {
    let mut game = Game::of(&[1.0]);
    game.run_for(10.0);
    game.race.set_yellow(true);
    game.run_for(10.0);
    let report = ok(game.race.report(game.cars[0].0));
    assert_eq!((game.race.flag(), report.activity), (Flag::Yellow, Activity::UnderYellow));
    assert!(report.target_speed < 25.0);

    let mut plan = 0;
    game.race.draw(&mut |mark, _, _| plan += u32::from(mark == Mark::Plan));
    assert!(plan > 5);
}

#[test]
fn a_manual_car_is_given_gears_and_a_spinning_wheel_less_throttle() {
    let mut manual = car();
    manual.gear_speeds = vec![10.0, 20.0, 70.0];
    let mut game = Game::of(&[]);
    let id = game.join(&manual, 1.0);
    game.run_for(1.0);
    let standing = ok(game.race.controls(id));
    assert_eq!((standing.gear, standing.clutch), (Some(1), 1.0));
    game.run_until(|race| ok(race.controls(id)).gear == Some(3));

    let mut spinning = game.cars[0].1.state();
    spinning.wheel_speeds = Some([20.0, 20.0, 35.0, 35.0]);
    let before = ok(game.race.controls(id)).throttle;
    for _ in 0..5 {
        ok(game.race.observe(id, &spinning));
        ok(game.race.step(0.02));
    }
    assert!(ok(game.race.controls(id)).throttle < 0.5 * before);
}

#[test]
fn every_key_is_unique_and_takes_its_own_value() {
    let (mut settings, mut def) = (Settings::default(), car());
    for key in Settings::keys() {
        ok(settings.set(&key, ok(settings.get(&key))));
    }
    for key in CarDef::keys() {
        ok(def.set(&key, ok(def.get(&key))));
    }
    assert_eq!((settings, def), (Settings::default(), car()));
    for keys in [Settings::keys(), CarDef::keys()] {
        assert_eq!(keys.iter().collect::<BTreeSet<_>>().len(), keys.len());
    }
}

#[test]
fn a_whole_field_is_observed_and_read_at_once_or_not_at_all() {
    let mut one_by_one = Game::of(&[0.5, 0.9]);
    one_by_one.run_for(8.0);
    let (mut race, ids) = (one_by_one.race.clone(), Vec::from_iter(one_by_one.race.cars()));
    let mut states = Vec::from_iter(one_by_one.cars.iter().map(|(_, body)| body.state()));
    ok(race.observe_many(&ids, &states));
    ok(race.step(crate::game::FRAME));
    one_by_one.frame();
    assert!(
        ok(race.controls_many(&ids)).eq(ids.iter().map(|&id| ok(one_by_one.race.controls(id))))
    );

    let before = race.save();
    (states[0].position[0], states[1].position[0]) = (5.0, f64::NAN);
    assert!(race.observe_many(&ids, &states).unwrap_err().to_string().starts_with("item 1: "));
    assert!(race.observe_many(&ids, &states[..1]).is_err() && race.save() == before);
    ok(race.remove(ids[1]));
    assert!(race.controls_many(&ids).is_err());
}

#[test]
fn where_the_brake_reverses_a_bot_waits_without_it_and_backs_out_with_it() {
    let (mut game, mut arcade) = (Game::of(&[]), car());
    arcade.brake_reverses_below = 0.5;
    let id = game.join(&arcade, 0.8);
    let (held, mut pedals) = (game.cars[0].1.state(), Vec::new());
    // Something holds the car where it is.
    while game.race.time() < 15.0 {
        let controls = ok(game.race.controls(id));
        assert!(!controls.reverse);
        pedals.push((controls.throttle > 0.0, controls.brake > 0.0));
        ok(game.race.observe(id, &held));
        ok(game.race.step(0.02));
    }
    pedals.dedup();
    assert_eq!(pedals[..2], [(false, false), (true, false)]);
    assert!(pedals.contains(&(false, true)));
    arcade.brake_reverses_below = f64::NAN;
    assert!(game.race.add_player(&arcade).is_err());
}

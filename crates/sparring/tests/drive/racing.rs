//! Races from start to finish, and the words that programs rely on.

use std::collections::BTreeSet;

use sparring::drive::{
    Activity, CarDef, Event, Flag, Phase, Race, Settings, SpeedRule, Status, Tyres,
};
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

/// These enums come from an inner crate. A variant may be added there, but none may go.
#[test]
fn the_words_of_the_interface_stay() {
    use {Activity as A, SpeedRule as S};
    let activities = [
        [A::OnGrid, A::Formation, A::Racing, A::Following, A::Announcing, A::PullingOut],
        [A::Passing, A::TuckingIn, A::BackingOut, A::Defending, A::LeavingRoom, A::GivingWay],
        [A::Avoiding, A::Mistake, A::UnderYellow, A::SafetyCar, A::PitEntry, A::PitStop],
        [A::PitExit, A::CoolDown, A::Parked, A::Recovering, A::Reversing, A::Trapped],
    ];
    let rules = [
        [S::Power, S::Corner, S::Braking, S::Gap, S::NoRoom],
        [S::Hazard, S::Flag, S::PitLane, S::Stop, S::Recovery],
    ];
    assert!(activities.as_flattened().iter().all(|it| A::ALL.contains(it)));
    assert!(rules.as_flattened().iter().all(|it| S::ALL.contains(it)));
    let before = [Phase::Grid, Phase::Formation, Phase::Racing];
    assert!(
        [before, [Phase::Finishing, Phase::Finished, Phase::Parked]].as_flattened().is_sorted()
    );
    let _ = [Flag::Green, Flag::Yellow, Flag::Restart, Flag::Chequered];
    let _ = ([Status::Running, Status::Finished, Status::Retired], [Tyres::Slick, Tyres::Wet]);
}

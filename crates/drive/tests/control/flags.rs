use sparring_drive::car::Body;
use sparring_drive::control::{AutomaticYellow, Duty, EventKind, Flag, Phase, Role, Rules, Status};
use sparring_drive::track::{TrackDef, builtin};

use crate::toy::{Toy, laps, oval, oval_without_pits, pick};

const SAFETY_CAR: usize = 4;

/// Four bots strung out over a third of a lap.
fn strung_out(def: &TrackDef, rules: Rules) -> Toy {
    let mut toy = Toy::new(def, rules, &[50.0, 46.0, 43.0, 40.0]);
    toy.add(Role::SafetyCar, 50.0);
    toy.run(50.0);
    toy
}

fn close_up(toy: &mut Toy) {
    toy.control.set_yellow(true);
    toy.run_until(|toy| !toy.times(pick!(EventKind::FieldClosedUp => ())).is_empty());
    toy.run(40.0);
}

fn gap(toy: &Toy, behind: usize, ahead: usize) -> f64 {
    toy.track.main().gap(toy.distance(behind), toy.distance(ahead))
}

fn flags(toy: &Toy) -> Vec<Flag> {
    toy.all(pick!(EventKind::FlagChanged { flag } => flag))
}

#[test]
fn the_field_closes_up_behind_the_safety_car_wherever_the_leader_was() {
    for (def, wait) in [oval(), oval_without_pits()]
        .iter()
        .flat_map(|def| [0.0, 8.0, 16.0, 24.0].map(|wait| (def, wait)))
    {
        let mut toy = strung_out(def, laps(20));
        toy.run(wait);
        assert_eq!((toy.duty(SAFETY_CAR), toy.car(SAFETY_CAR).speed), (Duty::Parked, 0.0));
        close_up(&mut toy);
        let pace = 0.55 * 40.0;
        for (behind, ahead) in [(0, SAFETY_CAR), (1, 0), (2, 1), (3, 2)] {
            assert!((gap(&toy, behind, ahead) - (pace + 1.5 * 4.7)).abs() < 1.0, "{wait} {behind}");
            assert!((toy.car(behind).speed - pace).abs() < 0.1, "{}", toy.car(behind).speed);
        }
        assert_eq!((toy.order(), toy.passes()), (vec![0, 1, 2, 3], vec![]));
    }
}

#[test]
fn the_safety_car_goes_in_before_the_lights_and_parks_where_it_was() {
    for def in [oval(), oval_without_pits()] {
        let mut toy = strung_out(&def, laps(20));
        let parked = (toy.distance(SAFETY_CAR), toy.car(SAFETY_CAR).offset);
        close_up(&mut toy);
        toy.control.set_yellow(false);
        toy.run_until(|toy| toy.control.flag() != Flag::Yellow);
        assert_eq!(toy.times(pick!(EventKind::SafetyCarIn { .. } => ())).len(), 1);
        assert_eq!(toy.duty(0), Duty::Yellow);
        toy.run(30.0);
        assert_eq!(flags(&toy), [Flag::Yellow, Flag::Restart, Flag::Green]);
        assert_eq!(toy.all(pick!(EventKind::Lights { lit } => lit)), [1, 2, 3, 4, 5, 0].repeat(2));
        assert_eq!((toy.duty(0), toy.duty(SAFETY_CAR)), (Duty::Racing, Duty::Parked));
        assert!((toy.distance(SAFETY_CAR) - parked.0).abs() < 2.0);
        assert!((toy.car(SAFETY_CAR).offset - parked.1).abs() < 0.5);
    }
}

#[test]
fn without_a_safety_car_the_leader_sets_the_pace() {
    let mut rules = laps(20);
    rules.flags.safety_car = false;
    let mut toy = strung_out(&oval(), rules);
    close_up(&mut toy);
    assert!(gap(&toy, 3, 0) < 90.0 && toy.duty(SAFETY_CAR) == Duty::Parked);
}

#[test]
fn without_closing_up_the_gaps_stay() {
    let mut rules = laps(20);
    (rules.flags.safety_car, rules.flags.close_up) = (false, false);
    let mut toy = strung_out(&oval(), rules);
    let before = gap(&toy, 3, 0);
    toy.control.set_yellow(true);
    toy.run(100.0);
    assert!(gap(&toy, 3, 0) >= before);
}

#[test]
fn a_yellow_flag_slows_cars_gently() {
    let mut toy = strung_out(&oval(), laps(20));
    toy.control.set_yellow(true);
    toy.run(1.0);
    assert!((42.0..47.0).contains(&toy.car(0).speed), "{}", toy.car(0).speed);
}

#[test]
fn a_yellow_during_the_restart_puts_the_lights_out() {
    let mut toy = Toy::new(&oval(), laps(20), &[40.0; 2]);
    toy.run(20.0);
    for (yellow, seconds) in [(true, 5.0), (false, 2.0), (true, 10.0)] {
        toy.control.set_yellow(yellow);
        toy.run(seconds);
    }
    assert_eq!(flags(&toy), [Flag::Yellow, Flag::Restart, Flag::Yellow]);
    assert_eq!(toy.control.lights(), 0);
}

#[test]
fn a_stranded_car_brings_out_the_yellow_only_if_the_rules_say_so() {
    use AutomaticYellow::{All, Bots, Off};
    let cases = [
        (Off, Role::Bot, false),
        (Bots, Role::Bot, true),
        (Bots, Role::Person, false),
        (All, Role::Person, true),
    ];
    for (automatic, role, expected) in cases {
        let mut rules = laps(20);
        rules.flags.automatic_yellow = automatic;
        let mut toy = Toy::new(&oval(), rules, &[40.0]);
        toy.add(role, 40.0);
        toy.run(20.0);
        toy.car(1).forced = Some(0.0);
        toy.run(2.9);
        assert_eq!(toy.control.flag(), Flag::Green);
        toy.run(10.0);
        assert!(toy.standing(1).stranded);
        assert_eq!(toy.control.flag() == Flag::Yellow, expected, "{automatic:?} {role:?}");
        toy.car(1).forced = None;
        toy.run(10.0);
        assert_eq!((toy.control.flag(), toy.standing(1).stranded), (Flag::Green, false));
    }
}

#[test]
fn the_queue_does_not_wait_behind_a_stranded_leader() {
    let mut toy = strung_out(&oval(), laps(20));
    toy.car(0).forced = Some(0.0);
    close_up(&mut toy);
    assert_eq!(toy.order(), [1, 2, 3, 0]);
    assert!((0.0..35.0).contains(&gap(&toy, 1, SAFETY_CAR)) && toy.passes().is_empty());
}

#[test]
fn a_race_can_finish_under_yellow() {
    let mut toy = strung_out(&oval(), laps(4));
    toy.control.set_yellow(true);
    toy.run_to(Phase::Parked);
    assert!((0..4).all(|car| toy.standing(car).status == Status::Finished));
    assert_eq!((toy.control.flag(), toy.duty(SAFETY_CAR)), (Flag::Chequered, Duty::Parked));
}

#[test]
fn on_a_table_the_queue_does_the_reference_speed_and_the_safety_car_returns_after_green() {
    let mut rules = Rules::table();
    rules.race.laps = 100;
    let mut def = builtin::oval(1.7, 0.4, 0.25);
    def.pit_lane = None;
    let (mut toy, full_speed) = (Toy::empty(&def, rules, Body::new(0.095, 0.038), 1), 1.51);
    for role in [Role::Bot, Role::Bot, Role::SafetyCar] {
        toy.add(role, 0.55 * full_speed);
    }
    toy.run(20.0);
    close_up(&mut toy);
    assert!((toy.car(1).speed / full_speed - 0.4025).abs() < 0.005, "{}", toy.car(1).speed);
    assert!((0.0..1.0).contains(&gap(&toy, 0, 2)));
    toy.control.set_yellow(false);
    toy.run_until(|toy| toy.duty(2) == Duty::Parked);
    let green = toy.times(pick!(EventKind::FlagChanged { flag: Flag::Green } => ()));
    assert_eq!(toy.times(pick!(EventKind::SafetyCarReturning { .. } => ())), green);
}

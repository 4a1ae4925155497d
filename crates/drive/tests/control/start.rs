use sparring_drive::control::{
    Duty, EventKind, Format, Lane, Phase, Role, Rules, StartKind, Status,
};

use crate::toy::{STEP, Toy, laps, oval, pick, stage};

fn rolling(mut rules: Rules) -> Rules {
    rules.start.kind = StartKind::Rolling;
    rules
}

/// How long after the green light each car is let go.
fn launches(mut toy: Toy) -> Vec<f64> {
    toy.run_to(Phase::Racing);
    let green = toy.control.time();
    let launch = |number| {
        let mut toy = toy.clone();
        toy.run_until(|toy| toy.duty(number) == Duty::Racing);
        toy.control.time() - green
    };
    (0..toy.ids.len()).map(launch).collect()
}

#[test]
fn table_lights_come_on_a_second_apart_and_hold_for_one_to_three() {
    let holds = (0..20).map(|seed| {
        let mut toy = Toy::seeded(&oval(), Rules::table(), &[40.0; 2], seed);
        toy.run_to(Phase::Racing);
        assert_eq!(toy.all(pick!(EventKind::Lights { lit } => lit)), [1, 2, 3, 4, 5, 0]);
        let times = toy.times(pick!(EventKind::Lights { .. } => ()));
        for (time, expected) in times.iter().zip([0.6, 1.6, 2.6, 3.6, 4.6]) {
            assert!((time - expected).abs() < 2.5 * STEP, "{times:?}");
        }
        assert_eq!(toy.car(0).speed, 0.0);
        times[5] - times[4]
    });
    let (least, most) = holds.fold((f64::MAX, 0.0_f64), |(a, b), hold| (a.min(hold), b.max(hold)));
    assert!(
        (1.0 - STEP..1.5).contains(&least) && (2.5..3.0 + STEP).contains(&most),
        "{least} {most}"
    );
}

#[test]
fn rows_leave_a_quarter_second_apart_on_a_table() {
    let launches = launches(Toy::new(&oval(), Rules::table(), &[40.0; 6]));
    for (launch, expected) in launches.iter().zip([0.0, 0.0, 0.25, 0.25, 0.5, 0.5]) {
        assert!((launch - expected).abs() <= STEP, "{launches:?}");
    }
}

#[test]
fn a_quick_reaction_never_leaves_before_the_row_ahead() {
    let mut rules = Rules::default();
    (rules.start.row_delay, rules.start.slowest_reaction) = (0.02, 1.0);
    for seed in 0..5 {
        let launches = launches(Toy::seeded(&oval(), rules, &[40.0; 8], seed));
        assert!(launches[0] != launches[1] || launches[2] != launches[3], "{launches:?}");
        for (number, launch) in launches.iter().enumerate() {
            assert!(*launch >= rules.start.quickest_reaction);
            assert!(launches[..number / 2 * 2].iter().all(|ahead| ahead <= launch), "{launches:?}");
        }
    }
}

#[test]
fn a_person_who_goes_early_has_jumped_the_start() {
    let mut toy = Toy::new(&oval(), laps(1), &[40.0]);
    let person = toy.add(Role::Person, 40.0);
    toy.car(1).forced = Some(1.5);
    toy.run_to(Phase::Racing);
    assert_eq!(toy.all(pick!(EventKind::JumpStart { car } => car)), [person]);
}

#[test]
fn a_rolling_start_is_one_lap_in_two_closed_columns_that_does_not_count() {
    let mut toy = Toy::new(&oval(), rolling(laps(1)), &[30.0, 50.0, 40.0, 45.0, 35.0, 50.0]);
    toy.run(10.0);
    assert_eq!(toy.control.phase(), Phase::Formation);
    let Lane::Column(pole) = toy.directive(0).lane else { panic!("not in a column") };
    for number in 0..6 {
        let side = if number % 2 == 0 { pole } else { pole.opposite() };
        assert_eq!(toy.directive(number).lane, Lane::Column(side));
    }
    toy.run_until(|toy| {
        assert!(!toy.has_overlap());
        toy.control.phase() == Phase::Racing
    });
    assert_eq!(toy.order(), [0, 1, 2, 3, 4, 5]);
    assert!(toy.standing(0).progress < 1.0 && toy.standing(5).progress > -85.0);
    assert!((toy.car(5).speed - 0.6 * 30.0).abs() < 0.1);
    assert!(toy.control.time() > toy.lap() / 18.0 && toy.standing(0).laps == 0);
    toy.run_to(Phase::Finished);
    // From 18 to 30 m/s at 12 m/s² loses 0.2 s.
    let lap = toy.standing(0).last_lap.unwrap();
    assert!((lap - (toy.lap() / 30.0 + 0.2)).abs() < 0.05, "{lap}");
}

#[test]
fn a_stage_starts_standing_whatever_the_rules_say() {
    let mut toy = Toy::new(&stage(), rolling(laps(3)), &[30.0]);
    toy.run_to(Phase::Racing);
    assert_eq!(toy.all(pick!(EventKind::PhaseChanged { phase } => phase)), [Phase::Racing]);
}

#[test]
fn free_driving_has_no_lights_and_no_finish() {
    let mut rules = rolling(laps(1));
    rules.race.format = Format::Free;
    let mut toy = Toy::new(&oval(), rules, &[50.0, 40.0]);
    toy.run_until(|toy| toy.standing(1).laps == 3);
    assert!(toy.times(pick!(EventKind::Lights { .. } => ())).is_empty());
    assert_eq!((toy.control.phase(), toy.standing(0).status), (Phase::Racing, Status::Running));
}

#[test]
fn the_lights_wait_for_the_first_entrant() {
    let mut toy = Toy::new(&oval(), laps(1), &[]);
    toy.run(20.0);
    toy.add(Role::Bot, 40.0);
    toy.run(1.0);
    assert_eq!((toy.control.phase(), toy.control.lights()), (Phase::Grid, 1));
}

#[test]
fn a_late_entrant_joins_from_a_box_in_last_place_and_takes_the_flag_with_the_rest() {
    let mut toy = Toy::new(&oval(), laps(4), &[50.0, 45.0]);
    toy.run(70.0);
    let late = toy.add(Role::Bot, 50.0);
    let boxes = toy.track.pit_lane().unwrap().boxes().to_vec();
    assert!(boxes.iter().any(|place| (place.distance - toy.distance(2)).abs() < 1e-6));
    toy.run(1.0);
    assert_eq!((toy.duty(2), toy.standing(2).position), (Duty::PitExit, 3));
    toy.run_to(Phase::Finished);
    assert_eq!(toy.all(pick!(EventKind::Joined { car } => car)), [late]);
    let standing = toy.standing(2);
    assert_eq!((standing.status, standing.position, standing.pit_stops), (Status::Finished, 3, 0));
    assert!(standing.laps < 4 && (standing.best_lap.unwrap() - toy.lap() / 50.0).abs() < 6.0);
}

#[test]
fn a_car_that_joins_the_formation_lap_does_not_start_the_race() {
    let mut toy = Toy::new(&oval(), rolling(laps(1)), &[40.0; 2]);
    toy.run(10.0);
    toy.add(Role::Bot, 40.0);
    toy.run_to(Phase::Racing);
    assert!(toy.standing(0).progress > 0.0 && toy.order() == [0, 1, 2]);
}

#[test]
fn a_race_ends_when_its_last_runner_is_withdrawn() {
    let mut toy = Toy::new(&oval(), laps(1), &[1.0, 50.0]);
    toy.run_to(Phase::Finishing);
    toy.remove(0);
    toy.step(STEP);
    assert_eq!((toy.control.phase(), toy.order()), (Phase::Finished, vec![1]));
    assert_eq!(toy.all(pick!(EventKind::Withdrawn { car } => car)), [toy.ids[0]]);
    assert!(toy.control.standing(toy.ids[0]).is_none());
}

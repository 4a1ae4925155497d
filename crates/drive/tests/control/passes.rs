use sparring_drive::control::{EventKind, Phase};

use crate::toy::{STEP, Toy, laps, oval, pick};

/// Two bots at 40 m/s, number 1 some 20 m behind number 0.
fn pair() -> Toy {
    let mut toy = Toy::new(&oval(), laps(5), &[40.0; 2]);
    toy.run(15.0);
    toy
}

#[test]
fn a_change_of_order_is_a_pass_once_it_has_held_for_five_seconds() {
    let mut toy = pair();
    toy.car(1).top_speed = 45.0;
    toy.run_until(|toy| toy.order() == [1, 0]);
    let swapped = toy.control.time();
    toy.run_until(|toy| !toy.passes().is_empty());
    assert!((toy.control.time() - swapped - 5.0).abs() < 1.5 * STEP);
    assert_eq!(toy.all(pick!(EventKind::Pass { began, .. } => began)), [swapped]);
    assert_eq!((toy.passes(), toy.standing(1).passes), (vec![(1, 0)], 1));
}

#[test]
fn a_place_taken_back_within_five_seconds_is_no_pass_for_either() {
    let mut toy = pair();
    toy.car(1).top_speed = 45.0;
    toy.run_until(|toy| toy.order() == [1, 0]);
    toy.run(2.0);
    toy.car(0).top_speed = 55.0;
    toy.run(20.0);
    assert_eq!((toy.order(), toy.passes()), (vec![0, 1], vec![]));
}

#[test]
fn a_field_that_turns_itself_round_makes_every_pass_once() {
    let speeds: Vec<_> = (0..20).map(|number| 40.0 + f64::from(number)).collect();
    let mut toy = Toy::new(&oval(), laps(6), &speeds);
    toy.run_to(Phase::Finished);
    let mut passes = toy.passes();
    assert!(
        passes.len() == 190 && passes.iter().all(|(car, rival)| car > rival),
        "{}",
        passes.len()
    );
    passes.sort_unstable();
    passes.dedup();
    assert_eq!(passes.len(), 190);
}

#[test]
fn a_stopped_car_is_not_passed() {
    let mut toy = pair();
    toy.car(0).forced = Some(0.0);
    toy.run(20.0);
    assert_eq!((toy.order(), toy.passes()), (vec![1, 0], vec![]));
}

#[test]
fn a_car_in_the_pits_is_not_passed() {
    let mut toy = pair();
    toy.control.request_pit(toy.ids[0]);
    toy.run_to(Phase::Finished);
    assert_eq!((toy.order(), toy.passes()), (vec![1, 0], vec![]));
}

#[test]
fn lapping_is_no_pass_but_brings_a_blue_flag() {
    let mut toy = Toy::new(&oval(), laps(4), &[60.0, 35.0]);
    toy.run_until(|toy| toy.directive(1).blue_flag.is_some());
    let gap = toy.track.main().gap(toy.distance(0), toy.distance(1));
    assert!((gap - (1.5 * 60.0 + 4.7)).abs() < 1.0, "{gap}");
    assert_eq!(toy.directive(1).blue_flag, Some(toy.ids[0]));
    toy.run_until(|toy| toy.directive(1).blue_flag.is_none());
    let gap = toy.track.main().gap(toy.distance(1), toy.distance(0));
    assert!((gap - 1.6 * 25.0).abs() < 1.5, "{gap}");
    toy.run_to(Phase::Finished);
    assert_eq!(toy.all(pick!(EventKind::BlueFlag { car, .. } => car)), [toy.ids[1]]);
    assert_eq!(toy.passes(), []);
}

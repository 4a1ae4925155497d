use sparring_drive::car::Body;
use sparring_drive::control::{Duty, EventKind, Flag, Phase, Role, Status};

use crate::toy::{Toy, laps, oval, pick, stage};

#[test]
fn by_default_every_car_drives_all_its_laps() {
    let mut toy = Toy::new(&oval(), laps(3), &[25.0, 60.0, 40.0]);
    toy.run_to(Phase::Finishing);
    assert_eq!(toy.control.flag(), Flag::Chequered);
    toy.run_to(Phase::Finished);
    assert_eq!([0, 1, 2].map(|car| toy.standing(car).laps), [3; 3]);
    let finishers =
        toy.all(pick!(EventKind::Finished { car, position, .. } => (toy.number(car), position)));
    assert_eq!(finishers, [(1, 1), (2, 2), (0, 3)]);
}

#[test]
fn when_the_flag_falls_on_everyone_laps_rank_before_time() {
    let mut rules = laps(3);
    rules.finish.flag_for_all = true;
    let mut toy = Toy::new(&oval(), rules, &[38.0, 60.0, 45.0]);
    toy.run_to(Phase::Finished);
    assert_eq!([0, 1, 2].map(|car| toy.standing(car).laps), [2, 3, 3]);
    assert!(toy.standing(0).finish_time < toy.standing(2).finish_time);
    assert_eq!((toy.order(), toy.standing(0).laps_behind), (vec![1, 2, 0], 1));
}

#[test]
fn a_photo_finish_goes_to_the_first_over_the_line_not_the_first_at_the_end_of_the_step() {
    let mut toy = Toy::new(&oval(), laps(1), &[40.0; 2]);
    toy.run_until(|toy| toy.standing(0).progress > toy.lap() - 10.0);
    let to_go = [0, 1].map(|car| toy.lap() - toy.standing(car).progress);
    toy.car(0).forced = Some(to_go[0] / 0.20);
    toy.car(1).forced = Some(to_go[1] / 0.21);
    toy.step(0.5);
    assert!(toy.distance(1) > toy.distance(0));
    assert_eq!((toy.control.phase(), toy.order()), (Phase::Finished, vec![0, 1]));
}

#[test]
fn a_time_limit_retires_a_person_who_never_arrives() {
    let mut rules = laps(1);
    rules.finish.time_limit = 30.0;
    let mut toy = Toy::new(&oval(), rules, &[50.0]);
    toy.add(Role::Person, 50.0);
    toy.car(1).forced = Some(0.0);
    toy.run_to(Phase::Finished);
    let won = toy.times(pick!(EventKind::Finished { .. } => ()))[0];
    assert!((toy.control.time() - won - 30.0).abs() < 0.05);
    assert_eq!(toy.standing(1).status, Status::Retired);
    toy.run_to(Phase::Parked);
}

#[test]
fn a_finisher_keeps_moving_and_makes_way_while_others_race() {
    let mut rules = laps(2);
    rules.finish.cool_down_effort = 0.3;
    let mut toy = Toy::new(&oval(), rules, &[70.0, 34.0]);
    let mut made_way = false;
    toy.run_until(|toy| {
        assert!(toy.directive(0).stop.is_none() || toy.control.phase() == Phase::Finished);
        made_way |= toy.duty(0) == Duty::CoolDown && toy.directive(0).blue_flag == Some(toy.ids[1]);
        toy.control.phase() == Phase::Finished
    });
    assert!(made_way);
}

#[test]
fn the_grid_fills_from_the_front_in_finishing_order_however_the_cars_arrive() {
    for race in 1..=6 {
        let mut toy = Toy::new(&oval(), laps(race), &[30.0, 55.0, 41.0, 60.0, 36.0, 47.0]);
        toy.run_to(Phase::Parked);
        assert_eq!(toy.order(), [3, 1, 5, 2, 4, 0]);
        assert_eq!(toy.all(pick!(EventKind::Parked { car } => car)), toy.control.order(), "{race}");
        for (index, car) in toy.order().into_iter().enumerate() {
            let slot = toy.track.grid_slot(index, 6, Body::default());
            assert!((toy.distance(car) - slot.distance).abs() < 1.0, "{race} laps, slot {index}");
            assert!((toy.car(car).offset - slot.offset).abs() < 0.2);
        }
    }
}

#[test]
fn without_the_return_cars_pull_over_left_and_right_in_turn() {
    let mut rules = laps(1);
    rules.finish.return_to_grid = false;
    let mut toy = Toy::new(&oval(), rules, &[50.0, 45.0, 40.0]);
    toy.run_to(Phase::Parked);
    for (car, side) in [(0, 1.0), (1, -1.0), (2, 1.0)] {
        assert!((toy.car(car).offset - side * 5.7).abs() < 0.2 && toy.duty(car) == Duty::Parked);
    }
}

#[test]
fn a_bot_that_cannot_get_to_the_grid_is_given_up() {
    let mut toy = Toy::new(&oval(), laps(1), &[50.0, 45.0]);
    toy.run_to(Phase::Finished);
    toy.car(0).forced = Some(0.0);
    toy.run_to(Phase::Parked);
    assert_eq!([toy.duty(0), toy.duty(1)], [Duty::Parked; 2]);
}

#[test]
fn a_stage_is_one_run_and_the_first_home_parks_furthest_beyond_the_end() {
    let mut toy = Toy::new(&stage(), laps(3), &[30.0, 40.0, 25.0, 35.0]);
    toy.run_to(Phase::Parked);
    assert_eq!(toy.order(), [1, 3, 0, 2]);
    assert!((0..4).all(|car| toy.standing(car).laps == 1));
    let spots: Vec<_> = toy.order().into_iter().map(|car| toy.distance(car) - toy.lap()).collect();
    assert!(spots.windows(2).all(|pair| pair[0] > pair[1] + 4.7), "{spots:?}");
    assert!(spots[3] > 40.0 * 40.0 / (2.0 * 12.0), "{spots:?}");
}

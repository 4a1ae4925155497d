use sparring_drive::control::{EventKind, Phase, RaceControl, Role, StartKind, Status};

use crate::toy::{STEP, Toy, laps, oval, pick, stage};

/// One bot at 50 m/s, a little way into its second lap.
fn flying() -> Toy {
    let mut toy = Toy::new(&oval(), laps(3), &[50.0]);
    toy.run_until(|toy| toy.standing(0).progress > toy.lap() + 100.0);
    toy
}

#[test]
fn laps_and_sectors_are_exact_however_long_the_steps() {
    let mut toy = flying();
    for dt in [0.013, 0.25, 0.071].into_iter().cycle().take(700) {
        toy.step(dt);
    }
    let (standing, lap) = (toy.standing(0), toy.lap() / 50.0);
    assert_eq!((standing.laps, standing.status), (3, Status::Finished));
    assert!((standing.best_lap.unwrap() - lap).abs() < 1e-9);
    assert!(standing.last_sectors[..3].iter().all(|time| (time.unwrap() - lap / 3.0).abs() < 1e-9));
    let sectors = toy.all(pick!(EventKind::SectorCompleted { sector, .. } => sector));
    assert_eq!(sectors, [1, 2, 3].repeat(3));
}

#[test]
fn lap_one_counts_from_the_green_light_for_people_too() {
    let mut toy = Toy::new(&oval(), laps(2), &[]);
    toy.add(Role::Person, 40.0);
    toy.run_to(Phase::Racing);
    let way = 2.0 * toy.lap() - toy.standing(0).progress;
    toy.car(0).forced = Some(40.0);
    toy.run_to(Phase::Finished);
    let times = toy.all(pick!(EventKind::LapCompleted { duration, .. } => duration));
    assert!((times[0] - (way - toy.lap()) / 40.0).abs() < 1e-9);
    assert!((toy.standing(0).finish_time.unwrap() - way / 40.0).abs() < 1e-9);
    assert_eq!(toy.all(pick!(EventKind::FastestLap { duration, .. } => duration)), times);
}

#[test]
fn gaps_are_distance_over_speed() {
    let mut toy = Toy::new(&oval(), laps(3), &[40.0; 3]);
    toy.run(30.0);
    toy.car(2).progress -= 200.0;
    toy.run(20.0);
    let [first, second, third] = [0, 1, 2].map(|number| toy.standing(number));
    assert_eq!(first.gap_to_leader, Some(0.0));
    assert!((third.gap_ahead.unwrap() - (second.progress - third.progress) / 40.0).abs() < 1e-9);
    assert!((third.gap_to_leader.unwrap() - (first.progress - third.progress) / 40.0).abs() < 1e-9);
}

#[test]
fn the_final_gap_of_a_lapped_car_is_the_difference_of_finishing_times() {
    let mut toy = Toy::new(&oval(), laps(3), &[60.0, 30.0]);
    toy.run_to(Phase::Finishing);
    assert_eq!(toy.standing(1).laps_behind, 1);
    toy.run_to(Phase::Finished);
    let gap = toy.standing(1).finish_time.unwrap() - toy.standing(0).finish_time.unwrap();
    assert!((toy.standing(1).gap_to_leader.unwrap() - gap).abs() < 1e-9);
}

#[test]
fn a_teleport_forwards_gains_nothing() {
    for share in [0.05, 0.3, 0.9] {
        let mut toy = flying();
        let before = toy.standing(0).progress;
        toy.car(0).progress += share * toy.lap();
        toy.step(STEP);
        assert!(toy.standing(0).progress < before);
        toy.run_until(|toy| toy.standing(0).laps == 2);
        assert!(toy.standing(0).last_lap.unwrap() > toy.lap() / 50.0, "{share}");
        assert_eq!(toy.standing(0).missed_checkpoint, None);
    }
}

#[test]
fn a_reset_a_few_lengths_on_costs_nothing_even_across_a_checkpoint() {
    let mut toy = flying();
    let gate = toy.track.gates().iter().copied().find(|&gate| gate > 200.0).unwrap();
    toy.run_until(|toy| toy.distance(0) > gate - 10.0);
    toy.car(0).progress += 20.0;
    toy.run_until(|toy| toy.standing(0).laps == 2);
    assert!(toy.standing(0).last_lap.unwrap() < toy.lap() / 50.0);
}

#[test]
fn a_car_that_went_round_a_checkpoint_must_go_back_for_it() {
    let mut toy = flying();
    let gate = toy.track.gates().iter().copied().find(|&gate| gate > 200.0).unwrap();
    (toy.car(0).forced, toy.car(0).offset) = (Some(50.0), 80.0);
    toy.run_until(|toy| toy.distance(0) > gate + 50.0);
    let missed = toy.all(pick!(EventKind::CheckpointMissed { distance, .. } => distance));
    assert!(missed.len() == 1 && (missed[0] - gate).abs() < 1e-9);
    assert!(toy.standing(0).progress < toy.lap() + gate);
    (toy.car(0).forced, toy.car(0).offset) = (Some(-10.0), 0.0);
    toy.run_until(|toy| toy.standing(0).missed_checkpoint.is_none());
    toy.car(0).forced = None;
    toy.run(toy.lap() / 50.0);
    assert_eq!(toy.standing(0).laps, 2);
}

#[test]
fn crossing_the_line_back_and_forth_makes_no_laps() {
    let mut toy = flying();
    for speed in [-40.0, 40.0].repeat(3) {
        toy.car(0).forced = Some(speed);
        toy.run(5.0);
    }
    assert_eq!((toy.standing(0).laps, toy.standing(0).missed_checkpoint), (1, None));
}

#[test]
fn a_teleport_along_a_stage_ends_in_retirement() {
    let mut toy = Toy::new(&stage(), laps(1), &[30.0, 30.0]);
    toy.run(10.0);
    toy.car(1).progress += 500.0;
    toy.run_to(Phase::Finished);
    assert_eq!([0, 1].map(|car| toy.standing(car).status), [Status::Finished, Status::Retired]);
    assert_eq!(toy.order(), [0, 1]);
}

#[test]
fn driving_against_the_traffic_is_the_wrong_way_but_reversing_is_not() {
    let mut toy = flying();
    toy.car(0).forced = Some(-8.0);
    toy.run(5.0);
    assert!(!toy.standing(0).wrong_way);
    toy.car(0).alignment = -1.0;
    let turned = toy.control.time();
    toy.run_until(|toy| toy.standing(0).wrong_way);
    assert!((toy.control.time() - turned - 1.5).abs() < 1.5 * STEP);
    (toy.car(0).forced, toy.car(0).alignment) = (None, 1.0);
    toy.run(1.0);
    let told = pick!(EventKind::WrongWay { .. } | EventKind::RightWay { .. } => ());
    assert!(toy.all(told).len() == 2 && !toy.standing(0).wrong_way);
}

#[test]
fn a_race_that_is_saved_and_restored_every_second_is_the_same_race() {
    let mut rules = laps(5);
    (rules.pits.enabled, rules.pits.fewest_laps, rules.pits.most_laps) = (true, 1, 3);
    rules.start.kind = StartKind::Rolling;
    let mut plain = Toy::new(&oval(), rules, &[40.0, 50.0, 45.0, 55.0]);
    plain.add(Role::SafetyCar, 50.0);
    let mut restored = plain.clone();
    for second in 0..700 {
        let bytes = postcard::to_stdvec(&restored.control).unwrap();
        restored.control = postcard::from_bytes::<RaceControl>(&bytes).unwrap();
        for toy in [&mut plain, &mut restored] {
            toy.control.set_yellow((100..160).contains(&second));
            toy.run(1.0);
        }
    }
    assert_eq!(plain.control.phase(), Phase::Parked);
    assert_eq!(plain.events, restored.events);
}

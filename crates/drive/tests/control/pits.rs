use sparring_drive::car::Body;
use sparring_drive::control::{
    Duty, Entry, EventKind, Phase, PitReason, Role, Rules, TyreChoice, Tyres,
};
use sparring_drive::track::{PitLaneDef, TrackDef};

use crate::toy::{STEP, Toy, laps, oval, oval_without_pits, pick};

fn window(race: u32, fewest: u32, most: u32) -> Rules {
    let mut rules = laps(race);
    (rules.pits.enabled, rules.pits.fewest_laps, rules.pits.most_laps) = (true, fewest, most);
    rules
}

fn oval_with_boxes(boxes: usize) -> TrackDef {
    let (mut def, mut lane) = (oval(), PitLaneDef::default());
    lane.boxes = Some(boxes);
    def.pit_lane = Some(lane);
    def
}

/// The laps after which car 0 stops.
fn stops(mut toy: Toy) -> Vec<u32> {
    let mut laps = Vec::new();
    toy.run_until(|toy| {
        if toy.standing(0).pit_stops as usize > laps.len() {
            laps.push((toy.standing(0).progress / toy.lap()).round() as u32);
        }
        toy.control.phase() == Phase::Finished
    });
    laps
}

#[test]
fn nobody_stops_by_default() {
    let mut toy = Toy::new(&oval(), laps(12), &[60.0]);
    toy.run(10.0);
    toy.control.set_wetness(1.0);
    assert!(stops(toy).is_empty());
}

#[test]
fn stops_fall_anywhere_in_the_window() {
    let first = |seed| stops(Toy::seeded(&oval(), window(5, 2, 4), &[60.0], seed))[0];
    let laps: std::collections::BTreeSet<_> = (0..12).map(first).collect();
    assert_eq!(Vec::from_iter(laps), [2, 3, 4]);
}

#[test]
fn the_pit_offset_moves_the_window_and_nobody_stops_at_the_flag() {
    for (pit_offset, expected) in [(0, vec![2, 4]), (1, vec![3]), (-2, vec![1, 2, 3, 4, 5])] {
        let mut toy = Toy::new(&oval(), window(6, 2, 2), &[]);
        toy.enter(Entry { pit_offset, ..Entry::new(Role::Bot, Body::default(), 60.0) });
        assert_eq!(stops(toy), expected);
    }
}

#[test]
fn a_requested_stop_is_five_seconds_in_a_box() {
    let mut toy = Toy::new(&oval(), laps(3), &[50.0]);
    toy.control.request_pit(toy.ids[0]);
    toy.run_until(|toy| toy.duty(0) == Duty::PitStop);
    let (stopped, last_box) =
        (toy.control.time(), *toy.track.pit_lane().unwrap().boxes().last().unwrap());
    assert!((toy.distance(0) - last_box.distance).abs() < 1.0);
    assert!((toy.car(0).offset - last_box.offset).abs() < 0.5);
    toy.run_until(|toy| toy.duty(0) == Duty::PitExit);
    assert!((toy.control.time() - stopped - 5.0).abs() < 1.5 * STEP);
    toy.run_to(Phase::Finished);
    assert_eq!(
        toy.all(pick!(EventKind::PitEntered { reason, .. } => reason)),
        [PitReason::Request]
    );
    assert_eq!((toy.standing(0).pit_stops, toy.standing(0).laps), (1, 3));
}

#[test]
fn a_car_waits_for_a_taken_box_behind_it_and_is_served_next() {
    let mut toy = Toy::new(&oval_with_boxes(1), window(2, 1, 1), &[50.0, 48.0]);
    toy.run_until(|toy| toy.duty(0) == Duty::PitStop);
    toy.run(4.5);
    assert_eq!((toy.duty(1), toy.car(1).speed), (Duty::PitEntry, 0.0));
    assert!(toy.track.main().gap(toy.distance(1), toy.distance(0)) > 2.0 * 4.7);
    toy.run_until(|toy| {
        assert!(!toy.has_overlap());
        toy.standing(1).pit_stops == 1
    });
    assert_eq!(toy.all(pick!(EventKind::PitStopped { car } => car)), toy.ids);
}

#[test]
fn cars_stay_out_when_the_queue_would_reach_the_road_and_all_are_served_in_the_end() {
    let mut toy = Toy::new(&oval_with_boxes(1), window(12, 100, 100), &[50.0; 20]);
    toy.run(10.0);
    toy.control.set_wetness(1.0);
    toy.run_until(|toy| {
        let in_pits = (0..20).filter(|&car| toy.standing(car).in_pits);
        for car in
            in_pits.filter(|&car| toy.directive(car).stop.is_some_and(|spot| spot.ahead < 1.0))
        {
            let offset = toy.directive(car).stop.unwrap().offset;
            assert!(!toy.track.main().edges(toy.distance(car)).contains(offset));
        }
        toy.control.phase() == Phase::Finished
    });
    assert!((0..20).all(|car| toy.standing(car).pit_stops == 1));
}

#[test]
fn a_withdrawn_car_frees_its_box() {
    let mut toy = Toy::new(&oval_with_boxes(1), window(2, 1, 1), &[50.0, 48.0]);
    toy.run_until(|toy| toy.duty(0) == Duty::PitStop);
    toy.remove(0);
    toy.run_to(Phase::Finished);
    assert_eq!(toy.standing(1).pit_stops, 1);
}

#[test]
fn without_a_pit_lane_cars_stop_at_the_edge_of_a_straight_one_at_a_time() {
    let mut rules = window(4, 100, 100);
    rules.pits.edge_boxes = 1;
    let mut toy = Toy::new(&oval_without_pits(), rules, &[50.0, 49.0]);
    toy.run(5.0);
    toy.control.set_wetness(1.0);
    toy.run_until(|toy| toy.duty(0) == Duty::PitStop);
    let cut = toy.track.main().at(toy.distance(0));
    assert!(cut.curvature.abs() < 1e-3 && (cut.edges.left - toy.car(0).offset - 1.3).abs() < 0.1);
    assert_eq!(toy.duty(1), Duty::Racing);
    toy.run_to(Phase::Finished);
    assert_eq!([0, 1].map(|car| toy.standing(car).pit_stops), [1, 1]);
}

#[test]
fn nobody_comes_in_under_yellow() {
    let mut toy = Toy::new(&oval(), window(3, 1, 1), &[50.0]);
    toy.control.set_yellow(true);
    assert!(stops(toy).is_empty());
}

#[test]
fn a_person_who_drives_down_the_pit_lane_is_in_the_pits_but_not_served() {
    let mut toy = Toy::new(&oval(), laps(2), &[]);
    toy.add(Role::Person, 20.0);
    toy.run(30.0);
    toy.car(0).forced = Some(15.0);
    let lane = toy.track.pit_lane().unwrap().clone();
    while toy.times(pick!(EventKind::PitExited { .. } => ())).is_empty() {
        assert_eq!(toy.control.phase(), Phase::Racing);
        toy.car(0).offset = lane.offset(toy.distance(0)).unwrap_or(0.0);
        toy.step(STEP);
    }
    assert_eq!((toy.standing(0).pit_stops, toy.standing(0).laps), (0, 1));
}

#[test]
fn grip_follows_the_reference_table() {
    let table = [
        (TyreChoice::Slick, 0.0, 1.0),
        (TyreChoice::Slick, 1.0, 0.45),
        (TyreChoice::Wet, 0.0, 0.88),
        (TyreChoice::Wet, 1.0, 0.8),
        (TyreChoice::Best, 0.2, 0.89),
        (TyreChoice::Best, 0.5, 0.84),
    ];
    for (tyres, wetness, grip) in table {
        let mut rules = laps(1);
        rules.weather.tyres = tyres;
        let mut toy = Toy::new(&oval(), rules, &[40.0]);
        toy.control.set_wetness(wetness);
        toy.control.set_wetness(f64::NAN);
        assert!((toy.control.grip(toy.ids[0]) - grip).abs() < 1e-12, "{tyres:?} {wetness}");
    }
}

#[test]
fn rain_brings_cars_in_for_wets_and_a_dry_track_for_slicks_but_drizzle_does_not() {
    let mut toy = Toy::new(&oval(), window(20, 100, 100), &[50.0]);
    toy.run(10.0);
    for (wetness, tyres) in
        [(0.28, Tyres::Slick), (0.8, Tyres::Wet), (0.23, Tyres::Wet), (0.0, Tyres::Slick)]
    {
        toy.control.set_wetness(wetness);
        toy.run(70.0);
        assert_eq!(toy.standing(0).tyres, tyres, "{wetness}");
    }
    assert_eq!(
        toy.all(pick!(EventKind::PitEntered { reason, .. } => reason)),
        [PitReason::Weather; 2]
    );
}

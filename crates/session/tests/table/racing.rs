//! Races, from the first crawl to the parking.

use sparring_drive::control::{EventKind, Format};
use sparring_session::IncidentKind;
use sparring_session::table::{TableScene, TableSession};
use sparring_table::pilot::{Level, State, Task};
use sparring_table::settings::TableSettings;
use sparring_table::{Entrant, Input, Role, Stage, TableError};

use crate::{error, run_for, run_until, state, usual};

#[test]
fn mixed_levels_pass_each_other_cleanly_and_park_on_the_grid() {
    let mut session = usual().cars(Level::ALL).laps(10).start().unwrap();
    let result = session.finish();
    assert_eq!(session.table.stage(), Stage::Done);
    assert!(result.cars.iter().all(|car| car.finished && car.lap_times_s.len() == 10));
    assert!(result.passes >= 3 && result.incidents.len() <= 1, "{result:#?}");
    assert!(result.phase_error.unwrap() < 0.03);
    for (slot, car) in result.order().into_iter().enumerate() {
        let (world, (place, _)) = (session.world(), session.table.starting_place(slot).unwrap());
        assert!(world.layout().way_between(place, world.cars()[car].distance).abs() < 0.15);
    }
}

#[test]
fn max_laps_the_captured_layout_in_under_5_6_s() {
    // The car of this seed has a weak motor.
    let result = TableScene::on("SR2G2R3LR2")
        .unwrap()
        .cars(&[Level::Max])
        .laps(10)
        .with(|it| it.seed = 0)
        .start()
        .unwrap()
        .finish();
    let laps = &result.cars[0].lap_times_s;
    assert!(laps[1..].iter().all(|lap| *lap < 5.6), "{laps:?}");
    assert!(result.incidents.is_empty());
}

#[test]
fn every_kind_of_piece_is_raced_on() {
    for code in ["SEK2R2BR2K2", "SM2L2GL2M2", "SGR3LHJR4G", "SQR3WGQR3W"] {
        let scene = TableScene::on(code).unwrap();
        let result = scene.cars(&[Level::Easy, Level::Max]).start().unwrap().finish();
        assert!(result.cars.iter().all(|car| car.finished), "{code}");
        assert!(result.incidents.is_empty() && result.phase_error.unwrap() < 0.03, "{result:#?}");
    }
}

#[test]
fn cars_put_down_anywhere_find_themselves_and_line_up_in_order() {
    for seed in 0..4 {
        let scene =
            usual().cars(Level::ALL).with(|it| (it.settings.on_grid, it.seed) = (false, seed));
        let mut session = scene.start().unwrap();
        run_until(&mut session, |it| it.table.stage() == Stage::Racing);
        for (car, truth) in session.world().cars().iter().enumerate() {
            let (distance, offset) = session.table.starting_place(car).unwrap();
            assert!(session.world().layout().way_between(distance, truth.distance).abs() < 0.1);
            assert!((offset - truth.offset).abs() < 0.03 && error(&session, car) < 0.03);
        }
    }
}

#[test]
fn no_grid_slot_is_in_a_hairpin() {
    let session = TableScene::on("SHGH").unwrap().cars(&[Level::Easy; 2]).start().unwrap();
    for car in session.world().cars() {
        assert_eq!(session.world().layout().window::<1>(car.distance)[0].tightness(), 0);
    }
}

#[test]
fn an_unknown_layout_is_learned_and_raced_on() {
    let scene = TableScene::on("SGR3LHJR4G").unwrap().cars(&[Level::Fast; 2]).laps(1);
    let result = scene.with(|it| it.is_known = false).start().unwrap().finish();
    assert_eq!(result.layout.as_deref(), Some("SGR3LHJR4G"));
    assert!(result.cars.iter().all(|car| car.finished));
    assert_eq!(result.count(IncidentKind::Departure), 0);
}

#[test]
fn the_wrong_layout_ends_the_run_with_a_reason() {
    let mut scene = usual().cars(&[Level::Easy]).with(|it| it.settings.on_grid = false);
    scene.mat = "SL3GL3".parse().unwrap();
    let mut session = scene.start().unwrap();
    let result = session.finish();
    assert_eq!(session.table.failure(), Some(&TableError::NotFound));
    assert!(result.incidents.is_empty(), "it never leaves its crawl for long");
}

#[test]
fn with_no_layout_cars_count_their_laps_and_roll_out_to_both_edges() {
    let scene = usual().cars(&[Level::Medium; 2]).laps(2);
    let mut session =
        scene.with(|it| (it.is_known, it.settings.learn_layout) = (false, false)).start().unwrap();
    let result = session.finish();
    assert!(result.cars.iter().all(|car| car.finished && car.lap_times_s.len() == 2));
    let [first, second] = [0, 1].map(|place| &session.world().cars()[result.cars[place].id]);
    assert!(first.offset > 0.04 && second.offset < -0.04 && first.speed + second.speed == 0.0);
}

fn attacks(format: Format, credit_per_lap: f64) -> usize {
    let mut scene = usual().cars(Level::ALL).laps(20);
    scene.settings.racecraft = TableSettings::default().racecraft;
    scene.settings.racecraft.passing.credit_per_lap = credit_per_lap;
    scene.settings.rules.race.format = format;
    let (mut session, mut attacks) = (scene.start().unwrap(), 0);
    while session.step() {
        let is_attack = |kind| matches!(kind, EventKind::PassAttempt { .. });
        attacks += session.table.events().iter().filter(|it| is_attack(it.kind)).count();
    }
    attacks
}

#[test]
fn on_credit_four_cars_attack_about_once_in_ten_laps_and_need_none_with_no_race() {
    let (on_credit, free) = (attacks(Format::Race, 0.1), attacks(Format::Free, 0.0));
    assert!((1..=5).contains(&on_credit) && free > 0, "{on_credit} and {free}");
}

#[test]
fn a_persons_car_is_tracked_and_raced_against_and_stops_when_they_let_go() {
    let mut scene = usual().cars(&[Level::Easy, Level::Max]).laps(8);
    scene.entrants[0].role = Role::Person;
    let result = scene.start().unwrap().finish();
    assert!(result.cars.iter().all(|car| car.finished) && result.incidents.len() <= 1);
    assert!(result.phase_error.unwrap() < 0.03);

    let mut session = scene.start().unwrap();
    run_for(&mut session, 12.0);
    assert_eq!(state(&session, 0), State::Task(Task::Driven));
    session.has_stand_in = false;
    session.table.set_input(session.table.time(), 0, Input::new(0.3, 0.0, f64::NAN));
    run_for(&mut session, 1.2);
    assert_eq!(session.world().cars()[0].speed, 0.0);
}

#[test]
fn the_cleaning_car_drives_three_lanes_and_stops() {
    let mut scene = usual();
    scene.entrants.push(Entrant::new("mop", Level::Easy).in_role(Role::Cleaner));
    let (mut session, lap) = (scene.start().unwrap(), scene.mat.length());
    for (laps, offset) in [(0.95, 0.0), (1.95, 0.083), (2.85, -0.083)] {
        run_until(&mut session, |it| it.world().cars()[0].distance > laps * lap);
        assert!((session.world().cars()[0].offset - offset).abs() < 0.02);
    }
    assert!(session.finish().incidents.is_empty() && session.table.stage() == Stage::Done);
}

#[test]
fn a_saved_run_goes_on_exactly_as_the_original_and_a_step_allocates_nothing() {
    let mut session = usual().cars(Level::ALL).start().unwrap();
    run_for(&mut session, 12.0);
    let mut restored: TableSession =
        postcard::from_bytes(&postcard::to_stdvec(&session).unwrap()).unwrap();
    assert_eq!(allocation_counter::measure(|| run_for(&mut session, 10.0)).count_total, 0);
    assert_eq!(restored.finish(), session.finish());
}

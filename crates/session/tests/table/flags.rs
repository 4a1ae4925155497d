//! Race control, carried out by table cars.

use sparring_drive::control::{Flag, Phase, StartKind};
use sparring_drive::racecraft::Activity;
use sparring_table::pilot::{Level, State, Task};
use sparring_table::settings::PitStyle;
use sparring_table::{Entrant, Role};

use crate::{error, run_for, run_until, state, usual};

#[test]
fn nobody_moves_before_the_lights_go_out() {
    let mut session = usual().cars(Level::ALL).start().unwrap();
    run_until(&mut session, |it| {
        assert!(it.world().cars().iter().all(|car| car.speed == 0.0));
        it.table.control().phase() == Phase::Racing
    });
}

#[test]
fn a_formation_lap_is_driven_slowly_in_two_columns() {
    let scene =
        usual().cars(Level::ALL).with(|it| it.settings.rules.start.kind = StartKind::Rolling);
    let mut session = scene.start().unwrap();
    run_for(&mut session, 7.0);
    let cars = session.world().cars();
    assert!(cars[0].speed < 0.6 && cars[0].offset * cars[1].offset < 0.0);
    assert!(session.finish().cars.iter().all(|car| car.finished));
}

#[test]
fn a_pit_stop_is_made_at_the_edge_with_flashing_lights_while_the_others_get_by() {
    let mut session = usual().cars(Level::ALL).laps(5).start().unwrap();
    let id = session.table.cars()[0].id();
    session.table.control_mut().request_pit(id);
    run_until(&mut session, |it| state(it, 0) == State::Racing(Activity::PitStop));
    assert!(session.world().cars()[0].offset.abs() > 0.06);
    run_until(&mut session, |it| !it.table.cars()[0].command().lamps.head);
    assert_eq!(state(&session, 0), State::Racing(Activity::PitStop));
    let result = session.finish();
    assert!(result.cars.iter().all(|car| car.finished && car.pit_stops == u32::from(car.id == 0)));
    assert!(result.incidents.len() <= 1, "{result:#?}");
}

#[test]
fn the_blind_styles_of_parking_come_back_to_the_race() {
    for style in [PitStyle::Pulse, PitStyle::Recorded] {
        let scene = usual().cars(&[Level::Medium]).with(|it| it.settings.stops.style = style);
        let mut session = scene.start().unwrap();
        let id = session.table.cars()[0].id();
        session.table.control_mut().request_pit(id);
        run_until(&mut session, |it| {
            it.table.cars()[0].command().guidance.is_none() && it.table.time() > 1.0
        });
        let result = session.finish();
        assert!(
            result.cars[0].finished && result.cars[0].pit_stops == 1 && error(&session, 0) < 0.05
        );
    }
}

#[test]
fn the_safety_car_comes_out_under_yellow_and_parks_again() {
    let mut scene = usual().cars(&[Level::Easy, Level::Fast, Level::Max]).laps(9);
    scene.entrants.push(Entrant::new("marshal", Level::Medium).in_role(Role::SafetyCar));
    (scene.host.yellow_starts, scene.host.yellow_lasts) = (20.0, 25.0);
    let mut session = scene.start().unwrap();
    run_until(&mut session, |it| state(it, 3) == State::Racing(Activity::SafetyCar));
    run_for(&mut session, 3.0);
    assert_eq!(session.table.control().flag(), Flag::Yellow);
    assert!(session.world().cars().iter().all(|car| car.speed < 0.72));
    run_until(&mut session, |it| state(it, 3) == State::Task(Task::OffDuty));
    let result = session.finish();
    assert!(
        result.cars.iter().all(|car| car.finished) && result.incidents.len() <= 2,
        "{result:#?}"
    );
}

#[test]
fn rain_slows_the_cars() {
    let lap = |wetness| {
        let scene =
            usual().cars(&[Level::Fast]).with(|it| it.settings.rules.weather.wetness = wetness);
        scene.start().unwrap().finish().cars[0].best_lap_s.unwrap()
    };
    assert!(lap(1.0) > 1.08 * lap(0.0));
}

//! Leaving the track, silence and stopping.

use sparring_core::random::Stream;
use sparring_drive::racecraft::Activity;
use sparring_session::IncidentKind;
use sparring_session::table::{TableScene, TableSession};
use sparring_table::pilot::{Level, State};
use sparring_table::place::{Fix, Trouble};
use sparring_table::radio::Station;
use sparring_table::settings::RecoveryStyle;

use crate::{error, run_for, run_until, state, usual};

/// A race in which the first car has just been knocked off a straight, to its left.
fn knocked_off(scene: TableScene, offset: f64) -> TableSession {
    let mut session = scene.laps(5).start().unwrap();
    let place = session.world().layout().start_of(11) + 0.05;
    run_until(&mut session, |it| it.world().cars()[0].distance > place);
    session.rig.world.put_down(0, place, offset);
    session
}

#[test]
fn a_car_off_the_track_stops_blinks_and_races_on_when_it_is_put_back() {
    let mut session = knocked_off(usual().cars(&[Level::Fast, Level::Easy]), 0.16);
    run_for(&mut session, 1.5);
    assert_eq!(state(&session, 0), State::Trouble(Trouble::OffTrack));
    assert!(session.table.cars()[0].command().lamps.blink);
    let result = session.finish();
    assert!(result.cars.iter().all(|car| car.finished) && error(&session, 0) < 0.05);
    assert_eq!((result.count(IncidentKind::Reset), result.count(IncidentKind::Departure)), (1, 1));
}

#[test]
fn a_car_that_nobody_puts_back_stays_put_and_the_race_ends_without_it() {
    let scene =
        usual().cars(&[Level::Fast, Level::Easy]).with(|it| it.emulator.put_back_after = 0.0);
    let mut session = knocked_off(scene, 0.16);
    let result = session.finish();
    assert_eq!(result.cars.iter().map(|car| car.finished).collect::<Vec<_>>(), [true, false]);
    assert!(session.world().cars()[0].speed == 0.0 && result.duration_s < 300.0);
}

#[test]
fn a_car_may_try_to_steer_back_and_gives_up_in_time() {
    let scene = usual().cars(&[Level::Medium]).with(|it| {
        (it.settings.recovery.style, it.emulator.put_back_after) = (RecoveryStyle::Steering, 0.0);
    });
    let mut session = knocked_off(scene, 0.3);
    run_until(&mut session, |it| state(it, 0) == State::Racing(Activity::Reversing));
    assert!(session.table.cars()[0].command().step < 0);
    run_for(&mut session, 4.6);
    assert!(!matches!(
        state(&session, 0),
        State::Racing(Activity::Recovering | Activity::Reversing)
    ));
}

#[test]
fn a_car_that_is_moved_unnoticed_is_found_again() {
    let mut session = usual().cars(&[Level::Medium]).laps(6).start().unwrap();
    run_for(&mut session, 15.0);
    let distance = session.world().cars()[0].distance;
    session.rig.world.put_down(0, distance + 1.3, 0.0);
    run_until(&mut session, |it| it.table.cars()[0].estimate().fix != Fix::Found);
    run_for(&mut session, 20.0);
    assert!(session.table.cars()[0].estimate().fix == Fix::Found && error(&session, 0) < 0.03);
}

#[test]
fn a_silent_car_is_told_to_stop_and_goes_on_when_it_is_heard_again() {
    let mut session = usual().cars(&[Level::Easy]).laps(5).start().unwrap();
    run_for(&mut session, 12.0);
    session.rig.world.set_loss(1.0);
    run_for(&mut session, 1.2);
    assert_eq!(state(&session, 0), State::Trouble(Trouble::Silent));
    assert_eq!(session.table.cars()[0].command().step, 0);
    session.rig.world.set_loss(0.05);
    assert!(session.finish().cars[0].finished && error(&session, 0) < 0.05);
}

#[test]
fn with_30_per_cent_loss_every_car_stands_within_a_second_of_a_halt() {
    for seed in 0..10 {
        let scene = usual().cars(Level::ALL).with(|it| (it.emulator.loss, it.seed) = (0.3, seed));
        let mut session = scene.start().unwrap();
        run_for(&mut session, 14.0);
        assert!(session.world().cars().iter().any(|car| car.speed > 0.5));
        let (mut halt, began) = (session.rig.halt(), session.world().time());
        while session.world().time() < began + 0.93 {
            session.rig.step(&mut halt);
        }
        assert!(session.world().cars().iter().all(|car| car.speed < 0.005), "seed {seed}");
    }
}

#[test]
fn no_bytes_and_no_gap_in_time_make_a_table_panic_or_overspeed() {
    for is_known in [true, false] {
        let scene = usual()
            .cars(Level::ALL)
            .with(|it| (it.is_known, it.settings.pace.top_speed) = (is_known, 0.4));
        let (mut table, mut stream, mut now) =
            (scene.start().unwrap().table, Stream::new(1, 0, "noise"), 0.0);
        for tick in 0..6000 {
            now += if tick % 2000 == 1999 { 3600.0 } else { 0.045 };
            let mut bytes: Vec<_> =
                (0..15 + stream.index(6)).map(|_| stream.index(256) as u8).collect();
            (bytes[0], bytes[11], bytes[12]) =
                (0xaf, (tick / 8 + stream.index(5)) as u8, bytes[12] % 14);
            table.handle_notification(now, stream.index(5), &bytes);
            table.handle_timeout(now);
            while let Some((car, command)) = table.poll_transmit() {
                assert!(command.step <= 51 && table.cars()[car].estimate().distance.is_finite());
            }
        }
    }
}

//! Measuring cars, what is learned and kept, and recordings.

use sparring_drive::control::Format;
use sparring_table::garage::Silence;
use sparring_table::pilot::Level;
use sparring_table::place::Trouble;
use sparring_table::review::Recording;
use sparring_table::setup::Measurement;
use sparring_table::{Course, TICK};

use crate::usual;

#[test]
fn setup_measures_the_speed_the_delay_and_what_a_car_does_in_silence() {
    for (seed, delay, stops_after) in [(1, 0.03, 0.0), (2, 0.07, 0.0), (3, 0.015, 1.5)] {
        let mut scene = usual().cars(&[Level::Easy]);
        (scene.seed, scene.emulator.delay, scene.emulator.stops_after) = (seed, delay, stops_after);
        let (mut rig, mut measurement) = (scene.start().unwrap().rig, Measurement::new(0));
        rig.run(&mut measurement);
        let (found, truth) =
            (measurement.result().unwrap(), rig.world.cars()[0].speed_at(28) / 28.0);
        assert!((found.speed_per_step.unwrap() / truth - 1.0).abs() < 0.015, "{found:?}");
        assert!((found.delay.unwrap() - delay).abs() < 0.007, "{found:?}");
        let silence = if stops_after > 0.0 { Silence::Stops } else { Silence::DrivesOn };
        assert_eq!(found.in_silence, Some(silence));
        assert!((found.stops_after.unwrap_or(0.0) - stops_after).abs() < 0.3, "{found:?}");
    }
}

#[test]
fn setup_stops_a_car_that_is_not_on_the_track() {
    let (mut rig, mut measurement) =
        (usual().cars(&[Level::Easy]).start().unwrap().rig, Measurement::new(0));
    rig.world.put_down(0, 0.0, 0.3);
    rig.run(&mut measurement);
    assert_eq!(measurement.result(), Err(Trouble::OffTrack));
    assert!(rig.world.time() < 3.0 + 10.0 * TICK);
}

#[test]
fn a_car_learns_from_lap_to_lap_and_takes_that_up_on_the_next_run() {
    let mut scene = usual().cars(&[Level::Easy]).laps(20);
    (scene.settings.pace.learn, scene.settings.rules.race.format) = (true, Format::Free);
    let mut session = scene.start().unwrap();
    let laps = session.finish().cars[0].lap_times_s.clone();
    scene.known.extend(session.table.record());
    let tuning = &mut scene.known[0].lessons[0].tuning;
    assert!(tuning.pace != 1.0 && tuning.step != 0.055, "{tuning:?}");
    tuning.pace = 1.3;
    let next_evening = scene.laps(2).start().unwrap().finish().cars[0].lap_times_s[1];
    assert!(next_evening < laps[1] - 0.05, "{next_evening} after {laps:?}");
}

#[test]
fn a_personality_comes_to_trust_the_track() {
    let scene = usual().cars(&[Level::Easy]).laps(8).with(|it| it.settings.pace.personality = true);
    let mut session = scene.start().unwrap();
    session.finish();
    let trust = session.table.record().unwrap().lessons.remove(0).trust;
    assert!(trust.len() == 13 && trust.iter().all(|it| (0.975..=1.04).contains(it)), "{trust:?}");
}

#[test]
fn a_saved_line_serves_only_its_layout_and_its_limits() {
    let mut scene = usual().cars(&[Level::Easy]);
    let mut record = scene.start().unwrap().table.record().unwrap();
    record.line.fill(0.25);
    let known = [record];
    let first = |scene: &sparring_session::table::TableScene| {
        Course::new(&scene.mat, &scene.settings, &known).unwrap().line().values()[0]
    };
    assert_eq!(first(&scene), 0.25);
    scene.settings.pace.grip = 1.4;
    assert_ne!(first(&scene), 0.25);
}

#[test]
fn a_recording_gives_back_the_layout_the_laps_and_each_cars_speed() {
    let mut session = usual().cars(&[Level::Fast, Level::Easy]).start().unwrap();
    let mut recording = Recording { cars: vec!["a".into(), "b".into()], ..Recording::default() };
    session.rig.keep_packets();
    while session.step() {
        recording.records.extend_from_slice(session.rig.packets());
    }
    let layout = recording.learn_layout().unwrap();
    assert_eq!(layout.to_string(), "SR3GLR2GR2G2");
    for (car, review) in recording.review(Some(&layout), 0.03).into_iter().enumerate() {
        let truth = session.world().cars()[car].speed_at(55) / 55.0;
        assert!((review.speed_per_step_mps.unwrap() / truth - 1.0).abs() < 0.015, "{review:?}");
        assert!(review.joint_error.unwrap() < 0.01 && review.lap_times_s.len() >= 3, "{review:?}");
    }
}

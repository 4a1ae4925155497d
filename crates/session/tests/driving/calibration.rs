//! Measuring a car that the driver is told nothing about.

use sparring_core::random::Stream;
use sparring_drive::calibration::{Calibration, CalibrationError, Fault};
use sparring_drive::car::{Body, CarProfile, CarState, Controls};
use sparring_drive::track::{Closure, Track, builtin};
use sparring_session::stranger::{Game, Physics, Stranger};

use crate::bench::{CARS, bake, car, circuit_for, straight};

fn demo() -> Track {
    bake(&circuit_for("gt"))
}

fn gt(track: &Track) -> Game<'_> {
    Game::new(track, Stranger::Tyres(car("gt")))
}

fn begin(game: &Game) -> (Calibration, Physics) {
    (Calibration::new(game.track, game.car.profile().body).expect("a calibration"), game.on_grid())
}

fn measure(game: &Game) -> CarProfile {
    game.calibrate().expect("a profile").profile
}

/// A driver with `profile` stays on the road, and laps within 5 % of one with the true figures.
#[track_caller]
fn assert_drives_well(game: &Game, profile: &CarProfile) {
    let race = |profile| game.race(profile, 2, |_| 1.0).expect("a race");
    let (run, ideal) = (race(profile), race(&game.car.profile()));
    let is_quick = run.lap_times.get(1).is_some_and(|lap| *lap < 1.05 * ideal.lap_times[1]);
    assert!(
        is_quick && run.departures.is_empty(),
        "{run:?}, {ideal:?}, {profile:?}, {:?}",
        game.car
    );
}

#[test]
fn the_figures_of_a_known_car_are_found() {
    let mut spec = car("downforce");
    spec.steering.delay = 0.08;
    let track = demo();
    let (found, truth) = (measure(&Game::new(&track, Stranger::Tyres(spec))), spec.profile());
    let assert_near = |figure: fn(&CarProfile) -> f64, share: f64| {
        assert!((figure(&found) / figure(&truth) - 1.0).abs() < share, "{found:?}, {truth:?}");
    };
    assert_near(|car| car.envelope.cornering, 0.06);
    assert_near(|car| car.envelope.braking, 0.1);
    assert_near(|car| car.envelope.drive, 0.05);
    assert_near(|car| car.envelope.power, 0.05);
    assert_near(|car| car.envelope.drag, 0.1);
    assert_near(|car| car.envelope.downforce, 0.2);
    assert_near(|car| car.envelope.turning_radius, 0.15);
    assert_near(|car| car.handling.delay, 0.3);
    assert_near(|car| car.handling.full_brake, 0.05);
}

#[test]
fn every_built_in_car_is_measured_well_enough_to_race() {
    for name in CARS {
        let track = bake(&circuit_for(name));
        let game = Game::new(&track, Stranger::Tyres(car(name)));
        assert_drives_well(&game, &measure(&game));
    }
}

#[test]
fn random_cars_with_and_without_tyres_are_measured_well_enough_to_race() {
    for seed in 0..5 {
        let track = bake(&builtin::generated(seed));
        for car in [Stranger::with_tyres(seed), Stranger::arcade(seed)] {
            let game = Game::new(&track, car);
            assert_drives_well(&game, &measure(&game));
        }
    }
}

#[test]
fn a_host_at_any_rate_that_grants_no_resets_will_do() {
    let track = demo();
    for rate in [20.0, 240.0] {
        let car = Stranger::with_tyres(6);
        let game = Game { step: 1.0 / rate, grants_resets: false, ..Game::new(&track, car) };
        assert_drives_well(&game, &measure(&game));
    }
}

#[test]
fn a_stage_is_driven_again_from_its_start_and_its_profile_serves_a_circuit() {
    let mut def = builtin::generated(1);
    def.points.truncate(def.points.len() / 3);
    (def.closure, def.pit_lane) = (Closure::Open, None);
    let measured = gt(&bake(&def)).calibrate().expect("a profile");
    assert!(measured.resets > 0);
    assert_drives_well(&gt(&demo()), &measured.profile);
}

#[test]
fn a_road_without_corners_gives_a_timid_profile() {
    let found = measure(&gt(&bake(&straight(1500.0, 12.0, 0.03)))).envelope;
    assert!(
        (found.braking - 12.0).abs() < 0.3 && (4.0..12.0).contains(&found.cornering),
        "{found:?}"
    );
}

#[test]
fn uneven_steps_and_noisy_senses_do_no_harm() {
    let (track, mut stream) = (demo(), Stream::new(1, 0, "noise"));
    let ((mut calibration, mut car), mut dt) = (begin(&gt(&track)), 0.02);
    while calibration.profile().is_none() {
        let mut state = car.state();
        state.velocity = state.velocity.map(|speed| speed + 0.005 * stream.normal());
        state.yaw_rate += 0.002 * stream.normal();
        let controls = calibration.step(&track, state, dt).expect("a step");
        dt = stream.between(0.004, 0.04);
        car.step(&track, controls, dt);
    }
    assert_drives_well(&gt(&track), &calibration.estimate());
}

#[test]
fn a_calibration_that_is_saved_half_way_ends_the_same_and_never_allocates() {
    let track = demo();
    let (mut calibration, mut car) = begin(&gt(&track));
    let drive = |calibration: &mut Calibration, car: &mut Physics, until: f64| {
        while calibration.progress() < until {
            let (progress, controls) =
                (calibration.progress(), calibration.step(&track, car.state(), 0.02));
            car.step(&track, controls.expect("a step"), 0.02);
            assert!(calibration.progress() >= progress);
        }
    };
    drive(&mut calibration, &mut car, 0.1);
    let saved = postcard::to_stdvec(&calibration).expect("bytes");
    let mut restored = postcard::from_bytes(&saved).expect("a calibration");
    drive(&mut restored, &mut car.clone(), 1.0);
    assert_eq!(
        allocation_counter::measure(|| drive(&mut calibration, &mut car, 1.0)).count_total,
        0
    );
    assert!(calibration.profile().is_some() && calibration.profile() == restored.profile());
}

#[test]
fn a_host_that_is_wired_wrongly_is_told_how() {
    type Wiring = (fn(&mut CarState), fn(&mut Controls), Fault);
    let wirings: [Wiring; 7] = [
        (|_| (), |controls| controls.throttle = 0.0, Fault::DoesNotMove),
        (|_| (), |controls| controls.steer = 0.0, Fault::DoesNotTurn),
        (|_| (), |controls| controls.steer *= -1.0, Fault::SteersBackwards),
        (|_| (), |controls| controls.brake = 0.0, Fault::DoesNotBrake),
        (|state| state.yaw_rate = 0.0, |_| (), Fault::YawRateDisagrees),
        (|state| state.yaw_rate *= 57.3, |_| (), Fault::YawRateDisagrees),
        (
            |state| state.velocity = state.velocity.map(|it| 3.6 * it),
            |_| (),
            Fault::VelocityDisagrees,
        ),
    ];
    let track = demo();
    for (miswire_senses, miswire_controls, fault) in wirings {
        let (mut calibration, mut car) = begin(&gt(&track));
        let error = (0..6000).find_map(|_| {
            let mut state = car.state();
            miswire_senses(&mut state);
            let step = calibration.step(&track, state, 0.02).map(|mut controls| {
                miswire_controls(&mut controls);
                car.step(&track, controls, 0.02);
            });
            step.err()
        });
        assert_eq!(error, Some(fault.into()));
    }
}

#[test]
fn bad_calls_are_refused_and_wild_ones_give_safe_controls() {
    let track = demo();
    assert!(Calibration::new(&track, Body::new(f64::NAN, 2.0)).is_err());
    let (mut calibration, car) = begin(&gt(&track));
    let (state, other) = (car.state(), bake(&builtin::generated(0)));
    let lost = CarState::new([f64::NAN; 3], state.forward, state.velocity);
    assert_eq!(calibration.step(&track, lost, 0.02), Err(CalibrationError::BadState("position")));
    assert_eq!(calibration.step(&track, state, -1.0), Err(CalibrationError::BadTimeStep(-1.0)));
    assert_eq!(calibration.step(&other, state, 0.02), Err(CalibrationError::OtherTrack));

    // Now and then a pause, a jump, a blow or a step of no length.
    let ((mut calibration, mut car), mut stream) = (begin(&gt(&track)), Stream::new(2, 0, "wild"));
    for step in 0.. {
        let (mut state, mut dt) = (car.state(), 0.02);
        match if step > 1000 { stream.index(2000) } else { 9 } {
            0 => dt = 1e9,
            1 => dt = 0.0,
            2 => state.position = state.position.map(|it| it + 1e6 * stream.normal()),
            3 => state.velocity = state.velocity.map(|_| 1e4 * stream.normal()),
            _ => {}
        }
        let controls = calibration.step(&track, state, dt).expect("a step");
        assert!(
            [controls.steer, controls.throttle, controls.brake].iter().all(|it| it.abs() <= 1.0)
        );
        if let Some(profile) = calibration.profile() {
            return assert_drives_well(&gt(&track), &profile);
        }
        car.step(&track, controls, 0.02);
    }
}

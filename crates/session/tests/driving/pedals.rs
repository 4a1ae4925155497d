//! Keeping under a ceiling.

use sparring_core::random::Stream;
use sparring_drive::driver::hands::Ceiling;
use sparring_drive::driver::style::Style;
use sparring_drive::track::builtin;

use crate::bench::{Bench, CARS, Record, car, straight};

const STOP: Ceiling = Ceiling { speed: 0.0, acceleration: 0.0 };

/// Holds a ceiling at 50 Hz.
fn hold(bench: &mut Bench, ceiling: Ceiling, seconds: f64) -> Record {
    bench.record = Record::default();
    while bench.record.time < seconds {
        bench.step(ceiling, 0.02);
    }
    bench.record
}

#[test]
fn even_a_novice_brakes_fully_for_a_ceiling() {
    let mut bench = Bench::along(&straight(1000.0, 12.0, 0.0), car("gt"), |_| 0.0);
    bench.pace = Style::new(0.0, &mut Stream::new(1, 0, "style")).pace(1.0);
    bench.plan_speeds();
    bench.launch(40.0, 0.0);
    let stop = hold(&mut bench, STOP, 5.0);
    assert!(stop.distance < 40.0 * 40.0 / (2.0 * 12.0), "{stop:?}");
    assert_eq!(bench.motion.speed(), 0.0);
}

#[test]
fn a_car_that_brakes_hard_is_followed_without_closing_up() {
    for delay in [0.0, 0.15] {
        let mut spec = car("gt");
        spec.steering.delay = delay;
        let mut bench = Bench::along(&straight(1000.0, 12.0, 0.0), spec, |_| 0.0);
        bench.launch(40.0, 0.0);
        hold(&mut bench, Ceiling { speed: 40.0, acceleration: 0.0 }, 4.0);
        bench.record = Record::default();
        for step in 0..250 {
            let speed = (40.0 - 11.0 * 0.02 * f64::from(step)).max(0.0);
            bench.step(Ceiling { speed, acceleration: -11.0 }, 0.02);
        }
        let closed = bench.record.distance - 40.0 * 40.0 / (2.0 * 11.0);
        assert!(closed < 0.3 + 20.0 * delay && closed > -1.0, "delay {delay}: {closed} m");
    }
}

#[test]
fn every_car_stops_on_a_spot_uphill_and_downhill_and_stays_there() {
    for name in CARS {
        for gradient in [-0.15, 0.0, 0.15] {
            let spec = car(name);
            let length = spec.body.length;
            let road = straight(60.0 * length, 3.0 * length, gradient);
            let mut bench = Bench::along(&road, spec, |_| 0.0);
            let (spot, braking) = (30.0 * length, 0.5 * spec.tyres.grip);
            for _ in 0..1000 {
                let left = (spot - bench.motion.position.x).max(0.0);
                let speed = (2.0 * braking * left).sqrt();
                bench.step(Ceiling { speed, acceleration: -braking }, 0.02);
            }
            let miss = bench.motion.position.x - spot;
            assert!(miss.abs() < 0.02 * length, "{name} on {gradient}: {miss} m");
            assert!(hold(&mut bench, STOP, 10.0).distance.abs() < 1e-3, "{name} on {gradient}");
        }
    }
}

#[test]
fn a_speed_limit_is_held_on_a_slope_with_a_steady_foot() {
    for speed in [0.5, 5.0, 22.0] {
        let mut bench = Bench::along(&straight(1000.0, 12.0, -0.1), car("gt"), |_| 0.0);
        let limit = Ceiling { speed, acceleration: 0.0 };
        hold(&mut bench, limit, 10.0);
        let brake = bench.controls.brake;
        hold(&mut bench, limit, 0.1);
        assert!((bench.motion.speed() - speed).abs() < 0.03, "{}", bench.motion.speed());
        assert!(brake > 0.0 && (bench.controls.brake - brake).abs() < 1e-3);
    }
}

#[test]
fn an_emergency_stop_in_mid_corner_keeps_to_the_plan() {
    for name in ["gt", "kart", "downforce"] {
        let mut bench = Bench::along(&builtin::oval(0.0, 60.0, 12.0), car(name), |_| 0.0);
        bench.run(20.0);
        let shortest = bench.motion.velocity.length_squared() / (2.0 * car(name).tyres.grip);
        let stop = hold(&mut bench, STOP, 6.0);
        // At best, braking with what a turn at the limit leaves takes pi / 2 times as far.
        assert!(stop.distance < 1.6 * shortest && stop.error < 0.2, "{name}: {stop:?}, {shortest}");
    }
}

#[test]
fn without_a_plan_the_car_brakes() {
    let mut bench = Bench::along(&straight(1000.0, 12.0, 0.0), car("gt"), |_| 0.0);
    let Bench { hands, motion, track, profile, pace, .. } = &mut bench;
    let (plan, ribbon) = (Default::default(), track.main());
    let controls = hands.drive(motion, &plan, ribbon, Ceiling::NONE, profile, pace, 1.0, 0.02);
    assert_eq!((controls.throttle, controls.brake), (0.0, 1.0));
}

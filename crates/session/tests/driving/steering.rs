//! Keeping to a plan at the limit of grip.

use sparring_core::math::{GRAVITY, smoothstep, tan};
use sparring_core::random::Stream;
use sparring_drive::driver::pace::Pace;
use sparring_drive::track::{TrackDef, builtin};

use crate::bench::{Bench, CARS, car, circuit_for, straight};

fn skid_pad(radius: f64, bank: f64) -> TrackDef {
    let mut def = builtin::oval(0.0, radius, 12.0);
    def.points.iter_mut().for_each(|point| point.bank = bank);
    def
}

#[test]
fn every_car_keeps_to_its_line_from_20_to_240_hz_and_with_uneven_steps() {
    for name in CARS {
        let mut bench = Bench::racing(&circuit_for(name), car(name));
        bench.lap(|| 0.02);
        let usual = bench.lap(|| 0.02);
        assert!(usual.error < 0.2, "{name}: {usual:?}");
        let mut stream = Stream::new(1, 0, "steps");
        for (shortest, longest) in [(0.05, 0.05), (1.0 / 240.0, 1.0 / 240.0), (1.0 / 240.0, 0.05)] {
            let lap = bench.lap(|| stream.between(shortest, longest));
            assert!(lap.error < 0.3, "{name} at {shortest} to {longest} s: {lap:?}");
            assert!((lap.time / usual.time - 1.0).abs() < 0.01, "{name}: {lap:?}, {usual:?}");
        }
    }
}

#[test]
fn a_skid_pad_is_driven_at_the_textbook_speed_level_or_banked() {
    for bank in [0.0, 0.25] {
        let mut bench = Bench::along(&skid_pad(60.0, bank), car("gt"), |_| 0.0);
        bench.run(20.0);
        let steady = bench.run(5.0);
        let friction = 12.0 * Pace::LIMIT.cornering / GRAVITY;
        let turn = GRAVITY * (friction + tan(bank)) / (1.0 - friction * tan(bank));
        let share = bench.motion.speed() / (60.0 * turn).sqrt();
        assert!((share - 1.0).abs() < 0.01, "bank {bank}: {share}");
        assert!(steady.error < 0.1 && steady.steering < 0.05, "bank {bank}: {steady:?}");
    }
}

#[test]
fn a_swerve_at_the_limit_is_followed() {
    for (name, speed) in [("gt", 40.0), ("kart", 25.0), ("downforce", 50.0)] {
        let lane = |at| 3.0 * (smoothstep(at, 150.0, 185.0) - smoothstep(at, 195.0, 230.0));
        let mut bench = Bench::along(&straight(900.0, 12.0, 0.0), car(name), lane);
        bench.launch(speed, 0.0);
        let run = bench.run(9.0);
        assert!(run.distance > 240.0 && run.error < 0.2, "{name}: {run:?}");
    }
}

#[test]
fn a_plan_that_is_too_fast_is_driven_slower_and_not_wider() {
    let mut bench = Bench::racing(&circuit_for("gt"), car("gt"));
    bench.plan.points.iter_mut().for_each(|point| point.speed *= 1.06);
    let lap = bench.lap(|| 0.02);
    assert!(lap.error < 0.2, "{lap:?}");
}

#[test]
fn a_corner_that_is_entered_too_fast_is_left_by_little_more_than_physics_demands() {
    let mut bench = Bench::along(&skid_pad(60.0, 0.0), car("gt"), |_| 0.0);
    bench.run(20.0);
    let (limit, excess) = ((12.0 * 60.0_f64).sqrt(), 1.04);
    bench.physics.set_velocity(
        0,
        (bench.motion.velocity.normalize() * limit * excess).extend(0.0).into(),
        bench.motion.yaw_rate,
    );
    // A point mass at best runs wide by R (1 - c)^2 / 2c, with c = (limit / speed)^2: here 0.19 m.
    let run = bench.run(6.0);
    assert!(run.error < 0.45, "{run:?}");
}

#[test]
fn a_car_beside_its_plan_joins_it_without_weaving() {
    for name in CARS {
        let spec = car(name);
        let (top, width) = (spec.engine.top_speed, spec.body.width);
        let mut bench = Bench::along(&straight(16.0 * top, 6.0 * width, 0.0), spec, |_| 0.0);
        for point in &mut bench.plan.points {
            point.position.y += width;
        }
        bench.launch(0.8 * top, 0.0);
        let overshoot = (0..200).fold(0.0, |most: f64, _| {
            bench.run(0.02);
            most.max(bench.motion.position.y - width)
        });
        assert!(overshoot < 0.06 * width, "{name}: {overshoot}");
        let settled = bench.run(5.0);
        assert!(settled.error < 0.002 && settled.steering < 0.002, "{name}: {settled:?}");
    }
}

#[test]
fn a_slide_in_mid_corner_is_caught_with_opposite_lock() {
    for (name, kick) in [("gt", 1.5), ("kart", 3.0), ("downforce", 2.0)] {
        let mut bench = Bench::along(&skid_pad(60.0, 0.0), car(name), |_| 0.0);
        bench.run(20.0);
        let motion = bench.motion;
        bench.physics.set_velocity(0, motion.velocity.extend(0.0).into(), motion.yaw_rate + kick);
        let slide = bench.run(0.3);
        assert!(slide.slip > 0.15 && bench.controls.steer < 0.0, "{name}: {slide:?}");
        let catch = bench.run(4.0);
        assert!(catch.slip < 0.6 && catch.error < 3.0, "{name}: {catch:?}");
        let after = bench.run(2.0);
        assert!(after.slip < 0.1 && after.error < 0.15, "{name}: {after:?}");
    }
}

#[test]
fn rain_is_driven_as_exactly_as_a_dry_road() {
    for name in CARS {
        let mut bench = Bench::racing(&circuit_for(name), car(name));
        bench.physics.set_grip(0, 0.55);
        bench.grip = 0.55;
        bench.plan_speeds();
        let lap = bench.lap(|| 0.02);
        assert!(lap.error < 0.25, "{name}: {lap:?}");
    }
}

#[test]
fn less_grip_than_was_promised_is_felt_and_then_allowed_for() {
    let mut bench = Bench::along(&skid_pad(60.0, 0.0), car("gt"), |_| 0.0);
    bench.run(20.0);
    assert!(bench.hands.felt_grip() > 0.99);
    bench.physics.set_grip(0, 0.85);
    let surprise = bench.run(8.0);
    let after = bench.run(30.0);
    assert!((bench.hands.felt_grip() - 0.85).abs() < 0.04, "{}", bench.hands.felt_grip());
    assert!(surprise.error < 2.0 && after.error < 0.3, "{surprise:?}, {after:?}");
}

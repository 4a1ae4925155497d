//! How the cars answer their controls, up to the limit and beyond it.

use sparring_core::math::{GRAVITY, Vec2, square, tan};
use sparring_core::random::Stream;
use sparring_drive::car::Ground;
use sparring_sim::circuit::{CarSpec, Driven};

use crate::rig::{DT, Rig, assert_share, car, controls, straight};

/// The largest slip angle while holding these controls for three seconds, or until nearly stopped.
fn worst_slip(rig: &mut Rig, steer: f64, throttle: f64, brake: f64) -> f64 {
    let slips = (0..300).map_while(|_| {
        rig.step(controls(steer, throttle, brake));
        (rig.speed() > 8.0).then(|| rig.slip())
    });
    slips.fold(0.0, f64::max)
}

fn curvature(rig: &Rig) -> f64 {
    rig.world.state(0).yaw_rate / rig.speed()
}

#[test]
fn at_walking_pace_every_car_rolls_round_its_turning_circle() {
    for name in CarSpec::NAMES {
        let (spec, mut rig) = (car(name), Rig::level(car(name), 0.0));
        let rear_axle = spec.frame.wheelbase / tan(spec.steering.lock);
        let radius = Vec2::new(rear_axle, spec.frame.wheelbase * spec.frame.front_weight).length();
        for step in 0..600 {
            rig.step(controls(1.0, 0.5 * (0.25 * spec.body.length - rig.speed()), 0.0));
            let share = curvature(&rig) * radius;
            assert!(step < 300 || (share - 1.0).abs() < 0.025, "{name}: {share}");
        }
        assert!(radius < spec.profile().envelope.turning_radius);
    }
}

// Each axle's slip is its peak times a / (2 * its grip) at first, and steering makes up the
// difference: steer = wheelbase * k + (front slip - rear slip).
#[test]
fn gentle_cornering_follows_the_understeer_gradient() {
    let (gt, speed, angle) = (car("gt"), 30.0, 0.005);
    let mut rig = Rig::level(gt, speed);
    for _ in 0..300 {
        rig.step(controls(angle / gt.steering.lock, 5.0 * (speed - rig.speed()), 0.0));
    }
    let slips = gt.tyres.front_slip - gt.tyres.rear_slip / (1.0 + gt.tyres.rear_reserve);
    let expected = angle / (gt.frame.wheelbase + slips * square(speed) / (2.0 * gt.tyres.grip));
    assert_share(curvature(&rig), expected, 0.99, 1.01);
}

#[test]
fn too_much_steering_runs_wide() {
    let turn = |steer| {
        let mut rig = Rig::level(car("gt"), 30.0);
        rig.hold(controls(steer, 0.3, 0.0), 1.5);
        assert!(rig.slip() < 0.1);
        curvature(&rig) * square(rig.speed())
    };
    assert!(turn(1.0) < 0.85 * turn(0.15), "{} against {}", turn(1.0), turn(0.15));
}

#[test]
fn gt_stays_stable_on_any_pedal_at_any_steering() {
    for speed in [25.0, 45.0, 65.0] {
        for steer in [0.02, 0.05, 0.1, 0.2, 0.5] {
            for (throttle, brake) in [(1.0, 0.0), (0.0, 0.0), (0.0, 0.3), (0.0, 0.6), (0.0, 1.0)] {
                let slip = worst_slip(&mut Rig::level(car("gt"), speed), steer, throttle, brake);
                assert!(slip < 0.3, "{slip} rad at {speed} m/s with {steer}, {throttle}, {brake}");
            }
        }
    }
}

#[test]
fn in_the_wet_without_traction_control_rear_drive_spins_and_front_drive_runs_wide() {
    let slip = |driven, traction_control| {
        let mut spec = car("gt");
        (spec.engine.driven, spec.engine.traction_control) = (driven, traction_control);
        let mut rig = Rig::level(spec, 15.0);
        rig.world.set_grip(0, 0.6);
        worst_slip(&mut rig, 0.2, 1.0, 0.0)
    };
    assert!(slip(Driven::Rear, false) > 1.0);
    assert!(slip(Driven::Rear, true) < 0.15);
    assert!(slip(Driven::Front, false) < 0.1);
}

#[test]
fn the_handbrake_spins_a_turning_car_and_stops_a_straight_one() {
    let pulled = |steer, seconds| {
        let (mut rig, mut controls) = (Rig::level(car("gt"), 20.0), controls(steer, 0.0, 0.0));
        controls.handbrake = true;
        rig.hold(controls, seconds);
        rig
    };
    assert!(pulled(0.3, 1.2).slip() > 1.0);
    assert_eq!(pulled(0.0, 5.0).speed(), 0.0);
}

#[test]
fn locked_wheels_stop_later_than_abs() {
    let mut spec = car("gt");
    (spec.brakes.strength, spec.tyres.rear_reserve, spec.aero.drag) = (30.0, 0.0, 0.0);
    let with_abs = Rig::level(spec, 40.0).stop(1.0);
    spec.brakes.abs = false;
    assert_share(Rig::level(spec, 40.0).stop(1.0), with_abs / spec.tyres.sliding, 0.99, 1.01);
}

#[test]
fn each_drive_launches_as_hard_as_its_profile_says() {
    for driven in [Driven::Front, Driven::Rear, Driven::All] {
        let mut spec = car("gt");
        (spec.engine.driven, spec.engine.force, spec.engine.power) = (driven, 20_000.0, 1e6);
        let mut rig = Rig::level(spec, 0.0);
        rig.hold(controls(0.0, 1.0, 0.0), 0.5);
        let launch = rig.step(controls(0.0, 1.0, 0.0)).x;
        assert_share(launch, spec.profile().envelope.traction, 0.99, 1.0);
    }
}

#[test]
fn no_handling_of_the_controls_beats_the_friction_circle() {
    for name in CarSpec::NAMES {
        let (spec, mut chance) = (car(name), Stream::new(1, 0, name));
        let envelope = spec.profile().envelope;
        for _ in 0..100 {
            let mut rig = Rig::level(spec, chance.between(0.0, 0.6) * envelope.top_speed);
            for _ in 0..5 {
                let [steer, throttle, brake] = [(); 3].map(|()| chance.between(-1.0, 1.0));
                for _ in 0..30 {
                    let velocity = rig.velocity(0);
                    let drag = velocity * velocity.length() * envelope.drag;
                    let tyres = (rig.step(controls(steer, throttle, brake)) + drag).length();
                    let hold = envelope.hold(velocity.length_squared(), 0.0, &Ground::LEVEL);
                    assert!(tyres <= spec.tyres.grip * hold + 1e-6, "{name}: {tyres}");
                }
            }
        }
    }
}

#[test]
fn a_chosen_gear_is_held_to_its_limiter_and_a_high_one_pulls_weakly() {
    let in_gear = |gear, seconds| {
        let (mut rig, mut controls) = (Rig::level(car("gt"), 0.0), controls(0.0, 1.0, 0.0));
        controls.gear = Some(gear);
        rig.hold(controls, seconds);
        assert_eq!(rig.world.gear(0), u32::from(gear));
        rig.speed()
    };
    assert_share(in_gear(2, 20.0), 35.0, 1.0, 1.0);
    assert!(in_gear(6, 2.0) < 0.6 * in_gear(1, 2.0));
}

#[test]
fn reverse_backs_up_slowly_and_steers_the_other_way() {
    for name in CarSpec::NAMES {
        let (mut rig, mut controls) = (Rig::level(car(name), 0.0), controls(0.05, 0.5, 0.0));
        controls.reverse = true;
        rig.hold(controls, 6.0);
        assert!(rig.position(0).x < 0.0 && rig.world.state(0).yaw_rate < 0.0, "{name}");
        assert_share(rig.speed(), 0.2 * car(name).engine.top_speed, 0.99, 1.01);
    }
}

#[test]
fn controls_arrive_after_the_delay() {
    let mut spec = car("gt");
    spec.steering.delay = 0.15;
    let mut rig = Rig::level(spec, 0.0);
    rig.hold(controls(0.0, 1.0, 0.0), 0.15);
    assert_eq!(rig.speed(), 0.0);
    rig.hold(controls(0.0, 0.0, 0.0), 1.0);
    assert_share(rig.speed(), 0.15 * spec.profile().envelope.drive, 0.999, 1.0);
}

#[test]
fn a_long_step_is_the_same_as_many_short_ones() {
    let [mut short, mut long] = [(); 2].map(|()| Rig::level(car("gt"), 30.0));
    short.hold(controls(0.1, 0.5, 0.0), 100.0 * DT);
    long.world.set_controls(0, controls(0.1, 0.5, 0.0));
    long.world.step(&long.track, 100.0 * DT);
    assert!(short.position(0).distance(long.position(0)) < 1e-9);
}

#[test]
fn senseless_controls_and_steps_do_nothing() {
    let mut rig = Rig::level(car("gt"), 0.0);
    rig.hold(controls(f64::NAN, f64::NAN, -3.0), 0.1);
    rig.world.set_controls(0, controls(0.0, 1.0, 0.0));
    for dt in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        rig.world.step(&rig.track, dt);
    }
    assert_eq!(rig.position(0), Vec2::ZERO);
}

#[test]
fn a_braked_car_stands_quite_still_on_a_hill_whichever_way_it_points() {
    for name in CarSpec::NAMES {
        for forward in [Vec2::X, Vec2::Y, Vec2::new(-0.6, 0.8)] {
            let hill = Rig::empty(&straight(20.0, |x| 0.15 * x));
            let mut rig = hill.with(car(name), [0.0, 0.0], forward, 0.0);
            rig.hold(controls(0.7, 0.0, 0.3 * GRAVITY / car(name).brakes.strength), 3.0);
            assert_eq!((rig.position(0), rig.speed()), (Vec2::ZERO, 0.0), "{name}");
        }
    }
}

#[test]
fn a_car_that_slides_sideways_comes_to_rest() {
    for name in CarSpec::NAMES {
        let mut rig = Rig::level(car(name), 0.0);
        rig.world.set_velocity(0, [2.0, 8.0, 0.0], 3.0);
        rig.stop(0.5);
        assert_eq!(rig.world.state(0).yaw_rate, 0.0);
    }
}

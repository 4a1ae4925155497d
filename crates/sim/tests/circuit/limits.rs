//! Each car reaches the limits that its profile claims, and no more.

use sparring_core::math::{GRAVITY, ln, square};
use sparring_drive::car::{Envelope, Ground};
use sparring_sim::circuit::CarSpec;

use crate::rig::{DT, Rig, assert_share, car, controls};

/// The most sideways acceleration at a steady speed, as the steering is wound on slowly.
fn skid_pad(rig: &mut Rig, speed: f64) -> f64 {
    let mut most: f64 = 0.0;
    for step in 0..3000 {
        let way = rig.velocity(0).normalize();
        let throttle = 20.0 * (1.0 - rig.speed() / speed);
        most = most.max(way.perp_dot(rig.step(controls(f64::from(step) / 6000.0, throttle, 0.0))));
        assert!(rig.slip() < 0.2, "it spun");
    }
    most
}

#[test]
fn gt_has_the_figures_of_the_reference_point_mass() {
    let (gt, mut reference) = (car("gt").profile(), Envelope::default());
    reference.turning_radius = gt.envelope.turning_radius;
    assert_eq!(gt.envelope, reference);
    assert_eq!((gt.body.length, gt.body.width), (4.7, 2.0));
    assert_eq!(car("gt"), CarSpec::default());
}

#[test]
fn a_skid_pad_reaches_the_grip_and_no_more() {
    for (name, speed) in [("gt", 20.0), ("kart", 12.0), ("downforce", 22.0), ("model", 5.0)] {
        let envelope = car(name).profile().envelope;
        let grip = envelope.cornering * envelope.hold(square(speed), 0.0, &Ground::LEVEL);
        assert_share(skid_pad(&mut Rig::level(car(name), speed), speed), grip, 0.97, 1.0);
    }
}

// v dv/dx = -(a + k v^2), with k from drag and downforce, gives x = ln(1 + k v^2 / a) / 2k.
#[test]
fn a_full_stop_takes_the_distance_of_a_point_mass() {
    for name in CarSpec::NAMES {
        let Envelope { braking, drag, downforce, top_speed, .. } = car(name).profile().envelope;
        let (speed, k) = (0.9 * top_speed, drag + braking * downforce / GRAVITY);
        let distance = ln(1.0 + k * square(speed) / braking) / (2.0 * k);
        // A step moves the car at the speed that it has at its end.
        let measured = Rig::level(car(name), speed).stop(1.0) + 0.5 * speed * DT;
        assert_share(measured, distance, 0.997, 1.01);
    }
}

#[test]
fn full_throttle_follows_the_point_mass_and_never_beats_it() {
    for name in CarSpec::NAMES {
        let (envelope, mut rig) = (car(name).profile().envelope, Rig::level(car(name), 0.0));
        let (mut speed, mut distance) = (0.0_f64, 0.0);
        for step in 1..=7000 {
            rig.step(controls(0.0, 1.0, 0.0));
            speed += envelope.acceleration(square(speed), 0.0, &Ground::LEVEL) * DT;
            speed = speed.min(envelope.top_speed);
            distance += speed * DT;
            assert!(rig.speed() <= speed * 1.000_001, "{name} at {speed} m/s");
            if step == 1500 {
                assert_share(rig.position(0).x, distance, 0.985, 1.000_001);
            }
        }
        assert_share(rig.speed(), speed, 0.998, 1.000_001);
    }
}

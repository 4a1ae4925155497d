//! Cars against cars, walls and obstacles.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, cos, direction, sin, square};
use sparring_core::random::Stream;
use sparring_drive::car::Body;
use sparring_drive::track::{ObstacleDef, TrackDef, builtin};
use sparring_sim::circuit::{CarSpec, Contact, Touched};

use crate::rig::{Rig, assert_share, car, controls, straight};

/// `gt` without drag or grip, so that only blows change its motion.
fn on_ice(mut rig: Rig, cars: &[([f64; 2], Vec2, f64)]) -> Rig {
    let mut spec = car("gt");
    spec.aero.drag = 0.0;
    for (index, &(at, forward, speed)) in cars.iter().enumerate() {
        rig = rig.with(spec, at, forward, speed);
        rig.world.set_grip(index, 0.0);
    }
    rig
}

/// A straight with its walls at y = ±6.
fn walled() -> TrackDef {
    let mut track = straight(12.0, |_| 0.0);
    track.run_off = Some(0.0);
    track
}

fn run(rig: &mut Rig, throttle: f64, seconds: f64) -> Vec<Contact> {
    let (end, mut contacts) = (rig.time + seconds, Vec::new());
    while rig.time < end {
        rig.step(controls(0.0, throttle, 0.0));
        contacts.extend(rig.world.contacts());
    }
    contacts
}

#[test]
fn a_square_shunt_keeps_momentum_and_spins_nobody() {
    let cars = [([0.0, 0.0], Vec2::X, 30.0), ([10.0, 0.0], Vec2::X, 20.0)];
    let mut rig = on_ice(Rig::empty(&walled()), &cars);
    let [contact] = run(&mut rig, 0.0, 2.0)[..] else { panic!("not one contact") };
    assert_eq!((contact.car, contact.touched), (0, Touched::Car(1)));
    assert_share(contact.closing_speed, 10.0, 1.0, 1.0);
    assert_share(contact.position[0], 30.0 * 0.53 + 2.35, 0.98, 1.02);
    assert_share(contact.place.distance, 1000.0 + 30.0 * 0.53, 0.999, 1.001);
    assert!(rig.velocity(0).abs_diff_eq(24.0 * Vec2::X, 1e-6));
    assert!(rig.velocity(1).abs_diff_eq(26.0 * Vec2::X, 1e-6));
    assert!(rig.world.state(1).yaw_rate.abs() < 1e-6);
}

#[test]
fn a_blow_on_the_rear_quarter_spins_a_car_and_only_loses_energy() {
    let cars = [([-2.0, -6.0], Vec2::Y, 10.0), ([0.0, 0.0], Vec2::X, 0.0)];
    let mut rig = on_ice(Rig::empty(&straight(60.0, |_| 0.0)), &cars);
    run(&mut rig, 0.0, 0.5);
    let (frame, yaw_rate) = (car("gt").frame, |car| rig.world.state(car).yaw_rate);
    let spread = square(frame.wheelbase) * frame.front_weight * (1.0 - frame.front_weight);
    let sum = |of: &dyn Fn(usize) -> f64| of(0) + of(1);
    assert!(yaw_rate(1) < -1.0);
    assert_share(sum(&|car| rig.velocity(car).y), 10.0, 1.0, 1.0);
    let turning = |car| rig.position(car).perp_dot(rig.velocity(car)) + spread * yaw_rate(car);
    assert_share(sum(&turning), -20.0, 0.98, 1.02);
    let energy = |car| rig.velocity(car).length_squared() + spread * square(yaw_rate(car));
    assert_share(sum(&energy), 100.0, 0.5, 0.9);
}

#[test]
fn cars_that_meet_head_on_at_top_speed_never_step_through_each_other() {
    for name in CarSpec::NAMES {
        let (spec, mut chance) = (car(name), Stream::new(1, 0, name));
        let (Body { length, width, .. }, speed) = (spec.body, spec.engine.top_speed);
        for _ in 0..20 {
            let at = [chance.between(2.0, 4.0) * length, chance.between(-0.95, 0.95) * width];
            let mut rig = Rig::level(spec, speed).with(spec, at, -Vec2::X, speed);
            assert!(run(&mut rig, 0.0, 0.2)[0].closing_speed > 1.9 * speed, "{name} at {at:?}");
            assert!(rig.velocity(0).x < 0.5 * speed, "{name} at {at:?}");
        }
    }
}

#[test]
fn pushing_counts_once_a_second_and_the_cars_stay_apart() {
    let gt = car("gt");
    let mut rig = Rig::level(gt, 0.0).with(gt, [4.7, 0.0], Vec2::X, 0.0);
    rig.world.set_controls(1, controls(0.0, 0.0, 0.2));
    assert_eq!(run(&mut rig, 1.0, 3.5).len(), 4);
    assert_share(rig.position(1).x - rig.position(0).x, 4.7, 0.999, 1.01);
}

#[test]
fn cars_touch_across_the_start_line() {
    let cars = [([-5.0, 0.0], Vec2::X, 5.0), ([2.0, 0.0], Vec2::X, 0.0)];
    let mut rig = on_ice(Rig::empty(&builtin::oval(200.0, 50.0, 12.0)), &cars);
    assert_eq!(run(&mut rig, 0.0, 0.6).len(), 1);
}

#[test]
fn a_crossing_is_a_bridge() {
    let eight = (0..200).map(|i| TAU * f64::from(i) / 200.0 + 1.0);
    let points: Vec<_> = eight.map(|t| [300.0 * cos(t), 150.0 * sin(2.0 * t), 0.0]).collect();
    let ways = [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0)].map(Vec2::normalize);
    let cars = ways.map(|way| ((-15.0 * way).to_array(), way, 15.0));
    let mut rig = on_ice(Rig::empty(&TrackDef::from_points("eight", &points, 12.0)), &cars);
    assert_eq!(run(&mut rig, 0.0, 2.0), []);
}

#[test]
fn a_wall_stops_a_car_at_top_speed_and_lets_it_back_away() {
    let mut rig = Rig::empty(&walled()).with(car("gt"), [0.0, 0.0], Vec2::Y, 70.0);
    let [contact] = run(&mut rig, 0.0, 0.1)[..] else { panic!("not one contact") };
    assert_eq!(contact.touched, Touched::Wall);
    assert_share(rig.velocity(0).y, -0.2 * 70.0, 0.99, 1.0);
    run(&mut rig, 1.0, 8.0);
    assert_share(rig.position(0).y, 6.0 - 2.35, 0.99, 1.001);
    let mut reverse = controls(0.0, 1.0, 0.0);
    reverse.reverse = true;
    rig.hold(reverse, 1.0);
    assert!(rig.position(0).y < 1.0);
}

#[test]
fn a_car_that_grazes_a_wall_runs_on_along_it() {
    let mut rig = Rig::empty(&walled()).with(car("gt"), [0.0, 3.0], direction(0.1), 40.0);
    assert_share(run(&mut rig, 0.3, 2.0)[0].closing_speed, 40.0 * sin(0.1), 0.98, 1.02);
    assert!(rig.velocity(0).x > 37.0 && rig.position(0).y < 5.0, "{}", rig.velocity(0));
}

#[test]
fn a_stage_is_open_past_its_end() {
    let mut rig = Rig::empty(&walled()).with(car("gt"), [6990.0, 0.0], direction(0.2), 30.0);
    assert_eq!(run(&mut rig, 0.0, 3.0), []);
    assert!(rig.position(0).y > 10.0);
}

#[test]
fn even_a_thin_post_stops_a_fast_car() {
    for start in [0.0, 0.2, 0.4, 0.6] {
        let mut track = walled();
        track.obstacles.push(ObstacleDef::new([10.0, 0.9, 0.0], 0.05));
        let mut rig = on_ice(Rig::empty(&track), &[([start, 0.0], Vec2::X, 70.0)]);
        let contact = run(&mut rig, 0.0, 0.13)[0];
        assert_eq!(contact.touched, Touched::Obstacle);
        assert_share(contact.closing_speed, 70.0, 0.999, 1.0);
        assert!(rig.velocity(0).x < 25.0 && rig.world.state(0).yaw_rate > 1.0);
    }
}

#[test]
fn every_obstacle_of_a_lap_is_solid_from_both_ways() {
    let mut oval = builtin::oval(200.0, 50.0, 12.0);
    let posts = [-60.0, -1.0, 1.0, 60.0].map(|x: f64| [x, 3.0 * x.signum(), 0.0]);
    oval.obstacles.extend(posts.map(|at| ObstacleDef::new(at, 0.3)));
    let empty = Rig::empty(&oval);
    for [x, y, _] in posts {
        for way in [1.0, -1.0] {
            let mut rig = empty.clone().with(car("gt"), [x - 6.0 * way, y], way * Vec2::X, 10.0);
            assert_share(run(&mut rig, 0.0, 0.5)[0].position[0] + 0.3 * way, x, 0.89, 1.11);
        }
    }
}

#[test]
fn a_demolition_derby_stays_between_the_walls() {
    for name in CarSpec::NAMES {
        let (spec, mut chance) = (car(name), Stream::new(2, 0, name));
        let length = spec.body.length;
        let mut oval = builtin::oval(12.0 * length, 2.5 * length, 3.0 * length);
        (oval.run_off, oval.pit_lane) = (Some(0.3 * length), None);
        let mut rig = Rig::empty(&oval);
        for index in 0..8 {
            rig = rig.with(spec, [1.2 * length * f64::from(index - 4), 0.0], Vec2::X, 0.0);
        }
        for step in 0..6000 {
            for car in (0..8).filter(|_| step % 100 == 0) {
                let mut wild = controls(chance.between(-1.0, 1.0), 1.0, 0.0);
                wild.reverse = chance.chance(0.3);
                rig.world.set_controls(car, wild);
            }
            rig.step(rig.world.controls(0));
            for car in 0..8 {
                let place = rig.world.place(car).unwrap();
                let room = rig.track.main().at(place.distance).walls.inset(0.3 * spec.body.width);
                assert!(room.contains(place.offset), "{name} at {place:?}");
                assert!(rig.velocity(car).length() < spec.engine.top_speed, "{name}");
                let apart = |other| rig.position(car).distance(rig.position(other));
                assert!((0..car).all(|other| apart(other) > 0.8 * spec.body.width), "{name}");
            }
        }
    }
}

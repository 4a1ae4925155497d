//! Tracks on which the best line and its time are known.

use std::f64::consts::TAU;

use sparring_core::math::{GRAVITY, cos, exp, ln, square, tan};
use sparring_drive::car::CarProfile;
use sparring_drive::line::LineKind;
use sparring_drive::track::SurfaceDef;

use crate::scenes::*;

#[test]
fn on_a_skid_pad_each_kind_of_line_takes_its_own_circle() {
    let (track, car) = (bake(&ring(50.0, 12.0, 0.0)), ideal_car());
    for (kind, margin, radius) in [
        (LineKind::MinimumTime, 0.0, 45.0),
        (LineKind::MinimumTime, 1.5, 46.5),
        (LineKind::Centre, 0.0, 50.0),
        (LineKind::MinimumCurvature, 0.0, 55.0),
    ] {
        let line = line_with(&track, &car, options(kind, margin));
        line.points.iter().for_each(|point| assert_near(point.position.length(), radius, 3e-3));
        assert_near(line.duration(), TAU * (radius / car.envelope.cornering).sqrt(), 2e-3);
    }
}

#[test]
fn a_banked_ring_is_driven_at_the_textbook_speed() {
    let (bank, car) = (0.35, ideal_car());
    let friction = car.envelope.cornering / GRAVITY;
    let turning = GRAVITY * (friction + tan(bank)) / (1.0 - friction * tan(bank));
    let line = fastest(&bake(&ring(100.0, 12.0, bank)), &car);
    let radius = line.length() / TAU;
    assert_near(radius, 95.0, 5e-3);
    assert_near(line.duration(), TAU * (radius / turning).sqrt(), 2e-3);
}

// v^2 / r = cornering * (1 + downforce * v^2 / g), so the time grows with r only up to half the
// radius at which the car could go at any speed.
#[test]
fn with_enough_downforce_the_outside_of_a_skid_pad_is_faster() {
    let mut car = ideal_car();
    car.envelope.downforce = 0.006;
    let (radius, grip) = (105.0, car.envelope.cornering);
    let speed = (grip / (1.0 / radius - grip * car.envelope.downforce / GRAVITY)).sqrt();
    let line = fastest(&bake(&ring(100.0, 12.0, 0.0)), &car);
    assert_near(line.duration(), TAU * radius / speed, 3e-3);
}

#[test]
fn a_wide_turning_circle_keeps_a_lorry_from_the_inside() {
    let mut car = ideal_car();
    car.envelope.turning_radius = 20.0;
    let line = fastest(&bake(&ring(20.0, 12.0, 0.0)), &car);
    line.points.iter().for_each(|point| assert!((20.0..21.0).contains(&(1.0 / point.curvature))));
}

#[test]
fn a_sprint_from_rest_is_slowed_by_the_hill() {
    let car = ideal_car();
    for rise in [0.0, 0.2, -0.2] {
        let line = fastest(&bake(&straight(400.0, |x| rise * x)), &car);
        let gain = car.envelope.drive - GRAVITY * rise / (1.0 + square(rise)).sqrt();
        assert_eq!(line.points[0].speed, 0.0);
        assert_near(line.duration(), (2.0 * 400.0 / gain).sqrt(), 2e-3);
    }
}

// v^2 = (a / c) (1 - e^(-2 c s)), which takes acosh(e^(c s)) / sqrt(a c).
#[test]
fn a_sprint_against_drag_takes_the_time_of_a_falling_body() {
    let mut car = ideal_car();
    car.envelope.drag = 0.002;
    let growth = exp(0.002 * 600.0);
    let time = ln(growth + (square(growth) - 1.0).sqrt()) / (car.envelope.drive * 0.002).sqrt();
    assert_near(fastest(&bake(&straight(600.0, |_| 0.0)), &car).duration(), time, 1e-3);
}

#[test]
fn a_weak_engine_laps_at_the_speed_where_drag_takes_all_its_power() {
    let mut car = CarProfile::default();
    car.envelope.power = car.envelope.drag * 8000.0;
    let line = fastest(&bake(&ring(100.0, 12.0, 0.0)), &car);
    line.points.iter().for_each(|point| assert_near(point.speed, 20.0, 1e-3));
}

#[test]
fn ice_limits_a_sprint_to_its_share_of_traction() {
    let (mut def, car) = (straight(300.0, |_| 0.0), ideal_car());
    def.surfaces.push(SurfaceDef::new(0.0, 300.0, 0.2));
    let time = (2.0 * 300.0 / (0.2 * car.envelope.traction)).sqrt();
    assert_near(fastest(&bake(&def), &car).duration(), time, 1e-2);
}

#[test]
fn a_crest_is_taken_just_below_the_speed_of_take_off() {
    let (height, wave) = (2.0, TAU / 200.0);
    let track = bake(&straight(800.0, |x| -height * cos(wave * x)));
    let line = fastest(&track, &ideal_car());
    let take_off = (GRAVITY / (height * square(wave))).sqrt();
    let top = line.at(track.main().section(700.0)).speed;
    assert!((0.93 * take_off..1.01 * take_off).contains(&top), "{top} beside {take_off}");
}

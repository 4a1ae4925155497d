//! Any car on any track.

use sparring_core::math::{exp, ln};
use sparring_core::random::Stream;
use sparring_drive::car::{Body, CarProfile};
use sparring_drive::line::{LineKind, LineOptions, solve};
use sparring_drive::track::{Closure, TrackDef, builtin};

use crate::scenes::*;

fn any_car(seed: u64) -> CarProfile {
    let mut stream = Stream::new(seed, 0, "car");
    let mut between = |low: f64, high: f64| exp(stream.between(ln(low), ln(high)));
    let mut car = CarProfile::default();
    car.body = Body::new(between(1.8, 6.0), between(1.2, 2.2));
    let limits = &mut car.envelope;
    limits.cornering = between(4.0, 22.0);
    limits.braking = limits.cornering * between(0.5, 1.2);
    limits.traction = limits.cornering * between(0.3, 1.0);
    (limits.drive, limits.power) = (between(2.0, 20.0), between(25.0, 1000.0));
    (limits.drag, limits.downforce) = (between(1e-4, 3e-3), between(1e-5, 6e-3));
    (limits.top_speed, limits.turning_radius) = (between(15.0, 110.0), between(2.5, 8.0));
    car
}

#[test]
fn the_fastest_line_beats_the_others_for_any_car_on_generated_tracks() {
    for seed in 0..30 {
        let mut def = builtin::generated(seed);
        def.reverse = seed % 2 == 1;
        let (track, car) = (bake(&def), any_car(seed));
        let [best, straightest, centre] =
            [LineKind::MinimumTime, LineKind::MinimumCurvature, LineKind::Centre]
                .map(|kind| line_with(&track, &car, options(kind, 0.0)).duration());
        assert!(best < straightest && best < centre, "{seed}: {best} {straightest} {centre}");
    }
}

#[test]
fn a_mirrored_track_takes_the_same_time() {
    let mut def = builtin::generated(3);
    let time = fastest(&bake(&def), &CarProfile::default()).duration();
    for point in &mut def.points {
        (point.position[1], point.bank) = (-point.position[1], -point.bank);
        std::mem::swap(&mut point.width_left, &mut point.width_right);
    }
    assert_near(fastest(&bake(&def), &CarProfile::default()).duration(), time, 1e-4);
}

// With accelerations unchanged, times and speeds go with the square root of the scale.
#[test]
fn a_model_car_on_a_model_track_takes_the_time_of_the_real_one_to_scale() {
    let (mut car, scale) = (CarProfile::default(), 0.1_f64);
    let time = fastest(&bake(&builtin::oval(200.0, 30.0, 12.0)), &car).duration();
    car.body = Body::new(scale * car.body.length, scale * car.body.width);
    let limits = &mut car.envelope;
    (limits.power, limits.top_speed) =
        (limits.power * scale.sqrt(), limits.top_speed * scale.sqrt());
    (limits.drag, limits.turning_radius) = (limits.drag / scale, limits.turning_radius * scale);
    let model = fastest(&bake(&builtin::oval(20.0, 3.0, 1.2)), &car);
    assert_near(model.duration(), time * scale.sqrt(), 2e-3);
}

#[test]
fn the_curvature_has_no_zigzag() {
    for seed in 0..5 {
        let line = fastest(&bake(&builtin::generated(seed)), &CarProfile::default());
        let sharpest = line.points.iter().map(|point| point.curvature.abs()).fold(0.0, f64::max);
        for run in line.points.windows(4) {
            let [a, b, c] = [0, 1, 2].map(|at| run[at + 1].curvature - run[at].curvature);
            let least = a.abs().min(b.abs()).min(c.abs());
            assert!(a * b > 0.0 || b * c > 0.0 || least < 0.002 * sharpest, "{seed}: {run:?}");
        }
    }
}

#[test]
fn a_hairpin_too_tight_for_the_car_still_has_a_line() {
    let mut car = CarProfile::default();
    car.envelope.turning_radius = 30.0;
    fastest(&bake(&builtin::oval(100.0, 8.0, 8.0)), &car);
}

#[test]
fn a_hill_too_steep_for_the_engine_still_has_a_line() {
    let mut car = CarProfile::default();
    car.envelope.drive = 1.0;
    fastest(&bake(&straight(300.0, |x| 0.3 * x)), &car);
}

#[test]
fn a_road_only_as_wide_as_the_car_has_a_legal_line() {
    let (track, mut car) = (bake(&builtin::oval(100.0, 30.0, 2.5)), CarProfile::default());
    let widths = track.main().samples().iter().map(|sample| sample.edges.width());
    car.body.width = widths.fold(f64::INFINITY, f64::min);
    assert_legal(&track, &car, &solve(&track, &car, &LineOptions::default()).unwrap());
}

#[test]
fn a_stage_of_a_few_metres_has_a_line() {
    let mut def =
        TrackDef::from_points("yard", &[[0.0; 3], [5.0, 0.0, 0.0], [10.0, 0.0, 0.0]], 3.0);
    def.closure = Closure::Open;
    assert_near(fastest(&bake(&def), &ideal_car()).length(), 10.0, 1e-2);
}

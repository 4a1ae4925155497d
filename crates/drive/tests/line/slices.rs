//! Pausing a search, and starting one from an earlier line.

use sparring_core::math::smoothstep;
use sparring_drive::car::CarProfile;
use sparring_drive::line::{Budget, LineError, LineOptions, Progress, Solver};
use sparring_drive::path::Path;
use sparring_drive::track::{ObstacleDef, Track, builtin};

use crate::scenes::*;

fn begin(track: &Track) -> Solver {
    Solver::new(track, &CarProfile::default(), &LineOptions::default()).expect("a way through")
}

#[test]
fn a_search_saved_after_every_slice_is_always_legal_and_ends_with_the_same_bits() {
    let mut def = builtin::oval(200.0, 40.0, 12.0);
    def.obstacles.push(ObstacleDef::new(def.points[30].position, 1.0));
    let (track, car) = (bake(&def), CarProfile::default());
    let (mut solver, mut slices) = (begin(&track), 1);
    while solver.advance(&track, Budget::work(1)).unwrap() == Progress::Running {
        assert_legal(&track, &car, &solver.line(&track).unwrap());
        solver = postcard::from_bytes(&postcard::to_stdvec(&solver).unwrap()).unwrap();
        slices += 1;
    }
    assert_eq!(slices, solver.iterations());
    assert_eq!(solver.finish(&track).unwrap(), fastest(&track, &car));
}

#[test]
fn a_search_refuses_another_track() {
    let mut solver = begin(&bake(&ring(50.0, 12.0, 0.0)));
    let other = bake(&ring(60.0, 12.0, 0.0));
    assert_eq!(solver.advance(&other, Budget::UNLIMITED), Err(LineError::OtherTrack));
}

/// Checks that a warm search finds the time of a cold one, and returns the iterations saved.
fn saving(track: &Track, car: &CarProfile, previous: &Path) -> i64 {
    let mut cold = Solver::new(track, car, &LineOptions::default()).expect("a way through");
    let mut warm =
        Solver::warm(track, car, &LineOptions::default(), previous).expect("a way through");
    assert_near(converge(&mut warm, track).duration(), converge(&mut cold, track).duration(), 2e-4);
    i64::from(cold.iterations()) - i64::from(warm.iterations())
}

#[test]
fn the_old_line_shortens_the_search_for_a_recalibrated_car() {
    let (track, mut car) = (bake(&builtin::generated(1)), CarProfile::default());
    let previous = fastest(&track, &car);
    car.envelope.cornering *= 0.95;
    assert!(saving(&track, &car, &previous) >= 3);
}

#[test]
fn the_old_line_shortens_the_search_after_a_corner_is_dragged() {
    let (mut def, car) = (builtin::generated(1), CarProfile::default());
    let previous = fastest(&bake(&def), &car);
    let middle = def.points.len() / 2;
    for (index, point) in def.points.iter_mut().enumerate() {
        point.position[0] += smoothstep(index.abs_diff(middle) as f64, 30.0, 0.0);
    }
    assert!(saving(&bake(&def), &car, &previous) >= 1);
}

#[test]
fn a_line_from_an_unrelated_track_or_none_at_all_does_no_harm() {
    let (track, car) = (bake(&builtin::generated(2)), CarProfile::default());
    for previous in [fastest(&bake(&builtin::generated(4)), &car), Path::default()] {
        assert_eq!(saving(&track, &car, &previous), 0);
    }
}

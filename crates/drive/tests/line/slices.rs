//! Pausing a search.

use sparring_drive::car::CarProfile;
use sparring_drive::line::{Budget, LineError, LineOptions, Progress, Solver};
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

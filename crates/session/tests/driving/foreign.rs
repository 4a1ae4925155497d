//! Cars that are unlike the built-in ones, or unlike what their driver is told.

use sparring_drive::track::builtin;
use sparring_session::stranger::{Game, Stranger};

use crate::bench::{Bench, bake, car, circuit_for};

#[test]
fn random_cars_with_up_to_150_ms_of_delay_keep_to_their_lines() {
    for seed in 0..12 {
        let Stranger::Tyres(spec) = Stranger::with_tyres(seed) else { unreachable!() };
        let lap = Bench::racing(&builtin::generated(seed), spec).lap(|| 0.02);
        assert!(lap.error < 0.5, "seed {seed}: {lap:?}, {spec:?}");
    }
}

#[test]
fn steering_and_tyres_that_differ_from_the_profile_are_learned() {
    for (slip, lock) in [(1.4, 0.85), (0.7, 1.15)] {
        let mut bench = Bench::racing(&circuit_for("gt"), car("gt"));
        let handling = &mut bench.profile.handling;
        handling.front_slip *= slip;
        handling.rear_slip *= slip;
        handling.steer_lock *= lock;
        let lap = bench.lap(|| 0.02);
        assert!(lap.error < 0.25, "{slip}, {lock}: {lap:?}");
    }
}

#[test]
fn a_loss_of_grip_that_nobody_announces_costs_one_departure_at_most() {
    let cars = (0..4).flat_map(|seed| [Stranger::with_tyres(seed), Stranger::arcade(seed)]);
    for (seed, car) in (0..).zip(cars.chain([Stranger::Tyres(car("gt")); 2])) {
        let (track, from) = (bake(&builtin::generated(seed)), 0.1 * seed as f64);
        let grip = |laps| if laps > from { 0.7 } else { 1.0 };
        let run = Game::new(&track, car).race(&car.profile(), 3, grip).expect("a race");
        assert!(run.lap_times.len() == 3 && run.departures.len() <= 1, "seed {seed}: {run:?}");
    }
}

#[test]
fn grip_that_comes_back_is_used_again() {
    let (track, car) = (bake(&circuit_for("gt")), Stranger::Tyres(car("gt")));
    let grip = |laps| if (2.0..4.0).contains(&laps) { 0.7 } else { 1.0 };
    let laps = Game::new(&track, car).race(&car.profile(), 8, grip).expect("a race").lap_times;
    assert!(laps[3] > 1.1 * laps[1] && laps[7] < 1.01 * laps[1], "{laps:?}");
}

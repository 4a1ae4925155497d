//! The speed controller, the vehicle model and learning from lap to lap.

use sparring_core::random::Stream;
use sparring_table::TICK;
use sparring_table::pilot::{Engine, Learner, Level, Pedals, Tune};
use sparring_table::settings::EngineSettings;

use crate::assert_near;

const FLAT_OUT: Pedals = Pedals { throttle: 1.0, brake: 0.0, integral: 0.0 };

#[test]
fn the_controller_brakes_as_in_the_worked_example() {
    let mut pedals = Pedals { throttle: 0.65, brake: 0.0, integral: 0.6 };
    pedals.work(0.44 - 0.65, 0.0, 4.0, TICK);
    for (actual, expected) in
        [(pedals.integral, 0.519), (pedals.brake, 0.72), (pedals.throttle, 0.362)]
    {
        assert_near(actual, expected, 1e-9);
    }
    pedals.work(0.44 - 0.65, 0.0, 4.0, TICK);
    assert_eq!(pedals.brake, 1.0);
    assert_near(pedals.throttle, 0.074, 1e-9);
}

#[test]
fn the_controller_neither_winds_up_nor_brakes_within_its_dead_band() {
    let mut pedals = Pedals { throttle: 1.0, brake: 0.0, integral: 0.3 };
    pedals.work(0.5, 0.0, 4.0, TICK);
    assert_eq!(pedals.integral, 0.3);
    pedals.work(-0.01, 0.3, 4.0, TICK);
    assert_eq!(pedals.brake, 0.0);
    pedals.work(-0.016, 0.3, 4.0, TICK);
    assert_eq!(pedals.brake, 0.3, "what lies ahead sets the least brake");
}

/// The engine after each millisecond at full throttle.
fn sprint(settings: &EngineSettings) -> impl Iterator<Item = Engine> + use<> {
    let (mut engine, tune) = (Engine::default(), Tune::of(Level::Medium, settings));
    (0..60_000).map(move |_| {
        engine.run(&FLAT_OUT, 0.0, 1.0, &tune, 0.001);
        engine
    })
}

#[test]
fn the_model_reaches_a_scale_100_in_its_stated_time() {
    let mut settings = EngineSettings::default();
    settings.acceleration = 1.0;
    let milliseconds = sprint(&settings).position(|engine| engine.speed * 295.0 >= 100.0);
    assert_near(milliseconds.unwrap() as f64 / 1000.0, settings.zero_to_hundred, 0.1);
}

#[test]
fn every_upshift_lands_above_the_revs_of_a_downshift() {
    let states: Vec<_> = sprint(&EngineSettings::default()).collect();
    let shifts: Vec<_> = states.windows(2).filter(|it| it[0].gear() != it[1].gear()).collect();
    assert_eq!(shifts.iter().map(|it| it[1].gear()).collect::<Vec<_>>(), [2, 3, 4, 5, 6]);
    assert!(shifts.iter().all(|it| it[0].revs() >= 8800.0 && it[1].revs() >= 5584.0));

    let (mut engine, tune) =
        (states[states.len() - 1], Tune::of(Level::Medium, &Default::default()));
    while engine.gear() == 6 {
        assert!(engine.revs() > 5180.0);
        engine.run(&Pedals { brake: 0.3, ..Pedals::default() }, 0.0, 1.0, &tune, 0.001);
    }
    assert_near(engine.revs() * 0.88 / 1.08, 5200.0, 20.0);
}

#[test]
fn the_controller_holds_the_model_at_its_target() {
    let (mut engine, mut pedals) = (Engine::default(), Pedals::default());
    for tick in 0..600 {
        pedals.work(0.44 - engine.speed, 0.0, 4.0, TICK);
        engine.run(&pedals, 0.0, 1.0, &Tune::of(Level::Medium, &Default::default()), TICK);
        assert!(tick < 150 || (engine.speed - 0.44).abs() < 0.02, "{} at {tick}", engine.speed);
    }
}

#[test]
fn a_learner_keeps_a_faster_trial_drops_a_slower_one_and_backs_off_after_a_departure() {
    let mut learner = Learner::new(Stream::new(1, 0, "test"));
    learner.lap(10.0);
    let trial = learner.trial;
    assert!(trial.pace != 1.0 && (trial.pace - 1.0).abs() <= 0.055);
    learner.lap(9.0);
    assert_eq!((learner.kept.pace, learner.kept.step), (trial.pace, 0.055 * 1.15));
    learner.lap(9.5);
    assert_eq!((learner.kept.pace, learner.kept.step), (trial.pace, 0.055 * 1.15 * 0.9));
    learner.departure();
    assert_eq!((learner.kept.pace, learner.kept.push), (0.97 * trial.pace, 0.95 * trial.push));
    assert_near(learner.kept.step, 0.055 * 1.15 * 0.9 * 0.6, 1e-12);

    (0..100).for_each(|lap| learner.lap(9.0 - 0.01 * f64::from(lap)));
    assert_eq!(learner.kept.step, 0.1);
    (0..100).for_each(|_| learner.lap(20.0));
    assert_eq!(learner.kept.step, 0.012);
}

//! Speeds to fly, against XCSoar's unit test and closed forms.

use sparring_soar::{Polar, PolarError, Quadratic, speed_scale};

const SAILPLANE: Quadratic = Quadratic { a: 0.002_203_2, b: -0.087_84, c: 1.47 };

fn polar_of(curve: Quadratic, speeds: [f64; 3]) -> Polar {
    Polar::new(&speeds.map(|speed| [speed, curve.sink(speed)])).unwrap()
}

#[track_caller]
fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected}");
}

#[test]
fn speeds_to_fly_are_xcsoars() {
    let polar = polar_of(SAILPLANE, [18.0, 35.0, 60.0]);
    for (kmh, sink) in [(80.0, 0.606), (120.0, 0.990), (160.0, 1.918)] {
        assert_near(polar.sink(kmh / 3.6), sink, 1e-9);
    }
    assert_near(SAILPLANE.least_sink_speed(), 19.934_640_523, 1e-8);
    assert_near(polar.least_sink_speed(), 19.934_640_523, 0.06);
    assert_near(polar.speed_to_fly(1.0, 0.0, 0.0, 0.0), 25.830_434_162, 1e-6);
    assert_near(polar.speed_to_fly(1.0, 1.0, 0.0, 0.0), 33.482_780_452, 1e-6);
    let ballasted = speed_scale(368.0 / 318.0, 1.225);
    assert_near(SAILPLANE.scaled(ballasted).least_sink_speed(), 21.444_64, 1e-5);
    assert_near(polar.speed_to_fly(ballasted, 0.0, 0.0, 0.0), 27.787_03, 1e-5);
}

#[test]
fn sink_and_headwind_ask_for_speed_within_what_the_wing_can_fly() {
    let polar = polar_of(Quadratic { a: 0.011_16, b: -0.2212, c: 1.9466 }, [8.0, 14.0, 25.0]);
    for (climb, lift, headwind, speed) in [
        (1.0, 0.0, 0.0, 16.249),
        (1.0, -1.0, 0.0, 18.805),
        (0.0, 0.0, 5.0, 15.016),
        (0.0, 0.0, -5.0, 12.278),
    ] {
        assert_near(polar.speed_to_fly(1.0, climb, lift, headwind), speed, 1e-3);
    }
    assert_eq!(polar.speed_to_fly(1.0, 9.0, -4.0, 0.0), 25.0);
    assert_near(polar.speed_to_fly(1.0, 0.0, 6.0, 0.0), 9.91, 0.03);
}

#[test]
fn points_that_are_no_polar_are_refused() {
    let refusal = |points: &[[f64; 2]]| Polar::new(points).unwrap_err();
    assert_eq!(refusal(&[[8.0, 1.0]]), PolarError::TooFew(1));
    assert_eq!(refusal(&[[8.0, 1.0], [10.0, -1.0], [20.0, 3.0]]), PolarError::Range(2));
    assert_eq!(refusal(&[[8.0, 1.0], [f64::NAN, 1.0], [20.0, 3.0]]), PolarError::Range(2));
    assert_eq!(refusal(&[[8.0, 1.0], [20.0, 3.0], [10.0, 1.0]]), PolarError::Order(3));
    assert_eq!(refusal(&[[8.0, 1.2], [9.0, 1.0], [10.0, 1.1]]), PolarError::Narrow);
    assert_eq!(refusal(&[[8.0, 1.0], [14.0, 2.5], [20.0, 3.0]]), PolarError::Shape);
}

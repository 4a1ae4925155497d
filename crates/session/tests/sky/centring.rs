//! One glider in one thermal.

use sparring_core::math::Vec2;
use sparring_session::sky::trial::{Model, Shape, Trial};
use sparring_sim::sky::Wing;
use sparring_soar::settings::{Centring, PilotSettings};

const USUAL: Trial = Trial::gaussian(3.0, 60.0, 0.5);

fn share_with(trial: Trial, centring: Centring, skill: f64) -> f64 {
    let mut settings = PilotSettings::default();
    settings.centring = centring;
    trial
        .score_pilot(&Wing::named("laminar").unwrap(), 30, settings, skill)
        .unwrap()
        .iter()
        .sum::<f64>()
        / 3.0
}

fn share(trial: Trial) -> f64 {
    share_with(trial, Centring::Belief, 1.0)
}

#[test]
fn the_optimum_is_the_tabled_one() {
    for (wing, optimum) in [("apogee", 1.07), ("falcon", 1.62), ("laminar", 1.49)] {
        let ours = USUAL.shape.optimum(&Wing::named(wing).unwrap().polar);
        assert!((ours - optimum).abs() < 0.03, "{wing}: {ours}");
    }
}

#[test]
fn it_climbs_near_the_optimum_in_rough_weak_sliding_and_ringed_thermals() {
    for trial in [
        Trial { roughness: 1.0, ..USUAL },
        Trial::gaussian(2.0, 60.0, 0.5),
        Trial { slide: 0.6, ..USUAL },
        Trial { shape: Shape::Gedeon(3.0, 100.0), ..USUAL },
    ] {
        assert!(share(trial) > 0.84, "{trial:?}: {}", share(trial));
    }
}

#[test]
fn a_uniform_wind_does_not_change_the_climb() {
    assert!((share(Trial { wind: Vec2::new(7.0, -5.0), ..USUAL }) - share(USUAL)).abs() < 1e-3);
}

#[test]
fn other_flight_models_and_rates_hardly_change_it() {
    for (model, rate) in [(Model::Glider, 4.0), (Model::Glider, 30.0), (Model::Arcade, 4.0)] {
        assert!(share(Trial { model, rate, ..USUAL }) > 0.94 * share(USUAL), "{model:?} at {rate}");
    }
}

#[test]
fn reichmanns_rule_and_a_beginner_climb_too_but_less() {
    for lesser in
        [share_with(USUAL, Centring::Reichmann, 1.0), share_with(USUAL, Centring::Belief, 0.0)]
    {
        assert!((0.3..share(USUAL) - 0.05).contains(&lesser), "{lesser}");
    }
}

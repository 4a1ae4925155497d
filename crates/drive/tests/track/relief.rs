//! Height and banking.

use std::f64::consts::TAU;

use sparring_core::math::{Vec3, sin, square};
use sparring_core::random::Stream;
use sparring_drive::track::{Track, TrackDef};

use crate::scenes::{assert_near, bake, circle, noisy, straight};

fn hilly(step: f64, mut height: impl FnMut(f64) -> f64) -> TrackDef {
    let mut def = straight(3000.0, step);
    def.points.iter_mut().for_each(|point| point.position[2] = height(point.position[0]));
    def
}

fn sharpest_crest(track: &Track) -> f64 {
    track.main().samples().iter().map(|sample| -sample.ground.dip).fold(0.0, f64::max)
}

#[test]
fn a_ramp_has_its_slope_from_end_to_end() {
    let def = hilly(50.0, |x| 0.1 * x);
    for (def, sign) in [(def.clone(), 1.0), (def.reversed(), -1.0)] {
        for sample in bake(&def).main().samples() {
            assert_near(sample.ground.slope_sin, sign * 0.1 / 1.01_f64.sqrt(), 1e-9);
            assert_near(sample.ground.dip, 0.0, 1e-9);
        }
    }
}

#[test]
fn real_crests_are_kept() {
    for (wavelength, amplitude) in [(600.0, 10.0), (200.0, 3.0), (60.0, 0.5)] {
        let track = bake(&hilly(5.0, |x| amplitude * sin(TAU * x / wavelength)));
        assert_near(sharpest_crest(&track) / (amplitude * square(TAU / wavelength)), 1.0, 0.05);
    }
}

#[test]
fn a_drawn_jump_on_a_level_road_is_not_taken_for_noise() {
    let jump = |x: f64| 3.0 * square(sin(0.5 * TAU * ((x - 1000.0) / 40.0).clamp(0.0, 1.0)));
    let crest = sharpest_crest(&bake(&hilly(2.0, jump)));
    assert_near(crest / (1.5 * square(TAU / 40.0)), 1.0, 0.15);
}

#[test]
fn noisy_heights_give_no_false_crests() {
    let hill = |x: f64| 15.0 * sin(TAU * x / 1500.0);
    let (mut stream, mut drift) = (Stream::new(1, 0, "drift"), 0.0);
    let drifting = |x| {
        drift = 0.95 * drift + 0.5 * stream.normal();
        hill(x) + drift
    };
    let recordings = [
        noisy(hilly(2.0, hill), Vec3::Z * 0.3, 1),
        noisy(hilly(5.0, hill), Vec3::Z * 2.0, 2),
        noisy(hilly(30.0, hill), Vec3::Z * 3.0, 3),
        hilly(10.0, |x| hill(x).round()),
        hilly(10.0, drifting),
    ];
    for (index, def) in recordings.iter().enumerate() {
        let track = bake(def);
        // At 50 m/s, a crest of 1/1000 takes a quarter of the car's weight.
        assert!(sharpest_crest(&track) < 1e-3, "recording {index}: {}", sharpest_crest(&track));
        assert_near(track.main().at(1125.0).height, -15.0, 3.0);
    }
}

#[test]
fn a_banked_ring_leans_inwards_either_way_round() {
    let mut def = circle(100.0, 60, 12.0);
    def.points.iter_mut().for_each(|point| point.bank = 0.3);
    for def in [def.clone(), def.reversed()] {
        let sample = bake(&def).main().at(100.0);
        let inward = sample.curvature.signum();
        assert_near(sample.ground.bank_sin, inward * sin(0.3), 1e-9);
        assert!(sample.surface_point(5.0 * inward).z < -1.5);
    }
}

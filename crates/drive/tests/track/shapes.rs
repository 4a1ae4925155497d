//! Centre lines of every quality.

use std::f64::consts::{PI, TAU};

use sparring_core::math::{Vec2, Vec3, direction};
use sparring_core::random::Stream;
use sparring_drive::track::{BezierPoint, Closure, Track, TrackDef, TrackPoint, builtin};

use crate::scenes::*;

fn is_closed(def: &TrackDef) -> bool {
    bake(def).main().is_closed()
}

/// The furthest that the spine of `track` gets from the spine of `truth`.
fn worst_departure(track: &Track, truth: &Track) -> f64 {
    let mut place = on_main(0.0, 0.0);
    let offsets = track.main().samples().iter().map(|sample| {
        place = truth.follow(place, sample.position.extend(0.0));
        place.offset.abs()
    });
    offsets.fold(0.0, f64::max)
}

#[test]
fn every_built_in_and_generated_track_is_sound_both_ways() {
    let named = builtin::NAMES.iter().map(|name| named(name));
    for def in named.chain((0..40).map(builtin::generated)) {
        assert_sound(&bake(&def));
        assert_sound(&bake(&def.reversed()));
    }
    assert!(builtin::named("nowhere").is_none());
}

#[test]
fn generated_circuits_are_as_documented() {
    for seed in 0..100 {
        let track = bake(&builtin::generated(seed));
        assert!((1500.0..5100.0).contains(&track.main().length()), "seed {seed}");
        assert!(tightest_radius(&track) > 10.0 && track.pit_lane().is_some(), "seed {seed}");
    }
}

#[test]
fn a_track_is_closed_when_its_ends_are_about_one_spacing_apart() {
    let without = |missing: usize| {
        let mut def = circle(200.0, 60, 12.0);
        def.points.truncate(60 - missing);
        def
    };
    assert_eq!(
        [0, 1, 3, 30].map(|missing| is_closed(&without(missing))),
        [true, true, false, false]
    );
    assert!(is_closed(&forced(without(3), Closure::Closed)));
    assert!(!is_closed(&forced(without(0), Closure::Open)));
    assert!(!is_closed(&straight(200.0, 100.0)) && !is_closed(&straight(200.0, 200.0)));
    assert!(is_closed(&circle(100.0, 3, 12.0)));
}

fn forced(mut def: TrackDef, closure: Closure) -> TrackDef {
    def.closure = closure;
    def
}

#[test]
fn straights_given_by_their_ends_stay_straight_and_close_the_lap() {
    let half = |side: f64| {
        (0..=12).map(move |i| {
            side * (Vec2::X * 200.0 + 40.0 * direction(PI * (f64::from(i) / 12.0 - 0.5)))
        })
    };
    let track = bake(&flat(half(1.0).chain(half(-1.0)), 12.0));
    assert!(track.main().is_closed());
    let widest = track.main().samples().iter().map(|it| it.position.y.abs()).fold(0.0, f64::max);
    assert_near(widest, 40.0, 0.3);
}

#[test]
fn repeated_points_and_a_lap_that_overruns_change_nothing() {
    let (plain, truth) = (oval(), bake(&oval()));
    for extra in [1, 2, 3, 40] {
        let mut def =
            forced(plain.clone(), if extra < 5 { Closure::Auto } else { Closure::Closed });
        def.points =
            plain.points.iter().chain(&plain.points[..extra]).flat_map(|&it| [it; 3]).collect();
        assert_eq!(bake(&def).main(), truth.main(), "{extra} more points");
    }
}

#[test]
fn two_points_in_the_wrong_order_leave_no_knot() {
    let mut def = oval();
    def.points.swap(20, 21);
    assert!(tightest_radius(&bake(&def)) > 70.0);
}

#[test]
fn a_noisy_recording_gives_the_road_that_was_driven() {
    let truth = bake(&named("demo"));
    for (step, noise) in [(0.5, 0.3), (0.5, 2.0), (2.0, 1.0), (5.0, 1.0), (10.0, 2.0), (25.0, 2.0)]
    {
        let fixes = (0..(truth.main().length() / step) as u32)
            .map(|i| truth.main().at(f64::from(i) * step).position);
        let track = bake(&noisy(flat(fixes, 12.0), Vec3::new(noise, noise, 0.0), 1));
        assert_sound(&track);
        let found =
            [track.main().length(), worst_departure(&track, &truth), tightest_radius(&track)];
        assert!(track.main().is_closed());
        assert_near(found[0], truth.main().length(), 25.0);
        assert!(found[1] < 1.0 + 2.0 * noise && found[2] > 10.0);
    }
}

#[test]
fn a_recording_that_stands_still_for_a_while_is_sound() {
    for seed in 0..20 {
        let mut def = straight(2000.0, 20.0);
        let stop = def.points[50];
        def.points.splice(50..50, [stop; 30]);
        def.points.splice(0..0, [def.points[0]; 30]);
        let track = bake(&noisy(def, Vec3::new(1.0, 1.0, 0.0), seed));
        assert_sound(&track);
        assert_near(track.main().length(), 2000.0, 12.0);
        assert!(tightest_radius(&track) > 20.0, "a false corner");
    }
}

#[test]
fn sharp_corners_of_any_angle_are_rounded() {
    for degrees in [30.0_f64, 60.0, 90.0, 120.0, 150.0, 165.0] {
        let track = bake(&corner(0.01, degrees.to_radians()));
        assert_sound(&track);
        assert!(tightest_radius(&track) > 3.5, "{degrees}: {}", tightest_radius(&track));
    }
}

#[test]
fn scale_and_origin_do_not_change_the_shape() {
    let transformed = |scale: f64, shift: Vec3| {
        let mut def = builtin::oval(100.0 * scale, 20.0 * scale, 7.0 * scale);
        def.points.iter_mut().for_each(|it| it.position = (Vec3::from(it.position) + shift).into());
        bake(&def).main().length() / scale
    };
    assert_near(transformed(0.1, Vec3::ZERO), transformed(1.0, Vec3::ZERO), 1e-6);
    assert_near(transformed(1.0, Vec3::new(5e5, 5.6e6, 900.0)), transformed(1.0, Vec3::ZERO), 1e-4);
}

#[test]
fn a_circuit_of_25_km_bakes() {
    let track = bake(&circle(25_000.0 / TAU, 5000, 9.0));
    assert_sound(&track);
    assert_near(track.main().length(), 25_000.0, 0.1);
}

#[test]
fn any_scribble_is_refused_or_sound() {
    let mut sound = 0;
    for seed in 0..600 {
        let mut stream = Stream::new(seed, 0, "scribble");
        let (step, wildness) = (stream.between(1.0, 60.0), stream.between(0.1, 3.0));
        let (mut at, mut heading) = (Vec3::ZERO, 0.0);
        let points = (0..2 + stream.index(50)).map(|_| {
            heading += wildness * stream.between(-1.0, 1.0);
            at += (direction(heading) * step * stream.unit()).extend(0.1 * stream.normal());
            TrackPoint::with_widths(at.into(), stream.between(1.0, 8.0), stream.between(1.0, 8.0))
        });
        let closure = [Closure::Auto, Closure::Closed, Closure::Open][seed as usize % 3];
        match Track::new(&forced(TrackDef::new(format!("seed {seed}"), points.collect()), closure))
        {
            Ok(track) => {
                assert_sound(&track);
                sound += 1;
            }
            Err(error) => assert!(!error.remedy.is_empty()),
        }
    }
    assert!(sound > 450, "{sound}");
}

#[test]
fn four_bezier_arcs_make_a_circle() {
    let spline = [0.0, 0.5, 1.0, 1.5].map(|turns| {
        let out = direction(turns * PI).extend(0.0);
        let handle = Vec3::Z.cross(out) * 55.228;
        BezierPoint::new(
            TrackPoint::new((100.0 * out).into(), 10.0),
            (-handle).into(),
            handle.into(),
        )
    });
    for sample in bake(&TrackDef::from_bezier("ring", &spline, true).unwrap()).main().samples() {
        assert_near(sample.point(sample.edges.right).length(), 105.0, 0.03);
    }
    let stage = bake(&TrackDef::from_bezier("arc", &spline[..3], false).unwrap());
    assert_near(stage.main().length(), 100.0 * PI, 0.5);
}

#[test]
fn catmull_rom_splines_follow_their_formula() {
    let corners = [[0.0, 0.0], [400.0, 0.0], [400.0, 100.0], [0.0, 100.0]];
    let points = flat(corners, 10.0).points;
    // Half way along a side of length l beside sides of length w, the spline bulges by
    // w t^2 / (4 s (s + t)), where t = l^alpha and s = w^alpha.
    for (alpha, bulge) in [(0.0, 12.5), (0.5, 100.0 / 3.0), (1.0, 80.0)] {
        let track = bake(&TrackDef::from_catmull_rom("box", &points, alpha, true).unwrap());
        let lowest = track.main().samples().iter().map(|it| it.point(it.edges.middle()).y);
        assert_near(lowest.fold(0.0, f64::min), -bulge, 0.02);
    }
}

#[test]
fn the_fingerprint_follows_the_road_and_not_the_name() {
    let fingerprint = |change: fn(&mut TrackDef)| {
        let mut def = oval();
        change(&mut def);
        bake(&def).fingerprint()
    };
    let plain = fingerprint(|_| ());
    assert_eq!(plain, fingerprint(|def| def.name.clear()));
    assert_ne!(plain, fingerprint(|def| def.reverse = true));
    assert_ne!(plain, fingerprint(|def| def.points[7].width_left += 0.01));
    assert_ne!(plain, fingerprint(|def| def.pit_lane = None));
}

#[test]
fn a_bend_that_lacks_some_points_stays_a_bend() {
    let mut def = circle(100.0, 60, 12.0);
    // The chord across the gap is 11 m from the arc.
    def.points.drain(20..28);
    for sample in bake(&def).main().samples() {
        assert_near(sample.position.length(), 100.0, 1.5);
    }
}

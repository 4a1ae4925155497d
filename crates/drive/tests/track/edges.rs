//! The edges, against a slow and separate measure of them.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, Vec3, direction, lerp};
use sparring_core::random::Stream;
use sparring_drive::track::{Side, TrackDef, TrackPoint, builtin};

use crate::scenes::{assert_near, assert_sound, bake, circle, hairpin, noisy, oval};

const HALF_CAR: f64 = 1.0;

/// Points 2 cm apart on the periodic chord-length spline, each with its left and right width.
fn dense_centre(points: &[TrackPoint]) -> Vec<(Vec2, [f64; 2])> {
    let count = points.len();
    let at = |i: usize| Vec3::from(points[i % count].position).truncate();
    let chord = |i: usize| at(i).distance(at(i + 1));
    let mut slopes = vec![Vec2::ZERO; count];
    for i in (0..60 * count).map(|i| i % count + count) {
        let (a, b) = (chord(i - 1), chord(i));
        let pull = 3.0 * ((at(i) - at(i - 1)) * (b / a) + (at(i + 1) - at(i)) * (a / b));
        slopes[i % count] =
            (pull - b * slopes[(i - 1) % count] - a * slopes[(i + 1) % count]) / (2.0 * (a + b));
    }
    let mut dense = Vec::new();
    for i in 0..count {
        let (from, to, steps) = (points[i], points[(i + 1) % count], (chord(i) / 0.02) as u32);
        let [leaving, arriving] =
            [i, i + 1].map(|j| slopes[j % count] * chord(i) - (at(i + 1) - at(i)));
        dense.extend((0..steps).map(|step| {
            let t = f64::from(step) / f64::from(steps);
            let position =
                at(i).lerp(at(i + 1), t) + (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t);
            (
                position,
                [
                    lerp(from.width_left, to.width_left, t),
                    lerp(from.width_right, to.width_right, t),
                ],
            )
        }));
    }
    dense
}

/// How a car at the limits of `edges.inset(HALF_CAR)` stands to the true limits.
#[derive(Debug, Default)]
struct Fit {
    /// The most that it is past them on a sample, and on the straight way to the next.
    over: f64,
    over_between: f64,
    /// How far it is short of them: at most, which is beside a sharp apex, and on average.
    short: f64,
    mean_short: f64,
}

fn fit(def: &TrackDef) -> Fit {
    let (track, dense) = (bake(def), dense_centre(&def.points));
    let (samples, mut home, mut fit) = (track.main().samples(), dense.len(), Fit::default());
    let nearest = |point: Vec2, home: usize| {
        let away = |i: &usize| dense[i % dense.len()].0.distance_squared(point).to_bits();
        (home - 700..home + 700).min_by_key(away).expect("a window")
    };
    for pair in samples.windows(2) {
        home = nearest(pair[0].position, home);
        for (column, side) in [Side::Left, Side::Right].into_iter().enumerate() {
            let [from, to] =
                [pair[0], pair[1]].map(|it| it.point(it.edges.inset(HALF_CAR).end(side)));
            let [on_sample, early, late] = [0.0, 0.35, 0.65].map(|t| {
                let (centre, widths) = dense[nearest(from.lerp(to, t), home) % dense.len()];
                centre.distance(from.lerp(to, t)) + HALF_CAR - widths[column]
            });
            fit.over = fit.over.max(on_sample);
            fit.over_between = fit.over_between.max(early).max(late);
            fit.short = fit.short.max(-on_sample);
            fit.mean_short += (-on_sample).max(0.0) / (2 * samples.len()) as f64;
        }
    }
    fit
}

#[track_caller]
fn assert_fits(def: &TrackDef) {
    let fit = fit(def);
    println!("{}: {fit:.4?}", def.name);
    assert!(fit.over < 0.01 && fit.over_between < 0.04, "illegal");
    assert!(fit.short < 0.4 && fit.mean_short < 0.003, "wasteful");
}

#[test]
fn edges_of_a_ring_are_at_their_radii() {
    let mut def = circle(50.0, 64, 0.0);
    def.points.iter_mut().for_each(|point| (point.width_left, point.width_right) = (4.0, 7.0));
    for (def, left, right) in [(def.clone(), 46.0, 57.0), (def.reversed(), 57.0, 46.0)] {
        for sample in bake(&def).main().samples() {
            assert_near(sample.point(sample.edges.left).length(), left, 0.002);
            assert_near(sample.point(sample.edges.right).length(), right, 0.002);
            assert_near(sample.curvature.abs(), 1.0 / sample.position.length(), 1e-5);
        }
    }
}

#[test]
fn a_car_within_the_edges_is_legal_and_wastes_nothing() {
    for seed in 0..3 {
        let mut def = noisy(builtin::generated(seed), Vec3::new(0.03, 0.03, 0.0), seed);
        let mut stream = Stream::new(seed, 0, "widths");
        for point in &mut def.points {
            point.width_left += stream.between(-0.15, 0.15);
            point.width_right += stream.between(-0.15, 0.15);
        }
        assert_fits(&def);
    }
}

#[test]
fn points_along_one_edge_still_give_a_spine_on_the_road() {
    let mut def = oval();
    def.points.iter_mut().for_each(|point| (point.width_left, point.width_right) = (0.0, 12.0));
    let track = bake(&def);
    assert_sound(&track);
    let start = track.main().samples()[0];
    assert_near(start.point(start.edges.left).y, 0.0, 0.01);
    assert_near(start.point(start.edges.right).y, -12.0, 0.01);
    assert!(track.main().samples().iter().all(|sample| sample.edges.inset(2.0).contains(0.0)));
}

#[test]
fn a_hairpin_tighter_than_the_road_keeps_its_outer_edge() {
    for radius in [1.0, 2.0, 3.0, 4.5, 6.0, 9.0] {
        let track = bake(&hairpin(radius));
        assert_sound(&track);
        let round_the_tip = track
            .main()
            .samples()
            .iter()
            .filter(|sample| sample.position.x > 0.0 && sample.tangent.y > 0.2);
        assert!(round_the_tip.clone().count() >= 2);
        for sample in round_the_tip {
            let car = sample.point(sample.edges.right + HALF_CAR);
            assert_near(car.distance(Vec2::new(0.0, radius)), radius + 6.0 - HALF_CAR, 0.03);
            assert!(sample.edges.width() > 5.0, "radius {radius}: {sample:?}");
        }
    }
}

#[test]
fn no_spike_of_the_inner_edge_hides_between_two_samples() {
    // The legs of each hairpin differ in width, so the edge steps where they are equally near.
    let point = |step: u32| {
        let at = Vec2::new(120.0, 40.0) * direction(TAU * f64::from(step) / 200.0);
        TrackPoint::with_widths([at.x, at.y, 0.0], 15.0 + (at.y / 6.0).clamp(-1.0, 1.0), 6.0)
    };
    let def = TrackDef::new("ellipse", (0..200).map(point).collect());
    let (track, dense) = (bake(&def), dense_centre(&def.points));
    for pair in track.main().samples().windows(2).filter(|pair| pair[0].position.x.abs() > 110.0) {
        let [from, to] = [pair[0], pair[1]].map(|it| it.point(it.edges.left - HALF_CAR));
        for car in (0..40).map(|step| from.lerp(to, f64::from(step) / 40.0)) {
            let nearest = dense.iter().min_by_key(|(at, _)| at.distance_squared(car).to_bits());
            let (centre, [left, _]) = nearest.unwrap();
            assert!(centre.distance(car) + HALF_CAR - left < 0.08, "at {car}");
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn real_circuits_fit_their_edges() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/circuits");
    let files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let circuits: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|it| it == "csv")).collect();
    assert_eq!(circuits.len(), 12);
    for path in circuits {
        let point = |line: &str| {
            let cells: Vec<f64> = line.split(',').map(|cell| cell.parse().unwrap()).collect();
            TrackPoint::with_widths([cells[0], cells[1], 0.0], cells[3], cells[2])
        };
        let text = std::fs::read_to_string(&path).unwrap();
        let def = TrackDef::new(
            path.file_stem().unwrap().to_string_lossy(),
            text.lines().skip(1).map(point).collect(),
        );
        assert_fits(&def);
        for track in [bake(&def), bake(&def.reversed())] {
            assert_sound(&track);
            assert!(track.pit_lane().is_some());
        }
    }
}

//! Roads to test on, and what must hold on every one of them.

use std::f64::consts::{PI, TAU};

use sparring_core::math::{Vec2, Vec3, direction};
use sparring_core::random::Stream;
use sparring_drive::track::{Place, RibbonId, Side, Track, TrackDef, builtin};

#[track_caller]
pub(crate) fn bake(def: &TrackDef) -> Track {
    Track::new(def).unwrap_or_else(|error| panic!("{}: {error}", def.name))
}

#[track_caller]
pub(crate) fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not {expected} ± {tolerance}");
}

pub(crate) fn flat(points: impl IntoIterator<Item = impl Into<Vec2>>, width: f64) -> TrackDef {
    let positions: Vec<[f64; 3]> =
        points.into_iter().map(|at| at.into().extend(0.0).into()).collect();
    TrackDef::from_points("test", &positions, width)
}

/// Anticlockwise round the origin, from the east.
pub(crate) fn circle(radius: f64, points: u32, width: f64) -> TrackDef {
    flat((0..points).map(|i| radius * direction(TAU * f64::from(i) / f64::from(points))), width)
}

/// East from the origin, 12 m wide, with a point every `step`.
pub(crate) fn straight(length: f64, step: f64) -> TrackDef {
    flat((0..=(length / step) as u32).map(|i| [f64::from(i) * step, 0.0]), 12.0)
}

/// 1303 m round and 14 m wide. It starts at the origin, heading east, 200 m before a bend.
pub(crate) fn oval() -> TrackDef {
    builtin::oval(400.0, 80.0, 14.0)
}

/// A stage 12 m wide: east to the origin, left through `turn` radians on `radius`, and away.
pub(crate) fn corner(radius: f64, turn: f64) -> TrackDef {
    let point = |along: f64| {
        let round = along.clamp(0.0, turn * radius);
        let heading = direction(round / radius);
        (Vec2::X - heading).perp() * radius + heading * (along - round)
    };
    flat((-300..300).map(|i| point(0.5 * f64::from(i))), 12.0)
}

pub(crate) fn hairpin(radius: f64) -> TrackDef {
    corner(radius, PI)
}

pub(crate) fn named(name: &str) -> TrackDef {
    builtin::named(name).expect("a built-in name")
}

/// With normal noise of deviation `size` on each axis.
pub(crate) fn noisy(mut def: TrackDef, size: Vec3, seed: u64) -> TrackDef {
    let mut stream = Stream::new(seed, 0, "noise");
    for point in &mut def.points {
        let noise = size * Vec3::from([(); 3].map(|()| stream.normal()));
        point.position = (Vec3::from(point.position) + noise).into();
    }
    def
}

pub(crate) fn on_main(distance: f64, offset: f64) -> Place {
    Place { ribbon: RibbonId::MAIN, distance, offset }
}

pub(crate) fn position(track: &Track, place: Place) -> Vec3 {
    track.ribbon(place.ribbon).at(place.distance).surface_point(place.offset)
}

pub(crate) fn tightest_radius(track: &Track) -> f64 {
    1.0 / track.main().samples().iter().map(|sample| sample.curvature.abs()).fold(0.0, f64::max)
}

/// Samples are evenly spaced, walls hold the edges, and no two cuts cross between the walls.
#[track_caller]
pub(crate) fn assert_sound(track: &Track) {
    let ribbon = track.main();
    for (index, sample) in ribbon.samples().iter().enumerate() {
        let place = format!("{} at sample {index}: {sample:?}", track.name());
        assert!(sample.edges.width() > 0.0, "no road on {place}");
        assert_eq!(sample.walls.union(sample.edges), sample.walls, "{place}");
        if ribbon.next(index) == index {
            continue;
        }
        let next = &ribbon.samples()[ribbon.next(index)];
        let step = next.position.distance(sample.position) / ribbon.spacing();
        assert!((step - 1.0).abs() < 0.02, "a step of {step} on {place}");
        for side in [Side::Left, Side::Right] {
            let ahead = next.point(next.walls.end(side)) - sample.position;
            let behind = sample.point(sample.walls.end(side)) - next.position;
            assert!(
                ahead.dot(sample.tangent) > 0.0 && behind.dot(next.tangent) < 0.0,
                "cuts cross on {place}"
            );
        }
    }
}

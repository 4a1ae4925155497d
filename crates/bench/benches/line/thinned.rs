//! How near the road through a few of a circuit's points comes to the whole circuit.

use sparring_bench::Result;
use sparring_bench::reference::Circuit;
use sparring_core::math::{Vec2, Vec3};
use sparring_core::random::Stream;
use sparring_drive::track::{Closure, Track, TrackDef};

/// Each piece of the plain spline is judged as this many straight ones.
const PIECES: u32 = 32;

#[derive(Clone, Copy)]
enum Thinning {
    /// By Douglas and Peucker's method, to within this many metres.
    AsMap(f64),
    /// To this share of the points.
    AtRandom(f64),
}

pub(crate) fn run() -> Result<()> {
    println!("| Thinned | Sparring, m | Plain spline, m |\n|---|--:|--:|");
    let circuits = Circuit::all()?.iter().map(Circuit::def).collect::<Result<Vec<_>>>()?;
    let maps = [0.1, 0.5, 2.0].map(Thinning::AsMap);
    for thinning in maps.into_iter().chain([0.5, 0.25].map(Thinning::AtRandom)) {
        let errors = circuits.iter().map(|def| errors(def, thinning));
        let mean = errors.sum::<Result<Vec2>>()? / circuits.len() as f64;
        let name = match thinning {
            Thinning::AsMap(tolerance) => format!("As a map is, to within {tolerance} m"),
            Thinning::AtRandom(share) => format!("At random, to {} %", 100.0 * share),
        };
        println!("| {name} | {:.1} | {:.1} |", mean.x, mean.y);
    }
    Ok(())
}

/// The furthest that a point of the whole circuit is from our centre line, and from the spline.
fn errors(whole: &TrackDef, thinning: Thinning) -> Result<Vec2> {
    let points: Vec<_> = whole.points.iter().map(|it| Vec3::from(it.position).truncate()).collect();
    let mut kept = vec![points[0]];
    match thinning {
        Thinning::AsMap(tolerance) => simplify(&points, tolerance, &mut kept),
        Thinning::AtRandom(share) => {
            let mut stream = Stream::new(0, 0, &whole.name);
            kept.extend(points[1..].iter().filter(|_| stream.chance(share)));
        }
    }
    let positions: Vec<_> = kept.iter().map(|at| at.extend(0.0).into()).collect();
    let mut def = TrackDef::from_points(&whole.name, &positions, 12.0);
    def.closure = Closure::Closed;
    let track = Track::new(&def)?;
    let middles = track.main().samples().iter().map(|cut| cut.point(cut.edges.middle()));
    let worst = |ring: Vec<Vec2>| {
        let pieces = || ring.iter().zip(ring.iter().cycle().skip(1));
        let error = |at| pieces().map(|(&a, &b)| distance(at, a, b)).fold(f64::MAX, f64::min);
        points.iter().copied().map(error).fold(0.0, f64::max)
    };
    Ok(Vec2::new(worst(middles.collect()), worst(plain_spline(&kept))))
}

/// From a point to the piece between two others.
fn distance(point: Vec2, from: Vec2, to: Vec2) -> f64 {
    let share = (point - from).dot(to - from) / from.distance_squared(to);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// Adds the points that are needed after the first.
fn simplify(points: &[Vec2], tolerance: f64, kept: &mut Vec<Vec2>) {
    let (first, last) = (points[0], points[points.len() - 1]);
    let errors = points.iter().map(|&point| distance(point, first, last)).enumerate();
    match errors.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|worst| worst.1 > tolerance) {
        Some((split, _)) => {
            simplify(&points[..=split], tolerance, kept);
            simplify(&points[split..], tolerance, kept);
        }
        None => kept.push(last),
    }
}

/// The periodic cubic spline by chord length, which the referee uses.
//
// With chords h and directions d, its second derivatives m obey
//     h0 m0 + 2 (h0 + h1) m1 + h1 m2 = 6 (d1 - d0).
// The diagonal is twice the rest, so each sweep at least halves the error.
fn plain_spline(points: &[Vec2]) -> Vec<Vec2> {
    let count = points.len();
    let chord = |index: usize| points[(index + 1) % count] - points[index];
    let mut bends = vec![Vec2::ZERO; count];
    for index in (0..count).cycle().take(50 * count) {
        let (before, after) = ((index + count - 1) % count, (index + 1) % count);
        let [(d0, h0), (d1, h1)] = [before, index].map(|at| chord(at).normalize_and_length());
        bends[index] =
            (6.0 * (d1 - d0) - h0 * bends[before] - h1 * bends[after]) / (2.0 * (h0 + h1));
    }
    let point = |index: usize, t: f64| {
        let sag = |t: f64| (t * t * t - t) * chord(index).length_squared() / 6.0;
        let bulge = sag(1.0 - t) * bends[index] + sag(t) * bends[(index + 1) % count];
        points[index] + t * chord(index) + bulge
    };
    let shares = || (0..PIECES).map(|piece| f64::from(piece) / f64::from(PIECES));
    (0..count).flat_map(|index| shares().map(move |t| point(index, t))).collect()
}

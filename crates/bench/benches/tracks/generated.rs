//! Tracks that nobody has looked at, with the faults and whims that people's tracks have.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, Vec3, direction, exp, ln, sin};
use sparring_core::random::Stream;
use sparring_drive::track::{
    Closure, ObstacleDef, SurfaceDef, TrackDef, TrackPoint, builtin::generated,
};

/// The width of the car that tracks are drawn for, in m.
const CAR_WIDTH: f64 = 2.0;
/// From one point of a dense road to the next, in m.
const STEP: f64 = 4.0;

/// The track of this number, scaled for a car of this width.
pub(crate) fn track(number: u64, car_width: f64) -> TrackDef {
    let stream = &mut Stream::new(number, 0, "generated track");
    let width = spread(stream, 6.0, 24.0);
    let (plan, closure) = match stream.index(5) {
        0 => (circuit(number, stream), Closure::Closed),
        1 => (sketch(width, stream), Closure::Closed),
        2 => (stage(width, stream), Closure::Open),
        3 => (knot(width, stream), Closure::Closed),
        _ => (blob(width, stream), Closure::Closed),
    };
    let points = road(&plan, width, stream);
    let mut def = TrackDef::new(format!("track {number}"), points);
    (def.closure, def.reverse) = (closure, stream.chance(0.5));
    furnish(&mut def, width, stream);
    record(&mut def, stream);
    place(&mut def, car_width / CAR_WIDTH, stream);
    def
}

/// Even in the logarithm, so that small values are as common as large ones.
fn spread(stream: &mut Stream, least: f64, most: f64) -> f64 {
    exp(stream.between(ln(least), ln(most)))
}

/// A designer's circuit, shrunk until its hairpins may be tighter than a car can turn.
fn circuit(number: u64, stream: &mut Stream) -> Vec<Vec2> {
    let scale = stream.between(0.25, 0.8);
    generated(number)
        .points
        .iter()
        .map(|point| scale * Vec3::from(point.position).truncate())
        .collect()
}

/// A few clicks round a centre.
fn sketch(width: f64, stream: &mut Stream) -> Vec<Vec2> {
    let (count, size) = (4 + stream.index(14), width * spread(stream, 6.0, 20.0));
    let click = |index: usize| {
        let angle = TAU * (index as f64 + stream.between(-0.3, 0.3)) / count as f64;
        direction(angle) * size * stream.between(0.5, 1.3)
    };
    (0..count).map(click).collect()
}

/// Straights, bends and hairpins in any order. It never heads back the way it came for long.
fn stage(width: f64, stream: &mut Stream) -> Vec<Vec2> {
    let (mut points, mut heading) = (vec![Vec2::ZERO], 0.0);
    for _ in 0..2 + stream.index(9) {
        let turn = stream.between(-1.6, 1.6) - heading;
        let arc = turn.abs() * spread(stream, 0.6 * width, 120.0);
        for (length, turn) in [(spread(stream, 30.0, 200.0), 0.0), (arc, turn)] {
            let steps = (length / STEP).ceil();
            for _ in 0..steps as usize {
                heading += turn / steps;
                points.push(points[points.len() - 1] + direction(heading) * (length / steps));
            }
        }
    }
    points
}

fn closed_curve(length: f64, at: impl Fn(f64) -> Vec2) -> Vec<Vec2> {
    let count = (length / STEP).max(60.0) as usize;
    (0..count).map(|index| at(TAU * index as f64 / count as f64)).collect()
}

/// A figure of eight or a trefoil, which cross themselves.
fn knot(width: f64, stream: &mut Stream) -> Vec<Vec2> {
    let (size, squash) = (width * spread(stream, 5.0, 12.0), stream.between(0.4, 1.0));
    if stream.chance(0.5) {
        closed_curve(10.0 * size, |t| {
            1.5 * size * Vec2::new(sin(t + 0.8), squash * sin(2.0 * t + 1.6))
        })
    } else {
        closed_curve(14.0 * size, |t| size * (direction(-2.0 * t) + squash * direction(t)))
    }
}

/// A loop with no straight, from a skid pad to a flower.
fn blob(width: f64, stream: &mut Stream) -> Vec<Vec2> {
    let (size, depth) = (width * spread(stream, 2.5, 15.0), stream.between(0.0, 0.22));
    let waves = [2.0, 3.0, 5.0].map(|waves| (waves, depth * stream.unit(), TAU * stream.unit()));
    closed_curve(8.0 * size, |t| {
        let swing: f64 = waves.iter().map(|(waves, depth, at)| depth * sin(waves * t + at)).sum();
        direction(t) * size * (1.0 + swing)
    })
}

/// Gives a plan its hills of up to 25 %, its banking either way, and widths that wander.
fn road(plan: &[Vec2], width: f64, stream: &mut Stream) -> Vec<TrackPoint> {
    let mut wave = |chance: f64, most: f64, shortest: f64| {
        let size = if stream.chance(chance) { most * stream.unit() } else { 0.0 };
        let reach = spread(stream, shortest, 10.0 * shortest) / TAU;
        let (along, phase) = (direction(TAU * stream.unit()) / reach, TAU * stream.unit());
        (move |at: Vec2| size * sin(along.dot(at) + phase), reach)
    };
    let ((slope, reach), (bank, _)) = (wave(0.6, 0.25, 80.0), wave(0.3, 0.3, 150.0));
    let [(left, _), (right, _)] = [(); 2].map(|()| wave(0.5, 0.4, 50.0));
    let point = |&at: &Vec2| {
        let [left, right] = [left(at), right(at)].map(|swing| 0.5 * width * (1.0 + swing));
        TrackPoint::with_widths(at.extend(reach * slope(at)).into(), left, right).banked(bank(at))
    };
    plan.iter().map(point).collect()
}

/// Slippery stretches, posts on the road, walls at the edges, and other grids.
fn furnish(def: &mut TrackDef, width: f64, stream: &mut Stream) {
    let positions: Vec<_> = def.points.iter().map(|point| Vec3::from(point.position)).collect();
    let length: f64 =
        positions.windows(2).map(|pair| (pair[1] - pair[0]).truncate().length()).sum();
    for _ in 0..if stream.chance(0.3) { 1 + stream.index(3) } else { 0 } {
        let from = 0.85 * length * stream.unit();
        let to = from + length * stream.between(0.01, 0.15);
        def.surfaces.push(SurfaceDef::new(from, to, stream.between(0.45, 1.2)));
    }
    let posts = if width > 9.0 && stream.chance(0.25) { 1 + stream.index(4) } else { 0 };
    for post in 0..posts {
        // Each has a part of the lap to itself, and none stands on the grid.
        let share = 0.25 + 0.5 * (post as f64 + 0.5 * stream.unit()) / posts as f64;
        let beside = direction(TAU * stream.unit()) * stream.between(0.0, 0.5 * width);
        let at = positions[(share * positions.len() as f64) as usize] + beside.extend(0.0);
        def.obstacles.push(ObstacleDef::new(at.into(), stream.between(0.2, 0.08 * width)));
    }
    def.run_off = stream.chance(0.3).then(|| spread(stream, 0.05, 5.0));
    def.grid.single_file = stream.chance(0.15);
}

/// As a receiver or a hand would trace it: with gaps, scatter and repeats.
fn record(def: &mut TrackDef, stream: &mut Stream) {
    if def.points.len() < 60 {
        return;
    }
    let kept = if stream.chance(0.25) { stream.between(0.4, 0.9) } else { 1.0 };
    let scatter = if stream.chance(0.25) { spread(stream, 0.02, 0.6) } else { 0.0 };
    let mut points = Vec::new();
    for (index, &(mut point)) in def.points.iter().enumerate() {
        point.position = point.position.map(|metres| metres + scatter * stream.normal());
        let is_anchor = index % 4 == 0 || index + 1 == def.points.len();
        let copies =
            usize::from(is_anchor || stream.chance(kept)) + usize::from(stream.chance(0.01));
        points.extend(std::iter::repeat_n(point, copies));
    }
    def.points = points;
}

/// Scales it, and sometimes moves it to a map's coordinates.
fn place(def: &mut TrackDef, scale: f64, stream: &mut Stream) {
    let origin = if stream.chance(0.2) { Vec3::new(450e3, 5200e3, 900.0) } else { Vec3::ZERO };
    let moved = |position: [f64; 3]| (origin + scale * Vec3::from(position)).into();
    for point in &mut def.points {
        let [left, right] = [point.width_left, point.width_right].map(|width| scale * width);
        *point = TrackPoint::with_widths(moved(point.position), left, right).banked(point.bank);
    }
    for obstacle in &mut def.obstacles {
        *obstacle = ObstacleDef::new(moved(obstacle.position), scale * obstacle.radius);
    }
    for surface in &mut def.surfaces {
        *surface = SurfaceDef::new(scale * surface.from, scale * surface.to, surface.grip);
    }
    def.run_off = def.run_off.map(|run_off| scale * run_off);
}

//! Grows a circuit from a seed: a plain loop is bent again and again, wherever it stays raceable.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, direction, exp, lerp, ln, sin};
use sparring_core::random::Stream;

use super::sketch::{self, Corner};
use crate::track::TrackDef;

/// The least distance between two legs, the tightest corner and the sharpest turn.
const CLEARANCE: f64 = 36.0;
const LEAST_RADIUS: f64 = 14.0;
const MOST_TURN: f64 = 2.8;
/// The step at which a layout is checked.
const PROBE: f64 = 18.0;

/// A circuit that differs with every seed: 2 to 5 km long and 10 to 15 m wide, with a main
/// straight, ten to twenty corners and gentle hills. It runs either way round.
pub fn generated(seed: u64) -> TrackDef {
    let mut stream = Stream::new(seed, 0, "circuit");
    let mut corners = plain_loop(&mut stream);
    let wanted = 11 + stream.index(10);
    for _attempt in 0..400 {
        if corners.len() >= wanted {
            break;
        }
        let bent = bend(&corners, &mut stream);
        if is_raceable(&bent) {
            corners = bent;
        }
    }
    let (width, relief) = (stream.between(11.0, 14.0), stream.between(0.0, 9.0));
    let (uphill, phase) = (direction(stream.between(0.0, TAU)), stream.between(0.0, TAU));
    let mirror = if stream.chance(0.5) { -1.0 } else { 1.0 };
    for corner in &mut corners {
        corner.height = relief * sin(corner.at.dot(uphill) / 180.0 + phase);
        corner.width = width + stream.between(-1.0, 1.0);
        corner.at.y *= mirror;
    }
    sketch::track(&format!("circuit {seed}"), &corners, true)
}

fn corner(at: Vec2, least: f64, most: f64, stream: &mut Stream) -> Corner {
    // Even in the logarithm, so slow corners are as common as fast ones.
    Corner::new(at.x, at.y, exp(stream.between(ln(least), ln(most))), 0.0, 0.0)
}

/// The start line, half way along the main straight, and four corners.
fn plain_loop(stream: &mut Stream) -> Vec<Corner> {
    let (half, depth) = (stream.between(330.0, 520.0), stream.between(380.0, 620.0));
    let mut far = |side: f64| {
        Vec2::new(side * half * stream.between(0.5, 1.2), depth * stream.between(0.7, 1.2))
    };
    let places = [Vec2::ZERO, Vec2::X * half, far(1.0), far(-1.0), Vec2::X * -half];
    places.into_iter().map(|at| corner(at, 20.0, 110.0, stream)).collect()
}

/// The same layout with one more feature on one of its longer sides. The big ones come first.
fn bend(corners: &[Corner], stream: &mut Stream) -> Vec<Corner> {
    let side = |index: usize| corners[index + 1].at - corners[index].at;
    let [a, b] = [(); 2].map(|()| 1 + stream.index(corners.len() - 2));
    let index = if side(a).length() > side(b).length() { a } else { b };
    let (middle, lean) = (stream.between(0.3, 0.7), stream.between(-0.3, 0.3));
    let depth = stream.between(0.35, 0.9) * if stream.chance(0.7) { 1.0 } else { -0.7 };
    let (early, late) = (lerp(middle, 0.0, 0.45), lerp(middle, 1.0, 0.45));
    let (shape, least, most) = match stream.index(if corners.len() < 9 { 3 } else { 6 }) {
        // A loop, a hairpin on a spur, a dog-leg, a fast curve, a chicane, esses.
        0 => (vec![(early + lean, depth), (late + lean, 0.8 * depth)], 35.0, 180.0),
        1 => (vec![(early, 0.0), (middle + lean, depth)], 15.0, 45.0),
        2 => (vec![(middle + lean, depth)], 18.0, 200.0),
        3 => (vec![(middle, 0.35 * depth)], 120.0, 400.0),
        4 => (vec![(middle - 0.06, 0.1 * depth), (middle + 0.06, -0.1 * depth)], 18.0, 60.0),
        _ => (vec![(0.25, 0.2 * depth), (0.5, -0.15 * depth), (0.75, 0.2 * depth)], 50.0, 140.0),
    };
    let place = |(along, inward)| corners[index].at + side(index).rotate(Vec2::new(along, inward));
    let added = shape.into_iter().map(|at| corner(place(at), least, most, stream));
    corners[..=index]
        .iter()
        .copied()
        .chain(added)
        .chain(corners[index + 1..].iter().copied())
        .collect()
}

fn is_raceable(corners: &[Corner]) -> bool {
    let arcs = sketch::arcs(corners, true);
    let is_corner = |arc: &sketch::Arc| {
        arc.corner.radius >= LEAST_RADIUS && (0.2..MOST_TURN).contains(&arc.turn.abs())
    };
    if !arcs[1..].iter().all(is_corner) {
        return false;
    }
    let points: Vec<Vec2> = sketch::trace(&arcs, true, PROBE).iter().map(|point| point.0).collect();
    // Points this near along the road may be the two sides of a hairpin.
    let (count, near) = (points.len(), 6);
    let is_clear = |i: usize| {
        (i + near..count.min(count + i - near)).all(|j| points[i].distance(points[j]) > CLEARANCE)
    };
    count as f64 * PROBE < 5000.0 && (0..count).all(is_clear)
}

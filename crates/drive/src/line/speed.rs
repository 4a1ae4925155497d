//! The fastest way to drive a given line.

use sparring_core::math::{GRAVITY, Vec2, curvature_through, square};

use crate::car::{Envelope, Ground};
use crate::path::{Path, PathPoint};

/// Standing still may take this share of the tyres or the engine, on a slope or on a bank.
const STEEPEST: f64 = 0.65;

/// `ground`, eased to what the car could stand and crawl on. Then every line has a lap time, and
/// whether the real car gets up the real hill is left to the world.
pub(super) fn passable(ground: Ground, car: &Envelope) -> Ground {
    let grip = ground.grip.max(0.01);
    let most = |limit: f64| STEEPEST * limit / GRAVITY;
    let hold = grip * ground.upright;
    let (climb, descent) = (most(car.drive.min(car.traction * hold)), most(car.braking * hold));
    let lean = most(car.cornering * hold);
    Ground {
        slope_sin: ground.slope_sin.min(climb).max(-descent),
        bank_sin: ground.bank_sin.min(lean).max(-lean),
        grip,
        ..ground
    }
}

/// The path through `places`, each a position with its offset, at rest.
pub(super) fn trace(places: impl Iterator<Item = (Vec2, f64)>, closed: bool) -> Path {
    let point = |(position, offset)| PathPoint { position, offset, ..PathPoint::default() };
    let mut points: Vec<_> = places.map(point).collect();
    let last = points.len() - 1;
    for index in 0..last + usize::from(closed) {
        let here = points[index].position;
        let ahead = points[if index == last { 0 } else { index + 1 }].position;
        let behind = points[if index == 0 { last } else { index - 1 }].position;
        points[index].step = here.distance(ahead);
        if closed || index > 0 {
            points[index].curvature = curvature_through(behind, here, ahead);
        }
    }
    Path { first: 0, points }
}

/// Gives `path` the highest speeds that `car` can keep: a flying lap, or a run from rest.
///
/// Each point starts at its cornering limit. One pass lowers it to what the car can accelerate to,
/// and one backwards to what it can brake from.
pub(super) fn drive(path: &mut Path, grounds: &[Ground], car: &Envelope, closed: bool) {
    let points = &mut path.points;
    let count = points.len();
    let limit =
        |(point, ground): (&PathPoint, _)| car.corner_speed_squared(point.curvature, ground);
    let mut squared: Vec<f64> = points.iter().zip(grounds).map(limit).collect();
    if !closed {
        squared[0] = 0.0;
    }
    // Heun's method on d(v^2)/ds = 2 a. Drag and slope cannot take more than most of the speed.
    let reach =
        |rate: &dyn Fn(f64, usize) -> f64, speed: f64, most: f64, [from, to, step]: [usize; 3]| {
            let (step, first) = (points[step].step, rate(speed, from));
            let guess = (speed + 2.0 * step * first).max(0.25 * speed).min(most);
            (speed + step * (first + rate(guess, to)))
                .max(0.25 * speed)
                .max(square(CRAWL * car.top_speed))
        };
    let gain = |speed, at: usize| car.acceleration(speed, points[at].curvature, &grounds[at]);
    let loss = |speed, at: usize| car.deceleration(speed, points[at].curvature, &grounds[at]);
    let steps = if closed { count * MOST_LAPS } else { count - 1 };
    for step in 0..steps {
        let (from, to) = (step % count, (step + 1) % count);
        let reached = reach(&gain, squared[from], squared[to], [from, to, from]);
        if step >= count && reached >= squared[to] * SETTLED {
            break;
        }
        squared[to] = squared[to].min(reached);
    }
    for (done, step) in (0..steps).rev().enumerate() {
        let (from, to) = ((step + 1) % count, step % count);
        if done < count && squared[to] <= squared[from] && grounds[to].slope_sin >= 0.0 {
            continue;
        }
        let reached = reach(&loss, squared[from], squared[to], [from, to, to]);
        if done >= count && reached >= squared[to] * SETTLED {
            break;
        }
        squared[to] = squared[to].min(reached);
    }
    for (point, squared) in points.iter_mut().zip(squared) {
        point.speed = squared.sqrt();
    }
}

/// The least share of its top speed that a moving car is planned at.
const CRAWL: f64 = 1e-3;
/// On a circuit a pass runs on past the start until it changes less than this ratio.
const SETTLED: f64 = 1.0 - 1e-7;
/// Only a lap without braking takes many to settle, as drag finds its balance with the engine.
const MOST_LAPS: usize = 100;

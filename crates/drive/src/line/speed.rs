//! The fastest way to drive a given line.

use sparring_core::math::{GRAVITY, curvature_through, square};

use crate::car::{Envelope, Ground};
use crate::path::{Path, PathPoint};
use crate::track::Ribbon;

/// Standing still may take this share of the tyres or the engine, on a slope or on a bank.
const STEEPEST: f64 = 0.65;
/// Over a crest the car keeps this share of its weight on the road.
const LIGHTEST: f64 = 0.06;
/// The least share of its top speed that a moving car is planned at.
const CRAWL: f64 = 1e-3;
/// On a circuit a pass runs on past the start until it changes less than this ratio.
const SETTLED: f64 = 1.0 - 1e-7;
/// Only a lap without braking takes many to settle, as drag finds its balance with the engine.
const MOST_LAPS: usize = 100;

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

/// The square of the highest speed on any line: the top speed, or just short of taking off.
pub(super) fn ceiling(ground: &Ground, car: &Envelope) -> f64 {
    let lift = (-car.load_gain(0.0, ground)).max(f64::MIN_POSITIVE);
    square(car.top_speed).min((1.0 - LIGHTEST) * ground.upright / lift)
}

/// The line with these offsets, at the highest speeds that `car` can keep: a flying lap of a
/// circuit, or a stage from rest.
pub(super) fn drive(ribbon: &Ribbon, offsets: impl Iterator<Item = f64>, car: &Envelope) -> Path {
    let mut points = trace(ribbon, offsets);
    let grounds: Vec<_> = ribbon.samples().iter().map(|at| passable(at.ground, car)).collect();
    let limit = |(point, ground): (&PathPoint, &Ground)| {
        car.corner_speed_squared(point.curvature, ground).min(ceiling(ground, car))
    };
    let squared = points.iter().zip(&grounds).map(limit).collect();
    let mut profile =
        Profile { ribbon, points: &points, squared, crawl: square(CRAWL * car.top_speed) };
    if !ribbon.is_closed() {
        profile.squared[0] = 0.0;
    }
    let (points_now, last) = (profile.points, points.len() - 1);
    profile
        .pass(0, Ribbon::next, |u, at| car.acceleration(u, points_now[at].curvature, &grounds[at]));
    profile.pass(last, Ribbon::previous, |u, at| {
        car.deceleration(u, points_now[at].curvature, &grounds[at])
    });
    for (index, squared) in profile.squared.into_iter().enumerate() {
        points[index].speed = squared.sqrt();
    }
    Path::new(0, points)
}

/// The points with these offsets, at rest.
fn trace(ribbon: &Ribbon, offsets: impl Iterator<Item = f64>) -> Vec<PathPoint> {
    let places = ribbon.samples().iter().zip(offsets);
    let mut points: Vec<_> = places
        .map(|(sample, offset)| PathPoint {
            position: sample.point(offset),
            offset,
            ..PathPoint::default()
        })
        .collect();
    for index in 0..points.len() {
        let around = [ribbon.previous(index), index, ribbon.next(index)];
        let [behind, here, ahead] = around.map(|at| points[at].position);
        points[index].step = here.distance(ahead);
        points[index].curvature = curvature_through(behind, here, ahead);
    }
    points
}

/// Squared speeds that begin at the cornering limits, and are lowered to what can be reached.
struct Profile<'a> {
    ribbon: &'a Ribbon,
    points: &'a [PathPoint],
    squared: Vec<f64>,
    crawl: f64,
}

impl Profile<'_> {
    /// Goes from point to point by `onward`, gaining speed no faster than `rate` allows for a
    /// squared speed at a point. Backwards, that rate is the deceleration.
    //
    // This is Heun's method on d(v^2)/ds = 2 rate, kept from overshooting to a stop.
    fn pass(
        &mut self,
        mut from: usize,
        onward: impl Fn(&Ribbon, usize) -> usize,
        rate: impl Fn(f64, usize) -> f64,
    ) {
        let count = self.points.len();
        for done in 0..count * MOST_LAPS {
            let to = onward(self.ribbon, from);
            let step = self.points[if self.ribbon.next(from) == to { from } else { to }].step;
            let (start, most) = (self.squared[from], self.squared[to]);
            let (least, first) = (self.crawl.max(0.25 * start), rate(start, from));
            let guess = (start + 2.0 * step * first).max(least).min(most);
            let reached = (start + step * (first + rate(guess, to))).max(least);
            if to == from || done >= count && reached >= most * SETTLED {
                return;
            }
            // A branch, not `min`, so that the processor need not wait for `reached` to go on.
            if reached < most {
                self.squared[to] = reached;
            }
            from = to;
        }
    }
}

//! Two cars touching: rectangles that are pushed apart, and share their speed along the blow.

use sparring_core::math::{Vec2, direction};
use sparring_table::layout::Layout;
use sparring_table::{CAR_LENGTH, CAR_WIDTH};

use super::Car;

/// Cars further apart than this along the centre line cannot touch, even inside a hairpin.
const NEAR: f64 = 3.0 * CAR_LENGTH;
/// The share of their closing speed with which two cars part.
const BOUNCE: f64 = 0.2;

/// Parts two cars that overlap, and returns how fast they closed.
pub(super) fn resolve(layout: &Layout, cars: [&mut Car; 2]) -> Option<f64> {
    if layout.way_between(cars[0].distance, cars[1].distance).abs() > NEAR {
        return None;
    }
    let poses = [cars[0].pose(layout), cars[1].pose(layout)];
    let (noses, apart) =
        (poses.map(|pose| direction(pose.heading)), poses[1].position - poses[0].position);
    let depth = |axis: Vec2| {
        let reach =
            |nose: Vec2| CAR_LENGTH * axis.dot(nose).abs() + CAR_WIDTH * axis.perp_dot(nose).abs();
        (0.5 * (reach(noses[0]) + reach(noses[1])) - axis.dot(apart).abs(), axis)
    };
    let axes = [noses[0], noses[0].perp(), noses[1], noses[1].perp()];
    let (depth, axis) = axes.map(depth).into_iter().min_by(|a, b| a.0.total_cmp(&b.0))?;
    if depth <= 0.0 {
        return None;
    }
    let normal = axis * axis.dot(apart).signum();
    let closing = normal.dot(cars[0].speed * noses[0] - cars[1].speed * noses[1]).max(0.0);
    for ((car, nose), away) in cars.into_iter().zip(noses).zip([-normal, normal]) {
        car.shove(layout, 0.5 * depth * away);
        let kick = 0.5 * (1.0 + BOUNCE) * closing * away;
        car.angle += nose.perp_dot(kick) / car.speed.abs().max(0.3);
        car.speed += nose.dot(kick);
    }
    Some(closing)
}

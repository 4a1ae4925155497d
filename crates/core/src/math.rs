//! Maths that gives the same bits on every platform.

use std::f64::consts::{PI, TAU};

pub use glam::{DMat3 as Mat3, DVec2 as Vec2, DVec3 as Vec3};
pub use libm::{acos, asin, atan, atan2, cbrt, cos, exp, log as ln, pow, sin, sincos, tan, tanh};

/// Standard gravity, in m/s².
pub const GRAVITY: f64 = 9.81;

/// `x * x`.
#[inline]
pub fn square(x: f64) -> f64 {
    x * x
}

/// `from` at `t = 0` and `to` at `t = 1`.
#[inline]
pub fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

/// 0 at `from`, 1 at `to`, linear between them and level outside. `from` may be the larger.
#[inline]
pub fn ramp(x: f64, from: f64, to: f64) -> f64 {
    ((x - from) / (to - from)).clamp(0.0, 1.0)
}

/// Like [`ramp`], but without a kink at either end.
#[inline]
pub fn smoothstep(x: f64, from: f64, to: f64) -> f64 {
    let t = ramp(x, from, to);
    t * t * (3.0 - 2.0 * t)
}

/// One step of a first-order lag. It never overshoots, however long the step.
#[inline]
pub fn follow(value: f64, target: f64, dt: f64, time_constant: f64) -> f64 {
    lerp(value, target, dt / (dt + time_constant))
}

/// Moves `value` towards `target` by at most `most`.
#[inline]
pub fn approach(value: f64, target: f64, most: f64) -> f64 {
    value + (target - value).min(most).max(-most)
}

/// The same direction as an angle from -π to π.
#[inline]
pub fn wrap_angle(angle: f64) -> f64 {
    if angle.abs() <= PI { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

/// The unit vector at `angle` radians anticlockwise from east.
#[inline]
pub fn direction(angle: f64) -> Vec2 {
    let (sin, cos) = sincos(angle);
    Vec2::new(cos, sin)
}

/// The angle of `vector`, anticlockwise from east.
#[inline]
pub fn angle_of(vector: Vec2) -> f64 {
    atan2(vector.y, vector.x)
}

/// The anticlockwise angle that turns `from` onto `to`.
#[inline]
pub fn angle_between(from: Vec2, to: Vec2) -> f64 {
    atan2(from.perp_dot(to), from.dot(to))
}

/// A heading (anticlockwise radians from east) as compass degrees, from 0 to 360.
pub fn compass_degrees(heading: f64) -> f64 {
    (90.0 - heading.to_degrees()).rem_euclid(360.0)
}

/// The curvature of the circle through three points, positive when they turn left.
#[inline]
pub fn curvature_through(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    let (first, second) = (b - a, c - b);
    let sides = first.length_squared() * second.length_squared() * (c - a).length_squared();
    2.0 * first.perp_dot(second) / sides.sqrt().max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_points_on_a_circle_give_its_curvature() {
        let [a, b, c] = [0.1, 0.4, 1.3].map(|angle| 20.0 * direction(angle));
        assert!((curvature_through(a, b, c) - 0.05).abs() < 1e-12);
        assert!((curvature_through(c, b, a) + 0.05).abs() < 1e-12);
        assert_eq!(curvature_through(a, a, a), 0.0);
    }

    #[test]
    fn compass_runs_clockwise_from_north() {
        assert_eq!([PI / 2.0, 0.0, PI].map(compass_degrees), [0.0, 90.0, 270.0]);
    }

    #[test]
    fn angles_wrap_to_the_nearest_turn() {
        assert!((wrap_angle(3.0 * TAU + 0.5) - 0.5).abs() < 1e-12);
        assert!((wrap_angle(-1.5 * PI) - 0.5 * PI).abs() < 1e-12);
    }
}

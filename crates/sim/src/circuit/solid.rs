//! A rigid box that slides on the ground, and what a blow does to it.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, square};

/// The share of the closing speed with which bodies part.
const BOUNCE: f64 = 0.2;

/// Between bodywork and whatever it rubs on.
const FRICTION: f64 = 0.25;

/// A box with its mass at its centre, seen from above.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Solid {
    pub(super) position: Vec2,
    /// A unit vector, which spares each step the sine and cosine of a heading.
    pub(super) forward: Vec2,
    pub(super) velocity: Vec2,
    pub(super) yaw_rate: f64,
    /// Half its length, and half its width.
    pub(super) half: Vec2,
    /// Zero for what nothing can move, which is the default.
    pub(super) inverse_mass: f64,
    pub(super) inverse_inertia: f64,
}

/// Where one body is inside another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub(super) point: Vec2,
    /// The way out for the first body.
    pub(super) normal: Vec2,
    pub(super) depth: f64,
}

impl Solid {
    /// A vector of the world in the body's frame: x ahead and y to the left.
    pub(super) fn to_local(self, vector: Vec2) -> Vec2 {
        Vec2::new(self.forward.dot(vector), self.forward.perp_dot(vector))
    }

    /// A vector of the body's frame in the world.
    pub(super) fn to_world(self, vector: Vec2) -> Vec2 {
        self.forward.rotate(vector)
    }

    /// How far the box reaches from its centre along a unit vector.
    pub(super) fn extent(&self, direction: Vec2) -> f64 {
        self.to_local(direction).abs().dot(self.half)
    }

    /// Moves on at its present velocity and yaw rate.
    pub(super) fn advance(&mut self, dt: f64) {
        self.position += self.velocity * dt;
        let turned = self.forward.rotate(small_turn(self.yaw_rate * dt));
        self.forward = turned * (1.5 - 0.5 * turned.length_squared().min(2.0));
    }

    /// Pushes two bodies apart, and returns the speed at which they were closing.
    //
    // An impulse j along n changes the speed of the touching points along n by j times
    // the sum over both bodies of 1/m + (r x n)^2 / I. Friction then acts across n in the same way,
    // with at most FRICTION * j.
    pub(super) fn collide(&mut self, other: &mut Self, overlap: Overlap) -> f64 {
        let Overlap { point, normal, depth } = overlap;
        let speed =
            |a: &Self, b: &Self, way| (a.velocity_at(point) - b.velocity_at(point)).dot(way);
        let give = |a: &Self, b: &Self, way| a.give(point, way) + b.give(point, way);

        let closing = (-speed(self, other, normal)).max(0.0);
        let blow = (1.0 + BOUNCE) * closing / give(self, other, normal);
        self.exchange(other, point, normal * blow);

        let across = normal.perp();
        let rub = -speed(self, other, across) / give(self, other, across);
        self.exchange(other, point, across * rub.min(FRICTION * blow).max(-FRICTION * blow));

        // Moving the bodies apart, rather than speeding them apart, adds no energy.
        let apart = normal * (depth / (self.inverse_mass + other.inverse_mass));
        self.position += apart * self.inverse_mass;
        other.position -= apart * other.inverse_mass;
        closing
    }

    fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.position).perp() * self.yaw_rate
    }

    fn give(&self, point: Vec2, direction: Vec2) -> f64 {
        let lever = (point - self.position).perp_dot(direction);
        self.inverse_mass + self.inverse_inertia * square(lever)
    }

    fn exchange(&mut self, other: &mut Self, point: Vec2, impulse: Vec2) {
        for (body, impulse) in [(self, impulse), (other, -impulse)] {
            body.velocity += impulse * body.inverse_mass;
            body.yaw_rate += (point - body.position).perp_dot(impulse) * body.inverse_inertia;
        }
    }
}

/// The cosine and sine of an angle by their series, within 3e-5 up to one radian.
pub(super) fn small_turn(angle: f64) -> Vec2 {
    let x = square(angle);
    let cos = 1.0 + x * (-1.0 / 2.0 + x * (1.0 / 24.0 - x * (1.0 / 720.0)));
    let sin = 1.0 + x * (-1.0 / 6.0 + x * (1.0 / 120.0 - x * (1.0 / 5040.0)));
    Vec2::new(cos, angle * sin)
}

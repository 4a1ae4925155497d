//! How a car is moving.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between};

use crate::car::CarState;
use crate::track::Place;

/// A car's pose and velocity, seen from above, and where that is on the track.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Motion {
    /// Of its centre.
    pub position: Vec2,
    /// The unit direction of its nose.
    pub forward: Vec2,
    /// Of its centre, in the world's frame.
    pub velocity: Vec2,
    /// How fast its nose swings to the left, in rad/s.
    pub yaw_rate: f64,
    /// Of its centre.
    pub place: Place,
}

impl Motion {
    /// What a host reported, for a car that is at `place`.
    pub fn new(state: &CarState, place: Place) -> Self {
        let from_above = |[x, y, _]: [f64; 3]| Vec2::new(x, y);
        Self {
            position: from_above(state.position),
            forward: from_above(state.forward).normalize_or(Vec2::X),
            velocity: from_above(state.velocity),
            yaw_rate: state.yaw_rate,
            place,
        }
    }

    /// Over the ground, whichever way it points.
    #[inline]
    pub fn speed(&self) -> f64 {
        self.velocity.length()
    }

    /// Along its nose: negative when it rolls backwards.
    #[inline]
    pub fn forward_speed(&self) -> f64 {
        self.velocity.dot(self.forward)
    }

    /// Across its nose, to the left.
    #[inline]
    pub fn side_speed(&self) -> f64 {
        self.forward.perp_dot(self.velocity)
    }

    /// The angle from its nose to its velocity: negative when the tail is out in a left turn.
    pub fn slip(&self) -> f64 {
        angle_between(self.forward, self.velocity)
    }
}

//! How a car is moving.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between};

use crate::car::{Body, CarState};
use crate::track::{Place, Track};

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

    /// Whether `next`, `dt` seconds later, is further away than the car could have driven.
    #[inline]
    pub fn has_jumped_to(&self, next: &Self, dt: f64, body: Body) -> bool {
        let reach = 2.0 * self.speed().max(next.speed()) * dt + 0.5 * body.length;
        self.position.distance_squared(next.position) >= reach * reach
    }

    /// The grip under a car that is placed on the main ribbon, as a share of the road's.
    #[inline]
    pub fn grip_share(&self, track: &Track) -> f64 {
        let ribbon = track.main();
        let road = &ribbon.samples()[ribbon.section(self.place.distance).from];
        if road.edges.contains(self.place.offset) {
            return 1.0;
        }
        (track.surface(self.place).grip / road.ground.grip).min(1.0)
    }
}

//! What passes between the plug-in and the game's physics, for cars and gliders alike.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::Transform;

use crate::vec3;

/// How a vehicle moves, in the world's frame. Copy it from your physics before each
/// [step](crate::SparringSystems::Step).
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Velocity {
    /// Of its centre.
    pub linear: Vec3,
    /// In rad/s.
    pub angular: Vec3,
}

/// Asks the game to put a vehicle somewhere, at rest. Observe it, and move the body at once.
#[derive(EntityEvent, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// The vehicle.
    pub entity: Entity,
    /// On the ground: raise it by the height at which the body rides.
    pub transform: Transform,
    /// Why it is asked.
    pub reason: Reason,
}

/// Why a vehicle is to be [placed](Place).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is to start a race or a calibration. A game with a grid of its own ignores this.
    Start,
    /// It is trapped or, in practice and calibration, off the road. The bot asks on every step, and
    /// keeps trying if it is ignored.
    Reset,
    /// It has joined the queue for the launch.
    Queue,
}

impl Place {
    pub(crate) fn new(
        entity: Entity,
        position: [f64; 3],
        forward: [f64; 3],
        reason: Reason,
    ) -> Self {
        let transform = Transform::from_translation(vec3(position));
        Self { entity, transform: transform.looking_to(vec3(forward), Vec3::Y), reason }
    }
}

/// Not by `Transform::forward`, which in a debug build panics on a rotation that is not a number.
pub(crate) fn forward_and_up(transform: &Transform) -> [Vec3; 2] {
    [Vec3::NEG_Z, Vec3::Y].map(|axis| transform.rotation * axis)
}

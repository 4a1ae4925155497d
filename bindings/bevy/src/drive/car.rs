//! What is read from a car's entity and written to it, in a race and in a calibration.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_transform::components::Transform;
use sparring::drive::{CarState, Controls, Pose};

use crate::body::forward_and_up;
use crate::{Place, Reason, Velocity, array};

/// A car's controls. The plug-in writes a bot's. Write a player's yourself, and one system can
/// drive every car.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct CarControls(pub Controls);

/// Spin times radius, of the two front and then the two rear wheels. Add it if wheels can lock or
/// spin, and the bot eases its pedals when they do.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct WheelSpeeds(pub [f32; 4]);

#[derive(QueryData)]
pub(super) struct Motion {
    transform: &'static Transform,
    velocity: &'static Velocity,
    wheels: Option<&'static WheelSpeeds>,
}

impl MotionItem<'_, '_> {
    pub(super) fn state(&self) -> CarState {
        let Self { transform, velocity, wheels } = self;
        let [forward, up] = forward_and_up(transform).map(array);
        let [linear, angular] = [velocity.linear, velocity.angular].map(array);
        let mut state = CarState::new(array(transform.translation), forward, linear, angular);
        state.up = Some(up);
        state.wheel_speeds = wheels.map(|wheels| wheels.map(f64::from));
        state
    }
}

pub(super) fn place(entity: Entity, pose: Pose, reason: Reason) -> Place {
    Place::new(entity, pose.position, pose.forward, reason)
}

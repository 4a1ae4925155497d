//! What is read from a glider's entity and written to it.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_math::ops;
use bevy_transform::components::Transform;
use sparring::soar::{Controls, Senses};

use crate::body::forward_and_up;
use crate::{Velocity, array};

/// A glider's controls. The plug-in writes a bot's. Write a player's yourself, and one system can
/// fly every glider.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct GliderControls(pub Controls);

/// What a pilot senses besides the glider's `Transform` and [`Velocity`]. Fill it from your flight
/// model before each [step](crate::SparringSystems::Step).
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instruments {
    /// True airspeed.
    pub airspeed: f32,
    /// The rate of climb as the variometer shows it, not compensated for changes of speed.
    pub variometer: f32,
    /// Of the pilot's feet above the ground.
    pub height: f32,
    /// In kg/m³. Leave it at sea level's if your wings fly alike at every altitude.
    pub air_density: f32,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

impl Default for Instruments {
    fn default() -> Self {
        let air_density = Senses::default().air_density as f32;
        Self { airspeed: 0.0, variometer: 0.0, height: 0.0, air_density, on_ground: false }
    }
}

#[derive(QueryData)]
pub(super) struct Flight {
    transform: &'static Transform,
    velocity: &'static Velocity,
    instruments: &'static Instruments,
}

impl FlightItem<'_, '_> {
    pub(super) fn senses(&self) -> Senses {
        let Self { transform, velocity, instruments } = self;
        let [forward, up] = forward_and_up(transform);
        let right = forward.cross(up);
        let mut senses = Senses::default();
        senses.position = array(transform.translation);
        senses.velocity = array(velocity.linear);
        senses.forward = array(forward);
        senses.bank = ops::atan2(right.y, up.y).into();
        senses.airspeed = instruments.airspeed.into();
        senses.variometer = instruments.variometer.into();
        senses.height = instruments.height.into();
        senses.air_density = instruments.air_density.into();
        senses.on_ground = instruments.on_ground;
        senses
    }
}

//! Measuring a game's car.

use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use bevy_time::Time;
use bevy_transform::components::Transform;
use sparring::ErrorKind;
use sparring::drive::{Calibration, CarDef, Controls};

use super::car::{CarControls, Motion, place};
use crate::fault::Faults;
use crate::{Reason, Velocity};

/// Has a driver measure this car, which needs no [`Race`](crate::Race). It is removed once the car
/// is [`Calibrated`], or with a [`Fault`](crate::Fault) if the car cannot be measured.
#[derive(Component, Clone, Debug, Deref)]
#[require(Transform, Velocity, CarControls)]
pub struct Calibrating(pub Calibration);

/// A car has been measured.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Calibrated {
    /// The car that was driven.
    pub entity: Entity,
    /// With its figures, to save or to race with.
    pub car: CarDef,
}

pub(super) fn line_up(
    insert: On<Insert, Calibrating>,
    cars: Query<&Calibrating>,
    mut commands: Commands,
) {
    if let Ok(calibration) = cars.get(insert.entity) {
        commands.trigger(place(insert.entity, calibration.starting_pose(), Reason::Start));
    }
}

pub(super) fn step(
    time: Res<Time>,
    mut cars: Query<(Entity, &mut Calibrating, Motion, &mut CarControls)>,
    mut commands: Commands,
    mut faults: Faults,
) {
    for (entity, mut calibration, motion, mut controls) in &mut cars {
        let stepped = calibration.0.step(&motion.state(), time.delta_secs_f64());
        let has_failed = stepped.as_ref().is_err_and(|error| error.kind() != ErrorKind::Input);
        controls.0 = faults.check(entity, stepped).unwrap_or_else(|| {
            let mut braking = Controls::default();
            braking.brake = 1.0;
            braking
        });
        if has_failed {
            commands.entity(entity).try_remove::<Calibrating>();
        } else if let Some(car) = calibration.result() {
            commands.entity(entity).try_remove::<Calibrating>();
            commands.trigger(Calibrated { entity, car });
        } else if let Some(pose) = calibration.reset_request() {
            commands.trigger(place(entity, pose, Reason::Reset));
        }
    }
}

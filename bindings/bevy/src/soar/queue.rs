//! The queue for the launch.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use sparring::soar::Phase;

use super::Sky;
use crate::fault::Faults;
use crate::{Place, Reason};

/// Puts a bot or a player in the queue. It is removed when the glider is [placed](Place) there.
/// Bots that have landed go back without it.
#[derive(Component, Clone, Copy, Debug, Default)]
pub struct SendToLaunch;

/// What a player is doing, so that the queue can keep their turn. The sky is told when it changes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref, DerefMut)]
pub struct PlayerPhase(pub Phase);

pub(super) fn send_to_launch(
    sky: ResMut<Sky>,
    sent: Query<(), With<SendToLaunch>>,
    mut commands: Commands,
    mut faults: Faults,
) {
    let Sky { sky, gliders, .. } = sky.into_inner();
    for (entity, pilot) in gliders.iter() {
        if sent.contains(entity) || sky.is_due_back(pilot) == Ok(true) {
            commands.entity(entity).try_remove::<SendToLaunch>();
            if let Some(pose) = faults.check(entity, sky.send_back(pilot)) {
                commands.trigger(Place::new(entity, pose.position, pose.forward, Reason::Queue));
            }
        }
    }
}

pub(super) fn tell_phases(
    sky: ResMut<Sky>,
    players: Query<(Entity, Ref<PlayerPhase>)>,
    mut faults: Faults,
) {
    let Sky { sky, gliders, .. } = sky.into_inner();
    for (entity, phase) in &players {
        let Some(player) = gliders.id(entity) else { continue };
        if phase.is_changed() || gliders.newcomers().contains(&(entity, player)) {
            faults.check(entity, sky.set_phase(player, phase.0));
        }
    }
}

//! The gliders that other members of a zone fly.

use bevy_ecs::prelude::*;
use bevy_math::{Vec3, Vec3Swizzles};
use bevy_transform::components::Transform;
use sparring::soar::{RemoteGlider, Zone};

use super::{Instruments, Pilot, Sky};
use crate::{Velocity, vec3};

/// Another member flies this glider, and the plug-in moves it. Leave it out of your physics.
///
/// Bots have it for as long as this member does not lead. They go on from their `Transform`,
/// [`Velocity`] and [`Instruments`] when it is removed.
#[derive(Component, Clone, Copy, Debug, Default)]
#[require(Transform, Velocity, Instruments)]
pub struct Remote;

/// Another member's own glider, which the plug-in spawns with a `Name` and despawns. Observe it
/// being added, to give it a model.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Remote)]
#[non_exhaustive]
pub struct Guest {
    /// Whose it is.
    pub member: u32,
}

/// Gives [`Remote`] to the bots of a follower, and takes it from those of any other game.
pub(super) fn hand_over_bots(
    sky: Res<Sky>,
    pilots: Query<(Entity, &Pilot, Has<Remote>)>,
    mut commands: Commands,
) {
    let follows = sky.zone().is_some_and(|zone| !zone.leads());
    for (entity, pilot, is_remote) in &pilots {
        match (follows && matches!(pilot, Pilot::Bot(_)), is_remote) {
            (true, false) => commands.entity(entity).try_insert(Remote),
            (false, true) => commands.entity(entity).try_remove::<Remote>(),
            _ => continue,
        };
    }
}

pub(super) fn move_gliders(
    sky: Res<Sky>,
    guests: Query<(Entity, &Guest)>,
    mut bodies: Query<(&mut Transform, &mut Velocity, &mut Instruments)>,
    mut commands: Commands,
) {
    let told = || sky.zone().into_iter().flat_map(Zone::gliders);
    for (entity, guest) in &guests {
        if told().all(|glider| glider.member != Some(guest.member)) {
            commands.entity(entity).try_despawn();
        }
    }
    for glider in told() {
        let guest = guests.iter().find(|(_, guest)| Some(guest.member) == glider.member);
        let entity = guest.map(|(entity, _)| entity).or_else(|| sky.gliders.entity(glider.pilot));
        if let Some((mut transform, mut velocity, mut instruments)) =
            entity.and_then(|entity| bodies.get_mut(entity).ok())
        {
            show(&glider, &mut transform, &mut velocity, &mut instruments);
        } else if let Some(member) = glider.member {
            let name = sky.zone().and_then(|zone| zone.member_name(member).ok());
            let mut body = Default::default();
            let (transform, velocity, instruments) = &mut body;
            show(&glider, transform, velocity, instruments);
            commands.spawn((Guest { member }, Name::new(name.unwrap_or_default()), body));
        }
    }
}

fn show(
    glider: &RemoteGlider,
    transform: &mut Transform,
    velocity: &mut Velocity,
    instruments: &mut Instruments,
) {
    transform.translation = vec3(glider.position);
    transform.look_to(vec3(glider.forward), Vec3::Y);
    transform.rotate_local_z(glider.bank as f32);
    velocity.linear = vec3(glider.velocity);
    // The airspeed is not sent, so this is out by the wind.
    instruments.airspeed = velocity.linear.xz().length();
    instruments.variometer = velocity.linear.y;
    instruments.on_ground = glider.on_ground;
}

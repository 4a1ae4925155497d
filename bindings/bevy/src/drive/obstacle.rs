//! Things that come and go on an off-road course.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_transform::components::Transform;
use sparring::Error;
use sparring::drive::ObstacleId;

use super::Race;
use crate::array;
use crate::roster::{Member, Roster};

/// The bots are told again once an obstacle has moved by this share of its radius. Each telling
/// makes them plan anew.
const SLACK: f32 = 0.25;

/// Something round on an off-road course, such as a fallen rock or a wreck. Bots plan round it for
/// as long as it is there. What stands on a circuit belongs in its `TrackDef`.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(immutable)]
#[require(Transform, Told)]
#[non_exhaustive]
pub struct Obstacle {
    /// Seen from above.
    pub radius: f32,
}

impl Obstacle {
    /// One of this radius.
    pub fn new(radius: f32) -> Self {
        Self { radius }
    }
}

/// Where the bots believe an obstacle to be.
#[derive(Component, Default)]
pub(super) struct Told(Option<Vec3>);

impl Member for Obstacle {
    type Host = Race;
    type Id = ObstacleId;

    fn roster(race: &mut Race) -> &mut Roster<ObstacleId> {
        &mut race.obstacles
    }

    fn join(&self, race: &mut Race, transform: &Transform) -> Result<ObstacleId, Error> {
        let position = array(transform.translation);
        race.add_obstacle(&sparring::Obstacle::new(position, self.radius.into()))
    }

    fn leave(race: &mut Race, obstacle: ObstacleId) -> Result<(), Error> {
        race.remove_obstacle(obstacle)
    }
}

/// Has an obstacle that has moved join anew.
pub(super) fn follow(
    mut obstacles: Query<(Entity, &Obstacle, &Transform, &mut Told), Changed<Transform>>,
    mut commands: Commands,
) {
    for (entity, obstacle, &Transform { translation, .. }, mut told) in &mut obstacles {
        let moved = told.0.get_or_insert(translation).distance(translation);
        if moved > SLACK * obstacle.radius || moved.is_nan() {
            told.0 = Some(translation);
            commands.entity(entity).try_insert(*obstacle);
        }
    }
}

//! Keeps a race or a sky in step with the entities that belong in it.

use std::marker::PhantomData;

use bevy_app::App;
use bevy_ecs::component::Mutable;
use bevy_ecs::entity::{EntityHashMap, EntityHashSet};
use bevy_ecs::entity_disabling::Disabled;
use bevy_ecs::prelude::*;
use bevy_ecs::query::Allow;
use bevy_transform::components::Transform;
use sparring::Error;

use crate::fault::Faults;

/// Which entity has which of the `sparring` crate's ids.
#[derive(Clone, Debug)]
pub struct Roster<Id> {
    entries: Vec<Entry<Id>>,
    /// Those that joined in this step.
    newcomers: Vec<(Entity, Id)>,
    /// The [`Arrivals::clock`] that it is up to date with.
    clock: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
struct Entry<Id> {
    entity: Entity,
    /// When its component was inserted. That is not yet known of one that was adopted.
    arrival: Option<u64>,
    /// One that was refused has none. It is listed so that it is refused only once.
    id: Option<Id>,
}

impl<Id: Copy + PartialEq> Roster<Id> {
    /// The id of an entity that has joined.
    pub fn id(&self, entity: Entity) -> Option<Id> {
        self.entries.iter().find(|entry| entry.entity == entity)?.id
    }

    /// The entity that has an id.
    pub fn entity(&self, id: Id) -> Option<Entity> {
        Some(self.entries.iter().find(|entry| entry.id == Some(id))?.entity)
    }

    /// All of them, in the order in which they joined.
    pub fn iter(&self) -> impl Iterator<Item = (Entity, Id)> {
        self.entries.iter().filter_map(|entry| Some((entry.entity, entry.id?)))
    }

    /// Gives an entity an id from a save game, so that it goes on instead of joining anew.
    pub fn adopt(&mut self, entity: Entity, id: Id) {
        self.entries.retain(|entry| entry.id != Some(id));
        self.entries.push(Entry { entity, arrival: None, id: Some(id) });
        self.clock = None;
    }

    pub(crate) fn newcomers(&self) -> &[(Entity, Id)] {
        &self.newcomers
    }

    /// Drops those whose component has gone or been replaced, and returns their ids.
    fn take_leavers(&mut self, arrivals: &EntityHashMap<u64>) -> Vec<Id> {
        let has_left = |entry: &mut Entry<Id>| {
            let arrival = arrivals.get(&entry.entity);
            arrival.is_none_or(|&arrival| *entry.arrival.get_or_insert(arrival) != arrival)
        };
        self.entries.extract_if(.., has_left).filter_map(|entry| entry.id).collect()
    }

    /// Those that are not listed yet, earliest first.
    fn unlisted(&self, arrivals: &EntityHashMap<u64>) -> Vec<(u64, Entity)> {
        let listed: EntityHashSet = self.entries.iter().map(|entry| entry.entity).collect();
        let unlisted = arrivals.iter().filter(|(entity, _)| !listed.contains(*entity));
        let mut unlisted: Vec<_> = unlisted.map(|(&entity, &arrival)| (arrival, entity)).collect();
        unlisted.sort_unstable();
        unlisted
    }
}

impl<Id> Default for Roster<Id> {
    fn default() -> Self {
        Self { entries: Vec::new(), newcomers: Vec::new(), clock: None }
    }
}

/// A component that puts its entity in a race or a sky.
pub(crate) trait Member: Component {
    type Host: Resource<Mutability = Mutable>;
    type Id: Copy + PartialEq;

    fn roster(host: &mut Self::Host) -> &mut Roster<Self::Id>;
    fn join(&self, host: &mut Self::Host, transform: &Transform) -> Result<Self::Id, Error>;
    fn leave(host: &mut Self::Host, id: Self::Id) -> Result<(), Error>;
}

/// When each entity got its `M`. That is the order of the grid, which no query keeps.
#[derive(Resource)]
pub(crate) struct Arrivals<M: Member> {
    times: EntityHashMap<u64>,
    /// Counts insertions and removals.
    clock: u64,
    member: PhantomData<M>,
}

pub(crate) fn watch<M: Member>(app: &mut App) {
    app.insert_resource(Arrivals::<M> {
        times: EntityHashMap::new(),
        clock: 0,
        member: PhantomData,
    })
    .add_observer(|insert: On<Insert, M>, arrivals: ResMut<Arrivals<M>>| {
        let Arrivals { times, clock, .. } = arrivals.into_inner();
        *clock += 1;
        times.insert(insert.entity, *clock);
    })
    .add_observer(|remove: On<Remove, M>, mut arrivals: ResMut<Arrivals<M>>| {
        arrivals.clock += 1;
        arrivals.times.remove(&remove.entity);
    });
}

/// Takes out those that have left, and lets in those that have come.
pub(crate) fn enrol<M: Member>(
    mut host: ResMut<M::Host>,
    arrivals: Res<Arrivals<M>>,
    members: Query<(&M, &Transform), Allow<Disabled>>,
    mut faults: Faults,
) {
    let roster = M::roster(&mut host);
    roster.newcomers.clear();
    if roster.clock.replace(arrivals.clock) == Some(arrivals.clock) {
        return;
    }
    for id in roster.take_leavers(&arrivals.times) {
        faults.check(None, M::leave(&mut host, id));
    }
    for (arrival, entity) in M::roster(&mut host).unlisted(&arrivals.times) {
        let Ok((member, transform)) = members.get(entity) else { continue };
        let id = faults.check(entity, member.join(&mut host, transform));
        let roster = M::roster(&mut host);
        roster.entries.push(Entry { entity, arrival: Some(arrival), id });
        roster.newcomers.extend(id.map(|id| (entity, id)));
    }
}

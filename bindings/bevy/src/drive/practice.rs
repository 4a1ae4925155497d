//! Practice, and what is learned in it.

use bevy_derive::Deref;
use bevy_ecs::prelude::*;
use sparring::drive::{CarId, Notes};

use super::{Race, Racer};
use crate::fault::Faults;

/// Has a bot seek the limit of each corner. It is removed once the bot has [`Practised`].
///
/// Give the bot a skill of 1 and the track to itself, with `race.format` set to `free`.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Practice {
    /// How many laps, or runs of a stage.
    pub laps: u32,
}

impl Practice {
    /// For this many laps.
    pub fn new(laps: u32) -> Self {
        Self { laps }
    }
}

/// A bot has finished its [`Practice`].
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Practised {
    /// The bot.
    pub entity: Entity,
    /// What it learned, to save or to give to others.
    pub notes: Notes,
}

/// What a bot has been told of the track. Notes for another track or car are a [`Fault`](crate::Fault).
#[derive(Component, Clone, Debug, PartialEq, Deref)]
pub struct PracticeNotes(pub Notes);

pub(super) fn give_notes(
    mut race: ResMut<Race>,
    bots: Query<(Entity, Ref<Racer>, Ref<PracticeNotes>)>,
    mut faults: Faults,
) {
    for (entity, racer, notes) in &bots {
        if let Some(car) = to_be_told(&race, entity, &racer, &notes) {
            faults.check(entity, race.set_notes(car, &notes));
        }
    }
}

pub(super) fn begin(
    mut race: ResMut<Race>,
    bots: Query<(Entity, Ref<Racer>, Ref<Practice>)>,
    mut commands: Commands,
    mut faults: Faults,
) {
    for (entity, racer, practice) in &bots {
        if let Some(car) = to_be_told(&race, entity, &racer, &practice)
            && faults.check(entity, race.practise(car, practice.laps)).is_none()
        {
            commands.entity(entity).try_remove::<Practice>();
        }
    }
}

/// A car's id if it has just joined, or `lesson` has changed since. One from a save game knows it.
fn to_be_told<C>(
    race: &Race,
    entity: Entity,
    racer: &Ref<Racer>,
    lesson: &Ref<C>,
) -> Option<CarId> {
    let has_joined = race.cars.newcomers().iter().any(|&(newcomer, _)| newcomer == entity);
    let is_news = has_joined || (lesson.is_changed() && !racer.is_added());
    is_news.then(|| race.cars.id(entity))?
}

pub(super) fn finish(
    race: Res<Race>,
    bots: Query<Entity, With<Practice>>,
    mut commands: Commands,
    mut faults: Faults,
) {
    for (entity, car) in bots.iter().filter_map(|entity| Some((entity, race.cars.id(entity)?))) {
        if race.practice_progress(car) == Ok(1.0) {
            commands.entity(entity).try_remove::<Practice>();
            if let Some(notes) = faults.check(entity, race.notes(car)) {
                commands.trigger(Practised { entity, notes });
            }
        }
    }
}

//! The race, and the entities in it.

use bevy_derive::{Deref, DerefMut};
use bevy_ecs::prelude::*;
use bevy_time::Time;
use bevy_transform::components::Transform;
use sparring::Error;
use sparring::drive::{self, CarDef, CarId, Course, DriverDef, ObstacleId, Phase, Settings};

use super::car::{CarControls, Motion, place};
use crate::fault::Faults;
use crate::roster::{Member, Roster};
use crate::{Reason, Velocity};

/// The race that every [`Racer`] is in. Insert another, and they all start again in that.
///
/// It dereferences to the [`sparring::drive::Race`], for standings, reports, flags, settings and
/// saving. Leave its adding, removing, observing and stepping to the plug-in.
#[derive(Resource, Clone, Debug, Deref, DerefMut)]
pub struct Race {
    #[deref]
    race: drive::Race,
    course: Course,
    /// The ids of the [`Racer`]s.
    pub cars: Roster<CarId>,
    /// The ids of the [`Obstacle`](crate::Obstacle)s.
    pub obstacles: Roster<ObstacleId>,
}

impl Race {
    /// A race that begins with the next step.
    pub fn new(course: &Course, settings: &Settings, seed: u64) -> Result<Self, Error> {
        Ok(Self::on(course, drive::Race::new(course, settings, seed)?))
    }

    /// The race that was [saved](drive::Race::save) on this course. [Adopt](Roster::adopt) its
    /// cars and obstacles before it is stepped.
    pub fn restore(course: &Course, save: &[u8]) -> Result<Self, Error> {
        Ok(Self::on(course, drive::Race::restore(course, save)?))
    }

    fn on(course: &Course, race: drive::Race) -> Self {
        Self { race, course: course.clone(), cars: Roster::default(), obstacles: Roster::default() }
    }

    /// What it is run on.
    pub fn course(&self) -> &Course {
        &self.course
    }
}

/// Puts a car in the [`Race`], behind those that got theirs before it. Despawn the car or remove
/// this, and it leaves; replace this, and it joins anew.
///
/// Its `Transform` is taken to be in the world's frame, with the nose along `forward()`.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(immutable)]
#[require(Transform, Velocity, CarControls)]
#[non_exhaustive]
pub enum Racer {
    /// A car that Sparring drives.
    Bot(DriverDef),
    /// A car that something else drives. Bots race it, and race control times it.
    Player(CarDef),
    /// The bot that leads the field under a yellow flag.
    SafetyCar(CarDef),
}

impl Member for Racer {
    type Host = Race;
    type Id = CarId;

    fn roster(race: &mut Race) -> &mut Roster<CarId> {
        &mut race.cars
    }

    fn join(&self, race: &mut Race, _: &Transform) -> Result<CarId, Error> {
        match self {
            Self::Bot(driver) => race.add_driver(driver),
            Self::Player(car) => race.add_player(car),
            Self::SafetyCar(car) => race.add_safety_car(car),
        }
    }

    fn leave(race: &mut Race, car: CarId) -> Result<(), Error> {
        race.remove(car)
    }
}

/// Something that happened in the race. [`Race::cars`] has the entities of the cars in it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Deref)]
pub struct RaceMessage(pub drive::Event);

/// A newcomer can change the spacing of the grid, so before the start all are placed again.
pub(super) fn line_up(race: Res<Race>, mut commands: Commands, mut faults: Faults) {
    let newcomers = race.cars.newcomers();
    if newcomers.is_empty() {
        return;
    }
    let is_to_move = |car: &_| race.phase() == Phase::Grid || newcomers.contains(car);
    for (entity, car) in race.cars.iter().filter(is_to_move) {
        if let Some(pose) = faults.check(entity, race.starting_pose(car)) {
            commands.trigger(place(entity, pose, Reason::Start));
        }
    }
}

pub(super) fn step(
    race: ResMut<Race>,
    time: Res<Time>,
    mut racers: Query<(&Racer, Motion, &mut CarControls)>,
    mut messages: MessageWriter<RaceMessage>,
    mut commands: Commands,
    mut faults: Faults,
) {
    let Race { race, cars, .. } = race.into_inner();
    for (entity, car) in cars.iter() {
        if let Ok((_, motion, _)) = racers.get(entity) {
            faults.check(entity, race.observe(car, &motion.state()));
        }
    }
    faults.check(None, race.step(time.delta_secs_f64()));
    messages.write_batch(race.events().map(RaceMessage));
    for (entity, car) in cars.iter() {
        let Ok((Racer::Bot(_) | Racer::SafetyCar(_), _, mut controls)) = racers.get_mut(entity)
        else {
            continue;
        };
        if let Ok(fresh) = race.controls(car) {
            controls.0 = fresh;
        }
        if let Ok(Some(pose)) = race.reset_request(car) {
            commands.trigger(place(entity, pose, Reason::Reset));
        }
    }
}

//! Small games, and ways to run them.

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_sparring::sparring::drive::{CarDef, Course, DriverDef, Settings};
use bevy_sparring::{Fault, Race, RaceMessage, Racer, SparringPlugin};

use crate::race;

/// Every message of a kind so far.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Heard<M: Message>(Vec<M>);

pub(crate) fn listen<M: Message + Clone>(app: &mut App) {
    let hear = |mut messages: MessageReader<M>, mut heard: ResMut<Heard<M>>| {
        heard.0.extend(messages.read().cloned());
    };
    app.insert_resource(Heard::<M>(Vec::new())).add_systems(PostUpdate, hear);
}

pub(crate) fn faults(app: &App) -> &[Fault] {
    app.world().resource::<Heard<Fault>>()
}

/// A game with this physics, in which an update is an eighth of a second.
pub(crate) fn game(physics: fn(&mut App)) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, SparringPlugin::default(), physics))
        .add_plugins((listen::<Fault>, listen::<RaceMessage>))
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(8));
    // The first update only starts the clock.
    app.update();
    app
}

pub(crate) fn car() -> CarDef {
    let mut car = CarDef::new("roadster", 4.2, 1.8);
    ["cornering", "braking"].into_iter().for_each(|figure| car.set(figure, 10.5).unwrap());
    car
}

pub(crate) fn driver() -> Racer {
    Racer::Bot(DriverDef::new(&car(), 0.8))
}

/// With no start lights.
pub(crate) fn race_on(course: &Course) -> Race {
    let mut settings = Settings::default();
    settings.set("start.lights", 0).unwrap();
    Race::new(course, &settings, 1).unwrap()
}

pub(crate) fn circuit() -> App {
    let mut app = game(race::physics::plugin);
    app.insert_resource(race_on(&Course::new(&race::track().unwrap(), &car()).unwrap()));
    app
}

pub(crate) fn spawn(app: &mut App, bundle: impl Bundle) -> Entity {
    app.world_mut().spawn(bundle).id()
}

pub(crate) fn get<C: Component + Clone>(app: &App, entity: Entity) -> C {
    app.world().get::<C>(entity).unwrap().clone()
}

#[track_caller]
pub(crate) fn run_until(app: &mut App, mut is_done: impl FnMut(&mut App) -> bool) {
    while !is_done(app) {
        assert!(app.world().resource::<Time<Fixed>>().elapsed_secs() < 900.0, "it never ends");
        app.update();
    }
}

pub(crate) fn run_for(app: &mut App, seconds: f32) {
    let now = |app: &App| app.world().resource::<Time<Fixed>>().elapsed_secs();
    let end = now(app) + seconds;
    run_until(app, |app| now(app) >= end);
}

/// Returns the seconds that it took.
#[track_caller]
pub(crate) fn run_to_exit(app: &mut App) -> f32 {
    listen::<Fault>(app);
    run_until(app, |app| app.should_exit().is_some());
    assert_eq!(faults(app), []);
    app.world().resource::<Time<Fixed>>().elapsed_secs()
}

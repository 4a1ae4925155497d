//! Soaring, and the queue.

use bevy::prelude::*;
use bevy_sparring::sparring::soar::{Phase, Settings};
use bevy_sparring::{Instruments, Pilot, PlayerPhase, SendToLaunch, Sky, vec3};

use crate::scene::*;
use crate::soar::{self, physics};

fn the_sky(app: &App) -> &Sky {
    app.world().resource()
}

pub(crate) fn hill() -> App {
    let mut app = game(physics::plugin);
    app.insert_resource(Sky::new(&soar::site().unwrap(), &Settings::default(), 1).unwrap());
    app
}

pub(crate) fn flying_at(position: Vec3) -> impl Bundle {
    let mut instruments = Instruments::default();
    (instruments.airspeed, instruments.height) = (11.0, position.y - physics::ground(position));
    (Transform::from_translation(position), instruments)
}

#[test]
fn in_the_example_every_bot_launches_and_climbs_in_the_thermal() {
    let mut app = soar::game();
    run_to_exit(&mut app);
    assert_eq!(the_sky(&app).gliders.iter().count(), 3);
    for (entity, _) in the_sky(&app).gliders.iter() {
        let position = get::<Transform>(&app, entity).translation;
        assert!(
            position.y > soar::GOAL_HEIGHT && (position - physics::THERMAL).xz().length() < 100.0
        );
    }
}

#[test]
fn a_player_queues_ahead_of_the_bots_until_they_fly_or_leave() {
    let mut app = hill();
    let bot = spawn(&mut app, (soar::bot(), SendToLaunch));
    let player = || (Pilot::Player, PlayerPhase(Phase::Waiting), SendToLaunch);
    let [flier, leaver] = [(); 2].map(|()| spawn(&mut app, player()));
    let place =
        |app: &App| the_sky(app).place_in_queue(the_sky(app).gliders.id(bot).unwrap()).unwrap();
    run_for(&mut app, 1.0);
    let front = vec3(the_sky(&app).site().waiting_place(0).position);
    assert!(get::<Transform>(&app, flier).translation.distance(front) < 0.5);
    assert_eq!(place(&app), Some(2));

    app.world_mut().entity_mut(flier).insert(PlayerPhase(Phase::Flying));
    app.world_mut().despawn(leaver);
    run_for(&mut app, 1.0);
    assert_eq!((place(&app), faults(&app)), (Some(0), &[][..]));
}

#[test]
fn a_bot_that_has_landed_goes_back_to_the_launch() {
    let mut app = hill();
    let bot = spawn(&mut app, (soar::bot(), flying_at(Vec3::new(-1500.0, 20.0, -800.0))));
    run_until(&mut app, |app| get::<Instruments>(app, bot).on_ground);
    assert_eq!(get::<Transform>(&app, bot).translation.y, 0.0);
    run_until(&mut app, |app| get::<Transform>(app, bot).translation.y > 290.0);
}

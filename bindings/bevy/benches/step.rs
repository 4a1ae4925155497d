//! Prints what a step of 20 bots costs through the plug-in, in microseconds, and on standard error
//! sets that beside the `sparring` crate's alone.
//!
//! Both run the same race on the same states, in turns, and only Sparring's share is timed.

#[path = "../examples/race/physics.rs"]
mod physics;

use std::hint::black_box;
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimePlugin;
use bevy_sparring::sparring::drive::{self, CarDef, CarState, Course, DriverDef, Settings, Track};
use bevy_sparring::{AXES, Race, Racer, SparringPlugin, Velocity, array};
use cpu_time::ThreadTime;

const BOTS: u32 = 20;
const STEPS: u32 = 18_000;
const STEP: Duration = Duration::from_nanos(1_000_000_000 / 60);

fn main() -> Result {
    let mut car = CarDef::new("roadster", 4.2, 1.8);
    car.set("cornering", 11.0)?;
    car.set("braking", 11.0)?;
    let course = Course::new(&Track::built_in("demo", AXES)?, &car)?;
    let mut settings = Settings::default();
    settings.set("race.laps", 1000)?;

    let mut app = App::new();
    app.add_plugins((TimePlugin, SparringPlugin::default(), physics::plugin))
        .insert_resource(Race::new(&course, &settings, 1)?);
    let (world, mut plain) = (app.world_mut(), drive::Race::new(&course, &settings, 1)?);
    let mut cars = Vec::new();
    for bot in 0..BOTS {
        let driver = DriverDef::new(&car, 0.5 + 0.5 * f64::from(bot) / f64::from(BOTS));
        cars.push((plain.add_driver(&driver)?, world.spawn(Racer::Bot(driver)).id()));
    }
    // A step of no time lines them up.
    world.run_schedule(FixedPreUpdate);

    let [mut alone, mut plugged, mut clock] = [Duration::ZERO; 3];
    for _ in 0..STEPS {
        world.resource_mut::<Time>().advance_by(STEP);
        let states: Vec<_> = cars.iter().map(|&(id, entity)| (id, state(world, entity))).collect();
        clock += ThreadTime::now().elapsed();

        let began = ThreadTime::now();
        states.iter().try_for_each(|(id, state)| plain.observe(*id, state))?;
        plain.step(STEP.as_secs_f64())?;
        black_box(plain.events().count());
        for &(id, _) in &cars {
            black_box((plain.controls(id)?, plain.reset_request(id)?));
        }
        alone += began.elapsed();

        let began = ThreadTime::now();
        world.run_schedule(FixedPreUpdate);
        plugged += began.elapsed();
        world.run_schedule(FixedUpdate);
    }
    if !plain.standings().eq(world.resource::<Race>().standings()) {
        return Err("the two races differ".into());
    }
    let [alone, plugged] = [alone, plugged].map(|it| (it - clock).as_secs_f64() / f64::from(STEPS));
    eprintln!("{:.2} times the {:.2} µs of `sparring` alone", plugged / alone, 1e6 * alone);
    println!("{:.2}", 1e6 * plugged);
    Ok(())
}

fn state(world: &World, entity: Entity) -> CarState {
    let Ok((transform, velocity)) =
        world.entity(entity).get_components::<(&Transform, &Velocity)>()
    else {
        return CarState::default();
    };
    let [position, forward, linear, angular] =
        [transform.translation, *transform.forward(), velocity.linear, velocity.angular].map(array);
    let mut state = CarState::new(position, forward, linear, angular);
    state.up = Some(array(*transform.up()));
    state
}

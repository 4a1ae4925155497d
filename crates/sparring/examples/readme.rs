//! The README's example: one bot waits for the lights, and puts its foot down.

use sparring::Axes;
use sparring::drive::{CarDef, CarState, Course, DriverDef, Race, Settings, Track};

fn main() -> Result<(), sparring::Error> {
    let track = Track::built_in("demo", Axes::Y_UP_RIGHT_HANDED)?; // Or your own spline.
    let car = CarDef::new("coupé", 4.5, 1.9);
    let mut race = Race::new(&Course::new(&track, &car)?, &Settings::default(), 7)?;
    let rival = race.add_driver(&DriverDef::new(&car, 0.8))?;
    let body = race.starting_pose(rival)?; // Put your own physics' car here.

    while race.controls(rival)?.throttle == 0.0 {
        race.observe(rival, &CarState::new(body.position, body.forward, [0.0; 3], [0.0; 3]))?;
        race.step(1.0 / 60.0)?;
    }
    println!("away after {:.1} s: {:?}", race.time(), race.controls(rival)?);
    Ok(())
}

#[test]
fn the_bot_sets_off() {
    main().unwrap();
}

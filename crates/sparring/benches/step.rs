//! Prints what a frame of 20 bots costs, in microseconds. `bindings/bench.py` compares them.

#[path = "../examples/arcade/physics.rs"]
mod physics;

use cpu_time::ProcessTime;
use physics::Body;
use sparring::drive::{CarDef, Course, DriverDef, Race, Settings, Track};
use sparring::{Axes, Error};

const FRAME: f64 = 1.0 / 60.0;
/// Those that a compiler at run time may warm up in, and those that count.
const FRAMES: [u32; 2] = [3_000, 18_000];

fn main() -> Result<(), Error> {
    let (track, car) =
        (Track::built_in("demo", Axes::Y_UP_RIGHT_HANDED)?, CarDef::new("gt", 4.5, 1.9));
    let mut settings = Settings::default();
    settings.set("race.laps", 100)?;
    let mut race = Race::new(&Course::new(&track, &car)?, &settings, 7)?;
    let mut cars = Vec::new();
    for index in 0..20 {
        let id = race.add_driver(&DriverDef::new(&car, 0.5 + 0.025 * f64::from(index)))?;
        cars.push((id, Body::at(race.starting_pose(id)?)));
    }
    let mut began = ProcessTime::now();
    for frames in FRAMES {
        began = ProcessTime::now();
        for _ in 0..frames {
            for (id, body) in &cars {
                race.observe(*id, &body.state())?;
            }
            race.step(FRAME)?;
            for (id, body) in &mut cars {
                body.drive(race.controls(*id)?, FRAME);
            }
        }
    }
    println!("{:.2}", 1e6 * began.elapsed().as_secs_f64() / f64::from(FRAMES[1]));
    Ok(())
}

//! A game with physics of its own: a bot measures the car and practises, and then four race.

mod physics;

use physics::Body;
use sparring::drive::{
    Calibration, CarDef, CarId, Course, DriverDef, Event, Notes, Race, Settings, Spline, Track,
    TrackDef,
};
use sparring::{Axes, Error};

const FRAME: f64 = 1.0 / 60.0;
/// The control points of the game's road.
const ROAD: [[f64; 3]; 7] = [
    [0.0, 0.0, 0.0],
    [180.0, 0.0, 0.0],
    [220.0, 0.0, -90.0],
    [110.0, 0.0, -110.0],
    [40.0, 0.0, -200.0],
    [-120.0, 0.0, -160.0],
    [-150.0, 0.0, -20.0],
];

fn main() -> Result<(), Error> {
    let mut road = TrackDef::new("lakeside", &ROAD, 12.0);
    road.spline = Spline::Centripetal;
    let track = Track::new(&road, Axes::Y_UP_RIGHT_HANDED)?;
    let car = calibrate(&track, &CarDef::new("coupé", 4.5, 1.9))?;
    let course = Course::new(&track, &car)?;
    let notes = practise(&course, &car)?;

    let mut settings = Settings::default();
    settings.set("race.laps", 2)?;
    let mut race = Race::new(&course, &settings, 7)?;
    let mut cars = Vec::new();
    for skill in [0.5, 0.7, 0.9, 1.0] {
        let id = race.add_driver(&DriverDef::new(&car, skill))?;
        race.set_notes(id, &notes)?;
        cars.push((id, Body::at(race.starting_pose(id)?)));
    }
    while !race.is_over() {
        frame(&mut race, &mut cars)?;
        for event in race.events() {
            if let Event::Finished { car, position, duration, .. } = event {
                println!(
                    "{position}. from grid slot {} in {duration:.9} s",
                    race.standing(car)?.grid
                );
            }
        }
    }
    Ok(())
}

fn calibrate(track: &Track, car: &CarDef) -> Result<CarDef, Error> {
    let mut calibration = Calibration::new(track, car)?;
    let mut body = Body::at(calibration.starting_pose());
    loop {
        body.drive(calibration.step(&body.state(), FRAME)?, FRAME);
        if let Some(pose) = calibration.reset_request() {
            body = Body::at(pose);
        }
        if let Some(measured) = calibration.result() {
            return Ok(measured);
        }
    }
}

fn practise(course: &Course, car: &CarDef) -> Result<Notes, Error> {
    let mut alone = Settings::default();
    alone.set("race.format", "free")?;
    let mut practice = Race::new(course, &alone, 1)?;
    let bot = practice.add_driver(&DriverDef::new(car, 1.0))?;
    practice.practise(bot, 5)?;
    let mut cars = [(bot, Body::at(practice.starting_pose(bot)?))];
    while practice.practice_progress(bot)? < 1.0 {
        frame(&mut practice, &mut cars)?;
    }
    // A game would ship this text with the track.
    Notes::from_json(&practice.notes(bot)?.to_json())
}

fn frame(race: &mut Race, cars: &mut [(CarId, Body)]) -> Result<(), Error> {
    for (id, body) in cars.iter() {
        race.observe(*id, &body.state())?;
    }
    race.step(FRAME)?;
    for (id, body) in cars {
        match race.reset_request(*id)? {
            Some(pose) => *body = Body::at(pose),
            None => body.drive(race.controls(*id)?, FRAME),
        }
    }
    Ok(())
}

#[test]
fn the_race_is_run_to_its_end() {
    main().unwrap();
}

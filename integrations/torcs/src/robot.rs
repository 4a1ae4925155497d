//! One race: the game's cars go in, and our car's controls come out.

use std::error::Error;

use sparring::drive::{CarDef, CarId, Course, DriverDef, Notes, Race, Settings};

use crate::game::{self, Car, Situation};
use crate::log::Log;
use crate::{car, option, track};

/// The game calls a corner cut once a car's centre is this many car widths beyond the inner edge.
const CUT: f64 = 0.7;

pub type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Robot {
    race: Race,
    own: CarId,
    cars: Vec<(Car, CarId)>,
    time: f64,
    log: Log,
}

impl Robot {
    pub fn new(track: game::Track, own_car: Car, situation: Situation) -> Outcome<Self> {
        let track = track::bake(track)?;
        let mut def = match option("CAR") {
            Some(path) => car::outline(own_car).with_file(path)?,
            None => car::translate(own_car)?,
        };
        let mut settings = settings()?;
        let changes = option("SET").unwrap_or_default();
        for (key, value) in changes.split(',').filter_map(|change| change.split_once('=')) {
            let value =
                value.parse::<f64>().map_or((value == "true").into(), sparring::Value::from);
            if key.contains('.') { settings.set(key, value)? } else { def.set(key, value)? }
        }
        let mut race = Race::new(&Course::new(&track, &def)?, &settings, 1)?;

        let mut cars = Vec::new();
        for car in situation.cars() {
            let mut rival: CarDef = def.clone();
            (rival.length, rival.width) = (car.length(), car.width());
            let id = if car == own_car {
                race.add_driver(&DriverDef::new(&def, 1.0))?
            } else {
                race.add_player(&rival)?
            };
            cars.push((car, id));
        }
        let own = cars.iter().find(|(car, _)| *car == own_car).ok_or("our car is not entered")?.1;
        match (option("PRACTICE"), option("NOTES")) {
            (Some(laps), _) => race.practise(own, laps.parse()?)?,
            (None, Some(path)) => {
                race.set_notes(own, &Notes::open(path)?)?;
                race.set_learning(own, true)?;
            }
            (None, None) => race.set_learning(own, true)?,
        }
        Ok(Self { race, own, cars, time: 0.0, log: Log::new(situation)? })
    }

    pub fn drive(&mut self, own_car: Car, situation: Situation) -> Outcome {
        for (_, id) in self.cars.extract_if(.., |(car, _)| *car != own_car && !car.is_on_track()) {
            self.race.remove(id)?;
        }
        for &(car, id) in &self.cars {
            self.race.observe(id, &car::state(car))?;
        }
        if own_car.has_touched_wall() || is_cutting(own_car) {
            self.race.report_trouble(self.own)?;
        }
        self.race.step(situation.time() - std::mem::replace(&mut self.time, situation.time()))?;
        car::command(own_car, self.race.controls(self.own)?);
        self.log.step(own_car, situation, &self.race, self.own)
    }

    pub fn finish(self) -> Outcome {
        if let Some((_, path)) = option("PRACTICE").zip(option("NOTES")) {
            self.race.notes(self.own)?.save(path)?;
        }
        self.log.finish()
    }
}

/// The game runs the start and the finish, and shows no flags.
fn settings() -> Outcome<Settings> {
    let mut settings = Settings::default();
    settings.set("race.laps", 10_000)?;
    settings.set("start.lights", 0)?;
    settings.set("start.reactions", false)?;
    settings.set("start.row_delay", 0)?;
    settings.set("flags.blue", false)?;
    settings.set("drivers.character", false)?;
    // The stock robots read no signals, and lose their time on the way into tight corners.
    settings.set("traffic.hardness", 1)?;
    settings.set("traffic.side_gap", 0.22)?;
    settings.set("passing.announce_time", 0)?;
    settings.set("passing.hairpin_distance", 0)?;
    settings.set("passing.wait", 0)?;
    settings.set("passing.range", 8)?;
    settings.set("passing.rest", 0.3)?;
    settings.set("passing.patience", 15)?;
    Ok(settings)
}

fn is_cutting(car: Car) -> bool {
    let segment = car.segment();
    let inwards = |side| if side == game::Side::Left { car.offset() } else { -car.offset() };
    let limit = 0.5 * segment.start_width() + CUT * car.width();
    segment.inside().is_some_and(|side| inwards(side) > limit)
}

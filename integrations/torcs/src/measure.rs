//! A run in which the driver measures the car, knowing only its size and its gears.

use sparring::drive::Calibration;

use crate::game::{self, Car, Situation};
use crate::robot::Outcome;
use crate::{car, track};

pub struct Measuring {
    calibration: Calibration,
    time: f64,
    path: String,
}

impl Measuring {
    /// The figures will be written to `path`.
    pub fn new(track: game::Track, own_car: Car, path: String) -> Outcome<Self> {
        let calibration = Calibration::new(&track::bake(track)?, &car::outline(own_car))?;
        Ok(Self { calibration, time: 0.0, path })
    }

    pub fn drive(&mut self, own_car: Car, situation: Situation) -> Outcome {
        let dt = situation.time() - std::mem::replace(&mut self.time, situation.time());
        car::command(own_car, self.calibration.step(&car::state(own_car), dt)?);
        if let Some(car) = self.calibration.result() {
            car.save(&self.path)?;
            // A robot cannot end a race, and this one has served its purpose.
            std::process::exit(0);
        }
        Ok(())
    }
}

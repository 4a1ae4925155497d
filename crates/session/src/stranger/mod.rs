//! A host whose car is a stranger to its driver: it calibrates, and then races alone.

mod cars;

pub use cars::{Physics, Stranger};

use std::sync::Arc;

use sparring_drive::calibration::{Calibration, CalibrationError};
use sparring_drive::car::CarProfile;
use sparring_drive::control::EventKind;
use sparring_drive::race::{Course, DriverDef, Race, RaceSettings};
use sparring_drive::track::Track;

use crate::SessionError;

/// A run is given up after this many times what its line would take.
const SLOWEST: f64 = 3.0;

/// A car, a track, and the habits of the game that they are in.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    /// Where it drives.
    pub track: &'a Track,
    /// What it drives.
    pub car: Stranger,
    /// Seconds from one step to the next.
    pub step: f64,
    /// Whether it moves a car whose driver asks for that.
    pub grants_resets: bool,
}

/// What came of a calibration.
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    /// The car as it was found to be.
    pub profile: CarProfile,
    /// How long that took, in the game's seconds.
    pub duration: f64,
    /// How many resets were granted.
    pub resets: u32,
}

/// What came of some laps.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// Each lap that was completed, in seconds.
    pub lap_times: Vec<f64>,
    /// When, on which lap from 0, and how far round the car's centre crossed an edge.
    pub departures: Vec<(f64, usize, f64)>,
    /// How many resets the driver needed.
    pub resets: u32,
}

impl<'a> Game<'a> {
    /// A game at 50 Hz that grants resets.
    pub fn new(track: &'a Track, car: Stranger) -> Self {
        Self { track, car, step: 0.02, grants_resets: true }
    }

    /// The car on the first place of the grid.
    pub fn on_grid(&self) -> Physics {
        let place = self.track.grid_slot(0, 1, self.car.profile().body);
        let road = self.track.main().at(place.distance);
        self.car.at(road.surface_point(place.offset).into(), road.tangent.extend(0.0).into())
    }

    /// Lets a driver who knows only the car's size measure the rest.
    pub fn calibrate(&self) -> Result<Measured, CalibrationError> {
        let mut calibration = Calibration::new(self.track, self.car.profile().body)?;
        let (mut car, mut duration, mut resets) = (self.on_grid(), 0.0, 0);
        loop {
            let controls = calibration.step(self.track, car.state(), self.step)?;
            if let Some(profile) = calibration.profile() {
                return Ok(Measured { profile, duration, resets });
            }
            if let Some(pose) = calibration.reset_request().filter(|_| self.grants_resets) {
                car.reset(pose);
                resets += 1;
            } else {
                car.step(self.track, controls, self.step);
            }
            duration += self.step;
        }
    }

    /// Races alone at skill 1, with a driver who believes in `profile` and a line solved for it.
    /// `grip` gives the car's grip for the laps driven so far. The driver is not told of it.
    pub fn race(
        &self,
        profile: &CarProfile,
        laps: u32,
        grip: impl Fn(f64) -> f64,
    ) -> Result<Run, SessionError> {
        let course = Course::new(self.track.clone(), profile);
        let course = Arc::new(course.map_err(|error| SessionError::Course(error.to_string()))?);
        let time_limit = SLOWEST * f64::from(laps) * course.line().duration();
        let mut settings = RaceSettings::default();
        settings.rules.race.laps = laps;
        let mut race = Race::new(course, settings, 0)?;
        let id = race.add_driver(DriverDef::new(*profile, 1.0))?;
        let (mut car, mut run, mut was_on_road) = (self.on_grid(), Run::default(), true);
        while run.lap_times.len() < laps as usize && race.control().time() < time_limit {
            race.observe(id, car.state())?;
            race.step(self.step)?;
            run.lap_times.extend(race.events().iter().filter_map(|event| match event.kind {
                EventKind::LapCompleted { duration, .. } => Some(duration),
                _ => None,
            }));
            let place = race.place(id).unwrap_or_default();
            let is_on_road = self.track.surface(place).on_road;
            if std::mem::replace(&mut was_on_road, is_on_road) && !is_on_road {
                run.departures.push((race.control().time(), run.lap_times.len(), place.distance));
            }
            if let Some(pose) = race.reset_request(id).filter(|_| self.grants_resets) {
                car.reset(pose);
                run.resets += 1;
            } else {
                let progress = race.control().standing(id).map_or(0.0, |car| car.progress);
                car.set_grip(grip(progress / self.track.main().length()));
                car.step(self.track, race.controls(id)?, self.step);
            }
        }
        Ok(run)
    }
}

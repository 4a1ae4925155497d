//! A race in a game's own loop.

use std::fmt;

use sparring_drive::race::{self as inner, RaceError};

use super::cockpit::Sensed;
use super::seat::{Seats, refusal};
use super::{CarDef, CarId, CarState, Controls, Course, DriverDef, Pose, Settings, Tyres};
use crate::{Axes, Error, ErrorKind, error};

/// Bots, people and race control on one course. It moves no car and reads no clock.
///
/// Each frame, [`observe`](Self::observe) every car, [`step`](Self::step), and give each bot's car
/// its [`controls`](Self::controls). A clone carries on exactly as the original would, and shares
/// the course: keep clones for rollback, and [`save`](Self::save) for save games.
#[derive(Clone)]
pub struct Race {
    pub(crate) inner: inner::Race,
    pub(crate) axes: Axes,
    pub(super) seats: Seats,
}

/// # Setting up
impl Race {
    /// A race with no cars yet. The same seed and the same calls give the same race.
    pub fn new(course: &Course, settings: &Settings, seed: u64) -> Result<Self, Error> {
        let inner = inner::Race::new(course.inner.clone(), settings.0.clone(), seed);
        Ok(Self { inner: inner.map_err(refusal)?, axes: course.axes, seats: Seats::default() })
    }

    /// Adds a bot at the back of the grid or, after the start, in the pits.
    pub fn add_driver(&mut self, driver: &DriverDef) -> Result<CarId, Error> {
        let def = driver.to_inner(self.axes)?;
        self.seat(&driver.car, |race| race.add_driver(def))
    }

    /// Adds a car that something else drives. Bots race it, and race control times it.
    pub fn add_player(&mut self, car: &CarDef) -> Result<CarId, Error> {
        let profile = car.profile(self.axes)?;
        self.seat(car, |race| race.add_player(profile))
    }

    /// Adds the bot that leads the field under a yellow flag.
    pub fn add_safety_car(&mut self, car: &CarDef) -> Result<CarId, Error> {
        let profile = car.profile(self.axes)?;
        self.seat(car, |race| race.add_safety_car(profile))
    }

    fn seat(
        &mut self,
        car: &CarDef,
        add: impl FnOnce(&mut inner::Race) -> Result<sparring_drive::CarId, RaceError>,
    ) -> Result<CarId, Error> {
        let linkage = car.linkage(self.axes)?;
        let inner = add(&mut self.inner).map_err(refusal)?;
        Ok(self.seats.add(inner, &car.name, linkage, self.inner.controls(inner).ok()))
    }

    /// Takes a car out of the race and its results.
    pub fn remove(&mut self, car: CarId) -> Result<(), Error> {
        self.inner.remove(self.seats.remove(car)?).map_err(refusal)
    }

    /// Where to put a car before its first step, unless the game has a grid of its own. The grid is
    /// spaced for the largest car, and a stage's for their number, so ask once all are in.
    pub fn starting_pose(&self, car: CarId) -> Result<Pose, Error> {
        let pose = self.inner.starting_pose(self.seats.get(car)?.inner).map_err(refusal)?;
        Ok(Pose::of_car(pose, self.axes))
    }
}

/// # Each frame
impl Race {
    /// Tells where a car is and how it moves. A car that has jumped is found again, and a bot that
    /// has not been told for half a second brakes.
    pub fn observe(&mut self, car: CarId, state: &CarState) -> Result<(), Error> {
        self.take_in(car, state.to_inner(self.axes)?)
    }

    fn take_in(&mut self, car: CarId, (state, rolling): Sensed) -> Result<(), Error> {
        let seat = self.seats.get_mut(car)?;
        self.inner.observe(seat.inner, state).map_err(refusal)?;
        seat.rolling = rolling;
        Ok(())
    }

    /// Observes each of `cars` in the state at the same place of `states`, in one call from another
    /// language. If one is refused, none is observed.
    pub fn observe_many(&mut self, cars: &[CarId], states: &[CarState]) -> Result<(), Error> {
        let checked = error::check_pairs(cars, states, |car, state| {
            let sensed = self.seats.get(car).and(state.to_inner(self.axes))?;
            sensed.0.check().map_err(|part| refusal(RaceError::BadState(part)))?;
            Ok(sensed)
        })?;
        cars.iter().zip(checked).try_for_each(|(&car, sensed)| self.take_in(car, sensed))
    }

    /// Moves the race on by `dt` seconds, to the moment of the last observations.
    ///
    /// A step of 0 changes nothing, so a paused game can keep calling it.
    pub fn step(&mut self, dt: f64) -> Result<(), Error> {
        self.inner.step(dt).map_err(refusal)?;
        if dt >= f64::from(f32::EPSILON) {
            for seat in self.seats.iter_mut().filter(|seat| seat.controls.is_some()) {
                let controls = self.inner.controls(seat.inner).map_err(refusal)?;
                seat.controls = Some(seat.linkage.apply(controls, &seat.rolling, dt));
            }
        }
        Ok(())
    }

    /// A bot's controls, to hold until the next step.
    pub fn controls(&self, car: CarId) -> Result<Controls, Error> {
        self.seats.get(car)?.controls.map(Controls::new).ok_or_else(|| refusal(RaceError::NotABot))
    }

    /// The controls of each of these bots, in their order, in one call from another language.
    pub fn controls_many(&self, cars: &[CarId]) -> Result<impl Iterator<Item = Controls>, Error> {
        error::check_each(cars, |&car| self.controls(car).map(drop))?;
        Ok(cars.iter().filter_map(|&car| self.controls(car).ok()))
    }

    /// Where a bot asks for its car to be put, if it does: when it is trapped, and in practice. A
    /// game that does not move cars may ignore it, since the bot keeps trying.
    pub fn reset_request(&self, car: CarId) -> Result<Option<Pose>, Error> {
        let pose = self.inner.reset_request(self.seats.get(car)?.inner);
        Ok(pose.map(|pose| Pose::of_car(pose, self.axes)))
    }
}

/// # Directing the race
impl Race {
    /// The settings in force.
    pub fn settings(&self) -> Settings {
        Settings(self.inner.settings())
    }

    /// Takes over those settings that can change during a race.
    pub fn set_settings(&mut self, settings: &Settings) -> Result<(), Error> {
        self.inner.set_settings(&settings.0).map_err(refusal)
    }

    /// Shows the yellow flag, or begins the restart.
    pub fn set_yellow(&mut self, shown: bool) {
        self.inner.control_mut().set_yellow(shown);
    }

    /// Sets how wet the track is, from 0 (dry) to 1 (soaked).
    pub fn set_wetness(&mut self, wetness: f64) -> Result<(), Error> {
        if !(0.0..=1.0).contains(&wetness) {
            let text = format!("the wetness is {wetness}, but must be from 0 to 1");
            return Err(Error::new(ErrorKind::Input, text));
        }
        self.inner.control_mut().set_wetness(wetness);
        Ok(())
    }

    /// The share of its dry grip that a car is taken to have, on its tyres in this weather. Apply it
    /// to your physics, or fit the `weather` settings to what your physics does.
    pub fn grip(&self, car: CarId) -> Result<f64, Error> {
        Ok(self.inner.control().grip(self.seats.get(car)?.inner))
    }

    /// Tells that a car now has these tyres, for a game with pit stops of its own.
    pub fn set_tyres(&mut self, car: CarId, tyres: Tyres) -> Result<(), Error> {
        self.inner.control_mut().set_tyres(self.seats.get(car)?.inner, tyres.to_inner());
        Ok(())
    }

    /// Brings a car into the pits at the next chance.
    pub fn request_pit(&mut self, car: CarId) -> Result<(), Error> {
        self.inner.control_mut().request_pit(self.seats.get(car)?.inner);
        Ok(())
    }
}

impl fmt::Debug for Race {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Race")
            .field("track", &self.inner.course().track().name())
            .field("cars", &self.seats.iter().count())
            .field("time", &self.time())
            .finish_non_exhaustive()
    }
}

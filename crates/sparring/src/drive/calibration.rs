//! Measuring a game's car.

use std::fmt;

use sparring_drive::calibration::{self as inner, CalibrationError};

use super::cockpit::Linkage;
use super::{CarDef, CarState, Controls, Pose, Track};
use crate::{Error, ErrorKind};

/// A driver who finds out what a car can do, from its size and its controls alone.
///
/// It takes a few minutes of the game's time, alone on a track, and can be run headless:
///
/// ```
/// # use sparring::drive::{Calibration, CarDef, CarState, Track};
/// # #[path = "../../examples/arcade/physics.rs"] mod physics;
/// # use physics::Body;
/// # let track = Track::built_in("oval", sparring::Axes::Y_UP_RIGHT_HANDED)?;
/// let mut calibration = Calibration::new(&track, &CarDef::new("coupé", 4.5, 1.9))?;
/// let mut body = Body::at(calibration.starting_pose()); // Your own physics.
/// let car = loop {
///     let state = CarState::new(body.position, body.forward, body.velocity, body.spin);
///     body.drive(calibration.step(&state, 0.02)?, 0.02);
///     if let Some(pose) = calibration.reset_request() {
///         body = Body::at(pose);
///     }
///     if let Some(car) = calibration.result() {
///         break car;
///     }
/// };
/// # let sparring::Value::Number(grip) = car.get("cornering")? else { panic!() };
/// # assert!((grip - 14.0).abs() < 1.0, "{grip}");
/// # Ok::<(), sparring::Error>(())
/// ```
#[derive(Clone)]
pub struct Calibration {
    inner: inner::Calibration,
    track: Track,
    car: CarDef,
    linkage: Linkage,
    controls: Controls,
    start: Pose,
}

impl Calibration {
    /// Begins with a car of which only the name, the size and the way that it changes gear count.
    pub fn new(track: &Track, car: &CarDef) -> Result<Self, Error> {
        let body = car.profile(track.axes)?.body;
        let start = sparring_drive::race::Pose::at(&track.inner, track.inner.grid_slot(0, 1, body));
        let brake = if car.brake_reverses_below > 0.0 { 0.0 } else { 1.0 };
        Ok(Self {
            inner: inner::Calibration::new(&track.inner, body).map_err(refusal)?,
            track: track.clone(),
            car: car.clone(),
            linkage: car.linkage(track.axes)?,
            controls: Controls { brake, ..Controls::default() },
            start: Pose::of_car(start, track.axes),
        })
    }

    /// Where to put the car. Anywhere else on the road will do, if it faces along it.
    pub fn starting_pose(&self) -> Pose {
        self.start
    }

    /// Takes in where the car is, `dt` seconds after the last call, and returns the controls to
    /// hold until the next. Once it is done, they stop the car.
    pub fn step(&mut self, state: &CarState, dt: f64) -> Result<Controls, Error> {
        let (state, rolling) = state.to_inner(self.track.axes)?;
        let controls = self.inner.step(&self.track.inner, state, dt).map_err(refusal)?;
        if dt > 0.0 {
            self.controls = Controls::new(self.linkage.apply(controls, &rolling, dt));
        }
        Ok(self.controls)
    }

    /// Where the driver would like the car put. If the game does not, it drives back by itself.
    pub fn reset_request(&self) -> Option<Pose> {
        self.inner.reset_request().map(|pose| Pose::of_car(pose, self.track.axes))
    }

    /// Roughly how much is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.inner.progress()
    }

    /// The car with its measured figures, once it is done. They serve on any track.
    pub fn result(&self) -> Option<CarDef> {
        self.inner.profile().map(|profile| self.car.with_figures(&profile))
    }
}

fn refusal(error: CalibrationError) -> Error {
    let kind = match error {
        CalibrationError::BadState(_) | CalibrationError::BadTimeStep(_) => ErrorKind::Input,
        CalibrationError::Line(_) => ErrorKind::Course,
        _ => ErrorKind::Calibration,
    };
    Error::new(kind, error)
}

impl fmt::Debug for Calibration {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Calibration").field(&self.car.name).field(&self.progress()).finish()
    }
}

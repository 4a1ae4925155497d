//! Who takes part in a scene, in what, and from where.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, direction};
use sparring_drive::race::DriverDef;
use sparring_drive::track::Ribbon;
use sparring_sim::circuit::CarSpec;

use crate::{Script, SessionError};

/// Who works a car's controls.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Seat {
    /// A bot. It is told the true figures of its car, whatever the definition says.
    Bot(Box<DriverDef>),
    /// A scripted person, of whom the bots know only what they see.
    Person(Script),
    /// A real person, whose controls come through [`Session::set_controls`](crate::Session).
    Live,
    /// The safety car's driver.
    SafetyCar,
}

/// A start anywhere on the main ribbon, instead of on the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Placement {
    /// Along the track.
    pub distance: f64,
    /// To the left of the spine.
    pub offset: f64,
    /// Of the nose, anticlockwise from the way that the track runs.
    pub heading: f64,
    /// Along the nose.
    pub speed: f64,
}

impl Placement {
    /// At rest, facing along the track.
    pub fn new(distance: f64, offset: f64) -> Self {
        Self { distance, offset, ..Self::default() }
    }

    /// The same place, with the nose turned by `heading` radians.
    pub fn turned(self, heading: f64) -> Self {
        Self { heading, ..self }
    }

    /// The same place, at this speed.
    pub fn moving(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// The position, and the unit direction of the nose.
    pub(crate) fn pose(&self, ribbon: &Ribbon) -> (Vec3, Vec3) {
        let cut = ribbon.at(self.distance);
        (cut.surface_point(self.offset), cut.tangent.rotate(direction(self.heading)).extend(0.0))
    }

    fn check(&self, ribbon: &Ribbon) -> Result<(), &'static str> {
        const FASTEST: f64 = 300.0;
        if !(self.distance.is_finite() && self.heading.is_finite() && self.speed.abs() <= FASTEST) {
            return Err("its place needs a finite distance and heading, and at most 300 m/s");
        }
        let inside = ribbon.at(self.distance).walls.contains(self.offset);
        if inside { Ok(()) } else { Err("it is placed beyond the walls; use a smaller offset") }
    }
}

/// One car of a scene.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entrant {
    /// What results and replays call it.
    pub name: String,
    /// Who drives it.
    pub seat: Seat,
    /// Its figures, if they are not those of the scene's car.
    pub spec: Option<CarSpec>,
    /// Where it starts, if not on the grid.
    pub placement: Option<Placement>,
}

impl Entrant {
    /// An entrant in the scene's car, on the grid.
    pub fn new(name: impl Into<String>, seat: Seat) -> Self {
        Self { name: name.into(), seat, spec: None, placement: None }
    }

    pub(crate) fn check(&self, ribbon: &Ribbon) -> Result<(), SessionError> {
        let script = if let Seat::Person(script) = &self.seat { script.check() } else { Ok(()) };
        script
            .and(self.placement.map_or(Ok(()), |placement| placement.check(ribbon)))
            .map_err(|cause| SessionError::Entrant { name: self.name.clone(), cause })
    }
}

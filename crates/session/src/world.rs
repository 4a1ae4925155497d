//! The physics that a session is hosted in.

use serde::{Deserialize, Serialize};
use sparring_drive::car::{CarState, Controls};
use sparring_drive::race::Course;
use sparring_drive::track::Place;
use sparring_sim::circuit::{self, CarSpec, Contact};
use sparring_sim::offroad::Landscape;

use crate::SessionError;

/// One of the simulated worlds. Their own methods say what these do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum World {
    /// Slip-angle tyres on a track.
    Circuit(circuit::World),
    /// Rapier's vehicles on a landscape.
    #[cfg(feature = "offroad")]
    Offroad(Box<sparring_sim::offroad::World>),
}

/// Declares methods that both worlds have.
macro_rules! in_either {
    ($($(#[$doc:meta])* fn $name:ident($self:ident: $this:ty $(, $arg:ident: $type:ty)*) $(-> $result:ty)?;)+) => {$(
        $(#[$doc])*
        pub fn $name($self: $this $(, $arg: $type)*) $(-> $result)? {
            match $self {
                Self::Circuit(world) => world.$name($($arg),*),
                #[cfg(feature = "offroad")]
                Self::Offroad(world) => world.$name($($arg),*),
            }
        }
    )+};
}

impl World {
    #[cfg_attr(not(feature = "offroad"), expect(unused_variables))]
    pub(crate) fn new(
        course: &Course,
        landscape: Option<&Landscape>,
    ) -> Result<Self, SessionError> {
        match landscape {
            None => Ok(Self::Circuit(circuit::World::new())),
            #[cfg(feature = "offroad")]
            Some(land) => {
                Ok(Self::Offroad(Box::new(sparring_sim::offroad::World::new(land, course))))
            }
            #[cfg(not(feature = "offroad"))]
            Some(_) => Err(SessionError::NoOffroad),
        }
    }

    pub(crate) fn step(&mut self, course: &Course, dt: f64) {
        match self {
            Self::Circuit(world) => world.step(course.track(), dt),
            #[cfg(feature = "offroad")]
            Self::Offroad(world) => world.step(course, dt),
        }
    }

    /// Whether none of a car's wheels is on the ground. On a circuit they always are.
    #[cfg_attr(not(feature = "offroad"), expect(unused_variables))]
    pub fn is_airborne(&self, car: usize) -> bool {
        match self {
            Self::Circuit(_) => false,
            #[cfg(feature = "offroad")]
            Self::Offroad(world) => world.is_airborne(car),
        }
    }

    in_either! {
        /// Adds a car at rest, and returns its index.
        fn add_car(self: &mut Self, spec: CarSpec, position: [f64; 3], forward: [f64; 3]) -> usize;
        /// Moves a car somewhere else, at rest and with its controls released.
        fn reset(self: &mut Self, car: usize, position: [f64; 3], forward: [f64; 3]);
        /// Sets a car moving.
        fn set_velocity(self: &mut Self, car: usize, velocity: [f64; 3], yaw_rate: f64);
        /// Sets a car's controls until they are set again.
        fn set_controls(self: &mut Self, car: usize, controls: Controls);
        /// Sets the grip of a car's tyres in the present weather: 1 when dry.
        fn set_grip(self: &mut Self, car: usize, grip: f64);
        /// The contacts that the last step counted.
        fn contacts(self: &Self) -> &[Contact];
        /// Where a car is and how it moves.
        fn state(self: &Self, car: usize) -> CarState;
        /// The figures of a car.
        fn spec(self: &Self, car: usize) -> &CarSpec;
        /// A car's controls, as last set.
        fn controls(self: &Self, car: usize) -> Controls;
        /// Where a car is on the track. It has no place until the first step after it was put there.
        fn place(self: &Self, car: usize) -> Option<Place>;
        /// Whether a car's centre is on the road, if it has a place.
        fn on_road(self: &Self, car: usize) -> Option<bool>;
    }
}

//! Cars with slip-angle tyres on a track, solid against each other, the walls and obstacles.

mod barriers;
mod car;
mod car_file;
mod chassis;
mod contact;
mod gearbox;
mod overlap;
mod road;
mod solid;
mod spec;
mod traffic;
mod tyre;
mod world;

#[cfg(feature = "offroad")]
pub(crate) use contact::ContactLog;
pub use contact::{Contact, Touched};
pub use spec::{Aero, Brakes, CarSpec, Driven, Engine, Frame, Steering, Tyres};
pub use world::World;

//! A car as its driver knows it: what it can do, what it feels like now, and its controls.

mod cockpit;
mod coupling;
mod envelope;
mod profile;

pub use cockpit::{CarState, Controls, Lights};
pub use coupling::Coupling;
pub use envelope::{Envelope, Ground};
pub use profile::{Body, CarProfile, Handling};

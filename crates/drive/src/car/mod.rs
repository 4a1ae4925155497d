//! A car as its driver knows it: what it can do, what it feels like now, and its controls.

mod cockpit;
mod envelope;
mod profile;

pub use cockpit::{CarState, Controls, Lights};
pub use envelope::{Envelope, Ground};
pub use profile::{Body, CarProfile, Handling};

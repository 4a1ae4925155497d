//! Hang gliders, and the air that they fly in.

mod air;
mod day;
mod glider;
mod gusts;
mod hill;
mod patch;
pub mod profile;
mod summits;
mod thermals;
mod wing;

pub use air::{Air, AirSample, AirSettings, Probe, density};
pub use day::Day;
pub use glider::{Footing, Glider, VARIOMETER_LAG};
pub use hill::built_in_ridge;
pub use thermals::Thermal;
pub use wing::Wing;

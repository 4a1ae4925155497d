//! Hang-glider pilots that find lift by feel, share the sky and queue to launch.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.

mod buckets;
mod cockpit;
pub mod field;
mod mode;
pub mod names;
mod pilot;
mod polar;
mod prefetch;
pub mod queue;
pub mod settings;
pub mod site;
mod sky;
mod traffic;

pub use buckets::Buckets;
pub use cockpit::{Cloud, Clouds, Controls, Pose, Senses, Turn};
pub use mode::{Mode, Reason};
pub use pilot::{Belief, PilotDef, Report};
pub use polar::{Polar, PolarError, Quadratic, SEA_LEVEL_DENSITY, speed_scale};
pub use prefetch::prefetch;
pub use sky::{Sky, SkyError, SkyState};

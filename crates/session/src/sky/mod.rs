//! Hang gliders flown in the simulated air: scenes, the step loop and what it measures.

mod flier;
mod recording;
mod result;
mod scene;
mod session;
mod step;
mod telemetry;
pub mod trial;
mod watch;

pub use flier::{Flier, Seat};
pub use recording::Recording;
pub use result::{PilotResult, SkyResult};
pub use scene::{SkyScene, SkySessionError, wind_from};
pub use session::{SkySession, SkySessionState};
pub use telemetry::SkyTelemetry;
pub use watch::Sharing;

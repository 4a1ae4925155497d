//! Scenes, the step loop, metrics and the recorder of Sparring.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.
//!
//! ```
//! use sparring_session::Scene;
//!
//! let result = Scene::on("oval").car("slow", 0.2).car("fast", 1.0).run_laps(2)?;
//! assert_eq!(result.order(), ["fast", "slow"]);
//! # Ok::<(), sparring_session::SessionError>(())
//! ```

mod entrant;
mod error;
mod host;
mod incident;
mod person;
pub mod pinned;
mod practice;
pub mod replay;
mod result;
mod route;
mod scene;
mod script;
mod session;
pub mod sky;
pub mod stranger;
pub mod table;
mod telemetry;
mod world;

pub use entrant::{Entrant, Placement, Seat};
pub use error::SessionError;
pub use host::HostSettings;
pub use incident::{Incident, IncidentKind};
pub use practice::Lesson;
pub use result::{CarResult, RaceResult, ResultRow};
pub use scene::{Scene, Venue};
pub use script::{Cue, Script, Stunt};
pub use session::{Car, Session};
pub use telemetry::Telemetry;
pub use world::World;

//! Computer opponents for racing and flying games.
//!
//! Sparring's bots work the player's own controls, in the player's own physics, from what a person
//! could sense. Your game owns the world: it tells where each vehicle is, takes a step, and reads
//! each bot's controls. The library reads no clock and starts no thread, and the same seed with the
//! same calls gives the same race on every platform.
//!
//! | Feature | Module | For |
//! |---|---|---|
//! | `drive` (default) | [`drive`] | Cars on circuits, on stages and off-road. **Start here** |
//! | `soar` (default) | [`soar`] | Hang gliders |
//! | `zone` (default) | [`soar::Zone`] | One sky for several people, with no sockets |
//! | `files` (default) | | The functions that read or write a file |
//!
//! # Conventions
//!
//! - [`Axes`] are given once. Every position, size and speed is then in your game's own axes and
//!   units. Times are seconds, angles radians, and whatever is set by name is in SI units.
//! - Bad input gives an [`Error`] and changes nothing. It never gives a panic or a NaN.
//! - Structs and enums are `#[non_exhaustive]`: make one with `new` or `default`, then set fields.

// What the disciplines share is not all used by each.
#![cfg_attr(not(feature = "drive"), allow(dead_code))]

mod axes;
mod debug;
#[cfg(feature = "drive")]
pub mod drive;
mod error;
mod place;
mod save;
mod settings;
#[cfg(feature = "soar")]
pub mod soar;
mod state;
mod terrain;

pub use axes::Axes;
pub use debug::{DebugDraw, Mark};
pub use error::{Error, ErrorKind};
pub use place::{Obstacle, Pose};
pub use settings::Value;
pub use terrain::{Ground, HeightMap, Terrain};

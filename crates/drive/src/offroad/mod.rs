//! Off-road routes: from a rough sketch and the terrain under it to a line that a driver can take.
//!
//! A [`Country`] is baked once. The `frame` gives every way of the sketch one ribbon to be measured
//! on, the `survey` asks the terrain what lies across it, and the [`Lattice`] is laid over that.
//!
//! On the move, each bot's [`Navigator`] runs a [`Search`] of the lattice and has the result
//! smoothed into its own line. From there on, driver and racecraft are those of a circuit.

mod ability;
mod bake;
mod country;
mod elbow_room;
mod error;
mod frame;
mod lattice;
mod loads;
mod navigator;
mod obstacles;
mod polish;
mod probe;
mod prospects;
mod relief;
mod ride;
mod route;
mod search;
mod seat;
mod settings;
mod smooth;
mod speeds;
mod survey;

pub use ability::Ability;
pub use country::Country;
pub use error::OffroadError;
pub use lattice::{Edge, Lattice, Vertex};
pub use navigator::{Navigator, Outlook};
pub use obstacles::{Blocker, Obstacles};
pub use probe::Dropped;
pub use search::{Found, Request, Search};
pub use seat::Seat;
pub use settings::OffroadSettings;

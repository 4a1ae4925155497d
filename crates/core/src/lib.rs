//! What every Sparring discipline shares: maths, random streams, ids, settings, terrain, the roster.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.

pub mod arena;
pub mod envelope;
pub mod math;
mod named;
pub mod random;
pub mod roster;
pub mod settings;
pub mod spelling;
pub mod terrain;

#[doc(hidden)]
pub use serde;

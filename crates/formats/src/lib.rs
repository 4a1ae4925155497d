//! The files that Sparring reads and writes: tracks, racing lines, terrain and flights.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.

pub mod atomic;
mod error;
pub mod garage;
pub mod igc;
pub mod line;
pub mod notes;
pub mod profile;
pub mod radio_log;
pub mod terrain;
mod text;
pub mod toml_file;
pub mod track;

pub use error::{FileError, nearest, quoted, suggest};
pub use text::Text;

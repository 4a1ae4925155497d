//! The files that Sparring reads and writes: tracks, racing lines, terrain, flights and radio logs.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.

pub mod atomic;
mod bytes;
mod error;
pub mod garage;
pub mod igc;
pub mod line;
pub mod notes;
pub mod radio_log;
mod sheet;
pub mod terrain;
mod text;
pub mod toml_file;
pub mod track;

pub use error::{FileError, quoted, suggest};
pub use text::Text;

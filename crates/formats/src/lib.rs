//! The files that Sparring reads and writes: tracks in four formats, and racing lines.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.

mod error;
pub mod line;
mod text;
pub mod toml_file;
pub mod track;

pub use error::{FileError, nearest, quoted, suggest};
pub use text::Text;

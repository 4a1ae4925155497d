//! What must hold of any bytes, for each kind of input. Nothing here may panic, hang or swell.

mod files;
mod library;

pub use files::*;
pub use library::*;

//! Our own track format, in TOML. It can say all that a `TrackDef` can.

mod keys;
mod read;
mod write;

pub(super) use read::read;
pub use write::to_toml;

/// The version that is written, and the latest that is read.
const FORMAT: u32 = 1;

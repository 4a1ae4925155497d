//! Written by `cargo run -p sparring-generate`.

#![allow(missing_docs, clippy::all, clippy::too_many_lines)]

#[cfg(feature = "json")]
pub(crate) mod calls;
pub mod names;
#[cfg(feature = "json")]
mod records;

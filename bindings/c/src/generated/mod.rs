//! Written by `cargo run -p sparring-generate`.

#![allow(dead_code, unused_unsafe, clippy::all, clippy::too_many_lines)]

mod functions;
pub(crate) mod types;

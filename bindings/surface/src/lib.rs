//! What the bindings of Sparring share. Rust programs use the `sparring` crate instead.
//!
//! The surface of every binding is the public surface of that crate, under the flat [`names`] that
//! other languages need. Its objects live in a table, [`Objects`], and are known by handles.

mod axes;
mod fault;
#[rustfmt::skip]
mod generated;
#[cfg(feature = "json")]
pub mod json;
mod line;
mod objects;
mod status;
mod word;

pub use axes::axes;
pub use fault::{Fault, catch_bugs};
pub use generated::names;
pub use line::lines;
pub use objects::{Object, Objects};
pub use word::Word;

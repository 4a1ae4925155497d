//! Sparring's C interface, which is also its WebAssembly module. `docs/bindings/c.md` is its manual.
//!
//! The functions and records are generated from the `sparring` crate. What is written by hand is how
//! each kind of value crosses the boundary.
//!
//! # Safety
//!
//! Every pointer that comes from C must be null, or valid for as much as its type, its count or the
//! record's `size` says. Text must end with a zero. Nothing else is trusted.

#![allow(unsafe_code, reason = "a C interface is made of raw pointers")]
#![allow(unreachable_pub, reason = "cbindgen describes only what is `pub`")]
#![allow(clippy::missing_safety_doc, reason = "one rule, above, holds for every function")]

mod call;
#[rustfmt::skip]
mod generated;
mod input;
mod output;
mod terrain;
mod values;
/// cbindgen:ignore
#[cfg(target_arch = "wasm32")]
mod wasm;

//! Reference physics in which Sparring's bots are shown and measured.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.

pub mod arcade;
pub mod circuit;
pub mod offroad;
pub mod sky;
pub mod table;

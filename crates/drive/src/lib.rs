//! Driving: tracks, racing lines, drivers, racecraft and race control.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.
//!
//! Units are SI. x is east, y north and z up; angles are anticlockwise radians, and left is positive.

pub mod aids;
pub mod calibration;
pub mod car;
pub mod control;
pub mod driver;
pub mod field;
pub mod line;
pub mod offroad;
pub mod path;
pub mod practice;
pub mod race;
pub mod racecraft;
pub mod track;

/// Names a car in a race.
pub type CarId = sparring_core::arena::Id;

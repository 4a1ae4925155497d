//! Table racing: opponents for Carrera HYBRID cars.
//!
//! This crate is an implementation detail. Depend on `sparring`, whose interface is stable.
//!
//! It touches no radio and no clock. A [`Station`](radio::Station) takes the cars' notifications
//! and the time, and gives packets to send. [`Table`] is the station that races.
//!
//! A *speed* with no unit is a share of the full speed command. A *lateral* value runs from -1 at
//! the right to 1 at the left, and a *tile* is one piece of a layout.

mod course;
pub mod garage;
pub mod layout;
pub mod line;
pub mod pilot;
pub mod place;
pub mod protocol;
pub mod radio;
pub mod review;
pub mod settings;
pub mod setup;
mod table;

pub use course::{Course, CourseError};
pub use table::{Car, Entrant, Input, Role, Stage, Table, TableError};

/// Seconds from one decision to the next.
pub const TICK: f64 = 0.045;
/// The length of a car, in metres.
pub const CAR_LENGTH: f64 = 0.095;
/// The width of a car, in metres.
pub const CAR_WIDTH: f64 = 0.038;
/// How far from the middle a lateral value of 1 is taken to hold a car, in metres.
pub const REACH: f64 = 0.0927;

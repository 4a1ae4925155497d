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

/// Declares an enum whose variants files, logs and the viewer call by the same words.
macro_rules! named {
    ($(#[$meta:meta])* pub enum $enum:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $enum { $($(#[$doc])* #[serde(rename = $name)] $variant,)+ }

        impl $enum {
            /// Every variant of this release.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// Their names.
            pub const NAMES: &[&str] = &[$($name),+];

            /// Its name in files and logs.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// The variant of this name.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }
        }

        impl sparring_core::settings::Value for $enum {}
    };
}
use named;

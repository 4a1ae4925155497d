//! IGC, the format of flight recorders.
//!
//! ```
//! use sparring_formats::igc::Flight;
//!
//! let igc = b"HFDTE030416\r\nB1200004612584N01249706EA0098801046\r\n";
//! let flight = Flight::from_bytes("short.igc", igc)?;
//! assert_eq!(flight.fixes[0].time, 12 * 3600);
//! assert_eq!(flight.fixes[0].satellite_altitude, 1046.0);
//! # Ok::<(), sparring_formats::FileError>(())
//! ```

mod airborne;
mod parse;
mod write;

use std::path::Path;

pub use airborne::Moment;

use crate::terrain::LatLon;
use crate::{FileError, Text};

/// The seconds in a day.
const DAY: u32 = 24 * 3600;

/// Reads the flight in a file.
pub fn read(path: impl AsRef<Path>) -> Result<Flight, FileError> {
    parse::flight(&Text::open(path.as_ref())?)
}

/// What a recorder logged.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// The day of the first fix, in UTC.
    pub date: Option<Date>,
    /// Empty if unknown.
    pub pilot: String,
    /// The type of aircraft. Empty if unknown.
    pub glider: String,
    /// In order of time.
    pub fixes: Vec<Fix>,
    /// What the reader chose or left out, for the user to see.
    pub notes: Vec<String>,
}

impl Flight {
    /// A flight to be written.
    pub fn new(date: Date, pilot: &str, glider: &str, fixes: Vec<Fix>) -> Self {
        let (pilot, glider) = (pilot.to_owned(), glider.to_owned());
        Self { date: Some(date), pilot, glider, fixes, notes: Vec::new() }
    }

    /// Reads the content of a file called `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        parse::flight(&Text::decode(name, bytes)?)
    }
}

/// A day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    /// From 1980 to 2079, since a file holds two digits of it.
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
    /// From 1 to 31.
    pub day: u8,
}

/// Where the aircraft was at one time.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fix {
    /// In seconds since the midnight, UTC, that began the flight's date. It may pass the next.
    pub time: u32,
    /// A file holds it to a thousandth of a minute, which is 1.9 m.
    pub place: LatLon,
    /// In metres. Always 0 from a recorder without a barometer.
    pub pressure_altitude: f64,
    /// In metres.
    pub satellite_altitude: f64,
    /// Whether the receiver had a position in three dimensions.
    pub is_valid: bool,
}

impl Fix {
    /// A valid fix whose two altitudes agree.
    pub fn new(time: u32, place: LatLon, altitude: f64) -> Self {
        let (pressure_altitude, satellite_altitude) = (altitude, altitude);
        Self { time, place, pressure_altitude, satellite_altitude, is_valid: true }
    }
}

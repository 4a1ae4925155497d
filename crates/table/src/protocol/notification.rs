//! What a car tells its host.

use serde::{Deserialize, Serialize};

use super::{HEADER, NEUTRAL, checksum};

const FINISH_FLAG: u8 = 0x08;
/// The battery's reading when it is empty and when it is full.
const BATTERY: [f64; 2] = [138.0, 155.0];

/// The part of a car's status that is understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notification {
    /// Motion along the car. It falls as the car speeds up.
    pub surge: i8,
    /// Motion across the car.
    pub sway: i8,
    /// The battery's raw reading, which sags under load.
    pub battery: u8,
    /// It rises by one on entering a piece, wraps, and has no fixed origin.
    pub counter: u8,
    /// The code that the sensor reads.
    pub code: u8,
    /// Held for about a second from the finish line on. Some cars never set it.
    pub finish_flag: bool,
}

impl Notification {
    /// The code between pieces, off the track and at a crawl.
    pub const BLANK: u8 = 0x00;
    /// The code of a car that has read nothing since it was switched on.
    pub const UNREAD: u8 = 0xff;

    /// Reads a status. Its checksum is not known for certain, so it is not held against it.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        (bytes.len() >= 16 && bytes[0] == HEADER).then(|| Self {
            surge: bytes[1].cast_signed(),
            sway: bytes[3].cast_signed(),
            battery: bytes[10],
            counter: bytes[11],
            code: bytes[12],
            finish_flag: bytes[15] & FINISH_FLAG != 0,
        })
    }

    /// Its bytes, with those that are not understood as a standing car sends them.
    pub fn encode(&self) -> [u8; 19] {
        let mut bytes = [0; 19];
        bytes[..4].copy_from_slice(&[HEADER, self.surge as u8, 0x9c, self.sway as u8]);
        bytes[10..13].copy_from_slice(&[self.battery, self.counter, self.code]);
        bytes[14] = NEUTRAL;
        bytes[15] = if self.finish_flag { FINISH_FLAG } else { 0 };
        bytes[18] = checksum(&bytes);
        bytes
    }

    /// The battery's charge from 0 to 1, as it reads at this moment.
    pub fn charge(&self) -> f64 {
        sparring_core::math::ramp(f64::from(self.battery), BATTERY[0], BATTERY[1])
    }
}

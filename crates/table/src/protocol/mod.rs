//! The bytes that pass between a host and a car, as others have reverse-engineered them.

mod command;
mod notification;

pub use command::{Command, Lamps, Packet};
pub use notification::Notification;

/// The name of every car begins with this.
pub const NAME_PREFIX: &str = "HYBRID";
/// Nordic's UART service, which carries both characteristics.
pub const SERVICE: u128 = 0x6e400001_b5a3_f393_e0a9_e50e24dcca9e;
/// The one characteristic that may be written to.
pub const COMMANDS: u128 = 0x6e400002_b5a3_f393_e0a9_e50e24dcca9e;
/// The characteristic that notifies.
pub const STATUS: u128 = 0x6e400003_b5a3_f393_e0a9_e50e24dcca9e;

/// The speed step of a full speed command.
pub const TOP_STEP: f64 = 127.0;
/// How fast a typical car goes for each step, in m/s.
pub const SPEED_PER_STEP: f64 = 0.0119;
/// The same for the full command.
pub const FULL_SPEED: f64 = SPEED_PER_STEP * TOP_STEP;

const HEADER: u8 = 0xaf;
/// The speed byte of a standing car.
const NEUTRAL: u8 = 0xdf;

/// CRC-8/NRSC-5.
pub fn checksum(bytes: &[u8]) -> u8 {
    let shift = |crc: u8, _| if crc & 0x80 == 0 { crc << 1 } else { (crc << 1) ^ 0x31 };
    bytes.iter().fold(0xff, |crc, byte| (0..8).fold(crc ^ byte, shift))
}

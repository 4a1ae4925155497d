//! Emulated Carrera HYBRID cars on a mat, behind an emulated radio. Only bytes go in and out.
//!
//! Where real cars have been measured, the emulator follows the measurement. Where they have not,
//! it assumes the worse case: a car drives on with its last command, and reports no speed.

mod car;
mod contact;
mod radio;
mod sensor;
mod world;

pub use car::Car;
pub use radio::Delivery;
pub use world::{Happening, World};

use sparring_table::layout::HairpinShape;

sparring_core::settings! {
    /// The emulated table cars and their radio.
    pub struct EmulatorSettings {
        /// The shortest time from one notification of a car to its next.
        shortest_period: f64 = 0.045, number("s", 0.01..=0.5).from_next_start();
        /// The longest.
        longest_period: f64 = 0.07, number("s", 0.01..=0.5).from_next_start();
        /// The radio's mean delay each way.
        delay: f64 = 0.03, number("s", 0.0..=0.3).from_next_start();
        /// By how much a packet may be earlier or later than that.
        jitter: f64 = 0.01, number("s", 0.0..=0.1).from_next_start();
        /// The share of packets that is lost, each way.
        loss: f64 = 0.05, number("", 0.0..=1.0).from_next_start();
        /// The packets that the host's adapter can send. More than that queue up, and then are dropped.
        capacity: f64 = 78.0, number("1/s", 10.0..=1000.0).from_next_start();
        /// What the tyres hold sideways.
        grip: f64 = 1.65, number("m/s²", 0.3..=5.0).from_next_start();
        /// Each car is faster or slower than the usual one by up to this share.
        speed_error: f64 = 0.06, number("", 0.0..=0.3).from_next_start();
        /// The share of readings that give the code of another piece.
        stray_codes: f64 = 0.02, number("", 0.0..=0.3).from_next_start();
        /// The shape that hairpins really have.
        hairpins: HairpinShape = HairpinShape::HalfCircle, choice(HairpinShape::NAMES).from_next_start();
        /// After how long without a command a car stops by itself. At 0 it never does.
        stops_after: f64 = 0.0, number("s", 0.0..=60.0).from_next_start();
        /// After how long somebody puts a blinking car back and shakes it. At 0 nobody does.
        put_back_after: f64 = 2.0, number("s", 0.0..=600.0).from_next_start();
    }
}

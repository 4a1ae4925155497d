//! The program and its real Bluetooth code, against emulated cars behind a fake BlueZ.
//!
//! Each test starts a D-Bus daemon of its own, and the program is told of no other.

#![cfg(target_os = "linux")]
#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod bluez;
mod evening;
mod racing;
mod room;
mod stopping;

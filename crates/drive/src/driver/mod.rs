//! The driver: senses and an intent in, a player's controls out.

pub mod hands;
pub mod motion;
pub mod pace;
pub mod recovery;
pub mod style;

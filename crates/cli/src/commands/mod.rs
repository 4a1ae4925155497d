//! A module for each command: its arguments, its work and its report.

pub(crate) mod catalogue;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod config;
pub(crate) mod fly;
pub(crate) mod line;
#[cfg(feature = "play")]
pub(crate) mod play;
pub(crate) mod race;
#[cfg(feature = "play")]
pub(crate) mod relay;
pub(crate) mod serve;
pub(crate) mod table;
pub(crate) mod terrain;

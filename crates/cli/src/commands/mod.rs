//! A module for each command: its arguments, its work and its report.

pub(crate) mod catalogue;
pub(crate) mod check;
pub(crate) mod config;
pub(crate) mod line;
pub(crate) mod race;
pub(crate) mod terrain;

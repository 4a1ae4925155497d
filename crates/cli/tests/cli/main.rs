//! The program, run as a user runs it.

mod catalogue;
mod check;
mod config;
mod desk;
mod files;
mod first_release;
mod fly;
mod line;
mod manual;
mod offroad;
mod practice;
mod race;
mod real_circuits;
mod serve;
mod table;
mod usage;

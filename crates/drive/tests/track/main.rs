//! Tracks: what is baked from a definition, and where things are on it.

mod branches;
mod edges;
mod errors;
mod features;
mod places;
mod relief;
mod scenes;
mod shapes;

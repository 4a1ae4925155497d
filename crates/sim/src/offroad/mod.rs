//! Cars on terrain, in physics that is not ours: Rapier's ray-cast vehicle on a height field.
//!
//! Landscapes need no physics. The `World` is behind the feature `offroad`.

mod generate;
#[cfg(feature = "offroad")]
mod land;
mod landscape;
#[cfg(feature = "offroad")]
mod vehicle;
#[cfg(feature = "offroad")]
mod world;

pub use generate::{BUILTIN, generated, named, seed_of};
pub use landscape::Landscape;
#[cfg(feature = "offroad")]
pub use world::World;

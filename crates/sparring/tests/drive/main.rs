//! The public interface for driving, used as a game would use it.

mod axes;
mod bad_input;
mod first_release;
mod game;
mod offroad;
#[path = "../../examples/arcade/physics.rs"]
mod physics;
mod practice;
mod racing;
mod saving;
#[path = "../stored/mod.rs"]
mod stored;

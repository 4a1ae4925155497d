//! beaterCore's method for off-road opponents, in our car and our world: the baseline.
//!
//! It follows the account that the game's author, the_hellbox, has given. Whatever that leaves open
//! is searched for, course by course, so that the baseline is at its best.

mod designer;
mod follower;
mod planner;
mod site;

pub use designer::{Baseline, Tuned};
pub use site::Site;

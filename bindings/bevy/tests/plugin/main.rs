//! The examples, run to their ends, and small scenes on their physics.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod cars;
#[cfg(feature = "gizmos")]
mod gizmos;
mod gliders;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/race/main.rs"]
mod race;
mod scene;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/soar/main.rs"]
mod soar;
mod zone;

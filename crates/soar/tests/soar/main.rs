//! What needs no simulator: polars, the site, the field and the queue.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod polar;
mod queue;
mod senses;
mod site;

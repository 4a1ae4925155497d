//! What needs no simulator: polars, the site, the field and the queue.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod polar;
mod queue;
mod senses;
mod site;

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
fn seeded(cases: u32) -> Config {
    Config { cases, failure_persistence: None, rng_seed: RngSeed::Fixed(1), ..Config::default() }
}

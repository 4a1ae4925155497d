//! Benchmarks that reproduce the published figures.

//! What the benchmarks share. Each of them is a file in `benches/`.

pub mod measure;
#[cfg(feature = "offroad")]
pub mod offroad;
pub mod omegasim;
pub mod reference;
pub mod ring;

/// A benchmark only prints its errors.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

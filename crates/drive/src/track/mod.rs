//! A course as a graph of ribbons, baked once from a definition.

mod ribbon;
mod span;

pub use ribbon::{Place, Ribbon, RibbonId, Sample, Section};
pub use span::{Side, Span};

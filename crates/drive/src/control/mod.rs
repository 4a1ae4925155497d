//! Race control: starts, timing, flags, pit stops and the finish.

mod directive;

pub use directive::{Directive, Duty, Lane, Spot};

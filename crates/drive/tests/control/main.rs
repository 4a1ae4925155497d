//! Race control, with toy cars that do as they are told.

mod finish;
mod flags;
mod passes;
mod pits;
mod start;
mod timing;
mod toy;

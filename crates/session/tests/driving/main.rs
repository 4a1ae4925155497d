//! One driver at the wheel: its hands, its pace and its way out of trouble.

mod awkward;
mod bench;
mod calibration;
mod foreign;
mod laps;
mod pedals;
mod recovery;
mod steering;

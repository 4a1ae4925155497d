//! One driver at the wheel: its hands, its pace and its way out of trouble.

mod bench;
mod foreign;
mod pedals;
mod steering;

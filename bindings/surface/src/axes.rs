//! Axes as three plain values.

use sparring::Axes;

use crate::Fault;

/// The axes of a game whose unit of length is `unit` metres.
pub fn axes(y_up: bool, left_handed: bool, unit: f64) -> Result<Axes, Fault> {
    let in_metres = match (y_up, left_handed) {
        (false, false) => Axes::Z_UP_RIGHT_HANDED,
        (false, true) => Axes::Z_UP_LEFT_HANDED,
        (true, false) => Axes::Y_UP_RIGHT_HANDED,
        (true, true) => Axes::Y_UP_LEFT_HANDED,
    };
    Ok(in_metres.with_unit(unit)?)
}

//! A game's coordinates, and the way to and from the engine's own: metres, z up, right-handed.

use serde::{Deserialize, Serialize};

use crate::{Error, ErrorKind};

/// Which way is up in a game, which hand its axes follow, and how long its unit is.
///
/// ```
/// use sparring::Axes;
///
/// let unreal = Axes::Z_UP_LEFT_HANDED.with_unit(0.01)?;
/// # Ok::<(), sparring::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axes(pub(crate) Frame);

/// Apart from [`Axes`], so that saving it is no part of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Frame {
    is_y_up: bool,
    is_left_handed: bool,
    unit: f64,
}

impl Axes {
    /// As in Blender, ROS and maps: x east, y north, z up. This is the default.
    pub const Z_UP_RIGHT_HANDED: Self = Self::in_metres(false, false);
    /// As in Unreal, whose unit is the centimetre.
    pub const Z_UP_LEFT_HANDED: Self = Self::in_metres(false, true);
    /// As in Bevy, Godot, three.js and glTF.
    pub const Y_UP_RIGHT_HANDED: Self = Self::in_metres(true, false);
    /// As in Unity.
    pub const Y_UP_LEFT_HANDED: Self = Self::in_metres(true, true);

    const fn in_metres(is_y_up: bool, is_left_handed: bool) -> Self {
        Self(Frame { is_y_up, is_left_handed, unit: 1.0 })
    }

    /// The same axes, for a game whose unit of length is this many metres.
    pub fn with_unit(self, metres: f64) -> Result<Self, Error> {
        if !(1e-6..=1e6).contains(&metres) {
            let text = format!("the unit is {metres} m, but must be from 1e-6 to 1e6 m");
            return Err(Error::new(ErrorKind::Input, text));
        }
        Ok(Self(Frame { unit: metres, ..self.0 }))
    }

    /// Swapping y and z changes the hand, and so does turning north round.
    fn north(self) -> f64 {
        if self.0.is_y_up == self.0.is_left_handed { 1.0 } else { -1.0 }
    }

    pub(crate) fn direction_in(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        if self.0.is_y_up { [x, self.north() * z, y] } else { [x, self.north() * y, z] }
    }

    pub(crate) fn direction_out(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        if self.0.is_y_up { [x, z, self.north() * y] } else { [x, self.north() * y, z] }
    }

    /// For a position or a velocity.
    pub(crate) fn point_in(self, point: [f64; 3]) -> [f64; 3] {
        self.direction_in(point).map(|part| self.length_in(part))
    }

    pub(crate) fn point_out(self, point: [f64; 3]) -> [f64; 3] {
        self.direction_out(point).map(|part| self.length_out(part))
    }

    /// For a length or a speed.
    pub(crate) fn length_in(self, length: f64) -> f64 {
        length * self.0.unit
    }

    pub(crate) fn length_out(self, length: f64) -> f64 {
        length / self.0.unit
    }

    /// For an angular velocity, which turns the other way round its axis in a mirror.
    pub(crate) fn spin_in(self, spin: [f64; 3]) -> [f64; 3] {
        self.direction_in(spin).map(|part| if self.0.is_left_handed { -part } else { part })
    }
}

impl Default for Axes {
    fn default() -> Self {
        Self::Z_UP_RIGHT_HANDED
    }
}

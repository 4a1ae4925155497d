//! The values that never grow, and so have no `size`.

use std::ffi::c_char;
use std::ptr;

use sparring::{Axes, Value};
use sparring_surface::Fault;

use crate::{input, output};

/// Two numbers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringVec2 {
    x: f64,
    y: f64,
}

/// A point or a direction, in the game's own axes.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringVec3 {
    x: f64,
    y: f64,
    z: f64,
}

/// Four numbers.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringVec4 {
    x: f64,
    y: f64,
    z: f64,
    w: f64,
}

macro_rules! vector {
    ($type:ident, $count:literal, $($part:ident)+) => {
        impl From<[f64; $count]> for $type {
            fn from([$($part),+]: [f64; $count]) -> Self {
                Self { $($part),+ }
            }
        }

        impl From<$type> for [f64; $count] {
            fn from($type { $($part),+ }: $type) -> Self {
                [$($part),+]
            }
        }
    };
}
vector!(SparringVec2, 2, x y);
vector!(SparringVec3, 3, x y z);
vector!(SparringVec4, 4, x y z w);

/// Which way is up in a game, which hand its axes follow, and how long its unit is.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringAxes {
    /// As in Unity and Godot. Otherwise z is up, as in Unreal and Blender.
    y_up: bool,
    /// As in Unity and Unreal.
    left_handed: bool,
    /// In metres: 0.01 in Unreal.
    unit: f64,
}

impl SparringAxes {
    pub(crate) fn to_rust(self) -> Result<Axes, Fault> {
        sparring_surface::axes(self.y_up, self.left_handed, self.unit)
    }
}

/// The value of a setting. Make one with `sparring_number`, `sparring_switch` or `sparring_word`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct SparringValue {
    /// In SI units. A switch is on unless this is 0.
    number: f64,
    /// Null, unless it is a word. One that comes from the library lasts for ever.
    word: *const c_char,
    /// Whether it is a switch.
    is_switch: bool,
}

impl SparringValue {
    pub(crate) unsafe fn to_rust(self, name: &str) -> Result<Value, Fault> {
        Ok(match self {
            Self { word, .. } if !word.is_null() => {
                Value::Word(unsafe { input::text(word, name)? })
            }
            Self { is_switch: true, number, .. } => Value::Switch(number != 0.0),
            Self { number, .. } => Value::Number(number),
        })
    }
}

impl From<Value> for SparringValue {
    fn from(value: Value) -> Self {
        let blank = Self { number: 0.0, word: ptr::null(), is_switch: false };
        match value {
            Value::Switch(on) => Self { number: on.into(), is_switch: true, ..blank },
            Value::Word(word) => Self { word: output::word(&word), ..blank },
            Value::Number(number) => Self { number, ..blank },
            _ => blank,
        }
    }
}

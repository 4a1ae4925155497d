//! One schema for each group of settings. It feeds validation, `sparring config` and the manual.

use std::ops::RangeInclusive;

/// A group of settings. Declare one with [`settings!`](crate::settings!).
pub trait Settings: Default {
    /// Every setting of the group, in the order of its declaration.
    const SCHEMA: &'static [Setting];

    /// Names the first setting that is outside its range.
    fn validate(&self) -> Result<(), OutOfRange>;
}

/// What is known about one setting.
#[derive(Clone, Debug)]
pub struct Setting {
    /// Its name in code and in files.
    pub name: &'static str,
    /// What it does and when to change it, line by line.
    pub help: &'static [&'static str],
    /// What it may be.
    pub rule: Rule,
}

/// What a setting may be, and when a change acts.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The values allowed.
    pub values: Values,
    /// False if a change waits for the next start.
    pub acts_at_once: bool,
}

/// The values that a setting allows.
#[derive(Clone, Debug)]
pub enum Values {
    /// On or off.
    Switch,
    /// A number.
    Number {
        /// Its unit, or nothing for a plain ratio or count.
        unit: &'static str,
        /// Its limits.
        range: RangeInclusive<f64>,
    },
    /// One of these words.
    Choice(&'static [&'static str]),
}

/// The rule for a `bool`.
pub const fn switch() -> Rule {
    Rule { values: Values::Switch, acts_at_once: true }
}

/// The rule for an `f64` or a `u32`.
pub const fn number(unit: &'static str, range: RangeInclusive<f64>) -> Rule {
    Rule { values: Values::Number { unit, range }, acts_at_once: true }
}

/// The rule for an enum, given its variants as they are written in a file.
pub const fn choice(words: &'static [&'static str]) -> Rule {
    Rule { values: Values::Choice(words), acts_at_once: true }
}

impl Rule {
    /// Marks a setting that a running race does not pick up.
    pub const fn from_next_start(mut self) -> Self {
        self.acts_at_once = false;
        self
    }

    /// Checks the value of the setting called `name`.
    pub fn check(&self, name: &'static str, value: &impl Value) -> Result<(), OutOfRange> {
        match (&self.values, value.as_number()) {
            (Values::Number { unit, range }, Some(value)) if !range.contains(&value) => {
                Err(OutOfRange { name, value, unit, range: range.clone() })
            }
            _ => Ok(()),
        }
    }
}

/// A type that a setting can have. An enum needs only an empty `impl`.
pub trait Value {
    /// The value, if it has a range to be held against.
    fn as_number(&self) -> Option<f64> {
        None
    }
}

impl Value for bool {}

impl Value for f64 {
    fn as_number(&self) -> Option<f64> {
        Some(*self)
    }
}

impl Value for u32 {
    fn as_number(&self) -> Option<f64> {
        Some(f64::from(*self))
    }
}

/// A number that is outside what its setting allows.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error(
    "`{name}` is {value}, but must be from {} to {}{}{unit}",
    range.start(), range.end(), if unit.is_empty() { "" } else { " " }
)]
pub struct OutOfRange {
    name: &'static str,
    value: f64,
    unit: &'static str,
    range: RangeInclusive<f64>,
}

/// Declares a struct of settings with its defaults and its [`Settings`] schema.
///
/// ```
/// use sparring_core::settings::Settings;
///
/// sparring_core::settings! {
///     /// How a driver looks ahead.
///     pub struct Eyes {
///         /// Raise it if the car weaves.
///         look_ahead: f64 = 0.5, number("s", 0.2..=2.0);
///         /// Whether the driver uses the mirrors.
///         mirrors: bool = true, switch().from_next_start();
///     }
/// }
///
/// let error = Eyes { look_ahead: 3.0, ..Eyes::default() }.validate().unwrap_err();
/// assert_eq!(error.to_string(), "`look_ahead` is 3, but must be from 0.2 to 2 s");
/// ```
#[macro_export]
macro_rules! settings {
    (
        $(#[$meta:meta])*
        pub struct $group:ident {
            $( $(#[doc = $help:literal])+ $name:ident: $type:ty = $default:expr, $rule:expr; )+
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[derive($crate::serde::Serialize, $crate::serde::Deserialize)]
        #[serde(crate = "::sparring_core::serde", default, deny_unknown_fields)]
        #[non_exhaustive]
        pub struct $group {
            $( $(#[doc = $help])+ pub $name: $type, )+
        }

        impl Default for $group {
            fn default() -> Self {
                Self { $( $name: $default, )+ }
            }
        }

        impl $crate::settings::Settings for $group {
            const SCHEMA: &'static [$crate::settings::Setting] = {
                use $crate::settings::*;
                &[$( Setting { name: stringify!($name), help: &[$($help),+], rule: $rule }, )+]
            };

            fn validate(&self) -> Result<(), $crate::settings::OutOfRange> {
                use $crate::settings::*;
                $( $rule.check(stringify!($name), &self.$name)?; )+
                Ok(())
            }
        }
    };
}

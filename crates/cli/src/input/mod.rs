//! The tracks and cars that commands work on: files, or built-in names.

mod car;
mod field;
mod taken;
mod terrain;
mod track;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;

use sparring_core::spelling::nearest;
use sparring_formats::quoted;

pub(crate) use car::{Car, CarArgs};
pub(crate) use field::{Field, FieldArgs, Skills};
pub(crate) use taken::Taken;
pub(crate) use terrain::TerrainArgs;
pub(crate) use track::{Source, TrackArgs};

use crate::failure::Failure;

/// Parses a flag's value as a number within `range`.
pub(crate) fn number_in(text: &str, range: RangeInclusive<f64>) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a number from {} to {}", range.start(), range.end()))
}

/// Parses a flag's value as a whole number within `range`.
pub(crate) fn whole_in<T>(text: &str, range: RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
}

/// Parses the value of `--seed`.
pub(crate) fn parse_seed(text: &str) -> Result<u64, String> {
    whole_in(text, 0..=u64::MAX)
}

/// The built-in name that `argument` stands for, or `None` for a file. A file of that name wins.
pub(crate) fn built_in(
    argument: &Path,
    what: &str,
    names: &[&'static str],
) -> Result<Option<&'static str>, Failure> {
    let typed = argument.to_string_lossy();
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(&typed));
    if name.is_some() && !argument.is_file() {
        return Ok(name.copied());
    }
    if argument.exists() || typed.contains(|c| c == '.' || std::path::is_separator(c)) {
        return Ok(None);
    }
    let remedy = match nearest(&typed, names) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("name a file, or one of `{}`", names.join("`, `")),
    };
    let cause = format!("{} is neither a file nor a built-in {what}", quoted(&typed));
    Err(Failure::input(cause, remedy))
}

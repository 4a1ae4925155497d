//! CSV and its relatives, as programs, spreadsheets and people save them.

mod number;
mod rows;

pub(crate) use number::{DecimalMark, is_number};
pub(crate) use rows::{LOOK_AHEAD, Row, SEPARATORS, rows, separator};

/// A column's name without what people vary: letter case, blanks and punctuation.
pub(crate) fn key(name: &str) -> String {
    name.to_lowercase().replace(|c: char| !c.is_alphanumeric() && c != '°', "")
}

//! What our own TOML files share: a format version, and errors that point at a line.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::DeTable;

use crate::{FileError, Text, quoted, suggest};

/// How many keys and values a file may hold. The parser takes some hundred bytes for each.
pub const MAX_VALUES: usize = 500_000;

/// The keys of a file of format `version` or earlier, without `format` itself.
///
/// The version is checked first, so that a later file is refused as such and not for its new keys.
pub fn table(text: &Text, version: u32) -> Result<Spanned<DeTable<'_>>, FileError> {
    text.limit_structure(MAX_VALUES)?;
    let mut root = DeTable::parse(text.as_str()).map_err(|error| explain(text, &error))?;
    if let Some(value) = root.get_mut().remove("format") {
        let line = text.line_at(value.span().start);
        let format = u32::deserialize(value.into_deserializer()).map_err(|e| explain(text, &e))?;
        if !(1..=version).contains(&format) {
            let cause = format!("format {format} is not known to this release of Sparring");
            let remedy = format!("update Sparring, or write the file in format {version}");
            return Err(text.error(cause, remedy).on_line(line));
        }
    }
    Ok(root)
}

/// Reads those keys into a type.
pub fn parse<T: DeserializeOwned>(text: &Text, version: u32) -> Result<T, FileError> {
    T::deserialize(table(text, version)?.into_deserializer()).map_err(|e| explain(text, &e))
}

/// A parser's error in our own terms.
fn explain(text: &Text, error: &toml::de::Error) -> FileError {
    let (cause, remedy) = reword(error.message().trim());
    let line = error.span().map(|span| text.line_at(span.start));
    text.error(cause, remedy).on_line(line)
}

/// Serde puts the name at fault in backticks, followed by those that it would have taken.
fn reword(message: &str) -> (String, String) {
    let names: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    match names.as_slice() {
        [typed, known @ ..] if message.starts_with("unknown field") => {
            (format!("unknown key {}", quoted(typed)), suggest(typed, known))
        }
        [typed, known @ ..] if message.starts_with("unknown variant") => {
            (format!("unknown word {}", quoted(typed)), suggest(typed, known))
        }
        [key] if message.starts_with("missing field") => {
            (format!("`{key}` is missing"), format!("add a line `{key} = ...` to this table"))
        }
        _ if message.starts_with("invalid type") || message.starts_with("invalid value") => {
            let plain = message
                .replace("expected f64", "expected a number")
                .replace("expected u32", "expected a whole number")
                .replace("expected usize", "expected a whole number")
                .replace("a sequence", "a list");
            (plain, "words go in quotes; numbers, `true` and `false` do not".to_owned())
        }
        _ => (message.to_owned(), "correct the TOML on this line".to_owned()),
    }
}

//! What our own TOML files share: a format version, and errors that point at a line.

use std::ops::Range;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::{FileError, Text, quoted, suggest};

/// Reads a file that says `format = version`, or an earlier version.
///
/// The version is checked first, so that a later file is refused as such and not for its new keys.
pub fn parse<T: DeserializeOwned>(text: &Text, version: u32) -> Result<T, FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<Spanned<u32>>,
    }

    let Versioned { format } = toml::from_str(text.as_str()).map_err(|e| explain(text, &e))?;
    match format {
        Some(format) if !(1..=version).contains(format.get_ref()) => {
            let cause = format!("format {format} is not known to this release of Sparring");
            let remedy = format!("update Sparring, or write the file in format {version}");
            Err(text.error(cause, remedy).on_line(text.line_at(format.span().start)))
        }
        _ => toml::from_str(text.as_str()).map_err(|error| explain(text, &error)),
    }
}

/// A parser's error in our own terms.
pub fn explain(text: &Text, error: &toml::de::Error) -> FileError {
    let (cause, remedy) = reword(error.message().trim());
    let line = error.span().map(|Range { start, .. }| text.line_at(start));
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

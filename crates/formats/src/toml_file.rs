//! What our own TOML files share: a format version, and errors that point at a line.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::{FileError, Text, bytes, quoted, suggest};

/// The parser holds every token at once, and a token may be one byte.
const MAX_BYTES: usize = 4 << 20;
/// How many keys and values a file may hold. The parser takes some hundred bytes for each.
const MAX_VALUES: usize = 500_000;
/// The keys, of all our files, whose value is one of a few words and not a user's own text.
const WORD_KEYS: [&str; 7] = ["curve", "side", "pole", "driven", "role", "level", "in_silence"];

/// The keys of a file of format `version` or earlier, without `format` itself.
///
/// The version is checked first, so that a later file is refused as such and not for its new keys.
pub fn table(text: &Text, version: u32) -> Result<Spanned<DeTable<'_>>, FileError> {
    bytes::check_size(text.name(), text.as_str().len() as u64, MAX_BYTES)?;
    text.limit_structure(MAX_VALUES)?;
    check_encoding(text)?;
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
    fold_words(root.get_mut());
    Ok(root)
}

/// Puts words in lower case and without outer blanks, so that `"Left "` is `"left"`.
fn fold_words(table: &mut DeTable) {
    for (key, value) in table.iter_mut() {
        match value.get_mut() {
            DeValue::String(word) if WORD_KEYS.contains(&&**key.get_ref()) => {
                *word = word.trim().to_lowercase().into();
            }
            DeValue::Table(inner) => fold_words(inner),
            DeValue::Array(items) => {
                for item in items.iter_mut() {
                    if let DeValue::Table(inner) = item.get_mut() {
                        fold_words(inner);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Reads those keys into a type.
pub fn parse<T: DeserializeOwned>(text: &Text, version: u32) -> Result<T, FileError> {
    convert(text, table(text, version)?)
}

/// Converts what [`table`] gave, for a reader that looks at it first.
pub fn convert<T: DeserializeOwned>(text: &Text, table: Spanned<DeTable>) -> Result<T, FileError> {
    T::deserialize(table.into_deserializer()).map_err(|error| explain(text, &error))
}

/// A name that lost a letter in decoding would be shown, and written back, without it.
fn check_encoding(text: &Text) -> Result<(), FileError> {
    let is_spoilt = |line: &str| line.split('#').next().is_some_and(|it| it.contains('\u{fffd}'));
    text.as_str().lines().position(is_spoilt).map_or(Ok(()), |index| {
        Err(text.error("this line is not UTF-8", "save the file as UTF-8").on_line(index + 1))
    })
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

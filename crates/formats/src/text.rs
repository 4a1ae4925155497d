//! Text files, in whichever encoding and with whichever line ends they were saved.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::FileError;

/// The size of the largest text file that is read, in bytes.
const MAX_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 1_000_000;

/// A decoded file. Its lines end in `\n`, and are numbered as in an editor.
#[derive(Clone, Debug)]
pub struct Text {
    name: String,
    content: String,
    line_starts: Vec<u32>,
}

impl Text {
    /// Reads and decodes a file.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::decode(&path.display().to_string(), &read_bytes(path, MAX_BYTES)?)
    }

    /// Decodes UTF-8, UTF-16 or Windows-1252. `name` stands for the file in errors.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        check_size(name, bytes.len() as u64, MAX_BYTES)?;
        Self::decode_lines(name, bytes, MAX_LINES)
    }

    /// For readers with limits of their own.
    pub(crate) fn decode_lines(name: &str, bytes: &[u8], most: usize) -> Result<Self, FileError> {
        let refuse = |cause: &str, remedy: &str| Err(FileError::new(name, cause, remedy));
        if bytes.starts_with(b"PK\x03\x04") {
            return refuse("this is a workbook or an archive, not text", "export it as CSV");
        }
        let decoded = guess_encoding(bytes).decode(bytes).0;
        // Fixed-width exports pad text with NUL, but only binary files have other codes too.
        if decoded.contains('\0') && decoded.contains(|c| ('\u{1}'..'\t').contains(&c)) {
            return refuse("this is not a text file", "save it as UTF-8 text");
        }
        let content = tidy(&decoded);
        if content.trim().is_empty() {
            return refuse("the file is empty", "export it again");
        }
        let ends = content.match_indices('\n').map(|(offset, _)| offset as u32 + 1);
        let line_starts: Vec<u32> = std::iter::once(0).chain(ends).take(most + 1).collect();
        if line_starts.len() > most {
            return Err(too_many(name, most, "lines"));
        }
        Ok(Self { name: name.to_owned(), content, line_starts })
    }

    /// The file, as the user named it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The whole text.
    pub fn as_str(&self) -> &str {
        &self.content
    }

    /// The number of the line that a byte offset is on.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|start| *start as usize <= offset)
    }

    /// Refuses a file that holds more than `most` of some `things`.
    pub fn limit(&self, count: usize, most: usize, things: &str) -> Result<(), FileError> {
        if count > most { Err(too_many(&self.name, most, things)) } else { Ok(()) }
    }

    /// Refuses JSON or TOML that would take too much memory to parse, by its punctuation alone.
    pub fn limit_structure(&self, most: usize) -> Result<(), FileError> {
        let marks = self.content.bytes().filter(|byte| b",:={".contains(byte));
        self.limit(marks.count(), most, "keys and values")
    }

    /// A fault in this file.
    pub fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> FileError {
        FileError::new(&self.name, cause, remedy)
    }
}

fn too_many(name: &str, most: usize, things: &str) -> FileError {
    let cause = format!("the file holds more than the limit of {most} {things}");
    FileError::new(name, cause, "check that it is the right file, or thin out its points")
}

/// Reads a file of at most `limit` bytes.
pub(crate) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(FileError::new(&name, "this is a folder", "name a file in it"));
    }
    // A pipe has no size to ask for, so the limit is checked both before and after.
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    check_size(&name, size, limit)?;
    let mut bytes = Vec::with_capacity(size as usize);
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&name, &error))?;
    check_size(&name, bytes.len() as u64, limit).map(|()| bytes)
}

fn check_size(name: &str, size: u64, limit: usize) -> Result<(), FileError> {
    if size <= limit as u64 {
        return Ok(());
    }
    let cause = format!("the file is larger than the limit of {} MiB", limit >> 20);
    Err(FileError::new(name, cause, "check that it is the right file, or thin out its points"))
}

/// A number from a format that parts its numbers with blanks, so a comma is a decimal mark.
pub(crate) fn decimal(word: &str) -> Option<f64> {
    word.parse().or_else(|_| word.replace(',', ".").replace('\u{2212}', "-").parse()).ok()
}

fn unreadable(name: &str, error: &io::Error) -> FileError {
    match error.kind() {
        io::ErrorKind::NotFound => FileError::new(name, "no such file", "check the path"),
        _ => FileError::new(name, format!("cannot be read: {error}"), "check its permissions"),
    }
}

/// The encoding to fall back on; a byte-order mark overrules it.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // All our formats begin in ASCII, which UTF-16 pads with a zero on one side or the other.
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// Undoes what other systems and copying from a web page add, and keeps every line's number.
fn tidy(text: &str) -> String {
    let text = text.replace(['\0', '\u{1a}'], "").replace("\r\n", "\n").replace('\r', "\n");
    let mut tidied = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let is_code_fence = line.starts_with("```");
        tidied.push_str(if is_code_fence { "\n" } else { line });
    }
    tidied.replace('\u{a0}', " ")
}

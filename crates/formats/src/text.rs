//! Text files, with whichever line ends they were saved.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use encoding_rs::UTF_8;

use crate::{FileError, bytes};

/// The size of the largest text file that is read, in bytes.
const MAX_BYTES: usize = 16 << 20;
const MAX_LINES: usize = 1_000_000;

/// A decoded file. Its lines end in `\n`, and are numbered as in an editor.
#[derive(Clone, Debug)]
pub struct Text {
    name: String,
    content: String,
    line_starts: OnceLock<Vec<u32>>,
}

impl Text {
    /// Reads and decodes a file.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::decode(&path.display().to_string(), &bytes::read(path, MAX_BYTES)?)
    }

    /// Decodes UTF-8, or UTF-16 behind a byte-order mark. What is neither becomes U+FFFD.
    ///
    /// `name` stands for the file in errors.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        bytes::check_size(name, bytes.len() as u64, MAX_BYTES)?;
        let text = Self::decode_any_size(name, bytes)?;
        text.limit(text.content.lines().take(MAX_LINES + 1).count(), MAX_LINES, "lines")?;
        Ok(text)
    }

    /// For readers with limits of their own.
    pub(crate) fn decode_any_size(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let refuse = |cause: &str, remedy: &str| Err(FileError::new(name, cause, remedy));
        if bytes.starts_with(b"PK\x03\x04") {
            return refuse("this is a workbook or an archive, not text", "export it as CSV");
        }
        let (decoded, ..) = UTF_8.decode(bytes);
        // Fixed-width exports pad text with NUL, but only binary files have other codes too.
        if decoded.contains('\0') && decoded.contains(|c| ('\u{1}'..'\t').contains(&c)) {
            return refuse("this is not a text file", "save it as UTF-8 text");
        }
        let content = tidy(decoded);
        if content.trim().is_empty() {
            return refuse("the file is empty", "export it again");
        }
        Ok(Self { name: name.to_owned(), content, line_starts: OnceLock::new() })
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
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        let ends = self.content.match_indices('\n').map(|(end, _)| end as u32 + 1);
        let starts = self.line_starts.get_or_init(|| ends.collect());
        1 + starts.partition_point(|start| *start as usize <= offset)
    }

    /// Refuses a file that holds more than `most` of some `things`.
    pub(crate) fn limit(&self, count: usize, most: usize, things: &str) -> Result<(), FileError> {
        if count <= most {
            return Ok(());
        }
        let excess = format!("holds more than the limit of {most} {things}");
        Err(FileError::too_large(&self.name, excess))
    }

    /// Refuses JSON or TOML that would take too much memory to parse, by its punctuation alone.
    pub(crate) fn limit_structure(&self, most: usize) -> Result<(), FileError> {
        // A point before a letter is no decimal point: in TOML it opens a table.
        let is_mark = |pair: &&[u8]| match pair[0] {
            b'.' => pair[1].is_ascii_alphabetic(),
            byte => matches!(byte, b',' | b':' | b'=' | b'{' | b'['),
        };
        let marks = self.content.as_bytes().windows(2).filter(is_mark);
        self.limit(marks.take(most + 1).count(), most, "keys and values")
    }

    /// A fault on the line where some bytes of this file begin.
    pub fn error_at(
        &self,
        bytes: Range<usize>,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> FileError {
        self.error(cause, remedy).on_line(self.line_at(bytes.start))
    }

    /// A fault in this file.
    pub fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> FileError {
        FileError::new(&self.name, cause, remedy)
    }
}

/// A number from a format that parts its numbers with blanks, so a comma is a decimal mark.
pub(crate) fn decimal(word: &str) -> Option<f64> {
    word.parse().or_else(|_| word.replace(',', ".").replace('\u{2212}', "-").parse()).ok()
}

/// Undoes what other systems and copying from a web page add, and keeps every line's number.
fn tidy(mut text: Cow<str>) -> String {
    for (odd, plain) in [("\0", ""), ("\u{1a}", ""), ("\r\n", "\n"), ("\r", "\n"), ("\u{a0}", " ")]
    {
        if text.contains(odd) {
            text = text.replace(odd, plain).into();
        }
    }
    if !text.contains("```") {
        return text.into_owned();
    }
    let lines = text.split_inclusive('\n');
    lines.map(|line| if line.starts_with("```") { "\n" } else { line }).collect()
}

//! A terrain file while it is being read.

use std::path::Path;

use super::ReadOptions;
use crate::{FileError, Text};

const MAX_LINES: usize = 50_000_000;

pub(super) struct Source<'a> {
    name: &'a str,
    pub(super) bytes: &'a [u8],
    /// Where the files that belong to it are, unless it came from memory.
    pub(super) folder: Option<&'a Path>,
    /// A reader takes out each option that it uses.
    pub(super) options: ReadOptions,
    notes: Vec<String>,
}

impl<'a> Source<'a> {
    pub(super) fn new(
        name: &'a str,
        bytes: &'a [u8],
        folder: Option<&'a Path>,
        options: &ReadOptions,
    ) -> Self {
        Self { name, bytes, folder, options: *options, notes: Vec::new() }
    }

    pub(super) fn path(&self) -> &'a Path {
        Path::new(self.name)
    }

    /// In lower case.
    pub(super) fn extension(&self) -> String {
        self.path().extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// The ASCII of its first few lines in lower case, whatever the encoding.
    pub(super) fn opening(&self) -> String {
        let ascii = self.bytes.iter().take(4096).filter(|byte| (1..128).contains(*byte));
        ascii.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
    }

    pub(super) fn text(&self) -> Result<Text, FileError> {
        Text::decode_lines(self.name, self.bytes, MAX_LINES)
    }

    pub(super) fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> FileError {
        FileError::new(self.name, cause, remedy)
    }

    /// The error for a file that its own format's rules reject.
    pub(super) fn damaged(&self, format: &str, cause: impl ToString) -> FileError {
        let cause = cause.to_string().replace(char::is_control, " ");
        let cause: String = cause.chars().take(200).collect();
        self.error(format!("the {format} is damaged: {cause}"), "download or export it again")
    }

    pub(super) fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    /// The notes, and one for each option that no reader took.
    pub(super) fn into_notes(mut self) -> Vec<String> {
        let left = self.options;
        let unused = [
            (left.cell_size.is_some(), "--cell-size"),
            (left.heights.is_some(), "--heights"),
            (left.raw_size.is_some(), "--raw-size"),
            (left.south_first, "--south-first"),
            (left.mesh_up.is_some(), "--mesh-up"),
            (left.mesh_scale.is_some(), "--mesh-scale"),
            (left.centre.is_some(), "--centre"),
        ];
        for (_, flag) in unused.into_iter().filter(|(is_left, _)| *is_left) {
            self.note(format!("{flag} does not apply to this file, and is unused"));
        }
        self.notes
    }
}

//! A terrain file while it is being read.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::Path;

use super::ReadOptions;
use crate::{FileError, Text, bytes};

/// The size of the largest terrain file that is read, in bytes.
pub(super) const MAX_BYTES: usize = 1 << 30;
/// How much of a file is read to tell its format and to find a header.
const HEAD: u64 = 64 << 10;

/// The content of a file, from its beginning.
pub(super) trait Stream: BufRead + Seek {}

impl<T: BufRead + Seek> Stream for T {}

/// A file on disk is read only as a reader asks for it, so one that is past a limit costs little.
pub(super) struct Source<'a> {
    name: &'a str,
    content: Content<'a>,
    /// Its first bytes.
    pub(super) head: Vec<u8>,
    /// In bytes.
    pub(super) length: usize,
    /// Where the files that belong to it are, unless it came from memory.
    pub(super) folder: Option<&'a Path>,
    /// A reader takes out each option that it uses.
    pub(super) options: ReadOptions,
    notes: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Content<'a> {
    Memory(&'a [u8]),
    Disk(&'a Path),
}

impl<'a> Source<'a> {
    pub(super) fn new(
        name: &'a str,
        content: Content<'a>,
        options: &ReadOptions,
    ) -> Result<Self, FileError> {
        let (length, folder) = match content {
            Content::Memory(bytes) => (bytes.len() as u64, None),
            Content::Disk(path) => (path.metadata().map_or(0, |file| file.len()), path.parent()),
        };
        let length = bytes::check_size(name, length, MAX_BYTES)?;
        let (head, notes) = (Vec::new(), Vec::new());
        let mut source = Self { name, content, head, length, folder, options: *options, notes };
        source.head = source.part(0, HEAD)?;
        Ok(source)
    }

    pub(super) fn stream(&self) -> Result<Box<dyn Stream + 'a>, FileError> {
        Ok(match self.content {
            Content::Memory(bytes) => Box::new(Cursor::new(bytes)),
            Content::Disk(path) => {
                Box::new(BufReader::new(File::open(path).map_err(|why| self.unreadable(&why))?))
            }
        })
    }

    /// Up to `length` bytes, from `start` on.
    pub(super) fn part(&self, start: u64, length: u64) -> Result<Vec<u8>, FileError> {
        let (mut stream, mut part) = (self.stream()?, Vec::new());
        let found = stream.seek(SeekFrom::Start(start));
        let read = found.and_then(|_| stream.take(length).read_to_end(&mut part));
        read.map(|_| part).map_err(|why| self.unreadable(&why))
    }

    pub(super) fn bytes(&self) -> Result<Cow<'a, [u8]>, FileError> {
        match self.content {
            Content::Memory(bytes) => Ok(bytes.into()),
            Content::Disk(path) => bytes::read(path, self.length).map(Cow::Owned),
        }
    }

    pub(super) fn name(&self) -> &'a str {
        self.name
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
        let ascii = self.head.iter().take(4096).filter(|byte| (1..128).contains(*byte));
        ascii.map(|byte| char::from(byte.to_ascii_lowercase())).collect()
    }

    pub(super) fn text(&self) -> Result<Text, FileError> {
        Text::decode_any_size(self.name, &self.bytes()?)
    }

    pub(super) fn unreadable(&self, error: &io::Error) -> FileError {
        bytes::unreadable(self.name, error)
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

//! Reads a file, unless it is too large.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::FileError;

/// A pipe has no size to ask for, so this much is read before it can be refused.
const MAX_PIPED: usize = 128 << 20;

/// Reads a file of at most `limit` bytes.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(FileError::new(&name, "this is a folder", "name a file in it"));
    }
    let limit = if path.is_file() { limit } else { limit.min(MAX_PIPED) };
    let size = path.metadata().map_or(0, |metadata| metadata.len());
    let mut bytes = Vec::with_capacity(check_size(&name, size, limit)?);
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&name, &error))?;
    check_size(&name, bytes.len() as u64, limit).map(|_| bytes)
}

/// The size, if it is within the limit.
pub(crate) fn check_size(name: &str, size: u64, limit: usize) -> Result<usize, FileError> {
    if size <= limit as u64 {
        return Ok(size as usize);
    }
    Err(FileError::too_large(name, format!("is larger than the limit of {} MiB", limit >> 20)))
}

pub(crate) fn unreadable(name: &str, error: &io::Error) -> FileError {
    match error.kind() {
        io::ErrorKind::NotFound => FileError::new(name, "no such file", "check the path"),
        _ => FileError::new(name, format!("cannot be read: {error}"), "check its permissions"),
    }
}

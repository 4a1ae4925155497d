//! Practice notes on disk.

use std::path::Path;

use sparring_drive::practice::Notes;

use crate::{FileError, Text, atomic};

/// Reads a file of notes. Whether they suit a track and a car is for the race to say.
pub fn read(path: &Path) -> Result<Notes, FileError> {
    let text = Text::open(path)?;
    Notes::from_json(text.as_str()).map_err(|error| text.error(error.to_string(), error.remedy()))
}

/// Writes a file of notes, whole or not at all.
pub fn write(path: &Path, notes: &Notes) -> Result<(), FileError> {
    atomic::write(path, notes.to_json().as_bytes())
}

//! Replaces a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::FileError;

/// Writes a file. If that fails or is cut short, whatever was there before is still there.
pub fn write(path: &Path, content: &[u8]) -> Result<(), FileError> {
    write_with(path, |out| out.write_all(content)).map_err(|error| {
        let cause = format!("cannot be written: {}", error.kind());
        let remedy = "check that its folder exists, may be written to and has room";
        FileError::new(&path.display().to_string(), cause, remedy)
    })
}

/// The same for content that is made as it is written. A pipe or a device is written in place.
pub fn write_with(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffer = BufWriter::new(file);
        content(&mut buffer).and_then(|()| buffer.flush())
    };
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::create(path)?);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // A link is kept, and the file behind it replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = draft_beside(&target)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|failed| failed.error)
}

/// A new file in the same folder, with the usual permissions and not a temporary file's.
pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".sparring-").make_in(folder_of(path), |path| File::create_new(path))
}

/// The folder that a file is in, even if its path names none.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

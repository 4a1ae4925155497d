//! Replaces a file whole, or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::FileError;

/// Writes a file. If that fails or is cut short, whatever was there before is still there.
pub fn write(path: &Path, content: &[u8]) -> Result<(), FileError> {
    replace(path, content).map_err(|error| {
        let cause = format!("cannot be written: {}", error.kind());
        let remedy = "check that its folder exists, may be written to and has room";
        FileError::new(&path.display().to_string(), cause, remedy)
    })
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    // A link is kept, and the file behind it replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(target, content);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut draft = tempfile::Builder::new()
        .prefix(".sparring-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    draft.write_all(content)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|failed| failed.error)
}

//! Files that a command writes: checked before the work, and replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use sparring_formats::atomic;

use crate::failure::{Failure, Outcome};
use crate::file_names::unfit_on_windows;
use crate::terminal;

/// A path that was found fit to write to.
pub(crate) struct Output {
    path: PathBuf,
    /// On the same disk, if the path is a file's.
    spool_folder: PathBuf,
}

/// Room on disk for content that grows during a run. It has no name, so it is gone even if the
/// program is killed.
pub(crate) type Spool = BufWriter<File>;

/// An output whose rows gather in a spool, so that a long run holds none in memory.
pub(crate) struct Spooled<T> {
    output: Output,
    rows: T,
}

/// The files that a command has read or will write, so that no output lands on one of them.
pub(crate) struct Claims(Vec<PathBuf>);

impl Claims {
    /// `inputs` may hold built-in names too.
    pub(crate) fn reading<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self(inputs.into_iter().filter_map(|path| path.canonicalize().ok()).collect())
    }

    /// Adds a file that is read, once an output that may replace it has been claimed.
    pub(crate) fn also_reading(&mut self, input: &Option<PathBuf>) {
        self.0.extend(Self::reading(input).0);
    }

    /// Finds out now, and not after a long run, whether `path` can be written.
    pub(crate) fn output(&mut self, path: &Path) -> Outcome<Output> {
        let refuse = |cause: &str, remedy: &str| {
            Failure::input(format!("cannot write {}: {cause}", path.display()), remedy)
        };
        let existing = fs::metadata(path).ok();
        let ends_as_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        let (Some(file_name), false) = (path.file_name(), path.is_dir() || ends_as_folder) else {
            return Err(refuse("it is a folder", "name a file in it"));
        };
        if existing.as_ref().is_some_and(|file| !file.is_file()) {
            return Ok(Output { path: path.into(), spool_folder: std::env::temp_dir() });
        }
        if existing.is_some_and(|file| file.permissions().readonly()) {
            return Err(refuse("it is read-only", "choose another name"));
        }
        if let Some(cause) =
            unfit_on_windows(&file_name.to_string_lossy()).filter(|_| cfg!(windows))
        {
            return Err(refuse(cause, "choose another name"));
        }
        let target = path
            .canonicalize()
            .or_else(|_| atomic::folder_of(path).canonicalize().map(|it| it.join(file_name)))
            .map_err(|_| refuse("its folder does not exist", "create the folder first"))?;
        if self.0.contains(&target) {
            return Err(refuse("this command already uses that file", "choose another name"));
        }
        let is_missing = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
        if let Some(error) = fs::metadata(&target).err().filter(|error| !is_missing(error)) {
            return Err(refuse(&error.to_string(), "choose another name"));
        }
        atomic::draft_beside(&target)
            .map_err(|error| refuse(&error.kind().to_string(), "choose another folder"))?;
        let output = Output { path: path.into(), spool_folder: atomic::folder_of(&target).into() };
        self.0.push(target);
        Ok(output)
    }
}

impl Output {
    /// Writes the whole file. If that fails, whatever was there before is still there.
    pub(crate) fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        self.write_quietly(content).map(|()| terminal::wrote(&self.path))
    }

    /// The same without saying so, for one file of many.
    pub(crate) fn write_quietly(
        &self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome {
        terminal::unless_pipe_closed(atomic::write_with(&self.path, content))
            .map_err(|error| self.failure(&error))
    }

    /// Begins a file that grows during a run. `begin` puts a writer of rows round the spool.
    pub(crate) fn spool<T>(
        self,
        begin: impl FnOnce(Spool) -> io::Result<T>,
    ) -> Outcome<Spooled<T>> {
        let rows = tempfile::tempfile_in(&self.spool_folder).map(BufWriter::new).and_then(begin);
        Ok(Spooled { rows: rows.map_err(|error| self.failure(&error))?, output: self })
    }

    /// The failure of a write that had been expected to work.
    fn failure(&self, error: &io::Error) -> Failure {
        let cause = format!("cannot write {}: {error}", self.path.display());
        Failure::job(cause, "check that the disk has room")
    }
}

impl<T> Spooled<T> {
    pub(crate) fn add(&mut self, write: impl FnOnce(&mut T) -> io::Result<()>) -> Outcome {
        write(&mut self.rows).map_err(|error| self.output.failure(&error))
    }

    /// Writes all that the spool was given as the whole file.
    pub(crate) fn finish(self, end: impl FnOnce(T) -> io::Result<Spool>) -> Outcome {
        self.output.write(|out| {
            let mut content = end(self.rows)?.into_inner()?;
            content.rewind()?;
            io::copy(&mut content, out).map(drop)
        })
    }
}

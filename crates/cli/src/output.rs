//! Files that a command writes: checked before the work, and replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Outcome};
use crate::terminal;

/// A path that was found fit to write to.
pub(crate) struct Output {
    /// As the user gave it.
    name: PathBuf,
    /// With links followed, so that the file is replaced and a link to it is kept.
    target: PathBuf,
    /// A pipe or a device, which can only be written in place.
    is_stream: bool,
}

/// Room on disk for content that grows during a run. It has no name, so it is gone even if the
/// program is killed.
pub(crate) type Spool = BufWriter<File>;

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
            return Ok(Output { name: path.into(), target: path.into(), is_stream: true });
        }
        if existing.is_some_and(|file| file.permissions().readonly()) {
            return Err(refuse("it is read-only", "choose another name"));
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let target = path
            .canonicalize()
            .or_else(|_| folder.unwrap_or(Path::new(".")).canonicalize().map(|f| f.join(file_name)))
            .map_err(|_| refuse("its folder does not exist", "create the folder first"))?;
        if self.0.contains(&target) {
            return Err(refuse("this command already uses that file", "choose another name"));
        }
        let output = Output { name: path.into(), target: target.clone(), is_stream: false };
        let is_missing = |error: &io::Error| error.kind() == io::ErrorKind::NotFound;
        if let Some(error) = fs::metadata(&target).err().filter(|error| !is_missing(error)) {
            return Err(refuse(&error.to_string(), "choose another name"));
        }
        output
            .draft()
            .map_err(|error| refuse(&error.kind().to_string(), "choose another folder"))?;
        self.0.push(target);
        Ok(output)
    }
}

impl Output {
    /// Writes the whole file. If that fails, whatever was there before is still there.
    pub(crate) fn write(&self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        self.write_quietly(content).map(|()| terminal::wrote(&self.name))
    }

    /// The same without saying so, for one file of many.
    pub(crate) fn write_quietly(
        &self,
        content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Outcome {
        let fill = |file: &File| {
            let mut buffer = BufWriter::new(file);
            content(&mut buffer).and_then(|()| buffer.flush())
        };
        let written = if self.is_stream {
            File::create(&self.target).and_then(|stream| fill(&stream))
        } else {
            self.draft().and_then(|draft| fill(draft.as_file()).and_then(|()| self.publish(draft)))
        };
        terminal::unless_pipe_closed(written).map_err(|error| self.failure(&error))
    }

    /// A spool on the same disk, for [`write_spooled`](Self::write_spooled).
    pub(crate) fn spool(&self) -> Outcome<Spool> {
        let spool = if self.is_stream {
            tempfile::tempfile()
        } else {
            tempfile::tempfile_in(self.folder())
        };
        spool.map(BufWriter::new).map_err(|error| self.failure(&error))
    }

    /// Writes all that a spool was given as the whole file.
    pub(crate) fn write_spooled(&self, spool: Spool) -> Outcome {
        self.write(|out| {
            let mut content = spool.into_inner()?;
            content.rewind()?;
            io::copy(&mut content, out).map(drop)
        })
    }

    /// The failure of a write that had been expected to work.
    pub(crate) fn failure(&self, error: &io::Error) -> Failure {
        let cause = format!("cannot write {}: {error}", self.name.display());
        Failure::job(cause, "check that the disk has room")
    }

    fn folder(&self) -> &Path {
        self.target.parent().unwrap_or(&self.target)
    }

    /// A new file beside the target, with the usual permissions and not a temporary file's.
    fn draft(&self) -> io::Result<NamedTempFile> {
        tempfile::Builder::new()
            .prefix(".sparring-")
            .make_in(self.folder(), |path| File::create_new(path))
    }

    fn publish(&self, draft: NamedTempFile) -> io::Result<()> {
        if let Ok(old) = fs::metadata(&self.target) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&self.target).map(drop).map_err(|failed| failed.error)
    }
}

/// A path's extension, in lower case.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

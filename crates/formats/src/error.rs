//! What is wrong with a file, and where.

use std::fmt;

use sparring_core::spelling::nearest;

/// A fault in a file: its place, its cause and its remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileError {
    /// The file, as the user named it.
    pub file: String,
    /// The line at fault, counted from 1, unless the fault is in the file as a whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl FileError {
    /// A fault in a file as a whole.
    pub fn new(file: &str, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.into(), remedy: remedy.into() }
    }

    /// A file that is past a limit. `excess` says how, after "the file".
    pub(crate) fn too_large(file: &str, excess: String) -> Self {
        let remedy = "check that it is the right file, or crop or thin out what it holds";
        Self::new(file, format!("the file {excess}"), remedy)
    }

    /// The same fault, pinned to a line.
    pub fn on_line(self, line: impl Into<Option<usize>>) -> Self {
        Self { line: line.into(), ..self }
    }

    /// The place and the cause, without the remedy.
    pub fn headline(&self) -> String {
        match self.line {
            Some(line) => format!("{}, line {line}: {}", self.file, self.cause),
            None => format!("{}: {}", self.file, self.cause),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}; {}", self.headline(), self.remedy)
    }
}

impl std::error::Error for FileError {}

/// A user's text as it stands in a message: in backticks, short, and without control characters.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let shown: String = text.chars().take(LONGEST).collect();
    let ellipsis = if shown.len() < text.len() { "…" } else { "" };
    format!("`{}{ellipsis}`", shown.replace(char::is_control, "\u{fffd}"))
}

/// The remedy for a word that is none of `names`: the nearest, or else the whole list.
pub fn suggest(typed: &str, names: &[&str]) -> String {
    match nearest(typed, names) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("use one of `{}`", names.join("`, `")),
    }
}

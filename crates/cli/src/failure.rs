//! Why a command stopped, and the exit status that says so.

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use sparring_formats::FileError;

use crate::terminal;

/// What a command, or a part of one, comes to.
pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// A cause and a remedy for the user.
#[derive(Debug)]
pub(crate) struct Failure {
    status: u8,
    cause: String,
    remedy: String,
}

impl Failure {
    /// The input was good, but the job could not be done.
    pub(crate) fn job(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { status: 1, cause: cause.into(), remedy: remedy.into() }
    }

    /// A file, a flag or a setting is at fault.
    pub(crate) fn input(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { status: 2, cause: cause.into(), remedy: remedy.into() }
    }

    /// Bad input at `place`, from a library's message.
    pub(crate) fn at(place: &str, message: &impl ToString) -> Self {
        let (cause, remedy) = cause_and_remedy(message);
        Self::input(format!("{place}: {cause}"), remedy)
    }

    /// Tells the user.
    pub(crate) fn report(&self) -> ExitCode {
        terminal::error(&self.cause, &self.remedy);
        ExitCode::from(self.status)
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let joint = if self.remedy.is_empty() { "" } else { "; " };
        write!(out, "{}{joint}{}", self.cause, self.remedy)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::input(error.headline(), error.remedy)
    }
}

/// The two parts of a library's message, which has the form "cause; remedy".
pub(crate) fn cause_and_remedy(message: &impl ToString) -> (String, String) {
    let message = message.to_string();
    let (cause, remedy) = message.rsplit_once("; ").unwrap_or((&message, ""));
    (cause.to_owned(), remedy.to_owned())
}

/// Runs a command so that a bug in it ends as a failed job, with what a report of it needs.
pub(crate) fn catch_bugs(command: impl FnOnce() -> Outcome) -> Outcome {
    panic::set_hook(Box::new(|bug| {
        let place = bug.location().map(ToString::to_string).unwrap_or_default();
        terminal::warn(&format!("{place}: {}", bug.payload_as_str().unwrap_or_default()));
    }));
    panic::catch_unwind(AssertUnwindSafe(command)).unwrap_or_else(|_| {
        let remedy = "please report it, with the line above, the command and its files";
        Err(Failure::job("stopped by a bug in Sparring", remedy))
    })
}

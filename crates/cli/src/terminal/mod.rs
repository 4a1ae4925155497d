//! Results on standard output; errors, warnings and progress on standard error.

mod progress;
mod table;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use console::{StyledObject, style};
use serde::Serialize;

pub(crate) use progress::Progress;
pub(crate) use table::Table;

use crate::failure::{Failure, Outcome};

/// Prints a result.
pub(crate) fn print(text: &str) -> Outcome {
    let mut out = io::stdout().lock();
    unless_pipe_closed(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
        .map_err(|error| Failure::job(format!("cannot print the result: {error}"), ""))
}

/// Prints a result for people, or as one JSON object.
pub(crate) fn report(as_json: bool, result: &(impl Display + Serialize)) -> Outcome {
    if !as_json {
        return print(&result.to_string());
    }
    let json = serde_json::to_string_pretty(result);
    print(&(json.map_err(|error| Failure::job(error.to_string(), ""))? + "\n"))
}

/// A reader that has seen enough and closed the pipe is no failure.
pub(crate) fn unless_pipe_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|e| if e.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(e) })
}

/// Says why a command stopped, and what to do if that is known.
pub(crate) fn error(cause: &str, remedy: &str) {
    tell(style("error:").red(), cause);
    if !remedy.is_empty() {
        tell(style(" help:").cyan(), remedy);
    }
}

/// Says something that may make the result other than the user wanted.
pub(crate) fn warn(message: &str) {
    tell(style("warning:").yellow(), message);
}

/// Passes on what a reader had to assume about a file.
pub(crate) fn warn_about<'a>(file: &Path, notes: impl IntoIterator<Item = &'a String>) {
    notes.into_iter().for_each(|note| warn(&format!("{}: {note}", file.display())));
}

/// Says what is going on.
pub(crate) fn note(message: &str) {
    tell(style("note:").dim(), message);
}

/// Says that a file was written.
pub(crate) fn wrote(path: &Path) {
    say("wrote", &path.display().to_string());
}

/// Says what has been done, or is being done.
pub(crate) fn say(verb: &str, what: &str) {
    tell(style(verb).green(), what);
}

fn tell(label: StyledObject<&str>, message: &str) {
    // With standard error closed there is nobody left to tell.
    _ = writeln!(io::stderr(), "{} {}", label.for_stderr().bold(), plain(message));
}

/// A user's text without the control characters that a terminal would obey.
pub(crate) fn plain(text: &str) -> String {
    text.replace(char::is_control, "\u{fffd}")
}

/// A figure that stands out if it is bad news.
pub(crate) fn trouble(figure: impl Display, is_bad: bool) -> String {
    if is_bad { style(figure).red().bold().to_string() } else { figure.to_string() }
}

/// The first few of a race's incidents as indented lines. They tend to cause the rest.
pub(crate) fn first_few(accounts: &[String]) -> String {
    const SHOWN: usize = 5;
    let left_out = accounts.len().saturating_sub(SHOWN);
    let rest = (left_out > 0).then(|| format!("and {left_out} more, which --json lists"));
    accounts.iter().take(SHOWN).chain(&rest).map(|line| format!("  {line}\n")).collect()
}

/// Seconds as a stopwatch shows them: `58.120`, `1:23.456` or `1:02:03.456`.
pub(crate) fn stopwatch(seconds: f64) -> String {
    let thousandths = (seconds * 1000.0).round() as u64;
    let (whole, fraction) = (thousandths / 1000, thousandths % 1000);
    match (whole / 3600, whole / 60 % 60, whole % 60) {
        (0, 0, seconds) => format!("{seconds}.{fraction:03}"),
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}.{fraction:03}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}.{fraction:03}"),
    }
}

/// A length to the metre: `343 m` or `7.001 km`.
pub(crate) fn length(metres: f64) -> String {
    if metres < 999.5 { format!("{metres:.0} m") } else { format!("{:.3} km", metres / 1000.0) }
}

/// `1 lap` or `3 laps`.
pub(crate) fn count(number: usize, thing: &str) -> String {
    let plural = if thing.ends_with('s') { "es" } else { "s" };
    format!("{number} {thing}{}", if number == 1 { "" } else { plural })
}

#[cfg(test)]
mod tests {
    use super::stopwatch;

    #[test]
    fn a_stopwatch_carries_what_it_rounds() {
        let shown = [5.0, 59.9996, 83.456, 3723.4].map(stopwatch);
        assert_eq!(shown, ["5.000", "1:00.000", "1:23.456", "1:02:03.400"]);
    }
}

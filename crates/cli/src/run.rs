//! The flags and the files of every command that runs a simulation.

use std::path::{Path, PathBuf};

use crate::config::ConfigArgs;
use crate::failure::{Failure, Outcome};
use crate::file_names::extension;
use crate::input::{number_in, parse_seed};
use crate::output::{Claims, Output};
use crate::terminal;

#[derive(Clone, clap::Args)]
pub(crate) struct RunArgs {
    /// The same seed gives the same result
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = parse_seed)]
    pub(crate) seed: u64,
    /// Write a replay that opens in any browser
    #[arg(long, value_name = "FILE.html")]
    pub(crate) out: Option<PathBuf>,
    /// Write everyone's position, heading, speed and state over time
    #[arg(long, value_name = "FILE.csv")]
    pub(crate) telemetry: Option<PathBuf>,
    /// How many times a second the telemetry is sampled
    #[arg(long, value_name = "N", default_value_t = 10.0, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_in(text, 0.001..=1000.0))]
    pub(crate) telemetry_hz: f64,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) config: ConfigArgs,
}

/// The files that were asked for, found fit to write to.
pub(crate) struct RunFiles {
    pub(crate) replay: Option<Output>,
    pub(crate) telemetry: Option<Output>,
}

impl RunArgs {
    /// The files that a command reads: its own `inputs`, and the settings.
    pub(crate) fn claims<'a>(&'a self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Claims {
        Claims::reading(inputs.into_iter().chain(&self.config.config))
    }

    /// Checks the paths of `--out` and `--telemetry`. Do it before the run.
    pub(crate) fn files(&self, claims: &mut Claims) -> Outcome<RunFiles> {
        Ok(RunFiles {
            replay: self.out.as_deref().map(|path| claim_replay(claims, path)).transpose()?,
            telemetry: self.telemetry.as_deref().map(|path| claims.output(path)).transpose()?,
        })
    }

    /// Warns if telemetry is wanted more often than the steps come, at the `rate` of a `setting`.
    pub(crate) fn check_telemetry_rate(&self, rate: f64, setting: &str) {
        if self.telemetry.is_some() && self.telemetry_hz > rate {
            terminal::warn(&format!(
                "telemetry has {rate} rows a second, one a step; raise `{setting}` for more"
            ));
        }
    }
}

/// Under another format's name a replay would only mislead.
fn claim_replay(claims: &mut Claims, path: &Path) -> Outcome<Output> {
    if !matches!(extension(path).as_str(), "html" | "htm" | "") {
        return Err(Failure::input(
            format!("--out: a replay is a web page, which {} is not", path.display()),
            "end its name in .html; for data, use --telemetry FILE.csv or --json",
        ));
    }
    claims.output(path)
}

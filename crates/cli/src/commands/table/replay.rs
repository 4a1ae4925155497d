//! `sparring table replay`: a recorded run, put through the estimator again.

use std::fmt;
use std::path::PathBuf;

use serde::Serialize;
use sparring_formats::radio_log;
use sparring_table::review::CarReview;

use super::plan;
use crate::failure::Outcome;
use crate::input::number_in;
use crate::terminal::{self, Table, plain, stopwatch};

/// Put a recording through the estimator, to see how well a car fits its model
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring table imolina --record run.csv         make a recording
  sparring table replay run.csv
  sparring table replay ch-telemetrie.csv --layout SR3GR3 --json")]
pub(super) struct Args {
    /// A file from --record, or OmegaSim's ch-telemetrie CSV
    recording: PathBuf,
    /// The layout's code or name [default: the recording's, or learned from it]
    #[arg(long, value_name = "LAYOUT")]
    layout: Option<String>,
    /// The radio's mean delay one way, in seconds
    #[arg(long, value_name = "S", default_value_t = 0.03, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_in(text, 0.0..=0.3))]
    delay: f64,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Review {
    layout: Option<String>,
    duration_s: f64,
    cars: Vec<CarReview>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let given = args.layout.as_deref().map(plan::layout).transpose()?;
    let recording = radio_log::open(&args.recording)?;
    let layout = given.or_else(|| recording.layout.clone()).or_else(|| recording.learn_layout());
    let cars = recording.review(layout.as_ref(), args.delay);
    if layout.is_none() {
        terminal::warn("no car drove a lap that closes; name the layout with --layout");
    } else if cars.iter().all(|car| car.found_after_s.is_none()) {
        terminal::warn("no car's pieces match the layout; check its code");
    }
    let duration_s = recording.records.last().map_or(0.0, |it| it.microseconds as f64 / 1e6);
    terminal::report(
        args.json,
        &Review { layout: layout.map(|it| it.to_string()), duration_s, cars },
    )
}

impl fmt::Display for Review {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let layout = self.layout.as_deref().unwrap_or("an unknown layout");
        writeln!(out, "{:.0} s on {layout}\n", self.duration_s)?;
        let mut table = Table::new(&[
            "<Car", "Sent", "Heard", "Bad", "Period", "Pieces", "Found", "Best lap", "Per step",
            "Error",
        ]);
        for car in &self.cars {
            let shown = |it: Option<f64>, show: fn(f64) -> String| it.map_or("-".to_owned(), show);
            table.row([
                plain(&car.name),
                car.commands.to_string(),
                car.notifications.to_string(),
                car.malformed.to_string(),
                shown(car.period_s, |it| format!("{:.0} ms", 1000.0 * it)),
                car.pieces.to_string(),
                shown(car.found_after_s, |it| format!("{it:.1} s")),
                shown(car.lap_times_s.iter().copied().reduce(f64::min), stopwatch),
                shown(car.speed_per_step_mps, |it| format!("{:.1} mm/s", 1000.0 * it)),
                shown(car.joint_error, |it| format!("{it:.3}")),
            ]);
        }
        writeln!(
            out,
            "{table}\nError: by how many pieces the estimate missed each joint, on average."
        )
    }
}

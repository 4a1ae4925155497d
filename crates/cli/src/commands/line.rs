//! `sparring line`.

use std::fmt;
use std::io::{self, Write};
use std::path::{self, PathBuf};
use std::time::Instant;

use console::style;
use serde::Serialize;
use sparring_drive::line::{self, LineKind};
use sparring_drive::path::Path;
use sparring_drive::track::Track;
use sparring_formats::line::{write_csv, write_json};

use crate::config::ConfigArgs;
use crate::failure::{Failure, Outcome};
use crate::file_names::extension;
use crate::input::{CarArgs, Taken, TrackArgs};
use crate::output::{Claims, Output};
use crate::render::line_svg;
use crate::terminal::{self, Table};

/// Find the racing line and its speeds for a car
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring line demo --out line.svg               draw it, coloured by speed
  sparring line track.csv --car kart --out line.csv --out line.json
  sparring line lap.geojson --width 10 --kind minimum-curvature --json")]
pub(crate) struct Args {
    /// A track file (CSV, GeoJSON, GPX or TOML) or a built-in name
    track: PathBuf,
    #[command(flatten)]
    car: CarArgs,
    /// minimum-time, minimum-curvature or centre [default: minimum-time]
    #[arg(long)]
    kind: Option<String>,
    /// Write the line as .csv, .json or .svg; may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    taking: TrackArgs,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    track: Taken,
    car: &'a str,
    kind: LineKind,
    lap_time_s: f64,
    length_m: f64,
    min_speed_mps: f64,
    max_speed_mps: f64,
    solve_ms: f64,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let mut config = args.config.read()?;
    if let Some(kind) = &args.kind {
        config.set("line.kind", kind).map_err(|complaint| complaint.about("--kind"))?;
    }
    let source = args.taking.read(&args.track)?;
    let (mut track, car) = (source.bake()?, args.car.read(source.is_offroad())?);
    let inputs = source.files().chain(&args.car.car).chain(&args.config.config);
    let mut claims = Claims::reading(inputs);
    let outputs = args.out.iter().map(|path| Ok((writer(path)?, claims.output(path)?)));
    let outputs = outputs.collect::<Outcome<Vec<_>>>()?;

    let began = Instant::now();
    let line = if source.is_offroad() {
        let course = source.course(&car, &config)?;
        track = course.track().clone();
        Ok(course.line().clone())
    } else {
        line::solve(&track, &car.spec.profile(), &config.line)
    };
    let solve_ms = began.elapsed().as_secs_f64() * 1000.0;
    let line = line.map_err(|error| car.misfit(&source, &track, &error))?;
    car.check_scale(&source, &track);

    let speeds = || line.points.iter().map(|point| point.speed);
    let summary = Summary {
        track: source.taken_as(&track),
        car: &car.name,
        kind: config.line.kind,
        lap_time_s: line.duration(),
        length_m: line.length(),
        min_speed_mps: speeds().fold(f64::INFINITY, f64::min),
        max_speed_mps: speeds().fold(0.0, f64::max),
        solve_ms,
    };
    let printed = terminal::report(args.json, &summary);
    let write = |(write, output): &(Writer, Output)| output.write(|out| write(out, &track, &line));
    outputs.iter().try_for_each(write).and(printed)
}

type Writer = fn(&mut dyn Write, &Track, &Path) -> io::Result<()>;

fn writer(path: &path::Path) -> Outcome<Writer> {
    match extension(path).as_str() {
        "csv" => Ok(|out, track, line| write_csv(out, track, line)),
        "json" => Ok(|out, track, line| write_json(out, track, line)),
        "svg" => Ok(|out, track, line| out.write_all(line_svg(track, line).as_bytes())),
        _ => Err(Failure::input(
            format!("--out: cannot tell which format {} is to have", path.display()),
            "end its name in .csv, .json or .svg",
        )),
    }
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            LineKind::MinimumCurvature => "minimum curvature",
            LineKind::Centre => "centre",
            _ => "minimum time",
        };
        let time = if self.track.closed { "Lap time" } else { "Time" };
        let km_per_hour = |speed: f64| format!("{:.0} km/h", speed * 3.6);
        let mut table =
            Table::new(&["<Line", "<Car", time, "Length", "Slowest", "Fastest", "Solved in"]);
        table.row([
            kind.to_owned(),
            self.car.to_owned(),
            style(terminal::stopwatch(self.lap_time_s)).bold().to_string(),
            terminal::length(self.length_m),
            km_per_hour(self.min_speed_mps),
            km_per_hour(self.max_speed_mps),
            format!("{:.0} ms", self.solve_ms),
        ]);
        write!(f, "{}\n\n{table}", self.track)
    }
}

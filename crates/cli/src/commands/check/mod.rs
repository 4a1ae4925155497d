//! `sparring check`.

mod replay;
mod report;
mod spots;
mod verdict;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use sparring_drive::race::Course;
use sparring_session::RaceResult;

use super::race::{drive, start};
use crate::config::ConfigArgs;
use crate::failure::{Failure, Outcome};
use crate::file_names::extension;
use crate::input::{Field, FieldArgs, Source, TrackArgs, number_in, parse_seed, whole_in};
use crate::terminal::{self, Progress, count};
use report::Report;
use verdict::Verdict;

/// Check that every car finishes every track, over many seeds and on all cores
#[derive(clap::Args)]
#[command(after_help = "\
A car that does not finish or needs a reset always fails the check.

Examples:
  sparring check tracks/                          every track file in a folder
  sparring check a.csv b.toml --cars 20 --seeds 10 --both-ways
  sparring check tracks/ --max-contacts 1 --max-departures 0.5 --json")]
pub(crate) struct Args {
    /// Track files, folders of them, or built-in names
    #[arg(required = true, value_name = "TRACK")]
    tracks: Vec<PathBuf>,
    #[command(flatten)]
    field: FieldArgs,
    /// How many races to run on each track
    #[arg(long, value_name = "N", default_value_t = 3, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 1..=10_000_u64))]
    seeds: u64,
    /// The seed of the first; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = parse_seed)]
    seed: u64,
    /// Also race each track the other way
    #[arg(long)]
    both_ways: bool,
    #[command(flatten)]
    limits: Limits,
    /// How many races to run at once; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 1..=1024_usize))]
    threads: Option<usize>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    taking: TrackArgs,
    #[command(flatten)]
    config: ConfigArgs,
}

#[derive(Clone, Copy, clap::Args)]
struct Limits {
    /// Fail a track with more contacts a race than this, on average
    #[arg(long, value_name = "N", value_parser = limit, allow_negative_numbers = true)]
    max_contacts: Option<f64>,
    /// Fail a track with more departures a race than this, on average
    #[arg(long, value_name = "N", value_parser = limit, allow_negative_numbers = true)]
    max_departures: Option<f64>,
}

fn limit(text: &str) -> Result<f64, String> {
    number_in(text, 0.0..=1e6)
}

/// A track in one direction, ready to race on.
struct Venue {
    source: Source,
    course: Arc<Course>,
}

pub(crate) fn run(args: &Args) -> Outcome {
    let is_offroad = args.tracks.iter().all(|track| args.taking.is_offroad(track));
    let field = args.field.read(&args.config, is_offroad)?;
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0));
    let no_threads = |error| Failure::job(format!("cannot start: {error}"), "try `--threads 1`");
    let verdicts = pool.build().map_err(no_threads)?.install(|| args.judge(&field))?;
    let report = Report::new(&field, args, verdicts);
    terminal::report(args.json, &report)?;
    match report.failed() {
        0 => Ok(()),
        failed => Err(Failure::job(format!("the check failed on {}", count(failed, "track")), "")),
    }
}

impl Args {
    fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..self.seeds).map(|index| self.seed.wrapping_add(index))
    }

    fn judge(&self, field: &Field) -> Outcome<Vec<Verdict>> {
        let venues = self.venues(field)?;
        let races = venues.iter().flat_map(|venue| self.seeds().map(move |seed| (venue, seed)));
        let races: Vec<_> = races.collect();
        let progress = Progress::new("Checking", races.len());
        let results = in_parallel(&races, |&(venue, seed)| {
            let mut session =
                start(&field.scene(&venue.course, &venue.source, seed), &venue.source)?;
            drive(&mut session, &progress, |_| Ok(()))?;
            Outcome::<(u64, RaceResult)>::Ok((seed, session.result()))
        })?;
        let by_venue = venues.iter().zip(results.chunks(self.seeds as usize));
        Ok(by_venue.map(|(venue, results)| Verdict::new(self, field, venue, results)).collect())
    }

    /// Finds all bad input before the first race begins.
    fn venues(&self, field: &Field) -> Outcome<Vec<Venue>> {
        let mut sources = Vec::new();
        for argument in &self.tracks {
            for path in tracks_in(argument)? {
                let source = self.taking.read(&path)?;
                let other_way = self.both_ways.then(|| source.clone().turned_round());
                sources.extend([source].into_iter().chain(other_way));
            }
        }
        let venues = in_parallel(&sources, |source| {
            let course = field.course(source)?;
            start(&field.scene(&course, source, self.seed), source)?;
            Ok(Venue { source: source.clone(), course })
        })?;
        for venue in venues.iter().step_by(1 + usize::from(self.both_ways)) {
            field.car.check_scale(&venue.source, venue.course.track());
        }
        Ok(venues)
    }
}

/// The results in the order of the jobs, or the first failure in that order.
fn in_parallel<T: Sync, R: Send>(
    jobs: &[T],
    work: impl Fn(&T) -> Outcome<R> + Send + Sync,
) -> Outcome<Vec<R>> {
    let outcomes: Vec<_> = jobs.par_iter().with_max_len(1).map(work).collect();
    outcomes.into_iter().collect()
}

/// The track files in a folder, by name. Anything else stands for itself.
fn tracks_in(argument: &Path) -> Outcome<Vec<PathBuf>> {
    const EXTENSIONS: [&str; 5] = ["csv", "tsv", "geojson", "gpx", "toml"];
    let Ok(entries) = fs::read_dir(argument) else { return Ok(vec![argument.to_owned()]) };
    let is_track =
        |path: &PathBuf| EXTENSIONS.contains(&extension(path).as_str()) && path.is_file();
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_track).collect();
    if files.is_empty() {
        let cause = format!("{}: there are no track files in this folder", argument.display());
        return Err(Failure::input(
            cause,
            format!("their names end in .{}", EXTENSIONS.join(", .")),
        ));
    }
    files.sort();
    Ok(files)
}

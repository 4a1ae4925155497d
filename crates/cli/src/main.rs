//! The sparring program: racing lines, races and replays from the command line.

mod commands;
mod config;
mod failure;
mod file_names;
mod input;
#[cfg(feature = "play")]
mod net;
mod output;
#[cfg(feature = "play")]
mod play;
mod radio;
mod render;
mod run;
#[cfg(any(feature = "play", feature = "bluetooth"))]
mod signals;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{catalogue, check, fly, line, race};
use crate::failure::Outcome;

/// Computer opponents for racing games: racing lines, races and replays on any track.
#[derive(Parser)]
#[command(
    name = "sparring",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  sparring demo                                   see a race; then open race.html
  sparring play race demo                         drive against the bots in a browser
  sparring line track.csv --out line.svg          draw the fastest line
  sparring race track.gpx --cars 20 --laps 5      race on your own track
  sparring fly ridge --out sky.html               watch hang gliders soar
  sparring check tracks/*.toml                    does every car finish every track?

Exit status: 0 done, 1 the job failed, 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Demo(race::DemoArgs),
    Line(line::Args),
    Race(race::Args),
    #[cfg(feature = "play")]
    Play(commands::play::Args),
    #[cfg(feature = "play")]
    Relay(commands::relay::Args),
    Fly(fly::Args),
    Table(commands::table::Command),
    Serve(commands::serve::Args),
    Check(check::Args),
    Config(commands::config::Args),
    Tracks(catalogue::TracksArgs),
    Cars(catalogue::CarsArgs),
    Wings(fly::WingsArgs),
    Terrain(commands::terrain::Args),
    Completions(commands::completions::Args),
}

impl Command {
    fn run(&self) -> Outcome {
        match self {
            Self::Demo(args) => race::demo(args),
            Self::Line(args) => line::run(args),
            Self::Race(args) => race::run(args),
            #[cfg(feature = "play")]
            Self::Play(args) => commands::play::run(args),
            #[cfg(feature = "play")]
            Self::Relay(args) => commands::relay::run(args),
            Self::Fly(args) => fly::run(args),
            Self::Table(command) => commands::table::run(command),
            Self::Serve(args) => commands::serve::run(args),
            Self::Check(args) => check::run(args),
            Self::Config(args) => commands::config::run(args),
            Self::Tracks(args) => catalogue::tracks(args),
            Self::Cars(args) => catalogue::cars(args),
            Self::Wings(args) => fly::wings(args),
            Self::Terrain(args) => commands::terrain::run(args),
            Self::Completions(args) => commands::completions::run(args, Cli::command()),
        }
    }
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    match failure::catch_bugs(|| command.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

//! `sparring table`: opponents for Carrera HYBRID cars, emulated or real.

mod cars;
mod commentary;
mod emulated;
mod garage;
mod keyboard;
mod layouts;
mod plan;
mod real;
mod recording;
mod replay;
mod report;
mod setup;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use sparring_table::pilot::Level;

use crate::failure::Outcome;
use crate::input::whole_in;
use crate::run::RunArgs;
use garage::GarageArgs;
#[cfg(feature = "play")]
pub(crate) use {
    garage::Shelf,
    plan::{layout, refusal},
    recording::Recording,
    report::Summary,
};

/// Race opponents on a Carrera HYBRID track: emulated cars, or real ones over Bluetooth
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
#[command(after_help = "\
Examples:
  sparring table SR3GLR2GR2G2 --cars 4 --laps 10 --out race.html
  sparring table setup                              name and measure your cars
  sparring table scan --bluetooth --cars 1 --slow   a safe first run; it prints the layout's code
  sparring table SR3GR3 --bluetooth --level fast    race every car that is switched on
  sparring table stop                               stop every car, after a kill or a laptop's sleep

This has been tested on an emulator only, and never on a real car. Ctrl-C stops every car.")]
pub(crate) struct Command {
    #[command(subcommand)]
    chore: Option<Chore>,
    #[command(flatten)]
    args: Args,
}

#[derive(clap::Subcommand)]
enum Chore {
    Setup(setup::Args),
    Stop(real::StopArgs),
    Cars(cars::Args),
    Layouts(layouts::Args),
    Replay(replay::Args),
}

/// What is raced, and by whom.
#[derive(Clone, clap::Args)]
pub(crate) struct Args {
    /// A layout's code or name; `scan` for one that the cars learn; `none` to race without one
    #[arg(required = true)]
    layout: Option<String>,
    /// How many cars race [default: 4 emulated ones, or all real ones that are found]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 1..=12_usize))]
    cars: Option<usize>,
    /// The race distance [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| whole_in(text, 1..=10_000_u32))]
    laps: Option<u32>,
    /// One level for all cars, or one for each in grid order [default: mixed, or as remembered]
    #[arg(long, value_name = "L[,L...]", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = level_parser())]
    level: Vec<Level>,
    /// Drive with no start and no finish, until Ctrl-C or for --laps
    #[arg(long)]
    free: bool,
    /// The car that a person drives: from the keyboard if it is real, else a stand-in
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Drive real cars
    #[arg(long)]
    pub(crate) bluetooth: bool,
    /// The cars that race, by name and in grid order
    #[arg(long, value_name = "NAME[,NAME...]", value_delimiter = ',')]
    grid: Vec<String>,
    /// One more car, which leads the field under a yellow flag
    #[arg(long, value_name = "NAME")]
    safety_car: Option<String>,
    /// Do not race: one car wipes the middle and both sides of the track, a lap each
    #[arg(long, conflicts_with_all = ["free", "player", "safety_car", "laps"])]
    clean: bool,
    /// Keep every car below 0.45 m/s, for a first run
    #[arg(long)]
    slow: bool,
    /// Where the cars stand at first [default: emulated ones on the grid, real ones anywhere]
    #[arg(long, value_name = "PLACE")]
    from: Option<Origin>,
    /// The layout that emulated cars find with `scan` or `none` [default: SR3GLR2GR2G2]
    #[arg(long, value_name = "CODE", conflicts_with = "bluetooth")]
    mat: Option<String>,
    /// Write every packet, for `sparring table replay`
    #[arg(long, value_name = "FILE.csv")]
    record: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) garage: GarageArgs,
    #[command(flatten)]
    pub(crate) run: RunArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Origin {
    /// On their grid slots
    Grid,
    /// Anywhere, two pieces apart; they find themselves and drive to the grid
    Anywhere,
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::NAMES).map(|name| Level::named(&name).unwrap_or(Level::Medium))
}

pub(crate) fn run(command: &Command) -> Outcome {
    match &command.chore {
        Some(Chore::Setup(args)) => setup::run(args),
        Some(Chore::Stop(args)) => real::stop(args),
        Some(Chore::Cars(args)) => cars::run(args),
        Some(Chore::Layouts(args)) => layouts::run(args),
        Some(Chore::Replay(args)) => replay::run(args),
        None if command.args.bluetooth => real::run(&command.args),
        None => emulated::run(&command.args),
    }
}

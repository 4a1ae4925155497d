//! `sparring play`.

use crate::failure::Outcome;
use crate::play::{self, fly, race, table};

/// Race or fly against the bots, live in a browser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring play race demo                         drive with the arrow keys or a gamepad
  sparring play race track.csv --cars 8 --skill 0.2..0.6
  sparring play fly alps.tif --bots 8
  sparring play table SR3GR3 --listen 0.0.0.0     open the printed link on a phone")]
pub(crate) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    Race(Box<race::Args>),
    Fly(Box<fly::Args>),
    Table(Box<table::Args>),
}

pub(crate) fn run(args: &Args) -> Outcome {
    match &args.game {
        Game::Fly(args) => play::host(&args.page, &args.fly.run, |run| fly::Fly::new(args, run)),
        Game::Table(args) => {
            play::host(&args.page, &args.table.run, |run| table::Evening::new(args, run))
        }
        Game::Race(args) => {
            play::host(&args.page, &args.race.run, |run| race::Race::new(args, run))
        }
    }
}

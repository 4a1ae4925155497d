//! `sparring config`.

use crate::config::ConfigArgs;
use crate::failure::Outcome;
use crate::terminal;

/// Print every setting as commented TOML, with its default, unit and range
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring config > settings.toml                 start a file of your own
  sparring config --config settings.toml          check it, and see the values in force
  sparring race oval --config settings.toml --set weather.wetness=0.8")]
pub(crate) struct Args {
    #[command(flatten)]
    config: ConfigArgs,
}

pub(crate) fn run(args: &Args) -> Outcome {
    terminal::print(&args.config.read()?.to_toml())
}

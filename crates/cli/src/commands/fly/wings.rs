//! `sparring wings`, and wings from the command line.

use std::path::Path;

use sparring_formats::{Text, quoted, suggest};
use sparring_sim::sky::Wing;

use crate::failure::{Failure, Outcome};
use crate::input::built_in;
use crate::terminal::{self, Table};

/// List the built-in hang gliders, or print one as a TOML file to edit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring wings                                  list them
  sparring wings laminar > mine.toml              start from a copy
  sparring fly ridge --wing mine.toml             fly it")]
pub(crate) struct WingsArgs {
    /// A built-in name
    wing: Option<String>,
}

pub(crate) fn wings(args: &WingsArgs) -> Outcome {
    if let Some(name) = &args.wing {
        let cause = format!("there is no built-in wing {}", quoted(name));
        return terminal::print(
            Wing::file_of(name).ok_or(Failure::input(cause, suggest(name, &Wing::NAMES)))?,
        );
    }
    let mut table = Table::new(&[
        "<Name",
        "<Wing",
        "Stall (km/h)",
        "Top speed (km/h)",
        "Least sink (m/s)",
        "Best glide",
    ]);
    for (key, Wing { name, polar, top_speed, .. }) in Wing::NAMES.into_iter().zip(Wing::built_in())
    {
        let best_glide = polar.speed_of_least(|speed, sink| sink / speed);
        table.row([
            key.to_owned(),
            name,
            format!("{:.0}", polar.stall_speed() * 3.6),
            format!("{:.0}", top_speed * 3.6),
            format!("{:.2}", polar.sink(polar.least_sink_speed())),
            format!("{:.1}", best_glide / polar.sink(best_glide)),
        ]);
    }
    terminal::print(&table.to_string())
}

/// The wing that a file or a built-in name stands for.
pub(crate) fn read(argument: &Path) -> Outcome<Wing> {
    if let Some(wing) = built_in(argument, "wing", &Wing::NAMES)?.and_then(Wing::named) {
        return Ok(wing);
    }
    Ok(Wing::read(&Text::open(argument)?)?)
}

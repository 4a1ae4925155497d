//! `sparring tracks` and `sparring cars`: what is built in, and copies of it to start from.

use std::path::{Path, PathBuf};

use sparring_drive::track::builtin;
use sparring_formats::track::to_toml;
use sparring_formats::{quoted, suggest};
use sparring_sim::circuit::CarSpec;

use crate::failure::{Failure, Outcome};
use crate::input::TrackArgs;
use crate::terminal::{self, Table};

/// List the built-in tracks, or print any track as a TOML file to edit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring tracks                                 list them
  sparring tracks demo > mine.toml                start from a copy
  sparring tracks lap.gpx --width 9 > lap.toml    convert a file, to add a pit lane or surfaces")]
pub(crate) struct TracksArgs {
    /// A track file or a built-in name
    track: Option<PathBuf>,
    #[command(flatten)]
    taking: TrackArgs,
}

/// List the built-in cars, or print one as a TOML file to edit
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring cars                                   list them
  sparring cars kart > mine.toml                  start from a copy
  sparring race demo --car mine.toml              race it")]
pub(crate) struct CarsArgs {
    /// A built-in name
    car: Option<String>,
}

pub(crate) fn tracks(args: &TracksArgs) -> Outcome {
    if let Some(track) = &args.track {
        let source = args.taking.read(track)?;
        source.bake()?;
        return terminal::print(&to_toml(source.def()));
    }
    let mut table = Table::new(&["<Name", "Length", "<Taken as", "<Direction"]);
    for name in builtin::NAMES.iter().chain([&sparring_sim::offroad::BUILTIN]) {
        let source = args.taking.read(Path::new(name))?;
        let track = source.taken_as(&source.bake()?);
        let length = terminal::length(track.length);
        table.row([(*name).to_owned(), length, track.in_brief(), track.direction]);
    }
    terminal::print(&table.to_string())
}

pub(crate) fn cars(args: &CarsArgs) -> Outcome {
    if let Some(name) = &args.car {
        let cause = format!("there is no built-in car {}", quoted(name));
        let unknown = || Failure::input(cause, suggest(name, &CarSpec::NAMES));
        return terminal::print(CarSpec::file_of(name).ok_or_else(unknown)?);
    }
    let mut table =
        Table::new(&["<Name", "Size (m)", "Mass (kg)", "Power (kW)", "Top speed (km/h)"]);
    for (name, spec) in CarSpec::NAMES.iter().filter_map(|n| Some((n, CarSpec::named(n)?))) {
        table.row([
            (*name).to_owned(),
            format!("{:.2} x {:.2}", spec.body.length, spec.body.width),
            format!("{:.1}", spec.frame.mass),
            format!("{:.2}", spec.engine.power / 1000.0),
            format!("{:.0}", spec.engine.top_speed * 3.6),
        ]);
    }
    terminal::print(&table.to_string())
}

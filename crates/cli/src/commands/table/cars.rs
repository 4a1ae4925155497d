//! `sparring table cars`.

use std::fmt;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use sparring_table::Role;
use sparring_table::garage::CarRecord;
use sparring_table::pilot::Level;

use super::garage::GarageArgs;
use super::{level_parser, real};
use crate::failure::Outcome;
use crate::radio::Radio;
use crate::terminal::{self, plain};

/// List the cars that are remembered, or change one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring table cars --search                    list them, with any that are new
  sparring table cars Kestrel --name Red --level max
  sparring table cars Red --forget")]
pub(super) struct Args {
    /// The car to change
    car: Option<String>,
    /// Its new name
    #[arg(long, requires = "car")]
    name: Option<String>,
    /// Its level from now on
    #[arg(long, requires = "car", ignore_case = true, value_parser = level_parser())]
    level: Option<Level>,
    /// Its role from now on
    #[arg(long, requires = "car", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Role::NAMES).map(|it| Role::named(&it).unwrap_or(Role::Opponent)))]
    role: Option<Role>,
    /// Forget it
    #[arg(long, requires = "car", conflicts_with_all = ["name", "level", "role"])]
    forget: bool,
    /// Add the cars that are switched on now
    #[arg(long)]
    search: bool,
    /// Print the list as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    garage: GarageArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let mut shelf = args.garage.open()?;
    let before = shelf.garage.clone();
    if args.search {
        let mut radio = Radio::open(real::any_cars(None))?;
        radio.devices.iter().for_each(|device| _ = shelf.garage.admit(device));
        radio.close()?;
    }
    if let Some(device) = args.car.as_ref().map(|name| shelf.device(name)).transpose()? {
        args.name.iter().try_for_each(|name| shelf.rename(&device, name))?;
        let car = shelf.garage.admit(&device);
        (car.level, car.role) = (args.level.unwrap_or(car.level), args.role.unwrap_or(car.role));
        shelf.garage.cars.retain(|car| !args.forget || car.device != device);
    }
    if shelf.garage != before {
        shelf.save()?;
    }
    terminal::report(args.json, &Roster { cars: &shelf.garage.cars })
}

#[derive(Serialize)]
pub(super) struct Roster<'a> {
    pub(super) cars: &'a [CarRecord],
}

impl fmt::Display for Roster<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.cars.is_empty() {
            return writeln!(out, "No car is remembered yet. Run `sparring table setup`.");
        }
        let headings = ["<Name", "<Device", "<Role", "<Level", "Per step", "Delay", "<In silence"];
        let mut table = terminal::Table::new(&headings);
        for car in self.cars {
            let shown = |it: Option<String>| it.unwrap_or_else(|| "-".to_owned());
            let stops = car.measured.stops_after.map(|time| format!("stops after {time:.1} s"));
            table.row([
                plain(&car.name),
                plain(&car.device),
                car.role.name().to_owned(),
                car.level.name().to_owned(),
                shown(car.measured.speed_per_step.map(|it| format!("{:.1} mm/s", 1000.0 * it))),
                shown(car.measured.delay.map(|it| format!("{:.0} ms", 1000.0 * it))),
                shown(stops.or(car.measured.in_silence.map(|it| it.name().replace('_', " ")))),
            ]);
        }
        write!(out, "{table}")
    }
}

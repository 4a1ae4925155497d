//! The garage file, and `sparring table cars`.

use std::fmt;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use sparring_formats::{Text, atomic, garage, quoted, suggest};
use sparring_table::garage::{CarRecord, Garage};
use sparring_table::pilot::Level;
use sparring_table::protocol::NAME_PREFIX;
use sparring_table::{Role, Table};

use super::{level_parser, real};
use crate::failure::{Failure, Outcome};
use crate::radio::Radio;
use crate::terminal::{self, plain};

const LONGEST_NAME: usize = 24;

#[derive(Clone, clap::Args)]
pub(crate) struct GarageArgs {
    /// Where cars and lines are remembered [default for real cars: sparring/garage.toml in your
    /// settings folder]
    #[arg(long, value_name = "FILE")]
    pub(super) garage: Option<PathBuf>,
}

/// A garage and its file.
#[derive(Clone)]
pub(crate) struct Shelf {
    path: PathBuf,
    pub(crate) garage: Garage,
}

impl GarageArgs {
    pub(crate) fn open(&self) -> Outcome<Shelf> {
        let Some(path) = self.garage.clone().or_else(usual_path) else {
            return Err(Failure::input("you have no settings folder", "name a file with --garage"));
        };
        let garage =
            if path.exists() { garage::read(&Text::open(&path)?)? } else { Garage::default() };
        Ok(Shelf { path, garage })
    }

    /// An emulated run writes only the files that were asked for.
    pub(crate) fn open_if_named(&self) -> Outcome<Option<Shelf>> {
        self.garage.as_ref().map(|_| self.open()).transpose()
    }
}

fn usual_path() -> Option<PathBuf> {
    let variable = |name| std::env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    let folder = variable(if cfg!(windows) { "APPDATA" } else { "XDG_CONFIG_HOME" });
    Some(
        folder
            .or_else(|| Some(std::env::home_dir()?.join(".config")))?
            .join("sparring/garage.toml"),
    )
}

impl Shelf {
    pub(crate) fn save(&self) -> Outcome {
        // If the folder cannot be made, the write says so.
        _ = self.path.parent().map(std::fs::create_dir_all);
        atomic::write(&self.path, garage::write(&self.garage).as_bytes())
            .map_err(|error| Failure::job(error.headline(), error.remedy))?;
        terminal::wrote(&self.path);
        Ok(())
    }

    /// Keeps what a run has learned.
    pub(crate) fn remember(&mut self, table: &Table) -> Outcome {
        table.record().into_iter().for_each(|record| self.garage.remember(record));
        self.save()
    }

    /// What the car of this name advertises.
    pub(super) fn device(&self, name: &str) -> Outcome<String> {
        match self.garage.car(name) {
            Some(car) => Ok(car.device.clone()),
            None if name.starts_with(NAME_PREFIX) => Ok(name.to_owned()),
            None => {
                let names: Vec<_> = self.garage.cars.iter().map(|car| car.name.as_str()).collect();
                let setup = || "run `sparring table setup` to name your cars".to_owned();
                let remedy = if names.is_empty() { setup() } else { suggest(name, &names) };
                Err(Failure::input(format!("no car is called {}", quoted(name)), remedy))
            }
        }
    }

    pub(super) fn rename(&mut self, device: &str, name: &str) -> Outcome {
        let name = name.trim();
        let is_odd = name.contains(|it: char| it == ',' || it.is_control());
        if is_odd || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            let remedy = format!("use 1 to {LONGEST_NAME} characters, and no comma");
            return Err(Failure::input(format!("{} is no name for a car", quoted(name)), remedy));
        }
        if self.garage.car(name).is_some_and(|other| other.device != device) {
            let cause = format!("another car is called {}", quoted(name));
            return Err(Failure::input(cause, "choose another name"));
        }
        let old = std::mem::replace(&mut self.garage.admit(device).name, name.to_owned());
        let lessons = self.garage.layouts.iter_mut().flat_map(|layout| &mut layout.lessons);
        lessons.filter(|lesson| lesson.car == old).for_each(|it| name.clone_into(&mut it.car));
        Ok(())
    }
}

/// List the cars that are remembered, or change one
#[derive(clap::Args)]
pub(super) struct CarsArgs {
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

pub(super) fn cars(args: &CarsArgs) -> Outcome {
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

//! The garage file.

use std::path::PathBuf;

use sparring_core::roster::same_name;
use sparring_formats::{Text, atomic, garage, quoted, suggest};
use sparring_table::Table;
use sparring_table::garage::Garage;
use sparring_table::protocol::NAME_PREFIX;

use crate::failure::{Failure, Outcome};
use crate::file_names::in_settings_folder;
use crate::terminal;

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
        let Some(path) = self.garage.clone().or_else(|| in_settings_folder("garage.toml")) else {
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
        lessons
            .filter(|lesson| same_name(&lesson.car, &old))
            .for_each(|it| name.clone_into(&mut it.car));
        Ok(())
    }
}

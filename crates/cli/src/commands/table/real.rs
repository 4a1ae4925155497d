//! A run on real cars, and stopping them.

use std::time::Duration;

use sparring_drive::control::Format;
use sparring_session::table::TableResult;
use sparring_table::garage::Garage;
use sparring_table::{Course, Entrant, Role, Table};

use super::commentary::Commentary;
use super::garage::Shelf;
use super::keyboard::Keyboard;
use super::recording::Recording;
use super::report::Summary;
use super::{Args, plan};
use crate::failure::Outcome;
use crate::radio::{Radio, Wanted};
use crate::terminal::{self, count};

/// Stop every car in reach: after the program was killed, or the computer slept
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sparring table stop                             search for three seconds, and stop all
  sparring table stop --cars 2                    sooner, if you know how many there are")]
pub(super) struct StopArgs {
    /// Stop searching as soon as this many cars are found
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    cars: Option<u8>,
}

/// How long to search for any cars, and for ones that are known to be there.
pub(super) const SEARCH: Duration = Duration::from_secs(3);
const LONG_SEARCH: Duration = Duration::from_secs(10);

/// Every car that is switched on, or the first few.
pub(super) fn any_cars(count: Option<usize>) -> Wanted {
    Wanted { count, search_time: SEARCH, takes_what_there_is: true, ..Wanted::default() }
}

pub(super) fn stop(args: &StopArgs) -> Outcome {
    let mut radio = Radio::open(any_cars(args.cars.map(usize::from)))?;
    radio.close()?;
    let cars = count(radio.devices.len(), "car");
    terminal::print(&format!("Stopped {cars}: {}\n", terminal::plain(&radio.devices.join(", "))))
}

impl Args {
    /// Connects to the cars. All that can be refused is refused before that.
    pub(crate) fn connect(&self, shelf: &mut Shelf) -> Outcome<(Radio, Table)> {
        let settings = self.settings(&self.run.config.read()?)?;
        let bake = |layout| Course::new(&layout, &settings, &shelf.garage.layouts);
        let course = self.known_layout()?.map(bake).transpose();
        let course = course.map_err(|error| plan::refusal(&error.into()))?;
        let wanted = self.wanted(shelf)?;
        terminal::note("searching for cars");
        let mut radio = Radio::open(wanted)?;
        let entrants = self.real_cars(&radio.devices, &mut shelf.garage)?;
        radio.names = entrants.iter().map(|it| it.name.clone()).collect();
        let table = Table::new(course, &entrants, &settings, &shelf.garage.layouts, self.run.seed);
        Ok((radio, table.map_err(|error| plan::refusal(&error))?))
    }

    fn wanted(&self, shelf: &Shelf) -> Outcome<Wanted> {
        let extra = self.safety_car.iter().filter(|_| !self.grid.is_empty());
        let devices = self.grid.iter().chain(extra).map(|name| shelf.device(name));
        let devices = devices.collect::<Outcome<_>>()?;
        for name in self.player.iter().chain(&self.safety_car) {
            shelf.device(name)?;
        }
        let count = self.competitors()?.map(|cars| cars + usize::from(self.safety_car.is_some()));
        let search_time = if count.is_some() { LONG_SEARCH } else { SEARCH };
        Ok(Wanted { devices, count, search_time, takes_what_there_is: false })
    }

    /// Nobody drives a car but the one that `--player` names, whatever role is remembered.
    fn real_cars(&self, devices: &[String], garage: &mut Garage) -> Outcome<Vec<Entrant>> {
        let enter = |device: &String| match garage.admit(device).entrant() {
            entrant if entrant.role == Role::Person => entrant.in_role(Role::Opponent),
            entrant => entrant,
        };
        let mut entrants: Vec<_> = devices.iter().map(enter).collect();
        let by_name = |name: &Option<String>| Some(garage.car(name.as_ref()?)?.name.clone());
        let player = by_name(&self.player).or(self.player.clone());
        let safety_car = by_name(&self.safety_car).or(self.safety_car.clone());
        Self { player, safety_car, ..self.clone() }.cast(&mut entrants).map(|()| entrants)
    }

    /// Free driving goes on until Ctrl-C, unless a number of laps was given.
    fn has_driven_enough(&self, table: &Table) -> bool {
        let is_free = table.settings().rules.race.format == Format::Free;
        let mut competitors = table.cars().iter().filter(|car| car.entrant().role.competes());
        self.laps.is_some_and(|laps| {
            is_free && competitors.all(|it| it.lap_times().len() >= laps as usize)
        })
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    let (files, mut shelf) = (args.claim_files()?, args.garage.open()?);
    let (mut radio, mut table) = args.connect(&mut shelf)?;
    let mut recording = Recording::begin(files, &table, args.run.telemetry_hz)?;
    let (mut commentary, mut keyboard) = (Commentary::begin(&table), Keyboard::new(&table));
    let mut written = Ok(());
    radio.restart_clock();
    while written.is_ok() && !args.has_driven_enough(&table) && radio.step(&mut table) {
        keyboard.apply(&mut table, radio.now());
        commentary.follow(&table);
        written = recording.observe(&table, None).and(recording.log(radio.packets()));
    }
    let (logged, stopped) = (radio.packets().len(), radio.close());
    terminal::note(if radio.is_interrupted() { "interrupted" } else { "the run is over" });
    // Only a step that was cut short has packets that are not in the log yet.
    let unlogged = &radio.packets()[if radio.is_interrupted() { 0 } else { logged }..];
    let written = written.and(recording.log(unlogged)).and(recording.finish(&table));
    let printed = match table.failure() {
        Some(error) => Err(plan::breakdown(error)),
        None => {
            let summary = Summary::new(&table, TableResult::of(&table), args.run.seed);
            terminal::report(args.run.json, &summary)
        }
    };
    stopped.and(written).and(shelf.remember(&table)).and(printed)
}

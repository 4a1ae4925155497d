//! The result of a run at the table.

use std::fmt;

use console::style;
use serde::Serialize;
use sparring_drive::control::Format;
use sparring_session::IncidentKind;
use sparring_session::table::{TableCarResult, TableResult};

use crate::terminal::{Table, count, plain, stopwatch, trouble};

#[derive(Serialize)]
pub(crate) struct Summary {
    seed: u64,
    /// Free driving has none.
    laps: Option<u32>,
    length_m: Option<f64>,
    #[serde(flatten)]
    result: TableResult,
}

impl Summary {
    pub(crate) fn new(table: &sparring_table::Table, result: TableResult, seed: u64) -> Self {
        let race = &table.settings().rules.race;
        let laps = (race.format == Format::Race).then_some(race.laps);
        Self { seed, laps, length_m: table.course().map(|it| it.layout().length()), result }
    }

    fn time(&self, car: &TableCarResult) -> String {
        let winner = self.result.cars.first().and_then(|it| it.total_time_s);
        match car.total_time_s.zip(winner) {
            Some((time, _)) if car.position == 1 => stopwatch(time),
            Some((time, winner)) => format!("+{}", stopwatch(time - winner)),
            None => count(car.lap_times_s.len(), "lap"),
        }
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&[
            "Pos",
            "<Car",
            "<Level",
            "Grid",
            "Time",
            "Best lap",
            "Passes",
            "Stops",
            "Departures",
            "Battery",
        ]);
        for car in &self.result.cars {
            table.row([
                car.position.to_string(),
                plain(&car.name),
                car.level.map_or("person", |level| level.name()).to_owned(),
                car.grid.to_string(),
                self.time(car),
                car.best_lap_s.map(stopwatch).unwrap_or_default(),
                car.passes.to_string(),
                car.pit_stops.to_string(),
                trouble(car.departures, car.departures > 0),
                car.charge.map(|it| format!("{:.0} %", 100.0 * it)).unwrap_or_default(),
            ]);
        }
        if self.result.cars.iter().all(|car| car.pit_stops == 0) {
            table.remove("Stops");
        }
        table
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let result = &self.result;
        write!(out, "{}", style(result.layout.as_deref().unwrap_or("No layout")).bold())?;
        self.length_m.iter().try_for_each(|length| write!(out, ", {length:.2} m"))?;
        let kind = if result.emulated { "emulated car" } else { "car" };
        if result.cars.is_empty() {
            return writeln!(out, ": one {kind} drove for {:.0} s", result.duration_s);
        }
        let distance = self.laps.map_or("free driving".to_owned(), |it| count(it as usize, "lap"));
        writeln!(out, ": {}, {distance}, seed {}\n", count(result.cars.len(), kind), self.seed)?;
        write!(out, "{}\n{}", self.table(), count(result.passes as usize, "pass"))?;
        if let Some(contacts) = result.contacts {
            let departures = count(result.count(IncidentKind::Departure), "departure");
            write!(out, ", {} and {departures}", count(contacts, "contact"))?;
        }
        write!(out, " in {:.0} s.", result.duration_s)?;
        if let Some(error) = result.phase_error {
            write!(out, " The bots knew their places to {error:.3} of a piece.")?;
        }
        writeln!(out)
    }
}

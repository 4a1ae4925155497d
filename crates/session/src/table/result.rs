//! How a run at the table went.

use std::ops::Deref;

use serde::Serialize;
use sparring_table::pilot::Level;
use sparring_table::{Role, Table};

use super::referee::{Referee, TableIncident};
use crate::{IncidentKind, ResultRow};

/// A row of the results, with what only a table's has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TableCarResult {
    #[serde(flatten)]
    row: ResultRow,
    /// Its bot's level. A person has none.
    pub level: Option<Level>,
    /// Its battery's charge at the end, from 0 to 1.
    pub charge: Option<f64>,
}

impl Deref for TableCarResult {
    type Target = ResultRow;

    fn deref(&self) -> &ResultRow {
        &self.row
    }
}

/// How a run went, or has gone so far. What only an emulator knows is `None` for real cars.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TableResult {
    /// The layout's code, if it is known.
    pub layout: Option<String>,
    /// Whether the cars were emulated.
    pub emulated: bool,
    /// How often two cars touched, at most once a second for each pair.
    pub contacts: Option<usize>,
    /// How many changes of order held for long enough to count.
    pub passes: u32,
    /// The run's clock.
    pub duration_s: f64,
    /// From the green light to the last car's finish.
    pub racing_s: Option<f64>,
    /// The mean absolute error of the estimated place during the race, in pieces.
    pub phase_error: Option<f64>,
    /// The competitors, in order of position.
    pub cars: Vec<TableCarResult>,
    /// In order of time.
    pub incidents: Vec<TableIncident>,
}

impl TableResult {
    /// As far as the bots themselves know.
    pub fn of(table: &Table) -> Self {
        let mut cars: Vec<_> =
            (0..table.cars().len()).filter_map(|id| TableCarResult::of(table, id)).collect();
        cars.sort_by_key(|car| car.position);
        Self {
            layout: table.course().map(|course| course.layout().to_string()),
            emulated: false,
            contacts: None,
            passes: cars.iter().map(|car| car.passes).sum(),
            duration_s: table.time(),
            racing_s: None,
            phase_error: None,
            cars,
            incidents: Vec::new(),
        }
    }

    /// The same, put right by the truth.
    pub(super) fn refereed(table: &Table, referee: &Referee) -> Self {
        let mut result = Self {
            emulated: true,
            passes: referee.passes.iter().sum(),
            racing_s: Some(referee.racing_time),
            phase_error: referee.phase_error(),
            incidents: referee.incidents.clone(),
            ..Self::of(table)
        };
        result.contacts = Some(result.count(IncidentKind::Contact));
        for TableCarResult { row: car, .. } in &mut result.cars {
            let own = referee.incidents.iter().filter(|it| it.car == car.id);
            let count = |kind| own.clone().filter(|it| it.kind == kind).count();
            (car.resets, car.departures) =
                (count(IncidentKind::Reset), count(IncidentKind::Departure));
            car.passes = referee.passes[car.id];
        }
        result
    }

    /// How many incidents of this kind there were.
    pub fn count(&self, kind: IncidentKind) -> usize {
        self.incidents.iter().filter(|incident| incident.kind == kind).count()
    }

    /// The cars' numbers, the winner first.
    pub fn order(&self) -> Vec<usize> {
        self.cars.iter().map(|car| car.id).collect()
    }
}

impl TableCarResult {
    fn of(table: &Table, id: usize) -> Option<Self> {
        let (car, (position, finished)) = (&table.cars()[id], table.classification(id)?);
        let (standing, entrant) = (table.control().standing(car.id())?, car.entrant());
        let row = ResultRow {
            id,
            name: entrant.name.clone(),
            grid: standing.grid,
            position,
            finished,
            lap_times_s: car.lap_times().to_vec(),
            best_lap_s: car.lap_times().iter().copied().reduce(f64::min),
            total_time_s: standing.finish_time,
            pit_stops: standing.pit_stops,
            passes: standing.passes,
            resets: car.returns() as usize,
            departures: car.departures() as usize,
        };
        let level = (entrant.role != Role::Person).then_some(entrant.level);
        Some(Self { row, level, charge: car.charge() })
    }
}

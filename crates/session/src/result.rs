//! How a race went.

use std::fmt;
use std::ops::Deref;

use serde::Serialize;
use sparring_drive::race::Report;

use crate::{Incident, IncidentKind, Session};

/// How one car's race went, on a circuit or at the table.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ResultRow {
    /// Its index in the scene, as in telemetry and incidents.
    pub id: usize,
    /// What it is called.
    pub name: String,
    /// Its place on the grid, from 1.
    pub grid: u32,
    /// Its place in the race, from 1.
    pub position: u32,
    /// Whether it drove the race distance.
    pub finished: bool,
    /// Each lap that it completed.
    pub lap_times_s: Vec<f64>,
    /// The fastest of them.
    pub best_lap_s: Option<f64>,
    /// From the green light to its finish.
    pub total_time_s: Option<f64>,
    /// How many pit stops it made.
    pub pit_stops: u32,
    /// How many passes it made.
    pub passes: u32,
    /// How often it had to be moved.
    pub resets: usize,
    /// How often its centre left the road or, for a real table car, it noticed that.
    pub departures: usize,
}

/// A row, with what only a circuit's has.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CarResult {
    #[serde(flatten)]
    row: ResultRow,
    /// Its bot's skill. A person has none.
    pub skill: Option<f64>,
    /// How many contacts it had with other cars.
    pub contacts: usize,
}

impl Deref for CarResult {
    type Target = ResultRow;

    fn deref(&self) -> &ResultRow {
        &self.row
    }
}

/// How a race went, or has gone so far. It displays as the list of its incidents.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RaceResult {
    /// How often two cars touched, at most once a second for each pair.
    pub contacts: usize,
    /// How many changes of order held for long enough to count.
    pub passes: u32,
    /// The session's clock.
    pub duration_s: f64,
    /// In order of position. The safety car is not among them.
    pub cars: Vec<CarResult>,
    /// In order of time.
    pub incidents: Vec<Incident>,
}

impl RaceResult {
    pub(crate) fn of(session: &Session) -> Self {
        let incidents = session.all_incidents().to_vec();
        let mut cars: Vec<_> =
            (0..session.cars().len()).filter_map(|id| CarResult::of(session, id)).collect();
        cars.sort_by_key(|car| car.position);
        let contacts = incidents.iter().filter(|it| it.kind == IncidentKind::Contact).count();
        let passes = cars.iter().map(|car| car.passes).sum();
        Self { contacts, passes, duration_s: session.time(), cars, incidents }
    }

    /// The cars' names, the winner first.
    pub fn order(&self) -> Vec<&str> {
        self.cars.iter().map(|car| car.name.as_str()).collect()
    }

    /// The car of this name.
    pub fn car(&self, name: &str) -> Option<&CarResult> {
        self.cars.iter().find(|car| car.name == name)
    }

    /// How often two cars touched.
    pub fn contacts(&self) -> usize {
        self.contacts
    }

    /// How many incidents of this kind there were.
    pub fn count(&self, kind: IncidentKind) -> usize {
        self.incidents.iter().filter(|incident| incident.kind == kind).count()
    }

    /// One of its incidents as a line of text.
    pub fn describe(&self, incident: &Incident) -> String {
        let Incident { kind, time_s, lap, distance_m, position_m: [x, y, _], .. } = incident;
        let other =
            incident.other.map(|id| format!(" and {}", self.who(id, incident.other_report)));
        format!(
            "{} at {time_s:.1} s, lap {lap}, {distance_m:.0} m (x {x:.1}, y {y:.1}), {:.1} m/s: {}{}",
            kind.name(),
            incident.speed_mps,
            self.who(incident.car, incident.report),
            other.unwrap_or_default()
        )
    }

    fn who(&self, id: usize, report: Option<Report>) -> String {
        let name =
            self.cars.iter().find(|car| car.id == id).map_or("the safety car", |car| &car.name);
        match report {
            Some(report) => format!("{name} ({}; {})", report.activity.name(), report.limit.name()),
            None => name.to_owned(),
        }
    }
}

impl fmt::Display for RaceResult {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.incidents.iter().try_for_each(|incident| writeln!(out, "{}", self.describe(incident)))
    }
}

impl CarResult {
    fn of(session: &Session, id: usize) -> Option<Self> {
        let (car, standing) = (&session.cars()[id], session.standing(id)?);
        let count = |kind| {
            let involved = |it: &&Incident| it.car == id || it.other == Some(id);
            session.all_incidents().iter().filter(involved).filter(|it| it.kind == kind).count()
        };
        let row = ResultRow {
            id,
            name: car.name.clone(),
            grid: standing.grid,
            position: standing.position,
            finished: session.has_finished(id),
            lap_times_s: car.lap_times.clone(),
            best_lap_s: standing.best_lap,
            total_time_s: standing.finish_time,
            pit_stops: standing.pit_stops,
            passes: standing.passes,
            resets: count(IncidentKind::Reset),
            departures: count(IncidentKind::Departure),
        };
        Some(Self { row, skill: car.skill, contacts: count(IncidentKind::Contact) })
    }
}

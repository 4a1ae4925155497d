//! The result of a race, for people and for programs.

use std::fmt;

use console::style;
use serde::Serialize;
use sparring_session::{CarResult, IncidentKind, RaceResult, Session};

use crate::input::{Field, Source, Taken};
use crate::terminal::{Table, count, first_few, stopwatch, trouble};

#[derive(Serialize)]
pub(crate) struct Summary<'a> {
    #[serde(flatten)]
    track: Taken,
    car: &'a str,
    seed: u64,
    laps: u32,
    #[serde(flatten)]
    result: RaceResult,
    #[serde(skip)]
    field: &'a Field,
    #[serde(skip)]
    session: &'a Session,
}

impl<'a> Summary<'a> {
    pub(crate) fn new(session: &'a Session, source: &Source, field: &'a Field, seed: u64) -> Self {
        Self {
            track: source.taken_as(session.course().track()),
            car: &field.car.name,
            seed,
            laps: session.laps(),
            result: session.result(),
            field,
            session,
        }
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&[
            "Pos",
            "<Driver",
            "Skill",
            "Grid",
            "Gain",
            "Time",
            "Best lap",
            "Passes",
            "Stops",
            "Contacts",
            "Departures",
            "Resets",
        ]);
        for car in &self.result.cars {
            table.row([
                car.position.to_string(),
                format!("{} {}", self.swatch(car), car.name).trim_start().to_owned(),
                car.skill.map(|skill| format!("{skill:.2}")).unwrap_or_default(),
                car.grid.to_string(),
                gain(car),
                self.time(car),
                self.best_lap(car),
                car.passes.to_string(),
                car.pit_stops.to_string(),
                trouble(car.contacts, car.contacts > 0),
                trouble(car.departures, car.departures > 0),
                trouble(car.resets, car.resets > 0),
            ]);
        }
        if self.result.cars.iter().all(|car| car.pit_stops == 0) {
            table.remove("Stops");
        }
        if !self.track.closed {
            table.remove("Best lap");
        }
        table
    }

    /// The car's colour in the replay, on a terminal that has colours.
    fn swatch(&self, car: &CarResult) -> String {
        let [_, red, green, blue] = self.session.cars()[car.id].colour.to_be_bytes();
        let level = |channel: u8| channel.saturating_sub(35) / 40;
        let swatch = style("●").color256(16 + 36 * level(red) + 6 * level(green) + level(blue));
        if console::colors_enabled() { swatch.to_string() } else { String::new() }
    }

    /// The winner's time, or the gap to it.
    fn time(&self, car: &CarResult) -> String {
        let winner = &self.result.cars[0];
        let laps_down = winner.lap_times_s.len().saturating_sub(car.lap_times_s.len());
        match (car.total_time_s, winner.total_time_s) {
            _ if !car.finished && !self.track.closed => trouble("unfinished", true),
            _ if !car.finished => trouble(format!("on lap {}", car.lap_times_s.len() + 1), true),
            (Some(time), _) if car.id == winner.id => stopwatch(time),
            (Some(_), _) if laps_down > 0 => format!("+{}", count(laps_down, "lap")),
            (Some(time), Some(best)) => format!("+{}", stopwatch(time - best)),
            _ => count(car.lap_times_s.len(), "lap"),
        }
    }

    fn best_lap(&self, car: &CarResult) -> String {
        let Some(lap) = car.best_lap_s else { return String::new() };
        let is_fastest = self.result.cars.iter().filter_map(|car| car.best_lap_s).all(|t| lap <= t);
        if is_fastest { style(stopwatch(lap)).magenta().bold().to_string() } else { stopwatch(lap) }
    }
}

fn gain(car: &CarResult) -> String {
    match i64::from(car.grid) - i64::from(car.position) {
        0 => style("0".to_owned()).dim(),
        gained @ 1.. => style(format!("+{gained}")).green(),
        lost => style(lost.to_string()).red(),
    }
    .to_string()
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { track, field, seed, result, .. } = self;
        let distance = if track.closed { count(self.laps as usize, "lap") } else { "1 run".into() };
        writeln!(f, "{track}\n{field}, {distance}, seed {seed}\n\n{}", self.table())?;
        writeln!(
            f,
            "{} of {} finished; {}, {}, {}, {}",
            result.cars.iter().filter(|car| car.finished).count(),
            result.cars.len(),
            count(result.passes as usize, "pass"),
            count(result.contacts, "contact"),
            count(result.count(IncidentKind::Departure), "departure"),
            count(result.count(IncidentKind::Reset), "reset"),
        )?;
        let serious = result.incidents.iter().filter(|it| it.kind != IncidentKind::Departure);
        let accounts: Vec<_> = serious.map(|incident| result.describe(incident)).collect();
        write!(f, "{}", first_few(&accounts))
    }
}

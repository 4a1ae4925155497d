//! The result of a check, for people and for programs.

use std::fmt;

use console::style;
use serde::Serialize;
use sparring_session::IncidentKind;

use super::verdict::{FailedRace, Tally, Verdict};
use super::{Args, Limits};
use crate::input::Field;
use crate::terminal::{Table, count, plain, trouble};

/// How many of a race's incidents are spelt out. The first ones tend to cause the rest.
const INCIDENTS_SHOWN: usize = 5;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    passed: bool,
    total: Tally,
    tracks: Vec<Verdict>,
    #[serde(skip)]
    field: &'a Field,
    #[serde(skip)]
    args: &'a Args,
}

impl<'a> Report<'a> {
    pub(super) fn new(field: &'a Field, args: &'a Args, tracks: Vec<Verdict>) -> Self {
        let total = Tally::combine(&tracks.iter().map(|track| track.tally).collect::<Vec<_>>());
        Self { passed: tracks.iter().all(|track| track.passed), total, tracks, field, args }
    }

    /// On how many tracks the check failed. Each direction counts.
    pub(super) fn failed(&self) -> usize {
        self.tracks.iter().filter(|track| !track.passed).count()
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&[
            "<Track",
            "<Taken as",
            "Finished",
            "Resets",
            "Departures",
            "Contacts",
            "Passes",
            "Last gains",
            "<Check",
        ]);
        let mut add = |name: &str, taken: &str, tally: &Tally, passed: bool| {
            let verdict = if passed { style("ok").green() } else { style("FAILED").red().bold() };
            let names = [name.to_owned(), taken.to_owned()];
            table.row(
                [&names[..], &figures(tally, self.args.limits), &[verdict.to_string()]].concat(),
            );
        };
        for Verdict { track, tally, passed, .. } in &self.tracks {
            add(&track.name, &track.in_brief(), tally, *passed);
        }
        if self.tracks.len() > 1 {
            add(&style("All").bold().to_string(), "", &self.total, self.passed);
        }
        table
    }
}

fn figures(tally: &Tally, limits: Limits) -> [String; 6] {
    let figure = |text: String, kind| trouble(text, limits.forbid(kind, tally));
    [
        figure(format!("{}/{}", tally.finishers, tally.starters), IncidentKind::NotFinished),
        figure(tally.resets.to_string(), IncidentKind::Reset),
        figure(format!("{:.2}", tally.departures_per_race), IncidentKind::Departure),
        figure(format!("{:.2}", tally.contacts_per_race), IncidentKind::Contact),
        format!("{:.1}", tally.passes_per_race),
        format!("{:.1}", tally.last_starter_gain),
    ]
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let laps = count(self.field.config.race.rules.race.laps as usize, "lap");
        let races = count(self.args.seeds as usize, "race");
        writeln!(f, "{}, {laps}; {races} on each track\n\n{}", self.field, self.table())?;
        let key = "Departures, contacts, passes and the places that the last starter gains are means a race.";
        writeln!(f, "{}", style(key).dim())?;
        for verdict in &self.tracks {
            verdict.failures.iter().try_for_each(|race| write_failure(f, verdict, race))?;
        }
        Ok(())
    }
}

fn write_failure(f: &mut fmt::Formatter<'_>, on: &Verdict, race: &FailedRace) -> fmt::Result {
    let reversed = if on.track.reversed { " reversed" } else { "" };
    let heading = format!("{}{reversed}, seed {}", plain(&on.source), race.seed);
    writeln!(f, "\n{}", style(heading).red().bold())?;
    for account in race.accounts.iter().take(INCIDENTS_SHOWN) {
        writeln!(f, "  {account}")?;
    }
    if race.accounts.len() > INCIDENTS_SHOWN {
        writeln!(f, "  and {} more, which --json lists", race.accounts.len() - INCIDENTS_SHOWN)?;
    }
    writeln!(f, "  {} {}", style("replay:").cyan(), plain(&race.replay))
}

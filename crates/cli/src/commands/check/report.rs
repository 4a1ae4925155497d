//! The result of a check, for people and for programs.

use std::fmt;

use console::style;
use serde::Serialize;
use sparring_session::IncidentKind;

use super::verdict::{Tally, Verdict};
use super::{Args, Limits};
use crate::input::{Field, Taken};
use crate::terminal::{Table, count, first_few, plain, stopwatch, trouble};

/// How many of a track's failed races are spelt out.
const RACES_SHOWN: usize = 3;

const KEY: &str = "\
Finished and Resets are totals. The next four are means per race, and Last gains is the places
gained by the car that starts last.";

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
            "Best lap",
            "<Check",
        ]);
        let mut add = |names: [String; 2], tally: &Tally, best_lap: Option<f64>, passed: bool| {
            let verdict = if passed { style("ok").green() } else { style("FAILED").red().bold() };
            let ending = [best_lap.map(stopwatch).unwrap_or_default(), verdict.to_string()];
            table.row([&names[..], &figures(tally, self.args.limits), &ending].concat());
        };
        for Verdict { track, tally, best_lap_s, passed, .. } in &self.tracks {
            add([track.name.clone(), track.in_brief()], tally, *best_lap_s, *passed);
        }
        if self.tracks.len() > 1 {
            add([style("All").bold().to_string(), String::new()], &self.total, None, self.passed);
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
        let has_circuit = self.tracks.iter().any(|verdict| verdict.track.closed);
        let distance = if has_circuit { &laps } else { "1 run" };
        let races = count(self.args.seeds as usize, "race");
        writeln!(f, "{}, {distance}; {races} on each track\n\n{}", self.field, self.table())?;
        writeln!(f, "{}", style(KEY).dim())?;
        write_trouble_spots(f, &self.tracks)?;
        self.tracks.iter().try_for_each(|verdict| write_failures(f, verdict))
    }
}

fn write_trouble_spots(f: &mut fmt::Formatter<'_>, tracks: &[Verdict]) -> fmt::Result {
    if tracks.iter().any(|verdict| !verdict.trouble_spots.is_empty()) {
        writeln!(f, "\n{}", style("Trouble spots, over all races").bold())?;
    }
    for Verdict { track, trouble_spots, .. } in tracks {
        let name = with_direction(&track.name, track);
        trouble_spots.iter().try_for_each(|spot| writeln!(f, "  {name} {spot}"))?;
    }
    Ok(())
}

fn write_failures(f: &mut fmt::Formatter<'_>, on: &Verdict) -> fmt::Result {
    let name = with_direction(&on.source, &on.track);
    let (shown, others) = on.failures.split_at(on.failures.len().min(RACES_SHOWN));
    for race in shown {
        writeln!(f, "\n{}", style(format!("{name}, seed {}", race.seed)).red().bold())?;
        write!(f, "{}", first_few(&race.accounts))?;
        writeln!(f, "  {} {}", style("replay:").cyan(), plain(&race.replay))?;
    }
    if !others.is_empty() {
        let races = count(others.len(), "more race");
        writeln!(f, "\n{name} failed in {races}, which --json lists")?;
    }
    Ok(())
}

fn with_direction(name: &str, track: &Taken) -> String {
    plain(name) + if track.reversed { " reversed" } else { "" }
}

//! What the races on one track add up to.

use serde::Serialize;
use sparring_session::{Incident, IncidentKind, RaceResult};

use super::spots::{self, Spot};
use super::{Args, Limits, Venue, replay};
use crate::input::{Field, Taken};

/// The races on one track in one direction.
#[derive(Serialize)]
pub(super) struct Verdict {
    /// The file or the built-in name.
    pub(super) source: String,
    #[serde(flatten)]
    pub(super) track: Taken,
    pub(super) passed: bool,
    #[serde(flatten)]
    pub(super) tally: Tally,
    pub(super) best_lap_s: Option<f64>,
    /// Where incidents gather, whether or not they fail the check.
    pub(super) trouble_spots: Vec<Spot>,
    /// The races with an incident that fails the check.
    pub(super) failures: Vec<FailedRace>,
}

#[derive(Serialize)]
pub(super) struct FailedRace {
    pub(super) seed: u64,
    /// The command that runs it again and records it.
    pub(super) replay: String,
    pub(super) incidents: Vec<Incident>,
    /// The same in words.
    #[serde(skip)]
    pub(super) accounts: Vec<String>,
}

/// Totals and means over some races.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Tally {
    pub(super) races: usize,
    pub(super) starters: usize,
    pub(super) finishers: usize,
    pub(super) resets: usize,
    pub(super) departures_per_race: f64,
    pub(super) contacts_per_race: f64,
    pub(super) passes_per_race: f64,
    /// The places that the car at the back of the grid gains, on average.
    pub(super) last_starter_gain: f64,
}

impl Tally {
    fn of(result: &RaceResult) -> Self {
        let last = result.cars.iter().max_by_key(|car| car.grid);
        Self {
            races: 1,
            starters: result.cars.len(),
            finishers: result.cars.iter().filter(|car| car.finished).count(),
            resets: result.count(IncidentKind::Reset),
            departures_per_race: result.count(IncidentKind::Departure) as f64,
            contacts_per_race: result.contacts as f64,
            passes_per_race: result.passes.into(),
            last_starter_gain: last
                .map_or(0.0, |car| f64::from(car.grid) - f64::from(car.position)),
        }
    }

    /// The tally of them all. Each must be of equally many races.
    pub(super) fn combine(parts: &[Self]) -> Self {
        let total = |of: fn(&Self) -> usize| parts.iter().map(of).sum();
        let mean = |of: fn(&Self) -> f64| parts.iter().map(of).sum::<f64>() / parts.len() as f64;
        Self {
            races: total(|part| part.races),
            starters: total(|part| part.starters),
            finishers: total(|part| part.finishers),
            resets: total(|part| part.resets),
            departures_per_race: mean(|part| part.departures_per_race),
            contacts_per_race: mean(|part| part.contacts_per_race),
            passes_per_race: mean(|part| part.passes_per_race),
            last_starter_gain: mean(|part| part.last_starter_gain),
        }
    }
}

impl Limits {
    /// Whether incidents of this kind fail a track that has this tally.
    pub(super) fn forbid(self, kind: IncidentKind, tally: &Tally) -> bool {
        let exceeds = |limit: Option<f64>, mean: f64| limit.is_some_and(|limit| mean > limit);
        match kind {
            IncidentKind::NotFinished => tally.finishers < tally.starters,
            IncidentKind::Reset => tally.resets > 0,
            IncidentKind::Contact => exceeds(self.max_contacts, tally.contacts_per_race),
            IncidentKind::Departure => exceeds(self.max_departures, tally.departures_per_race),
            _ => false,
        }
    }
}

impl Verdict {
    pub(super) fn new(
        args: &Args,
        field: &Field,
        venue: &Venue,
        results: &[(u64, RaceResult)],
    ) -> Self {
        let tallies: Vec<Tally> = results.iter().map(|(_, result)| Tally::of(result)).collect();
        let tally = Tally::combine(&tallies);
        let failed = |(seed, result): &(u64, RaceResult)| {
            let mut incidents = result.incidents.clone();
            incidents.retain(|incident| args.limits.forbid(incident.kind, &tally));
            (!incidents.is_empty()).then(|| FailedRace {
                seed: *seed,
                replay: replay::command(args, &venue.source, *seed),
                accounts: incidents.iter().map(|incident| result.describe(incident)).collect(),
                incidents,
            })
        };
        let failures: Vec<FailedRace> = results.iter().filter_map(failed).collect();
        let cars = results.iter().flat_map(|(_, result)| &result.cars);
        let incidents = results.iter().flat_map(|(_, result)| &result.incidents).collect();
        Self {
            source: venue.source.label(),
            track: venue.source.taken_as(venue.course.track()),
            passed: failures.is_empty() && tally.finishers == tally.starters,
            tally,
            best_lap_s: cars.filter_map(|car| car.best_lap_s).min_by(f64::total_cmp),
            trouble_spots: spots::worst(incidents, field.car.spec.body.length),
            failures,
        }
    }
}

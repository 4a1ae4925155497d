//! What really happened at an emulated table. The bots' own race control knows only their estimates.

use serde::{Deserialize, Serialize};
use sparring_drive::control::{Duty, Phase};
use sparring_sim::table::{Happening, World};
use sparring_table::place::Fix;
use sparring_table::{Stage, Table};

use crate::IncidentKind;

/// A car slower than this, in m/s, has stopped, and a place that it loses is no pass.
const STOPPED: f64 = 0.05;

/// Something that went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableIncident {
    /// What it was.
    pub kind: IncidentKind,
    /// The run's clock.
    pub time_s: f64,
    /// The car that it happened to. In a contact, the one that was behind.
    pub car: usize,
    /// The other car in a contact.
    pub other: Option<usize>,
    /// Where on the lap, in pieces from the beginning of the start piece.
    pub piece: f64,
    /// Whether it was between the green light and the last car's finish.
    pub in_race: bool,
}

/// The order of two competitors.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Duel {
    cars: [usize; 2],
    /// Added to the first's distance, so that whole laps before the start do not count.
    handicap: f64,
    first_leads: bool,
    /// When the order changed, if it has not yet held, and whether both were racing then.
    change: Option<(f64, bool)>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Referee {
    pub incidents: Vec<TableIncident>,
    duels: Vec<Duel>,
    pub passes: Vec<u32>,
    /// The seconds from the green light to the last car's finish.
    pub racing_time: f64,
    /// The sum of the errors of place, in pieces, and how many there are.
    errors: (f64, u64),
    time: f64,
}

impl Referee {
    pub(super) fn new(cars: usize) -> Self {
        let (incidents, duels) = (Vec::with_capacity(64), Vec::with_capacity(cars * cars));
        Self { passes: vec![0; cars], incidents, duels, ..Self::default() }
    }

    pub(super) fn phase_error(&self) -> Option<f64> {
        (self.errors.1 > 0).then(|| self.errors.0 / self.errors.1 as f64)
    }

    pub(super) fn observe(&mut self, table: &Table, world: &World) {
        let in_race = matches!(table.control().phase(), Phase::Racing | Phase::Finishing)
            || (table.course().is_none() && !table.settings().learn_layout);
        for happening in world.happenings() {
            let (kind, car, other) = match *happening {
                Happening::Contact([car, other], _) => (IncidentKind::Contact, car, Some(other)),
                Happening::Departure(car) => (IncidentKind::Departure, car, None),
                Happening::PutBack(car) => (IncidentKind::Reset, car, None),
            };
            let layout = world.layout();
            let piece = layout.in_tiles(world.cars()[car].distance.rem_euclid(layout.length()));
            let time_s = world.time();
            self.incidents.push(TableIncident { kind, time_s, car, other, piece, in_race });
        }
        let dt = table.time() - std::mem::replace(&mut self.time, table.time());
        if dt > 0.0 && in_race {
            self.racing_time += dt;
            self.measure_errors(table, world);
        }
        if dt > 0.0 && table.stage() == Stage::Racing && table.control().phase() >= Phase::Racing {
            self.count_passes(table, world);
        }
    }

    fn measure_errors(&mut self, table: &Table, world: &World) {
        let Some(layout) = table.course().map(|course| course.layout()) else { return };
        let tiles = layout.tiles().len() as f64;
        for (car, truth) in table.cars().iter().zip(world.cars()) {
            if car.estimate().fix != Fix::Lost && car.entrant().role.competes() {
                let error = layout.in_tiles(car.estimate().distance)
                    - world.layout().in_tiles(truth.distance);
                self.errors.0 += ((error + 0.5 * tiles).rem_euclid(tiles) - 0.5 * tiles).abs();
                self.errors.1 += 1;
            }
        }
    }

    fn pair_up(&mut self, table: &Table, world: &World) {
        let (cars, lap) = (table.cars(), world.layout().length());
        let progress = |car: usize| table.control().standing(cars[car].id()).map(|it| it.progress);
        for [a, b] in (0..cars.len()).flat_map(|a| (a + 1..cars.len()).map(move |b| [a, b])) {
            let Some(lead) = progress(a).zip(progress(b)).map(|(a, b)| a - b) else { continue };
            let apart = world.cars()[a].distance - world.cars()[b].distance;
            let handicap = ((lead - apart) / lap).round() * lap;
            let first_leads = apart + handicap > 0.0;
            self.duels.push(Duel { cars: [a, b], handicap, first_leads, change: None });
        }
    }

    fn count_passes(&mut self, table: &Table, world: &World) {
        if self.duels.is_empty() {
            self.pair_up(table, world);
        }
        let hold = table.settings().rules.timing.pass_hold;
        let contests = |car: usize| {
            table.control().directive(table.cars()[car].id()).duty == Duty::Racing
                && world.cars()[car].speed > STOPPED
                && world.cars()[car].is_on_track(world.layout())
        };
        for duel in &mut self.duels {
            let [a, b] = duel.cars;
            let first_leads = world.cars()[a].distance + duel.handicap > world.cars()[b].distance;
            if first_leads == duel.first_leads {
                duel.change = None;
                continue;
            }
            let (since, counts) =
                *duel.change.get_or_insert((self.time, contests(a) && contests(b)));
            if self.time - since >= hold {
                self.passes[if first_leads { a } else { b }] += u32::from(counts);
                (duel.first_leads, duel.change) = (first_leads, None);
            }
        }
    }
}

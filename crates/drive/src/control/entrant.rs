//! A car as race control knows it.

use serde::{Deserialize, Serialize};
use sparring_core::math::square;
use sparring_core::random::Stream;

use super::marshal::Watch;
use super::parking::Parking;
use super::passes::Swaps;
use super::pits::Pit;
use super::timing::Timer;
use super::{Directive, Duty, Standing, Status};
use crate::CarId;
use crate::car::Body;
use crate::field::Sighting;

/// Who drives a car, and what for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// A bot, to race.
    Bot,
    /// A person, who is timed and ranked like a bot and may ignore every directive.
    Person,
    /// A bot, to lead the field under yellow. It is neither timed nor ranked.
    SafetyCar,
}

/// What race control needs to know about a car.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Who drives it.
    pub role: Role,
    /// Its size.
    pub body: Body,
    /// Its mean speed over a dry lap with this driver, roughly. Every pace is scaled by it.
    pub mean_speed: f64,
    /// How many laps later than the rules' window its driver stops.
    pub pit_offset: i32,
}

impl Entry {
    /// An entry with no pit offset.
    pub fn new(role: Role, body: Body, mean_speed: f64) -> Self {
        Self { role, body, mean_speed, pit_offset: 0 }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub id: CarId,
    pub entry: Entry,
    pub stream: Stream,
    /// Whether it entered after the start.
    pub late: bool,
    /// The clock when it may leave the grid.
    pub launch: f64,
    /// Its latest speed along the track.
    pub speed: f64,
    pub standing: Standing,
    pub directive: Directive,
    pub timer: Timer,
    pub swaps: Swaps,
    pub watch: Watch,
    pub pit: Pit,
    pub parking: Parking,
}

impl Entrant {
    pub(super) fn new(id: CarId, entry: Entry, stream: Stream, late: bool) -> Self {
        Self {
            id,
            entry,
            stream,
            late,
            launch: 0.0,
            speed: 0.0,
            standing: Standing::default(),
            directive: Directive::stand(if entry.role == Role::SafetyCar {
                Duty::Parked
            } else {
                Duty::Grid
            }),
            timer: Timer::default(),
            swaps: Swaps::default(),
            watch: Watch::default(),
            pit: Pit::default(),
            parking: Parking::default(),
        }
    }

    pub(super) fn competes(&self) -> bool {
        self.entry.role != Role::SafetyCar
    }

    pub(super) fn is_bot(&self) -> bool {
        self.entry.role == Role::Bot
    }

    pub(super) fn is_running(&self) -> bool {
        self.competes() && self.standing.status == Status::Running
    }

    /// Going backwards counts as stopped.
    pub(super) fn is_stopped(&self, stopped_pace: f64) -> bool {
        self.speed < stopped_pace * self.entry.mean_speed
    }

    /// Whether it has come to rest at a spot that is still `ahead`, or as near to it as it can get.
    pub(super) fn has_arrived(&self, ahead: f64) -> bool {
        let reach = if self.watch.at_rest_for > BLOCKED_AFTER { BLOCKED_REACH } else { 0.5 };
        self.watch.at_rest_for > 0.0 && ahead < reach * self.entry.body.length
    }
}

/// A car that has stood for this many seconds within this many lengths of its spot gets no nearer.
const BLOCKED_AFTER: f64 = 3.0;
const BLOCKED_REACH: f64 = 3.0;

/// A car that is this many lengths past its spot has missed it.
pub(super) const OVERSHOOT: f64 = 3.0;

/// The share of its braking that a car is asked to use when there is no hurry.
pub(super) const GENTLE_BRAKING: f64 = 0.35;

/// How far a car needs to come to a gentle stop, from the moment that it is told to.
pub(super) fn stopping_distance(car: &Sighting) -> f64 {
    let speed = car.speed.max(0.0);
    square(speed) / (2.0 * GENTLE_BRAKING * car.braking) + speed * car.delay + 2.0 * car.length
}

/// The entrants, by their ids' indices.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Entrants(Vec<Option<Entrant>>);

impl Entrants {
    pub(super) fn insert(&mut self, entrant: Entrant) {
        let index = entrant.id.index();
        if index >= self.0.len() {
            self.0.resize(index + 1, None);
        }
        self.0[index] = Some(entrant);
    }

    pub(super) fn remove(&mut self, id: CarId) -> Option<Entrant> {
        self.0.get_mut(id.index())?.take_if(|entrant| entrant.id == id)
    }

    /// The id that holds the same index as this one.
    pub(super) fn holder(&self, id: CarId) -> Option<CarId> {
        Some(self.0.get(id.index())?.as_ref()?.id)
    }

    #[inline]
    pub(super) fn get(&self, id: CarId) -> Option<&Entrant> {
        self.0.get(id.index())?.as_ref().filter(|entrant| entrant.id == id)
    }

    #[inline]
    pub(super) fn get_mut(&mut self, id: CarId) -> Option<&mut Entrant> {
        self.0.get_mut(id.index())?.as_mut().filter(|entrant| entrant.id == id)
    }

    /// Two different entrants at once.
    pub(super) fn pair_mut(&mut self, a: CarId, b: CarId) -> Option<(&mut Entrant, &mut Entrant)> {
        let [a, b] = self.0.get_disjoint_mut([a.index(), b.index()]).ok()?;
        a.as_mut().zip(b.as_mut())
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Entrant> {
        self.0.iter().flatten()
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Entrant> {
        self.0.iter_mut().flatten()
    }
}

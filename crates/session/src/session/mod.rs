//! A race being hosted in the simulated world, and what can be read of it.

mod live;
mod save;
mod setup;
mod step;

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;
use sparring_drive::CarId;
use sparring_drive::car::{Body, CarState, Controls};
use sparring_drive::control::{Event, Format, Role, Rules, Standing, Status};
use sparring_drive::path::Path;
use sparring_drive::practice::PracticeLap;
use sparring_drive::race::{Course, Race, Report};
use sparring_sim::offroad::Landscape;

use crate::person::Person;
use crate::{HostSettings, Incident, RaceResult, World};

/// One car of a session.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Car {
    /// What the race calls it.
    pub id: CarId,
    /// What results and replays call it.
    pub name: String,
    /// As `0xRRGGBB`.
    pub colour: u32,
    /// Its size.
    pub body: Body,
    /// Who drives it.
    pub role: Role,
    /// Its bot's skill.
    pub skill: Option<f64>,
    /// Each lap that it has completed, in seconds.
    pub lap_times: Vec<f64>,
    person: Option<Person>,
    on_road: bool,
}

/// All that changes, besides the race.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    host: HostSettings,
    world: World,
    cars: Vec<Car>,
    incidents: Vec<Incident>,
    /// How many of the incidents are from before this step.
    old_incidents: usize,
    step_lengths: Stream,
    time: f64,
    time_limit: f64,
    is_running: bool,
}

/// A [`Scene`](crate::Scene) that is running.
///
/// Cars are named by their index in the scene, which is also theirs in [`cars`](Self::cars) and in
/// the world; any other index panics. A safety car that was added by itself comes last.
#[derive(Clone)]
pub struct Session {
    course: Arc<Course>,
    landscape: Option<Landscape>,
    /// For each car, the path that its person follows. A bot's is empty.
    routes: Arc<[Path]>,
    race: Race,
    state: State,
    pub(crate) practice_laps: Vec<PracticeLap>,
}

impl Session {
    /// The track and its line.
    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    /// The ground of an off-road scene. A restored session drives on it, but cannot show it.
    pub fn landscape(&self) -> Option<&Landscape> {
        self.landscape.as_ref()
    }

    /// The bots and race control.
    pub fn race(&self) -> &Race {
        &self.race
    }

    /// The same, to show a flag or call a car in. Cars must not be added or removed through it.
    pub fn race_mut(&mut self) -> &mut Race {
        &mut self.race
    }

    /// The physics.
    pub fn world(&self) -> &World {
        &self.state.world
    }

    /// The same, to shove a car or move it. Cars must not be added through it.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.state.world
    }

    /// Seconds since the cars were put in their places.
    pub fn time(&self) -> f64 {
        self.state.time
    }

    /// Whether it has yet to reach its end.
    pub fn is_running(&self) -> bool {
        self.state.is_running
    }

    /// Every car.
    pub fn cars(&self) -> &[Car] {
        &self.state.cars
    }

    /// Where a car truly is, and how it moves.
    pub fn state(&self, car: usize) -> CarState {
        self.state.world.state(car)
    }

    /// The controls that a car's driver has set for the next step.
    pub fn controls(&self, car: usize) -> Controls {
        self.state.world.controls(car)
    }

    /// What a car's bot is doing, and why. A person has no report.
    pub fn report(&self, car: usize) -> Option<Report> {
        let car = &self.state.cars[car];
        self.race.report(car.id).ok().filter(|_| car.role != Role::Person)
    }

    /// What a car's driver is doing, in a word.
    pub fn activity(&self, car: usize) -> &'static str {
        match &self.state.cars[car].person {
            Some(person) => person.activity(),
            None => self.report(car).map_or("", |report| report.activity.name()),
        }
    }

    /// A car's line on the timing screen. The safety car has none.
    pub fn standing(&self, car: usize) -> Option<&Standing> {
        let car = &self.state.cars[car];
        self.race.control().standing(car.id).filter(|_| car.role != Role::SafetyCar)
    }

    /// Whether a car has driven the race distance.
    pub fn has_finished(&self, car: usize) -> bool {
        self.standing(car).is_some_and(|standing| match self.rules().race.format {
            Format::Free => standing.laps >= self.laps(),
            _ => standing.status == Status::Finished,
        })
    }

    /// The race distance. A stage is one lap.
    pub fn laps(&self) -> u32 {
        if self.course.track().main().is_closed() { self.rules().race.laps } else { 1 }
    }

    /// The race's events during the last step.
    pub fn events(&self) -> &[Event] {
        self.race.events()
    }

    /// The incidents of the last step.
    pub fn incidents(&self) -> &[Incident] {
        &self.state.incidents[self.state.old_incidents..]
    }

    /// The incidents so far.
    pub fn all_incidents(&self) -> &[Incident] {
        &self.state.incidents
    }

    /// How far it has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if !self.state.is_running {
            return 1.0;
        }
        let by_time = self.state.time / self.state.time_limit;
        if self.runs_to_the_time_limit() {
            return by_time;
        }
        let distance = f64::from(self.laps()) * self.course.track().main().length();
        let last = self.awaited().filter_map(|car| self.standing(car)).map(|car| car.progress);
        (last.fold(distance, f64::min) / distance).max(by_time)
    }

    /// How the race has gone so far.
    pub fn result(&self) -> RaceResult {
        RaceResult::of(self)
    }

    fn rules(&self) -> &Rules {
        self.race.control().rules()
    }

    fn runs_to_the_time_limit(&self) -> bool {
        self.rules().race.format == Format::Free && self.state.host.time_limit > 0.0
    }

    /// The cars whose finish ends the session: the bots, or the people if there are none.
    fn awaited(&self) -> impl Iterator<Item = usize> {
        let cars = &self.state.cars;
        let has_bots = cars.iter().any(|car| car.role == Role::Bot);
        let role = if has_bots { Role::Bot } else { Role::Person };
        (0..cars.len()).filter(move |&index| cars[index].role == role)
    }
}

/// Brief, since the course alone would fill many screens.
impl fmt::Debug for Session {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Session")
            .field("track", &self.course.track().name())
            .field("cars", &self.state.cars.len())
            .field("time", &self.state.time)
            .finish_non_exhaustive()
    }
}

//! The table: every car, from the first crawl to the last stop.
//!
//! Each tick places the cars, lets `stages` move the run on, has `traffic` turn race control's
//! directives and racecraft's intents into orders, and gives each pilot's command to the radio.

mod car;
mod courtesy;
mod detour;
mod gridding;
mod sighting;
mod stages;
mod traffic;
mod unmapped;

use serde::{Deserialize, Serialize};
use sparring_core::arena::Arena;
use sparring_core::settings::OutOfRange;
use sparring_drive::CarId;
use sparring_drive::control::{Event, RaceControl, Status};
use sparring_drive::field::Field;
use sparring_drive::racecraft::Racecraft;

pub use car::{Car, Entrant, Input, Role};

use crate::garage::LayoutRecord;
use crate::layout::Piece;
use crate::pilot::{Orders, Senses, Turn};
use crate::place::Estimate;
use crate::protocol::{Command, Notification};
use crate::radio::{Station, Transmitter};
use crate::settings::TableSettings;
use crate::{Course, CourseError, TICK};

/// A longer gap between two ticks counts as this many seconds.
const LONGEST_TICK: f64 = 0.25;
/// More cars than this cannot each be spoken to twice a second within the usual budget.
const MOST_CARS: usize = 12;

sparring_core::named! {
    /// How far a run has come. It only moves forwards.
    pub enum Stage {
        /// The cars drive a layout that is not known.
        Surveying = "surveying",
        /// They crawl until each knows where it is.
        Finding = "finding",
        /// They drive to the grid.
        Gridding = "gridding",
        /// Race control is in charge, from the lights to the parking.
        Racing = "racing",
        /// It is over, and the host must stop the cars.
        Done = "done",
    }
}

/// Why a run cannot begin, or has ended early.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// A setting is out of range.
    #[error(transparent)]
    Setting(#[from] OutOfRange),
    /// The layout cannot be raced on.
    #[error(transparent)]
    Course(#[from] CourseError),
    /// There is no car, or too many.
    #[error("there are {cars} cars, but there is room for 1 to {most}; change their number")]
    Field {
        /// How many were entered.
        cars: usize,
        /// How many the radio and the grid hold.
        most: usize,
    },
    /// No car has driven a lap that closes.
    #[error(
        "no car has read a lap that closes; wipe the track and the sensors, check that there is \
         a start piece, or give the layout's code"
    )]
    NoLayout,
    /// No car has found itself.
    #[error(
        "the pieces that the cars read do not match the layout; check its code and that the cars \
         face the way of the arrows, or let them learn it with `scan`"
    )]
    NotFound,
}

/// A run of any number of cars on one layout. Its clock starts at 0.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    settings: TableSettings,
    seed: u64,
    cars: Vec<Car>,
    course: Option<Course>,
    /// What was learned on earlier runs.
    known: Vec<LayoutRecord>,
    stage: Stage,
    stage_began: f64,
    #[serde(skip)]
    failure: Option<TableError>,
    control: RaceControl,
    racecraft: Racecraft,
    field: Field,
    events: Vec<Event>,
    radio: Transmitter,
    /// Of the latest tick, and of the next.
    time: f64,
    next_tick: f64,
}

impl Table {
    /// A run of these cars, in grid order. Without a `course` they learn the layout or, if the
    /// settings say so, do without one.
    pub fn new(
        course: Option<Course>,
        entrants: &[Entrant],
        settings: &TableSettings,
        known: &[LayoutRecord],
        seed: u64,
    ) -> Result<Self, TableError> {
        settings.validate()?;
        let most = course.as_ref().map_or(MOST_CARS, |it| gridding::capacity(it).min(MOST_CARS));
        if !(1..=most).contains(&entrants.len()) {
            return Err(TableError::Field { cars: entrants.len(), most });
        }
        let mut ids = Arena::default();
        let enter = |it: &Entrant| Car::new(ids.insert_with(|_| ()), it.clone(), settings, seed);
        let mut table = Self {
            settings: *settings,
            seed,
            cars: entrants.iter().map(enter).collect(),
            course: None,
            known: known.to_vec(),
            stage: Stage::Surveying,
            stage_began: 0.0,
            failure: None,
            control: RaceControl::new(settings.rules, seed),
            racecraft: Racecraft::default(),
            field: Field::default(),
            events: Vec::with_capacity(64),
            radio: Transmitter::new(entrants.len()),
            time: 0.0,
            next_tick: 0.0,
        };
        table.enter_cars();
        if let Some(course) = course {
            table.adopt(course);
            if settings.on_grid {
                table.start_from_grid();
            }
        }
        Ok(table)
    }

    fn tick(&mut self, now: f64) {
        let dt = (now - self.time).clamp(1e-3, LONGEST_TICK);
        self.time = now;
        let layout = self.course.as_ref().map(Course::layout);
        for car in &mut self.cars {
            car.estimate = car.estimate_at(now, layout);
            if car.watchdog.is_reading() {
                car.last_read = car.estimate.distance;
            }
        }
        self.advance_stage();
        self.read_traffic(dt);
        for index in 0..self.cars.len() {
            let (car, layout) = (&self.cars[index], self.course.as_ref().map(Course::layout));
            let on_arrival = car.estimate_at(now + car.tracker.delay(), layout);
            let orders = self.orders(index, &on_arrival, dt);
            self.steer(index, &on_arrival, &self.with_person(index, orders), dt);
        }
        self.radio.repeat_stops(now);
        self.radio.spend(now, self.settings.tracking.budget * dt.min(2.0 * TICK));
    }

    fn steer(&mut self, index: usize, estimate: &Estimate, orders: &Orders, dt: f64) {
        let (now, settings, car) = (self.time, &self.settings, &mut self.cars[index]);
        let course = self.course.as_ref();
        let laid = course.map(|course| course.layout().window::<1>(estimate.distance)[0]);
        let piece = estimate.piece.or(laid).unwrap_or(Piece::Straight);
        let patience = if self.stage == Stage::Racing { 1.0 } else { 2.0 };
        let trouble = car.watchdog.check((now, dt), &car.command, piece, patience);
        let watchdog = &car.watchdog;
        let senses = Senses { now, dt, settings, course, car: estimate, watchdog, trouble };
        let decision = car.pilot.decide(&senses, orders);
        match decision.turn {
            Some(Turn::Left) => {
                (car.departures, car.is_lap_clean) = (car.departures + 1, false);
                car.tracker.cast_adrift();
            }
            Some(Turn::TurnedOff) => car.tracker.cast_adrift(),
            Some(Turn::Returned) => {
                car.returns = (car.returns + 1).min(car.departures);
                car.tracker.presume(car.estimate.distance);
                car.watchdog.pardon();
            }
            None => {}
        }
        self.radio.want(now, index, decision.command, decision.priority);
    }

    /// Sets a person's controls at `now`. Their car stops unless this is called twice a second.
    pub fn set_input(&mut self, now: f64, car: usize, input: Input) {
        if let Some(car) = self.cars.get_mut(car) {
            car.input = Some((now, Input::new(input.throttle, input.brake, input.steer)));
        }
    }

    /// Race control, to show a yellow flag, call a car in or change the weather.
    pub fn control_mut(&mut self) -> &mut RaceControl {
        &mut self.control
    }

    /// Race control. Its clock starts with [`Stage::Racing`].
    pub fn control(&self) -> &RaceControl {
        &self.control
    }

    /// What happened in the latest [`handle_timeout`](Station::handle_timeout).
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The cars, in the order of their entry.
    pub fn cars(&self) -> &[Car] {
        &self.cars
    }

    /// The car that has this id in events.
    pub fn car(&self, id: CarId) -> Option<&Car> {
        self.cars.get(id.index())
    }

    /// Where a car is at any time from its latest notification on.
    pub fn estimate(&self, car: usize, time: f64) -> Option<Estimate> {
        Some(self.cars.get(car)?.estimate_at(time, self.course.as_ref().map(Course::layout)))
    }

    /// A competitor's place in the race, from 1, and whether it has driven the distance.
    pub fn classification(&self, car: usize) -> Option<(u32, bool)> {
        let standing = self.control.standing(self.cars.get(car)?.id)?;
        Some(match self.course {
            Some(_) => (standing.position, standing.status == Status::Finished),
            None => (self.rank_without_layout(car) as u32 + 1, self.cars[car].outing.is_over()),
        })
    }

    /// The layout and its line, once they are known.
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref()
    }

    /// The settings that it runs by.
    pub fn settings(&self) -> &TableSettings {
        &self.settings
    }

    /// How far the run has come.
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Why it has ended early, if it has.
    pub fn failure(&self) -> Option<&TableError> {
        self.failure.as_ref()
    }

    /// The time of the latest tick.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// What has been learned on this layout, to keep for the next run.
    pub fn record(&self) -> Option<LayoutRecord> {
        let learns = self.settings.pace.learn || self.settings.pace.personality;
        let lessons = self.cars.iter().filter(|_| learns).map(Car::lesson).collect();
        Some(LayoutRecord { lessons, ..self.course.as_ref()?.record() })
    }
}

impl Station for Table {
    fn handle_notification(&mut self, now: f64, index: usize, bytes: &[u8]) {
        let Some((car, news)) = self.cars.get_mut(index).zip(Notification::decode(bytes)) else {
            return;
        };
        if car.watchdog.hear(now, &news) {
            car.tracker.knock();
        }
        let crossing = car.tracker.hear(now, &news, self.course.as_ref().map(Course::layout));
        if let Some(crossing) = crossing.filter(|_| self.stage == Stage::Surveying) {
            self.survey(now, index, crossing);
        }
    }

    fn handle_timeout(&mut self, now: f64) {
        self.events.clear();
        if now >= self.next_tick {
            self.tick(now);
            self.next_tick = (self.next_tick + TICK).max(now + 0.5 * TICK);
        } else {
            self.radio.repeat_stops(now);
        }
    }

    fn poll_transmit(&mut self) -> Option<(usize, Command)> {
        let (index, command, time) = self.radio.poll()?;
        let car = &mut self.cars[index];
        car.command = command;
        car.tracker.sent(time, command, self.course.as_ref().map(Course::layout));
        Some((index, command))
    }

    fn poll_timeout(&self) -> Option<f64> {
        let next = self.radio.next_repeat().map_or(self.next_tick, |due| due.min(self.next_tick));
        (self.stage != Stage::Done).then_some(next)
    }
}

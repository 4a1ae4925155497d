//! Race control: starts, timing, flags, pit stops and the finish.
//!
//! It reads the [`Field`] and the [`Track`], and gives each car a [`Directive`]. It steers nothing,
//! and leaves it to racecraft to keep cars apart, so it serves any kind of car.

mod bays;
mod directive;
mod entrant;
mod event;
mod finish;
mod marshal;
mod parking;
mod passes;
mod pits;
mod queue;
mod rules;
mod safety_car;
mod standing;
mod start;
mod timing;
mod weather;
mod yellow;

pub use directive::{Directive, Duty, Lane, Spot};
pub use entrant::{Entry, Role};
pub use event::{Event, EventKind, PitReason};
pub use rules::{
    AutomaticYellow, FinishRules, FlagRules, Format, PitRules, RaceRules, Rules, StartKind,
    StartRules, TimingRules, TyreChoice, WeatherRules,
};
pub use standing::{Flag, Phase, Standing, Status};
pub use weather::Tyres;

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;

use crate::CarId;
use crate::car::Body;
use crate::field::{Field, Sighting};
use crate::track::{Place, Track};
use bays::{Bays, LayBy};
use entrant::{Entrant, Entrants};
use finish::Finish;
use pits::Garage;
use queue::Queue;
use safety_car::SafetyCar;
use start::Countdown;
use timing::Timekeeper;
use yellow::Yellow;

/// Runs one race.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RaceControl {
    rules: Rules,
    seed: u64,
    stream: Stream,
    time: f64,
    phase: Phase,
    flag: Flag,
    wetness: f64,
    /// The wetness that hosts were last told of.
    announced_wetness: f64,
    cars: Entrants,
    /// How many cars have ever entered.
    entries: u64,
    /// The competitors, leader first.
    order: Vec<CarId>,
    /// Entries and withdrawals, until the next step tells of them.
    news: Vec<EventKind>,
    /// A body that is as long and as wide as any entrant's.
    body: Body,
    /// The mean speed of the slowest competitor.
    field_speed: f64,
    countdown: Option<Countdown>,
    /// The clock at the green light.
    green: f64,
    timekeeper: Timekeeper,
    yellow: Yellow,
    queue: Queue,
    safety_car: Option<SafetyCar>,
    lay_by: Option<LayBy>,
    garage: Garage,
    finish: Finish,
}

/// What one step reads and writes.
struct Tick<'a> {
    track: &'a Track,
    field: &'a Field,
    now: f64,
    dt: f64,
    events: &'a mut Vec<Event>,
}

impl Tick<'_> {
    fn tell(&mut self, kind: EventKind) {
        self.events.push(Event::new(self.now, kind));
    }
}

impl RaceControl {
    /// A race that nobody has entered yet. The rules must be [valid](Rules::validate).
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            stream: Stream::new(seed, 0, "lights"),
            time: 0.0,
            phase: Phase::Grid,
            flag: Flag::Green,
            wetness: rules.weather.wetness,
            announced_wetness: 0.0,
            cars: Entrants::default(),
            entries: 0,
            order: Vec::new(),
            news: Vec::new(),
            body: Body::default(),
            field_speed: 0.0,
            countdown: None,
            green: 0.0,
            timekeeper: Timekeeper::new(rules.timing.sectors),
            yellow: Yellow::default(),
            queue: Queue::default(),
            safety_car: None,
            lay_by: None,
            garage: Garage::default(),
            finish: Finish::default(),
        }
    }

    /// Adds a car at the back of the grid or, after the start, in a pit box. Of several safety
    /// cars, only the first is used.
    pub fn enter(&mut self, id: CarId, entry: Entry) {
        if let Some(holder) = self.cars.holder(id) {
            self.withdraw(holder);
        }
        let late = self.phase > Phase::Grid;
        let stream = Stream::new(self.seed, self.entries, "race control");
        let mut car = Entrant::new(id, entry, stream, late);
        self.entries += 1;
        car.standing.tyres = self.rules.weather.starting_tyres(self.wetness);
        if car.competes() {
            self.order.push(id);
            car.standing.position = self.order.len() as u32;
            car.standing.grid =
                1 + self.cars.iter().map(|car| car.standing.grid).max().unwrap_or(0);
            self.garage.admit(&mut car, &self.rules.pits, self.order.len());
        } else if self.safety_car.is_none() {
            self.safety_car = Some(SafetyCar::new(id));
        }
        if late {
            self.news.push(EventKind::Joined { car: id });
        }
        self.cars.insert(car);
        self.measure_field();
    }

    /// Takes a car out of the race and its results. An unknown id is ignored.
    pub fn withdraw(&mut self, id: CarId) {
        let Some(mut car) = self.cars.remove(id) else { return };
        self.garage.release(&mut car);
        self.safety_car.take_if(|safety_car| safety_car.id == id);
        self.order.retain(|&other| other != id);
        self.number_positions();
        self.news.push(EventKind::Withdrawn { car: id });
        self.measure_field();
    }

    /// Where the host should put a car before its first step. Ask once all have entered: the grid
    /// is spaced for the largest of them.
    pub fn starting_place(&self, track: &Track, id: CarId) -> Option<Place> {
        let car = self.cars.get(id)?;
        Some(match (car.competes(), car.late) {
            (false, _) => self.bays(track).safety_car_place(),
            (true, true) => self.bays(track).joining_place(car.pit.bay()),
            (true, false) => self.grid_slot(track, car.standing.grid),
        })
    }

    /// Moves the clock on by `dt`, to the moment that `field` shows, and adds what has happened
    /// to `events`. Cars that are not in the field keep their standing and their directive.
    pub fn step(&mut self, track: &Track, field: &Field, dt: f64, events: &mut Vec<Event>) {
        self.time += dt;
        let tick = &mut Tick { track, field, now: self.time, dt, events };
        self.tell_news(tick);
        if self.lay_by.is_none() && !self.order.is_empty() {
            self.lay_by = Some(self.bays(track).lay_by);
            self.garage.open(self.bays(track).boxes());
        }
        self.run_start(tick);
        // From the front, so that cars reach a timing point in their true order.
        for sighting in field.cars().iter().rev() {
            self.observe(sighting, tick);
        }
        if self.phase >= Phase::Racing {
            self.judge_finish(tick);
            self.rank(tick);
            self.announce_finishers(tick);
            self.run_flags(tick);
            self.run_parking(tick);
        }
        self.form_queue();
        for index in 0..field.cars().len() {
            self.direct(index, tick);
        }
        self.review_queue(tick);
    }

    fn observe(&mut self, sighting: &Sighting, tick: &mut Tick) {
        if self.cars.get(sighting.id).is_some_and(|car| !car.timer.has_seen()) {
            self.first_sight(sighting, tick);
        }
        let Some(car) = self.cars.get_mut(sighting.id) else { return };
        car.speed = sighting.speed;
        marshal::watch(car, sighting, &self.rules, tick);
        if car.is_running() {
            self.timekeeper.time(car, sighting, &self.rules.timing, self.phase, tick);
        }
    }

    fn direct(&mut self, index: usize, tick: &mut Tick) {
        let id = tick.field.cars()[index].id;
        let Some(car) = self.cars.get(id) else { return };
        let directive = match self.phase {
            _ if !car.competes() => self.direct_safety_car(index, tick),
            Phase::Grid => Some(Directive::stand(Duty::Grid)),
            _ if tick.now < car.launch => Some(Directive::stand(Duty::Grid)),
            _ => self.direct_pit_stop(index, tick).or_else(|| self.direct_on_track(index, tick)),
        };
        if let Some((car, directive)) = self.cars.get_mut(id).zip(directive) {
            car.directive = directive;
        }
    }

    fn direct_on_track(&mut self, index: usize, tick: &mut Tick) -> Option<Directive> {
        let car = self.cars.get(tick.field.cars()[index].id)?;
        if self.phase == Phase::Formation {
            self.direct_formation(index, tick)
        } else if !car.is_running() {
            self.direct_after_finish(index, tick)
        } else if self.is_neutralised() {
            self.direct_under_yellow(index, tick)
        } else {
            let start = &self.rules.start;
            let launching = start.reactions && tick.now < car.launch + start.launch_time;
            let effort = if launching { start.launch_effort } else { 1.0 };
            let blue_flag = self.blue_flag(index, tick);
            Some(Directive { effort, blue_flag, ..Directive::default() })
        }
    }

    fn tell_news(&mut self, tick: &mut Tick) {
        self.news.drain(..).for_each(|kind| tick.tell(kind));
        if self.wetness != self.announced_wetness {
            self.announced_wetness = self.wetness;
            tick.tell(EventKind::WetnessChanged { wetness: self.wetness });
        }
    }

    fn advance_to(&mut self, phase: Phase, tick: &mut Tick) {
        if phase > self.phase {
            self.phase = phase;
            tick.tell(EventKind::PhaseChanged { phase });
        }
    }

    fn measure_field(&mut self) {
        let speeds = self.cars.iter().filter(|car| car.competes()).map(|car| car.entry.mean_speed);
        self.field_speed = speeds.reduce(f64::min).unwrap_or(0.0);
        let cover = |a: Body, b: Body| Body::new(a.length.max(b.length), a.width.max(b.width));
        self.body = self.cars.iter().map(|car| car.entry.body).reduce(cover).unwrap_or_default();
    }

    fn number_positions(&mut self) {
        for (&id, position) in self.order.iter().zip(1..) {
            let Some(car) = self.cars.get_mut(id) else { continue };
            car.standing.position = position;
            if self.time == 0.0 {
                car.standing.grid = position;
            }
        }
    }

    /// Slot number `position`, from 1.
    fn grid_slot(&self, track: &Track, position: u32) -> Place {
        let count = self.order.len().max(position as usize);
        track.grid_slot(position as usize - 1, count, self.body)
    }

    fn bays<'a>(&self, track: &'a Track) -> Bays<'a> {
        let find = || LayBy::find(track, self.body, self.rules.pits.edge_boxes);
        Bays::new(track, self.lay_by.unwrap_or_else(find), self.body, self.safety_car.is_some())
    }

    /// What a car is asked to do. One that has not entered is free to race.
    pub fn directive(&self, id: CarId) -> Directive {
        self.cars.get(id).map_or_else(Directive::default, |car| car.directive)
    }

    /// A competitor's line on the timing screen.
    pub fn standing(&self, id: CarId) -> Option<&Standing> {
        self.cars.get(id).filter(|car| car.competes()).map(|car| &car.standing)
    }

    /// The competitors, leader first.
    pub fn order(&self) -> &[CarId] {
        &self.order
    }

    /// How far the race has come.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The flag that is shown to the whole field.
    pub fn flag(&self) -> Flag {
        self.flag
    }

    /// The race's clock: the sum of all steps, the countdown included.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The clock at the green light, once there has been one.
    pub fn green_time(&self) -> Option<f64> {
        (self.phase >= Phase::Racing).then_some(self.green)
    }

    /// How many start lights are on.
    pub fn lights(&self) -> u32 {
        self.countdown.map_or(0, |countdown| countdown.lit)
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Takes over those of these [valid](Rules::validate) rules that can change during a race.
    pub(crate) fn set_rules(&mut self, rules: Rules) {
        let old = self.rules;
        self.rules = Rules {
            race: old.race,
            start: old.start,
            timing: TimingRules { sectors: old.timing.sectors, ..rules.timing },
            pits: PitRules { edge_boxes: old.pits.edge_boxes, ..rules.pits },
            weather: WeatherRules {
                wetness: old.weather.wetness,
                tyres: old.weather.tyres,
                ..rules.weather
            },
            ..rules
        };
    }

    /// Shows the yellow flag, or begins the restart. Before the start it waits for the green light.
    pub fn set_yellow(&mut self, shown: bool) {
        self.yellow.by_hand = shown;
    }

    /// Brings a car in at the next chance, whatever the pit rules say.
    pub fn request_pit(&mut self, id: CarId) {
        if let Some(car) = self.cars.get_mut(id) {
            car.pit.requested = true;
        }
    }
}

//! Cars that slide along the track, obey their directives and pass through each other.

use sparring_core::arena::Arena;
use sparring_core::math::approach;
use sparring_drive::CarId;
use sparring_drive::car::Body;
use sparring_drive::control::{
    Directive, Duty, Entry, Event, EventKind, Lane, Phase, RaceControl, Role, Rules, Standing,
};
use sparring_drive::field::{Field, Sighting};
use sparring_drive::track::{Track, TrackDef, builtin};

/// A closure that gives the value for an event of this pattern, and `None` for any other.
macro_rules! pick {
    ($pattern:pat $(if $guard:expr)? => $value:expr) => {
        |kind| match kind {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        }
    };
}
pub(crate) use pick;

pub(crate) const STEP: f64 = 0.02;

pub(crate) fn oval() -> TrackDef {
    builtin::oval(500.0, 80.0, 14.0)
}

pub(crate) fn oval_without_pits() -> TrackDef {
    let mut def = oval();
    def.pit_lane = None;
    def
}

pub(crate) fn stage() -> TrackDef {
    let points: Vec<_> = (0..=100).map(|i| [10.0 * f64::from(i), 0.0, 0.0]).collect();
    TrackDef::from_points("stage", &points, 10.0)
}

pub(crate) fn laps(laps: u32) -> Rules {
    let mut rules = Rules::default();
    rules.race.laps = laps;
    rules
}

#[derive(Clone)]
pub(crate) struct Car {
    pub progress: f64,
    pub offset: f64,
    pub speed: f64,
    pub top_speed: f64,
    pub alignment: f64,
    /// Ignore race control, and hold this speed.
    pub forced: Option<f64>,
    role: Role,
}

#[derive(Clone)]
pub(crate) struct Toy {
    pub track: Track,
    pub control: RaceControl,
    pub events: Vec<Event>,
    /// The cars in order of entry.
    pub ids: Vec<CarId>,
    body: Body,
    cars: Arena<Car>,
    field: Field,
}

impl Toy {
    /// Bots with these top speeds, on the grid.
    pub(crate) fn new(def: &TrackDef, rules: Rules, speeds: &[f64]) -> Self {
        Self::seeded(def, rules, speeds, 1)
    }

    pub(crate) fn seeded(def: &TrackDef, rules: Rules, speeds: &[f64], seed: u64) -> Self {
        let mut toy = Self::empty(def, rules, Body::default(), seed);
        for &speed in speeds {
            toy.add(Role::Bot, speed);
        }
        toy
    }

    pub(crate) fn empty(def: &TrackDef, rules: Rules, body: Body, seed: u64) -> Self {
        rules.validate().expect("valid rules");
        Self {
            track: Track::new(def).expect("a valid track"),
            control: RaceControl::new(rules, seed),
            events: Vec::new(),
            ids: Vec::new(),
            body,
            cars: Arena::default(),
            field: Field::default(),
        }
    }

    pub(crate) fn add(&mut self, role: Role, top_speed: f64) -> CarId {
        self.enter(Entry::new(role, self.body, top_speed))
    }

    pub(crate) fn enter(&mut self, entry: Entry) -> CarId {
        let (role, top_speed) = (entry.role, entry.mean_speed);
        let id = self.cars.insert_with(|_| Car {
            progress: 0.0,
            offset: 0.0,
            speed: 0.0,
            top_speed,
            alignment: 1.0,
            forced: None,
            role,
        });
        self.control.enter(id, entry);
        self.ids.push(id);
        for (other, car) in self.cars.iter_mut() {
            if other == id || self.control.time() == 0.0 {
                let place = self.control.starting_place(&self.track, other).expect("entered");
                (car.progress, car.offset) = (place.distance, place.offset);
            }
        }
        id
    }

    pub(crate) fn remove(&mut self, number: usize) {
        self.cars.remove(self.ids[number]);
        self.control.withdraw(self.ids[number]);
    }

    pub(crate) fn car(&mut self, number: usize) -> &mut Car {
        self.cars.get_mut(self.ids[number]).expect("in the race")
    }

    pub(crate) fn standing(&self, number: usize) -> Standing {
        *self.control.standing(self.ids[number]).expect("a competitor")
    }

    pub(crate) fn directive(&self, number: usize) -> Directive {
        self.control.directive(self.ids[number])
    }

    pub(crate) fn duty(&self, number: usize) -> Duty {
        self.directive(number).duty
    }

    pub(crate) fn distance(&self, number: usize) -> f64 {
        self.track.main().wrap(self.cars.get(self.ids[number]).expect("in the race").progress)
    }

    /// The competitors' numbers, leader first.
    pub(crate) fn order(&self) -> Vec<usize> {
        self.control.order().iter().map(|&id| self.number(id)).collect()
    }

    pub(crate) fn number(&self, id: CarId) -> usize {
        self.ids.iter().position(|&other| other == id).expect("entered")
    }

    pub(crate) fn lap(&self) -> f64 {
        self.track.main().length()
    }

    pub(crate) fn all<T>(&self, pick: impl Fn(EventKind) -> Option<T>) -> Vec<T> {
        self.events.iter().filter_map(|event| pick(event.kind)).collect()
    }

    pub(crate) fn times<T>(&self, pick: impl Fn(EventKind) -> Option<T>) -> Vec<f64> {
        self.events.iter().filter_map(|event| pick(event.kind).map(|_| event.time)).collect()
    }

    pub(crate) fn passes(&self) -> Vec<(usize, usize)> {
        self.all(
            pick!(EventKind::Pass { car, rival, .. } => (self.number(car), self.number(rival))),
        )
    }

    /// Whether two bodies are in the same place.
    pub(crate) fn has_overlap(&self) -> bool {
        let (main, cars) = (self.track.main(), self.field.cars());
        (0..cars.len()).any(|index| {
            let mut near =
                self.field.ahead(index, main).take_while(|(gap, _)| *gap < self.body.length);
            near.any(|(_, car)| (car.offset - cars[index].offset).abs() < self.body.width)
        })
    }

    pub(crate) fn step(&mut self, dt: f64) {
        let main = self.track.main();
        // Everything scales with the car: a full-size one brakes at 12 m/s².
        let braking = 12.0 * (self.body.length / Body::default().length).sqrt();
        for (id, car) in self.cars.iter_mut() {
            let directive = self.control.directive(id);
            let speed = wanted_speed(car, &directive, &self.track, braking);
            car.speed = car.forced.unwrap_or_else(|| approach(car.speed, speed, braking * dt));
            if car.forced.is_none() {
                let offset = wanted_offset(car, &directive, &self.track, self.body);
                car.offset = approach(car.offset, offset, 0.7 * car.speed * dt);
            }
            car.progress += car.speed * dt;
        }
        self.field.refill(self.cars.iter().map(|(id, car)| Sighting {
            id,
            distance: main.wrap(car.progress),
            offset: car.offset,
            progress: car.progress,
            speed: car.speed,
            side_speed: 0.0,
            acceleration: 0.0,
            alignment: car.alignment,
            length: self.body.length,
            width: self.body.width,
            distance_error: 0.0,
            offset_error: 0.0,
            age: 0.0,
            braking,
            agility: braking,
            delay: 0.0,
            is_bot: car.role != Role::Person,
            is_racing: !self.control.directive(id).duty.may_be_passed(),
        }));
        self.control.step(&self.track, &self.field, dt, &mut self.events);
    }

    pub(crate) fn run(&mut self, seconds: f64) {
        (0..(seconds / STEP).round() as usize).for_each(|_| self.step(STEP));
    }

    #[track_caller]
    pub(crate) fn run_until(&mut self, mut done: impl FnMut(&Self) -> bool) {
        let limit = self.control.time() + 1500.0;
        while !done(self) {
            assert!(self.control.time() < limit, "still waiting, in {:?}", self.control.phase());
            self.step(STEP);
        }
    }

    #[track_caller]
    pub(crate) fn run_to(&mut self, phase: Phase) {
        self.run_until(|toy| toy.control.phase() >= phase);
    }
}

fn wanted_speed(car: &Car, directive: &Directive, track: &Track, braking: f64) -> f64 {
    let in_lane = track.pit_lane().filter(|lane| {
        directive.lane == Lane::Pit && lane.offset(track.main().wrap(car.progress)).is_some()
    });
    let limit = in_lane.map_or(f64::MAX, |lane| lane.speed_limit).min(directive.speed_limit);
    let stop = directive.stop.map_or(f64::MAX, |spot| (1.2 * braking * spot.ahead.max(0.0)).sqrt());
    (car.top_speed * directive.effort).min(limit).min(stop)
}

fn wanted_offset(car: &Car, directive: &Directive, track: &Track, body: Body) -> f64 {
    let distance = track.main().wrap(car.progress);
    match (directive.stop, directive.lane) {
        (Some(spot), _) if spot.ahead < 2.2 * body.length => spot.offset,
        (_, Lane::Column(side)) => 0.4 * track.main().edges(distance).end(side),
        (_, Lane::Pit) => track.pit_lane().and_then(|lane| lane.offset(distance)).unwrap_or(0.0),
        _ => 0.0,
    }
}

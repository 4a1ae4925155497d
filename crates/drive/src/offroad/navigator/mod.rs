//! One bot's own line across country, which it plans anew as it goes.

mod plan;
mod squeeze;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::square;

use super::elbow_room::RACING_TOLERANCE;
use super::route::{Outset, PINS, Tracer, clear_of, reshape};
use super::search::MOST_BLOCKERS;
use super::{Ability, Blocker, Country, Obstacles, Request, Search, Seat};
use crate::car::{Body, CarProfile};
use crate::driver::Senses;
use crate::driver::pace::Pace;
use crate::field::make_room;
use crate::path::Path;
use crate::track::Span;
use squeeze::Barrier;

/// The search starts this many seconds ahead, since what is nearer can no longer be changed.
const COMMITTED: f64 = 0.35;
/// A plan reaches at least this many braking distances from the top speed.
const LEAST_REACH: f64 = 1.5;
/// The lattice allows about this share of the speed that the smooth line through it does.
const COARSENESS: f64 = 0.85;
/// A rival is driven round if it makes fewer than this many of its lengths a second,
const STANDING: f64 = 0.6;
/// but not for this many seconds after leaving the grid.
const START_TIME: f64 = 4.0;

type Blockers = ArrayVec<Blocker, MOST_BLOCKERS>;

/// What a driver sees of the country.
#[derive(Clone, Copy, Debug)]
pub struct Outlook<'a> {
    /// The ground.
    pub country: &'a Country,
    /// What has been put in the way since it was baked.
    pub obstacles: &'a Obstacles,
    /// The race's clock.
    pub time: f64,
}

/// Finds one driver's way across country.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Navigator {
    car: CarProfile,
    usual_pace: Pace,
    /// A whole line, whose part ahead of the car is the route.
    line: Path,
    route: Path,
    /// At each row of the survey, the good ground round the line.
    rooms: Vec<Span>,
    /// The first row at which a stage's run-out cannot be driven.
    dead_end: usize,
    search: Search,
    is_searching: bool,
    /// What the last search went round: obstacles, and after them rivals.
    blockers: Blockers,
    obstacle_count: usize,
    /// The race's time at the last search, and when the car was last on the grid.
    searched: Option<f64>,
    started: f64,
    /// Whether the plan ends at something close ahead.
    is_held: bool,
    /// Whether these blockers have been found to leave no route. From close by, a search may miss that.
    is_shut: bool,
    /// What the car has stopped for, until it has found a gap.
    barrier: Option<Barrier>,
    searches: u64,
    /// Its sense of up and down.
    pub seat: Seat,
    #[serde(skip)]
    tracer: Tracer,
}

impl Navigator {
    /// It starts with the line that was baked for the most similar driver.
    pub fn new(country: &Country, car: CarProfile, usual_pace: Pace) -> Self {
        let ability = Ability::new(&car, &usual_pace, 1.0, country.settings());
        let mut navigator = Self {
            car,
            usual_pace,
            line: country.line_for(&ability).clone(),
            route: Path::default(),
            rooms: vec![Span::default(); country.survey.len()],
            dead_end: usize::MAX,
            search: Search::default(),
            is_searching: false,
            blockers: Blockers::new(),
            obstacle_count: 0,
            searched: None,
            started: f64::MIN,
            is_held: false,
            is_shut: false,
            barrier: None,
            searches: 0,
            seat: Seat::default(),
            tracer: Tracer::default(),
        };
        navigator.find_rooms(country, 0, navigator.line.points.len());
        navigator
    }

    /// The driver's own line. Only the route's part of it is up to date.
    pub fn line(&self) -> &Path {
        &self.line
    }

    /// The way to the second checkpoint ahead.
    pub fn route(&self) -> &Path {
        &self.route
    }

    /// How many routes it has made.
    pub fn searches(&self) -> u64 {
        self.searches
    }

    /// Whether a search has yet to be finished in a later step.
    pub fn is_searching(&self) -> bool {
        self.is_searching
    }

    /// Starts afresh after the car has been moved.
    pub fn reset(&mut self) {
        (self.searched, self.is_searching, self.seat) = (None, false, Seat::default());
        (self.is_shut, self.barrier) = (false, None);
    }

    /// Searches for a slice of time, if a new route is due. True if the line has changed.
    ///
    /// `boost` is what practice has added to the speeds here, of which the lattice knows nothing.
    pub fn look(&mut self, outlook: &Outlook, senses: &Senses, boost: f64) -> bool {
        let time = outlook.time;
        let (country, speed) = (outlook.country, senses.motion.speed() / (1.0 + boost));
        let here = country.survey.index_before(senses.motion.place.distance);
        if self.is_finishing(country, here) {
            return false;
        }
        let (blockers, obstacle_count) = self.in_the_way(outlook, senses, time);
        let is_stale =
            self.searched.is_none_or(|then| time - then >= country.settings().replan_time);
        let is_news = !are_alike(&blockers, &self.blockers, self.car.body);
        self.barrier.take_if(|_| obstacle_count == 0);
        if let Some(barrier) = self.barrier {
            (self.blockers, self.obstacle_count) = (blockers, obstacle_count);
            (self.searched, self.is_searching) = (Some(time), false);
            return self.is_standing(senses) && self.squeeze(barrier, country, senses);
        }
        if !self.is_searching && (is_stale || is_news) {
            (self.blockers, self.obstacle_count, self.searched) =
                (blockers, obstacle_count, Some(time));
            self.is_shut &= !is_news;
            self.is_searching = self.begin(country, senses, here, speed);
        }
        if !self.is_searching || !self.search.advance(country, country.settings().slice as usize) {
            return false;
        }
        self.is_searching = false;
        // With every route blocked, the line is as good a place to wait as any.
        self.is_shut |= self.search.found().is_some_and(|found| found.is_blocked);
        if self.is_shut {
            return false;
        }
        self.adopt(country, senses, here, speed);
        true
    }

    fn ability(&self, country: &Country, senses: &Senses) -> Ability {
        Ability::new(&self.car, &self.usual_pace, senses.grip, country.settings())
    }

    fn is_standing(&self, senses: &Senses) -> bool {
        senses.motion.speed() < 0.1 * self.car.body.length
    }

    /// Whether too little of a stage is left to plan.
    fn is_finishing(&self, country: &Country, here: usize) -> bool {
        !country.lattice().is_closed() && here + 4 * PINS >= self.line.points.len()
    }

    fn begin(&mut self, country: &Country, senses: &Senses, here: usize, speed: f64) -> bool {
        let (lattice, ribbon, envelope) =
            (country.lattice(), senses.track.main(), &self.car.envelope);
        let ability = self.ability(country, senses);
        let row = lattice.row_from(here + PINS + (COMMITTED * speed / ribbon.spacing()) as usize);
        let Some(edge) = country.edge_along(&self.line, row, &ability) else { return false };
        let planned =
            country.line_for(&ability).points[country.survey.sample_of(lattice.sample(row))];
        // With a clear road, the line's speeds are known to hold. The coarse lattice may doubt it.
        let least =
            if self.blockers.is_empty() { 0.0 } else { speed - COMMITTED * envelope.braking };
        let speed = (speed + COMMITTED * envelope.drive).min(least.max(COARSENESS * planned.speed));
        self.search_from(country, senses, (row, edge), speed);
        true
    }

    /// Begins a search to the second checkpoint ahead, for a car that comes to a row by an edge.
    fn search_from(&mut self, country: &Country, senses: &Senses, start: (usize, u32), speed: f64) {
        let (lattice, ribbon, envelope) =
            (country.lattice(), senses.track.main(), &self.car.envelope);
        let ((row, edge), distance) = (start, senses.motion.place.distance);
        let gates = senses.track.gates();
        let second = gates.partition_point(|&gate| gate <= distance) + 1;
        let checkpoint =
            gates[second % gates.len()] + (second / gates.len()) as f64 * ribbon.length();
        let least = distance + LEAST_REACH * square(envelope.top_speed) / (2.0 * envelope.braking);
        let goal = lattice.row_from((checkpoint.max(least) / ribbon.spacing()) as usize);
        let rows = lattice.rows().len();
        let goal = goal.min(row + 3 * rows / 4).max(row);

        let reach = 0.5 * self.car.body.width + country.settings().margin;
        let inflated = |it: &Blocker| Blocker { radius: it.radius + reach, ..*it };
        let blockers = self.blockers.iter().map(inflated).collect();
        let ability = self.ability(country, senses).on_long_edges();
        self.search.reserve(rows);
        self.search.begin(Request { ability, row, edge, speed, goal, blockers });
    }

    fn adopt(&mut self, country: &Country, senses: &Senses, here: usize, speed: f64) {
        let (survey, lattice, samples) =
            (&country.survey, country.lattice(), self.line.points.len());
        let Some(request) = self.search.request() else { return };
        // While the search ran, the car may have crossed the start line.
        let is_lap_ahead = lattice.is_closed() && here + samples / 2 < lattice.sample(request.row);
        let first = here + if is_lap_ahead { samples } else { 0 };
        let ability = &self.ability(country, senses);
        let (like, body) = (country.line_for(ability), self.car.body);
        let blockers = &self.blockers;
        let outset = Outset {
            survey,
            lattice,
            body,
            ability,
            like,
            is_faithful: true,
            first,
            pins: PINS,
            speed,
            blockers,
        };
        self.tracer.reserve(samples);
        make_room(&mut self.route.points, samples);
        self.tracer.trace(&outset, &self.search, &mut self.line, &mut self.route);
        self.find_rooms(country, self.route.first, self.route.points.len());
        self.searches += 1;
    }

    fn find_rooms(&mut self, country: &Country, first: usize, count: usize) {
        let (survey, obstacles) = (&country.survey, &self.blockers[..self.obstacle_count]);
        for at in (first..first + count).map(|at| survey.sample_of(at)) {
            let point = self.line.points[at];
            let room = survey.room(at, point.offset, point.speed, RACING_TOLERANCE);
            let room = clear_of(room, point.offset, obstacles, survey, at, self.car.body);
            self.rooms[at] = room.union(Span::around(point.offset, 0.0));
        }
        let finish = self.line.points.len();
        if first + count < finish || survey.len() == finish {
            return;
        }
        let (mut offset, mut end) = (self.line.points[finish - 1].offset, finish);
        while let Some(room) = survey.opening(end, offset).filter(|_| end + 1 < survey.len())
            && room.excess(offset) < 0.25 * survey.spacing
        {
            (self.rooms[end], offset, end) = (room, room.clamp(offset), end + 1);
        }
        self.rooms[end..].fill(Span::ALL);
        self.dead_end = end.max(finish + (2.0 * self.car.body.length / survey.spacing) as usize);
    }

    /// The obstacles and standing rivals ahead, and how many of them are obstacles.
    fn in_the_way(&self, outlook: &Outlook, senses: &Senses, time: f64) -> (Blockers, usize) {
        let (ribbon, distance) = (senses.track.main(), senses.motion.place.distance);
        let reach = (self.route.points.len() + 16 * PINS) as f64 * ribbon.spacing();
        let behind = distance - 2.0 * self.car.body.length;
        let ahead = |it: &Blocker| ribbon.wrap(it.distance + it.radius - behind);
        let mut blockers = Blockers::new();
        for obstacle in outlook.obstacles.iter().filter(|it| (0.0..reach).contains(&ahead(it))) {
            // With too many to keep in mind, the furthest give way.
            if blockers.try_push(*obstacle).is_err()
                && let Some(furthest) =
                    blockers.iter_mut().max_by(|a, b| ahead(a).total_cmp(&ahead(b)))
                && ahead(furthest) > ahead(obstacle)
            {
                *furthest = *obstacle;
            }
        }
        let obstacle_count = blockers.len();
        let rivals = senses.field.ahead(senses.index, ribbon).take_while(|&(gap, _)| gap < reach);
        let standing = rivals.filter(|(_, car)| car.speed.abs() < STANDING * car.length);
        let rivals =
            standing.filter(|_| time > self.started + START_TIME).map(|(_, car)| Blocker {
                position: ribbon.at(car.distance).point(car.offset),
                radius: 0.25 * (car.length + car.width),
                distance: car.distance,
            });
        blockers.extend(rivals.take(MOST_BLOCKERS - obstacle_count));
        (blockers, obstacle_count)
    }

    /// Moves the line to a car that cannot simply steer back to it. True if it had to.
    pub fn rejoin(&mut self, country: &Country, senses: &Senses) -> bool {
        let here = country.survey.index_before(senses.motion.place.distance);
        if self.is_finishing(country, here) || self.barrier.is_some() {
            return false;
        }
        let (survey, motion, body) = (&country.survey, senses.motion, self.car.body);
        let (offset, line) = (motion.place.offset, self.line.points[survey.sample_of(here)].offset);
        let is_cut_off =
            (0..2).all(|on| survey.opening(here + on, offset) != survey.opening(here + on, line));
        let is_slow = motion.speed() < body.length;
        let apart = (offset - line).abs() / body.width;
        if !(is_cut_off && apart > 0.8 || is_slow && apart > 1.5) {
            return false;
        }
        let tangent = survey.cut(here).tangent;
        let slope = (tangent.perp_dot(motion.forward) / tangent.dot(motion.forward).max(0.1))
            .clamp(-0.5, 0.5);
        let ahead = (COMMITTED * motion.speed() / survey.spacing) as usize + 4 * PINS;
        let past = motion.place.distance / survey.spacing - here as f64;
        let first = survey.behind(here, PINS).unwrap_or(here);
        let behind = if first == here { 0 } else { PINS };
        for step in 0..behind + ahead {
            let steps = step.min(behind + PINS) as f64 - behind as f64 - past;
            self.line.points[survey.sample_of(first + step)].offset =
                offset + slope * steps * survey.spacing;
        }
        reshape(&mut self.line, survey, first, behind + ahead);
        (self.searched, self.is_searching) = (None, false);
        true
    }
}

/// Whether a route round the ones will do for the others.
fn are_alike(now: &[Blocker], before: &[Blocker], body: Body) -> bool {
    let was_there = |it: &Blocker| {
        before.iter().any(|old| old.position.distance(it.position) < 0.5 * body.width)
    };
    now.len() == before.len() && now.iter().all(was_there)
}

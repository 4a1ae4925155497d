//! The search for the fastest route through the lattice, with speed in its state.
//!
//! It goes row by row. A *label* is one way of getting to the end of one edge: when, and how fast.
//! Labels speed up as hard as they can. One that meets a turn or a bump too fast brakes for it back
//! along its own path, and pays the time, so every speed of a route can be reached and shed.
//!
//! Each row keeps the labels with the best prospects. Near the car, and up to the last blocker, of
//! which the prospects know nothing, it also keeps the best one at every vertex. Just before a
//! blocker it keeps two on each edge, as a vertex's best may be heading back for it. So a row's
//! work is bounded.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, square};

use super::ability::{Ability, duration};
use super::lattice::{Edge, Lattice};
use super::prospects::Prospects;
use super::{Blocker, Country};
use crate::field::make_room;

/// The most things in the way that one search goes round.
pub(super) const MOST_BLOCKERS: usize = 32;
/// How many labels a row keeps for their prospects alone, and from how many it chooses them.
const BEAM: usize = 16;
const SHORTLIST: usize = 32;
/// This many rows are near the car. Later ones are searched again before they are driven.
const NEAR: usize = 8;
/// For this many rows before a blocker, each edge keeps two labels that are within this many seconds of
/// the best.
const DODGING_ROWS: usize = 2;
const DODGING_TIME: f64 = 1.6;
/// To make up for that work, the beam beyond is only this many seconds wide.
const AFTERWARDS: f64 = 0.2;
/// Vertices or edges of a row that are this many apart share one place.
const PLACES: usize = 256;
/// Room for this many labels in a row, so that a search allocates nothing.
const ROOM: usize = 256;
/// Seconds charged for driving through a blocker. Such a route is only taken if all are blocked.
const BLOCKED: f64 = 1.0e3;
/// Seconds charged for each m/s that the car cannot shed in time.
const OVERSPEED: f64 = 1.0;
/// The parent of the first label.
const NONE: u32 = u32::MAX;

/// What to search for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The driver and the car.
    pub ability: Ability,
    /// The row to start from.
    pub row: usize,
    /// The edge by which the car arrives there.
    pub edge: u32,
    /// Its speed there.
    pub speed: f64,
    /// The row to end at.
    pub goal: usize,
    /// What to go round. Their radii are for the car's centre.
    pub blockers: ArrayVec<Blocker, MOST_BLOCKERS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Label {
    edge: u32,
    parent: u32,
    /// Of the turn into its edge.
    curvature: f64,
    /// The squared speeds at both ends of its edge, unless a later label has to brake.
    start: f64,
    end: f64,
    time: f64,
    /// Its time, and its prospects.
    score: f64,
}

/// The best route that a search has so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Found {
    /// The row that it ends at.
    pub row: usize,
    /// How long it takes.
    pub time: f64,
    /// That, and the prospects from its end. The search makes this least.
    pub score: f64,
    /// Whether it runs into a blocker, because every route does.
    pub is_blocked: bool,
}

/// A search, which runs in slices and has a best route after each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Search {
    request: Option<Request>,
    /// Row after row, the best of each first.
    labels: Vec<Label>,
    /// Where the labels of the row that has been reached begin.
    front: usize,
    row: usize,
    /// The last row from which more than the beam is kept.
    clear_from: usize,
    /// A bit for each of the first rows that is just before a blocker.
    dodging: u128,
    #[serde(skip)]
    candidates: Vec<Label>,
}

impl Search {
    /// Makes room for a search of this many rows.
    pub(super) fn reserve(&mut self, rows: usize) {
        make_room(&mut self.labels, ROOM * rows);
        make_room(&mut self.candidates, 8 * ROOM);
    }

    /// Starts afresh.
    pub fn begin(&mut self, request: Request) {
        let speed = square(request.speed);
        let first = Label {
            edge: request.edge,
            parent: NONE,
            curvature: 0.0,
            start: speed,
            end: speed,
            time: 0.0,
            score: 0.0,
        };
        self.labels.clear();
        self.labels.push(first);
        (self.front, self.row, self.request) = (0, request.row, Some(request));
    }

    /// Goes on by whole rows until about `budget` edges have been tried. True once it is done.
    pub fn advance(&mut self, country: &Country, budget: usize) -> bool {
        let Some(request) = &self.request else { return true };
        self.advance_in(country.lattice(), country.prospects(&request.ability), budget)
    }

    pub(super) fn advance_in(
        &mut self,
        lattice: &Lattice,
        prospects: &Prospects,
        budget: usize,
    ) -> bool {
        let Some(request) = self.request.take() else { return true };
        if self.row == request.row {
            self.look_for_blockers(lattice, &request);
        }
        let mut tried = 0;
        let is_done = loop {
            if self.row >= request.goal || tried >= budget {
                break self.row >= request.goal;
            }
            tried += self.expand(lattice, prospects, &request);
            if self.candidates.is_empty() {
                break true;
            }
            self.select(lattice, self.breadth(&request));
        };
        self.request = Some(request);
        is_done
    }

    /// The best route so far. `None` before the first [`begin`](Self::begin).
    pub fn found(&self) -> Option<Found> {
        let best = self.labels.get(self.front)?;
        let (time, score) = (best.time, best.score);
        Some(Found { row: self.row, time, score, is_blocked: time >= BLOCKED })
    }

    /// The edges of the best route so far, from its end back to its start, each with the row that
    /// it leaves and the speed at its end.
    pub fn route<'a>(
        &'a self,
        lattice: &'a Lattice,
    ) -> impl Iterator<Item = (usize, u32, f64)> + 'a {
        let (mut at, mut row, mut most) = (self.front as u32, self.row, f64::MAX);
        std::iter::from_fn(move || {
            let label = self.labels.get(at as usize).filter(|label| label.parent != NONE)?;
            let end = label.end.min(most);
            most = label.start_for(end, lattice, &self.request.as_ref()?.ability);
            (at, row) = (label.parent, row - 1);
            Some((row, label.edge, end.sqrt()))
        })
    }

    pub(super) fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// Follows every edge from the front, and returns how many that was.
    fn expand(&mut self, lattice: &Lattice, prospects: &Prospects, request: &Request) -> usize {
        let (ability, mut tried) = (&request.ability, 0);
        let blockers = near(&request.blockers, lattice, self.row);
        let mut shortlist = [f64::MAX; SHORTLIST];
        let has_dodged = self.dodging != 0 && self.row > self.clear_from;
        let width = if has_dodged { AFTERWARDS } else { f64::INFINITY };
        let unreached = |is_kept| [if is_kept { f64::MAX } else { f64::MIN }; PLACES];
        let [mut at_vertex, on_edge] = self.breadth(request).map(unreached);
        let mut on_edge = on_edge.map(|score| [score; 2]);
        self.candidates.clear();
        for (parent, label) in self.labels.iter().enumerate().skip(self.front) {
            let arrival = lattice.edge(label.edge);
            for next in lattice.successors(label.edge).filter(|&next| prospects.leads_on(next)) {
                tried += 1;
                let edge = lattice.edge(next);
                let curvature = arrival.turn_into(edge);
                if !ability.can_turn(curvature) {
                    continue;
                }
                let start = label.end.min(ability.limit(curvature, &edge.going));
                let end = ability.after(start, edge.length, curvature, &edge.going);
                let time = label.time
                    + duration(edge.length, start, end)
                    + edge.toll
                    + blocked_time(&blockers, lattice, edge);
                // Braking is the dearest to work out, and can only add to the time.
                let at_vertex = &mut at_vertex[edge.to as usize % PLACES];
                let on_edge = &mut on_edge[next as usize % PLACES];
                let dodge = on_edge[1].min(shortlist[0] + DODGING_TIME);
                let worst =
                    at_vertex.max(dodge).max(shortlist[SHORTLIST - 1].min(shortlist[0] + width));
                let to_go = prospects.to_go(next, end);
                if time + to_go > worst {
                    continue;
                }
                let time = time + self.braking_time(label, start, lattice, ability);
                let (parent, score) = (parent as u32, time + to_go);
                if score > worst {
                    continue;
                }
                *at_vertex = at_vertex.min(score);
                enter(on_edge, score);
                enter(&mut shortlist, score);
                self.candidates.push(Label {
                    edge: next,
                    parent,
                    curvature,
                    start,
                    end,
                    time,
                    score,
                });
            }
        }
        tried
    }

    fn look_for_blockers(&mut self, lattice: &Lattice, request: &Request) {
        (self.clear_from, self.dodging) = (request.row + NEAR - 1, 0);
        for row in request.row..request.goal {
            if !near(&request.blockers, lattice, row).is_empty() {
                self.clear_from = self.clear_from.max(row);
                let ahead = (row - request.row) as u32;
                let before = ahead.saturating_sub(DODGING_ROWS as u32)..=ahead;
                before.for_each(|bit| self.dodging |= 1_u128.unbounded_shl(bit));
            }
        }
    }

    /// Whether the next row keeps the best label at every vertex, and on the better edges.
    fn breadth(&self, request: &Request) -> [bool; 2] {
        let is_dodging = self.dodging.unbounded_shr((self.row - request.row) as u32) & 1 == 1;
        [self.row <= self.clear_from, is_dodging]
    }

    /// How much later a label arrives if it has to be down to the squared speed `slower` by then.
    #[inline]
    fn braking_time(
        &self,
        label: &Label,
        slower: f64,
        lattice: &Lattice,
        ability: &Ability,
    ) -> f64 {
        let (mut label, mut was, mut now, mut lost) = (label, label.end, slower, 0.0);
        while now < was {
            if label.parent == NONE {
                return lost + OVERSPEED * (was.sqrt() - now.sqrt());
            }
            let length = lattice.edge(label.edge).length;
            let [was_before, now_before] =
                [was, now].map(|end| label.start_for(end, lattice, ability));
            lost += duration(length, now_before, now) - duration(length, was_before, was);
            (label, was, now) = (&self.labels[label.parent as usize], was_before, now_before);
        }
        lost
    }

    /// Makes the best of the candidates the next row.
    fn select(&mut self, lattice: &Lattice, breadth: [bool; 2]) {
        let (mut is_vertex_open, mut on_edge) = ([breadth[0]; PLACES], [0_u32; PLACES]);
        self.candidates.sort_unstable_by(|a, b| {
            a.score.total_cmp(&b.score).then_with(|| (a.edge, a.parent).cmp(&(b.edge, b.parent)))
        });
        (self.front, self.row) = (self.labels.len(), self.row + 1);
        for candidate in &self.candidates {
            let vertex = lattice.edge(candidate.edge).to as usize;
            let is_first = std::mem::take(&mut is_vertex_open[vertex % PLACES]);
            let rank = &mut on_edge[candidate.edge as usize % PLACES];
            *rank += 1;
            let is_dodge = breadth[1]
                && *rank <= 2
                && candidate.score < self.candidates[0].score + DODGING_TIME;
            let kept = &self.labels[self.front..];
            let fits_beam = || kept.len() < BEAM && !kept.iter().any(|it| it.dominates(candidate));
            if is_first || is_dodge || fits_beam() {
                self.labels.push(*candidate);
            }
        }
    }
}

impl Label {
    /// The squared speed at the start of its edge, if it is to be `end` at the end.
    #[inline]
    fn start_for(&self, end: f64, lattice: &Lattice, ability: &Ability) -> f64 {
        if end >= self.start || end >= self.end {
            return self.start;
        }
        let edge = lattice.edge(self.edge);
        self.start.min(ability.before(end, edge.length, self.curvature, &edge.going))
    }

    fn dominates(&self, other: &Self) -> bool {
        self.edge == other.edge && self.time <= other.time && self.end >= other.end
    }
}

impl Request {
    /// The score of any run of edges from the start, found without the search: by one pass
    /// forwards with the engine and one back with the brakes. `None` if the car cannot drive it.
    pub fn score(&self, country: &Country, edges: &[u32]) -> Option<f64> {
        let (lattice, ability) = (country.lattice(), &self.ability);
        let (mut speeds, mut turns, mut last) = (vec![square(self.speed)], Vec::new(), self.edge);
        for (at, &next) in edges.iter().enumerate() {
            let edge = lattice.edge(next);
            let turn =
                Some(lattice.edge(last).turn_into(edge)).filter(|it| ability.can_turn(*it))?;
            speeds[at] = speeds[at].min(ability.limit(turn, &edge.going));
            speeds.push(ability.after(speeds[at], edge.length, turn, &edge.going));
            turns.push(turn);
            last = next;
        }
        let (prospects, mut reached) = (country.prospects(ability), speeds.clone());
        let mut score =
            prospects.leads_on(last).then(|| prospects.to_go(last, speeds[edges.len()]))?;
        for (at, edge) in edges.iter().map(|&edge| lattice.edge(edge)).enumerate().rev() {
            let coasted = ability.after(speeds[at], edge.length, turns[at], &edge.going);
            if reached[at + 1] < coasted {
                let most = ability.before(reached[at + 1], edge.length, turns[at], &edge.going);
                reached[at] = reached[at].min(most);
            }
            score += duration(edge.length, reached[at], reached[at + 1]);
            score += edge.toll + blocked_time(&self.blockers, lattice, edge);
        }
        Some(score + OVERSPEED * (self.speed - reached[0].sqrt()))
    }
}

/// Puts a score among the lowest ones, which are in order.
#[inline]
fn enter(shortlist: &mut [f64], score: f64) {
    let place = shortlist.partition_point(|&other| other <= score);
    if place < shortlist.len() {
        shortlist.copy_within(place..shortlist.len() - 1, place + 1);
        shortlist[place] = score;
    }
}

/// The blockers that an edge from `row` could meet.
fn near(blockers: &[Blocker], lattice: &Lattice, row: usize) -> ArrayVec<Blocker, MOST_BLOCKERS> {
    let (middle, reach) = lattice.bounds(row);
    let is_near = |blocker: &&Blocker| {
        blocker.position.distance_squared(middle) < square(reach + blocker.radius)
            && lattice.edges_from(row).any(|edge| is_hit(blocker, lattice, lattice.edge(edge)))
    };
    blockers.iter().filter(is_near).copied().collect()
}

#[inline]
fn blocked_time(blockers: &[Blocker], lattice: &Lattice, edge: &Edge) -> f64 {
    if blockers.iter().any(|blocker| is_hit(blocker, lattice, edge)) { BLOCKED } else { 0.0 }
}

#[inline]
fn is_hit(blocker: &Blocker, lattice: &Lattice, edge: &Edge) -> bool {
    let [from, to]: [Vec2; 2] =
        [edge.from, edge.to].map(|it| lattice.vertex(it).position.truncate());
    let (way, towards) = (to - from, blocker.position - from);
    if towards.length_squared() > square(edge.length + blocker.radius) {
        return false;
    }
    let nearest = way * (towards.dot(way) / way.length_squared()).clamp(0.0, 1.0);
    nearest.distance_squared(towards) < square(blocker.radius)
}

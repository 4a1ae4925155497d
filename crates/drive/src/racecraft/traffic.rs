//! Who is behind whom, and who is alongside. It is read off the field, so every bot sees the same.
//!
//! Two cars are safe in one of two ways. Either the one behind can stay behind whatever the other
//! does, or they are *abreast*: each has a side, and keeps to it until the first holds again.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::square;

use super::gap::Spacing;
use super::habit::{Habit, MOST_BESIDE};
use super::reading::Reading;
use super::{Scene, Side};
use crate::CarId;
use crate::field::{Sighting, make_room};

/// How many cars ahead a driver watches.
pub(super) const MOST_AHEAD: usize = 8;
/// For this many seconds before a hazard, cars keep to single file.
const INCIDENT_TIME: f64 = 5.0;
/// A bot that stands within this many lengths behind a slow car is waiting for it.
const QUEUE_GAP: f64 = 3.0;
/// However fast it comes, a car further behind than this many seconds is not yet abreast.
const CLAIM_TIME: f64 = 0.8;
/// More lanes than this on one side of a car are not told apart.
const MOST_FLANKS: u8 = 3;

/// A car ahead, as the one behind sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lead {
    /// Which of the readings it is.
    pub index: usize,
    /// From centre to centre, along the ribbon.
    pub ahead: f64,
    /// From nose to tail, as driven: negative when they overlap.
    pub gap: f64,
    /// How far to its left the one behind is set to pass.
    pub aside: f64,
    /// The side of it that the one behind has, if they are abreast.
    pub side: Option<Side>,
}

/// A car that one is abreast of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neighbour {
    pub index: usize,
    /// From centre to centre, as driven: negative if it is behind.
    pub ahead: f64,
    /// The side of it that one has.
    pub side: Side,
}

/// The cars round one car.
#[derive(Clone, Debug, Default)]
pub(super) struct Around {
    /// Nearest first.
    pub leads: ArrayVec<Lead, MOST_AHEAD>,
    pub neighbours: ArrayVec<Neighbour, MOST_BESIDE>,
    /// Whether a hazard is on the road within the next few seconds.
    pub is_near_incident: bool,
}

/// The state of the traffic. Its lists are in the order of the field.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Traffic {
    /// By the index of the car's id.
    habits: Vec<Option<(CarId, Habit)>>,
    #[serde(skip)]
    pub readings: Vec<Reading>,
    #[serde(skip)]
    pub around: Vec<Around>,
}

impl Traffic {
    pub(super) fn reserve(&mut self, cars: usize) {
        make_room(&mut self.habits, cars);
        make_room(&mut self.readings, cars);
        make_room(&mut self.around, cars);
    }

    pub(super) fn read(&mut self, scene: &Scene, dt: f64) {
        let (ribbon, cars) = (scene.track.main(), scene.field.cars());
        let foresees = scene.settings.traffic.prediction;
        self.readings.clear();
        for seen in cars {
            let seen = &if foresees { *seen } else { at_face_value(seen) };
            let car = Sighting { distance: seen.distance + seen.speed * seen.age, ..*seen };
            let (cut, habit) =
                (scene.road.cut(ribbon, car.distance), habit(&mut self.habits, seen));
            let mut reading = Reading::new(car, cut, habit, scene.is_starting, dt);
            if !car.is_bot {
                reading.suddenness = scene.settings.fear();
            }
            self.readings.push(if foresees { reading } else { reading.held_in_lane() });
        }
        self.around.resize_with(cars.len(), Around::default);
        self.around.iter_mut().for_each(|around| around.neighbours.clear());
        for index in 0..cars.len() {
            self.look_ahead(index, scene);
            self.notice_trouble(index);
            self.pair_up(index, scene);
        }
        self.count_lanes();
    }

    /// Gives a bot its reputation. Rivals know each other's standard, as they do in any paddock.
    pub(super) fn make_known(&mut self, index: usize, skill: f64) {
        habit(&mut self.habits, &self.readings[index].car).repute = Some(skill);
    }

    fn look_ahead(&mut self, index: usize, scene: &Scene) {
        let (ribbon, me) = (scene.track.main(), &self.readings[index]);
        let stopping = square(me.speed) / me.car.braking + me.speed.abs() + 12.0 * me.car.length;
        let leads = &mut self.around[index].leads;
        leads.clear();
        let others = (index + 1..).zip(scene.field.ahead(index, ribbon)).take(MOST_AHEAD);
        for (other, (seen_ahead, seen)) in others {
            let index = other % self.readings.len();
            let leader = &self.readings[index];
            let ahead = seen_ahead + seen.speed * leader.car.age - me.car.speed * me.car.age;
            if ahead > stopping + 4.0 * (-leader.speed).max(0.0) {
                break;
            }
            let beside = 0.5 * (me.car.offset - me.cut.line + leader.car.offset - leader.cut.line);
            let way = scene.road.way(ribbon, me.car.distance, ahead, beside).max(0.3 * ahead);
            // That is the way of two cars that both follow the line, which a person may be crossing.
            let way = if leader.car.is_bot { way } else { way.min(chord(me, leader, ahead)) };
            let gap = way - me.half_length - leader.half_length;
            let aside = me.offset_at(ahead, &leader.cut) - leader.car.offset;
            leads.push(Lead { index, ahead, gap, aside, side: None });
        }
    }

    fn notice_trouble(&mut self, index: usize) {
        let (me, around) = (&self.readings[index], &mut self.around[index]);
        let mut on_road =
            around.leads.iter().map(|lead| (lead.gap, &self.readings[lead.index])).filter(
                |(_, other)| other.car.is_racing && other.cut.edges.contains(other.car.offset),
            );
        around.is_near_incident = on_road.clone().any(|(gap, other)| {
            other.is_hazard
                && gap < QUEUE_GAP * me.car.length + INCIDENT_TIME * (me.speed - other.speed)
        });
        let is_held =
            on_road.any(|(gap, other)| other.is_crawling && gap < QUEUE_GAP * me.car.length);
        habit(&mut self.habits, &me.car).is_queuing = is_held && me.car.is_bot;
    }

    /// Decides which of the cars ahead a car is abreast of.
    fn pair_up(&mut self, index: usize, scene: &Scene) {
        let me = &self.readings[index];
        let before = std::mem::take(&mut habit(&mut self.habits, &me.car).beside);
        for at in 0..self.around[index].leads.len() {
            let lead = self.around[index].leads[at];
            let leader = &self.readings[lead.index];
            let had = before.iter().find(|(id, _)| *id == leader.car.id).map(|&(_, side)| side);
            // Before an incident the car ahead needs all of the road, so only an overlap counts.
            let is_behind =
                lead.gap > 0.3 * me.car.length + 0.5 * (me.speed - leader.speed).max(0.0);
            if is_behind && self.around[index].is_near_incident {
                continue;
            }
            let Some(side) = side_of(me, leader, &lead, had, scene) else { continue };
            if self.around[index].neighbours.is_full()
                || self.around[lead.index].neighbours.is_full()
            {
                continue;
            }
            let ahead = lead.gap + me.half_length + leader.half_length;
            self.around[index].leads[at].side = Some(side);
            self.around[index].neighbours.push(Neighbour { index: lead.index, ahead, side });
            let follower = Neighbour { index, ahead: -ahead, side: side.opposite() };
            self.around[lead.index].neighbours.push(follower);
            habit(&mut self.habits, &me.car).beside.push((leader.car.id, side));
        }
    }

    /// Finds the longest chain of cars abreast on each side of each car.
    fn count_lanes(&mut self) {
        for _ in 0..MOST_FLANKS {
            for (index, around) in self.around.iter().enumerate() {
                for neighbour in &around.neighbours {
                    let towards = neighbour.side.opposite();
                    let chain =
                        (self.readings[neighbour.index].flank(towards) + 1).min(MOST_FLANKS);
                    let flank = &mut self.readings[index].flanks[towards as usize];
                    *flank = chain.max(*flank);
                }
            }
        }
    }
}

/// The straight distance to a car that is `ahead` along the ribbon, if it is near.
fn chord(from: &Reading, to: &Reading, ahead: f64) -> f64 {
    if ahead > 3.0 * from.car.length {
        return f64::MAX;
    }
    let stretch = 0.5 * (from.cut.stretch(from.car.offset) + to.cut.stretch(to.car.offset));
    (square(ahead * stretch) + square(to.car.offset - from.car.offset)).sqrt()
}

/// A car taken to be exactly where it was seen, and to act at once.
fn at_face_value(seen: &Sighting) -> Sighting {
    let (distance_error, offset_error, age, delay, acceleration) = Default::default();
    Sighting { distance_error, offset_error, age, delay, acceleration, ..*seen }
}

fn habit<'a>(habits: &'a mut Vec<Option<(CarId, Habit)>>, car: &Sighting) -> &'a mut Habit {
    let slot = car.id.index();
    if habits.len() <= slot {
        habits.resize(slot + 1, None);
    }
    habits[slot].take_if(|(id, _)| *id != car.id);
    &mut habits[slot].get_or_insert_with(|| (car.id, Habit::default())).1
}

/// The side of `leader` that `follower` has a claim to. It `had` one at the last look.
fn side_of(
    follower: &Reading,
    leader: &Reading,
    lead: &Lead,
    had: Option<Side>,
    scene: &Scene,
) -> Option<Side> {
    let (length, widths) = (follower.car.length, follower.half_width + leader.half_width);
    let is_behind = lead.gap > 0.0;
    let offset = lead.aside.abs() / widths;
    // Out of the race, cars are driven round. Only an overlap with one has to be respected.
    if follower.is_obstruction || leader.is_obstruction {
        let is_in_step = !follower.is_hazard && !leader.is_hazard && offset < 2.5;
        if !is_in_step || lead.gap > 0.3 * length {
            return None;
        }
    }
    if offset < if is_behind { if had.is_some() { 0.4 } else { 0.7 } } else { 0.25 } {
        return None;
    }
    let slack = if had.is_some() { 0.15 * length } else { 0.0 };
    let claim = Spacing::claim(scene.settings).limit(follower, leader, lead.gap - slack);
    let is_close = lead.gap < 0.5 * length || follower.speed >= claim.speed;
    let is_near = lead.gap < 2.0 * length + CLAIM_TIME * follower.speed;
    (is_close && is_near).then(|| Side::of(lead.aside))
}

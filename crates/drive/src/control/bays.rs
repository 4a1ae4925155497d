//! Where cars can stop: the boxes of the pit lane or, without one, a lay-by at the edge.

use serde::{Deserialize, Serialize};

use super::Lane;
use crate::car::Body;
use crate::track::{Place, Ribbon, RibbonId, Side, Track};

/// The garage keeps its boxes in the bits of a word.
const MOST_BOXES: usize = u64::BITS as usize;

/// In car lengths: from one box at the edge to the next, and the way in before the first and out
/// after the last.
const EDGE_SPACING: f64 = 5.0;
const EDGE_RAMP: f64 = 8.0;

/// In car lengths: from the head of the queue for a box to the first box, and between cars in it.
const QUEUE_SETBACK: f64 = 3.0;
const QUEUE_SPACING: f64 = 1.6;

/// The offset at which a car is just inside an edge.
pub(super) fn beside_edge(main: &Ribbon, distance: f64, side: Side, body: Body) -> f64 {
    main.edges(distance).inset(0.65 * body.width).end(side)
}

/// A row of boxes along an edge, with a place for the safety car after the last.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct LayBy {
    entry: f64,
    side: Side,
    boxes: usize,
}

impl LayBy {
    /// The straightest stretch without an obstacle, clear of the grid. It lies on the inside of the
    /// corners before and after it, since the racing line takes the outside.
    pub(super) fn find(track: &Track, body: Body, boxes: u32) -> Self {
        let main = track.main();
        let room = (0.4 * main.length() / body.length - 2.0 * EDGE_RAMP) / EDGE_SPACING;
        let boxes = (boxes as usize).min(room as usize).max(1);
        let length = Self::length(boxes, body);
        let curvatures = |from: f64, length: f64| {
            (0..=32).map(move |step| main.at(from + length * f64::from(step) / 32.0).curvature)
        };
        let cost = |entry: f64| {
            let blocks = |at: f64| (entry..entry + length).contains(&at);
            let obstacles = track.obstacles().iter().filter(|it| blocks(it.place.distance)).count();
            obstacles as f64 + curvatures(entry, length).map(f64::abs).sum::<f64>() * body.length
        };
        let latest = (0.75 * main.length() - length).max(0.0);
        let entries = (0..=200).map(|step| latest * f64::from(step) / 200.0);
        let best = entries.map(|entry| (entry, cost(entry))).min_by(|a, b| a.1.total_cmp(&b.1));
        let entry = best.map_or(0.0, |(entry, _)| entry);
        Self { entry, side: Side::of(curvatures(entry - length, 3.0 * length).sum()), boxes }
    }

    fn length(boxes: usize, body: Body) -> f64 {
        (boxes as f64 * EDGE_SPACING + 2.0 * EDGE_RAMP) * body.length
    }
}

/// A place to stop, by how far it is after the entry.
#[derive(Clone, Copy)]
pub(super) struct Bay {
    pub along: f64,
    pub offset: f64,
}

/// The pit lane or the lay-by, whichever the track has.
pub(super) struct Bays<'a> {
    track: &'a Track,
    pub lay_by: LayBy,
    body: Body,
    has_safety_car: bool,
}

impl<'a> Bays<'a> {
    pub(super) fn new(track: &'a Track, lay_by: LayBy, body: Body, has_safety_car: bool) -> Self {
        Self { track, lay_by, body, has_safety_car }
    }

    pub(super) fn is_pit_lane(&self) -> bool {
        self.track.pit_lane().is_some()
    }

    fn entry(&self) -> f64 {
        self.track.pit_lane().map_or(self.lay_by.entry, |lane| lane.entry)
    }

    /// How far it is from a distance to the next time the entry comes by.
    pub(super) fn to_entry(&self, distance: f64) -> f64 {
        self.track.main().wrap(self.entry() - distance)
    }

    /// How far a distance is after the entry, taken the short way from the middle of the bays.
    pub(super) fn along(&self, distance: f64) -> f64 {
        let half = 0.5 * self.length();
        half + self.track.main().gap(self.track.main().wrap(self.entry() + half), distance)
    }

    /// From the entry to where a car is back in the traffic.
    pub(super) fn length(&self) -> f64 {
        let lay_by = || LayBy::length(self.lay_by.boxes, self.body);
        self.track.pit_lane().map_or_else(lay_by, |lane| lane.length())
    }

    /// Where to drive on the way in and out.
    pub(super) fn lane(&self) -> Lane {
        if self.is_pit_lane() { Lane::Pit } else { Lane::Column(self.lay_by.side) }
    }

    /// How many boxes competitors may use. The safety car has the last of a pit lane.
    pub(super) fn boxes(&self) -> usize {
        let in_lane = |boxes: usize| boxes - usize::from(self.has_safety_car && boxes > 1);
        let lane = self.track.pit_lane();
        lane.map_or(self.lay_by.boxes, |lane| in_lane(lane.boxes().len())).min(MOST_BOXES)
    }

    pub(super) fn bay(&self, number: usize) -> Bay {
        if let Some(lane) = self.track.pit_lane()
            && let Some(place) = lane.boxes().get(number).or(lane.boxes().last())
        {
            let beyond = (number + 1).saturating_sub(lane.boxes().len()) as f64;
            let along = lane.past_entry(place.distance) + beyond * QUEUE_SETBACK * self.body.length;
            return Bay { along, offset: place.offset };
        }
        let along = (EDGE_RAMP + number as f64 * EDGE_SPACING) * self.body.length;
        let offset =
            beside_edge(self.track.main(), self.entry() + along, self.lay_by.side, self.body);
        Bay { along, offset }
    }

    /// Where number `turn` (from 0) of the cars that wait for a box stands: in the through lane
    /// before all the boxes, so in nobody's way out.
    pub(super) fn waiting_bay(&self, turn: usize) -> Bay {
        let back = (QUEUE_SETBACK + turn as f64 * QUEUE_SPACING) * self.body.length;
        let first = self.bay(0);
        let along = first.along - back;
        let offset = self.track.pit_lane().and_then(|lane| lane.offset(lane.entry + along));
        Bay { along, offset: offset.unwrap_or(first.offset) }
    }

    /// How many cars can wait without reaching back on to the road.
    pub(super) fn waiting_room(&self) -> usize {
        self.track.pit_lane().map_or(0, |lane| {
            let spare = self.waiting_bay(0).along - 0.7 * lane.past_entry(lane.limit_start);
            (spare / (QUEUE_SPACING * self.body.length) + 1.0) as usize
        })
    }

    /// At a lay-by it stands beyond the edge if there is room, since it is there all race.
    pub(super) fn safety_car_bay(&self) -> Bay {
        let bay = self.bay(self.boxes());
        if self.is_pit_lane() {
            return bay;
        }
        let cut = self.track.main().at(self.entry() + bay.along);
        let verge = cut.edges.inset(-0.8 * self.body.width).end(self.lay_by.side);
        let has_room = cut.walls.inset(self.body.width).contains(verge);
        Bay { offset: if has_room { verge } else { bay.offset }, ..bay }
    }

    pub(super) fn safety_car_place(&self) -> Place {
        self.place(self.safety_car_bay())
    }

    /// A stage is joined at its beginning, and a circuit in a box or else in the queue for one.
    pub(super) fn joining_place(&self, number: Option<usize>) -> Place {
        if !self.track.main().is_closed() {
            return self.track.grid_slot(0, 1, self.body);
        }
        self.place(number.map_or_else(|| self.waiting_bay(0), |number| self.bay(number)))
    }

    fn place(&self, bay: Bay) -> Place {
        let distance = self.track.main().wrap(self.entry() + bay.along);
        Place { ribbon: RibbonId::MAIN, distance, offset: bay.offset }
    }
}

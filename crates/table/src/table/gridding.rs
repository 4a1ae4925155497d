//! Driving to the grid from anywhere, and the cleaning car's round.
//!
//! The grid fills from the front, so no car has to thread through it. A car whose turn has not come
//! waits at the edge until the one before it has gone by.

use serde::{Deserialize, Serialize};

use super::{Car, Role, Table};
use crate::course::body;
use crate::layout::Layout;
use crate::pilot::Berth;
use crate::place::Fix;
use crate::{CAR_LENGTH, Course, REACH};

/// The metres that a car needs to move over and stop.
const RUN_IN: f64 = 0.55;
/// Where cars wait: to the right of the centre line, in metres.
const EDGE: f64 = -0.9 * REACH;
const WAITING_SPACING: f64 = 3.0 * CAR_LENGTH;
/// A car that stands this near its slot is there. After a few seconds, it may be further.
const NEAR: f64 = 0.05;
const BLOCKED: (f64, f64) = (3.0, 0.4);
/// The lateral values of the cleaning car's laps.
const SWEEPS: [f64; 3] = [0.0, 0.9, -0.9];

/// Where one car is bound. Distances are along the layout, laps included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Errand {
    #[default]
    None,
    Gridding {
        /// Its slot, and the start line that it is before.
        slot: (f64, f64),
        line: f64,
        /// Where it waits until it is called.
        waits_at: Option<f64>,
        last_moved: f64,
    },
    /// It begins its laps at this start line.
    Cleaning(f64),
    Cleaned,
}

/// How many cars leave a layout room to race.
pub(super) fn capacity(course: &Course) -> usize {
    (course.layout().length() / (4.0 * CAR_LENGTH)) as usize
}

/// The first distance from `from` on that is the same place as `place`.
fn next_pass(layout: &Layout, place: f64, from: f64) -> f64 {
    from + (place - from).rem_euclid(layout.length())
}

/// A car that starts from rest in a hairpin or the narrows tends to leave the track.
fn is_fit_to_stand(layout: &Layout, distance: f64) -> bool {
    layout.window::<1>(distance)[0].tightness() < 2
}

impl Table {
    /// Where on the layout a car stands for the start: its distance, and its offset to the left.
    pub fn starting_place(&self, index: usize) -> Option<(f64, f64)> {
        let (course, car) = (self.course.as_ref()?, self.cars.get(index)?);
        let (track, layout) = (course.track(), course.layout());
        if car.entrant.role == Role::SafetyCar {
            let bay = self.control.starting_place(track, car.id)?;
            return Some(course.on_layout(bay.distance, bay.offset));
        }
        // Competitors first, and a cleaning car behind them.
        let turn = |car: &Car| (!car.entrant.role.competes(), car.id);
        let on_grid = self.cars.iter().filter(|other| other.entrant.role != Role::SafetyCar);
        let number = on_grid.filter(|other| turn(other) < turn(car)).count();
        let (mut setback, mut place) = (0.0, (0.0, 0.0));
        for slot in (0..=number).map(|slot| track.grid_slot(slot, self.cars.len(), body())) {
            let (distance, offset) = course.on_layout(slot.distance, slot.offset);
            let distance = distance - layout.length();
            // The start piece is fit, so this ends.
            while !is_fit_to_stand(layout, distance - setback) {
                setback += layout.locate(distance - setback).1 + CAR_LENGTH;
            }
            place = (distance - setback, offset);
        }
        Some(place)
    }

    pub(super) fn plan_gridding(&mut self) {
        let Some(course) = self.course.clone() else { return };
        let layout = course.layout();
        let slots = (0..self.cars.len()).filter_map(|index| self.starting_place(index));
        let entry = slots.map(|(distance, _)| distance).fold(0.0, f64::min) - RUN_IN;
        let to_entry =
            |car: &Car| (entry - car.estimate.distance - RUN_IN).rem_euclid(layout.length());
        let mut from_the_back: Vec<_> = (0..self.cars.len()).collect();
        from_the_back.sort_by(|&a, &b| to_entry(&self.cars[b]).total_cmp(&to_entry(&self.cars[a])));
        // Seen from the line that the car is bound for. Nobody waits on the grid, or beside another.
        let mut free_from = -layout.length();
        for index in from_the_back {
            let Some((slot, offset)) = self.starting_place(index) else { continue };
            let car = &mut self.cars[index];
            let from = car.estimate.distance + RUN_IN;
            let line = from + to_entry(car) - entry;
            let mut places =
                (0..100).map(|step| from.max(line + free_from) + 0.1 * f64::from(step));
            let waits_at = places.find(|distance| is_fit_to_stand(layout, *distance));
            free_from = waits_at.map_or(free_from, |at| at - line + WAITING_SPACING);
            let slot = match car.entrant.role {
                _ if car.estimate.fix == Fix::Lost => continue,
                Role::SafetyCar => next_pass(layout, slot, from),
                _ => line + slot,
            };
            let (slot, last_moved) = ((slot, offset), self.time);
            car.errand = Errand::Gridding { slot, line, waits_at, last_moved };
        }
    }

    /// Calls each car whose turn has come. True when all stand in their slots.
    pub(super) fn run_gridding(&mut self) -> bool {
        // How far the last car that has been called is from the line.
        let mut last = f64::MIN;
        for role in [Role::SafetyCar, Role::Opponent, Role::Cleaner] {
            let has_turn = |car: &&mut Car| match car.entrant.role {
                Role::Person => role == Role::Opponent,
                own => role == own,
            };
            for car in self.cars.iter_mut().filter(has_turn).filter(|it| !it.pilot.is_astray()) {
                let Errand::Gridding { slot, line, waits_at, last_moved } = &mut car.errand else {
                    continue;
                };
                let (to_go, way) = (*line - car.estimate.distance, slot.0 - car.estimate.distance);
                if to_go > last + 2.0 * CAR_LENGTH {
                    *waits_at = None;
                }
                last = if waits_at.is_some() { f64::MAX } else { last.max(to_go) };
                if car.estimate.speed > 0.01 || waits_at.is_some() {
                    *last_moved = self.time;
                } else if way < if self.time > *last_moved + BLOCKED.0 { BLOCKED.1 } else { NEAR } {
                    car.errand = Errand::None;
                }
            }
        }
        last == f64::MIN
    }
}

impl Car {
    /// Where it is to stop next on its way to the grid, seen from `distance`.
    pub(super) fn berth(&self, distance: f64) -> Option<Berth> {
        let Errand::Gridding { slot, waits_at, .. } = self.errand else { return None };
        let (at, offset) = waits_at.map_or(slot, |at| (at, EDGE));
        Some(Berth { way: at - distance, offset, is_bay: false })
    }

    /// The lateral value of the cleaning car, and where it stops.
    pub(super) fn clean(&mut self, layout: &Layout, distance: f64) -> Option<(f64, Berth)> {
        let from = match self.errand {
            Errand::Cleaned => return None,
            Errand::Cleaning(from) => from,
            _ => next_pass(layout, 0.0, distance),
        };
        let lap = ((distance - from) / layout.length()).clamp(0.0, 2.0) as usize;
        let way = from + 3.0 * layout.length() - distance;
        let is_there = way < NEAR && self.estimate.speed < 0.01;
        self.errand = if is_there { Errand::Cleaned } else { Errand::Cleaning(from) };
        Some((SWEEPS[lap], Berth { way, offset: EDGE, is_bay: false }))
    }
}

//! A race with no layout: laps are counted by the start piece, and cars roll out after the flag.

use serde::{Deserialize, Serialize};
use sparring_drive::control::Format;

use super::Table;
use crate::layout::Piece;
use crate::pilot::{Orders, State, Task};
use crate::place::Crossing;

/// A car rolls out for at most this many tiles, and between these many seconds.
const MOST_TILES: usize = 5;
const ROLL_TIME: [f64; 2] = [0.7, 4.0];
/// The seconds that it then takes to brake and blink.
const BOW: f64 = 2.1;

/// One car's race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Outing {
    lap_began: Option<f64>,
    /// When it took the flag, and when it had rolled out.
    finished: Option<f64>,
    stopped: Option<f64>,
    /// How many tiles it has driven on this lap, or since the flag.
    tiles: usize,
}

impl Outing {
    pub(super) fn is_over(&self) -> bool {
        self.finished.is_some()
    }
}

impl Table {
    pub(super) fn count_lap(&mut self, now: f64, index: usize, crossing: Crossing) {
        let (car, race) = (&mut self.cars[index], &self.settings.rules.race);
        car.outing.tiles += usize::from(crossing.joints);
        if crossing.piece != Some(Piece::Start) || car.outing.is_over() {
            return;
        }
        car.lap_times.extend(car.outing.lap_began.replace(now).map(|began| now - began));
        car.outing.tiles = 0;
        if race.format == Format::Race && car.lap_times.len() >= race.laps as usize {
            car.outing.finished = Some(now);
        }
    }

    /// From 0, for the leader.
    pub(super) fn rank_without_layout(&self, index: usize) -> usize {
        let standing = |index: usize| {
            let car = &self.cars[index];
            (usize::MAX - car.lap_times.len(), car.outing.lap_began.unwrap_or(f64::MAX), index)
        };
        let rivals = (0..self.cars.len()).filter(|&it| self.cars[it].entrant.role.competes());
        rivals.filter(|&other| standing(other) < standing(index)).count()
    }

    pub(super) fn orders_without_layout(&mut self, index: usize) -> Orders {
        let mut orders = Orders::new(State::Task(Task::Surveying));
        (orders.crawls, orders.lane) = (self.settings.learn_layout, self.lane(index));
        let (rank, count) = (self.rank_without_layout(index), self.cars.len());
        let outing = &mut self.cars[index].outing;
        let Some(finished) = outing.finished else { return orders };
        // The winner rolls furthest, so that nobody has to pass a standing car.
        let is_far_enough = outing.tiles >= MOST_TILES.min(count - 1 - rank);
        if self.time - finished > ROLL_TIME[usize::from(!is_far_enough)] {
            outing.stopped.get_or_insert(self.time);
        }
        orders.stands = outing.stopped.is_some();
        orders.state = State::Task(if orders.stands { Task::Finished } else { Task::RunningOut });
        orders.lateral = Some(if rank.is_multiple_of(2) { 1.0 } else { -1.0 });
        orders
    }

    pub(super) fn has_run_out(&self) -> bool {
        let has_bowed =
            |car: &super::Car| car.outing.stopped.is_some_and(|at| self.time > at + BOW);
        self.cars.iter().any(has_bowed)
            && self.cars.iter().all(|car| has_bowed(car) || car.pilot.is_astray())
    }
}

//! Getting past cars that stand.
//!
//! Racecraft takes a car to need time to move over. A table car needs distance, and cannot reverse
//! along a curve. So it takes the far side early and, if it is held up all the same, creeps by.

use serde::{Deserialize, Serialize};
use sparring_drive::racecraft::Activity;

use super::{Car, Table};
use crate::layout::Layout;
use crate::pilot::{Orders, Rule, State, Target};
use crate::place::Fix;
use crate::{CAR_LENGTH, CAR_WIDTH, REACH};

/// A standing car is kept clear of from this many metres before it to this many after.
const STRETCH: [f64; 2] = [1.0, 1.3 * CAR_LENGTH];
/// The lateral values that a car chooses from.
const LANES: [f64; 5] = [-0.85, -0.45, 0.0, 0.45, 0.85];
/// A car creeps at this speed after being held for the first of these many seconds if nobody is
/// coming within this many metres, and after the second whoever is.
const CREEP: f64 = 0.14;
const PATIENCE: [f64; 2] = [1.0, 6.0];
const COMING: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Detour {
    /// The seconds for which traffic has held it.
    held: f64,
    is_creeping: bool,
}

impl Car {
    /// Whether it is on the track and will not move for the car behind.
    fn is_in_the_way(&self) -> bool {
        let has_stopped = matches!(self.target().rule, Rule::Stop | Rule::Person)
            && self.estimate.speed < 0.2
            && self.state() != State::Racing(Activity::OnGrid);
        has_stopped && !self.is_off_track() && self.estimate.fix != Fix::Lost
    }
}

impl Table {
    pub(super) fn make_detour(&mut self, index: usize, layout: &Layout, dt: f64, to: &mut Orders) {
        let me = &self.cars[index];
        let others = self.cars.iter().filter(|car| car.id != me.id);
        let way = |car: &Car| layout.way_between(me.estimate.distance, car.estimate.distance);
        let until = to.berth.map_or(STRETCH[0], |berth| berth.way.min(STRETCH[0]));
        let standing = others
            .clone()
            .filter(|car| car.is_in_the_way() && (-STRETCH[1]..until).contains(&way(car)));
        let clearance = |lane: f64| {
            let aside = |car: &Car| (lane * REACH - car.estimate.offset).abs();
            standing.clone().map(aside).reduce(f64::min)
        };
        // Of two lanes that are about as clear, the nearer.
        let worth =
            |lane: f64| Some(clearance(lane)? - 0.1 * (lane * REACH - me.estimate.offset).abs());
        let lanes = LANES.into_iter().filter_map(|lane| Some((lane, worth(lane)?)));
        let Some((lane, _)) = lanes.max_by(|a, b| a.1.total_cmp(&b.1)) else {
            self.cars[index].detour = Detour::default();
            return;
        };
        let is_near = |car: &&Car| (-COMING..3.0 * CAR_LENGTH).contains(&way(car));
        let mut traffic = others.clone().filter(is_near).filter(|car| !car.is_in_the_way());
        let is_led = traffic.clone().any(|car| way(car) > 0.0);
        let is_watched = traffic.any(|car| car.estimate.speed > 0.1);
        let fits = clearance(lane).is_some_and(|it| it > 1.3 * CAR_WIDTH);

        let detour = &mut self.cars[index].detour;
        let is_held = to.ceiling.rule == Rule::Traffic && to.ceiling.speed < CREEP;
        detour.held = if is_held { detour.held + dt } else { 0.0 };
        detour.is_creeping |= detour.held > PATIENCE[usize::from(is_watched)];
        detour.is_creeping &= fits && !is_led;
        to.lateral = Some(lane);
        if detour.is_creeping && is_held {
            to.ceiling = Target { speed: CREEP, rule: Rule::Traffic };
        }
        if detour.is_creeping {
            (to.creeps, to.berth) = (true, None);
            to.gates.clear();
        }
    }
}

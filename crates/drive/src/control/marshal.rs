//! What a marshal at the side of the track sees: cars that stop, turn round or are being lapped.

use serde::{Deserialize, Serialize};

use super::entrant::Entrant;
use super::{Duty, EventKind, RaceControl, Rules, Tick};
use crate::CarId;
use crate::field::Sighting;

/// A car is at rest below this share of its mean speed.
const AT_REST: f64 = 0.01;

/// A marshal looks at no more than this many cars behind.
const CARS_IN_SIGHT: usize = 4;

/// Stopwatches on one car, in seconds.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Watch {
    pub jumped_start: bool,
    pub at_rest_for: f64,
    /// It adds up over short spurts, so a car that bounces off a wall is stranded too.
    stopped_for: f64,
    moving_for: f64,
    wrong_way_for: f64,
    /// The car that it is to let by, and until when.
    blue: Option<(CarId, f64)>,
}

#[inline]
pub(super) fn watch(car: &mut Entrant, sighting: &Sighting, rules: &Rules, tick: &mut Tick) {
    let at_rest = sighting.speed.abs() < AT_REST * car.entry.mean_speed;
    car.watch.at_rest_for = if at_rest { car.watch.at_rest_for + tick.dt } else { 0.0 };
    if car.competes() {
        watch_headway(car, rules, tick);
        watch_direction(car, sighting, rules, tick);
    }
}

fn watch_headway(car: &mut Entrant, rules: &Rules, tick: &mut Tick) {
    let should_move = matches!(car.directive.duty, Duty::Racing | Duty::Yellow | Duty::Formation);
    let stopped = should_move && car.is_stopped(rules.timing.stopped_pace);
    let (watch, stranded) = (&mut car.watch, &mut car.standing.stranded);
    if stopped {
        (watch.stopped_for, watch.moving_for) = (watch.stopped_for + tick.dt, 0.0);
        if watch.stopped_for >= rules.flags.stranded_after && !std::mem::replace(stranded, true) {
            tick.tell(EventKind::Stranded { car: car.id });
        }
    } else if watch.stopped_for > 0.0 {
        watch.moving_for += tick.dt;
        if watch.moving_for >= rules.flags.recovered_after {
            watch.stopped_for = 0.0;
            if std::mem::take(stranded) {
                tick.tell(EventKind::Recovered { car: car.id });
            }
        }
    }
}

/// Backing out of trouble is not going the wrong way: the nose must point there too.
fn watch_direction(car: &mut Entrant, sighting: &Sighting, rules: &Rules, tick: &mut Tick) {
    let crawl = rules.timing.stopped_pace * car.entry.mean_speed;
    let wrong_way = &mut car.standing.wrong_way;
    if sighting.speed < -crawl && sighting.alignment < 0.0 {
        car.watch.wrong_way_for += tick.dt;
        let long_enough = car.watch.wrong_way_for >= rules.timing.wrong_way_after;
        if long_enough && !std::mem::replace(wrong_way, true) {
            tick.tell(EventKind::WrongWay { car: car.id });
        }
    } else if sighting.alignment > 0.0 {
        car.watch.wrong_way_for = 0.0;
        if std::mem::take(wrong_way) {
            tick.tell(EventKind::RightWay { car: car.id });
        }
    }
}

impl RaceControl {
    /// The car that number `index` of the field is to let by.
    pub(super) fn blue_flag(&mut self, index: usize, tick: &mut Tick) -> Option<CarId> {
        let id = tick.field.cars()[index].id;
        let rival = self.rightful_passer(index, tick);
        let car = self.cars.get_mut(id)?;
        if let Some(rival) = rival {
            let before = car.watch.blue.replace((rival, tick.now + self.rules.flags.blue_time));
            if car.is_running() && before.is_none_or(|(before, _)| before != rival) {
                tick.tell(EventKind::BlueFlag { car: id, rival });
            }
        }
        car.watch.blue.take_if(|(_, until)| tick.now > *until);
        car.watch.blue.map(|(rival, _)| rival)
    }

    /// The nearest racing car close behind that is a lap ahead. A car that has finished lets
    /// every racing car by.
    fn rightful_passer(&self, index: usize, tick: &Tick) -> Option<CarId> {
        let (main, rules) = (tick.track.main(), &self.rules.flags);
        let car = self.cars.get(tick.field.cars()[index].id)?;
        let lap_ahead = car.standing.progress + 0.5 * main.length();
        if car.is_running() {
            let leader = self.standing(*self.order.first()?)?;
            if !rules.blue || leader.progress < lap_ahead {
                return None;
            }
        }
        let has_right = |rival: &Entrant| {
            rival.directive.duty == Duty::Racing
                && (!car.is_running() || rival.standing.progress > lap_ahead)
        };
        let mut behind = tick.field.behind(index, main).take(CARS_IN_SIGHT);
        let passer = behind.find(|(gap, rival)| {
            -gap < rules.blue_range * rival.speed + rival.length
                && self.cars.get(rival.id).is_some_and(has_right)
        });
        passer.map(|(_, rival)| rival.id)
    }
}

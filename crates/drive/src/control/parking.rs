//! After the flag: the cool-down, and the way back to the grid.
//!
//! Nobody stops on a circuit while others still race. Then the grid fills from the front, so no car
//! has to thread through it. One that comes before its turn waits at the edge, and the later its
//! turn, the further back it waits: the way ahead is empty by the time it is called.

use serde::{Deserialize, Serialize};
use sparring_core::math::square;

use super::bays::beside_edge;
use super::entrant::{GENTLE_BRAKING, OVERSHOOT, stopping_distance};
use super::queue::{Ahead, column_of, eased};
use super::timing::lap_length;
use super::{Directive, Duty, EventKind, Lane, Phase, RaceControl, Spot, Tick};
use crate::field::Sighting;
use crate::track::{Side, Track};

/// In car lengths: between cars that wait for the grid, and between cars parked after a stage.
const WAITING_SPACING: f64 = 5.0;
const PARKED_SPACING: f64 = 2.0;

/// Cars may cross the finish of a stage at this multiple of their mean speed.
const FINISHING_SPEED: f64 = 1.5;

/// How far a car has come in parking.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Parking {
    #[default]
    Racing,
    CoolingDown,
    /// Bound for the start line, `to_go` ahead, where its progress will be `line`.
    Returning {
        line: f64,
        to_go: f64,
        called: bool,
    },
    /// Bound for the edge, where its progress will be `at`.
    PullingOver {
        at: f64,
        side: Side,
    },
    Parked,
}

impl Parking {
    /// Ends a car's race. False if that was done before.
    pub(super) fn begin(&mut self) -> bool {
        let racing = *self == Self::Racing;
        if racing {
            *self = Self::CoolingDown;
        }
        racing
    }
}

impl RaceControl {
    pub(super) fn run_parking(&mut self, tick: &mut Tick) {
        if self.phase != Phase::Finished || self.safety_car.is_some_and(|car| !car.is_parked()) {
            return;
        }
        let began = *self.finish.parking_began.get_or_insert(tick.now);
        let rules = &self.rules.finish;
        let lap_time = lap_length(tick.track) / (self.field_speed * rules.cool_down_effort);
        let too_late = tick.now > began + 2.0 * lap_time + rules.parking_time;
        self.call_to_grid(tick.track.main().length());
        if too_late || self.cars.iter().all(|car| !car.is_bot() || car.parking == Parking::Parked) {
            self.advance_to(Phase::Parked, tick);
        }
    }

    /// Calls each bot once all that are to park before it are ahead of it, as are all that have
    /// to drive through the grid for one more lap.
    fn call_to_grid(&mut self, lap: f64) {
        let mut last = f64::MIN;
        for car in self.cars.iter().filter(|car| car.is_bot()) {
            match car.parking {
                Parking::Returning { to_go, .. } => last = last.max(to_go - lap),
                Parking::Racing | Parking::CoolingDown => return,
                Parking::PullingOver { .. } | Parking::Parked => {}
            }
        }
        for &id in &self.order {
            let Some(car) = self.cars.get_mut(id).filter(|car| car.is_bot()) else { continue };
            if let Parking::Returning { to_go, called, .. } = &mut car.parking {
                *called |= *to_go > last + self.body.length;
                last = if *called { last.max(*to_go) } else { f64::MAX };
            }
        }
    }

    pub(super) fn direct_after_finish(
        &mut self,
        index: usize,
        tick: &mut Tick,
    ) -> Option<Directive> {
        let seen = &tick.field.cars()[index];
        let mut parking = self.cars.get(seen.id)?.parking;
        if parking == Parking::CoolingDown {
            parking = self.plan_parking(seen, tick.track)?;
        }
        let mut wanted = Directive {
            effort: self.rules.finish.cool_down_effort,
            blue_flag: self.blue_flag(index, tick),
            ..Directive::to(Duty::CoolDown)
        };
        match parking {
            Parking::Returning { line, called, .. } => {
                parking = self.return_to_grid(seen, line, called, &mut wanted, tick.track)?;
            }
            Parking::PullingOver { at, side } => {
                let ahead = at - seen.progress;
                let offset = beside_edge(tick.track.main(), seen.distance + ahead, side, self.body);
                (wanted.lane, wanted.stop) = (Lane::Column(side), Some(Spot { ahead, offset }));
            }
            Parking::CoolingDown if self.is_neutralised() => {
                return Some(Directive {
                    duty: Duty::CoolDown,
                    ..self.direct_under_yellow(index, tick)?
                });
            }
            _ => {}
        }
        let car = self.cars.get_mut(seen.id)?;
        let is_last_stop = !matches!(parking, Parking::Returning { called: false, .. });
        // The ground beyond a stage may end short of the spot, and there is no room to manoeuvre.
        let is_past_the_end = !tick.track.main().is_closed()
            && seen.distance > lap_length(tick.track) + PARKED_SPACING * seen.length;
        let is_stopped_short = is_past_the_end && car.is_stopped(self.rules.timing.stopped_pace);
        if is_last_stop
            && wanted.stop.is_some_and(|spot| is_stopped_short || car.has_arrived(spot.ahead))
        {
            parking = Parking::Parked;
            tick.tell(EventKind::Parked { car: car.id });
        }
        car.parking = parking;
        let is_over = self.phase == Phase::Parked && (car.is_bot() || wanted.stop.is_none());
        Some(if parking == Parking::Parked || is_over {
            Directive::stand(Duty::Parked)
        } else {
            eased(wanted, car, seen, tick.dt)
        })
    }

    fn plan_parking(&mut self, seen: &Sighting, track: &Track) -> Option<Parking> {
        let (main, position) = (track.main(), self.standing(seen.id)?.position);
        let side = if position % 2 == 1 { Side::Left } else { Side::Right };
        let nearest = seen.progress + stopping_distance(seen);
        if !main.is_closed() {
            let at = self.take_spot_after_stage(seen, track).max(nearest);
            return Some(Parking::PullingOver { at, side });
        }
        if self.finish.parking_began.is_none() {
            return Some(Parking::CoolingDown);
        }
        let last_to_wait = self.waiting_distance(track, self.order.len() as u32);
        if !self.rules.finish.return_to_grid || last_to_wait > 0.9 * main.length() {
            return Some(Parking::PullingOver { at: nearest, side });
        }
        let mut line = seen.progress + main.length() - seen.distance;
        if line - self.waiting_distance(track, position) < nearest {
            line += main.length();
        }
        Some(Parking::Returning { line, to_go: line - seen.progress, called: false })
    }

    /// The first to finish rolls furthest, which leaves the last its whole stopping distance.
    fn take_spot_after_stage(&mut self, seen: &Sighting, track: &Track) -> f64 {
        let spacing = PARKED_SPACING * self.body.length;
        let distance = self.finish.next_spot.unwrap_or_else(|| {
            let fastest = self.cars.iter().map(|car| car.entry.mean_speed).fold(0.0, f64::max);
            let speed = seen.speed.max(FINISHING_SPEED * fastest);
            let room = stopping_distance(&Sighting { speed, ..*seen });
            lap_length(track) + room + self.order.len() as f64 * spacing
        });
        self.finish.next_spot = Some(distance - spacing);
        seen.progress + distance - seen.distance
    }

    /// How far before the line the car in `position` waits to be called.
    fn waiting_distance(&self, track: &Track, position: u32) -> f64 {
        let back_row = self.grid_slot(track, self.order.len() as u32);
        let grid_length = track.main().wrap(-back_row.distance);
        grid_length + f64::from(position) * WAITING_SPACING * self.body.length
    }

    /// Aims a car at its slot or its waiting place, and says how its parking stands then.
    fn return_to_grid(
        &self,
        seen: &Sighting,
        mut line: f64,
        called: bool,
        wanted: &mut Directive,
        track: &Track,
    ) -> Option<Parking> {
        let (main, position) = (track.main(), self.standing(seen.id)?.position);
        let waiting = self.waiting_distance(track, position);
        if !called && line - waiting < seen.progress - OVERSHOOT * seen.length {
            line += main.length();
        }
        let to_go = line - seen.progress;
        let (slot, first_slot) = (self.grid_slot(track, position), self.grid_slot(track, 1));
        let (spot, side) = if called {
            let ahead = to_go - main.wrap(-slot.distance);
            (Spot { ahead, offset: slot.offset }, column_of(track, slot))
        } else {
            let side = column_of(track, first_slot).opposite();
            let offset = beside_edge(main, -waiting, side, self.body);
            (Spot { ahead: to_go - waiting, offset }, side)
        };
        // Slow from where the last car may be waiting: v^2 = pace^2 + 2 a d.
        let to_slow = to_go - self.waiting_distance(track, self.order.len() as u32 + 1);
        let pace = self.rules.finish.parking_pace * self.field_speed;
        let slowing = square(pace) + 2.0 * GENTLE_BRAKING * seen.braking * to_slow.max(0.0);
        wanted.speed_limit = slowing.sqrt();
        if called && let Some(ahead) = self.predecessor(position, to_go) {
            wanted.speed_limit =
                wanted.speed_limit.min(ahead.speed_to_follow(seen).max(0.3 * pace));
        }
        wanted.stop = Some(spot);
        if spot.ahead < WAITING_SPACING * seen.length {
            wanted.lane = Lane::Column(side);
        }
        Some(Parking::Returning { line, to_go, called })
    }

    /// The bot that parks just before the one in `position`, while it is still on its way.
    fn predecessor(&self, position: u32, own_to_go: f64) -> Option<Ahead> {
        let in_front = self.order[..position as usize - 1].iter().rev();
        let car = in_front.filter_map(|&id| self.cars.get(id)).find(|car| car.is_bot())?;
        let Parking::Returning { to_go, .. } = car.parking else { return None };
        Some(Ahead { gap: own_to_go - to_go, wanted_gap: 2.0 * self.body.length, speed: car.speed })
    }
}

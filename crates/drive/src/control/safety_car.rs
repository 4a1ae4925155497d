//! The safety car: out ahead of the leader, and in again for the restart.

use serde::{Deserialize, Serialize};

use super::bays::Bays;
use super::entrant::{OVERSHOOT, stopping_distance};
use super::pits::is_clear_behind;
use super::{Directive, Duty, EventKind, RaceControl, Spot, Tick};
use crate::CarId;
use crate::field::Sighting;

/// It aims to reach the road this many seconds before the leader, at the least.
const HEAD_START: f64 = 3.0;

/// It leaves when the leader is between one and this many times the least distance away.
const WINDOW: f64 = 1.6;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct SafetyCar {
    pub id: CarId,
    state: State,
}

/// `entry` is its progress at the entry of the pit lane or lay-by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum State {
    Parked,
    PullingOut { entry: f64 },
    Leading,
    Returning,
    PullingIn { entry: f64 },
    Parking { entry: f64 },
}

impl SafetyCar {
    pub(super) fn new(id: CarId) -> Self {
        Self { id, state: State::Parked }
    }

    pub(super) fn is_leading(&self) -> bool {
        self.state == State::Leading
    }

    pub(super) fn is_parked(&self) -> bool {
        self.state == State::Parked
    }
}

impl RaceControl {
    pub(super) fn is_safety_car_on_road(&self) -> bool {
        self.safety_car
            .is_some_and(|car| !matches!(car.state, State::Parked | State::Parking { .. }))
    }

    fn wants_safety_car(&self) -> bool {
        let rules = &self.rules.flags;
        let stays_for_restart = !rules.wait_for_safety_car
            && self.is_neutralised()
            && self.safety_car.is_some_and(|car| car.is_leading());
        rules.safety_car && (self.yellow.wanted || stays_for_restart)
    }

    /// Whether the queue's true head has yet to come out.
    pub(super) fn awaits_safety_car(&self) -> bool {
        self.wants_safety_car() && self.safety_car.is_some_and(|car| !car.is_leading())
    }

    pub(super) fn direct_safety_car(&mut self, index: usize, tick: &mut Tick) -> Option<Directive> {
        let seen = &tick.field.cars()[index];
        let before = self.safety_car.filter(|car| car.id == seen.id)?.state;
        let bays = self.bays(tick.track);
        let state = self.next_state(before, index, &bays, tick)?;
        self.safety_car = Some(SafetyCar { id: seen.id, state });
        let car = seen.id;
        match (before, state) {
            (State::Parked, State::PullingOut { .. }) | (State::Returning, State::Leading) => {
                tick.tell(EventKind::SafetyCarOut { car });
            }
            (State::Leading, State::Returning) => tick.tell(EventKind::SafetyCarReturning { car }),
            (State::PullingIn { .. }, State::Parking { .. }) => {
                tick.tell(EventKind::SafetyCarIn { car });
            }
            _ => {}
        }
        let speed_limit = self.rules.flags.catch_up_pace * self.field_speed;
        let brisk = |duty| Directive { speed_limit, effort: 0.9, ..Directive::to(duty) };
        Some(match state {
            State::Parked => Directive { lane: bays.lane(), ..Directive::stand(Duty::Parked) },
            State::PullingOut { .. } => Directive { lane: bays.lane(), ..brisk(Duty::PitExit) },
            State::Leading => {
                Directive { duty: Duty::SafetyCar, ..self.direct_under_yellow(index, tick)? }
            }
            State::Returning => brisk(Duty::SafetyCar),
            State::PullingIn { entry } | State::Parking { entry } => {
                let bay = bays.safety_car_bay();
                let stop = Spot { ahead: entry + bay.along - seen.progress, offset: bay.offset };
                Directive { lane: bays.lane(), stop: Some(stop), ..brisk(Duty::PitEntry) }
            }
        })
    }

    fn next_state(&self, state: State, index: usize, bays: &Bays, tick: &Tick) -> Option<State> {
        let seen = &tick.field.cars()[index];
        let wanted = self.wants_safety_car() && tick.track.main().is_closed();
        Some(match state {
            State::Parked if wanted && self.is_time_to_pull_out(index, bays, tick) => {
                State::PullingOut { entry: seen.progress - bays.along(seen.distance) }
            }
            State::PullingOut { entry } if seen.progress > entry + bays.length() => State::Leading,
            State::Leading if !wanted => State::Returning,
            State::Returning if wanted => State::Leading,
            State::Returning => {
                let (to_entry, needed) = (bays.to_entry(seen.distance), stopping_distance(seen));
                let entry = seen.progress + to_entry;
                let now = (0.5 * needed..needed).contains(&to_entry);
                if now { State::PullingIn { entry } } else { state }
            }
            State::PullingIn { entry } | State::Parking { entry } => {
                let ahead = entry + bays.safety_car_bay().along - seen.progress;
                let arrived = self.cars.get(seen.id)?.has_arrived(ahead);
                match state {
                    _ if ahead < -2.0 * OVERSHOOT * seen.length => State::PullingOut { entry },
                    State::Parking { .. } if arrived => State::Parked,
                    _ if arrived || is_off_road(seen, entry, tick) => State::Parking { entry },
                    _ => state,
                }
            }
            _ => state,
        })
    }

    /// It needs the time `t` to reach the road, `way` ahead, in which the leader covers `v t`. So
    /// the leader must be at least `v (t + head start) - way` behind, and should not be much more.
    fn is_time_to_pull_out(&self, index: usize, bays: &Bays, tick: &Tick) -> bool {
        let (main, seen) = (tick.track.main(), &tick.field.cars()[index]);
        let Some(leader) = self.leader_on_road() else { return false };
        let pace = self.rules.flags.yellow_pace * self.field_speed;
        let way = bays.length() - bays.along(seen.distance);
        let lane_speed = tick.track.pit_lane().map_or(pace, |lane| lane.speed_limit.min(pace));
        // Getting up to speed at a third of its braking loses half the time that it takes.
        let time = way / lane_speed + 1.5 * lane_speed / seen.braking + HEAD_START;
        let least = (leader.speed.max(pace) * time - way).min(0.5 * main.length());
        let behind = main.wrap(seen.distance - leader.timer.reading());
        (least..WINDOW * least).contains(&behind)
            && is_clear_behind(index, self.rules.pits.release_gap, bays, tick)
    }
}

fn is_off_road(car: &Sighting, entry: f64, tick: &Tick) -> bool {
    let road = tick.track.main().edges(car.distance).inset(-0.5 * car.width);
    car.progress > entry && !road.contains(car.offset)
}

//! Processions: the formation lap, and the queue under yellow.
//!
//! The head sets the pace, and slows while there are gaps behind it. Every other car may go faster
//! until it is up with the one ahead. So the field closes up whatever the track and the cars.

use serde::{Deserialize, Serialize};
use sparring_core::math::approach;

use super::entrant::{Entrant, GENTLE_BRAKING};
use super::{Directive, Duty, EventKind, Lane, Phase, RaceControl, Tick};
use crate::CarId;
use crate::field::Sighting;
use crate::track::{Place, Side, Track};

/// The head slows to this share of its pace and effort while the field gathers.
const GATHERING: f64 = 0.75;

/// No car is asked to go below this share of the pace. Stopping for traffic is racecraft's job.
const SLOWEST: f64 = 0.5;

/// A car is up with the queue within this many of the wanted gaps. Racecraft may want more than one.
const IN_TOUCH: f64 = 2.5;

/// How hard cars try while they catch up.
const CATCH_UP_EFFORT: f64 = 0.92;

/// By how much effort may fall in a second, so that nobody has to brake in the middle of a corner.
const EFFORT_RATE: f64 = 0.15;

/// In how many seconds a small error in a gap is made good.
const SETTLING_TIME: f64 = 2.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Queue {
    head: Option<CarId>,
    /// Whether there was no gap in the last step, and whether one has been found in this.
    closed_up: bool,
    gap_found: bool,
    announced: bool,
}

/// The car in front in a procession.
#[derive(Clone, Copy)]
pub(super) struct Ahead {
    /// From centre to centre.
    pub gap: f64,
    pub wanted_gap: f64,
    pub speed: f64,
}

impl Ahead {
    /// The speed that closes to the wanted gap. From afar the closing speed `u` must be shed at a
    /// gentle deceleration `a` within the spare distance `d`, so `u <= sqrt(2 a d)`.
    pub(super) fn speed_to_follow(self, car: &Sighting) -> f64 {
        let spare = self.gap - self.wanted_gap;
        let sheddable = (2.0 * GENTLE_BRAKING * car.braking * spare.max(0.0)).sqrt();
        self.speed + (spare / SETTLING_TIME).min(sheddable)
    }
}

/// The side of the road that a grid slot is on.
pub(super) fn column_of(track: &Track, slot: Place) -> Side {
    Side::of(slot.offset - track.main().edges(slot.distance).middle())
}

/// A directive that slows a car down to `wanted` little by little.
pub(super) fn eased(wanted: Directive, car: &Entrant, seen: &Sighting, dt: f64) -> Directive {
    let before = &car.directive;
    let slowing = before.speed_limit.min(seen.speed) - GENTLE_BRAKING * seen.braking * dt;
    Directive {
        speed_limit: wanted.speed_limit.max(slowing),
        effort: approach(before.effort, wanted.effort, EFFORT_RATE * dt),
        ..wanted
    }
}

impl RaceControl {
    fn is_procession(&self) -> bool {
        self.phase == Phase::Formation || self.is_neutralised()
    }

    /// Whether the others line up behind this car. They do not wait for one in trouble.
    fn is_in_queue(&self, car: &Entrant) -> bool {
        let on_road = !car.standing.in_pits && !car.standing.stranded && !car.standing.wrong_way;
        if car.competes() { on_road } else { car.directive.duty == Duty::SafetyCar }
    }

    /// The first competitor that is running on the road.
    pub(super) fn leader_on_road(&self) -> Option<&Entrant> {
        let mut cars = self.order.iter().filter_map(|&id| self.cars.get(id));
        cars.find(|car| car.is_running() && self.is_in_queue(car))
    }

    pub(super) fn form_queue(&mut self) {
        if self.is_procession() {
            let safety_car = self.safety_car.filter(|car| car.is_leading()).map(|car| car.id);
            self.queue.head = safety_car.or_else(|| self.leader_on_road().map(|car| car.id));
            self.queue.gap_found = false;
        } else {
            self.queue = Queue::default();
        }
    }

    pub(super) fn review_queue(&mut self, tick: &mut Tick) {
        self.queue.closed_up = self.queue.head.is_some() && !self.queue.gap_found;
        let complete = self.is_neutralised() && !self.awaits_safety_car();
        if self.queue.closed_up && complete && !std::mem::replace(&mut self.queue.announced, true) {
            tick.tell(EventKind::FieldClosedUp);
        }
    }

    /// Two columns in grid order, staggered so that they can merge where the road is narrow.
    pub(super) fn direct_formation(&mut self, index: usize, tick: &Tick) -> Option<Directive> {
        let seen = &tick.field.cars()[index];
        let standing = self.standing(seen.id)?;
        let pace = self.rules.start.formation_pace * self.field_speed;
        let wanted_gap = 1.5 * self.body.length + 0.5 * self.rules.flags.queue_gap * pace;
        let in_front = self.order[..standing.position as usize - 1].iter().rev();
        let ahead = in_front.filter_map(|&id| self.cars.get(id)).find(|car| self.is_in_queue(car));
        let ahead = ahead.map(|car| Ahead {
            gap: car.standing.progress - standing.progress,
            wanted_gap,
            speed: car.speed,
        });
        let lane = Lane::Column(column_of(tick.track, self.grid_slot(tick.track, standing.grid)));
        let directive = self.keep_station(seen, ahead, pace, tick.dt)?;
        Some(Directive { duty: Duty::Formation, lane, ..directive })
    }

    /// Single file, in the order on the road.
    pub(super) fn direct_under_yellow(&mut self, index: usize, tick: &Tick) -> Option<Directive> {
        let pace = self.rules.flags.yellow_pace * self.field_speed;
        let wanted_gap = 1.5 * self.body.length + self.rules.flags.queue_gap * pace;
        let mut in_front = tick.field.ahead(index, tick.track.main());
        let queues = |id| self.cars.get(id).is_some_and(|car| self.is_in_queue(car));
        let ahead = in_front.find(|(_, car)| queues(car.id));
        let ahead = ahead.map(|(gap, car)| Ahead { gap, wanted_gap, speed: car.speed });
        self.keep_station(&tick.field.cars()[index], ahead, pace, tick.dt)
    }

    fn keep_station(
        &mut self,
        seen: &Sighting,
        ahead: Option<Ahead>,
        pace: f64,
        dt: f64,
    ) -> Option<Directive> {
        let (car, rules) = (self.cars.get(seen.id)?, &self.rules.flags);
        let is_head = self.queue.head == Some(seen.id);
        let closes_up = rules.close_up || self.phase == Phase::Formation;
        let (top, effort) = match (closes_up, is_head) {
            (true, false) => {
                let catch_up = rules.catch_up_pace * self.field_speed;
                (catch_up.max(pace), CATCH_UP_EFFORT.max(rules.yellow_effort))
            }
            (true, true) if !self.queue.closed_up => {
                (GATHERING * pace, GATHERING * rules.yellow_effort)
            }
            _ => (pace, rules.yellow_effort),
        };
        let following = ahead.map_or(top, |ahead| ahead.speed_to_follow(seen).max(SLOWEST * pace));
        let wanted =
            Directive { speed_limit: top.min(following), effort, ..Directive::to(Duty::Yellow) };
        let mut directive = eased(wanted, car, seen, dt);
        if let Some(ahead) = ahead {
            // A car that was half way through a pass has no time to ease off.
            if ahead.gap < 0.5 * ahead.wanted_gap {
                directive.speed_limit = directive.speed_limit.min(following);
            }
            let adrift = ahead.gap > IN_TOUCH * ahead.wanted_gap;
            self.queue.gap_found |= adrift && !is_head && self.is_in_queue(car);
        }
        Some(directive)
    }
}

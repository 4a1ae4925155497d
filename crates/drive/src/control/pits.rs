//! Pit stops: when one is due, who gets which box, and the way in and out.

use serde::{Deserialize, Serialize};

use super::bays::{Bay, Bays};
use super::entrant::{Entrant, OVERSHOOT, stopping_distance};
use super::{
    Directive, Duty, EventKind, Format, Phase, PitReason, PitRules, RaceControl, Role, Spot, Tick,
};
use crate::CarId;
use crate::field::Sighting;

/// After this many seconds a car stops waiting for a gap, and leaves the merging to its driver.
const PATIENCE: f64 = 10.0;

/// No more than this many cars behind are looked at for a gap.
const CARS_IN_SIGHT: usize = 8;

/// One car's stops.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Pit {
    pub requested: bool,
    /// The laps after which the next stop is due.
    due: u32,
    /// The box that is kept for it.
    bay: Option<usize>,
    visit: Option<Visit>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Visit {
    /// The car's progress at the entry.
    entry: f64,
    /// The clock when it began to come in. None for a car that joins the race from a box.
    began: Option<f64>,
    stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Arriving,
    Standing { until: f64 },
    Leaving,
}

impl Pit {
    pub(super) fn bay(&self) -> Option<usize> {
        self.bay
    }
}

/// The boxes. They are shared: a car takes whichever is free.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Garage {
    boxes: usize,
    /// A bit for each box.
    taken: u64,
    /// The cars that are on their way to a box or in one, first come first.
    guests: Vec<CarId>,
    /// Those of them that are in the lane without a box.
    waiting: Vec<CarId>,
}

impl Garage {
    pub(super) fn open(&mut self, boxes: usize) {
        self.boxes = boxes;
    }

    /// Prepares for one more car, which makes `cars` in all.
    pub(super) fn admit(&mut self, car: &mut Entrant, rules: &PitRules, cars: usize) {
        self.guests.reserve(cars);
        self.waiting.reserve(cars);
        car.pit.due = draw_stint(car, rules);
        if car.late {
            car.pit.bay = self.take_box();
        }
    }

    /// Lets a late entrant out of its box, unless the host has put it somewhere else.
    pub(super) fn join(&mut self, car: &mut Entrant, seen: &Sighting, bays: &Bays, now: f64) {
        let bay = car.pit.bay.map_or_else(|| bays.waiting_bay(0), |number| bays.bay(number));
        let along = bays.along(seen.distance);
        if (along - bay.along).abs() < seen.length && (seen.offset - bay.offset).abs() < seen.width
        {
            let stage = Stage::Standing { until: now };
            car.pit.visit = Some(Visit { entry: seen.progress - along, began: None, stage });
            car.standing.in_pits = true;
            self.guests.push(car.id);
        } else {
            self.release(car);
        }
    }

    /// The furthest free box, so that cars which come in together need not cross.
    fn take_box(&mut self) -> Option<usize> {
        let number = (0..self.boxes).rev().find(|number| self.taken & 1 << number == 0)?;
        self.taken |= 1 << number;
        Some(number)
    }

    /// Finds a car a box or, if there is none or it is not its turn, a place to wait.
    fn direct(&mut self, car: &mut Entrant, bays: &Bays) -> Bay {
        if car.pit.bay.is_none() && self.waiting.first().is_none_or(|&first| first == car.id) {
            car.pit.bay = self.take_box();
        }
        if let Some(number) = car.pit.bay {
            self.waiting.retain(|&id| id != car.id);
            return bays.bay(number);
        }
        let turn = self.waiting.iter().position(|&id| id == car.id).unwrap_or_else(|| {
            self.waiting.push(car.id);
            self.waiting.len() - 1
        });
        bays.waiting_bay(turn)
    }

    /// The earliest place at which a car that has yet to reach the lane may have to stop.
    fn worst_case(&self, car: &Entrant, bays: &Bays) -> Bay {
        let before = self.guests.iter().take_while(|&&id| id != car.id).count();
        bays.waiting_bay(before.saturating_sub(self.boxes))
    }

    pub(super) fn release(&mut self, car: &mut Entrant) {
        if let Some(number) = car.pit.bay.take() {
            self.taken &= !(1 << number);
        }
        self.guests.retain(|&id| id != car.id);
        self.waiting.retain(|&id| id != car.id);
    }
}

/// How many laps a car drives before it stops again.
fn draw_stint(car: &mut Entrant, rules: &PitRules) -> u32 {
    let (fewest, spread) =
        (rules.fewest_laps.min(rules.most_laps), rules.fewest_laps.abs_diff(rules.most_laps));
    let laps = fewest + car.stream.index(spread as usize + 1) as u32;
    laps.saturating_add_signed(car.entry.pit_offset).max(1)
}

/// Whether number `index` of the field can pull out in front of nobody. In a pit lane only the
/// lane's own traffic matters.
pub(super) fn is_clear_behind(index: usize, gap_time: f64, bays: &Bays, tick: &Tick) -> bool {
    let (main, own) = (tick.track.main(), &tick.field.cars()[index]);
    let matters =
        |car: &Sighting| !bays.is_pit_lane() || !main.edges(car.distance).contains(car.offset);
    let mut behind = tick.field.behind(index, main).take(CARS_IN_SIGHT);
    !behind.any(|(gap, car)| -gap < gap_time * car.speed + own.length && matters(car))
}

impl RaceControl {
    /// The directive of a car that is making a stop, or begins one now.
    #[inline]
    pub(super) fn direct_pit_stop(&mut self, index: usize, tick: &mut Tick) -> Option<Directive> {
        let seen = &tick.field.cars()[index];
        let car = self.cars.get(seen.id)?;
        if car.pit.visit.is_none() {
            let may_stop = car.pit.requested || self.rules.pits.enabled || !car.is_bot();
            if !may_stop || !car.is_running() || !tick.track.main().is_closed() {
                return None;
            }
            self.consider_stop(seen, tick)?;
        }
        self.continue_visit(index, tick)
    }

    fn consider_stop(&mut self, seen: &Sighting, tick: &mut Tick) -> Option<()> {
        let (bays, car) = (self.bays(tick.track), self.cars.get(seen.id)?);
        let (reason, to_entry) = if car.entry.role == Role::Person && has_turned_in(seen, tick) {
            (PitReason::Request, -bays.along(seen.distance))
        } else {
            // There is one stretch in which to decide: any later, and the car would have to swerve.
            let (to_entry, needed) = (bays.to_entry(seen.distance), stopping_distance(seen));
            let needed = needed.min(0.3 * tick.track.main().length());
            let open = self.phase >= Phase::Racing
                && (!self.is_neutralised() || self.rules.pits.under_yellow);
            if !open || !(0.5 * needed..needed).contains(&to_entry) {
                return None;
            }
            let has_room = self.garage.guests.len() < bays.boxes() + bays.waiting_room();
            (self.reason_to_stop(car, to_entry, tick).filter(|_| has_room)?, to_entry)
        };
        self.garage.open(bays.boxes());
        self.garage.guests.push(seen.id);
        let car = self.cars.get_mut(seen.id)?;
        let (entry, began) = (seen.progress + to_entry, Some(tick.now));
        car.pit.visit = Some(Visit { entry, began, stage: Stage::Arriving });
        car.standing.in_pits = true;
        tick.tell(EventKind::PitEntered { car: seen.id, reason });
        Some(())
    }

    fn reason_to_stop(&self, car: &Entrant, to_entry: f64, tick: &Tick) -> Option<PitReason> {
        let (rules, free) = (&self.rules.pits, self.rules.race.format == Format::Free);
        let laps = (car.standing.progress + to_entry) / tick.track.main().length();
        let worthwhile = if free {
            rules.in_free_driving
        } else {
            let flag_is_out = self.phase > Phase::Racing && self.rules.finish.flag_for_all;
            !flag_is_out && laps.round() < f64::from(self.rules.race.laps)
        };
        if car.pit.requested {
            Some(PitReason::Request)
        } else if !(rules.enabled && car.is_bot() && worthwhile) {
            None
        } else if rules.by_weather && self.has_wrong_tyres(car.id) {
            Some(PitReason::Weather)
        } else {
            (rules.by_laps && laps.round() >= f64::from(car.pit.due)).then_some(PitReason::Laps)
        }
    }

    fn continue_visit(&mut self, index: usize, tick: &mut Tick) -> Option<Directive> {
        let (seen, bays) = (&tick.field.cars()[index], self.bays(tick.track));
        let car = self.cars.get_mut(seen.id)?;
        let visit = car.pit.visit?;
        let along = seen.progress - visit.entry;
        if along > bays.length() || along < -0.4 * tick.track.main().length() {
            self.garage.release(car);
            (car.pit.visit, car.standing.in_pits) = (None, false);
            if let Some(began) = visit.began {
                tick.tell(EventKind::PitExited { car: car.id, duration: tick.now - began });
            }
            return None;
        }
        let (stage, stop) = match visit.stage {
            Stage::Arriving => self.arrive(seen, along, &bays, tick)?,
            Stage::Standing { until } => (self.stand(index, until, visit, &bays, tick)?, None),
            Stage::Leaving => {
                let is_out = |number| along > bays.bay(number).along + 1.5 * seen.length;
                if car.pit.bay.is_none_or(is_out) {
                    self.garage.release(car);
                }
                (Stage::Leaving, None)
            }
        };
        self.cars.get_mut(seen.id)?.pit.visit = Some(Visit { stage, ..visit });
        let directive = match stage {
            Stage::Arriving => Directive::to(Duty::PitEntry),
            Stage::Standing { .. } => Directive::stand(Duty::PitStop),
            Stage::Leaving => Directive::to(Duty::PitExit),
        };
        Some(Directive { lane: bays.lane(), stop, ..directive })
    }

    /// The next stage of a car that is `along` after the entry, and where it is to stop.
    fn arrive(
        &mut self,
        seen: &Sighting,
        along: f64,
        bays: &Bays,
        tick: &mut Tick,
    ) -> Option<(Stage, Option<Spot>)> {
        let car = self.cars.get_mut(seen.id)?;
        // Boxes are given out at the entry of a lane, where the order of arrival is settled.
        let bay = if along < 0.0 && bays.is_pit_lane() {
            self.garage.worst_case(car, bays)
        } else {
            self.garage.direct(car, bays)
        };
        let ahead = bay.along - along;
        let last_chance = if car.pit.bay.is_some() { bay } else { bays.bay(bays.boxes()) };
        Some(if along > last_chance.along + OVERSHOOT * seen.length {
            (Stage::Leaving, None)
        } else if car.pit.bay.is_some() && car.has_arrived(ahead) {
            tick.tell(EventKind::PitStopped { car: car.id });
            (Stage::Standing { until: tick.now + self.rules.pits.standing_time }, None)
        } else {
            (Stage::Arriving, Some(Spot { ahead, offset: bay.offset }))
        })
    }

    /// The next stage of a car in its box. A person who drives off early gets no service.
    fn stand(
        &mut self,
        index: usize,
        until: f64,
        visit: Visit,
        bays: &Bays,
        tick: &mut Tick,
    ) -> Option<Stage> {
        let seen = &tick.field.cars()[index];
        let drives_off = !self.cars.get(seen.id)?.is_stopped(self.rules.timing.stopped_pace);
        if tick.now < until {
            return Some(if drives_off { Stage::Leaving } else { visit.stage });
        }
        let is_clear = is_clear_behind(index, self.rules.pits.release_gap, bays, tick);
        if !(is_clear || drives_off || tick.now > until + PATIENCE) {
            return Some(visit.stage);
        }
        if visit.began.is_some() {
            self.serve(seen.id, seen.progress - visit.entry, tick);
        }
        Some(Stage::Leaving)
    }

    fn serve(&mut self, id: CarId, along: f64, tick: &mut Tick) {
        let Some(car) = self.cars.get_mut(id) else { return };
        let laps = ((car.standing.progress - along) / tick.track.main().length()).round() as u32;
        car.pit.due = laps + draw_stint(car, &self.rules.pits);
        car.pit.requested = false;
        car.standing.pit_stops += 1;
        let tyres = self.rules.weather.best_tyres(self.wetness);
        if std::mem::replace(&mut car.standing.tyres, tyres) != tyres {
            tick.tell(EventKind::TyresChanged { car: id, tyres });
        }
    }
}

/// Whether a car is off the road and in the pit lane, with the boxes still ahead.
fn has_turned_in(car: &Sighting, tick: &Tick) -> bool {
    tick.track.pit_lane().is_some_and(|lane| {
        lane.past_entry(car.distance) < lane.past_entry(lane.limit_start) + car.length
            && lane.band(car.distance).is_some_and(|band| band.contains(car.offset))
            && !tick.track.main().edges(car.distance).inset(-0.5 * car.width).contains(car.offset)
    })
}

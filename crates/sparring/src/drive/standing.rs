//! How a race stands, and what each bot is up to.

use super::seat::{Seat, refusal};
use super::{Activity, CarId, Flag, Phase, Race, SpeedRule, Status, Tyres};
use crate::{Error, ErrorKind};

/// One car's line on the timing screen. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Whose it is.
    pub car: CarId,
    /// Its place in the race, from 1.
    pub position: u32,
    /// Its place on the grid, from 1.
    pub grid: u32,
    /// Whether its race is over.
    pub status: Status,
    /// How many laps it has completed.
    pub laps: u32,
    /// The distance that it is credited with, laps included: negative before the start line.
    pub progress: f64,
    /// How long after the leader it passed the last timing point.
    pub gap_to_leader: Option<f64>,
    /// How long after the car before it.
    pub gap_ahead: Option<f64>,
    /// How many whole laps it is behind the leader.
    pub laps_behind: u32,
    /// How long its present lap has taken so far.
    pub this_lap: Option<f64>,
    /// Its latest lap.
    pub last_lap: Option<f64>,
    /// Its fastest lap.
    pub best_lap: Option<f64>,
    /// From the green light to its finish.
    pub finish_time: Option<f64>,
    /// How many passes it has made.
    pub passes: u32,
    /// How many pit stops it has made.
    pub pit_stops: u32,
    /// The tyres that it is on.
    pub tyres: Tyres,
    /// Whether it is on its way into the pits, in its box, or on its way out.
    pub in_pits: bool,
    /// Whether it is driving against the traffic.
    pub wrong_way: bool,
}

/// What a bot is doing, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// What it is doing.
    pub activity: Activity,
    /// The car that it is doing that with, if any.
    pub rival: Option<CarId>,
    /// The rule that limits its speed right now.
    pub limit: SpeedRule,
    /// The speed that it aims for.
    pub target_speed: f64,
    /// How hard it is trying, as a share of its usual pace.
    pub effort: f64,
}

/// # Reading the race
impl Race {
    /// The race's clock: the sum of all steps, the countdown included.
    pub fn time(&self) -> f64 {
        self.inner.control().time()
    }

    /// How far the race has come.
    pub fn phase(&self) -> Phase {
        Phase::of(self.inner.control().phase())
    }

    /// Whether the result is final. Bots drive on to park for as long as the race is stepped.
    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Finished | Phase::Parked)
    }

    /// The flag that is shown to the whole field.
    pub fn flag(&self) -> Flag {
        Flag::of(self.inner.control().flag())
    }

    /// How many start lights are on.
    pub fn lights(&self) -> u32 {
        self.inner.control().lights()
    }

    /// Every car, the safety car included, in the order of their [indices](CarId::index).
    pub fn cars(&self) -> impl Iterator<Item = CarId> {
        self.seats.iter().map(Seat::id)
    }

    /// Every competitor, leader first.
    pub fn standings(&self) -> impl Iterator<Item = Standing> {
        let order = self.inner.control().order().iter();
        order.filter_map(|&inner| self.standing(self.seats.id(inner)?).ok())
    }

    /// One competitor's line on the timing screen.
    pub fn standing(&self, car: CarId) -> Result<Standing, Error> {
        let it = self.inner.control().standing(self.seats.get(car)?.inner);
        let it = it.ok_or_else(|| Error::new(ErrorKind::Id, "the safety car has no standing"))?;
        let status = Status::of(it.status);
        let lap_began = it.lap_began.filter(|_| status == Status::Running);
        Ok(Standing {
            car,
            position: it.position,
            grid: it.grid,
            status,
            laps: it.laps,
            progress: self.axes.length_out(it.progress),
            gap_to_leader: it.gap_to_leader,
            gap_ahead: it.gap_ahead,
            laps_behind: it.laps_behind,
            this_lap: lap_began.map(|began| self.time() - began),
            last_lap: it.last_lap,
            best_lap: it.best_lap,
            finish_time: it.finish_time,
            passes: it.passes,
            pit_stops: it.pit_stops,
            tyres: Tyres::of(it.tyres),
            in_pits: it.in_pits,
            wrong_way: it.wrong_way,
        })
    }

    /// What a bot is doing, and why.
    pub fn report(&self, car: CarId) -> Result<Report, Error> {
        let it = self.inner.report(self.seats.get(car)?.inner).map_err(refusal)?;
        Ok(Report {
            activity: Activity::of(it.activity),
            rival: it.rival.and_then(|rival| self.seats.id(rival)),
            limit: SpeedRule::of(it.limit),
            target_speed: self.axes.length_out(it.target_speed),
            effort: it.effort,
        })
    }
}

//! Who has finished, and when the result is final.

use serde::{Deserialize, Serialize};

use super::timing::lap_length;
use super::{EventKind, Format, Phase, RaceControl, Status, Tick};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Finish {
    /// The clock when the winner crossed the line.
    won: Option<f64>,
    /// Whether a car's race has ended in this step.
    has_news: bool,
    /// The clock when the bots were sent to park.
    pub parking_began: Option<f64>,
    /// On a stage, where the next car to finish parks.
    pub next_spot: Option<f64>,
}

impl RaceControl {
    pub(super) fn judge_finish(&mut self, tick: &mut Tick) {
        let closed = tick.track.main().is_closed();
        if closed && self.rules.race.format == Format::Free {
            return;
        }
        let (laps, lap) = (if closed { self.rules.race.laps } else { 1 }, lap_length(tick.track));
        if self.finish.won.is_none() {
            let home = self.cars.iter().filter(|car| car.standing.laps >= laps);
            self.finish.won = home.filter_map(|car| car.standing.lap_began).reduce(f64::min);
        }
        let (won, rules) = (self.finish.won, &self.rules.finish);
        if closed && won.is_none() {
            return;
        }
        let out_of_time =
            rules.time_limit > 0.0 && won.is_some_and(|won| tick.now > won + rules.time_limit);
        for car in self.cars.iter_mut().filter(|car| car.is_running()) {
            let standing = &mut car.standing;
            let at_line = standing.lap_began.filter(|_| standing.laps > 0 || closed);
            let flagged = (rules.flag_for_all || car.late) && at_line >= won && won.is_some();
            let off_the_end =
                standing.missed_checkpoint.is_some() && !closed && car.timer.reading() > lap;
            if standing.laps >= laps || flagged {
                standing.status = Status::Finished;
                standing.finish_time = at_line.map(|time| time - self.green);
                standing.progress = f64::from(standing.laps) * lap;
            } else if out_of_time || off_the_end || self.phase >= Phase::Finished {
                standing.status = Status::Retired;
            } else {
                continue;
            }
            self.finish.has_news = true;
        }
    }

    /// Tells of the cars whose race has just ended, now that they are ranked.
    pub(super) fn announce_finishers(&mut self, tick: &mut Tick) {
        let has_news = std::mem::take(&mut self.finish.has_news);
        if self.finish.won.is_some() {
            self.advance_to(Phase::Finishing, tick);
        }
        if has_news {
            for position in 0..self.order.len() {
                self.announce(position, tick);
            }
        }
        let may_be_over = has_news || self.phase == Phase::Finishing;
        if may_be_over && !self.cars.iter().any(|car| car.is_running()) {
            self.advance_to(Phase::Finished, tick);
        }
    }

    fn announce(&mut self, index: usize, tick: &mut Tick) {
        let Some(car) = self.cars.get_mut(self.order[index]) else { return };
        if car.is_running() || !car.parking.begin() {
            return;
        }
        let (id, position) = (car.id, car.standing.position);
        tick.tell(match car.standing.finish_time {
            Some(duration) => EventKind::Finished { car: id, position, duration },
            None => EventKind::Retired { car: id },
        });
    }
}

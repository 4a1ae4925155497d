//! Laps, sectors, gaps and checkpoints.
//!
//! Each lap has evenly spaced timing points, as a real circuit has loops in the road. Sectors and
//! laps end at some of them, and a gap is the time between two cars at the same one.

use std::f64::consts::PI;

use serde::{Deserialize, Serialize};

use super::entrant::Entrant;
use super::{EventKind, Phase, Standing, Tick, TimingRules};
use crate::field::Sighting;
use crate::track::Track;

/// About this many timing points make a lap.
const POINTS_PER_LAP: u32 = 96;

/// For how many laps a timing point remembers the leader.
const LAPS_REMEMBERED: u32 = 3;

/// From the start line to the finish line.
pub(super) fn lap_length(track: &Track) -> f64 {
    let main = track.main();
    track.gates().last().copied().filter(|_| !main.is_closed()).unwrap_or(main.length())
}

/// One car's odometer and stopwatch. Readings are metres from the start of the race.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Timer {
    /// The progress and the offset at which the car was last seen.
    seen: Option<(f64, f64)>,
    first_reading: f64,
    reading: f64,
    /// The greatest reading that it reached by fair means.
    furthest: f64,
    /// The reading that it must go back to, having skipped what comes after.
    owed: Option<f64>,
    /// The numbers of the next checkpoint and timing point, counted through all laps.
    gate: u32,
    point: u32,
    /// Neither is reached before this reading.
    next_mark: f64,
    sector_began: Option<f64>,
}

impl Timer {
    pub(super) fn has_seen(&self) -> bool {
        self.seen.is_some()
    }

    pub(super) fn set(&mut self, reading: f64, sighting: &Sighting) {
        self.seen = Some((sighting.progress, sighting.offset));
        (self.first_reading, self.reading, self.furthest) = (reading, reading, reading);
    }

    pub(super) fn begin_lap(&mut self, standing: &mut Standing, time: f64) {
        (standing.lap_began, self.sector_began) = (Some(time), Some(time));
    }

    pub(super) fn is_past_line(&self) -> bool {
        self.reading > 0.0 && self.owed.is_none()
    }

    pub(super) fn travelled(&self) -> f64 {
        self.reading - self.first_reading
    }

    pub(super) fn reading(&self) -> f64 {
        self.reading
    }

    /// While a car owes a checkpoint, every metre beyond it is a metre to drive back.
    fn progress(&self) -> f64 {
        self.owed.map_or(self.reading, |owed| 2.0 * owed - self.reading)
    }

    /// Adds the way since the last sighting, and says how long it was and whether it was driven.
    fn advance(&mut self, car: &Sighting, rules: &TimingRules, dt: f64) -> (f64, bool) {
        let (progress, offset) = self.seen.unwrap_or((car.progress, car.offset));
        self.seen = Some((car.progress, car.offset));
        self.reading += car.progress - progress;
        // On the inside of a hairpin a short move sweeps up to half a circle of the spine.
        let sweep = PI * offset.abs().min(car.offset.abs());
        let driven = 2.0 * car.speed.abs() * (dt + car.age) + sweep + 3.0 * car.distance_error;
        let allowed = driven + rules.longest_jump * car.length;
        (car.progress - progress, !rules.checkpoints || self.reading - self.furthest <= allowed)
    }

    /// Clears the debt of a car that has gone back, or is nearer to it by going on round.
    fn settle(&mut self, track: &Track) {
        let (Some(owed), main) = (self.owed, track.main()) else { return };
        if main.is_closed() && self.reading > owed + 0.5 * main.length() {
            self.reading -= main.length();
        }
        if self.reading <= owed {
            self.owed = None;
        }
    }
}

/// When the first car and the latest car passed one timing point on one lap.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Passage {
    point: u32,
    first: f64,
    latest: f64,
}

/// What the timing points remember.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Timekeeper {
    points_per_sector: u32,
    points_per_lap: u32,
    passages: Vec<Option<Passage>>,
    fastest_lap: Option<f64>,
}

impl Timekeeper {
    pub(super) fn new(sectors: u32) -> Self {
        let sectors = sectors.clamp(1, super::rules::MOST_SECTORS as u32);
        let points_per_sector = POINTS_PER_LAP / sectors;
        let points_per_lap = points_per_sector * sectors;
        let passages = vec![None; (points_per_lap * LAPS_REMEMBERED) as usize];
        Self { points_per_sector, points_per_lap, passages, fastest_lap: None }
    }

    /// Follows a car through one step.
    #[inline]
    pub(super) fn time(
        &mut self,
        car: &mut Entrant,
        sighting: &Sighting,
        rules: &TimingRules,
        phase: Phase,
        tick: &mut Tick,
    ) {
        let (owed_before, timer) = (car.timer.owed, &mut car.timer);
        let (moved, driven) = timer.advance(sighting, rules, tick.dt);
        if !driven && timer.owed.is_none() {
            timer.owed = Some(timer.furthest);
        }
        timer.settle(tick.track);
        if timer.owed.is_none() {
            if phase >= Phase::Racing && timer.reading >= timer.next_mark {
                self.pass_marks(car, sighting, moved, rules, tick);
            }
            car.timer.furthest =
                car.timer.furthest.max(car.timer.owed.unwrap_or(car.timer.reading));
        }
        car.standing.progress = car.timer.progress();
        if car.timer.owed != owed_before {
            let place = car.timer.owed.map(|owed| tick.track.main().wrap(owed));
            car.standing.missed_checkpoint = place;
            if let Some(distance) = place {
                tick.tell(EventKind::CheckpointMissed { car: car.id, distance });
            }
        }
    }

    /// Takes a car past the checkpoints and timing points up to its reading.
    fn pass_marks(
        &mut self,
        car: &mut Entrant,
        sighting: &Sighting,
        moved: f64,
        rules: &TimingRules,
        tick: &mut Tick,
    ) {
        let reading = car.timer.reading;
        loop {
            let gate = gate_reading(tick.track, car.timer.gate);
            let point = self.point_reading(tick.track, car.timer.point);
            car.timer.next_mark = gate.min(point);
            if car.timer.next_mark > reading {
                return;
            } else if gate > point {
                let ago = (reading - point) / moved.max(f64::MIN_POSITIVE);
                self.pass_point(car, tick.now - tick.dt * ago.min(1.0) - sighting.age, tick);
            } else if !rules.checkpoints || is_within_walls(tick.track, sighting) {
                car.timer.gate += 1;
            } else {
                car.timer.owed = Some(gate);
                return;
            }
        }
    }

    fn point_reading(&self, track: &Track, point: u32) -> f64 {
        if !track.main().is_closed() && point > self.points_per_lap {
            return f64::MAX;
        }
        f64::from(point) / f64::from(self.points_per_lap) * lap_length(track)
    }

    fn pass_point(&mut self, car: &mut Entrant, time: f64, tick: &mut Tick) {
        let point = car.timer.point;
        car.timer.point += 1;
        self.measure_gaps(&mut car.standing, point, time);
        if point == 0 {
            if car.standing.lap_began.is_none() {
                car.timer.begin_lap(&mut car.standing, time);
            }
            return;
        }
        if point.is_multiple_of(self.points_per_sector) {
            let index = (point - 1) % self.points_per_lap / self.points_per_sector;
            let duration = time - car.timer.sector_began.replace(time).unwrap_or(time);
            car.standing.last_sectors[index as usize] = Some(duration);
            tick.tell(EventKind::SectorCompleted { car: car.id, sector: index + 1, duration });
        }
        if point.is_multiple_of(self.points_per_lap) {
            self.complete_lap(car, time, tick);
        }
    }

    fn complete_lap(&mut self, car: &mut Entrant, time: f64, tick: &mut Tick) {
        let standing = &mut car.standing;
        let duration = time - standing.lap_began.replace(time).unwrap_or(time);
        standing.laps += 1;
        standing.last_lap = Some(duration);
        standing.best_lap = Some(standing.best_lap.map_or(duration, |best| best.min(duration)));
        tick.tell(EventKind::LapCompleted { car: car.id, lap: standing.laps, duration });
        if self.fastest_lap.is_none_or(|fastest| duration < fastest) {
            self.fastest_lap = Some(duration);
            tick.tell(EventKind::FastestLap { car: car.id, duration });
        }
    }

    /// Of cars that pass a point in the same step, the one ahead must come here first.
    fn measure_gaps(&mut self, standing: &mut Standing, point: u32, time: f64) {
        let index = point as usize % self.passages.len();
        let gaps = match &mut self.passages[index] {
            Some(passage) if passage.point > point => None,
            Some(passage) if passage.point == point => {
                let latest = std::mem::replace(&mut passage.latest, time);
                Some(((time - passage.first).max(0.0), (time - latest).max(0.0)))
            }
            slot => {
                *slot = Some(Passage { point, first: time, latest: time });
                Some((0.0, 0.0))
            }
        };
        (standing.gap_to_leader, standing.gap_ahead) = gaps.unzip();
    }
}

/// The reading at checkpoint number `gate`, counted through all laps.
fn gate_reading(track: &Track, gate: u32) -> f64 {
    let (gates, gate) = (track.gates(), gate as usize);
    match gate.checked_div(gates.len()) {
        Some(0) => gates[gate],
        Some(lap) if track.main().is_closed() => {
            lap as f64 * lap_length(track) + gates[gate % gates.len()]
        }
        _ => f64::MAX,
    }
}

/// A checkpoint spans the run-off too: a car that runs wide has lost enough already.
fn is_within_walls(track: &Track, car: &Sighting) -> bool {
    let margin = car.length + 3.0 * car.offset_error;
    track.main().at(car.distance).walls.inset(-margin).contains(car.offset)
}

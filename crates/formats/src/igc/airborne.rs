//! Finds the flying in a log, which also holds waiting, walking and the recorder's lapses.

use sparring_core::math::{Vec2, Vec3};

use super::{Fix, Flight};

/// A log breaks at a silence of more seconds than this, or a leap faster than this, in m/s.
const LONGEST_SILENCE: u32 = 300;
const FASTEST: f64 = 150.0;
/// A take-off is faster than a walk, in m/s, and gets this many metres away within a minute.
const RUNNING: f64 = 3.0;
const AWAY: f64 = 120.0;
/// After a landing the recorder stays within these metres, across and in height, for two minutes.
const AT_REST: [f64; 2] = [40.0, 15.0];

/// A point of a flight, measured from its take-off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// In seconds. Each is later than the one before.
    pub time: f64,
    /// In metres east, north and up.
    pub offset: [f64; 3],
}

impl Flight {
    /// The first flight in the log, from take-off to landing, or `None` if it never flies.
    ///
    /// A log that begins in the air takes off at once. Heights come from the barometer if there
    /// is one, since they are smoother.
    pub fn airborne(&self) -> Option<Vec<Moment>> {
        let mut fixes = self.fixes.clone();
        if fixes.iter().any(|fix| fix.is_valid) {
            fixes.retain(|fix| fix.is_valid);
        }
        if fixes.windows(2).all(|pair| pair[0].pressure_altitude == pair[1].pressure_altitude) {
            fixes.iter_mut().for_each(|fix| fix.pressure_altitude = fix.satellite_altitude);
        }
        fixes.dedup_by(|fix, kept| fix.time <= kept.time || is_stray(kept, fix));
        let mut runs = fixes.chunk_by(|from, to| to.time - from.time <= LONGEST_SILENCE);
        let flown = runs.find_map(|run| {
            let run = &run[(0..run.len()).find(|&index| takes_off(&run[index..]))?..];
            Some(&run[..=(1..run.len()).find(|&index| has_landed(&run[index..]))?])
        })?;
        let moment = |fix: &Fix| Moment {
            time: f64::from(fix.time - flown[0].time),
            offset: between(&flown[0], fix).to_array(),
        };
        Some(flown.iter().map(moment).collect())
    }
}

fn between(from: &Fix, to: &Fix) -> Vec3 {
    let rise = to.pressure_altitude - from.pressure_altitude;
    Vec2::from(from.place.offset_to(to.place)).extend(rise)
}

fn speed(from: &Fix, to: &Fix) -> f64 {
    between(from, to).truncate().length() / f64::from(to.time - from.time)
}

/// After a leap, fixes are dropped until one is within reach, or the log counts as broken.
fn is_stray(last: &Fix, fix: &Fix) -> bool {
    fix.time - last.time <= LONGEST_SILENCE && speed(last, fix) > FASTEST
}

/// The way from the first of `fixes` to each that follows within some seconds.
fn moves(fixes: &[Fix], seconds: u32) -> impl Iterator<Item = Vec3> {
    let soon = fixes.iter().take_while(move |fix| fix.time - fixes[0].time <= seconds);
    soon.map(|fix| between(&fixes[0], fix))
}

fn takes_off(fixes: &[Fix]) -> bool {
    // Over a few seconds, because one step of a file's position is as long as a stride.
    let next = fixes.iter().find(|fix| fix.time - fixes[0].time >= 3);
    next.is_some_and(|next| speed(&fixes[0], next) > RUNNING)
        && moves(fixes, 60).any(|way| way.truncate().length() > AWAY)
}

/// Also true at the end of a log.
fn has_landed(fixes: &[Fix]) -> bool {
    let is_slow = fixes.get(1).is_none_or(|next| speed(&fixes[0], next) < RUNNING);
    let [across, up] = AT_REST;
    is_slow && moves(fixes, 120).all(|way| way.truncate().length() < across && way.z.abs() < up)
}

//! What a car reads and reports, with the gaps and the strays that real ones have.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, exp, lerp, ramp, square};
use sparring_core::random::Stream;
use sparring_table::layout::{Layout, Piece};
use sparring_table::protocol::Notification;

use super::{Car, EmulatorSettings};

/// The gap in the readings at a joint: its median and its limit in seconds, and its spread.
const GAP: (f64, f64, f64) = (0.032, 0.174, 0.92);
/// In m/s: nothing is read at the first, and everything at the second.
const READING_SPEEDS: [f64; 2] = [0.12, 0.22];
/// The share of the readings that is missed with the headlights off.
const MISSED_IN_THE_DARK: f64 = 0.5;
/// The finish line lies at this share of the start piece, and its flag is held for this many seconds.
const FINISH: (f64, f64) = (0.81, 1.0);
/// Off the track, the floor's grain counts as this many joints a metre.
const GRAIN: f64 = 6.0;
/// The motion bytes count this many for 1 g.
const COUNTS: f64 = 100.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Sensor {
    stream: Stream,
    counter: u8,
    tile: i64,
    has_read: bool,
    reports_flag: bool,
    is_past_finish: bool,
    blind_until: f64,
    flag_until: f64,
    /// What a blow or a hand adds to the next report of the motion.
    pub jolt: f64,
}

impl Sensor {
    pub(super) fn new(car: &Car, layout: &Layout, mut stream: Stream) -> Self {
        Self {
            counter: stream.index(256) as u8,
            reports_flag: stream.chance(0.8),
            stream,
            tile: layout.locate(car.distance).0,
            has_read: false,
            is_past_finish: true,
            blind_until: 0.0,
            flag_until: 0.0,
            jolt: 0.0,
        }
    }

    pub(super) fn step(&mut self, car: &Car, layout: &Layout, now: f64, dt: f64) {
        let (tile, way) = layout.locate(car.distance);
        let has_crossed = std::mem::replace(&mut self.tile, tile) != tile;
        if !car.is_on_track(layout) {
            let is_counted = self.stream.chance(GRAIN * car.speed.abs() * dt);
            self.counter = self.counter.wrapping_add(is_counted.into());
            return;
        }
        if has_crossed {
            self.counter = self.counter.wrapping_add(1);
            self.blind_until = now + (GAP.0 * exp(GAP.2 * self.stream.normal())).min(GAP.1);
        }
        let tile = layout.tile(tile);
        let is_past = tile.piece == Piece::Start && way > FINISH.0 * tile.length;
        if !std::mem::replace(&mut self.is_past_finish, is_past) && is_past && self.reports_flag {
            self.flag_until = now + FINISH.1;
        }
    }

    /// The car has been carried to another place, which the sensor does not count.
    pub(super) fn carry(&mut self, car: &Car, layout: &Layout) {
        self.tile = layout.locate(car.distance).0;
    }

    pub(super) fn report(
        &mut self,
        car: &Car,
        layout: &Layout,
        settings: &EmulatorSettings,
        now: f64,
    ) -> Notification {
        let light = if car.command.lamps.head { 1.0 } else { 1.0 - MISSED_IN_THE_DARK };
        let legible = light * ramp(car.speed.abs(), READING_SPEEDS[0], READING_SPEEDS[1]);
        let can_read =
            now >= self.blind_until && car.is_on_track(layout) && !car.command.reads_paper;
        let reads = can_read && self.stream.chance(legible);
        self.has_read |= reads;
        let code = match reads {
            true if self.stream.chance(settings.stray_codes) => 1 + self.stream.index(12) as u8,
            true => layout.tile(self.tile).piece as u8,
            false if self.has_read => Notification::BLANK,
            false => Notification::UNREAD,
        };
        let jolt = std::mem::take(&mut self.jolt);
        let mut motion = |acceleration: f64| {
            let blow = if self.stream.chance(0.5) { jolt } else { -jolt };
            (COUNTS * acceleration / GRAVITY + 1.5 * self.stream.normal() + blow).round() as i8
        };
        Notification {
            surge: motion(-car.acceleration),
            sway: motion(square(car.speed) * car.curvature),
            battery: (lerp(138.0, 155.0, car.charge) - 3.0 * car.speed.abs()).round() as u8,
            counter: self.counter,
            code,
            finish_flag: now < self.flag_until,
        }
    }
}

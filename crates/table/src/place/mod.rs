//! Where a car is, from nothing but the commands sent to it and its notifications.
//!
//! The `reader` turns notifications into pieces, and the `finder` matches those with the layout.
//! Between joints the `reckoning` follows the commands, and at each joint the `filter` corrects it
//! and learns how this car differs from the model.

mod filter;
mod finder;
mod reader;
mod reckoning;
mod sideways;
mod survey;
mod watchdog;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

pub use reader::Crossing;
pub use sideways::Sideways;
pub(crate) use sideways::mobility;
pub use survey::Survey;
pub use watchdog::{Trouble, Watchdog};

use crate::layout::{HairpinShape, Layout, Piece};
use crate::protocol::{Command, Notification, TOP_STEP};
use filter::{Filter, GAIN, SWING};
use finder::Finder;
use reader::Reader;
use reckoning::Reckoning;

/// The deviation of the radio's delay, in seconds, and of where a joint is read, in metres.
const JITTER: f64 = 0.007;
const JOINT_BLUR: f64 = 0.002;
/// On average, a joint is passed this many seconds before the notification that tells of it.
const HALF_PERIOD: f64 = 0.03;
/// The doubt, in metres, about a car that was put on a mark, was found at a joint, was knocked,
/// and was put back near where it left.
const DOUBT_PLACED: f64 = 0.02;
const DOUBT_FOUND: f64 = 0.02;
const DOUBT_KNOCKED: f64 = 0.015;
const DOUBT_PRESUMED: f64 = 0.15;
/// In m/s: slower than this, one notification tells no more than the last.
const STANDING: f64 = 0.05;

sparring_core::named! {
    /// How well a car's place on the layout is known.
    pub enum Fix {
        /// Not at all.
        Lost = "lost",
        /// It is probably near where it was last, but its pieces have yet to bear that out.
        Presumed = "presumed",
        /// Its pieces agree with the layout.
        Found = "found",
    }
}

/// A car at one moment, as far as it is known. Lengths are in metres and speeds in m/s.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// Whether `distance` means anything.
    pub fix: Fix,
    /// Along the layout, laps included.
    pub distance: f64,
    /// The deviation of that.
    pub doubt: f64,
    /// To the left of the centre line.
    pub offset: f64,
    /// How far that may be wrong.
    pub offset_error: f64,
    /// Along its own path.
    pub speed: f64,
    /// To the left.
    pub side_speed: f64,
    /// In m/s².
    pub acceleration: f64,
    /// How it is moving across the track.
    pub sideways: Sideways,
    /// The offset at a lateral value of 1.
    pub swing: f64,
    /// The speed of a full command.
    pub full_speed: f64,
    /// The piece that it reports.
    pub piece: Option<Piece>,
    /// The share of that piece that it has driven, which needs no layout.
    pub phase: f64,
}

/// Follows one car.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tracker {
    delay: f64,
    reader: Reader,
    finder: Finder,
    filter: Filter,
    /// As of the moment at which the latest notification left the car.
    reckoning: Reckoning,
    /// The commands that arrive after that, each with its time of arrival.
    on_the_way: ArrayVec<(f64, Command), 32>,
    fix: Fix,
    /// How many joints it has passed, and what to add to that for the number of its tile.
    count: i64,
    offset: Option<i64>,
    /// A bit for each of the last pieces, set if it disagreed with the layout.
    misreads: u8,
    /// The odometer at the last joint.
    joint: f64,
    /// When a notification that seemed out of order was first ignored.
    stale_since: Option<f64>,
    /// Whether it is off the track, where its counter runs on the grain of the floor.
    is_adrift: bool,
}

impl Tracker {
    /// A car that could be anywhere, on a radio with this mean `delay` each way.
    pub fn new(delay: f64, speed_per_step: Option<f64>) -> Self {
        Self {
            delay,
            reader: Reader::default(),
            finder: Finder::default(),
            filter: Filter::new(speed_per_step),
            reckoning: Reckoning::new(),
            on_the_way: ArrayVec::new(),
            fix: Fix::Lost,
            count: 0,
            offset: None,
            misreads: 0,
            joint: 0.0,
            stale_since: None,
            is_adrift: false,
        }
    }

    /// The radio's mean delay one way, in seconds.
    pub fn delay(&self) -> f64 {
        self.delay
    }

    /// What has been learned of the car's speed for each step, in m/s.
    pub fn speed_per_step(&self) -> f64 {
        self.filter.mean[GAIN]
    }

    /// Takes the owner's word for where the car stands.
    pub fn place(&mut self, distance: f64, offset: f64) {
        self.restart(Fix::Found, DOUBT_PLACED);
        self.reckoning.distance = distance;
        self.reckoning.sideways = Sideways::at(offset / self.filter.mean[SWING]);
    }

    /// Takes it that the car is back on the track near `distance`, until its pieces say otherwise.
    pub(crate) fn presume(&mut self, distance: f64) {
        self.restart(if self.fix == Fix::Lost { Fix::Lost } else { Fix::Presumed }, DOUBT_PRESUMED);
        self.reckoning.distance = distance;
        self.reckoning.sideways = Sideways::at(0.0);
    }

    /// Goes by the commands alone, until the car is [presumed](Self::presume) to be back.
    pub(crate) fn cast_adrift(&mut self) {
        self.is_adrift = true;
    }

    fn restart(&mut self, fix: Fix, doubt: f64) {
        (self.fix, self.offset, self.misreads, self.is_adrift) = (fix, None, 0, false);
        self.filter.restart(doubt);
        self.finder.forget();
    }

    /// Allows for a knock that the car has felt.
    pub(crate) fn knock(&mut self) {
        self.filter.disturb(DOUBT_KNOCKED);
    }

    /// Notes a command that was sent at `now`.
    pub fn sent(&mut self, now: f64, command: Command, layout: Option<&Layout>) {
        if self.on_the_way.is_full() {
            self.catch_up(self.on_the_way[0].0, layout);
        }
        self.on_the_way.push((now + self.delay, command));
    }

    /// Takes in a notification that arrived at `now`.
    pub fn hear(
        &mut self,
        now: f64,
        news: &Notification,
        layout: Option<&Layout>,
    ) -> Option<Crossing> {
        // A counter that stays behind is not late: the car has been switched off and on.
        if self.reader.is_stale(news) && now - *self.stale_since.get_or_insert(now) < 0.3 {
            return None;
        }
        self.stale_since = None;
        self.catch_up(now - self.delay, layout);
        let crossing = self.reader.read(news);
        if let Some(crossing) = crossing {
            self.joint = self.reckoning.odometer - HALF_PERIOD * self.speed(&self.reckoning);
            self.count += i64::from(crossing.joints);
        }
        if let Some(layout) = layout.filter(|_| !self.is_adrift) {
            crossing.inspect(|crossing| self.cross(crossing, layout));
            self.keep_within_tile(layout, crossing.is_some());
        }
        crossing
    }

    fn cross(&mut self, crossing: &Crossing, layout: &Layout) {
        let left = self.count - i64::from(crossing.joints);
        if self.offset.is_none() && self.fix != Fix::Lost {
            // A car that was put down by hand may have stood on either side of a joint.
            self.offset =
                Some(layout.in_tiles(self.reckoning.distance).round() as i64 - self.count);
        } else if let Some((piece, offset)) = crossing.piece.zip(self.offset) {
            let is_misread = !finder::agrees(piece, layout.tile(left + offset).piece);
            self.misreads = (self.misreads << 1 | u8::from(is_misread)) & 0b1111;
        }
        if !crossing.is_sound {
            self.presume(self.reckoning.distance);
            return;
        }
        if self.fix == Fix::Found && self.misreads.count_ones() >= 2 {
            self.fix = Fix::Presumed;
        }
        let Some(found) = crossing.piece.and_then(|it| self.finder.vote(layout, left, it)) else {
            return;
        };
        let tiles = layout.tiles().len() as i64;
        let is_same = self.offset.is_some_and(|offset| (offset - found) % tiles == 0);
        if !is_same && self.fix != Fix::Found {
            let (old, start) = (self.reckoning.distance, layout.start_of(self.count + found));
            let start = old + layout.way_between(old, start);
            self.reckoning.distance = start + self.reckoning.odometer - self.joint;
            self.offset = Some(layout.in_tiles(start).round() as i64 - self.count);
            self.filter.restart(DOUBT_FOUND);
        }
        if self.fix != Fix::Found {
            (self.fix, self.misreads) = (Fix::Found, 0);
        }
    }

    /// The car has passed the joint before its tile, and has not passed the one after.
    fn keep_within_tile(&mut self, layout: &Layout, has_crossed: bool) {
        let Some(tile) = self.offset.map(|offset| self.count + offset) else { return };
        let speed = self.speed(&self.reckoning);
        if speed < STANDING && !has_crossed {
            return;
        }
        for (joint, side) in [(tile, 1.0), (tile + 1, -1.0)] {
            let Reckoning { distance, rate, .. } = &mut self.reckoning;
            let beyond = (*distance - layout.start_of(joint)) / *rate;
            *distance += *rate * self.filter.bound(beyond, side, JOINT_BLUR + JITTER * speed.abs());
        }
    }

    fn speed(&self, reckoning: &Reckoning) -> f64 {
        reckoning.step * self.filter.mean[GAIN]
    }

    fn catch_up(&mut self, time: f64, layout: Option<&Layout>) {
        self.reckoning = self.reckon(time, layout);
        self.on_the_way.retain(|(arrival, _)| *arrival > time);
        self.filter.propagate(&std::mem::take(&mut self.reckoning.drift));
    }

    fn reckon(&self, time: f64, layout: Option<&Layout>) -> Reckoning {
        let (mut reckoning, car) = (self.reckoning, &self.filter.mean);
        let layout = layout.filter(|_| self.fix != Fix::Lost);
        for &(arrival, command) in self.on_the_way.iter().take_while(|(at, _)| *at <= time) {
            reckoning.advance(arrival, car, layout);
            reckoning.obey(command, car);
        }
        reckoning.advance(time, car, layout);
        reckoning
    }

    /// The car at `time`, which may be in the future.
    pub fn estimate(&self, time: f64, layout: Option<&Layout>) -> Estimate {
        let (then, car) = (self.reckon(time, layout), &self.filter.mean);
        let (piece, sideways) = (self.reader.piece(), then.sideways);
        let length = piece.unwrap_or(Piece::Straight).length(HairpinShape::HalfCircle);
        let unsettled = (sideways.aim - sideways.lateral).abs();
        Estimate {
            fix: self.fix,
            distance: then.distance,
            // While nothing is heard, the doubt grows with the way.
            doubt: self.filter.doubt() + 0.02 * then.drift.way,
            offset: car[SWING] * sideways.lateral,
            offset_error: 0.003 + car[SWING] * (0.05 * sideways.lateral.abs() + 0.1 * unsettled),
            speed: self.speed(&then),
            side_speed: then.side_speed,
            acceleration: then.acceleration,
            sideways,
            swing: car[SWING],
            full_speed: car[GAIN] * TOP_STEP,
            piece,
            phase: ((then.odometer - self.joint) / length).clamp(0.0, 1.0),
        }
    }
}

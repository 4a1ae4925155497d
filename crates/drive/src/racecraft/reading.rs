//! What anyone who watches a car can tell about where it is going.

use sparring_core::math::{ramp, square};

use super::habit::Habit;
use super::road::Cut;
use crate::field::Sighting;
use crate::track::{Side, Span};

/// Seconds for which a sideways move is expected to go on.
const DRIFT_TIME: f64 = 0.8;
/// Seconds for which a person's is feared to go on, and to keep growing as it does.
const VEER_TIME: f64 = 1.2;
const SWERVE_TIME: f64 = 0.7;
/// A car is crawling below this many of its lengths a second, or a third of the line's speed.
const CRAWL: f64 = 1.2;

/// One car, brought up to the present and seen against the racing line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub car: Sighting,
    /// The road where it is.
    pub cut: Cut,
    /// Along its own path: negative the wrong way.
    pub speed: f64,
    /// How its offset changes with distance.
    pub slope: f64,
    follows_line: f64,
    /// Its acceleration to the left that the line does not explain.
    pub swerve: f64,
    /// How fast it has lately moved across the road where the line did not.
    pub restlessness: f64,
    /// Its speed in corners, as a share of the line's.
    pub corner_pace: f64,
    /// How far a follower fears that it will brake without warning, from 0 to 1.
    pub suddenness: f64,
    /// What it may cover along the track on each side of its centre.
    pub half_length: f64,
    /// The same across the track.
    pub half_width: f64,
    pub is_crawling: bool,
    pub is_spun: bool,
    pub is_backing: bool,
    /// Whether it is stopped, spun or going the wrong way.
    pub is_hazard: bool,
    /// Whether it is something to drive round rather than race: a hazard, or out of the race.
    pub is_obstruction: bool,
    repute: Option<f64>,
    /// How many lanes are taken on its left and on its right.
    pub flanks: [u8; 2],
}

impl Reading {
    /// `car` has been moved on by its age. `waiting` is true while standing is what cars should do.
    pub(super) fn new(car: Sighting, cut: Cut, habit: &mut Habit, waiting: bool, dt: f64) -> Self {
        let ground_speed = (square(car.speed) + square(car.side_speed)).sqrt();
        let rolling = ramp(ground_speed, 0.1 * car.length, 0.6 * car.length);
        habit.watch(&car, &cut, ground_speed, dt);
        let (car, slope) = (Sighting { acceleration: habit.surge, ..car }, habit.slope);
        let crawls = car.speed < (CRAWL * car.length).min(0.33 * cut.speed) && !waiting;

        // The sine of the angle between its nose and its way. A standing car has no way but the track.
        let nose = (1.0 - square(car.alignment)).max(0.0).sqrt();
        let way = rolling * car.side_speed.abs() / ground_speed.max(f64::MIN_POSITIVE);
        let heading = car.alignment * if car.speed < -car.length { -1.0 } else { 1.0 };
        // In a hairpin even the racing line crosses the track steeply, and that much is excused.
        let excused = cut.line_slope.abs() / cut.stretch(car.offset) + cut.bend.abs() * car.length;
        let turned_back = (heading + nose * excused) / (1.0 + square(excused)).sqrt();
        let heading = heading.max(turned_back);
        let askew = if heading < 0.6 { nose } else { ((nose - way).abs() - 0.1).max(0.0) };
        let is_at_speed = heading >= 0.4 && car.speed > CRAWL * car.length && !car.is_bot;
        let is_spun = habit.is_spinning(askew * rolling, is_at_speed) || heading < 0.4;
        // A car that cuts across the line takes more than its width too.
        let askew = askew.max(0.7 * ((slope - cut.line_slope).abs() - 0.25));
        // One that is backing up may swing its nose any way.
        let is_backing = car.speed < -0.05 * car.length && car.alignment > 0.0;
        let askew = if is_backing { 1.0 } else { askew };
        let is_hazard = habit.has_stalled(crawls, dt) || is_spun || car.speed < -0.1 * car.length;
        let is_off_road = !cut.edges.inset(-0.5 * car.width).contains(car.offset);
        Self {
            car,
            cut,
            speed: if is_spun { car.speed } else { ground_speed.copysign(car.speed) },
            slope,
            swerve: habit.swerve,
            restlessness: habit.restlessness,
            corner_pace: 1.0 - habit.shortfall,
            suddenness: 1.0,
            follows_line: if is_spun { 0.0 } else { habit.follows_line(car.is_bot) },
            half_length: 0.5 * (car.length + car.width * askew) + car.distance_error,
            half_width: 0.5 * (car.width + car.length * askew).min(1.1 * car.length)
                + car.offset_error,
            is_crawling: crawls,
            is_spun,
            is_backing,
            is_hazard,
            is_obstruction: is_hazard || is_off_road || !car.is_racing,
            repute: habit.repute,
            flanks: [0, 0],
        }
    }

    /// The same car, expected to keep its present offset.
    pub(super) fn held_in_lane(self) -> Self {
        Self { slope: 0.0, follows_line: 0.0, swerve: 0.0, ..self }
    }

    /// How much of its slope is not explained by following the line.
    fn drift(&self) -> f64 {
        self.slope - self.follows_line * self.cut.line_slope
    }

    /// The speed at which `other` would just keep level with it. The inside of a bend is shorter.
    pub(super) fn speed_beside(&self, other: &Self) -> f64 {
        let [own, theirs] = [self, other].map(|car| {
            let bend = 0.5 * (self.cut.bend + other.cut.bend);
            Cut { bend, ..car.cut }.stretch(car.car.offset)
        });
        self.speed * theirs / own
    }

    /// Whether it is driving against the traffic.
    pub(super) fn is_oncoming(&self) -> bool {
        self.speed < -self.car.length
    }

    /// Whether it can be counted on to leave room.
    pub(super) fn is_trusted(&self) -> bool {
        self.car.is_bot && !self.is_obstruction
    }

    /// The offset at which it will cross `cut`, which is `ahead` of it, if it carries on as it is.
    #[inline]
    pub(super) fn offset_at(&self, ahead: f64, cut: &Cut) -> f64 {
        if self.is_spun {
            // It slides straight on, whatever the road does, until its tyres have stopped it.
            let slide = square(self.speed) / (1.4 * self.car.braking);
            let ahead = ahead.clamp(-slide, slide);
            return self.car.offset + ahead * (self.slope - 0.5 * self.cut.bend * ahead);
        }
        let reach = (self.speed.abs() * DRIFT_TIME).max(self.car.length);
        let moved = self.follows_line * (cut.line - self.cut.line)
            + self.drift() * ahead * reach / (reach + ahead.abs());
        let road = cut.edges.inset(0.4 * self.car.width);
        let now = Span::around(self.car.offset, if self.is_hazard { self.car.length } else { 0.0 });
        let is_astray = self.is_hazard && !self.is_oncoming();
        let is_on_road = self.cut.edges.contains(self.car.offset) && !is_astray;
        if is_on_road && self.car.is_racing { road } else { road.union(now) }
            .clamp(self.car.offset + moved)
    }

    /// The same, if it also goes on with any move towards `side`. `fear` is how much of that counts.
    pub(super) fn feared_at(&self, ahead: f64, cut: &Cut, side: Side, fear: f64) -> f64 {
        let expected = self.offset_at(ahead, cut);
        let time = (ahead / self.speed.max(self.car.length)).clamp(0.0, VEER_TIME);
        let turning = time.min(SWERVE_TIME);
        let moved = self.follows_line * (cut.line - self.cut.line)
            + self.drift() * self.speed * time
            + self.swerve * turning * (time - 0.5 * turning);
        let feared = cut.edges.inset(0.5 * self.car.width).clamp(self.car.offset + moved);
        expected + side.sign() * fear * ((feared - expected) * side.sign()).max(0.0)
    }

    /// By how much skill its driver is known to be the better. Nothing is known of a person.
    pub(super) fn edge_over(&self, other: &Self) -> Option<f64> {
        Some(self.repute? - other.repute?)
    }

    /// How many lanes are taken on one side of it.
    pub(super) fn flank(&self, side: Side) -> u8 {
        self.flanks[side as usize]
    }

    /// Its lane at `cut`, when lanes are `pitch` apart.
    //
    // Each lane is the racing line, squeezed into the width that the other lanes leave. With f as the
    // line's share of the way from the right to the left, the k cars on the right push this one left
    // by k * pitch * (1 - f), and the m on the left push it right by m * pitch * f.
    #[inline]
    pub(super) fn lane(&self, cut: &Cut, pitch: f64) -> f64 {
        let room = cut.usable.inset(0.5 * self.car.width);
        let leftness = ramp(cut.line, room.right, room.left + f64::EPSILON * 1e3);
        let [left, right] = self.flanks.map(f64::from);
        cut.line + pitch * cut.flare * (right * (1.0 - leftness) - left * leftness)
    }

    /// How fast it moves to the left of its lane, in metres per second.
    pub(super) fn lane_drift(&self, pitch: f64) -> f64 {
        let taken = pitch * f64::from(self.flanks[0] + self.flanks[1]);
        let swing = 1.0 - taken / (self.cut.edges.width() - self.car.width).max(taken).max(pitch);
        (self.slope - swing * self.cut.line_slope) * self.speed
    }
}

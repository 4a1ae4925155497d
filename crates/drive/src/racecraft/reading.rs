//! What anyone who watches a car can tell about where it is going.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, lerp, ramp, square};

use super::road::Cut;
use crate::CarId;
use crate::field::Sighting;
use crate::track::{Side, Span};

/// The most cars that one car leaves room for at once.
pub(super) const MOST_BESIDE: usize = 6;
/// Seconds over which a car's way of following the line is remembered.
const HABIT_TIME: f64 = 4.0;
/// Seconds for which a sideways move is expected to go on.
const DRIFT_TIME: f64 = 0.8;
/// Seconds over which small changes of a car's acceleration are smoothed.
const SURGE_TIME: f64 = 0.25;
/// A car is crawling below this many of its lengths a second, or a third of the line's speed.
const CRAWL: f64 = 1.2;
/// Seconds of crawling after which a car is something to drive round: alone, and in a queue.
const STALL_TIME: [f64; 2] = [0.5, 12.0];
/// Seconds over which a car's slowness is noticed, and forgotten.
const SHORTFALL_TIME: [f64; 2] = [1.0, 15.0];
/// To lack more than this share of the line's speed is a mishap, not a habit.
const WORST_SHORTFALL: f64 = 0.35;
/// A car is spinning once it is this far askew: at first, and however well it has drifted.
const SPIN: [f64; 2] = [0.22, 0.55];

/// What is remembered about a car from one look to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Habit {
    pub id: CarId,
    /// Running means of the line's slope times the car's, and times itself.
    agreement: f64,
    variation: f64,
    /// Its acceleration, smoothed over changes of gear.
    surge: f64,
    /// Its slope, which a car that stops still points along.
    slope: f64,
    /// For how long it has been crawling, as a share of the time that makes it a hazard.
    crawling: f64,
    /// The worst of the slide that it is in, and of those that it has driven out of at speed.
    slide: f64,
    caught_slide: f64,
    /// How far short of the line's speed it has lately fallen at the worst, as a share of that.
    shortfall: f64,
    /// Whether it was waiting behind another car at the last look.
    pub is_queuing: bool,
    /// How good its driver is known to be, as a skill.
    pub repute: Option<f64>,
    /// The cars ahead that it is alongside, each with the side of them that it is on.
    pub beside: ArrayVec<(CarId, Side), MOST_BESIDE>,
}

impl Habit {
    pub(super) fn new(id: CarId) -> Self {
        let [agreement, variation, surge, slope, crawling, slide, caught_slide, shortfall] =
            [0.0; 8];
        let (is_queuing, repute, beside) = (false, None, ArrayVec::new());
        Self {
            id,
            agreement,
            variation,
            surge,
            slope,
            crawling,
            slide,
            caught_slide,
            shortfall,
            is_queuing,
            repute,
            beside,
        }
    }

    /// Whether a slide is worse than any that this car has caught. Some people drift every corner.
    fn is_spinning(&mut self, slide: f64, is_at_speed: bool) -> bool {
        self.slide = if is_at_speed { self.slide.max(slide) } else { 0.0 };
        if slide < 0.5 * SPIN[0] {
            self.caught_slide = self.caught_slide.max(std::mem::take(&mut self.slide));
        }
        slide > (1.3 * self.caught_slide).clamp(SPIN[0], SPIN[1])
    }

    /// How much of the racing line's swing the car follows: 1 on the line, 0 at a fixed offset.
    fn follows_line(&self, is_bot: bool) -> f64 {
        const DOUBT: f64 = 1e-4;
        let guess = if is_bot { 0.9 } else { 0.5 };
        ((self.agreement + guess * DOUBT) / (self.variation + DOUBT)).clamp(0.0, 1.0)
    }
}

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
    /// Its speed in corners, as a share of the line's.
    pub corner_pace: f64,
    /// What it may cover along the track on each side of its centre.
    pub half_length: f64,
    /// The same across the track.
    pub half_width: f64,
    pub is_crawling: bool,
    is_spun: bool,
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
        let slope =
            cut.stretch(car.offset) * car.side_speed / car.speed.abs().max(0.01 * car.length);
        let slope = if car.speed < 0.0 { -slope } else { slope }.clamp(-1.0, 1.0);
        let slope = lerp(habit.slope, slope, (ground_speed * dt / (0.1 * car.length)).min(1.0));
        habit.slope = slope;
        habit.agreement = follow(habit.agreement, slope * cut.line_slope, dt, HABIT_TIME);
        habit.variation = follow(habit.variation, square(cut.line_slope), dt, HABIT_TIME);
        // A driver answers brake lights at once, but copying every twitch would shake a whole queue.
        habit.surge = follow(habit.surge, car.acceleration, dt, SURGE_TIME);
        let alarm = ramp((habit.surge - car.acceleration) / car.braking, 0.3, 0.6);
        habit.surge = lerp(habit.surge, car.acceleration, alarm);
        let car = Sighting { acceleration: habit.surge, ..car };
        let crawls = car.speed < (CRAWL * car.length).min(0.33 * cut.speed) && !waiting;
        let shortfall = (1.0 - ground_speed / cut.speed).clamp(0.0, WORST_SHORTFALL);
        let memory = SHORTFALL_TIME[usize::from(shortfall < habit.shortfall)];
        habit.shortfall = follow(habit.shortfall, shortfall, dt, memory);
        let stall_time = STALL_TIME[usize::from(habit.is_queuing)];
        habit.crawling = if crawls { habit.crawling + dt / stall_time } else { 0.0 };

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
        // So does a car that cuts across the line take more than its width.
        let askew = askew.max(0.7 * ((slope - cut.line_slope).abs() - 0.25));
        let is_hazard = is_spun || car.speed < -0.1 * car.length || habit.crawling > 1.0;
        let is_off_road = !cut.edges.inset(-0.5 * car.width).contains(car.offset);
        Self {
            car,
            cut,
            speed: if is_spun { car.speed } else { ground_speed.copysign(car.speed) },
            slope,
            corner_pace: 1.0 - habit.shortfall,
            follows_line: if is_spun { 0.0 } else { habit.follows_line(car.is_bot) },
            half_length: 0.5 * (car.length + car.width * askew) + car.distance_error,
            half_width: 0.5 * (car.width + car.length * askew).min(1.1 * car.length)
                + car.offset_error,
            is_crawling: crawls,
            is_spun,
            is_hazard,
            is_obstruction: is_hazard || is_off_road || !car.is_racing,
            repute: habit.repute,
            flanks: [0, 0],
        }
    }

    /// The same car, expected to keep its present offset.
    pub(super) fn held_in_lane(self) -> Self {
        Self { slope: 0.0, follows_line: 0.0, ..self }
    }

    /// How much of its slope is not explained by following the line.
    pub(super) fn drift(&self) -> f64 {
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

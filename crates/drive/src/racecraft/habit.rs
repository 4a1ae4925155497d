//! What is learned about a car by watching it from one look to the next.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, lerp, ramp, square};

use super::road::Cut;
use crate::CarId;
use crate::field::Sighting;
use crate::track::Side;

/// The most cars that one car leaves room for at once.
pub(super) const MOST_BESIDE: usize = 6;
/// Seconds over which a car's way of following the line is remembered.
const HABIT_TIME: f64 = 4.0;
/// Seconds over which small changes of a car's acceleration are smoothed: along the road, and across.
const SURGE_TIME: f64 = 0.25;
const SWERVE_TIME: f64 = 0.08;
/// Seconds over which a car's moves across the road are noticed, and forgotten.
const RESTLESS_TIME: [f64; 2] = [0.3, 10.0];
/// Seconds of crawling after which a car is something to drive round: alone, and in a queue.
const STALL_TIME: [f64; 2] = [0.5, 12.0];
/// Seconds over which a car's slowness is noticed, and forgotten.
const SHORTFALL_TIME: [f64; 2] = [1.0, 15.0];
/// To lack more than this share of the line's speed is a mishap, not a habit.
const WORST_SHORTFALL: f64 = 0.35;
/// A car is spinning once it is this far askew: at first, and however well it has drifted.
const SPIN: [f64; 2] = [0.22, 0.55];

/// What is remembered about a car.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Habit {
    /// Running means of the line's slope times the car's, and times itself.
    agreement: f64,
    variation: f64,
    /// Its acceleration, smoothed over changes of gear.
    pub surge: f64,
    /// Its slope, which a car that stops still points along.
    pub slope: f64,
    /// Its speed to the left that the line does not explain, and how fast that is changing.
    veer: Option<f64>,
    pub swerve: f64,
    /// The most that this speed has lately been, to either side.
    pub restlessness: f64,
    /// For how long it has been crawling, as a share of the time that makes it a hazard.
    crawling: f64,
    /// The worst of the slide that it is in, and of those that it has driven out of at speed.
    slide: f64,
    caught_slide: f64,
    /// How far short of the line's speed it has lately fallen at the worst, as a share of that.
    pub shortfall: f64,
    /// Whether it was waiting behind another car at the last look.
    pub is_queuing: bool,
    /// How good its driver is known to be, as a skill.
    pub repute: Option<f64>,
    /// The cars ahead that it is alongside, each with the side of them that it is on.
    pub beside: ArrayVec<(CarId, Side), MOST_BESIDE>,
}

impl Habit {
    /// Takes in how the car is moving, `dt` after the last look.
    pub(super) fn watch(&mut self, car: &Sighting, cut: &Cut, ground_speed: f64, dt: f64) {
        let slope =
            cut.stretch(car.offset) * car.side_speed / car.speed.abs().max(0.01 * car.length);
        let slope = if car.speed < 0.0 { -slope } else { slope }.clamp(-1.0, 1.0);
        self.slope = lerp(self.slope, slope, (ground_speed * dt / (0.1 * car.length)).min(1.0));
        self.agreement = follow(self.agreement, self.slope * cut.line_slope, dt, HABIT_TIME);
        self.variation = follow(self.variation, square(cut.line_slope), dt, HABIT_TIME);

        let veer = (self.slope - self.follows_line(car.is_bot) * cut.line_slope) * car.speed;
        let change = self.veer.replace(veer).map_or(0.0, |before| (veer - before) / dt.max(1e-3));
        self.swerve =
            follow(self.swerve, change.min(car.agility).max(-car.agility), dt, SWERVE_TIME);
        let memory = RESTLESS_TIME[usize::from(veer.abs() < self.restlessness)];
        self.restlessness = follow(self.restlessness, veer.abs(), dt, memory);

        // A driver answers brake lights at once, but copying every twitch would shake a whole queue.
        self.surge = follow(self.surge, car.acceleration, dt, SURGE_TIME);
        let alarm = ramp((self.surge - car.acceleration) / car.braking, 0.3, 0.6);
        self.surge = lerp(self.surge, car.acceleration, alarm);

        let shortfall = (1.0 - ground_speed / cut.speed).clamp(0.0, WORST_SHORTFALL);
        let memory = SHORTFALL_TIME[usize::from(shortfall < self.shortfall)];
        self.shortfall = follow(self.shortfall, shortfall, dt, memory);
    }

    /// Whether a car that `crawls` now has done so for long enough to be a hazard.
    pub(super) fn has_stalled(&mut self, crawls: bool, dt: f64) -> bool {
        let stall_time = STALL_TIME[usize::from(self.is_queuing)];
        self.crawling = if crawls { self.crawling + dt / stall_time } else { 0.0 };
        self.crawling > 1.0
    }

    /// Whether a slide is worse than any that this car has caught. Some people drift every corner.
    pub(super) fn is_spinning(&mut self, slide: f64, is_at_speed: bool) -> bool {
        self.slide = if is_at_speed { self.slide.max(slide) } else { 0.0 };
        if slide < 0.5 * SPIN[0] {
            self.caught_slide = self.caught_slide.max(std::mem::take(&mut self.slide));
        }
        slide > (1.3 * self.caught_slide).clamp(SPIN[0], SPIN[1])
    }

    /// How much of the racing line's swing the car follows: 1 on the line, 0 at a fixed offset.
    pub(super) fn follows_line(&self, is_bot: bool) -> f64 {
        const DOUBT: f64 = 1e-4;
        let guess = if is_bot { 0.9 } else { 0.5 };
        ((self.agreement + guess * DOUBT) / (self.variation + DOUBT)).clamp(0.0, 1.0)
    }
}

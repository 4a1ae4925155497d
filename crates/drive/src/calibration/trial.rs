//! A trial of the pedals on a straight: ease off, coast, brake ever harder, and pull away likewise.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, ramp, square};

use super::crawl::crawling_speed;
use super::log::Log;
use crate::car::{CarProfile, Controls};
use crate::driver::motion::Motion;
use crate::path::Path;
use crate::track::Ribbon;

/// A throttle that spins no wheel at speed, and so shows the engine's power.
pub(super) const EASY_THROTTLE: f64 = 0.4;
/// Seconds of that, and then of coasting, each besides the delay.
const EASING_TIME: f64 = 0.4;
const COASTING_TIME: f64 = 0.4;
/// The most seconds that a pedal takes to go all the way down.
const RAMP_TIME: f64 = 2.0;
/// The tyres have given their all if the pedal has gone this much further and gained nothing.
const FRUITLESS_TRAVEL: f64 = 0.2;
/// The tangent of the slip angle at which a pedal is let go.
const SLIDE: f64 = 0.1;
/// Seconds ahead that the road must be straight, and that it must be free of braking.
const STRAIGHT_TIME: f64 = 2.4;
const FREE_TIME: f64 = 1.7;
/// The share of the grip that a straight may take. It doubles with this many seconds of waiting.
const STRAIGHT_SHARE: f64 = 0.25;
const PATIENCE: f64 = 25.0;
/// A trial that is overdue must still be at this share of the highest speed so far, since slow ones
/// say nothing of drag or downforce. The share falls to nothing over this many seconds of waiting.
const OVERDUE_SHARE: f64 = 0.8;
const LAST_CALL: f64 = 5.0 * PATIENCE;

/// The rows of the log in which each part of a trial was driven.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub coasting: Range<usize>,
    pub braking: Range<usize>,
    pub launching: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Part {
    Coasting,
    Braking,
    /// Down to a speed at which the engine pushes hardest, with this much brake.
    Slowing(f64),
    Launching,
    Over,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Trial {
    part: Part,
    /// When this part began: as a time, and as a row of the log.
    began: (f64, usize),
    /// How long its pedal takes to go all the way down.
    ramp_time: f64,
    /// What the pedal does now, the most that it has done, and how far down it was then.
    effect: f64,
    best: (f64, f64),
    pub record: Record,
}

/// Whether this is a good place for a trial: straight, and as fast as the car will get on it.
pub(super) fn suits(
    motion: &Motion,
    plan: &Path,
    ribbon: &Ribbon,
    car: &CarProfile,
    waited: f64,
    fastest: f64,
) -> bool {
    let speed = motion.forward_speed();
    let ahead = |time: f64| plan.at(ribbon.section(motion.place.distance + speed * time));
    let most = STRAIGHT_SHARE * (1.0 + waited / PATIENCE) * car.envelope.cornering;
    let mut stretch = (0..=8).map(|eighth| ahead(f64::from(eighth) / 8.0 * STRAIGHT_TIME));
    let is_fastest = ahead(STRAIGHT_TIME).speed < speed && speed > 3.0 * crawling_speed(car.body);
    let overdue_speed = OVERDUE_SHARE * fastest * ramp(waited, LAST_CALL, PATIENCE);
    (is_fastest || (waited > PATIENCE && speed > overdue_speed))
        && speed > 1.5 * crawling_speed(car.body)
        && ahead(FREE_TIME).speed > 0.97 * speed
        && stretch.all(|point| square(speed) * point.curvature.abs() < most)
}

impl Trial {
    pub(super) fn new(log: &Log) -> Self {
        Self {
            part: Part::Coasting,
            began: (log.time(), log.rows().len()),
            ramp_time: RAMP_TIME,
            effect: 0.0,
            best: (0.0, 0.0),
            record: Record::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.part == Part::Over
    }

    /// The pedals for now. `safe_speed` is the most that the road ahead allows.
    pub(super) fn pedals(
        &mut self,
        motion: &Motion,
        log: &Log,
        car: &CarProfile,
        safe_speed: f64,
        dt: f64,
    ) -> Controls {
        let (speed, crawl) = (motion.forward_speed(), crawling_speed(car.body));
        let (elapsed, delay) = (log.time() - self.began.0, car.handling.delay);
        let gain = log.rows().last().map_or(0.0, |row| row.gain);
        let effect = if self.part == Part::Braking { -gain } else { gain };
        self.effect = follow(self.effect, effect, dt, 0.04);
        let (pedal, acting) = (elapsed / self.ramp_time, (elapsed - delay) / self.ramp_time);
        if self.effect > 1.02 * self.best.0 || acting < 0.15 || speed < 0.2 * crawl {
            self.best = (self.effect, acting);
        }
        let rear_slip = 0.5 * car.handling.wheelbase * motion.yaw_rate - motion.side_speed();
        let slides = car.handling.rear_slip > 0.0 && rear_slip.abs() > SLIDE * speed.max(crawl);
        let is_spent = slides || acting > (self.best.1 + FRUITLESS_TRAVEL).min(1.15);
        let rows = self.began.1..log.rows().len();

        let next = match self.part {
            Part::Coasting if elapsed > EASING_TIME + COASTING_TIME + 2.0 * delay => {
                // The whole ramp takes off half of the speed at the most.
                self.ramp_time = (speed / car.handling.full_brake).clamp(0.3, RAMP_TIME);
                self.record.coasting = rows;
                Part::Braking
            }
            Part::Braking if is_spent || speed < 0.5 * crawl => {
                self.record.braking = rows;
                Part::Slowing(0.7 * self.best.1.min(1.0))
            }
            Part::Slowing(_) if speed + gain * delay < 1.5 * crawl || elapsed > 10.0 => {
                self.ramp_time = RAMP_TIME;
                Part::Launching
            }
            Part::Launching if is_spent || speed > safe_speed.max(1.5 * crawl) => {
                self.record.launching = rows;
                Part::Over
            }
            part => part,
        };
        let mut pedal = pedal.min(1.0);
        if std::mem::replace(&mut self.part, next) != next {
            (self.began, pedal) = ((log.time(), log.rows().len()), 0.0);
        }
        let (throttle, brake) = match self.part {
            Part::Coasting if elapsed < EASING_TIME + delay => (EASY_THROTTLE, 0.0),
            Part::Coasting | Part::Over => (0.0, 0.0),
            Part::Braking => (0.0, pedal),
            Part::Slowing(brake) => (0.0, brake),
            Part::Launching => (pedal, 0.0),
        };
        Controls { throttle, brake, ..Controls::default() }
    }
}

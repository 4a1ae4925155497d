//! The geared vehicle model. It is a scaled GT3 car and no model of the toy: it only shapes the
//! speed that is sent, so that a car pulls away, shifts and brakes like a racing car.
//!
//! Speeds are shares of the top speed, and forces are those shares a second.

use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, lerp, ramp, square};

use super::{Level, Pedals};
use crate::settings::EngineSettings;

const GEARS: [f64; 6] = [3.75, 2.38, 1.72, 1.34, 1.08, 0.88];
/// The revs at top speed with a ratio of 1.
const REVS: f64 = 9449.0;
const IDLE: f64 = 1500.0;
const SHIFT_UP: f64 = 8800.0;
const SHIFT_DOWN: f64 = 5200.0;
/// The clutch slips in first gear, which holds the engine at its best.
const LAUNCH_REVS: f64 = 6200.0;
const TORQUE: [(f64, f64); 10] = [
    (IDLE, 0.42),
    (2500.0, 0.52),
    (3500.0, 0.62),
    (4500.0, 0.72),
    (5500.0, 0.88),
    (6200.0, 1.0),
    (7000.0, 0.985),
    (8000.0, 0.955),
    (9000.0, 0.9),
    (9400.0, 0.0),
];
/// A scale 100 km/h is reached in this many seconds at a strength of 1.
const SPRINT: f64 = 0.128;
/// Under a load of 1 g, this share of the weight moves to the other axle.
const TRANSFER: f64 = 0.3;
/// 1 g, where the top speed stands for 295 km/h.
const GRAVITY: f64 = 0.12;

/// The figures of the model for one level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tune {
    strength: f64,
    coasting: f64,
    braking: f64,
    shift_time: f64,
}

impl Tune {
    /// The figures for this level.
    pub fn of(level: Level, it: &EngineSettings) -> Self {
        let (time, factor, coasting, braking, shift_time) = if level == Level::Max {
            (it.max_zero_to_hundred, it.max_acceleration, it.max_coasting, it.max_braking, 0.0)
        } else {
            (it.zero_to_hundred, it.acceleration, it.coasting, it.braking, 0.12)
        };
        Self { strength: factor * SPRINT / time, coasting, braking, shift_time }
    }

    /// The same with its drive multiplied by `factor`.
    pub(super) fn times(self, factor: f64) -> Self {
        Self { strength: self.strength * factor, ..self }
    }
}

/// The state of the model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    /// The speed to send.
    pub speed: f64,
    gear: usize,
    /// The seconds that are left of a shift.
    shifting: f64,
    /// What the tyres put down.
    drive: f64,
    brake: f64,
    /// The acceleration that the springs have settled to.
    load: f64,
}

impl Engine {
    /// The gear, from 1.
    pub fn gear(&self) -> usize {
        self.gear + 1
    }

    /// In revolutions a minute.
    pub fn revs(&self) -> f64 {
        (REVS * GEARS[self.gear] * self.speed).max(IDLE)
    }

    /// Runs for `dt`. `steering` is the share of full lock, and `grip` the share of the dry grip.
    pub fn run(&mut self, pedals: &Pedals, steering: f64, grip: f64, tune: &Tune, dt: f64) {
        self.shift(tune, dt);
        let (speed, ratio) = (self.speed, GEARS[self.gear] / GEARS[5]);
        let revs = if self.gear == 0 { self.revs().max(LAUNCH_REVS) } else { self.revs() };
        let cornering = (1.8 * steering.abs() * speed).min(1.0);
        let spare = grip * (1.0 - square(cornering)).sqrt();
        let traction = (spare * (1.0 + TRANSFER * (self.load / GRAVITY).clamp(-1.0, 1.0))).min(1.0);
        let pull = torque(revs) * ratio * tune.strength * lerp(0.95, 1.0, ramp(speed, 0.0, 0.15));
        // A force falls at once, and takes a moment to build.
        let build = |had: f64, wanted: f64, lag: f64| follow(had, wanted, dt, lag).min(wanted);
        self.drive = build(self.drive, pedals.throttle * traction, 0.45);
        self.brake = build(self.brake, 0.72 * tune.braking * pedals.brake * spare, 0.12);

        let drag = if pedals.throttle > 0.0 {
            tune.strength * (0.08 * speed + 0.25 * square(speed))
        } else {
            tune.coasting * (0.03 + 0.065 * square(ratio) * speed + 0.155 * square(speed))
        };
        let push = if self.shifting > 0.0 { -0.25 * drag } else { self.drive * pull - drag };
        self.load = follow(self.load, push - self.brake, dt, 0.08);
        self.speed = (speed + (push - self.brake) * dt).clamp(0.0, 1.0);
    }

    fn shift(&mut self, tune: &Tune, dt: f64) {
        self.shifting = (self.shifting - dt).max(0.0);
        if self.revs() >= SHIFT_UP && self.gear + 1 < GEARS.len() {
            (self.gear, self.shifting) = (self.gear + 1, tune.shift_time);
        } else if self.revs() <= SHIFT_DOWN && self.gear > 0 {
            (self.gear, self.shifting) = (self.gear - 1, tune.shift_time);
        }
    }
}

fn torque(revs: f64) -> f64 {
    let above = TORQUE.partition_point(|&(at, _)| at < revs).clamp(1, TORQUE.len() - 1);
    let ((from, low), (to, high)) = (TORQUE[above - 1], TORQUE[above]);
    lerp(low, high, ramp(revs, from, to))
}

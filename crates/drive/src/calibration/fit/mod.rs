//! From the log to a profile.

mod grip;
mod pedals;
mod regression;
mod steering;

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec2};

use super::crawl::crawling_speed;
use super::log::Log;
use super::trial::Record;
use crate::car::{Body, CarProfile, Envelope, Handling};

/// The grip that a car is trusted with before it has shown any.
const FIRST_GRIP: f64 = 0.3 * GRAVITY;
/// After its first stop, it is trusted to turn with this share of its braking, up to a point.
const FIRST_TURN: f64 = 0.65;
const MOST_TRUSTED: f64 = 1.1 * GRAVITY;
/// A limit has been found once the car has fallen short for this many seconds.
const PROOF_TIME: f64 = 1.0;
/// The share by which the effect of the steering must change, for earlier corners to be suspect.
const STEERING_SURPRISE: f64 = 0.12;
/// How many times its proven grip a car is tried at: before and after a limit has been found.
const BOLD: f64 = 1.25;
const WARY: f64 = 1.13;

/// All that is believed of the car so far.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Estimate {
    pub car: CarProfile,
    /// Whether the car has been asked for more turn than it has.
    pub has_limit: bool,
    /// When the steering last turned out to be much other than was thought.
    understood_since: f64,
}

impl Estimate {
    /// A timid guess from the size alone.
    pub(super) fn new(body: Body) -> Self {
        let top_speed = 6.0 * crawling_speed(body);
        let envelope = Envelope {
            cornering: FIRST_GRIP,
            braking: FIRST_GRIP,
            traction: FIRST_GRIP,
            power: top_speed * Envelope::default().drive,
            drag: 0.0,
            top_speed,
            turning_radius: 1.2 * body.length,
            ..Envelope::default()
        };
        let wheelbase = steering::USUAL_WHEELBASE * body.length;
        let handling = Handling { wheelbase, ..Handling::default() };
        Self {
            car: CarProfile { body, envelope, handling },
            has_limit: false,
            understood_since: 0.0,
        }
    }

    /// Takes in the whole log. Each fit leans on the others' last results.
    pub(super) fn refine(&mut self, log: &Log, trials: &[Record]) {
        let car = &mut self.car;
        if !trials.is_empty() {
            self.has_limit =
                grip::refine(car, log, pedals::downforce(car, log, trials), self.understood_since)
                    > PROOF_TIME;
            pedals::refine(car, log, trials);
            let trusted = FIRST_TURN * car.envelope.braking.min(MOST_TRUSTED);
            if !self.has_limit {
                car.envelope.cornering = car.envelope.cornering.max(trusted);
            }
        }
        let speed = 0.7 * car.envelope.top_speed;
        let sharpness = |handling: Handling| handling.lock_at(speed) / handling.wheelbase;
        let before = sharpness(car.handling);
        steering::refine(car, log);
        if (sharpness(car.handling) / before - 1.0).abs() > STEERING_SURPRISE {
            self.understood_since = log.time();
        }
    }

    /// A car that is a little better than this one has proved, which is what to try next.
    pub(super) fn hope(&self) -> CarProfile {
        let (mut car, more) = (self.car, if self.has_limit { WARY } else { BOLD });
        car.envelope.cornering = (more * car.envelope.cornering).min(100.0);
        // Expecting more of the engine means less throttle, so wheelspin does not hide its power.
        car.envelope.power = (BOLD * car.envelope.power).min(10_000.0);
        car.envelope.top_speed = (1.03 * car.envelope.top_speed).min(300.0);
        car.handling.front_slip = (more * car.handling.front_slip).min(0.6);
        car.handling.rear_slip = (more * car.handling.rear_slip).min(0.6);
        car
    }

    /// The profile to race with.
    ///
    /// A car that never met its limit has been driven as hoped for on every corner of this track.
    pub(super) fn conclusion(&self) -> CarProfile {
        let mut car = self.car;
        if !self.has_limit {
            (car.envelope.cornering, car.handling) =
                (self.hope().envelope.cornering, self.hope().handling);
        }
        car
    }

    /// The grip in a slow corner and in a fast one.
    pub(super) fn grips(&self) -> Vec2 {
        let Envelope { cornering, downforce, top_speed, .. } = self.car.envelope;
        let speeds = Vec2::new(0.25, 0.6) * top_speed;
        cornering * (1.0 + downforce * speeds * speeds / GRAVITY)
    }
}

//! Steering and pedals.
//!
//! Physics says what the plan needs of each control, and feedback removes what is left. What the
//! car does differently from its profile is learned on the way. With a delay, all of this works on
//! where the car will be once the controls act.

mod feel;
mod footing;
mod grip;
mod guide;
mod pedals;
mod pending;
mod rough;
mod steering;

use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, lerp};

use super::motion::Motion;
use super::pace::Pace;
use crate::car::{CarProfile, Controls};
use crate::path::Path;
use crate::track::Ribbon;
use feel::{Command, Feel};
use footing::Footing;
pub(crate) use footing::slip_for;
use grip::Evidence;
use guide::Guide;
use pending::Pending;
pub use rough::Rough;

/// The longest step, in seconds, in which the car's motion is foreseen.
const FORESIGHT_STEP: f64 = 0.02;
/// Over less time than this, in seconds, the car has not really moved.
const SHORTEST_STEP: f64 = 1e-4;
/// After more seconds than this, the car has been put elsewhere or driven by other hands.
const LONGEST_STEP: f64 = 0.3;
/// Seconds allowed for what no profile tells: the rate of the steering, the pitch of the body.
const ACTUATOR_LAG: f64 = 0.04;
/// Seconds allowed for a car to swing out to its slip angle, before its path begins to bend.
const TYRE_LAG: f64 = 0.1;

/// A speed not to exceed now, because of traffic, a flag or a place to stop at.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ceiling {
    /// The most allowed. At 0 the car stands on its brakes.
    pub speed: f64,
    /// How fast `speed` changes for a car that keeps to it: negative while it falls.
    pub acceleration: f64,
}

impl Ceiling {
    /// No limit but the plan's.
    pub const NONE: Self = Self { speed: 1.0e6, acceleration: 0.0 };
}

/// How briskly errors are corrected, each in 1/s.
#[derive(Clone, Copy)]
struct Gains {
    path: f64,
    yaw: f64,
    speed: f64,
}

impl Gains {
    /// Long steps call for calmer hands. So does a delay, as far as foresight can be wrong.
    fn new(step: f64, car: &CarProfile) -> Self {
        let (handling, scale) = (&car.handling, car.body.time_scale());
        let lag = scale * ACTUATOR_LAG + 0.5 * step + 0.15 * handling.delay;
        // A loop stays well damped while its rate times its lag is under about a half.
        Self {
            path: 0.55 / ((scale * TYRE_LAG).max(handling.drift) + lag),
            yaw: 0.4 / lag,
            speed: 0.25 / lag,
        }
    }
}

/// The car and its plan at the moment when the next command will act.
struct Moment<'a> {
    motion: Motion,
    guide: Guide<'a>,
    footing: Footing<'a>,
    feel: &'a Feel,
    gains: Gains,
    rough: Option<Rough>,
    /// For how long the command is likely to last.
    step: f64,
}

/// Works the controls so that the car follows a plan.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hands {
    feel: Feel,
    pending: Pending,
    /// The motion that was last seen, and the command that it got.
    last: Option<(Motion, Command)>,
    /// The usual time between two calls.
    step: f64,
    target_speed: f64,
    rough: Option<Rough>,
}

impl Hands {
    /// Hands for plans over terrain, which bring their own grounds.
    pub fn on_terrain(rough: Rough) -> Self {
        Self { rough: Some(rough), ..Self::default() }
    }

    /// The controls to hold until the next call. `dt` is the time between calls.
    ///
    /// `grip` multiplies the road's own: it stands for the weather, and for being off the road.
    #[expect(clippy::too_many_arguments, reason = "each comes from another part of the driver")]
    pub fn drive(
        &mut self,
        motion: &Motion,
        plan: &Path,
        ribbon: &Ribbon,
        ceiling: Ceiling,
        car: &CarProfile,
        pace: &Pace,
        grip: f64,
        dt: f64,
    ) -> Controls {
        let Some(guide) = Guide::new(plan, ribbon, motion.place.distance, grip * self.felt_grip())
        else {
            return Controls::BRAKING;
        };
        let ground = self.rough.map_or_else(|| guide.ground(), |_| Rough::steering_ground(&guide));
        let footing = Footing::new(car, ground, motion.speed(), guide.curvature());
        let dt = dt.clamp(SHORTEST_STEP, LONGEST_STEP);
        // What the tyres do beside the road says nothing of what they will do on it. Nor does
        // what they do on terrain, where they are often in the air.
        let is_on_road = self.rough.is_none() && guide.edges().contains(motion.place.offset);
        if let Some(evidence) = self.take_in(motion, &footing, dt).filter(|_| is_on_road) {
            let bravest = pace.cornering * lerp(1.0, pace.nerve, 0.3);
            self.feel.grip.learn(evidence, grip, bravest, dt);
        } else if !is_on_road {
            self.feel.grip.run_off();
        }
        let (motion_soon, delay) = (self.foresee(motion, &footing), car.handling.delay);
        let gains = Gains::new(self.step, car);
        let now = Moment {
            motion: motion_soon,
            guide: guide.abreast(motion_soon.position),
            footing,
            feel: &self.feel,
            gains: if self.rough.is_some() { Rough::calmed(gains) } else { gains },
            rough: self.rough,
            step: self.step,
        };

        let turn = steering::wanted_turn(&now);
        let planned = pedals::planned_speed(&now);
        let speed = ceiling.speed + ceiling.acceleration.min(0.0) * delay;
        let push = pedals::push(&now, turn, planned, Ceiling { speed, ..ceiling }, pace);
        let lock = car.handling.lock_at(motion_soon.speed());
        let angle = steering::wheel_angle(&now, turn).clamp(-lock, lock);
        let command = Command { angle, push, turn: footing.turn(turn.share) };
        self.last = Some((*motion, command));
        self.target_speed = planned.speed.min(ceiling.speed);

        let stands = self.target_speed <= 0.0 && motion.forward_speed() < 0.05 * car.body.length;
        Controls {
            steer: angle / lock,
            throttle: (push / car.envelope.engine(motion_soon.speed())).clamp(0.0, 1.0),
            brake: if stands { 1.0 } else { (-push / car.handling.full_brake).clamp(0.0, 1.0) },
            ..Controls::default()
        }
    }

    /// The speed last aimed at: the plan's, or the ceiling's if that was lower.
    pub fn target_speed(&self) -> f64 {
        self.target_speed
    }

    /// The share of the grip that it was told of that the tyres are felt to have, up to 1.
    pub fn felt_grip(&self) -> f64 {
        self.feel.grip.share()
    }

    /// The share to plan with: the felt one, and less while the grip that it is told of is falling.
    pub fn trusted_grip(&self) -> f64 {
        self.feel.grip.forecast()
    }

    /// The sideways acceleration last aimed at, to the left. The tyres may not have as much.
    pub fn wanted_turn(&self) -> f64 {
        self.last.map_or(0.0, |(_, command)| command.turn)
    }

    /// Believes again in all of the grip that it is told of.
    pub fn forget_grip(&mut self) {
        self.feel.grip = Default::default();
    }

    /// Starts afresh after the car has been moved, but remembers how it drives.
    pub fn reset(&mut self) {
        *self = Self { feel: self.feel, rough: self.rough, ..Self::default() };
    }

    /// Forgets how the car differs from its profile, as is right when given a new one.
    pub fn forget_car(&mut self) {
        self.feel = Feel::default();
    }

    /// Takes in what has happened since the last call.
    fn take_in(&mut self, motion: &Motion, footing: &Footing, dt: f64) -> Option<Evidence> {
        let Some((before, command)) = self.last else {
            self.step = dt;
            return None;
        };
        self.step = follow(self.step, dt, dt, 4.0 * self.step);
        // Some hosts give the step that is past and some the one to come. The car itself tells.
        let speed = 0.5 * (before.velocity + motion.velocity).length();
        let is_rolling = speed > 0.5 * footing.car.handling.wheelbase;
        let elapsed =
            if is_rolling { before.position.distance(motion.position) / speed } else { dt };
        if !(SHORTEST_STEP..LONGEST_STEP).contains(&elapsed) {
            return None;
        }
        let delay = footing.car.handling.delay;
        self.pending.push(command, elapsed, delay);
        let acted = self.pending.at(delay + 0.5 * elapsed);
        self.feel.learn(footing, [&before, motion], acted, elapsed)
    }

    /// The motion once the commands that are on their way have acted.
    fn foresee(&self, motion: &Motion, footing: &Footing) -> Motion {
        let delay = footing.car.handling.delay;
        let steps = (delay / FORESIGHT_STEP).ceil() as u32;
        (0..steps).rev().fold(*motion, |motion, step| {
            let dt = delay / f64::from(steps);
            let command = self.pending.at((f64::from(step) + 0.5) * dt);
            self.feel.foresee(footing, &motion, command, dt)
        })
    }
}

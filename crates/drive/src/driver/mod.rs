//! The driver: senses and an intent in, a player's controls out.
//!
//! With each new intent the driver makes a `plan`. On every step its [`hands`] follow that plan, unless
//! [`recovery`] has to get the car going again first.

pub mod hands;
pub mod motion;
mod offroad;
pub mod pace;
mod plan;
pub mod recovery;
pub mod style;
mod swerve;

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;

use crate::CarId;
use crate::car::{Body, CarProfile, Controls, Lights};
use crate::field::Field;
use crate::offroad::Navigator;
use crate::path::Path;
use crate::practice::{CRASH, Practice, Watch};
use crate::racecraft::{Activity, Intent, SpeedLimit, SpeedRule};
use crate::track::Track;
use hands::{Ceiling, Hands};
use motion::Motion;
use pace::Pace;
use plan::{Outset, Planner};
use recovery::{Recovery, RecoveryState, Surroundings};
use style::Style;

/// What a bot is doing, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// What it is doing.
    pub activity: Activity,
    /// The car that it is doing that with, if any.
    pub rival: Option<CarId>,
    /// The rule that limits its speed right now.
    pub limit: SpeedRule,
    /// The speed that it aims for, in m/s.
    pub target_speed: f64,
    /// How hard it is trying, as a share of its usual pace.
    pub effort: f64,
}

/// What a driver senses on one step.
#[derive(Clone, Copy, Debug)]
pub struct Senses<'a> {
    /// The track.
    pub track: &'a Track,
    /// Its own car, placed on the main ribbon.
    pub motion: &'a Motion,
    /// The grip of its tyres in this weather, as a share of that in the dry.
    pub grip: f64,
    /// Every car.
    pub field: &'a Field,
    /// Which of them is its own.
    pub index: usize,
}

impl Senses<'_> {
    /// The grip under the car, as a share of the road's.
    fn grip_here(&self) -> f64 {
        self.grip * self.motion.grip_share(self.track)
    }
}

/// Drives one car.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Driver {
    car: CarProfile,
    style: Style,
    planner: Planner,
    hands: Hands,
    recovery: Recovery,
    navigator: Option<Box<Navigator>>,
    /// What it has learned of the course.
    pub practice: Practice,
    watch: Watch,
    /// What is kept of the last intent.
    pace: Pace,
    ceiling: SpeedLimit,
    lights: Lights,
    wants_to_move: bool,
    report: Report,
}

impl Driver {
    /// A driver of a skill from 0 to 1, who stands on the brakes until it has an intent.
    pub fn new(car: CarProfile, skill: f64, stream: &mut Stream) -> Self {
        let style = Style::new(skill, stream);
        let (activity, limit) = (Activity::OnGrid, SpeedRule::Flag);
        Self {
            car,
            style,
            planner: Planner::new(),
            hands: Hands::default(),
            recovery: Recovery::default(),
            navigator: None,
            practice: Practice::default(),
            watch: Watch::default(),
            pace: style.pace(1.0),
            ceiling: SpeedLimit { speed: 0.0, acceleration: 0.0, rule: limit },
            lights: Lights::default(),
            wants_to_move: false,
            report: Report { activity, rival: None, limit, target_speed: 0.0, effort: 1.0 },
        }
    }

    /// Plans how to carry out an intent, near the racing line `line`.
    pub fn plan(&mut self, intent: &Intent, line: &Path, senses: &Senses) {
        let is_news = intent.activity != self.report.activity
            || (intent.effort - self.report.effort).abs() > 0.01;
        self.pace = self.style.pace(intent.effort);
        (self.ceiling, self.lights) = (intent.ceiling, intent.lights);
        self.wants_to_move = intent.wants_to_move;
        self.report = Report {
            activity: intent.activity,
            rival: intent.rival,
            effort: intent.effort,
            ..self.report
        };
        let outset = Outset {
            motion: senses.motion,
            ribbon: senses.track.main(),
            line,
            car: &self.car,
            style: &self.style,
            pace: &self.pace,
            grip: senses.grip_here() * self.hands.trusted_grip(),
            practice: &self.practice,
        };
        if is_news || !self.planner.still_fits(&outset, &intent.corridor) {
            self.planner.replan(&outset, &intent.corridor);
        }
        if self.practice.is_learning() {
            let (offset, _) = outset.own_line(senses.motion.place.distance);
            let at_limit = self.style.pace(1.0) == Pace::LIMIT;
            let glimpse = self.watch.glimpse(senses, intent, &self.car, offset, at_limit);
            let before = self.practice.on_trial();
            self.practice.learn(glimpse, senses.track.main());
            // Notes must hold for a driver who has had no scares, so each trial starts without.
            if self.practice.on_trial() != before {
                self.hands.forget_grip();
            }
        }
    }

    /// The controls for the next `dt` seconds.
    pub fn drive(&mut self, senses: &Senses, dt: f64) -> Controls {
        let Senses { track, motion, field, index, .. } = *senses;
        self.planner.age(dt);
        let surroundings = Surroundings { field, index, wants_to_move: self.wants_to_move };
        if let Some(controls) = self.recovery.update(motion, track, &self.car, &surroundings, dt) {
            self.planner.forget();
            self.watch.step(&controls, dt);
            self.watch.feel(CRASH);
            return Controls { lights: Lights { head: false, hazard: true }, ..controls };
        }
        let SpeedLimit { speed, acceleration, rule } = self.ceiling;
        self.ceiling.speed = (speed + acceleration * dt).max(0.0);
        let (plan, ceiling) = (&self.planner.path, Ceiling { speed, acceleration });
        let (ribbon, grip) = (track.main(), senses.grip_here());
        let controls =
            self.hands.drive(motion, plan, ribbon, ceiling, &self.car, &self.pace, grip, dt);

        self.watch.step(&controls, dt);

        let target = self.hands.target_speed();
        if self.practice.is_learning() {
            self.watch.overreach(motion.speed(), target, self.hands.felt_grip());
        }
        self.report.target_speed = target;
        self.report.limit = match () {
            () if target > 1.03 * motion.speed() + 0.1 * self.car.body.length => SpeedRule::Power,
            () if target >= speed => rule,
            () if controls.brake > 0.1 => SpeedRule::Braking,
            () if controls.throttle > 0.95 || target >= self.car.envelope.top_speed => {
                SpeedRule::Power
            }
            () => SpeedRule::Corner,
        };
        Controls { lights: self.lights, ..controls }
    }

    /// What the driver is doing, and why.
    pub fn report(&self) -> Report {
        let activity = match self.recovery.state() {
            RecoveryState::Idle => return self.report,
            RecoveryState::Stopping(_) | RecoveryState::Turning(_) => Activity::Recovering,
            RecoveryState::Waiting(_) => Activity::GivingWay,
            RecoveryState::Reversing(_) => Activity::Reversing,
            RecoveryState::Trapped(_) => Activity::Trapped,
        };
        Report {
            activity,
            rival: None,
            limit: SpeedRule::Recovery,
            target_speed: 0.0,
            ..self.report
        }
    }

    /// The path that the driver means to take.
    pub fn path(&self) -> &Path {
        &self.planner.path
    }

    /// The share of its car's grip that the driver has found it can count on.
    pub fn trusted_grip(&self) -> f64 {
        self.hands.trusted_grip()
    }

    /// The size of its car.
    pub fn body(&self) -> Body {
        self.car.body
    }

    /// Takes in a strain on the car that its motion does not show.
    pub fn feel(&mut self, strain: f64) {
        self.watch.feel(strain);
    }

    /// Whether the driver has given up on freeing the car, or would rather practise than do that.
    pub fn wants_reset(&self) -> bool {
        self.recovery.wants_reset()
            || self.navigator().is_some_and(|navigator| navigator.seat.is_helpless())
            || self.practice.is_practising()
                && !matches!(self.recovery.state(), RecoveryState::Idle)
    }

    /// Starts afresh after the car has been moved.
    pub fn reset(&mut self) {
        self.recovery = Recovery::default();
        self.hands.reset();
        self.navigator.iter_mut().for_each(|navigator| navigator.reset());
        self.practice.interrupt(self.watch.interrupt());
        self.planner.forget();
    }
}

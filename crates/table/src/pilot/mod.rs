//! One car's driver: orders and an estimate in, a command out.

mod driving;
mod engine;
mod grip;
mod learning;
mod lights;
mod manoeuvre;
mod orders;
mod pace;
mod pedals;
mod personality;
mod state;
mod steering;

use serde::{Deserialize, Serialize};
use sparring_core::random::Stream;
use sparring_drive::racecraft::Activity;

pub(crate) use driving::lock;
pub use engine::{Engine, Tune};
pub(crate) use grip::{BRAKING, REACTION, Trajectory};
pub use learning::{Learner, Tuning};
pub(crate) use orders::{Berth, Orders};
pub use pace::{Circumstances, Level, Rule, Target, field_factor, gap_factor, target};
pub use pedals::Pedals;
pub(crate) use personality::{Clearance, Personality};
pub use state::{State, Task};
pub(crate) use steering::Gate;
pub use steering::{Steering, without_layout};

use crate::place::{Estimate, Trouble, Watchdog};
use crate::protocol::Command;
use crate::radio::Priority;
use crate::settings::{PitStyle, TableSettings};
use crate::{Course, Entrant, Role};
use manoeuvre::Move;

/// A car sets off this many seconds after it was last shaken, when the hand has let go.
const LETTING_GO: f64 = 1.0;
/// Long before any run began.
const NEVER: f64 = -1.0e6;

/// What a pilot knows at one tick.
pub(crate) struct Senses<'a> {
    pub now: f64,
    pub dt: f64,
    pub settings: &'a TableSettings,
    pub course: Option<&'a Course>,
    /// Its car, as it will be when the command arrives.
    pub car: &'a Estimate,
    pub watchdog: &'a Watchdog,
    pub trouble: Option<Trouble>,
}

/// Whose hands the car is in. A side is 1 for the left and -1 for the right.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Mode {
    Driving,
    Recovering { since: f64, side: f64 },
    Stranded { cause: Trouble, shaken: Option<f64> },
    Parking { since: f64, side: f64 },
    PullingOut { since: f64, side: f64 },
}

/// What the tracker has to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The car is off the track, or stuck on it.
    Left,
    /// It is about to park beside the track.
    TurnedOff,
    /// It is back, somewhere near.
    Returned,
}

/// A pilot's answer.
pub(crate) struct Decision {
    pub command: Command,
    pub priority: Priority,
    pub turn: Option<Turn>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pilot {
    level: Level,
    role: Role,
    steering_limit: f64,
    /// From -1 to 1.
    scatter: f64,
    /// Multiplies the curve reduction.
    caution: f64,
    mode: Mode,
    pub state: State,
    state_since: f64,
    /// When it last stood on orders, and when it last began to pull away gently.
    stood: f64,
    resumed: f64,
    pub target: Target,
    pub pedals: Pedals,
    pub engine: Engine,
    pub steering: Steering,
    pub learner: Learner,
    pub personality: Option<Personality>,
}

impl Pilot {
    pub(crate) fn new(entrant: &Entrant, bravery: f64, seed: u64, number: u64) -> Self {
        Self {
            level: entrant.level,
            role: entrant.role,
            steering_limit: entrant.measured.steering_limit.unwrap_or(1.0),
            scatter: Stream::new(seed, number, "scatter").between(-1.0, 1.0),
            caution: 2.0 - bravery,
            mode: Mode::Driving,
            state: State::Racing(Activity::OnGrid),
            state_since: 0.0,
            stood: NEVER,
            resumed: NEVER,
            target: Target { speed: 0.0, rule: Rule::Stop },
            pedals: Pedals::default(),
            engine: Engine::default(),
            steering: Steering::default(),
            learner: Learner::new(Stream::new(seed, number, "learning")),
            personality: None,
        }
    }

    /// Whether the car is, or may be, off the track.
    pub(crate) fn is_astray(&self) -> bool {
        matches!(self.mode, Mode::Recovering { .. } | Mode::Stranded { .. })
    }

    pub(crate) fn decide(&mut self, senses: &Senses, orders: &Orders) -> Decision {
        let (now, settings) = (senses.now, senses.settings);
        let turn = self.change_mode(senses, orders);
        let (state, blind) = match self.mode {
            _ if senses.trouble == Some(Trouble::Silent) => (State::Trouble(Trouble::Silent), None),
            Mode::Stranded { cause, .. } => (State::Trouble(cause), None),
            Mode::Driving => (orders.state, None),
            Mode::Recovering { since, side } => {
                let step = manoeuvre::recover(now - since, settings);
                let is_reversing = step.is_some_and(|step| step.speed < 0.0);
                let doing = if is_reversing { Activity::Reversing } else { Activity::Recovering };
                (State::Racing(doing), step.zip(Some(side)))
            }
            Mode::Parking { since, side } => {
                (orders.state, manoeuvre::park(now - since, &settings.stops).zip(Some(side)))
            }
            Mode::PullingOut { since, side } => {
                (orders.state, manoeuvre::pull_out(now - since, &settings.stops).zip(Some(side)))
            }
        };
        if std::mem::replace(&mut self.state, state) != state {
            self.state_since = now;
        }
        let may_drive = self.mode == Mode::Driving && !matches!(state, State::Trouble(_));
        let before = self.engine.speed;
        let (mut command, mut priority) = match blind.filter(|_| !orders.stands) {
            Some((step, side)) => (self.play(step, side, senses), Priority::Own),
            None if may_drive && !orders.stands => (self.drive(senses, orders), Priority::Shared),
            None => (self.stand(senses), Priority::Stop),
        };
        if command.step == 0 && self.target.rule == Rule::Stop {
            priority = Priority::Stop;
        } else if self.role == Role::Person {
            priority = Priority::Own;
        }
        let is_braking = self.pedals.brake > 0.25 || self.engine.speed < before - 0.3 * senses.dt;
        command.lamps = lights::lamps(state, now - self.state_since, now, is_braking);
        Decision { command, priority, turn }
    }

    fn change_mode(&mut self, senses: &Senses, orders: &Orders) -> Option<Turn> {
        let (now, settings) = (senses.now, senses.settings);
        let strand = |cause| Mode::Stranded { cause, shaken: None };
        let is_back = match self.mode {
            Mode::Driving => return self.watch(senses, orders),
            Mode::Recovering { .. } if senses.watchdog.is_reading() => true,
            Mode::Recovering { since, .. } => {
                if manoeuvre::recover(now - since, settings).is_none() {
                    self.mode = strand(Trouble::OffTrack);
                }
                false
            }
            Mode::Stranded { cause, .. } if senses.watchdog.is_shaken() => {
                self.mode = Mode::Stranded { cause, shaken: Some(now) };
                false
            }
            Mode::Stranded { shaken, .. } => shaken.is_some_and(|at| now > at + LETTING_GO),
            Mode::Parking { side, .. } => {
                if !orders.stands && orders.berth.is_none() {
                    self.mode = Mode::PullingOut { since: now, side };
                }
                false
            }
            Mode::PullingOut { since, .. } => {
                manoeuvre::pull_out(now - since, &settings.stops).is_none()
            }
        };
        if !is_back {
            return None;
        }
        let stayed_on = !self.is_astray() && settings.stops.style != PitStyle::Recorded;
        (self.mode, self.stood, self.resumed) = (Mode::Driving, now, now);
        self.personality.iter_mut().for_each(|it| it.resume(now));
        (!stayed_on).then(|| {
            self.steering = Steering::default();
            Turn::Returned
        })
    }

    /// Takes a car that is driving out of the pilot's hands, if there is cause.
    fn watch(&mut self, senses: &Senses, orders: &Orders) -> Option<Turn> {
        let (since, settings) = (senses.now, senses.settings);
        let run_up = manoeuvre::run_up(&settings.stops);
        if let Some(berth) = orders.berth.filter(|berth| berth.is_bay && berth.way < run_up) {
            self.mode = Mode::Parking { since, side: berth.offset.signum() };
            return (settings.stops.style == PitStyle::Recorded).then_some(Turn::TurnedOff);
        }
        let may_recover =
            self.role == Role::Opponent && manoeuvre::recover(0.0, settings).is_some();
        self.mode = match senses.trouble? {
            Trouble::Silent => return None,
            Trouble::Stuck if !settings.tracking.require_codes => return None,
            Trouble::OffTrack if may_recover => {
                Mode::Recovering { since, side: self.way_back(senses) }
            }
            cause => Mode::Stranded { cause, shaken: None },
        };
        if settings.pace.learn {
            self.learner.departure();
        }
        self.personality.iter_mut().for_each(Personality::departure);
        Some(Turn::Left)
    }

    /// A car slides off the outside of a curve, or else off the edge that it was steering for.
    fn way_back(&self, senses: &Senses) -> f64 {
        let [here, next, ..] = senses.tiles();
        let before = senses.course.map(|course| {
            let layout = course.layout();
            layout.tile(layout.locate(senses.car.distance).0 - 1).piece
        });
        let mut turns = [here, next].into_iter().chain(before).map(|piece| piece.turn());
        turns.find(|turn| *turn != 0.0).unwrap_or(-self.steering.command.signum())
    }

    fn play(&mut self, step: Move, side: f64, senses: &Senses) -> Command {
        let most = senses.settings.pace.top_speed;
        let speed = step.speed.clamp(-most, most);
        self.target = Target { speed, rule: Rule::Manoeuvre };
        (self.engine.speed, self.pedals) = (speed.max(0.0), Pedals::default());
        Command::drive(speed, side * step.steering, step.is_guided.then(|| senses.guidance()))
    }

    /// A stop goes round the vehicle model.
    fn stand(&mut self, senses: &Senses) -> Command {
        self.target = Target { speed: 0.0, rule: Rule::Stop };
        (self.engine, self.pedals) = Default::default();
        self.stood = senses.now;
        if self.state == State::Racing(Activity::PitStop) {
            self.resumed = senses.now;
        }
        Command::drive(0.0, self.steering.command, Some(senses.guidance()))
    }
}

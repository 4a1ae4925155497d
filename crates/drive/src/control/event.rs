//! All that happens in a race, as hosts read it.

use serde::{Deserialize, Serialize};

use super::{Flag, Phase, Tyres};
use crate::CarId;

/// Something that happened in a race.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// The race's clock, in seconds, at the end of the step in which it happened.
    pub time: f64,
    /// What happened.
    pub kind: EventKind,
}

impl Event {
    pub(crate) fn new(time: f64, kind: EventKind) -> Self {
        Self { time, kind }
    }
}

/// What happened. `car` is the car that it happened to, or that did it. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own comment explains its fields")]
pub enum EventKind {
    /// The race moved on. [`Phase::Racing`] is the green light.
    PhaseChanged { phase: Phase },
    /// Another flag is shown to the whole field.
    FlagChanged { flag: Flag },
    /// `lit` lights are on, for a start or a restart. At 0 they have gone out.
    Lights { lit: u32 },
    /// A car left its grid slot before the lights went out.
    JumpStart { car: CarId },
    /// A car joined after the start.
    Joined { car: CarId },
    /// A car was taken out of the race.
    Withdrawn { car: CarId },
    /// A car drove sector number `sector` (from 1) in `duration`.
    SectorCompleted { car: CarId, sector: u32, duration: f64 },
    /// A car drove lap number `lap` (from 1) in `duration`.
    LapCompleted { car: CarId, lap: u32, duration: f64 },
    /// The lap that a car has just completed is the fastest of the race so far.
    FastestLap { car: CarId, duration: f64 },
    /// A car missed a checkpoint or jumped ahead. It gains nothing until it is back at `distance`
    /// metres along the track.
    CheckpointMissed { car: CarId, distance: f64 },
    /// A car is driving against the traffic.
    WrongWay { car: CarId },
    /// It has turned round.
    RightWay { car: CarId },
    /// A car is making no headway.
    Stranded { car: CarId },
    /// It is under way again.
    Recovered { car: CarId },
    /// A car got ahead of `rival` at the time `began`, and has stayed there.
    Pass { car: CarId, rival: CarId, began: f64 },
    /// A car is about to be lapped by `rival`.
    BlueFlag { car: CarId, rival: CarId },
    /// The safety car is coming out.
    SafetyCarOut { car: CarId },
    /// The safety car is on its way in.
    SafetyCarReturning { car: CarId },
    /// The safety car is off the road.
    SafetyCarIn { car: CarId },
    /// The queue under yellow has no gaps left.
    FieldClosedUp,
    /// The track's wetness was set, from 0 (dry) to 1 (soaked).
    WetnessChanged { wetness: f64 },
    /// A car is coming in to stop.
    PitEntered { car: CarId, reason: PitReason },
    /// It has stopped in its box.
    PitStopped { car: CarId },
    /// It now has other tyres.
    TyresChanged { car: CarId, tyres: Tyres },
    /// It is racing again, `duration` after it began to come in.
    PitExited { car: CarId, duration: f64 },
    /// A car took the flag in `position` (from 1), `duration` after the green light.
    Finished { car: CarId, position: u32, duration: f64 },
    /// A car can no longer finish.
    Retired { car: CarId },
    /// A car has parked after the race.
    Parked { car: CarId },
    /// A bot set out to pass `rival`.
    PassAttempt { car: CarId, rival: CarId },
    /// It gave up.
    PassAbandoned { car: CarId, rival: CarId },
    /// A bot moved to cover `rival`.
    Defence { car: CarId, rival: CarId },
    /// A bot made a mistake.
    Mistake { car: CarId },
    /// A bot cannot free itself, and asks the host to move it.
    ResetRequested { car: CarId },
}

/// Why a car stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PitReason {
    /// It has driven its laps.
    Laps,
    /// Its tyres do not suit the weather.
    Weather,
    /// The host asked for it, or a person drove in.
    Request,
}

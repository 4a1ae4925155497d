//! What happens in a race.

use sparring_drive::control::EventKind;

use super::{CarId, Flag, Phase, Race, Tyres};

/// Declares the events, each with the conversion from the engine's event of the same name.
macro_rules! events {
    ($($(#[$doc:meta])+ $name:ident { $($field:ident: $type:ty = $convert:ident),* })+) => {
        /// Something that happened. `car` is the car that it happened to, or that did it. Durations
        /// are in seconds. A variant may gain fields, so end each pattern with `..`.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each variant's own comment explains its fields")]
        pub enum Event {
            $($(#[$doc])+ #[non_exhaustive] $name { $($field: $type),* },)+
        }

        impl Event {
            /// Nothing for an event that is the engine's own business, or about a car that has left.
            fn new(kind: EventKind, race: &Race) -> Option<Self> {
                match kind {
                    $(EventKind::$name { $($field,)* .. } => {
                        Some(Self::$name { $($field: $convert($field, race)?),* })
                    })+
                    _ => None,
                }
            }
        }
    };
}

events! {
    /// The race moved on. [`Phase::Racing`] is the green light.
    PhaseChanged { phase: Phase = same }
    /// Another flag is shown to the whole field.
    FlagChanged { flag: Flag = same }
    /// `lit` lights are on, for a start or a restart. At 0 they have gone out.
    Lights { lit: u32 = same }
    /// A car left its grid slot before the lights went out.
    JumpStart { car: CarId = id }
    /// A car drove sector number `sector` (from 1) in `duration`.
    SectorCompleted { car: CarId = id, sector: u32 = same, duration: f64 = same }
    /// A car drove lap number `lap` (from 1) in `duration`.
    LapCompleted { car: CarId = id, lap: u32 = same, duration: f64 = same }
    /// The lap that a car has just completed is the fastest of the race so far.
    FastestLap { car: CarId = id, duration: f64 = same }
    /// A car missed a checkpoint or jumped ahead. It gains nothing until it is back at `distance`.
    CheckpointMissed { car: CarId = id, distance: f64 = length }
    /// A car is driving against the traffic.
    WrongWay { car: CarId = id }
    /// It has turned round.
    RightWay { car: CarId = id }
    /// A car is making no headway.
    Stranded { car: CarId = id }
    /// It is under way again.
    Recovered { car: CarId = id }
    /// A bot set out to pass `rival`.
    PassAttempt { car: CarId = id, rival: CarId = id }
    /// It gave up.
    PassAbandoned { car: CarId = id, rival: CarId = id }
    /// A car got ahead of `rival`, and has stayed there.
    Pass { car: CarId = id, rival: CarId = id }
    /// A bot moved to cover `rival`.
    Defence { car: CarId = id, rival: CarId = id }
    /// A bot made a mistake.
    Mistake { car: CarId = id }
    /// A car is about to be lapped by `rival`.
    BlueFlag { car: CarId = id, rival: CarId = id }
    /// The safety car is coming out.
    SafetyCarOut { car: CarId = id }
    /// The safety car is on its way in.
    SafetyCarReturning { car: CarId = id }
    /// The safety car is off the road.
    SafetyCarIn { car: CarId = id }
    /// A car is coming in to stop.
    PitEntered { car: CarId = id }
    /// It has stopped in its box.
    PitStopped { car: CarId = id }
    /// It now has other tyres.
    TyresChanged { car: CarId = id, tyres: Tyres = same }
    /// It is racing again, `duration` after it began to come in.
    PitExited { car: CarId = id, duration: f64 = same }
    /// A car took the flag in `position` (from 1), `duration` after the green light.
    Finished { car: CarId = id, position: u32 = same, duration: f64 = same }
    /// A car can no longer finish.
    Retired { car: CarId = id }
    /// A car has parked after the race.
    Parked { car: CarId = id }
    /// A bot has begun to [ask for a reset](Race::reset_request).
    ResetRequested { car: CarId = id }
}

fn same<T>(value: T, _: &Race) -> Option<T> {
    Some(value)
}

fn id(inner: sparring_drive::CarId, race: &Race) -> Option<CarId> {
    race.seats.id(inner)
}

fn length(metres: f64, race: &Race) -> Option<f64> {
    Some(race.axes.length_out(metres))
}

impl Race {
    /// What happened in the last step, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.inner.events().iter().filter_map(|event| Event::new(event.kind, self))
    }
}

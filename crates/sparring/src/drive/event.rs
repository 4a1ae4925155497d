//! What happens in a race.

use sparring_drive::control::EventKind;

use super::{CarId, Flag, Phase, Race, Tyres};

/// Declares the events, each with the conversion from the engine's event of the same name. A
/// field's attribute names the function that converts it.
macro_rules! events {
    (
        $(#[$about:meta])+
        pub enum Event {
            $($(#[$doc:meta])+ $name:ident { $($(#[$convert:ident])? $field:ident: $type:ty),* },)+
        }
    ) => {
        $(#[$about])+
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
                        $($(let $field = convert::$convert($field, race)?;)?)*
                        Some(Self::$name { $($field),* })
                    })+
                    _ => None,
                }
            }
        }
    };
}

events! {
    /// Something that happened. `car` is the car that it happened to, or that did it. Durations are
    /// in seconds. A variant may gain fields, so end each pattern with `..`.
    pub enum Event {
        /// The race moved on. [`Phase::Racing`] is the green light.
        PhaseChanged { #[phase] phase: Phase },
        /// Another flag is shown to the whole field.
        FlagChanged { #[flag] flag: Flag },
        /// `lit` lights are on, for a start or a restart. At 0 they have gone out.
        Lights { lit: u32 },
        /// A car left its grid slot before the lights went out.
        JumpStart { #[id] car: CarId },
        /// A car drove sector number `sector` (from 1) in `duration`.
        SectorCompleted { #[id] car: CarId, sector: u32, duration: f64 },
        /// A car drove lap number `lap` (from 1) in `duration`.
        LapCompleted { #[id] car: CarId, lap: u32, duration: f64 },
        /// The lap that a car has just completed is the fastest of the race so far.
        FastestLap { #[id] car: CarId, duration: f64 },
        /// A car missed a checkpoint or jumped ahead. It gains nothing until it is back at `distance`.
        CheckpointMissed { #[id] car: CarId, #[length] distance: f64 },
        /// A car is driving against the traffic.
        WrongWay { #[id] car: CarId },
        /// It has turned round.
        RightWay { #[id] car: CarId },
        /// A car is making no headway.
        Stranded { #[id] car: CarId },
        /// It is under way again.
        Recovered { #[id] car: CarId },
        /// A bot set out to pass `rival`.
        PassAttempt { #[id] car: CarId, #[id] rival: CarId },
        /// It gave up.
        PassAbandoned { #[id] car: CarId, #[id] rival: CarId },
        /// A car got ahead of `rival`, and has stayed there.
        Pass { #[id] car: CarId, #[id] rival: CarId },
        /// A bot moved to cover `rival`.
        Defence { #[id] car: CarId, #[id] rival: CarId },
        /// A bot made a mistake.
        Mistake { #[id] car: CarId },
        /// A car is about to be lapped by `rival`.
        BlueFlag { #[id] car: CarId, #[id] rival: CarId },
        /// The safety car is coming out.
        SafetyCarOut { #[id] car: CarId },
        /// The safety car is on its way in.
        SafetyCarReturning { #[id] car: CarId },
        /// The safety car is off the road.
        SafetyCarIn { #[id] car: CarId },
        /// A car is coming in to stop.
        PitEntered { #[id] car: CarId },
        /// It has stopped in its box.
        PitStopped { #[id] car: CarId },
        /// It now has other tyres.
        TyresChanged { #[id] car: CarId, #[tyres] tyres: Tyres },
        /// It is racing again, `duration` after it began to come in.
        PitExited { #[id] car: CarId, duration: f64 },
        /// A car took the flag in `position` (from 1), `duration` after the green light.
        Finished { #[id] car: CarId, position: u32, duration: f64 },
        /// A car can no longer finish.
        Retired { #[id] car: CarId },
        /// A car has parked after the race.
        Parked { #[id] car: CarId },
        /// A bot has begun to [ask for a reset](Race::reset_request).
        ResetRequested { #[id] car: CarId },
    }
}

mod convert {
    use sparring_drive::control as inner;

    use super::{CarId, Flag, Phase, Race, Tyres};

    pub(super) fn id(inner: sparring_drive::CarId, race: &Race) -> Option<CarId> {
        race.seats.id(inner)
    }

    pub(super) fn length(metres: f64, race: &Race) -> Option<f64> {
        Some(race.axes.length_out(metres))
    }

    pub(super) fn phase(inner: inner::Phase, _: &Race) -> Option<Phase> {
        Some(Phase::of(inner))
    }

    pub(super) fn flag(inner: inner::Flag, _: &Race) -> Option<Flag> {
        Some(Flag::of(inner))
    }

    pub(super) fn tyres(inner: inner::Tyres, _: &Race) -> Option<Tyres> {
        Some(Tyres::of(inner))
    }
}

impl Race {
    /// What happened in the last step, in order.
    pub fn events(&self) -> impl Iterator<Item = Event> {
        self.inner.events().iter().filter_map(|event| Event::new(event.kind, self))
    }
}

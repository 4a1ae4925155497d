//! The states of a race and of its cars. The engine has its own, which it is free to change.

mod inner {
    pub(super) use sparring_drive::control::{Flag, Phase, Status, Tyres};
    pub(super) use sparring_drive::racecraft::{Activity, SpeedRule};
}

/// Declares enums, each with the conversions from and to the engine's of the same name. `From`
/// would make those part of the interface.
macro_rules! mirror {
    ($($(#[$about:meta])+ pub enum $name:ident { $($(#[$doc:meta])+ $variant:ident,)+ })+) => {$(
        $(#[$about])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name { $($(#[$doc])+ $variant,)+ }

        impl $name {
            pub(super) fn of(inner: inner::$name) -> Self {
                match inner { $(inner::$name::$variant => Self::$variant,)+ }
            }

            #[allow(dead_code, reason = "most only come out")]
            pub(super) fn to_inner(self) -> inner::$name {
                match self { $(Self::$variant => inner::$name::$variant,)+ }
            }
        }
    )+};
}

mirror! {
    /// How far a race has come. It only moves forwards.
    pub enum Phase {
        /// The cars stand on the grid.
        Grid,
        /// They are on the formation lap.
        Formation,
        /// They are racing, or driving freely.
        Racing,
        /// The winner has finished, and others have not.
        Finishing,
        /// The result is final, and the bots are on their way to park.
        Finished,
        /// Every bot has parked.
        Parked,
    }

    /// The flag that is shown to the whole field.
    pub enum Flag {
        /// The track is clear.
        Green,
        /// Slow down, and do not pass.
        Yellow,
        /// As yellow, while the lights count down to green.
        Restart,
        /// The track is clear, and the winner has finished.
        Chequered,
    }

    /// Whether a car's race is over.
    pub enum Status {
        /// It is not.
        Running,
        /// It has taken the flag.
        Finished,
        /// It ran out of time, or reached the end of a stage with a checkpoint missed.
        Retired,
    }

    /// A kind of tyre.
    pub enum Tyres {
        /// For a dry track.
        Slick,
        /// For a wet one.
        Wet,
    }

    /// What a bot is doing.
    pub enum Activity {
        /// Waiting for its start.
        OnGrid,
        /// Driving the formation lap.
        Formation,
        /// Driving its own line, with a free road.
        Racing,
        /// Keeping its gap to the car ahead.
        Following,
        /// Closing up and flashing its lights before a pass.
        Announcing,
        /// Moving out from behind its rival.
        PullingOut,
        /// Driving past its rival.
        Passing,
        /// Returning to the line after a pass.
        TuckingIn,
        /// Dropping behind a car that it cannot or may not pass.
        BackingOut,
        /// Covering the inside of the next corner.
        Defending,
        /// Leaving room for a car alongside.
        LeavingRoom,
        /// Letting a faster car by, or waiting for a gap to rejoin.
        GivingWay,
        /// Going round a car that is stopped, spun, off the pace or coming the wrong way.
        Avoiding,
        /// Running wide after misjudging a corner.
        Mistake,
        /// Holding its place under a yellow flag.
        UnderYellow,
        /// Leading the field as the safety car.
        SafetyCar,
        /// On its way to its pit box.
        PitEntry,
        /// Standing in its pit box.
        PitStop,
        /// On its way back to the track.
        PitExit,
        /// Past the flag, on its way to park.
        CoolDown,
        /// Parked.
        Parked,
        /// Stopping after a spin, or driving forwards out of trouble.
        Recovering,
        /// Driving backwards out of trouble.
        Reversing,
        /// Standing with no way out in sight.
        Trapped,
    }

    /// The rule that limits a bot's speed.
    pub enum SpeedRule {
        /// Nothing but the engine and the driver's use of it.
        Power,
        /// The grip in this corner.
        Corner,
        /// Braking for a corner ahead.
        Braking,
        /// The gap to the car ahead.
        Gap,
        /// There is no room to stay alongside.
        NoRoom,
        /// A car in the way that is stopped, spun or coming the wrong way.
        Hazard,
        /// A limit from race control.
        Flag,
        /// The pit lane's limit.
        PitLane,
        /// A place to stop at.
        Stop,
        /// The walking pace of a recovery.
        Recovery,
    }
}

impl Activity {
    /// Its word in telemetry, in replays and in the bindings, such as `pulling_out`.
    pub fn name(self) -> &'static str {
        self.to_inner().name()
    }
}

impl SpeedRule {
    /// Its word in telemetry, in replays and in the bindings, such as `no_room`.
    pub fn name(self) -> &'static str {
        self.to_inner().name()
    }
}

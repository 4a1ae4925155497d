//! What racecraft wants of a car. Each discipline carries it out in its own way.

use serde::{Deserialize, Serialize};

use crate::CarId;
use crate::car::Lights;
use crate::track::Span;

/// How many stations a corridor has.
pub const STATIONS: usize = 18;

/// One cut across the road ahead. Its spans are for the car's centre.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Station {
    /// How far along the ribbon it is from the car.
    pub ahead: f64,
    /// The speed that the car can expect to have there.
    pub speed: f64,
    /// Where the car must be, to keep on the road and clear of the others.
    pub room: Span,
    /// Where within that it would like to be. Anywhere in it is as good as the racing line allows.
    pub wish: Span,
}

/// What a car should do for the next moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Intent {
    /// Where to drive over the next few seconds, nearest first.
    pub corridor: [Station; STATIONS],
    /// How fast at the most.
    pub ceiling: SpeedLimit,
    /// How hard to try, as a share of the driver's usual pace.
    pub effort: f64,
    /// The signals to show.
    pub lights: Lights,
    /// What the car is doing.
    pub activity: Activity,
    /// The car that it is doing that with.
    pub rival: Option<CarId>,
    /// False while traffic, a flag or a stop is the reason for standing.
    pub wants_to_move: bool,
}

/// A speed not to exceed now, and the rule that says so.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpeedLimit {
    /// In m/s.
    pub speed: f64,
    /// How fast `speed` is changing for a car that keeps to it.
    pub acceleration: f64,
    /// Why.
    pub rule: SpeedRule,
}

impl SpeedLimit {
    /// No limit.
    pub const NONE: Self = Self { speed: 1.0e6, acceleration: 0.0, rule: SpeedRule::Power };

    /// The one of two limits that binds over the next moment.
    pub(super) fn min(self, other: Self) -> Self {
        let soon = |limit: &Self| limit.speed + 0.25 * limit.acceleration;
        if soon(&other) < soon(&self) { other } else { self }
    }
}

sparring_core::named! {
    /// What a bot is doing.
    pub enum Activity {
        /// Waiting for its start.
        OnGrid = "on_grid",
        /// Driving the formation lap.
        Formation = "formation",
        /// Driving its own line, with a free road.
        Racing = "racing",
        /// Keeping its gap to the car ahead.
        Following = "following",
        /// Closing up and flashing its lights before a pass.
        Announcing = "announcing",
        /// Moving out from behind its rival.
        PullingOut = "pulling_out",
        /// Driving past its rival.
        Passing = "passing",
        /// Returning to the line after a pass.
        TuckingIn = "tucking_in",
        /// Dropping behind a car that it cannot or may not pass.
        BackingOut = "backing_out",
        /// Covering the inside of the next corner.
        Defending = "defending",
        /// Leaving room for a car alongside.
        LeavingRoom = "leaving_room",
        /// Letting a faster car by, or waiting for a gap to rejoin.
        GivingWay = "giving_way",
        /// Going round a car that is stopped, spun, off the pace or coming the wrong way.
        Avoiding = "avoiding",
        /// Running wide after misjudging a corner.
        Mistake = "mistake",
        /// Holding its place under a yellow flag.
        UnderYellow = "under_yellow",
        /// Leading the field as the safety car.
        SafetyCar = "safety_car",
        /// On its way to its pit box.
        PitEntry = "pit_entry",
        /// Standing in its pit box.
        PitStop = "pit_stop",
        /// On its way back to the track.
        PitExit = "pit_exit",
        /// Past the flag, on its way to park.
        CoolDown = "cool_down",
        /// Parked.
        Parked = "parked",
        /// Stopping after a spin, or driving forwards out of trouble.
        Recovering = "recovering",
        /// Driving backwards out of trouble.
        Reversing = "reversing",
        /// Standing with no way out in sight.
        Trapped = "trapped",
    }
}

sparring_core::named! {
    /// The rule that limits a bot's speed.
    pub enum SpeedRule {
        /// Nothing but the engine and the driver's use of it.
        Power = "power",
        /// The grip in this corner.
        Corner = "corner",
        /// Braking for a corner ahead.
        Braking = "braking",
        /// The gap to the car ahead.
        Gap = "gap",
        /// There is no room to stay alongside.
        NoRoom = "no_room",
        /// A car in the way that is stopped, spun or coming the wrong way.
        Hazard = "hazard",
        /// A limit from race control.
        Flag = "flag",
        /// The pit lane's limit.
        PitLane = "pit_lane",
        /// A place to stop at.
        Stop = "stop",
        /// The walking pace of a recovery.
        Recovery = "recovery",
    }
}

//! Computer opponents for racing and flying games made with Bevy.
//!
//! Add the [`SparringPlugin`], insert a [`Race`] or a [`Sky`], and give each vehicle's entity a
//! [`Racer`] or a [`Pilot`]. Each step the plug-in reads its `Transform` and [`Velocity`], and
//! writes a bot's [`CarControls`] or [`GliderControls`]. It moves none of them: it asks the game
//! to, with [`Place`].
//!
//! Tracks, cars, sites and settings are those of the [`sparring`] crate, in Bevy's [`AXES`].

mod body;
mod drive;
mod fault;
#[cfg(feature = "gizmos")]
mod gizmos;
mod roster;
mod soar;
mod space;

use bevy_app::prelude::*;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};

pub use body::{Place, Reason, Velocity};
pub use drive::{
    Calibrated, Calibrating, CarControls, Obstacle, Practice, PracticeNotes, Practised, Race,
    RaceMessage, Racer, WheelSpeeds,
};
pub use fault::Fault;
#[cfg(feature = "gizmos")]
pub use gizmos::{SparringGizmos, SparringGizmosPlugin};
pub use roster::Roster;
pub use soar::{
    Cumulus, GliderControls, Guest, Inbound, Instruments, Membership, Outbound, Pilot, PlayerPhase,
    Remote, SendToLaunch, Sky, ZoneMessage,
};
pub use space::{AXES, array, terrain, vec3};
pub use sparring;

/// Runs the [`Race`], the [`Sky`] and every calibration, in `FixedPreUpdate` unless told otherwise.
/// Systems in `FixedUpdate` therefore see fresh controls, with no ordering of their own.
#[derive(Debug)]
pub struct SparringPlugin {
    schedule: InternedScheduleLabel,
}

/// The parts of a step, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SparringSystems {
    /// Entities join and leave, and newcomers are [placed](Place).
    Join,
    /// Vehicles are read, the bots think, and their controls are written.
    Step,
}

impl SparringPlugin {
    /// Runs in another schedule, which should itself run 20 times a second or more.
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

impl Default for SparringPlugin {
    fn default() -> Self {
        Self::in_schedule(FixedPreUpdate)
    }
}

impl Plugin for SparringPlugin {
    fn build(&self, app: &mut App) {
        app.configure_sets(self.schedule, (SparringSystems::Join, SparringSystems::Step).chain())
            .add_message::<Fault>()
            .add_systems(Last, fault::log_new_faults.run_if(on_message::<Fault>));
        drive::build(app, self.schedule);
        soar::build(app, self.schedule);
    }
}

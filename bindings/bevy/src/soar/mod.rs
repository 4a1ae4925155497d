//! Hang gliders.

mod glider;
mod queue;
mod remote;
mod sky;
mod zone;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::InternedScheduleLabel;

pub use glider::{GliderControls, Instruments};
pub use queue::{PlayerPhase, SendToLaunch};
pub use remote::{Guest, Remote};
pub use sky::{Cumulus, Pilot, Sky};
pub use zone::{Inbound, Membership, Outbound, ZoneMessage};

use crate::SparringSystems;
use crate::roster::{self, enrol};

pub(crate) fn build(app: &mut App, schedule: InternedScheduleLabel) {
    roster::watch::<Pilot>(app);
    let join = (enrol::<Pilot>, zone::join_or_leave, queue::send_to_launch).chain();
    let share = (zone::step, remote::move_gliders, remote::hand_over_bots).chain_ignore_deferred();
    let step = (queue::tell_phases, sky::tell_clouds, sky::step, share).chain();
    app.add_message::<Inbound>().add_message::<Outbound>().add_message::<ZoneMessage>();
    app.add_systems(
        schedule,
        (
            join.run_if(resource_exists::<Sky>).in_set(SparringSystems::Join),
            step.run_if(resource_exists::<Sky>).in_set(SparringSystems::Step),
        ),
    );
}

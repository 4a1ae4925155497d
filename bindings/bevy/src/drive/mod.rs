//! Cars.

mod calibration;
mod car;
mod obstacle;
mod practice;
mod race;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::InternedScheduleLabel;

pub use calibration::{Calibrated, Calibrating};
pub use car::{CarControls, WheelSpeeds};
pub use obstacle::Obstacle;
pub use practice::{Practice, PracticeNotes, Practised};
pub use race::{Race, RaceMessage, Racer};

use crate::SparringSystems;
use crate::roster::{self, enrol};

pub(crate) fn build(app: &mut App, schedule: InternedScheduleLabel) {
    roster::watch::<Racer>(app);
    roster::watch::<Obstacle>(app);
    let obstacles = (obstacle::follow, enrol::<Obstacle>).chain();
    let bots = (practice::give_notes, practice::begin).chain();
    let join = (obstacles, enrol::<Racer>, bots, race::line_up).chain();
    let race = (race::step, practice::finish).chain().run_if(resource_exists::<Race>);
    app.add_message::<RaceMessage>().add_observer(calibration::line_up).add_systems(
        schedule,
        (
            join.run_if(resource_exists::<Race>).in_set(SparringSystems::Join),
            (race, calibration::step).chain_ignore_deferred().in_set(SparringSystems::Step),
        ),
    );
}

//! Between a glider of the simulation and what a zone tells of it.

use sparring_core::math::Vec3;
use sparring_session::sky::SkySession;
use sparring_sim::sky::Footing;
use sparring_soar::{Mode, Pose, Reason};
use sparring_zone::Craft;

/// A flying glider whose place is only guessed is kept this far above the ground, in metres.
const LEAST_HEIGHT: f64 = 0.5;

/// A craft's `state`. What this release does not know counts as the first of its kind.
pub(super) struct Doing {
    pub(super) footing: Footing,
    pub(super) mode: Mode,
    pub(super) reason: Reason,
    pub(super) turnpoints: usize,
}

impl Doing {
    pub(super) fn of(craft: &Craft) -> Self {
        Self {
            footing: craft.choice(0, Footing::ALL),
            mode: craft.choice(1, Mode::ALL),
            reason: craft.choice(2, Reason::ALL),
            turnpoints: craft.state[3].into(),
        }
    }
}

/// A glider as it is now. `before` is what was last told of it.
pub(super) fn craft_of(session: &SkySession, index: usize, before: Option<Craft>) -> Craft {
    let (flier, pose) = (&session.fliers()[index], session.pose(index));
    let (glider, mut craft) = (&flier.glider, Craft::at(pose.position.into()).continuing(before));
    (craft.velocity, craft.heading, craft.bank) =
        (glider.velocity.into(), pose.heading, glider.bank);
    if flier.is_flying() {
        craft = craft.banked(glider.bank, glider.airspeed);
    }
    let [mode, reason] =
        session.report(index).map_or([0; 2], |it| [it.mode as u8, it.reason as u8]);
    craft.state = [glider.footing as u8, mode, reason, flier.turnpoints().min(255) as u8];
    craft
}

/// Puts a glider where a craft is, on this terrain.
pub(super) fn place(session: &mut SkySession, index: usize, craft: &Craft) {
    let (at, footing) = (Vec3::from(craft.position), Doing::of(craft).footing);
    let ground = session.site().height(at.truncate());
    let z = if footing == Footing::Flying { at.z.max(ground + LEAST_HEIGHT) } else { ground };
    let pose = Pose { position: at.with_z(z), heading: craft.heading };
    session.set_pose(index, pose, craft.velocity.into(), craft.bank.clamp(-1.5, 1.5), footing);
}

//! Between a glider in a sky and what a zone tells of it.

use sparring_core::arena::Id;
use sparring_core::math::{Vec3, direction};
use sparring_soar::queue::Phase;
use sparring_soar::site::Site;
use sparring_soar::{Mode, Senses, Sky};
use sparring_zone::Craft;

use crate::Axes;
use crate::soar::PilotId;

/// What a person can be doing, in the order of the numbers that are sent.
const PHASES: [Phase; 4] = [Phase::Away, Phase::Waiting, Phase::Running, Phase::Flying];

/// Where to draw a glider that another member flies.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RemoteGlider {
    /// What this member's sky calls it.
    pub pilot: PilotId,
    /// Whose it is, unless it is a bot's.
    pub member: Option<u32>,
    /// Where the pilot is.
    pub position: [f64; 3],
    /// Over the ground.
    pub velocity: [f64; 3],
    /// Where the nose points.
    pub forward: [f64; 3],
    /// In radians, positive with the pilot's left wing down.
    pub bank: f64,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

impl RemoteGlider {
    pub(super) fn new(id: Id, member: Option<u32>, craft: &Craft, axes: Axes) -> Self {
        Self {
            pilot: PilotId(id),
            member,
            position: axes.point_out(craft.position),
            velocity: axes.point_out(craft.velocity),
            forward: axes.direction_out(direction(craft.heading).extend(0.0).into()),
            bank: craft.bank,
            on_ground: Doing::of(craft).on_ground,
        }
    }
}

/// A craft's `state`. What this release does not know counts as the first of its kind.
pub(super) struct Doing {
    on_ground: bool,
    pub(super) phase: Phase,
    pub(super) mode: Mode,
    pub(super) turnpoints: usize,
}

impl Doing {
    pub(super) fn of(craft: &Craft) -> Self {
        Self {
            on_ground: craft.state[0] != 0,
            phase: craft.choice(1, &PHASES),
            mode: craft.choice(2, Mode::ALL),
            turnpoints: craft.state[3].into(),
        }
    }
}

/// A glider as it is now, if it has ever been observed. `before` is what was last told of it.
pub(super) fn craft_of(sky: &Sky, id: Id, before: Option<Craft>) -> Option<Craft> {
    let senses = sky.senses(id).ok().filter(|&senses| *senses != Senses::default())?;
    let mut craft = Craft::at(senses.position.into()).continuing(before);
    let climb = if senses.on_ground { 0.0 } else { senses.variometer };
    (craft.velocity, craft.heading) = (senses.ground_velocity.extend(climb).into(), senses.heading);
    if !senses.on_ground {
        craft = craft.banked(senses.bank, senses.airspeed);
    }
    let phase = PHASES.iter().position(|&phase| sky.phase(id) == Ok(phase)).unwrap_or_default();
    let (mode, turnpoints) = sky.report(id).map_or((0, 0), |it| (it.mode as u8, it.turnpoints));
    craft.state = [senses.on_ground.into(), phase as u8, mode, turnpoints.min(255) as u8];
    Some(craft)
}

/// As much as bots can see of another person.
pub(super) fn senses_of(craft: &Craft, site: &Site) -> Senses {
    let (position, velocity) = (Vec3::from(craft.position), Vec3::from(craft.velocity));
    Senses {
        position,
        ground_velocity: velocity.truncate(),
        variometer: velocity.z,
        airspeed: (velocity.truncate() - site.wind()).length(),
        height: (position.z - site.height(position.truncate())).max(0.0),
        heading: craft.heading,
        bank: craft.bank.clamp(-1.5, 1.5),
        on_ground: Doing::of(craft).on_ground,
        ..Senses::default()
    }
}

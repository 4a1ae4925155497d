//! What the members know of one glider.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec3, direction, tan, wrap_angle};

use crate::Doing;

/// A glider that has moved further in one step, in metres, was put there.
const JUMP: f64 = 20.0;

/// A glider's motion and what it is doing: all that its pilot needs to carry on elsewhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Craft {
    /// In metres.
    pub position: [f64; 3],
    /// Over the ground, in m/s.
    pub velocity: [f64; 3],
    /// Where the nose points, in radians anticlockwise from east.
    pub heading: f64,
    /// In radians, positive with the left wing down.
    pub bank: f64,
    /// Of the heading, in rad/s.
    pub turn_rate: f64,
    /// What it is doing.
    pub doing: Doing,
    /// Changes whenever it is put elsewhere, so that it is not drawn as flying there.
    pub(crate) life: u8,
}

impl Craft {
    /// At rest, facing east.
    pub fn at(position: [f64; 3]) -> Self {
        Self { position, ..Self::default() }
    }

    /// The same, in the life of what was told `before`, or in the next if it has been put elsewhere.
    pub(crate) fn continuing(self, before: Option<Self>) -> Self {
        let Some(before) = before else { return self };
        let was_put = Vec3::from(self.position).distance(before.position.into()) > JUMP;
        Self { life: before.life.wrapping_add(was_put.into()), ..self }
    }

    /// The same, in a balanced turn.
    pub fn banked(self, bank: f64, airspeed: f64) -> Self {
        Self { bank, turn_rate: GRAVITY * tan(bank) / airspeed.max(5.0), ..self }
    }

    /// Where it is `seconds` later, if it keeps its speed and its turn.
    pub fn after(self, seconds: f64) -> Self {
        // The chord of an arc points half way through its turn, and is sinc(turn / 2) of its length.
        let (velocity, turn) = (Vec3::from(self.velocity), self.turn_rate * seconds);
        let (level, half) = (velocity.truncate(), direction(0.5 * turn));
        let shortening = if turn.abs() < 1e-6 { 1.0 } else { half.y / (0.5 * turn) };
        let way = (level.rotate(half) * shortening).extend(velocity.z) * seconds;
        Self {
            position: (Vec3::from(self.position) + way).into(),
            velocity: level.rotate(direction(turn)).extend(velocity.z).into(),
            heading: wrap_angle(self.heading + turn),
            ..self
        }
    }
}

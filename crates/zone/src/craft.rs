//! What the members know of one glider.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, direction, wrap_angle};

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
    /// The game's own numbers for what it is doing, such as a mode and the turnpoints behind it.
    pub state: [u8; 4],
    /// Changes whenever it is put elsewhere, so that it is not drawn as flying there.
    pub life: u8,
}

impl Craft {
    /// At rest, facing east.
    pub fn at(position: [f64; 3]) -> Self {
        Self { position, ..Self::default() }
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

//! What a pilot senses, and the controls that it works.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3};

use crate::SEA_LEVEL_DENSITY;

/// What the instruments and the body tell a pilot at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Senses {
    /// Position and altitude, in m.
    pub position: Vec3,
    /// Velocity over the map, in m/s.
    pub ground_velocity: Vec2,
    /// The rate of climb as the variometer shows it, late and noisy and not compensated, in m/s.
    pub variometer: f64,
    /// True airspeed, in m/s.
    pub airspeed: f64,
    /// Of the feet above the ground, in m.
    pub height: f64,
    /// Where the nose points, in radians anticlockwise from east.
    pub heading: f64,
    /// In radians, positive with the left wing down.
    pub bank: f64,
    /// Of the air, in kg/m³.
    pub density: f64,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

impl Default for Senses {
    fn default() -> Self {
        Self {
            position: Vec3::ZERO,
            ground_velocity: Vec2::ZERO,
            variometer: 0.0,
            airspeed: 0.0,
            height: 0.0,
            heading: 0.0,
            bank: 0.0,
            density: SEA_LEVEL_DENSITY,
            on_ground: false,
        }
    }
}

impl Senses {
    /// The name of the first reading that cannot be true.
    pub fn fault(&self) -> Option<&'static str> {
        let is_sane = |value: f64, most: f64| value.abs() <= most;
        let readings = [
            ("position", is_sane(self.position.abs().element_sum(), 1e10)),
            ("velocity", is_sane(self.ground_velocity.abs().element_sum(), 1e4)),
            ("variometer", is_sane(self.variometer, 1e4)),
            ("airspeed", is_sane(self.airspeed, 1e4)),
            ("height", is_sane(self.height, 1e10)),
            ("heading", is_sane(self.heading, 1e10)),
            ("bank", is_sane(self.bank, 10.0)),
            ("density", (0.01..=100.0).contains(&self.density)),
        ];
        readings.into_iter().find(|(_, is_sane)| !is_sane).map(|(name, _)| name)
    }
}

/// A hang glider's controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// From -1 (roll right) to 1 (roll left). On the ground it turns the glider that way.
    pub roll: f64,
    /// From -1 (bar out, slow) through 0 (trim) to 1 (bar in, fast).
    pub pitch: f64,
    /// Walk forwards.
    pub walk: bool,
    /// Run to take off.
    pub run: bool,
    /// Push right out, to land.
    pub flare: bool,
}

/// Where a glider is and which way it points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    /// In m.
    pub position: Vec3,
    /// In radians anticlockwise from east.
    pub heading: f64,
}

/// A direction of circling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turn {
    /// Anticlockwise.
    Left,
    /// Clockwise.
    Right,
}

impl Turn {
    /// Left for a positive number.
    pub fn towards(side: f64) -> Self {
        if side > 0.0 { Self::Left } else { Self::Right }
    }

    /// 1 for left and -1 for right.
    pub fn sign(self) -> f64 {
        if self == Self::Left { 1.0 } else { -1.0 }
    }
}

/// A cumulus, as a pilot who keeps an eye on the sky sees it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cloud {
    /// The same for as long as the cloud lasts.
    pub id: u64,
    /// The middle of its base, in m.
    pub position: Vec3,
    /// Of its base, in m.
    pub radius: f64,
    /// Seconds since its first wisps.
    pub age: f64,
    /// Whether it has turned ragged.
    pub is_fading: bool,
}

/// Answers which clouds there are.
pub trait Clouds {
    /// Shows every cloud within `range` of a point of the map to `see`.
    fn near(&self, at: Vec2, range: f64, see: &mut dyn FnMut(Cloud));
}

/// A blue sky.
impl Clouds for () {
    fn near(&self, _: Vec2, _: f64, _: &mut dyn FnMut(Cloud)) {}
}

impl Clouds for Vec<Cloud> {
    fn near(&self, at: Vec2, range: f64, see: &mut dyn FnMut(Cloud)) {
        let is_near = |cloud: &&Cloud| cloud.position.truncate().distance(at) <= range;
        self.iter().filter(is_near).copied().for_each(see);
    }
}

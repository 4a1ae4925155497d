//! The stream's frame of reference, and how finely it is divided.

use serde::Serialize;
use sparring_core::math::Vec3;

use super::{Cell, Coding};

/// A step of this many radians moves a car's nose by about a step of position.
const HEADING: Coding = Coding::smooth(0.002);

/// Where the stream's coordinates begin, and the least distance that they tell apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    /// Near the action, so that the viewer's 32-bit numbers are enough anywhere on Earth.
    pub(crate) origin: Vec3,
    pub(crate) grain: f64,
}

/// A position and a heading.
#[derive(Debug, Serialize)]
pub(crate) struct Spot {
    x: f64,
    y: f64,
    z: f64,
    heading: f64,
}

impl Space {
    /// The channels of a position and a heading.
    pub(crate) fn pose(&self, position: Vec3, heading: f64) -> [Cell; 4] {
        let (Vec3 { x, y, z }, coding) = (position - self.origin, Coding::smooth(self.grain));
        [("x", coding, x), ("y", coding, y), ("z", coding, z), ("heading", HEADING, heading)]
    }

    pub(crate) fn spot(&self, position: Vec3, heading: f64) -> Spot {
        let [x, y, z] = (position - self.origin).to_array().map(rounded);
        Spot { x, y, z, heading: rounded(heading) }
    }
}

/// To four decimals, which keeps JSON short.
pub(crate) fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

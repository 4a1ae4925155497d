//! What a car would find at one place of the terrain.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, tan};
use sparring_core::terrain::Terrain;

use super::OffroadSettings;
use super::frame::Frame;
use super::relief::SMOOTH;
use crate::car::CarProfile;

/// The terrain is asked from this many car lengths above the ground next door.
pub(super) const HEADROOM: f64 = 0.7;

/// Why no car is sent to some place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dropped {
    /// The terrain ends, or has a hole.
    NoGround,
    /// It is too steep.
    Steep,
    /// A ledge or a ridge is too high for the car's clearance.
    Step,
    /// An obstacle stands there.
    Obstacle,
    /// The sketch leaves no room for the car, or none to turn in.
    Narrow,
}

impl Dropped {
    /// Every variant of this release.
    pub const ALL: &[Self] =
        &[Self::NoGround, Self::Steep, Self::Step, Self::Obstacle, Self::Narrow];

    /// Its name in files and logs.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoGround => "no_ground",
            Self::Steep => "steep",
            Self::Step => "step",
            Self::Obstacle => "obstacle",
            Self::Narrow => "narrow",
        }
    }

    pub(super) fn advice(self) -> &'static str {
        match self {
            Self::NoGround => "the terrain has no data there; lead the sketch round the hole",
            Self::Steep => {
                "the ground is too steep for this car; move or widen the sketch, or raise `steepest`"
            }
            Self::Step => "a ledge is too high; move or widen the sketch, or raise `clearance`",
            Self::Obstacle => "obstacles leave no gap; move one, or lower `margin`",
            Self::Narrow => "the car has no room to pass or turn; widen the sketch",
        }
    }
}

/// The ground under the four wheels of a car that points along the frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub height: f32,
    /// The rise in a metre along the frame, and in a metre to the left.
    pub rise: [f32; 2],
    pub grip: f32,
    pub rolling_drag: f32,
    /// How far the ground is from a plane, as a share of the car's clearance.
    pub roughness: f32,
    /// As in `Going`, for a car that keeps this offset.
    pub comfort: f32,
    pub dip: f32,
    pub dropped: Option<Dropped>,
}

impl Cell {
    pub(super) fn steepness(&self) -> f32 {
        (self.rise[0] * self.rise[0] + self.rise[1] * self.rise[1]).sqrt()
    }
}

/// Asks the terrain about one place at a time.
pub(super) struct Probe<'a> {
    pub frame: &'a Frame,
    pub terrain: &'a dyn Terrain,
    pub car: &'a CarProfile,
    pub settings: &'a OffroadSettings,
}

impl Probe<'_> {
    /// Where there is no ground, the cell has no grip, and the height of the ground next door.
    pub(super) fn cell(&self, point: Vec2, forward: Vec2, distance: f64, hint: f64) -> Cell {
        let headroom = HEADROOM * self.car.body.length;
        let mut cell = Cell {
            height: if hint.is_finite() { (hint - headroom) as f32 } else { 0.0 },
            rise: [0.0; 2],
            grip: 0.0,
            rolling_drag: 0.0,
            roughness: 0.0,
            comfort: SMOOTH as f32,
            dip: 0.0,
            dropped: Some(Dropped::NoGround),
        };
        let is_sane = |height: &f64| height.abs() < 1e7;
        let ground = self.terrain.ground(point.to_array(), hint);
        let Some(ground) = ground.filter(|ground| is_sane(&ground.height)) else { return cell };
        let surface = self.frame.surface(point, distance);
        let grip = if ground.grip.is_nan() { 1.0 } else { ground.grip.clamp(0.02, 3.0) };
        cell.height = ground.height as f32;
        cell.grip = (grip * surface.grip) as f32;
        cell.rolling_drag = surface.rolling_drag as f32;

        let half = Vec2::new(0.5 * self.car.handling.wheelbase, 0.45 * self.car.body.width);
        let wheels = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]].map(|corner| {
            let at = point + (half * Vec2::from(corner)).rotate(forward);
            self.terrain.height(at.to_array(), ground.height + headroom).filter(is_sane)
        });
        let [Some(front_left), Some(front_right), Some(rear_left), Some(rear_right)] = wheels
        else {
            return cell;
        };
        let height = 0.25 * (front_left + front_right + rear_left + rear_right);
        let rise = Vec2::new(
            front_left + front_right - rear_left - rear_right,
            front_left + rear_left - front_right - rear_right,
        ) / (4.0 * half);
        let twist = 0.25 * (front_left - front_right - rear_left + rear_right);
        let roughness = (ground.height - height).abs().max(twist.abs()) / self.settings.clearance;
        let steepest = tan(self.settings.steepest).min(self.settings.tipping);
        Cell {
            height: height as f32,
            rise: rise.as_vec2().to_array(),
            roughness: roughness.min(1.0) as f32,
            dropped: match () {
                () if rise.length() > steepest => Some(Dropped::Steep),
                () if roughness > 1.0 => Some(Dropped::Step),
                () => None,
            },
            ..cell
        }
    }
}

//! What a pilot is told, and what it answers.

use sparring_core::math::{Vec2, Vec3, angle_of, direction};
use sparring_soar::{self as inner, queue};

use crate::error::{self, Error};
use crate::{Axes, ErrorKind, Pose};

/// A bot.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PilotDef {
    /// Speed and sink in straight flight, both in m/s, from the stall to the top speed. It takes
    /// three points or more, at sea level and at the mass that the glider flies with.
    pub polar: Vec<[f64; 2]>,
    /// From 0, a beginner who centres roughly and reads no clouds, to 1. All fly safely.
    pub skill: f64,
    /// The time constant of [`Senses::variometer`], in seconds. Make it 0 if that has no lag; a
    /// wrong figure has the bot circle beside the core.
    pub variometer_lag: f64,
}

impl Default for PilotDef {
    fn default() -> Self {
        Self { polar: Vec::new(), skill: 1.0, variometer_lag: 0.7 }
    }
}

impl PilotDef {
    /// An expert with this polar, and a variometer that lags by 0.7 s.
    pub fn new(polar: &[[f64; 2]]) -> Self {
        Self { polar: polar.to_vec(), ..Self::default() }
    }

    pub(super) fn to_inner(&self) -> Result<inner::PilotDef, Error> {
        let polar = inner::Polar::new(&self.polar).map_err(error::of(ErrorKind::Input))?;
        Ok(inner::PilotDef {
            polar,
            skill: self.skill,
            variometer_lag: self.variometer_lag,
            home: None,
        })
    }
}

/// What the instruments and the body tell a pilot at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Senses {
    /// Where the pilot is.
    pub position: [f64; 3],
    /// Over the ground.
    pub velocity: [f64; 3],
    /// Where the nose points. It may have any length, but not be upright.
    pub forward: [f64; 3],
    /// In radians, positive with the pilot's left wing down.
    pub bank: f64,
    /// True airspeed.
    pub airspeed: f64,
    /// The rate of climb as the variometer shows it, not compensated for changes of speed.
    pub variometer: f64,
    /// Of the pilot's feet above the ground.
    pub height: f64,
    /// In kg/m³. Leave it at sea level's if your wings fly alike at every altitude.
    pub air_density: f64,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

impl Default for Senses {
    fn default() -> Self {
        Self {
            position: [0.0; 3],
            velocity: [0.0; 3],
            forward: [1.0, 0.0, 0.0],
            bank: 0.0,
            airspeed: 0.0,
            variometer: 0.0,
            height: 0.0,
            air_density: 1.225,
            on_ground: false,
        }
    }
}

impl Senses {
    pub(super) fn to_inner(self, axes: Axes) -> inner::Senses {
        inner::Senses {
            position: axes.point_in(self.position).into(),
            ground_velocity: on_map(self.velocity, axes),
            variometer: axes.length_in(self.variometer),
            airspeed: axes.length_in(self.airspeed),
            height: axes.length_in(self.height),
            heading: heading_of(self.forward, axes),
            bank: self.bank,
            density: self.air_density,
            on_ground: self.on_ground,
        }
    }
}

/// A hang glider's controls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// From -1 (to the pilot's right) to 1 (left). On the ground it turns the glider that way.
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

impl Controls {
    pub(super) fn new(inner::Controls { roll, pitch, walk, run, flare }: inner::Controls) -> Self {
        Self { roll, pitch, walk, run, flare }
    }
}

impl Pose {
    pub(super) fn of_glider(pose: inner::Pose, axes: Axes) -> Self {
        let forward = direction(pose.heading).extend(0.0).into();
        Self::new(axes.point_out(pose.position.into()), axes.direction_out(forward))
    }
}

/// A cumulus, as a pilot who keeps an eye on the sky sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cloud {
    /// The same for as long as the cloud lasts. Bots watch clouds to learn how thermals drift.
    pub id: u64,
    /// The middle of its base.
    pub position: [f64; 3],
    /// Seconds since its first wisps. Bots prefer clouds of a few minutes.
    pub age: f64,
    /// Whether it has turned ragged.
    pub is_fading: bool,
}

impl Cloud {
    /// A cloud that has only just formed.
    pub fn new(id: u64, position: [f64; 3]) -> Self {
        Self { id, position, age: 0.0, is_fading: false }
    }

    pub(super) fn to_inner(self, axes: Axes) -> inner::Cloud {
        let Self { id, age, is_fading, .. } = self;
        inner::Cloud {
            id,
            position: axes.point_in(self.position).into(),
            radius: 0.0,
            age,
            is_fading,
        }
    }
}

/// What a player is doing, as far as the queue cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Standing or walking near the launch: in the queue.
    Waiting,
    /// Running to take off.
    Running,
    /// Flying, or on tow.
    Flying,
    /// Landed or crashed.
    Away,
}

impl Phase {
    pub(super) fn to_inner(self) -> queue::Phase {
        match self {
            Self::Waiting => queue::Phase::Waiting,
            Self::Running => queue::Phase::Running,
            Self::Flying => queue::Phase::Flying,
            Self::Away => queue::Phase::Away,
        }
    }
}

/// A point or a velocity, as seen from above.
pub(super) fn on_map(point: [f64; 3], axes: Axes) -> Vec2 {
    Vec3::from(axes.point_in(point)).truncate()
}

/// NaN if `forward` is upright or nothing, so that it is refused.
pub(super) fn heading_of(forward: [f64; 3], axes: Axes) -> f64 {
    on_map(forward, axes).try_normalize().map_or(f64::NAN, angle_of)
}

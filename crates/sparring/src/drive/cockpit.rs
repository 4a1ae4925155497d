//! What passes between a game's car and its bot on every step.

use serde::{Deserialize, Serialize};
use sparring_core::math::Vec3;
use sparring_drive::aids::{Aids, Rolling};
use sparring_drive::{car as inner, race};

use crate::{Axes, Error, ErrorKind, Pose};

/// No wheel of a real game is faster than this, in m/s.
const ABSURD: f64 = 1.0e9;

/// A state in the engine's terms.
pub(super) type Sensed = (inner::CarState, Rolling);

/// What a person in the seat could sense of a car. Vectors are in the world's frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CarState {
    /// Of the centre of the car.
    pub position: [f64; 3],
    /// The way that the nose points, of any length.
    pub forward: [f64; 3],
    /// Of the centre.
    pub velocity: [f64; 3],
    /// In rad/s, as the game's physics gives it: by the hand of its [`Axes`].
    pub angular_velocity: [f64; 3],
    /// Spin times radius, of the two front and then the two rear wheels. Give them if wheels can
    /// lock or spin, and the bot eases its pedals when they do.
    pub wheel_speeds: Option<[f64; 4]>,
    /// The way that the roof points. Give it off-road if the car can roll over: the bot then learns
    /// to keep it upright, and asks for a reset when it is not.
    pub up: Option<[f64; 3]>,
}

impl CarState {
    /// A car that moves like this.
    pub fn new(
        position: [f64; 3],
        forward: [f64; 3],
        velocity: [f64; 3],
        angular_velocity: [f64; 3],
    ) -> Self {
        Self { position, forward, velocity, angular_velocity, wheel_speeds: None, up: None }
    }

    /// Only the wheels are checked here.
    pub(super) fn to_inner(self, axes: Axes) -> Result<Sensed, Error> {
        let [position, velocity] = [self.position, self.velocity].map(|it| axes.point_in(it));
        let mut state = inner::CarState::new(position, axes.direction_in(self.forward), velocity);
        state.yaw_rate = axes.spin_in(self.angular_velocity)[2];
        state.up = self.up.map_or([0.0; 3], |up| axes.direction_in(up));
        let wheels = self.wheel_speeds.map(|speeds| speeds.map(|it| axes.length_in(it)));
        if !wheels.iter().flatten().all(|speed| speed.abs() < ABSURD) {
            let text = "the car's wheel speeds are not usable; they must be finite";
            return Err(Error::new(ErrorKind::Input, text));
        }
        let speed = Vec3::from(state.forward).normalize_or_zero().dot(velocity.into());
        Ok((state, Rolling { speed, wheels }))
    }
}

/// The controls that a player has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Controls {
    /// From -1 (full lock to the right) to 1 (full lock to the left), whatever the [`Axes`].
    pub steer: f64,
    /// From 0 to 1.
    pub throttle: f64,
    /// From 0 to 1.
    pub brake: f64,
    /// From 0 (home) to 1 (open). It stays 0 for a car without `gear_speeds`.
    pub clutch: f64,
    /// The forward gear, counted from 1, for a car with `gear_speeds`.
    pub gear: Option<u8>,
    /// Whether reverse is selected, so that the throttle drives the car backwards.
    pub reverse: bool,
    /// Whether the handbrake is on.
    pub handbrake: bool,
    /// Flashed to announce a pass. Flashing is already timed: show each light as it is.
    pub headlights: bool,
    /// Flashed under a yellow flag, in the pits and when in trouble.
    pub hazard_lights: bool,
}

impl Controls {
    pub(super) fn new((controls, clutch): (inner::Controls, f64)) -> Self {
        let inner::Controls { steer, throttle, brake, gear, reverse, handbrake, lights, .. } =
            controls;
        let (headlights, hazard_lights) = (lights.head, lights.hazard);
        Self { steer, throttle, brake, clutch, gear, reverse, handbrake, headlights, hazard_lights }
    }
}

/// What lies between a driver's wishes and the controls of one game's car.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Linkage {
    pub aids: Aids,
    /// Below this speed, in m/s, the brake reverses. It is 0 if the car has a gear for that.
    pub standstill: f64,
}

impl Linkage {
    /// The controls, and the clutch.
    pub(super) fn apply(
        &mut self,
        wished: inner::Controls,
        rolling: &Rolling,
        dt: f64,
    ) -> (inner::Controls, f64) {
        let (controls, clutch) = self.aids.apply(wished, rolling, dt);
        (self.pedals(controls, rolling.speed), clutch)
    }

    /// Where the brake reverses, a car that is to stand must be left alone.
    pub(super) fn pedals(&self, mut controls: inner::Controls, speed: f64) -> inner::Controls {
        if self.standstill > 0.0 {
            let inner::Controls { throttle, brake, reverse, .. } = controls;
            let (forwards, backwards) = if reverse { (0.0, throttle) } else { (throttle, 0.0) };
            let braking = |is_moving| if is_moving { brake } else { 0.0 };
            controls.throttle = forwards.max(braking(speed < -self.standstill));
            controls.brake = backwards.max(braking(speed > self.standstill));
            controls.reverse = false;
        }
        controls
    }
}

impl Pose {
    pub(super) fn of_car(pose: race::Pose, axes: Axes) -> Self {
        Self::new(axes.point_out(pose.position), axes.direction_out(pose.forward))
    }
}

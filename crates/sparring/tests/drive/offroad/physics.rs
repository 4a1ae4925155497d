//! An arcade buggy that shares nothing with the simulators: a point with a nose, y up. It sticks
//! to the ground until that falls away faster than gravity, and its grip drags it after its nose.

use sparring::Terrain;
use sparring::drive::{CarDef, CarState, Controls, Pose};
use sparring_core::math::{Vec3, sincos};

const WHEELBASE: f64 = 2.5;
const STEER_LOCK: f64 = 0.6;
const GRIP: f64 = 10.0;
const ENGINE: f64 = 7.0;
const POWER: f64 = 130.0;
const TOP_SPEED: f64 = 34.0;
/// Heavier than on Earth, as arcade games like it.
const GRAVITY: f64 = 14.0;
/// The wheels still steer and push this far above the ground.
const REACH: f64 = 0.35;

/// What its driver is told: round figures, and on the safe side.
pub(super) fn car() -> CarDef {
    let mut car = CarDef::new("arcade buggy", 3.8, 1.9);
    let limits = [("cornering", 9.0), ("braking", 9.0), ("traction", 9.0), ("drag", 0.0)];
    let engine = [("drive", ENGINE), ("power", POWER), ("top_speed", TOP_SPEED)];
    let steering = [("wheelbase", WHEELBASE), ("steer_lock", STEER_LOCK), ("full_brake", GRIP)];
    let tyres = [("front_slip", 0.0), ("rear_slip", 0.0)];
    for (figure, value) in limits.into_iter().chain(engine).chain(steering).chain(tyres) {
        car.set(figure, value).expect("these are figures of a car");
    }
    car
}

pub(super) struct Buggy {
    pub position: Vec3,
    nose: Vec3,
    velocity: Vec3,
    yaw_rate: f64,
}

impl Buggy {
    pub(super) fn at(pose: Pose) -> Self {
        let nose = Vec3::from(pose.forward).with_y(0.0).normalize();
        Self { position: pose.position.into(), nose, velocity: Vec3::ZERO, yaw_rate: 0.0 }
    }

    pub(super) fn state(&self) -> CarState {
        let spin = [0.0, self.yaw_rate, 0.0];
        CarState::new(self.position.into(), self.nose.into(), self.velocity.into(), spin)
    }

    pub(super) fn drive(&mut self, controls: Controls, terrain: &dyn Terrain, dt: f64) {
        // The mean under both axles, or level ground beyond the terrain's end.
        let floor = |at: Vec3| {
            let under = |by: f64| terrain.ground((at + self.nose * by + 2.0 * Vec3::Y).into());
            let heights = [-0.5, 0.5].map(|it| under(it * WHEELBASE).map_or(at.y, |it| it.height));
            0.5 * (heights[0] + heights[1])
        };
        let (here, speed) = (floor(self.position), self.velocity.dot(self.nose));
        let mut level = self.velocity.with_y(0.0);
        if self.position.y - here < REACH {
            let most = GRIP / speed.abs().max(1.0);
            self.yaw_rate = (speed * controls.steer * STEER_LOCK / WHEELBASE).clamp(-most, most);
            let engine = controls.throttle * (POWER / speed.abs()).min(ENGINE);
            let engine = if speed.abs() > TOP_SPEED { 0.0 } else { engine };
            let slope =
                floor(self.position + 0.5 * self.nose) - floor(self.position - 0.5 * self.nose);
            let pushed =
                speed + (if controls.reverse { -engine } else { engine } - 9.0 * slope) * dt;
            let braking = controls.brake * GRIP * dt;
            let sliding = level - self.nose * speed;
            level = self.nose * (pushed - pushed.clamp(-braking, braking))
                + (sliding - sliding.clamp_length_max(1.2 * GRIP * dt));
        }
        let mut next = self.position + level * dt + Vec3::Y * (self.velocity.y - GRAVITY * dt) * dt;
        let (ground, mut climb) = (floor(next), self.velocity.y - GRAVITY * dt);
        if next.y <= ground {
            (next.y, climb) =
                (ground, climb.max(0.0).min((ground - here) / dt).max(0.7 * (ground - here) / dt));
        }
        let (sin, cos) = sincos(self.yaw_rate * dt);
        self.nose = self.nose * cos + Vec3::Y.cross(self.nose) * sin;
        (self.position, self.velocity) = (next, level.with_y(climb));
    }
}

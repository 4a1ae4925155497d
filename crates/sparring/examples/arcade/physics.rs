//! Stands in for a game's physics: a car on flat ground, with y up, that turns as far as it grips.

use sparring::drive::{CarState, Controls, Pose};

const WHEELBASE: f64 = 2.7;
const STEER_LOCK: f64 = 0.55;
/// In m/s².
const GRIP: f64 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Body {
    pub position: [f64; 3],
    pub forward: [f64; 3],
    pub velocity: [f64; 3],
    pub spin: [f64; 3],
    speed: f64,
}

impl Body {
    pub(crate) fn at(Pose { position, forward, .. }: Pose) -> Self {
        Self { position, forward, velocity: [0.0; 3], spin: [0.0; 3], speed: 0.0 }
    }

    pub(crate) fn state(&self) -> CarState {
        CarState::new(self.position, self.forward, self.velocity, self.spin)
    }

    pub(crate) fn drive(&mut self, controls: Controls, dt: f64) {
        let engine = controls.throttle * (190.0 / self.speed.abs()).min(5.8);
        self.speed += if controls.reverse { -engine } else { engine } * dt;
        let slowing = (controls.brake * GRIP + 0.0006 * self.speed * self.speed) * dt;
        self.speed -= self.speed.clamp(-slowing, slowing);

        let most = GRIP / self.speed.abs();
        let yaw_rate = (self.speed * controls.steer * STEER_LOCK / WHEELBASE).clamp(-most, most);
        let [x, _, z] = self.forward;
        let (x, z) = (x + z * yaw_rate * dt, z - x * yaw_rate * dt);
        self.forward = [x, 0.0, z].map(|part| part / (x * x + z * z).sqrt());
        self.spin = [0.0, yaw_rate, 0.0];
        self.velocity = self.forward.map(|part| part * self.speed);
        self.position = [0, 1, 2].map(|axis| self.position[axis] + self.velocity[axis] * dt);
    }
}

//! How a car moves: two axles under a rigid body. Forces are per unit of the car's mass.
//!
//! The yaw inertia is that of the axles' shares of the mass, each sitting on its axle, which is
//! close to the truth for most cars. A side force at one axle then leaves the other unmoved.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec2, approach, follow, square};
use sparring_drive::car::Controls;

use super::gearbox::{Gearbox, Pull};
use super::road::Road;
use super::solid::{Solid, small_turn};
use super::tyre::Axle;
use super::{CarSpec, Driven, Frame};

/// However hard it pitches, an axle keeps this share of the load.
const LEAST_SHARE: f64 = 0.05;

/// The handbrake holds a standing car against this share of its grip.
const HANDBRAKE_HOLD: f64 = 0.4;

/// What a car's own parts are doing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Chassis {
    pub(super) gearbox: Gearbox,
    /// Of the front wheels, to the left.
    pub(super) steer_angle: f64,
    /// The tyres' push along the car, as far as the springs have followed it.
    pitch: f64,
    /// The tyres' force in the last step, in the world's frame.
    pub(super) tyre_force: Vec2,
}

/// What the world does to a car from outside.
pub(super) struct Conditions<'a> {
    pub(super) road: &'a Road,
    /// Of its tyres in this weather: 1 when dry.
    pub(super) grip: f64,
    /// From 0 in clean air to 1 right behind another car.
    pub(super) shelter: f64,
}

/// What the engine and the brakes ask for, along the car.
struct Pedals {
    drive: f64,
    brake: f64,
    /// The braking that would stop the car within the step.
    stopping: f64,
}

impl Chassis {
    pub(super) fn new(spec: &CarSpec, speed: f64) -> Self {
        let gearbox = Gearbox::new(&spec.engine, speed);
        Self { gearbox, steer_angle: 0.0, pitch: 0.0, tyre_force: Vec2::ZERO }
    }

    /// Changes the velocity and yaw rate of `body` by what acts on it for `dt`.
    pub(super) fn accelerate(
        &mut self,
        spec: &CarSpec,
        body: &mut Solid,
        controls: &Controls,
        conditions: &Conditions,
        dt: f64,
    ) {
        let (road, steering) = (conditions.road, &spec.steering);
        self.steer_angle =
            approach(self.steer_angle, controls.steer * steering.lock, steering.rate * dt);
        let pull = self.gearbox.step(&spec.engine, controls, body.velocity.dot(body.forward), dt);
        let downforce = spec.aero.downforce * body.inverse_mass * body.velocity.length_squared();
        let load = road.load(body.velocity, self.tyre_force, downforce);
        let circle = spec.tyres.grip * conditions.grip * road.grip * load * (1.0 / GRAVITY);

        // Outside forces come first, so that tyres which can hold against them do so exactly.
        body.velocity = conditions.coast(spec, body, dt);
        let pedals = Pedals::new(spec, controls, &pull, body.velocity.dot(body.forward), dt);
        if pedals.hold_still(body, circle, dt) {
            (body.velocity, body.yaw_rate) = (Vec2::ZERO, 0.0);
            (self.pitch, self.tyre_force) = (0.0, Vec2::ZERO);
            return;
        }

        let Frame { mass, wheelbase, front_weight, mass_height, pitch_time } = spec.frame;
        let moved_back = self.pitch * mass_height / (wheelbase * load.max(f64::EPSILON));
        let front_load = (front_weight - moved_back).clamp(LEAST_SHARE, 1.0 - LEAST_SHARE);
        let turn = small_turn(self.steer_angle);
        let axles = axles(spec, body, turn, circle, front_load, dt);
        let [front, rear] = tyre_forces(spec, &axles, &pedals, front_load, controls.handbrake);
        let [front, rear] = within_circle([turn.rotate(front), rear], circle);
        let moment = (front.y * (1.0 - front_weight) - rear.y * front_weight) * wheelbase;

        self.pitch = follow(self.pitch, front.x + rear.x, dt, pitch_time);
        self.tyre_force = body.to_world(front + rear);
        body.velocity += road.seen_from_above(self.tyre_force) * dt;
        body.yaw_rate += moment * mass * body.inverse_inertia * dt;
    }
}

impl Conditions<'_> {
    /// The velocity that drag and gravity alone would leave.
    fn coast(&self, spec: &CarSpec, body: &Solid, dt: f64) -> Vec2 {
        let drag = spec.aero.drag * (1.0 - spec.aero.slipstream * self.shelter) * body.inverse_mass;
        let speed = body.velocity.length();
        let slowing = (drag * square(speed) + self.road.rolling_drag) * dt;
        let kept = if slowing < speed { 1.0 - slowing / speed } else { 0.0 };
        body.velocity * kept + self.road.seen_from_above(self.road.downhill()) * dt
    }
}

impl Pedals {
    fn new(spec: &CarSpec, controls: &Controls, pull: &Pull, speed: f64, dt: f64) -> Self {
        let way = if controls.reverse { -1.0 } else { 1.0 };
        let to_limiter = ((pull.reach - way * speed) / dt).max(0.0);
        let drive = way * (controls.throttle * pull.force / spec.frame.mass).min(to_limiter);
        let unbraked = speed / dt + drive;
        let mut brake = controls.brake * spec.brakes.strength;
        if controls.handbrake && unbraked.abs() < HANDBRAKE_HOLD * spec.tyres.grip {
            brake = unbraked.abs();
        }
        let brake = brake.min(unbraked.abs()).copysign(-unbraked);
        Self { drive, brake, stopping: unbraked.abs() }
    }

    /// Whether brakes and tyres can easily end all motion within the step.
    fn hold_still(&self, body: &Solid, circle: f64, dt: f64) -> bool {
        let sideways =
            body.forward.perp_dot(body.velocity).abs() + body.yaw_rate.abs() * body.half.x;
        self.brake.abs() >= self.stopping && sideways + self.stopping * dt < 0.5 * circle * dt
    }
}

/// The front axle and the rear one, with the front wheels pointing along `turn`.
//
// A tyre under more load holds more, but is no stiffer: its peak moves out to a larger slip angle.
fn axles(
    spec: &CarSpec,
    body: &Solid,
    turn: Vec2,
    circle: f64,
    front_load: f64,
    dt: f64,
) -> [Axle; 2] {
    let (tyres, front_weight) = (&spec.tyres, spec.frame.front_weight);
    let (velocity, spin) = (body.to_local(body.velocity), body.yaw_rate * spec.frame.wheelbase);
    let front_hub = velocity + Vec2::Y * (spin * (1.0 - front_weight));
    let front_hub = Vec2::new(turn.dot(front_hub), turn.perp_dot(front_hub));
    let rear_hub = velocity - Vec2::Y * (spin * front_weight);
    let axle = |hub, weight: f64, load: f64, reserve: f64, slip: f64| {
        let hold = circle * load * (1.0 + reserve);
        Axle::new(hub, hold, slip * load / weight, tyres.sliding, weight / dt)
    };
    [
        axle(front_hub, front_weight, front_load, 0.0, tyres.front_slip),
        axle(rear_hub, 1.0 - front_weight, 1.0 - front_load, tyres.rear_reserve, tyres.rear_slip),
    ]
}

/// Shares the pedals out between the axles, and returns each one's force in its wheels' frame.
fn tyre_forces(
    spec: &CarSpec,
    [front, rear]: &[Axle; 2],
    pedals: &Pedals,
    front_load: f64,
    handbrake: bool,
) -> [Vec2; 2] {
    let mut front_drive = match spec.engine.driven {
        Driven::Front => pedals.drive,
        Driven::Rear => 0.0,
        Driven::All => pedals.drive * front_load,
    };
    let mut rear_drive = pedals.drive - front_drive;
    if spec.engine.traction_control {
        front_drive = front.within_traction(front_drive);
        rear_drive = rear.within_traction(rear_drive);
    }
    let mut rear_brake = pedals.brake * (1.0 - front_load);
    let mut front_brake = pedals.brake - rear_brake;
    if spec.brakes.abs {
        // The front takes what the rear cannot spare, so too much brake means understeer.
        rear_brake = rear.within_spare(rear_brake);
        front_brake = front.within_hold(pedals.brake - rear_brake);
    }
    let rear_force = if handbrake {
        rear.locked((pedals.stopping - front_brake.abs()).max(0.0))
    } else {
        rear.force(rear_drive + rear_brake)
    };
    [front.force(front_drive + front_brake), rear_force]
}

/// The rear's reserve balances the car, and must not lift it above its friction circle.
fn within_circle([front, rear]: [Vec2; 2], circle: f64) -> [Vec2; 2] {
    let total = (front + rear).length_squared();
    let scale = if total > square(circle) { circle / total.sqrt() } else { 1.0 };
    [front * scale, rear * scale]
}

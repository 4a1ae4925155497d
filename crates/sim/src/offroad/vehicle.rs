//! One car as Rapier's ray-cast vehicle. Rapier moves it; this file only sets it up and works it.

use rapier3d::control::{DynamicRayCastVehicleController, WheelTuning};
use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Mat3, Vec3, approach, square};
use sparring_drive::car::{CarState, Controls};
use sparring_drive::track::{Place, Surface};

use super::land::{local, widened};
use crate::circuit::{CarSpec, Driven};

/// In widths of the car: the wheels' radius, the springs' length unloaded, by how much the car's
/// weight shortens them, and the gap under the body then.
const WHEEL_RADIUS: f64 = 0.22;
const SPRING_LENGTH: f64 = 0.29;
const SAG: f64 = 0.105;
const CLEARANCE: f64 = 0.25;
/// The height of the body, in widths of the car.
const BODY_HEIGHT: f64 = 0.45;
/// The damping ratios of the springs, going in and coming out.
const DAMPING: [f64; 2] = [0.5, 0.65];
/// In each step, Rapier has a tyre stop this share of its sideways motion, times its stiffness.
const SIDE_RESPONSE: f64 = 0.2;
/// A tyre has all its grip at this share of its best slip angle, as Rapier's is linear up to there.
const SATURATION: f64 = 0.6;
/// Reverse gear reaches this share of the top speed.
const REVERSE: f64 = 0.25;
/// Marks the colliders of cars, to which it adds their index.
pub(super) const FIRST_CAR: u128 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Vehicle {
    pub spec: CarSpec,
    pub controls: Controls,
    /// Of its tyres in the present weather.
    pub grip: f64,
    /// It has none until the first step after it was put somewhere.
    pub place: Option<Place>,
    pub on_road: bool,
    pub controller: DynamicRayCastVehicleController,
    wheel_angle: f64,
}

impl Vehicle {
    /// Its body's origin is at the height of its centre of mass, with x forwards and z up.
    pub(super) fn new(spec: CarSpec, index: usize, physics: &mut PhysicsWorld) -> Self {
        let (width, length, frame) = (spec.body.width, spec.body.length, spec.frame);
        let (half, height) =
            (Vec3::new(length, width, BODY_HEIGHT * width) / 2.0, ride_height(&spec));
        let squares = Vec3::new(width, length, 2.0 * BODY_HEIGHT * width).map(square);
        let inertia =
            Vec3::new(squares.x + squares.z, squares.y + squares.z, squares.x + squares.y);
        let centre = Vec3::X * (frame.front_weight - 0.5) * frame.wheelbase;
        let mass = MassProperties::new(
            narrowed(centre),
            frame.mass as f32,
            narrowed(inertia * frame.mass / 12.0),
        );
        let body = RigidBodyBuilder::dynamic().additional_mass_properties(mass).can_sleep(false);
        let shell = ColliderBuilder::cuboid(half.x as f32, half.y as f32, half.z as f32)
            .translation(narrowed(Vec3::Z * (CLEARANCE * width + half.z - height)))
            .density(0.0)
            .friction(0.2)
            .user_data(FIRST_CAR + index as u128);
        let (chassis, _) = physics.insert(body, shell);
        // The wheels need the mass before the first step, in which Rapier would find it.
        physics.bodies[chassis].recompute_mass_properties_from_colliders(&physics.colliders);
        let mut controller = DynamicRayCastVehicleController::new(chassis);
        controller.index_up_axis = 2;

        let frequency = (GRAVITY / (SAG * width)).sqrt();
        let tuning = WheelTuning {
            suspension_stiffness: (0.25 * square(frequency)) as f32,
            suspension_compression: (0.5 * DAMPING[0] * frequency) as f32,
            suspension_damping: (0.5 * DAMPING[1] * frequency) as f32,
            max_suspension_travel: (SPRING_LENGTH * width) as f32,
            max_suspension_force: (2.5 * frame.mass * GRAVITY) as f32,
            ..WheelTuning::default()
        };
        let top = (WHEEL_RADIUS + SPRING_LENGTH - SAG) * width - height;
        for [along, across] in [[0.5, 0.45], [0.5, -0.45], [-0.5, 0.45], [-0.5, -0.45]] {
            let mount = narrowed(Vec3::new(along * frame.wheelbase, across * width, top));
            let [spring, radius] = [SPRING_LENGTH, WHEEL_RADIUS].map(|it| (it * width) as f32);
            controller.add_wheel(mount, -Vector::Z, -Vector::Y, spring, radius, &tuning);
        }
        let controls = Controls::default();
        Self {
            spec,
            controls,
            grip: 1.0,
            place: None,
            on_road: false,
            controller,
            wheel_angle: 0.0,
        }
    }

    /// Stands it on ground with this normal. It keeps its speed.
    pub(super) fn stand(
        &self,
        body: &mut RigidBody,
        foot: Vec3,
        forward: Vec3,
        up: Vec3,
        origin: Vec3,
    ) {
        let left = up.cross(forward.with_z(0.0)).normalize_or(Vec3::Y);
        let axes = Mat3::from_cols(left.cross(up), left, up).as_mat3().to_cols_array();
        body.set_rotation(Rotation::from_mat3(&Matrix::from_cols_array(&axes)).normalize(), true);
        body.set_translation(local(foot + Vec3::Z * ride_height(&self.spec) / up.z, origin), true);
    }

    pub(super) fn state(&self, body: &RigidBody, origin: Vec3) -> CarState {
        let (pose, up) = (body.position(), *body.rotation() * Vector::Z);
        let mut state = CarState::new(
            (origin + widened(pose.translation)).into(),
            widened(pose.rotation * Vector::X).into(),
            widened(body.velocity_at_point(pose.translation)).into(),
        );
        (state.up, state.yaw_rate) = (widened(up).into(), body.angvel().dot(up).into());
        state
    }

    pub(super) fn is_airborne(&self) -> bool {
        self.controller.wheels().iter().all(|wheel| !wheel.raycast_info().is_in_contact)
    }

    /// Turns the controls into the wheels' angles and forces, and lets the air act on the body.
    pub(super) fn work(&mut self, body: &mut RigidBody, surface: Surface, dt: f64) {
        let (CarSpec { frame, tyres, steering, engine, brakes, aero, .. }, controls) =
            (self.spec, self.controls);
        let (velocity, forward) = (widened(body.linvel()), widened(*body.rotation() * Vector::X));
        let speed = velocity.length();
        let air = velocity * speed * aero.drag
            + widened(*body.rotation() * Vector::Z) * square(speed) * aero.downforce;
        body.apply_impulse(narrowed(-air * dt), true);

        self.wheel_angle =
            approach(self.wheel_angle, controls.steer * steering.lock, steering.rate * dt);
        let (sign, top) = if controls.reverse { (-1.0, REVERSE) } else { (1.0, 1.0) };
        let limiter = ((top * engine.top_speed - sign * velocity.dot(forward))
            / (0.02 * engine.top_speed))
            .clamp(0.0, 1.0);
        let drive = controls.throttle * limiter * engine.force.min(engine.power / speed.max(1e-3));
        let braking =
            frame.mass * (controls.brake * brakes.strength + GRAVITY * surface.rolling_drag);

        let wheels = self.controller.wheels_mut();
        let loads: [f64; 4] = std::array::from_fn(|at| wheels[at].wheel_suspension_force.into());
        let is_driven = |at: usize| {
            engine.driven == Driven::All || (at < 2) == (engine.driven == Driven::Front)
        };
        let driven_load: f64 = (0..4).filter(|&at| is_driven(at)).map(|at| loads[at]).sum();
        for (at, wheel) in wheels.iter_mut().enumerate() {
            let (weight, slip, reserve) = match at {
                0 | 1 => (frame.front_weight, tyres.front_slip, 0.0),
                _ => (1.0 - frame.front_weight, tyres.rear_slip, tyres.rear_reserve),
            };
            let friction = self.grip * surface.grip * tyres.grip / GRAVITY;
            // Rapier's tyres answer to sideways speed. This makes them answer to their slip angle.
            let stiffness = 0.5 * weight * tyres.grip * dt
                / (SIDE_RESPONSE * SATURATION * slip * speed.max(1e-3));
            wheel.side_friction_stiffness = stiffness.min(0.5) as f32;
            wheel.friction_slip = (friction * (1.0 + reserve)) as f32;
            wheel.steering = if at < 2 { self.wheel_angle as f32 } else { 0.0 };

            let share = |total: f64| loads[at] / total.max(1e-3 * frame.mass);
            let push = if is_driven(at) { drive * share(driven_load) } else { 0.0 };
            let locked = if controls.handbrake && at >= 2 { f64::MAX } else { 0.0 };
            let net = push - (braking * share(loads.iter().sum())).max(locked);
            // Rapier would let a tyre push twice as hard as it can turn.
            let force = net.abs().min(friction * loads[at]);
            wheel.engine_force = if net > 0.0 { (sign * force) as f32 } else { 0.0 };
            wheel.brake = if net > 0.0 { 0.0 } else { (force * dt) as f32 };
        }
    }
}

/// Of the body's origin, at rest. A car on such springs cannot carry its mass any lower.
fn ride_height(spec: &CarSpec) -> f64 {
    spec.frame.mass_height.max(0.3 * spec.body.width)
}

pub(super) fn narrowed(vector: Vec3) -> Vector {
    local(vector, Vec3::ZERO)
}

//! A hang glider and its pilot, as a point mass under lift, drag and weight.

use serde::{Deserialize, Serialize};
use sparring_core::math::{
    GRAVITY, Vec2, Vec3, angle_of, direction, follow, lerp, ramp, sincos, square,
};
use sparring_core::random::Stream;
use sparring_core::terrain::HeightField;
use sparring_soar::{Controls, Polar, Pose, Senses, speed_scale};

use super::patch::Patch;
use super::{AirSample, Wing};

/// The time constant of the variometer, in seconds.
pub const VARIOMETER_LAG: f64 = 0.7;
/// Its noise at 10 Hz, in m/s.
const VARIOMETER_NOISE: f64 = 0.1;
/// With the bar right out, the wing is trimmed for this share of its stall speed.
const BAR_OUT: f64 = 0.88;
/// How fast pitch stability takes the path back to a steady glide, in 1/s.
const PITCH_STIFFNESS: f64 = 1.6;
const MOST_BANK: f64 = 1.3;
const WALKING_SPEED: f64 = 1.2;
/// On level ground, legs push with this acceleration from rest, and not at all at this speed.
const LEGS: [f64; 2] = [3.5, 7.0];
/// On foot, full roll turns the glider at this rate, in rad/s.
const PIVOT_RATE: f64 = 1.2;
/// A landing is upright within these: the speeds into and along the ground, bank and gradient.
const UPRIGHT: [f64; 4] = [3.5, 8.0, 0.35, 0.47];

/// What a glider's feet are doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Footing {
    /// Standing still.
    Standing,
    /// Carrying the wing.
    Walking,
    /// Running to take off.
    Running,
    /// Off the ground.
    Flying,
    /// Standing where it landed.
    Landed,
    /// It hit the ground, and stays there until it is put somewhere else.
    Crashed,
}

impl Footing {
    /// Every one, in the order of declaration.
    pub const ALL: &[Self] =
        &[Self::Standing, Self::Walking, Self::Running, Self::Flying, Self::Landed, Self::Crashed];

    /// Its name in telemetry and in replays.
    pub fn name(self) -> &'static str {
        ["standing", "walking", "running", "flying", "landed", "crashed"][self as usize]
    }
}

/// One glider.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Glider {
    /// Of the pilot's feet, in m.
    pub position: Vec3,
    /// Over the ground, in m/s.
    pub velocity: Vec3,
    /// The unit vector along which it points.
    pub nose: Vec2,
    /// In radians, positive with the left wing down.
    pub bank: f64,
    /// True airspeed, in m/s.
    pub airspeed: f64,
    /// Above the ground, in m.
    pub height: f64,
    /// What its feet are doing.
    pub footing: Footing,
    roll_rate: f64,
    /// The angle of attack, as the sea-level speed that it gives in a straight glide.
    bar: f64,
    density: f64,
    variometer: f64,
    variometer_noise: f64,
    time_flying: f64,
    /// The wing, with its speeds at the mass that it carries.
    wing: Wing,
    noise: Stream,
    #[serde(skip)]
    patch: Patch,
}

impl Glider {
    /// A glider that stands at a pose. `noise` feeds its variometer.
    pub fn new(wing: &Wing, pilot_mass: f64, pose: Pose, noise: Stream) -> Self {
        let reference_mass = wing.mass + pilot_mass;
        let scale = (reference_mass / wing.reference_mass).sqrt();
        let (polar, trim_speed, top_speed) =
            (wing.polar.scaled(scale), wing.trim_speed * scale, wing.top_speed * scale);
        Self {
            position: pose.position,
            velocity: Vec3::ZERO,
            nose: direction(pose.heading),
            bank: 0.0,
            airspeed: 0.0,
            height: 0.0,
            footing: Footing::Standing,
            roll_rate: 0.0,
            bar: trim_speed,
            density: super::density(pose.position.z),
            variometer: 0.0,
            variometer_noise: 0.0,
            time_flying: 0.0,
            wing: Wing { polar, reference_mass, trim_speed, top_speed, ..wing.clone() },
            noise,
            patch: Patch::default(),
        }
    }

    /// Its wing, with the speeds that it has under this pilot.
    pub fn wing(&self) -> &Wing {
        &self.wing
    }

    /// Its polar at sea level, under this pilot.
    pub fn polar(&self) -> &Polar {
        &self.wing.polar
    }

    /// Stands it at a pose.
    pub fn stand(&mut self, pose: Pose) {
        (self.position, self.nose) = (pose.position, direction(pose.heading));
        self.patch = Patch::default();
        (self.velocity, self.footing, self.bar) =
            (Vec3::ZERO, Footing::Standing, self.wing.trim_speed);
        (self.bank, self.roll_rate, self.airspeed, self.height) = Default::default();
        (self.variometer, self.density) = (0.0, super::density(pose.position.z));
    }

    /// Puts it at a pose in a steady glide at trim speed, `height` above the ground.
    pub fn glide(&mut self, pose: Pose, height: f64, air: &AirSample) {
        self.stand(pose);
        let scale = speed_scale(1.0, air.density);
        let (speed, sink) = (self.bar * scale, self.wing.polar.sink(self.bar) * scale);
        self.velocity =
            air.velocity + (self.nose * (square(speed) - square(sink)).sqrt()).extend(-sink);
        (self.airspeed, self.height, self.density) = (speed, height, air.density);
        (self.footing, self.variometer, self.time_flying) =
            (Footing::Flying, self.velocity.z, 60.0);
    }

    /// Whether the wing is at or past its stall.
    pub fn is_stalled(&self) -> bool {
        self.footing == Footing::Flying && self.bar < self.wing.polar.stall_speed()
    }

    /// What its pilot senses.
    #[inline]
    pub fn senses(&self) -> Senses {
        Senses {
            position: self.position,
            ground_velocity: self.velocity.truncate(),
            variometer: self.variometer + self.variometer_noise,
            airspeed: self.airspeed,
            height: self.height,
            heading: angle_of(self.nose),
            bank: self.bank,
            density: self.density,
            on_ground: self.footing != Footing::Flying,
        }
    }

    /// Moves on by `dt` seconds, which may be up to a quarter of a second.
    #[inline]
    pub fn step(&mut self, controls: Controls, air: &AirSample, terrain: &HeightField, dt: f64) {
        let sane = |control: f64| if control.is_nan() { 0.0 } else { control.clamp(-1.0, 1.0) };
        let controls =
            Controls { roll: sane(controls.roll), pitch: sane(controls.pitch), ..controls };
        let (stall, trim) = (self.wing.polar.stall_speed(), self.wing.trim_speed);
        let travel =
            if controls.pitch > 0.0 { self.wing.top_speed - trim } else { trim - BAR_OUT * stall };
        self.bar = follow(self.bar, trim + controls.pitch * travel, dt, self.wing.pitch_lag);
        self.density = air.density;
        let before = self.velocity;
        match self.footing {
            Footing::Crashed => {}
            Footing::Flying => {
                if controls.flare {
                    self.flare(air, dt)
                } else {
                    self.fly(controls.roll, air, dt)
                }
                self.position += before.midpoint(self.velocity) * dt;
                self.time_flying += dt;
                self.meet_ground(controls, terrain);
            }
            _ => self.go_on_foot(controls, air, terrain, dt),
        }
        self.variometer = follow(self.variometer, self.velocity.z, dt, VARIOMETER_LAG);
        // Two uniform draws make a bell that is near enough to normal, at a fraction of the cost.
        let draw = self.noise.unit() + self.noise.unit() - 1.0;
        self.variometer_noise = VARIOMETER_NOISE * draw * (0.6 / dt.max(1e-3)).sqrt();
    }

    // At the angle of attack that glides at (v0, s0), the air's force at a speed v is (v / v0)²
    // times the weight, and the share s0 / v0 of it is drag. So a steady glide is on the polar, and
    // a steady turn flies at v0 / sqrt(cos φ) and sinks at s0 / cos^1.5 φ.
    #[inline]
    fn fly(&mut self, roll: f64, air: &AirSample, dt: f64) {
        let (scale, stall) = (speed_scale(1.0, air.density), self.wing.polar.stall_speed());
        let flow = self.velocity - air.velocity;
        let speed = flow.length().max(1.0);
        let stalled = if self.bar < stall { ramp(self.bar, stall, 0.9 * stall) } else { 0.0 };
        let (sin_bank, cos_bank) = self.roll(roll, speed / scale, stalled, air, dt);

        let trimmed = self.bar.max(stall);
        let drag_share = (self.wing.polar.sink(trimmed) / trimmed * (1.0 + 1.5 * stalled)).min(0.9);
        let force_at = |speed: f64| square(speed / (trimmed * scale));
        let sin_path = flow.z / speed;
        let slowing = force_at(speed) * drag_share + sin_path;
        let speed = (speed - GRAVITY * slowing * dt).max(1.0);

        // A path that is not the steady one changes the angle of attack, up to the stall's.
        let lift = force_at(speed) * (1.0 - square(drag_share)).sqrt()
            - PITCH_STIFFNESS * slowing * speed / GRAVITY;
        let lift = lift.clamp(0.0, square(speed / (stall * scale))) * (1.0 - 0.3 * stalled);
        let (cos_path, bend) = ((1.0 - square(sin_path)).max(0.04).sqrt(), GRAVITY * dt / speed);
        let sin_path =
            (sin_path + bend * cos_path * (lift * cos_bank - cos_path)).clamp(-0.95, 0.95);
        let turn = (bend * lift * sin_bank / cos_path).clamp(-1.0, 1.0);
        let rotation = Vec2::new(1.0, turn * (1.0 + square(turn) / 3.0));
        self.nose = flow.truncate().rotate(rotation).normalize_or(self.nose);
        self.velocity =
            air.velocity + (self.nose * (1.0 - square(sin_path)).sqrt()).extend(sin_path) * speed;
        self.airspeed = speed;
    }

    /// Rolls, and returns the sine and cosine of the step's mean bank.
    #[inline]
    fn roll(
        &mut self,
        control: f64,
        speed: f64,
        stalled: f64,
        air: &AirSample,
        dt: f64,
    ) -> (f64, f64) {
        let authority =
            (speed / self.wing.trim_speed).sqrt().clamp(0.4, 1.4) * (1.0 - 0.7 * stalled);
        // A stalled wing drops further into whatever bank it has.
        let wanted = control * self.wing.roll_rate * authority + stalled * self.bank;
        self.roll_rate = follow(self.roll_rate, wanted, dt, self.wing.roll_lag);
        let lifted_tip = air.lift_gradient.dot(self.nose.perp()) * (1.0 - 0.5 * square(self.bank));
        let before = self.bank;
        self.bank = (before + (self.roll_rate - lifted_tip) * dt).clamp(-MOST_BANK, MOST_BANK);
        sincos(before.midpoint(self.bank))
    }

    /// The wing is thrown past its stall: it holds the pilot up for a moment, and brakes hard.
    fn flare(&mut self, air: &AirSample, dt: f64) {
        let (flow, stall) = (
            self.velocity - air.velocity,
            self.wing.polar.stall_speed() * speed_scale(1.0, air.density),
        );
        let force = flow.length_squared() / square(stall);
        let braked = flow / (1.0 + 0.9 * GRAVITY * dt * flow.length() / square(stall));
        let lift = (1.25 * force).min(1.15) * flow.truncate().length() / flow.length().max(0.1);
        self.velocity = air.velocity + braked + Vec3::Z * GRAVITY * (lift - 1.0) * dt;
        (self.airspeed, self.roll_rate) = (braked.length(), 0.0);
    }

    #[inline]
    fn meet_ground(&mut self, controls: Controls, terrain: &HeightField) {
        let ground = self.patch.ground(terrain, self.position.truncate());
        self.height = self.position.z - ground.height;
        if self.height >= 0.0 {
            return;
        }
        (self.position.z, self.height) = (ground.height, 0.0);
        if controls.run && self.time_flying < 3.0 {
            return self.footing = Footing::Running;
        }
        let normal = Vec3::from(ground.normal());
        let (into, along) =
            (-self.velocity.dot(normal), self.velocity.reject_from(normal).length());
        let touchdown = [into, along, self.bank.abs(), Vec2::from(ground.gradient).length()];
        let is_upright = touchdown.into_iter().zip(UPRIGHT).all(|(value, most)| value <= most);
        self.footing = if is_upright { Footing::Landed } else { Footing::Crashed };
        (self.velocity, self.airspeed, self.roll_rate) = (Vec3::ZERO, 0.0, 0.0);
        self.bank = if is_upright { 0.0 } else { self.bank };
    }

    fn go_on_foot(&mut self, controls: Controls, air: &AirSample, terrain: &HeightField, dt: f64) {
        let (speed, at) = (self.velocity.length(), self.position.truncate());
        let rise = terrain.ground_or_edge(at).rise_along(self.nose);
        let along = self.nose.extend(rise).normalize();
        let scale = speed_scale(1.0, air.density);
        self.airspeed = (self.velocity - air.velocity).dot(along).max(0.0);
        let carried = square(self.airspeed / (1.08 * self.wing.polar.stall_speed() * scale));
        let speed = if controls.run {
            let legs =
                LEGS[0] * (1.0 - speed / LEGS[1]).max(-0.5) * lerp(1.0, 0.5, carried.min(1.0));
            (speed + (legs - GRAVITY * (along.z + 0.08 * carried)) * dt).max(0.0)
        } else {
            // A run that is given up takes a few strides to stop.
            (speed - 6.0 * dt).max(if controls.walk { WALKING_SPEED } else { 0.0 })
        };
        if controls.roll != 0.0 {
            self.nose = self
                .nose
                .rotate(direction(controls.roll * PIVOT_RATE * dt / (1.0 + 0.3 * speed)))
                .normalize();
        }
        self.velocity = along * speed;
        let at = at + self.velocity.truncate() * dt;
        (self.position, self.height, self.bank) =
            (at.extend(terrain.ground_or_edge(at).height), 0.0, 0.0);
        // It flies once the wing carries it, and the ground falls away faster than the wing sinks.
        let sink = self.wing.polar.sink_in_turn(self.airspeed, scale, 1.0);
        let lifts = controls.run
            && speed > 1.0
            && carried >= 1.0
            && air.velocity.z - sink > self.velocity.z;
        self.footing = match self.footing {
            _ if lifts => Footing::Flying,
            _ if speed > WALKING_SPEED || controls.run => Footing::Running,
            _ if speed > 0.0 => Footing::Walking,
            Footing::Landed => Footing::Landed,
            _ => Footing::Standing,
        };
        if lifts {
            (self.position.z, self.height, self.time_flying) = (self.position.z + 0.3, 0.3, 0.0);
        }
    }
}

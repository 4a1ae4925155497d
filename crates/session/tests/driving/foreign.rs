//! Cars that are unlike the built-in ones, or unlike what their driver is told.

use sparring_core::math::{Vec2, angle_of, direction, follow, square, tan};
use sparring_core::random::Stream;
use sparring_drive::car::{CarProfile, CarState, Controls};
use sparring_drive::track::{Track, builtin};
use sparring_sim::circuit::{CarSpec, Driven};

use crate::bench::{Bench, Physics, car, circuit_for};

fn random_car(stream: &mut Stream) -> CarSpec {
    let mut spec = car("gt");
    spec.tyres.grip = stream.between(5.0, 20.0);
    spec.tyres.rear_reserve = stream.between(0.05, 0.25);
    spec.tyres.front_slip = stream.between(0.06, 0.18);
    spec.tyres.rear_slip = spec.tyres.front_slip * stream.between(0.7, 1.0);
    spec.frame.front_weight = stream.between(0.42, 0.6);
    spec.engine.driven = [Driven::Front, Driven::Rear, Driven::All][stream.index(3)];
    spec.engine.traction_control = stream.chance(0.5);
    spec.brakes.abs = stream.chance(0.5);
    spec.brakes.strength = 1.2 * spec.tyres.grip;
    spec.steering.delay = stream.between(0.0, 0.15);
    spec
}

#[test]
fn random_cars_with_up_to_150_ms_of_delay_keep_to_their_lines() {
    for seed in 0..16 {
        let spec = random_car(&mut Stream::new(seed, 0, "car"));
        let lap = Bench::racing(&builtin::generated(seed), spec).lap(|| 0.02);
        assert!(lap.error < 0.5, "seed {seed}: {lap:?}, {spec:?}");
    }
}

#[test]
fn steering_and_tyres_that_differ_from_the_profile_are_learned() {
    for (slip, lock) in [(1.4, 0.85), (0.7, 1.15)] {
        let mut bench = Bench::racing(&circuit_for("gt"), car("gt"));
        let handling = &mut bench.profile.handling;
        handling.front_slip *= slip;
        handling.rear_slip *= slip;
        handling.steer_lock *= lock;
        let lap = bench.lap(|| 0.02);
        assert!(lap.error < 0.25, "{slip}, {lock}: {lap:?}");
    }
}

/// A car without tyres: it goes where it points, and the steering sets how fast that changes.
struct Arcade {
    car: CarProfile,
    position: Vec2,
    heading: f64,
    speed: f64,
    yaw_rate: f64,
}

impl Physics for Arcade {
    fn state(&self) -> CarState {
        let forward = direction(self.heading).extend(0.0);
        let position = self.position.extend(0.0);
        let mut state =
            CarState::new(position.into(), forward.into(), (forward * self.speed).into());
        state.yaw_rate = self.yaw_rate;
        state
    }

    fn advance(&mut self, _: &Track, controls: Controls, dt: f64) {
        let (limits, handling) = (self.car.envelope, self.car.handling);
        let braking = (controls.brake * handling.full_brake).min(limits.braking);
        let push = controls.throttle * limits.engine(self.speed) - braking;
        self.speed = (self.speed + (push - limits.drag * square(self.speed)) * dt).max(0.0);
        let wanted = self.speed * tan(controls.steer * handling.steer_lock) / handling.wheelbase;
        let most = limits.cornering / self.speed.max(0.1);
        self.yaw_rate = follow(self.yaw_rate, wanted.clamp(-most, most), dt, 0.03);
        self.position += direction(self.heading + 0.5 * self.yaw_rate * dt) * self.speed * dt;
        self.heading += self.yaw_rate * dt;
    }
}

#[test]
fn an_arcade_car_without_tyres_keeps_to_its_line() {
    let mut bench = Bench::racing(&builtin::generated(3), car("gt"));
    (bench.profile.handling.front_slip, bench.profile.handling.rear_slip) = (0.0, 0.0);
    let car = bench.profile;
    let mut bench = bench.with_physics(|at| Arcade {
        car,
        position: at.position,
        heading: angle_of(at.forward),
        speed: 0.0,
        yaw_rate: 0.0,
    });
    let lap = bench.lap(|| 0.02);
    assert!(lap.error < 0.4, "{lap:?}");
}

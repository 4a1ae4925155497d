//! Cars drawn at random, in either kind of physics.

use sparring_core::math::GRAVITY;
use sparring_core::random::Stream;
use sparring_drive::car::{Body, CarProfile, CarState, Controls};
use sparring_drive::race::Pose;
use sparring_drive::track::Track;
use sparring_sim::arcade::{ArcadeCar, ArcadeSpec};
use sparring_sim::circuit::{CarSpec, Driven, World};

/// The true figures of a car that its driver is told nothing about.
#[derive(Clone, Copy, Debug)]
pub enum Stranger {
    /// With slip-angle tyres.
    Tyres(CarSpec),
    /// Without.
    Arcade(ArcadeSpec),
}

impl Stranger {
    /// A car with 0.5 to 2 g of grip, any wheels driven and up to 150 ms of delay. Half have ABS,
    /// half have traction control, and a third have wings.
    pub fn with_tyres(seed: u64) -> Self {
        let (mut spec, mut stream) = (CarSpec::default(), Stream::new(seed, 0, "car"));
        spec.engine.driven = [Driven::Front, Driven::Rear, Driven::All][stream.index(3)];
        (spec.engine.traction_control, spec.brakes.abs) = (stream.chance(0.5), stream.chance(0.5));
        let has_wings = stream.chance(1.0 / 3.0);
        let mut draw = |low, high| stream.between(low, high);
        spec.body = Body::new(draw(3.8, 5.0), draw(1.7, 2.1));
        spec.frame.mass = draw(800.0, 1800.0);
        spec.frame.wheelbase = spec.body.length * draw(0.54, 0.64);
        spec.frame.front_weight = draw(0.42, 0.6);
        spec.frame.mass_height = draw(0.25, 0.45);
        spec.tyres.grip = GRAVITY * draw(0.5, 2.0);
        spec.tyres.rear_reserve = draw(0.05, 0.25);
        spec.tyres.front_slip = draw(0.06, 0.18);
        spec.tyres.rear_slip = spec.tyres.front_slip * draw(0.7, 1.0);
        (spec.steering.lock, spec.steering.rate) = (draw(0.4, 0.7), draw(1.5, 5.0));
        spec.steering.delay = draw(0.0, 0.15);
        spec.engine.force = spec.frame.mass * draw(3.0, 9.0);
        spec.engine.power = spec.frame.mass * draw(80.0, 350.0);
        spec.engine.top_speed = draw(45.0, 85.0);
        spec.aero.drag = draw(0.4, 1.0);
        spec.aero.downforce = if has_wings { draw(0.5, 2.0) } else { 0.0 };
        spec.brakes.strength = spec.tyres.grip * draw(1.0, 1.8) * if has_wings { 1.5 } else { 1.0 };
        Self::Tyres(spec)
    }

    /// An arcade car. For half of them the steering sets the yaw rate, and for the rest the
    /// curvature. Half of them drift.
    pub fn arcade(seed: u64) -> Self {
        let mut stream = Stream::new(seed, 0, "arcade car");
        let (sets_yaw_rate, drifts) = (stream.chance(0.5), stream.chance(0.5));
        let mut draw = |low, high| stream.between(low, high);
        Self::Arcade(ArcadeSpec {
            body: Body::new(draw(3.8, 5.0), draw(1.7, 2.1)),
            turning_radius: draw(4.0, 7.0),
            yaw_rate: if sets_yaw_rate { draw(1.4, 2.5) } else { 40.0 },
            steering_lag: draw(0.0, 0.15),
            drift: if drifts { draw(0.05, 0.3) } else { 0.0 },
            grip: GRAVITY * draw(0.8, 2.5),
            acceleration: draw(6.0, 15.0),
            braking: draw(8.0, 30.0),
            top_speed: draw(35.0, 80.0),
        })
    }

    /// The car as a driver who knew its true figures would describe it.
    pub fn profile(&self) -> CarProfile {
        match self {
            Self::Tyres(spec) => spec.profile(),
            Self::Arcade(spec) => spec.profile(),
        }
    }

    /// The car at rest, in physics of its own.
    pub fn at(&self, position: [f64; 3], forward: [f64; 3]) -> Physics {
        match *self {
            Self::Tyres(spec) => {
                let mut world = World::new();
                world.add_car(spec, position, forward);
                Physics::Tyres(world)
            }
            Self::Arcade(spec) => Physics::Arcade(ArcadeCar::new(spec, position, forward)),
        }
    }
}

/// One car, as a game would have it.
#[derive(Clone, Debug)]
pub enum Physics {
    /// A world with one car in it.
    Tyres(World),
    /// An arcade car.
    Arcade(ArcadeCar),
}

impl Physics {
    /// Where the car is and how it moves.
    pub fn state(&self) -> CarState {
        match self {
            Self::Tyres(world) => world.state(0),
            Self::Arcade(car) => car.state(),
        }
    }

    /// Holds `controls` for `dt` seconds.
    pub fn step(&mut self, track: &Track, controls: Controls, dt: f64) {
        match self {
            Self::Tyres(world) => {
                world.set_controls(0, controls);
                world.step(track, dt);
            }
            Self::Arcade(car) => car.step(track, &controls, dt),
        }
    }

    /// Puts the car somewhere else, at rest.
    pub fn reset(&mut self, pose: Pose) {
        match self {
            Self::Tyres(world) => world.reset(0, pose.position, pose.forward),
            Self::Arcade(car) => car.reset(pose.position, pose.forward),
        }
    }

    /// Changes the car's grip, as a share of its usual, and tells nobody.
    pub fn set_grip(&mut self, grip: f64) {
        match self {
            Self::Tyres(world) => world.set_grip(0, grip),
            Self::Arcade(car) => car.grip = grip,
        }
    }
}

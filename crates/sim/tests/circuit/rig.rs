//! A proving ground.

use std::sync::{Arc, LazyLock};

use sparring_core::math::{Vec2, Vec3, angle_between};
use sparring_drive::car::Controls;
use sparring_drive::track::{Track, TrackDef};
use sparring_sim::circuit::{CarSpec, World};

pub(crate) const DT: f64 = 0.01;

pub(crate) fn car(name: &str) -> CarSpec {
    CarSpec::named(name).expect("a built-in car")
}

pub(crate) fn controls(steer: f64, throttle: f64, brake: f64) -> Controls {
    let mut controls = Controls::default();
    (controls.steer, controls.throttle, controls.brake) = (steer, throttle, brake);
    controls
}

/// A stage from x = -1000 to x = 7000 along y = 0, whose height is a function of x.
pub(crate) fn straight(width: f64, height: impl Fn(f64) -> f64) -> TrackDef {
    let xs = (-100..=700).map(|i| 10.0 * f64::from(i));
    TrackDef::from_points("straight", &xs.map(|x| [x, 0.0, height(x)]).collect::<Vec<_>>(), width)
}

/// A world with its track. Where no car is named, it is the first.
#[derive(Clone)]
pub(crate) struct Rig {
    pub(crate) world: World,
    pub(crate) track: Arc<Track>,
    pub(crate) time: f64,
}

impl Rig {
    pub(crate) fn empty(track: &TrackDef) -> Self {
        Self {
            world: World::new(),
            track: Arc::new(Track::new(track).expect("a valid track")),
            time: 0.0,
        }
    }

    /// A car at the origin of a wide, level straight, driving east.
    pub(crate) fn level(spec: CarSpec, speed: f64) -> Self {
        static EMPTY: LazyLock<Rig> = LazyLock::new(|| Rig::empty(&straight(200.0, |_| 0.0)));
        EMPTY.clone().with(spec, [0.0, 0.0], Vec2::X, speed)
    }

    pub(crate) fn with(mut self, spec: CarSpec, at: [f64; 2], forward: Vec2, speed: f64) -> Self {
        let forward = forward.extend(0.0);
        let car = self.world.add_car(spec, [at[0], at[1], 0.0], forward.into());
        self.world.set_velocity(car, (forward * speed).into(), 0.0);
        self
    }

    /// Takes one step, and returns the car's acceleration.
    pub(crate) fn step(&mut self, controls: Controls) -> Vec2 {
        let before = self.velocity(0);
        self.world.set_controls(0, controls);
        self.world.step(&self.track, DT);
        self.time += DT;
        (self.velocity(0) - before) / DT
    }

    pub(crate) fn hold(&mut self, controls: Controls, seconds: f64) {
        for _ in 0..(seconds / DT).round() as usize {
            self.step(controls);
        }
    }

    /// Brakes until the car stands, and returns how far it went.
    pub(crate) fn stop(&mut self, brake: f64) -> f64 {
        let from = self.position(0);
        self.hold(controls(0.0, 0.0, brake), 20.0);
        assert_eq!(self.speed(), 0.0);
        self.position(0).distance(from)
    }

    pub(crate) fn position(&self, car: usize) -> Vec2 {
        Vec3::from(self.world.state(car).position).truncate()
    }

    pub(crate) fn velocity(&self, car: usize) -> Vec2 {
        Vec3::from(self.world.state(car).velocity).truncate()
    }

    pub(crate) fn speed(&self) -> f64 {
        self.velocity(0).length()
    }

    /// The angle between where the car points and where it goes.
    pub(crate) fn slip(&self) -> f64 {
        angle_between(Vec3::from(self.world.state(0).forward).truncate(), self.velocity(0)).abs()
    }
}

/// Asserts that `value` is from `least` to `most` times `reference`.
#[track_caller]
pub(crate) fn assert_share(value: f64, reference: f64, least: f64, most: f64) {
    let share = value / reference;
    assert!((least - 1e-9..=most + 1e-9).contains(&share), "{value} is {share} of {reference}");
}

//! A car without tyres, as a casual game would write it: the steering turns its nose, and its
//! course follows. It shows that the drivers do not depend on the physics of [`circuit`](crate::circuit).

use sparring_core::math::{Vec2, Vec3, angle_of, atan, direction, follow};
use sparring_drive::car::{Body, CarProfile, CarState, Controls};
use sparring_drive::track::{Place, Track};

/// Longer steps are split.
const LONGEST_STEP: f64 = 0.01;
/// The share of its speed that a car loses each second against a wall.
const WALL_DRAG: f64 = 3.0;

/// The figures of an arcade car.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ArcadeSpec {
    /// Its size.
    pub body: Body,
    /// Of the circle that full steering gives at low speed.
    pub turning_radius: f64,
    /// The most that full steering gives, in rad/s.
    pub yaw_rate: f64,
    /// Seconds that the yaw rate takes to follow the steering.
    pub steering_lag: f64,
    /// Seconds that its course takes to follow its nose.
    pub drift: f64,
    /// The most sideways acceleration. The pedals take nothing from it.
    pub grip: f64,
    /// From rest. It falls evenly to nothing at the top speed.
    pub acceleration: f64,
    /// At the full pedal, whatever the ground.
    pub braking: f64,
    /// In m/s.
    pub top_speed: f64,
}

impl ArcadeSpec {
    /// The car as a driver who knew its true figures would describe it.
    pub fn profile(&self) -> CarProfile {
        let mut profile = CarProfile::default();
        profile.body = self.body;
        let (envelope, handling) = (&mut profile.envelope, &mut profile.handling);
        (envelope.cornering, envelope.traction) = (self.grip, 4.0 * self.acceleration);
        (envelope.braking, handling.full_brake) = (self.braking, self.braking);
        (envelope.drive, envelope.power) = (self.acceleration, self.acceleration * self.top_speed);
        (envelope.drag, envelope.damping) = (0.0, self.acceleration / self.top_speed);
        (envelope.top_speed, envelope.turning_radius) = (self.top_speed, self.turning_radius);
        handling.wheelbase = 0.58 * self.body.length;
        handling.steer_lock = atan(handling.wheelbase / self.turning_radius);
        (handling.front_slip, handling.rear_slip) = (0.0, 0.0);
        (handling.delay, handling.drift) = (self.steering_lag, self.drift);
        (handling.full_lock_speed, handling.lock_fade) = (self.yaw_rate * self.turning_radius, 1.0);
        profile
    }
}

/// One arcade car, alone on a track.
#[derive(Clone, Debug)]
pub struct ArcadeCar {
    spec: ArcadeSpec,
    /// Multiplies its grip.
    pub grip: f64,
    position: Vec3,
    place: Option<Place>,
    heading: f64,
    course: f64,
    speed: f64,
    yaw_rate: f64,
}

impl ArcadeCar {
    /// A car at rest.
    pub fn new(spec: ArcadeSpec, position: [f64; 3], forward: [f64; 3]) -> Self {
        let (position, heading) = (position.into(), angle_of(Vec3::from(forward).truncate()));
        Self {
            spec,
            grip: 1.0,
            position,
            place: None,
            heading,
            course: heading,
            speed: 0.0,
            yaw_rate: 0.0,
        }
    }

    /// Puts it somewhere else, at rest.
    pub fn reset(&mut self, position: [f64; 3], forward: [f64; 3]) {
        *self = Self { grip: self.grip, ..Self::new(self.spec, position, forward) };
    }

    /// Where it is and how it moves.
    pub fn state(&self) -> CarState {
        let level = |way: Vec2| way.extend(0.0).to_array();
        let (forward, velocity) = (direction(self.heading), direction(self.course) * self.speed);
        let mut state = CarState::new(self.position.into(), level(forward), level(velocity));
        state.yaw_rate = self.yaw_rate;
        state
    }

    /// Advances by `dt` seconds.
    pub fn step(&mut self, track: &Track, controls: &Controls, dt: f64) {
        let parts = (dt / LONGEST_STEP - 1e-6).ceil().max(1.0);
        (0..parts as u32).for_each(|_| self.advance(track, controls, dt / parts));
    }

    fn advance(&mut self, track: &Track, controls: &Controls, dt: f64) {
        let spec = &self.spec;
        let place = match self.place {
            Some(place) => track.follow(place, self.position),
            None => track.locate(self.position, direction(self.heading)),
        };
        self.place = Some(place);

        let way = if controls.reverse { -0.5 } else { 1.0 };
        let push = spec.acceleration * (way * controls.throttle - self.speed / spec.top_speed);
        let (unbraked, braking) = (self.speed + push * dt, controls.brake * spec.braking * dt);
        self.speed = unbraked - unbraked.clamp(-braking, braking);

        let full = (self.speed / spec.turning_radius).clamp(-spec.yaw_rate, spec.yaw_rate);
        let most = spec.grip * self.grip * track.surface(place).grip / self.speed.abs().max(0.1);
        let wanted = (controls.steer * full).clamp(-most, most);
        self.yaw_rate = follow(self.yaw_rate, wanted, dt, spec.steering_lag);
        self.heading += self.yaw_rate * dt;
        self.course = follow(self.course, self.heading, dt, spec.drift);

        let road = track.ribbon(place.ribbon).at(place.distance);
        let beyond = place.offset - road.walls.inset(0.5 * spec.body.width).clamp(place.offset);
        if beyond != 0.0 {
            self.speed *= 1.0 - WALL_DRAG * dt;
        }
        let travel = direction(self.course) * self.speed * dt - road.tangent.perp() * beyond;
        self.position = (self.position.truncate() + travel).extend(road.height);
    }
}

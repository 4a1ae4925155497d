//! All the cars on a landscape, and their step.

use std::fmt;

use rapier3d::prelude::*;
use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec3};
use sparring_drive::car::{CarState, Controls};
use sparring_drive::race::Course;
use sparring_drive::track::{Place, Surface, Track};

use super::Landscape;
use super::land::{self, widened};
use super::vehicle::{FIRST_CAR, Vehicle, narrowed};
use crate::circuit::{CarSpec, Contact, ContactLog, Touched};

/// Longer steps are split.
const LONGEST_STEP: f64 = 0.01;
/// Marks the colliders of rocks. The ground's have 0.
const ROCK: u128 = 1;

/// Rapier's world, which can be cloned but for its scratch space.
#[derive(Serialize, Deserialize)]
struct Physics(PhysicsWorld);

impl Clone for Physics {
    fn clone(&self) -> Self {
        let world = &self.0;
        Self(PhysicsWorld {
            gravity: world.gravity,
            integration_parameters: world.integration_parameters,
            islands: world.islands.clone(),
            broad_phase: world.broad_phase.clone(),
            narrow_phase: world.narrow_phase.clone(),
            bodies: world.bodies.clone(),
            colliders: world.colliders.clone(),
            ..PhysicsWorld::default()
        })
    }
}

/// Cars on a landscape. Every step must be given the course that it was made with.
///
/// Cars are named by the index that [`add_car`](Self::add_car) returns; any other index panics.
#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    physics: Physics,
    origin: Vec3,
    cars: Vec<Vehicle>,
    contacts: ContactLog,
    time: f64,
}

impl World {
    /// The ground round a course and its rocks, without cars.
    pub fn new(landscape: &Landscape, course: &Course) -> Self {
        let (track, mut physics) = (course.track(), PhysicsWorld::new());
        let origin = track.main().at(0.0).surface_point(0.0);
        physics.gravity = -Vector::Z * GRAVITY as f32;
        let ground = match landscape.mesh.as_ref().and_then(|mesh| land::mesh(mesh, origin)) {
            Some(mesh) => vec![mesh],
            None => land::tiles(&landscape.field, track, origin),
        };
        for collider in ground {
            physics.insert_collider(collider, None);
        }
        let (physics, contacts) = (Physics(physics), ContactLog::default());
        let mut world = Self { physics, origin, cars: Vec::new(), contacts, time: 0.0 };
        for rock in track.obstacles() {
            let hint = track.main().at(rock.place.distance).height + 0.5 * track.width();
            let height = landscape.terrain().height(rock.position.to_array(), hint);
            world.add_rock(rock.position.extend(height.unwrap_or(hint)).into(), rock.radius);
        }
        // Wheels find the ground only once Rapier has filed it, which it does in a step.
        world.physics.0.step();
        world
    }

    /// Stands a boulder on the ground at `foot`.
    pub fn add_rock(&mut self, foot: [f64; 3], radius: f64) {
        let mut rock = land::rock(foot.into(), radius, self.origin);
        rock.user_data = ROCK;
        self.physics.0.insert_collider(rock, None);
    }

    /// Adds a car at rest, and returns its index. `spec` must be [valid](CarSpec::validate).
    pub fn add_car(&mut self, spec: CarSpec, position: [f64; 3], forward: [f64; 3]) -> usize {
        let index = self.cars.len();
        self.cars.push(Vehicle::new(spec, index, &mut self.physics.0));
        self.contacts.make_room(self.cars.len());
        self.reset(index, position, forward);
        index
    }

    /// Puts a car on its wheels at a point of the ground, at rest and with its controls released.
    pub fn reset(&mut self, car: usize, position: [f64; 3], forward: [f64; 3]) {
        self.set_velocity(car, [0.0; 3], 0.0);
        let car = &mut self.cars[car];
        let body = &mut self.physics.0.bodies[car.controller.chassis];
        car.stand(body, position.into(), forward.into(), Vec3::Z, self.origin);
        (car.place, car.controls) = (None, Controls::default());
    }

    /// Sets a car moving.
    pub fn set_velocity(&mut self, car: usize, velocity: [f64; 3], yaw_rate: f64) {
        self.throw(car, velocity, [0.0, 0.0, yaw_rate]);
    }

    /// Sets a car moving and spinning about any axis, in rad/s.
    pub fn throw(&mut self, car: usize, velocity: [f64; 3], spin: [f64; 3]) {
        let body = &mut self.physics.0.bodies[self.cars[car].controller.chassis];
        body.set_linvel(narrowed(velocity.into()), true);
        body.set_angvel(narrowed(spin.into()), true);
    }

    /// Sets a car's controls until they are set again. Values are held to their range; NaN is 0.
    pub fn set_controls(&mut self, car: usize, mut controls: Controls) {
        let limit = |value: f64, least| if value.is_nan() { 0.0 } else { value.clamp(least, 1.0) };
        controls.steer = limit(controls.steer, -1.0);
        (controls.throttle, controls.brake) =
            (limit(controls.throttle, 0.0), limit(controls.brake, 0.0));
        self.cars[car].controls = controls;
    }

    /// Sets the grip of a car's tyres in the present weather: 1 when dry.
    pub fn set_grip(&mut self, car: usize, grip: f64) {
        self.cars[car].grip = grip.max(0.0);
    }

    /// Advances by `dt` seconds, in as many equal parts as stability needs.
    pub fn step(&mut self, course: &Course, dt: f64) {
        self.contacts.begin_step(self.time);
        if !(dt > 0.0 && dt.is_finite()) {
            return;
        }
        let parts = (dt / LONGEST_STEP - 1e-6).ceil().max(1.0);
        for _ in 0..parts as u64 {
            (0..self.cars.len()).for_each(|car| self.drive(car, course, dt / parts));
            self.physics.0.integration_parameters.dt = (dt / parts) as f32;
            self.physics.0.step();
            self.time += dt / parts;
            self.count_contacts();
        }
    }

    fn drive(&mut self, index: usize, course: &Course, dt: f64) {
        let (track, state): (&Track, _) = (course.track(), self.state(index));
        let (car, physics) = (&mut self.cars[index], &mut self.physics.0);
        let (position, forward) = (Vec3::from(state.position), Vec3::from(state.forward));
        let body = &mut physics.bodies[car.controller.chassis];
        let place = match car.place {
            Some(place) => track.follow(place, position),
            None => track.locate(position, forward.truncate()),
        };
        if let (None, Some(country)) = (car.place.replace(place), course.country()) {
            let (foot, up) = country.ground(track, place);
            car.stand(body, position.with_z(foot.z), forward, up, self.origin);
        }
        let surface = course.country().map_or(Surface::ASPHALT, |country| country.surface(place));
        car.on_road = surface.on_road;
        car.work(body, surface, dt);
        let queries = physics.broad_phase.as_query_pipeline_mut(
            physics.narrow_phase.query_dispatcher(),
            &mut physics.bodies,
            &mut physics.colliders,
            QueryFilter::exclude_dynamic(),
        );
        car.controller.update_vehicle(dt as f32, queries);
    }

    fn count_contacts(&mut self) {
        let physics = &self.physics.0;
        for pair in physics.contact_pairs() {
            let marks = [pair.collider1, pair.collider2].map(|it| physics.colliders[it].user_data);
            let (lower, higher) = (marks[0].min(marks[1]), marks[0].max(marks[1]));
            if lower < ROCK || higher < FIRST_CAR || pair.total_impulse_magnitude() <= 0.0 {
                continue;
            }
            let [car, other] = [lower, higher].map(|mark| mark.saturating_sub(FIRST_CAR) as usize);
            let (car, touched) =
                if lower == ROCK { (other, Touched::Obstacle) } else { (car, Touched::Car(other)) };
            let [a, b] =
                [pair.collider1, pair.collider2].map(|it| physics.colliders[it].translation());
            let contact = Contact {
                car,
                touched,
                place: self.cars[car].place.unwrap_or_default(),
                position: (self.origin + widened(0.5 * (a + b))).into(),
                closing_speed: f64::from(pair.total_impulse_magnitude())
                    / self.cars[car].spec.frame.mass,
            };
            self.contacts.count(contact, self.time);
        }
    }

    /// The contacts that the last step counted.
    pub fn contacts(&self) -> &[Contact] {
        self.contacts.of_this_step()
    }

    /// Where a car is and how it moves.
    pub fn state(&self, car: usize) -> CarState {
        let car = &self.cars[car];
        car.state(&self.physics.0.bodies[car.controller.chassis], self.origin)
    }

    /// The figures of a car.
    pub fn spec(&self, car: usize) -> &CarSpec {
        &self.cars[car].spec
    }

    /// A car's controls, as last set.
    pub fn controls(&self, car: usize) -> Controls {
        self.cars[car].controls
    }

    /// Where a car is on the track. It has no place until the first step after it was put there.
    pub fn place(&self, car: usize) -> Option<Place> {
        self.cars[car].place
    }

    /// Whether a car's centre is within the sketch, if it has a place.
    pub fn on_road(&self, car: usize) -> Option<bool> {
        self.cars[car].place.map(|_| self.cars[car].on_road)
    }

    /// Whether none of a car's wheels is on the ground.
    pub fn is_airborne(&self, car: usize) -> bool {
        self.cars[car].place.is_some() && self.cars[car].is_airborne()
    }
}

/// Brief, since the ground alone would fill many screens.
impl fmt::Debug for World {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("World").field("cars", &self.cars).finish_non_exhaustive()
    }
}

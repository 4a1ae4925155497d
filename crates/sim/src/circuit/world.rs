//! All the cars on a track, and their step.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3};
use sparring_drive::car::{CarState, Controls};
use sparring_drive::track::{Place, Track};

use super::barriers::{self, Barriers};
use super::car::Car;
use super::chassis::Chassis;
use super::contact::ContactLog;
use super::traffic::Traffic;
use super::{CarSpec, Contact};

/// Longer steps are split.
const LONGEST_STEP: f64 = 0.01;

/// So are those in which a car would travel more than this share of its width, so that two cars
/// that meet head on cannot step through each other.
const LONGEST_TRAVEL: f64 = 0.5;

/// However fast a car is, steps are not split finer than this.
const SHORTEST_STEP: f64 = 1e-4;

/// Cars on a track. Every step must be given the same track.
///
/// Cars are named by the index that [`add_car`](Self::add_car) returns; any other index panics.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct World {
    cars: Vec<Car>,
    traffic: Traffic,
    contacts: ContactLog,
    time: f64,
    /// Its radius, found at the first step.
    largest_obstacle: Option<f64>,
}

impl World {
    /// A world without cars.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a car at rest, and returns its index. `spec` must be [valid](CarSpec::validate).
    pub fn add_car(&mut self, spec: CarSpec, position: [f64; 3], forward: [f64; 3]) -> usize {
        let car = Car::new(spec, position.into(), level(forward));
        self.traffic.add(&car);
        self.cars.push(car);
        self.contacts.make_room(self.cars.len());
        self.cars.len() - 1
    }

    /// Moves a car somewhere else, at rest and with its controls released.
    pub fn reset(&mut self, car: usize, position: [f64; 3], forward: [f64; 3]) {
        self.cars[car].reset(position.into(), level(forward));
    }

    /// Sets a car moving, in the gear that suits its speed.
    pub fn set_velocity(&mut self, car: usize, velocity: [f64; 3], yaw_rate: f64) {
        let car = &mut self.cars[car];
        (car.body.velocity, car.body.yaw_rate) = (level(velocity), yaw_rate);
        car.chassis = Chassis::new(&car.spec, car.body.velocity.dot(car.body.forward));
    }

    /// Sets a car's controls until they are set again. Values are held to their range; NaN is 0.
    pub fn set_controls(&mut self, car: usize, mut controls: Controls) {
        let limit = |value: f64, least| if value.is_nan() { 0.0 } else { value.clamp(least, 1.0) };
        controls.steer = limit(controls.steer, -1.0);
        controls.throttle = limit(controls.throttle, 0.0);
        controls.brake = limit(controls.brake, 0.0);
        self.cars[car].asked = controls;
    }

    /// Sets the grip of a car's tyres in the present weather: 1 when dry.
    pub fn set_grip(&mut self, car: usize, grip: f64) {
        self.cars[car].grip = grip.max(0.0);
    }

    /// Advances by `dt` seconds, in as many equal parts as stability needs.
    pub fn step(&mut self, track: &Track, dt: f64) {
        self.contacts.begin_step(self.time);
        if !(dt > 0.0 && dt.is_finite()) {
            return;
        }
        let largest_radius =
            *self.largest_obstacle.get_or_insert_with(|| barriers::largest_radius(track));
        let barriers = Barriers { track, largest_radius };
        let parts = (dt / self.longest_step() - 1e-6).ceil().max(1.0);
        for _ in 0..parts as u64 {
            self.advance(track, &barriers, dt / parts);
        }
    }

    fn longest_step(&self) -> f64 {
        let longest = self.cars.iter().fold(LONGEST_STEP, |longest, car| {
            let travel = LONGEST_TRAVEL * 2.0 * car.body.half.min_element();
            let too_far = (car.body.velocity * longest).length_squared() > travel * travel;
            if too_far { travel / car.body.velocity.length() } else { longest }
        });
        longest.max(SHORTEST_STEP)
    }

    fn advance(&mut self, track: &Track, barriers: &Barriers, dt: f64) {
        let Self { cars, traffic, contacts, time, .. } = self;
        for car in cars.iter_mut() {
            car.drive(track, *time, dt);
        }
        *time += dt;
        traffic.step(cars, track.main(), dt, |contact| contacts.count(contact, *time));
        // Barriers have the last word, so that no car can be pushed through one.
        for (index, car) in cars.iter_mut().enumerate() {
            car.meet_barriers(index, barriers, dt, |contact| contacts.count(contact, *time));
        }
    }

    /// The contacts that the last step counted.
    pub fn contacts(&self) -> &[Contact] {
        self.contacts.of_this_step()
    }

    /// Where a car is and how it moves.
    pub fn state(&self, car: usize) -> CarState {
        self.cars[car].state()
    }

    /// The figures of a car.
    pub fn spec(&self, car: usize) -> &CarSpec {
        &self.cars[car].spec
    }

    /// A car's controls, as last set.
    pub fn controls(&self, car: usize) -> Controls {
        self.cars[car].asked
    }

    /// The forward gear that a car is in, counted from 1.
    pub fn gear(&self, car: usize) -> u32 {
        self.cars[car].chassis.gearbox.gear()
    }

    /// Where a car is on the track. It has no place until the first step after it was put there.
    pub fn place(&self, car: usize) -> Option<Place> {
        self.cars[car].road().map(|road| road.place)
    }

    /// Whether a car's centre is between the edges or in the pit lane, if it has a place.
    pub fn on_road(&self, car: usize) -> Option<bool> {
        self.cars[car].road().map(|road| road.on_road)
    }
}

fn level(vector: [f64; 3]) -> Vec2 {
    Vec3::from(vector).truncate()
}

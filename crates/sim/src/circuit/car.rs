//! One car in the world, from its controls to its place on the track.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3, square};
use sparring_drive::car::{CarState, Controls};
use sparring_drive::track::Track;

use super::barriers::Barriers;
use super::chassis::{Chassis, Conditions};
use super::road::Road;
use super::solid::Solid;
use super::{CarSpec, Contact};

/// Delayed controls have room to change this many times a second without allocating.
const MOST_CHANGES: f64 = 1000.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Car {
    pub(super) spec: CarSpec,
    pub(super) body: Solid,
    pub(super) chassis: Chassis,
    /// Nothing until the first step after it was put somewhere.
    road: Option<Road>,
    /// Where it was put.
    height: f64,
    /// As last set.
    pub(super) asked: Controls,
    /// As they have arrived.
    acting: Controls,
    /// Those on their way, each with when it arrives.
    delayed: VecDeque<(f64, Controls)>,
    pub(super) grip: f64,
    /// From 0 in clean air to 1 right behind another car.
    pub(super) shelter: f64,
}

impl Car {
    /// A car at rest.
    pub(super) fn new(spec: CarSpec, position: Vec3, forward: Vec2) -> Self {
        let frame = spec.frame;
        let spread = square(frame.wheelbase) * frame.front_weight * (1.0 - frame.front_weight);
        let body = Solid {
            position: position.truncate(),
            forward: forward.normalize_or(Vec2::X),
            half: 0.5 * Vec2::new(spec.body.length, spec.body.width),
            inverse_mass: 1.0 / frame.mass,
            inverse_inertia: 1.0 / (frame.mass * spread),
            ..Solid::default()
        };
        Self {
            spec,
            body,
            chassis: Chassis::new(&spec, 0.0),
            road: None,
            height: position.z,
            asked: Controls::default(),
            acting: Controls::default(),
            delayed: VecDeque::with_capacity((spec.steering.delay * MOST_CHANGES) as usize),
            grip: 1.0,
            shelter: 0.0,
        }
    }

    /// Puts it somewhere else, at rest.
    pub(super) fn reset(&mut self, position: Vec3, forward: Vec2) {
        self.body.position = position.truncate();
        self.body.forward = forward.normalize_or(Vec2::X);
        (self.body.velocity, self.body.yaw_rate) = (Vec2::ZERO, 0.0);
        (self.road, self.height) = (None, position.z);
        (self.asked, self.acting) = Default::default();
        self.delayed.clear();
        self.chassis = Chassis::new(&self.spec, 0.0);
    }

    pub(super) fn road(&self) -> Option<&Road> {
        self.road.as_ref()
    }

    pub(super) fn position(&self) -> Vec3 {
        self.body.position.extend(self.road.as_ref().map_or(self.height, |road| road.height))
    }

    pub(super) fn state(&self) -> CarState {
        let on_surface = |level: Vec2| {
            level.extend(self.road.as_ref().map_or(0.0, |road| road.rise(level))).to_array()
        };
        let Solid { forward, velocity, yaw_rate, .. } = self.body;
        let mut state =
            CarState::new(self.position().to_array(), on_surface(forward), on_surface(velocity));
        state.yaw_rate = yaw_rate;
        state
    }

    /// Moves it as if it were alone, from the time `now`.
    pub(super) fn drive(&mut self, track: &Track, now: f64, dt: f64) {
        self.deliver_controls(now, dt);
        let (position, forward) = (self.position(), self.body.forward);
        let road =
            self.road.get_or_insert_with(|| Road::at(track, track.locate(position, forward)));
        let conditions = Conditions { road, grip: self.grip, shelter: self.shelter };
        self.chassis.accelerate(&self.spec, &mut self.body, &self.acting, &conditions, dt);
        self.body.advance(dt);
        *road = Road::at(track, track.follow(road.place, self.body.position.extend(road.height)));
        self.shelter = 0.0;
    }

    fn deliver_controls(&mut self, now: f64, dt: f64) {
        let delay = self.spec.steering.delay;
        if delay == 0.0 {
            self.acting = self.asked;
            return;
        }
        if self.asked != self.delayed.back().map_or(self.acting, |(_, latest)| *latest) {
            self.delayed.push_back((now + delay, self.asked));
        }
        while let Some((_, arrived)) = self.delayed.pop_front_if(|(at, _)| *at < now + 0.5 * dt) {
            self.acting = arrived;
        }
    }

    /// Keeps it out of walls and obstacles, and reports each touch. `index` is its own.
    pub(super) fn meet_barriers(
        &mut self,
        index: usize,
        barriers: &Barriers,
        dt: f64,
        mut report: impl FnMut(Contact),
    ) {
        let Some(road) = &self.road else { return };
        barriers.collide(&mut self.body, road, dt, |touched, point, closing_speed| {
            report(Contact::new(index, road, touched, point, closing_speed));
        });
    }
}

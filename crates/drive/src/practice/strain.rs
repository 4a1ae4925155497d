//! How near a car is to trouble, as one number.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, square};

use super::{CRASH, Glimpse};
use crate::car::{CarProfile, Controls};
use crate::driver::Senses;
use crate::racecraft::{Activity, Intent};

/// A car strays if it is this many of its widths from its line.
const STRAY: f64 = 0.8;
/// Trouble is this share of its width over an edge,
const OVERHANG: f64 = 0.35;
/// or a slide of this many radians beyond twice the tyres' best slip.
const SLIDE: f64 = 0.08;
/// Only a blow changes a car's velocity this many times faster than its tyres can.
const BLOW: f64 = 2.5;
/// The bottom of a hollow gives them more.
const BLOW_ON_TERRAIN: f64 = 5.0;
/// The seconds that a car on terrain loses after it has strayed, for each time that distance.
const DETOUR: f64 = 0.25;
/// A car has joined its line once this share of that trouble is left, for this many glimpses.
const JOINED: (f64, u8) = (0.4, 8);
/// A car that strays dares no more, but is in trouble only at this many times that: it may be quick.
const LOST: f64 = 3.0;
const RAGGED: f64 = 0.95;
/// A plan overreaches if the car is this share faster, or has this share less grip.
const OVERSPEED: f64 = 0.05;
const SHORTFALL: f64 = 0.05;
/// A car within this many lengths is traffic: a driver leaves its line to sit in the tow.
const NEAR: f64 = 10.0;

/// Gathers what happens between two glimpses.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Watch {
    time: f64,
    /// The time and the velocity at the last glimpse.
    last: Option<(f64, Vec2)>,
    felt: f64,
    has_lifted: bool,
    /// For how many glimpses the car has kept to its line, since a start or traffic took it off.
    on_line: u8,
    /// Whether bumps put the car off its line and its speed on every lap, so that only time tells.
    is_on_terrain: bool,
}

impl Watch {
    /// For a car that is driven over terrain.
    pub(crate) fn on_terrain() -> Self {
        Self { is_on_terrain: true, ..Self::default() }
    }

    /// Notes a step of the driver's.
    pub(crate) fn step(&mut self, controls: &Controls, dt: f64) {
        self.time += dt;
        self.has_lifted |= controls.throttle < 0.9;
    }

    /// Notes how far the plan is beyond the car: by the speed that it cannot shed, and by the share
    /// of the grip that its hands have found. That is no trouble yet, but it costs time further on.
    pub(crate) fn overreach(&mut self, speed: f64, target_speed: f64, felt_grip: f64) {
        let too_fast = (speed - target_speed) / (OVERSPEED * speed).max(f64::EPSILON);
        self.feel(self.ragged(too_fast.max((1.0 - felt_grip) / SHORTFALL)));
    }

    /// The strain of untidy driving, which is short of trouble.
    fn ragged(&self, strain: f64) -> f64 {
        if self.is_on_terrain { 0.0 } else { strain.min(RAGGED) }
    }

    /// Notes a strain that the car's motion does not show.
    pub(crate) fn feel(&mut self, strain: f64) {
        self.felt = self.felt.max(strain);
    }

    /// Tells that the car has met a ramp or has landed, and has not hit anything.
    pub(crate) fn excuse_a_blow(&mut self) {
        self.last = None;
    }

    /// Forgets the car's velocity, because it has been moved. Returns the strain last felt.
    pub(crate) fn interrupt(&mut self) -> f64 {
        let Self { time, is_on_terrain, .. } = *self;
        std::mem::replace(self, Self { time, is_on_terrain, ..Self::default() }).felt
    }

    /// How the car is doing, if it should be at `line_offset`. Only a driver who is `at_limit` can
    /// tell that there is more to gain: a boost would turn any other into a better driver.
    pub(crate) fn glimpse(
        &mut self,
        senses: &Senses,
        intent: &Intent,
        car: &CarProfile,
        line_offset: f64,
        at_limit: bool,
    ) -> Glimpse {
        let (motion, ribbon, width) = (senses.motion, senses.track.main(), car.body.width);
        let (place, speed) = (motion.place, motion.speed());
        let sample = ribbon.at(place.distance);
        let stray = (place.offset - line_offset).abs() / (STRAY * width);
        let overhang = (sample.edges.excess(place.offset) / width + 0.5) / OVERHANG;
        let swing = 0.5 * car.handling.wheelbase * motion.yaw_rate;
        let slip = (motion.side_speed() - swing).abs() / speed.max(2.0 * car.body.length);
        // A car without tyres may drift as far as it likes.
        let best_slip = if car.handling.rear_slip > 0.0 { car.handling.rear_slip } else { 0.3 };
        let slide = slip / (2.0 * best_slip + SLIDE);

        let tyres = car.envelope.braking.max(car.envelope.cornering)
            * car.envelope.hold(square(speed), 0.0, &sample.ground).max(1.0);
        let sudden = if self.is_on_terrain { BLOW_ON_TERRAIN } else { BLOW };
        let was_struck = self.last.is_some_and(|(time, velocity)| {
            velocity.distance(motion.velocity) > sudden * tyres * (self.time - time).max(0.05)
        });
        let blow = if was_struck { CRASH } else { 0.0 };

        let mut others = senses.field.cars().iter().enumerate().filter(|it| it.0 != senses.index);
        let is_alone = others
            .all(|(_, it)| ribbon.gap(place.distance, it.distance).abs() > NEAR * car.body.length);
        let is_free =
            is_alone && intent.activity == Activity::Racing && intent.ceiling.speed > speed;
        let has_joined = self.on_line == JOINED.1;
        let stays = is_free && (has_joined || stray < JOINED.0);
        self.on_line = if stays { (self.on_line + 1).min(JOINED.1) } else { 0 };
        let strains = [
            if has_joined { self.ragged(stray).max(stray / LOST) } else { 0.0 },
            overhang,
            slide,
            blow,
        ];
        let glimpse = Glimpse {
            time: self.time,
            distance: place.distance,
            speed,
            detour: if self.is_on_terrain { DETOUR * stray } else { 0.0 },
            strain: strains.into_iter().fold(self.felt, f64::max),
            is_free,
            could_gain: self.has_lifted && at_limit && speed < 0.95 * car.envelope.top_speed,
        };
        (self.last, self.felt, self.has_lifted) = (Some((self.time, motion.velocity)), 0.0, false);
        glimpse
    }
}

//! One car in a race: where it is, and who drives it.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec3, follow};

use super::{LOOK_INTERVAL, Pose, RaceError};
use crate::CarId;
use crate::car::{CarProfile, CarState, Controls, Ground};
use crate::driver::Driver;
use crate::driver::motion::Motion;
use crate::field::Sighting;
use crate::racecraft::Racer;
use crate::track::{Place, RibbonId, Track};

/// From a driver's controls to the tyres answering, at the least.
const RESPONSE: f64 = 0.05;
/// Seconds over which a car's acceleration is judged.
const ACCELERATION_TIME: f64 = 0.04;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Entrant {
    pub car: CarProfile,
    /// The last that the host told, until a step takes it in.
    observed: Option<CarState>,
    pub fix: Option<Fix>,
    pub bot: Option<Box<Bot>>,
}

/// A bot and what it last asked of the host.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Bot {
    pub racer: Racer,
    pub driver: Driver,
    pub controls: Controls,
    pub reset: Option<Pose>,
}

/// Where a car was last seen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Fix {
    /// Its place is on the main ribbon.
    pub motion: Motion,
    /// On whichever ribbon it is on.
    pub place: Place,
    progress: f64,
    acceleration: f64,
    pub age: f64,
}

impl Entrant {
    pub(super) fn new(car: CarProfile, bot: Option<Bot>) -> Self {
        Self { car, observed: None, fix: None, bot: bot.map(Box::new) }
    }

    pub(super) fn observe(&mut self, state: CarState) -> Result<(), RaceError> {
        state.check().map_err(RaceError::BadState)?;
        self.bot.iter_mut().for_each(|bot| bot.driver.sense(&state));
        self.observed = Some(state);
        Ok(())
    }

    /// Takes in the last observation. True if the car is new, or has been moved by other means.
    pub(super) fn update(&mut self, track: &Track, dt: f64) -> bool {
        if let Some(fix) = &mut self.fix {
            fix.age += dt;
        }
        let Some(state) = self.observed.take() else { return false };
        let (point, mut motion) =
            (Vec3::from(state.position), Motion::new(&state, Place::default()));
        let tracked =
            self.fix.filter(|fix| !fix.motion.has_jumped_to(&motion, fix.age, self.car.body));
        let place = match tracked {
            Some(fix) => track.follow(fix.place, point),
            None => track.locate(point, motion.forward),
        };
        let (main, distance) = (track.main(), track.main_distance(place));
        motion.place = place;
        if place.ribbon != RibbonId::MAIN {
            let offset = main.project(motion.position, distance).1;
            motion.place = Place { ribbon: RibbonId::MAIN, distance, offset };
        }
        let progress = match self.fix {
            Some(fix) if main.is_closed() => {
                fix.progress + main.gap(fix.motion.place.distance, distance)
            }
            None if main.is_closed() => main.gap(0.0, distance),
            _ => distance,
        };
        let acceleration = tracked.map_or(0.0, |fix| {
            let change = (motion.speed() - fix.motion.speed()) / fix.age;
            let most = 2.0 * self.car.envelope.braking;
            follow(fix.acceleration, change.clamp(-most, most), fix.age, ACCELERATION_TIME)
        });
        self.fix = Some(Fix { motion, place, progress, acceleration, age: 0.0 });
        tracked.is_none()
    }

    /// The car as the others see it. `grip` is its tyres' in this weather, and `dt` the last step.
    pub(super) fn sighting(
        &self,
        id: CarId,
        track: &Track,
        grip: f64,
        is_racing: bool,
        dt: f64,
    ) -> Option<Sighting> {
        let Fix { motion, progress, acceleration, age, .. } = self.fix.as_ref()?;
        let (place, main) = (motion.place, track.main());
        let section = main.section(place.distance);
        let (from, to) = (&main.samples()[section.from], &main.samples()[section.to]);
        let tangent = from.tangent.lerp(to.tangent, section.fraction);
        let CarProfile { body, envelope, handling } = &self.car;
        let grip = grip * self.bot.as_ref().map_or(1.0, |bot| bot.driver.trusted_grip());
        // A stop outlasts a bump, so what counts is how the slope changes over all of it.
        let speed_squared = motion.velocity.length_squared();
        let stop = (0.5 * speed_squared / envelope.braking).max(body.length);
        let beyond = &main.samples()[main.section(place.distance + stop).from].ground;
        let dip = (beyond.slope_sin - from.ground.slope_sin) / stop;
        let ground = Ground { dip, ..from.ground };
        // Downforce fades as a car slows, so braking can count on only half of it.
        let hold = |share: f64| grip * envelope.hold(share * speed_squared, 0.0, &ground);
        Some(Sighting {
            id,
            distance: place.distance,
            offset: place.offset,
            progress: *progress,
            speed: tangent.dot(motion.velocity),
            side_speed: tangent.perp_dot(motion.velocity),
            acceleration: *acceleration,
            alignment: tangent.dot(motion.forward),
            length: body.length,
            width: body.width,
            distance_error: 0.0,
            offset_error: 0.0,
            age: *age,
            braking: envelope.braking * hold(0.5),
            agility: envelope.cornering * hold(1.0),
            delay: handling.delay + LOOK_INTERVAL.max(dt) + RESPONSE,
            is_bot: self.bot.is_some(),
            is_racing,
        })
    }
}

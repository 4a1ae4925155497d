//! How much of the load on the tyres a driver can count on, at each point of a path.
//!
//! The path is ridden at about the speeds that it will have. Short bumps are evened out, since a car
//! that loses its grip for a moment strays too little to matter. Long flights are not.

use sparring_core::math::{GRAVITY, Vec3, lerp, ramp, square};

use super::ability::{Ability, Going};
use super::ride::{Bump, Ride};
use super::survey::Survey;
use crate::field::make_room;
use crate::path::Path;

/// The springs are followed from this many samples before a path, where a flight may have begun.
const RUN_UP: usize = 16;
/// Bumps are ridden at no less than this share of the top speed.
const SLOWEST: f64 = 0.15;
/// The most load that the steering can make use of, and that a bank is counted to push with.
const MOST_LOAD: f64 = 1.7;
const MOST_BANKED: f64 = 3.0;
/// Under this load a car begins to fly, and its pedals to lose their effect.
const LIGHT: f64 = 0.5;
/// Bumps are evened out over this many seconds, twice in each direction.
const BLUR: f64 = 0.12;
/// A flight of this many seconds is just another bump.
const HOP: f64 = 0.28;
/// A flight shortens with the speed, by this share of what the lift over a round crest would.
const FLIGHT_GIVE: f64 = 0.6;
/// The share of the grip that is kept in hand where the load swings by the car's whole weight.
const RESERVE: f64 = 0.2;
/// From this swing on the car is hardly ever settled, and up to this share more is kept.
const WILD: (f64, f64) = (0.5, 0.25);
/// The most that the best driver lets the body lean against the ground, in radians.
const MOST_TILT: f64 = 0.15;
/// From this share of the landing speed on, the body scrapes, with this friction.
const SCRAPING: (f64, f64) = (0.54, 0.3);

/// What presses on a car, in multiples of its weight.
#[derive(Clone, Copy, Debug)]
struct Press {
    /// On its tyres, as far as it is of use.
    load: f64,
    backwards: f64,
    leftwards: f64,
    /// As in [`Going`].
    contact: f64,
    /// How far the load is from the weight.
    shaking: f64,
}

impl Press {
    #[inline]
    fn blend(&mut self, other: Self, time: f64) {
        let share = BLUR / (BLUR + time);
        *self = Self {
            load: lerp(self.load, other.load, share),
            backwards: lerp(self.backwards, other.backwards, share),
            leftwards: lerp(self.leftwards, other.leftwards, share),
            contact: lerp(self.contact, other.contact, share),
            shaking: lerp(self.shaking, other.shaking, share),
        };
    }
}

/// One point of the path.
#[derive(Clone, Copy, Debug)]
struct Spot {
    going: Going,
    /// The one that counts against the grip.
    curvature: f64,
    /// The speed that it was ridden at, and the time since the point before.
    speed: f64,
    time: f64,
    press: Press,
    /// The most load to count on, however much the ground gives before and after.
    most: f64,
}

/// The going along the latest path.
#[derive(Clone, Debug, Default)]
pub(super) struct Loads {
    spots: Vec<Spot>,
}

impl Loads {
    pub(super) fn reserve(&mut self, points: usize) {
        make_room(&mut self.spots, points);
    }

    /// Rides `path` at the speeds of its points. The car joins it from beside `line`.
    pub(super) fn find(&mut self, path: &Path, line: &Path, survey: &Survey, ability: &Ability) {
        self.ride(path, line, survey, ability);
        self.time_flights();
        self.blur();
        self.blur();
        for (spot, index) in self.spots.iter_mut().zip(path.first..) {
            spot.settle(line.points[survey.sample_of(index)].curvature);
        }
    }

    /// For each point, the curvature to pace it by and its going.
    pub(super) fn goings(
        &self,
    ) -> impl DoubleEndedIterator<Item = (f64, &Going)> + ExactSizeIterator {
        self.spots.iter().map(|spot| (spot.curvature, &spot.going))
    }

    fn ride(&mut self, path: &Path, line: &Path, survey: &Survey, ability: &Ability) {
        let (slowest, landing) = (SLOWEST * ability.car.top_speed, survey.settings.landing_speed);
        let (mut ride, mut last) = run_up(path, line, survey, path.points[0].speed.max(slowest));
        self.spots.clear();
        for (point, index) in path.points.iter().zip(path.first..) {
            let here = point.position.extend(survey.height(index, point.offset));
            let way = here - std::mem::replace(&mut last, here);
            let (step, speed) = (way.truncate().length().max(1e-3), point.speed.max(slowest));
            let (rise, time) = (way.z / step, step / speed);
            let way = way.truncate().normalize_or(survey.cut(index).tangent);
            let mut going = survey.going(index, point.offset, way, point.curvature, rise.into());
            let Bump { load, jolt, tilt } =
                ride.pass(step, rise, Some(going.ground.bank_sin), speed);

            // Harshness grows about as the speed does. Going only half the way lets speeds settle.
            let harshness = (jolt / landing).max(tilt / MOST_TILT).max(1e-3);
            going.comfort = 0.5 * speed * (1.0 / ability.daring + 1.0 / harshness);
            let scrape = SCRAPING.1 * (jolt - SCRAPING.0 * landing).max(0.0) / (GRAVITY * time);
            let press = Press {
                load: load.min(MOST_LOAD),
                backwards: load * going.ground.slope_sin + scrape,
                leftwards: load.min(MOST_BANKED) * going.ground.bank_sin,
                contact: (load / LIGHT).min(1.0),
                shaking: (load - 1.0).abs().min(1.0),
            };
            let (curvature, most) = (point.curvature, f64::MAX);
            self.spots.push(Spot { going, curvature, speed, time, press, most });
        }
    }

    // A car that should turn at a for a flight of t lands a t^2 / 2 beside its path.
    fn time_flights(&mut self) {
        let airborne = |spot: &Spot| 1.0 - spot.press.contact;
        for run in self.spots.chunk_by_mut(|a, b| airborne(a) > 0.0 && airborne(b) > 0.0) {
            let flight: f64 = run.iter().map(|spot| airborne(spot) * spot.time).sum();
            let most = square(HOP / flight.max(1e-3));
            run.iter_mut().for_each(|spot| spot.most = most / airborne(spot).max(1e-3));
        }
    }

    fn blur(&mut self) {
        for at in 1..self.spots.len() {
            let (earlier, time) = (self.spots[at - 1].press, self.spots[at].time);
            self.spots[at].press.blend(earlier, time);
        }
        for at in (1..self.spots.len()).rev() {
            let (later, time) = (self.spots[at].press, self.spots[at].time);
            self.spots[at - 1].press.blend(later, time);
        }
    }
}

impl Spot {
    /// Turns its press into ground that also holds for speeds near its own.
    #[inline]
    fn settle(&mut self, curvature_of_line: f64) {
        let (press, ground) = (self.press, &mut self.going.ground);
        let counted = (self.most / press.load.max(1e-3)).min(1.0);
        let load = counted * press.load;
        // Going faster takes more load off a crest, but is not counted on to add any elsewhere.
        let lost = (1.0 - load).max(0.0) * lerp(FLIGHT_GIVE, 1.0, counted);
        ground.dip = -lost * ground.upright * GRAVITY / square(self.speed);
        ground.upright *= load + lost;
        (ground.slope_sin, ground.bank_sin) =
            (counted * press.backwards, counted * press.leftwards);
        ground.grip *= 1.0 - RESERVE * press.shaking - WILD.1 * ramp(press.shaking, WILD.0, 1.0);
        self.going.contact = counted * press.contact;
        // A return to the line can wait for the landing, and is no reason to brake for the jump.
        self.curvature = lerp(curvature_of_line, self.curvature, load.min(1.0));
    }
}

/// The springs as they are one sample before `path`, and the ground there.
fn run_up(path: &Path, line: &Path, survey: &Survey, speed: f64) -> (Ride, Vec3) {
    let on_line = |index: usize| line.points[survey.sample_of(index)].offset;
    let aside = path.points[0].offset - on_line(path.first);
    let ground = |back: usize| {
        let index = survey.behind(path.first, back).unwrap_or(0);
        let offset = aside + on_line(index);
        survey.cut(index).point(offset).extend(survey.height(index, offset))
    };
    let (mut ride, mut last) = (Ride::new(&survey.settings), ground(RUN_UP + 1));
    for here in (1..=RUN_UP).rev().map(ground) {
        let way = here - std::mem::replace(&mut last, here);
        let step = way.truncate().length();
        if step > 1e-3 {
            ride.pass(step, way.z / step, None, speed);
        }
    }
    (ride, last)
}

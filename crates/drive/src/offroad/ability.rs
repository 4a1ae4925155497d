//! How fast one driver in one car takes rough ground. The search and the plans both ask here.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, lerp, ramp, square};

use super::OffroadSettings;
use super::relief::Reading;
use crate::car::{Envelope, Ground};
use crate::driver::pace::Pace;

/// A car in the air goes straight on. A path that would need this share of the grip to follow is
/// straight enough to fly along.
const DRIFT: f64 = 0.12;
/// The most of the grip that a planned turn is taken to use.
const MOST_TURNING: f64 = 0.88;
/// Braking allows for this many times the pull of a slope.
const DOWNHILL: f64 = 1.6;
/// The least planned speed, as a share of the top speed.
const CRAWL: f64 = 0.07;
/// The share of the best driver's speed over bumps that the most timid one dares.
const LEAST_DARING: f64 = 0.3;

/// The ground along a piece of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Going {
    pub ground: Ground,
    /// The speed at which its bumps jolt the car as much as they should.
    pub comfort: f64,
}

impl Going {
    /// `fall` is how much the ground drops in a metre to the left.
    pub(super) fn new(reading: Reading, fall: f64, grip: f64) -> Self {
        let [slope_cos, bank_cos] = [reading.rise, fall].map(|it| 1.0 / (1.0 + it * it).sqrt());
        let ground = Ground {
            slope_sin: reading.rise * slope_cos,
            bank_sin: fall * bank_cos,
            bank_cos,
            upright: slope_cos * bank_cos,
            dip: reading.dip,
            grip,
        };
        Self { ground, comfort: reading.comfort }
    }
}

/// What a driver will do with a car. All its speeds are squared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    pub(super) car: Envelope,
    /// Corners are taken as if they were this many times as tight.
    caution: f64,
    braking: f64,
    throttle: f64,
    daring: f64,
    overlap: f64,
}

impl Ability {
    /// A driver at this pace, whose tyres have `grip` in this weather.
    pub fn new(car: &Envelope, pace: &Pace, grip: f64, settings: &OffroadSettings) -> Self {
        let car = Envelope {
            cornering: (grip * car.cornering).min(settings.tipping * GRAVITY),
            braking: grip * car.braking,
            traction: grip * car.traction,
            ..*car
        };
        Self {
            car,
            caution: 1.0 / (settings.trust * pace.cornering * lerp(1.0, pace.nerve, 0.3)),
            braking: settings.trust * pace.braking,
            throttle: pace.throttle,
            overlap: settings.overlap,
            daring: lerp(LEAST_DARING, 1.0, ramp(pace.nerve, 0.25, 1.0)),
        }
    }

    /// The same driver where practice has found that speeds may be `1 + boost` times as high.
    /// Nothing makes the brakes any stronger than they are.
    #[inline]
    pub(super) fn boosted(&self, boost: f64) -> Self {
        let gain = square(1.0 + boost);
        Self {
            caution: self.caution / gain,
            braking: (self.braking * gain).min(Pace::LIMIT.braking),
            daring: self.daring * (1.0 + boost),
            ..*self
        }
    }

    pub(super) fn crawl(&self) -> f64 {
        square(CRAWL * self.car.top_speed)
    }

    /// The sideways acceleration that the driver would use on level ground of grip 1.
    pub(super) fn cornering(&self) -> f64 {
        self.car.cornering / self.caution
    }

    /// From 0 for the most timid driver to 1 for the boldest.
    pub(super) fn boldness(&self) -> f64 {
        ramp(self.daring, LEAST_DARING, 1.0)
    }

    /// Whether the steering reaches this curvature.
    #[inline]
    pub(super) fn can_turn(&self, curvature: f64) -> bool {
        curvature.abs() * self.car.turning_radius <= 1.0
    }

    /// The most that the bumps and the engine allow.
    #[inline]
    pub(super) fn ceiling(&self, going: &Going) -> f64 {
        square((self.daring * going.comfort).min(self.car.top_speed)).max(self.crawl())
    }

    /// The most on a path of this curvature.
    #[inline]
    pub(super) fn limit(&self, curvature: f64, going: &Going) -> f64 {
        let tighter = self.caution * curvature;
        let on_the_ground = self.car.corner_speed_squared(tighter, &going.ground);
        let in_the_air = DRIFT * self.car.cornering * going.ground.grip / (tighter.abs() + 1e-9);
        on_the_ground.max(in_the_air).min(self.ceiling(going)).max(self.crawl())
    }

    /// What a turn leaves of the tyres' hold for the pedals.
    #[inline]
    fn hold_left(&self, speed: f64, curvature: f64, ground: &Ground) -> f64 {
        // A turn that has been found to hold cannot be taking more than all the grip.
        let curvature = curvature * (self.caution * MOST_TURNING).min(1.0);
        let left = self.overlap * self.car.hold_left(speed, curvature, ground);
        left.min(self.car.hold(speed, curvature, ground))
    }

    /// The most at the end of `length`, from `start`.
    #[inline]
    pub(super) fn after(&self, start: f64, length: f64, curvature: f64, going: &Going) -> f64 {
        let tyres = self.car.traction * self.hold_left(start, curvature, &going.ground);
        let gain =
            tyres.min(self.car.engine(start.sqrt())) - self.car.resistance(start, &going.ground);
        let end = start + 2.0 * length * gain.min(self.throttle * gain);
        end.min(self.ceiling(going)).max(self.crawl())
    }

    /// The most at the start of `length` that the brakes can bring down to `end`.
    #[inline]
    pub(super) fn before(&self, end: f64, length: f64, curvature: f64, going: &Going) -> f64 {
        let tyres = self.car.braking * self.hold_left(end, curvature, &going.ground);
        let slope = self.car.resistance(end, &going.ground);
        // Downhill, any grip that bumps take away comes out of what little braking is left.
        let slowing =
            (self.braking * (tyres + slope)).min(Pace::LIMIT.braking * tyres + DOWNHILL * slope);
        end + 2.0 * length * slowing.max(0.0)
    }

    /// The time that is lost by braking from `from` to `to`, against doing so in no distance.
    #[inline]
    pub(super) fn braking_loss(&self, from: f64, to: f64) -> f64 {
        let (from, to) = (from.sqrt(), to.sqrt());
        square(from - to) / (2.0 * self.braking * self.car.braking * from.max(f64::EPSILON))
    }
}

/// The time for `length`, at a steady acceleration between two squared speeds.
#[inline]
pub(super) fn duration(length: f64, start: f64, end: f64) -> f64 {
    2.0 * length / (start.sqrt() + end.sqrt())
}

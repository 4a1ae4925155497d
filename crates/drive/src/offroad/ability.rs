//! How fast one driver in one car takes rough ground. The search and the plans both ask here.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, lerp, ramp, square};

use super::OffroadSettings;
use super::relief::Reading;
use crate::car::{CarProfile, Coupling, Envelope, Ground};
use crate::driver::pace::Pace;

/// A car in the air goes straight on. A path that would need this share of the grip to follow is
/// straight enough to fly along.
const DRIFT: f64 = 0.2;
/// The most of the grip that a turn is taken to use on a long edge.
const MOST_TURNING: f64 = 0.8;
/// Braking allows for this many times the pull of a slope.
const DOWNHILL: f64 = 1.2;
/// The most of the grip that braking is planned with, and the most load that it can use.
const MOST_BRAKING: f64 = 0.98;
const MOST_BRAKING_LOAD: f64 = 1.1;
/// The share of a boost that goes to braking in a turn, where too much costs more than it gains.
const TRAIL_BOOST: f64 = 0.5;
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
    /// The share of the time for which the wheels are pressed down enough to use the pedals.
    pub contact: f64,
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
        Self { ground, comfort: reading.comfort, contact: 1.0 }
    }
}

/// What a driver will do with a car. All its speeds are squared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ability {
    pub(super) car: Envelope,
    /// Corners are taken as if they were this many times as tight.
    caution: f64,
    /// The throttle and the brakes leave a turn this many times the grip that it should need.
    wariness: [f64; 2],
    braking: f64,
    throttle: f64,
    pub(super) daring: f64,
    coupling: Coupling,
}

impl Ability {
    /// A driver at this pace, whose tyres have `grip` in this weather.
    pub fn new(car: &CarProfile, pace: &Pace, grip: f64, settings: &OffroadSettings) -> Self {
        let (coupling, car) = (settings.coupling(car), &car.envelope);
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
            coupling,
            wariness: [1.0 / (settings.trust * Pace::LIMIT.cornering); 2],
            daring: lerp(LEAST_DARING, 1.0, ramp(pace.nerve, 0.25, 1.0)),
        }
    }

    /// The same driver where practice has found that speeds may be `1 + boost` times as high.
    /// Nothing makes the brakes any stronger than they are.
    #[inline]
    pub(super) fn boosted(&self, boost: f64) -> Self {
        let (gain, [driving, braking]) = (square(1.0 + boost), self.wariness);
        Self {
            caution: self.caution / gain,
            wariness: [driving / gain.max(1.0), braking / lerp(1.0, gain.max(1.0), TRAIL_BOOST)],
            braking: (self.braking * gain).min(MOST_BRAKING),
            daring: self.daring * (1.0 + boost),
            ..*self
        }
    }

    /// The same driver, for a search that is to be exact. Over a long edge, a turn that left nothing
    /// for the pedals would reward the slower entry, and a search counts on faster being better.
    pub(super) fn on_long_edges(&self) -> Self {
        let wariness = [(self.caution * MOST_TURNING).min(1.0); 2];
        Self { wariness, coupling: Coupling { transfer: 0.0, ..self.coupling }, ..*self }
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

    /// What the tyres hold, and how much of that a turn takes with this `wariness`.
    #[inline]
    fn hold_and_turning(
        &self,
        speed: f64,
        curvature: f64,
        ground: &Ground,
        wariness: f64,
    ) -> (f64, f64) {
        let turning = ground.side_demand(speed, wariness * curvature) / self.car.cornering;
        (self.car.hold(speed, curvature, ground), turning)
    }

    /// The most at the end of `length`, from `start`.
    #[inline]
    pub(super) fn after(&self, start: f64, length: f64, curvature: f64, going: &Going) -> f64 {
        let (hold, turning) =
            self.hold_and_turning(start, curvature, &going.ground, self.wariness[0]);
        let tyres = self.car.traction * self.coupling.drive_left(hold, turning, going.ground.grip);
        let push = tyres.min(going.contact * self.car.engine(start.sqrt()));
        let gain = push - self.car.resistance(start, &going.ground);
        let end = start + 2.0 * length * gain.min(self.throttle * gain);
        end.min(self.ceiling(going)).max(self.crawl())
    }

    /// The most at the start of `length` that the brakes can bring down to `end`.
    #[inline]
    pub(super) fn before(&self, end: f64, length: f64, curvature: f64, going: &Going) -> f64 {
        let (hold, turning) =
            self.hold_and_turning(end, curvature, &going.ground, self.wariness[1]);
        let left = self.coupling.braking_left(hold, turning, going.ground.grip);
        let tyres = self.car.braking * left.min(MOST_BRAKING_LOAD * going.contact);
        let slope = self.car.resistance(end, &going.ground);
        // Downhill, any grip that bumps take away comes out of what little braking is left.
        let slowing = (self.braking * (tyres + slope)).min(MOST_BRAKING * tyres + DOWNHILL * slope);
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

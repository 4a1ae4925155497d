//! The hands on terrain, where the load on the tyres comes and goes with every bump.
//!
//! Running a little wide on one bump is made good on the next. So corrections are calmer than on a
//! road, and the pedals answer to the turn that the plan asks for more than to those.

use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, ramp, square};

use super::guide::Guide;
use super::steering::Turn;
use super::{Gains, Moment};
use crate::car::{Coupling, Ground};

/// The share of a road's gains with which it steers.
const CALMNESS: f64 = 0.8;
/// The steering may ask for this many times the grip, as a bump may give that. A boost adds to it.
const BUMP_GRIP: f64 = 1.45;
const MOST_BOOST: f64 = 0.2;
/// The pedals go by the ground this many seconds ahead, and by this share of a correction.
const PREVIEW: f64 = 0.1;
const HEED: f64 = 0.3;
/// They count on this many times the plan's grip, and on at least this share of the car's weight.
/// The plan has allowed for a flight, and they would only lift for it again.
const LEEWAY: f64 = 1.05;
const LEAST_LOAD: f64 = 0.8;
/// The most drive that is left to a turn which takes all the grip, as a share of the traction. It
/// falls to the second figure as the turn takes from the third to the fourth.
const LAST_DRIVE: [f64; 2] = [0.1, -0.15];
const OVERDRAWN: [f64; 2] = [1.1, 1.27];
/// The brakes may always have this share of the grip, and this many times what the plan counts on:
/// tyres that slide give less than they are asked for.
const LEAST_BRAKING: f64 = 0.5;
const CATCHING_UP: f64 = 1.3;
/// With this share of the grip left, the whole pedal may be used.
const STRAIGHT: f64 = 0.9;
/// The brakes are eased between these multiples of the rear tyres' best slip, down to this share.
/// Easing them any earlier would bring the car to its corner too fast.
const SLIDING: [f64; 2] = [1.6, 3.2];
const EASED: f64 = 0.3;

/// What the hands know of a car that is driven over terrain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rough {
    /// How its tyres share their grip.
    pub coupling: Coupling,
    /// The share of their grip that plans count on, before any boost.
    pub trust: f64,
}

/// The most that the pedals may ask for, in m/s².
pub(super) struct Allowance {
    /// It is negative when the car should slow down for its turn.
    pub drive: f64,
    pub braking: f64,
}

impl Rough {
    /// The share of their best slip beyond which the rear tyres are taken to be letting go.
    pub(super) const SLIDE_ONSET: f64 = 1.2;

    pub(super) fn calmed(gains: Gains) -> Gains {
        Gains { path: CALMNESS * gains.path, yaw: CALMNESS * gains.yaw, ..gains }
    }

    /// The ground to steer by. A tyre's slip depends little on its load, so this has no bumps.
    pub(super) fn steering_ground(guide: &Guide) -> Ground {
        let (ground, boost) = guide.terrain();
        let grip = BUMP_GRIP * (1.0 + boost.clamp(0.0, MOST_BOOST)) * ground.grip;
        Ground { grip, dip: 0.0, upright: ground.bank_cos, ..ground }
    }

    /// What `turn` leaves, if the plan counts on this much braking.
    pub(super) fn allowance(&self, now: &Moment, turn: Turn, planned_braking: f64) -> Allowance {
        let (car, speed) = (now.footing.car, now.motion.speed());
        let (envelope, handling) = (&car.envelope, &car.handling);
        let (ground, boost) = now.guide.ahead(PREVIEW * speed).terrain();
        let curvature = lerp(turn.planned, turn.curvature, HEED);
        let hold = envelope.hold(square(speed), curvature, &ground).max(LEAST_LOAD * ground.grip);
        let trust = LEEWAY * self.trust * square(1.0 + boost.max(0.0));
        let turning = ground.side_demand(square(speed), curvature / trust) / envelope.cornering;

        let overdrawn = ramp(turning.abs() / hold, OVERDRAWN[0], OVERDRAWN[1]);
        let drive = self.coupling.drive_left(hold, turning, ground.grip).max(LAST_DRIVE[0]);
        let drive = envelope.traction * lerp(drive, LAST_DRIVE[1], overdrawn);

        let left = self.coupling.braking_left(hold, turning, ground.grip);
        let turning_in =
            (envelope.braking * left.max(LEAST_BRAKING)).max(CATCHING_UP * planned_braking);
        let braking = if left > STRAIGHT { handling.full_brake } else { turning_in };
        let slip = now.footing.rear_slip(&now.motion).abs() / (handling.rear_slip + f64::EPSILON);
        let braking = braking * ramp(slip, SLIDING[1], SLIDING[0]).max(EASED);
        Allowance {
            drive: drive.min(envelope.engine(speed)),
            braking: braking.min(handling.full_brake),
        }
    }
}

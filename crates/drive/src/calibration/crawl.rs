//! The first seconds in a strange car: a slow weave, which takes no knowledge of it.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, lerp, ramp, sin, square};

use super::error::Fault;
use super::log::{Log, Row};
use crate::car::{Body, CarProfile, Controls};
use crate::driver::motion::Motion;
use crate::path::Path;
use crate::track::Ribbon;

/// Seconds of weaving at a crawl, and until the end.
const CRAWLING_TIME: f64 = 4.0;
const WEAVING_TIME: f64 = 12.0;
/// By the end the car goes this many times as fast, which tells the tyres from the steering.
const SPEED_UP: f64 = 4.0;
/// Of the weave at a crawl, in locks and seconds.
const AMPLITUDE: f64 = 0.35;
const PERIOD: f64 = 1.6;
/// A car that has not moved after this many seconds never will.
const PATIENCE: f64 = 20.0;

/// A speed at which no steering can upset a car of this size.
pub(super) fn crawling_speed(body: Body) -> f64 {
    0.6 * (GRAVITY * body.length).sqrt()
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Crawl {
    /// Seconds for which the car has been moving.
    elapsed: f64,
    /// The throttle that seems to hold the speed.
    cruise: f64,
}

impl Crawl {
    pub(super) fn is_over(&self) -> bool {
        self.elapsed > WEAVING_TIME
    }

    /// Weaves about the plan. The gains are so low that `guess` may be several times out.
    pub(super) fn drive(
        &mut self,
        motion: &Motion,
        plan: &Path,
        ribbon: &Ribbon,
        guess: &CarProfile,
        dt: f64,
    ) -> Controls {
        let (crawl, speed) = (crawling_speed(guess.body), motion.forward_speed());
        if speed > 0.5 * crawl {
            self.elapsed += dt;
        }
        let reach = 1.5 * guess.body.length + 0.8 * speed.max(0.0);
        let [here, ahead] =
            [0.0, reach].map(|ahead| plan.at(ribbon.section(motion.place.distance + ahead)));
        let haste = lerp(1.0, SPEED_UP, ramp(self.elapsed, CRAWLING_TIME, WEAVING_TIME - 2.0));
        let target = (haste * crawl).min(here.speed).min(ahead.speed).max(0.7 * crawl);
        let lack = (1.0 - speed / target).min(1.0);
        self.cruise = (self.cruise + 0.2 * lack * dt).clamp(0.0, 1.0);
        let pedal = self.cruise + 0.5 * lack;

        // Pure pursuit: the arc through a point at d, which is y to the side, bends by 2 y / d^2.
        let aim = ahead.position - motion.position;
        let curvature =
            2.0 * motion.forward.perp_dot(aim) / aim.length_squared().max(square(reach));
        let pursuit = curvature * guess.handling.wheelbase / guess.handling.steer_lock;
        let calm = crawl / speed.max(crawl);
        let weave = AMPLITUDE * calm * calm.sqrt() * sin(TAU * self.elapsed / PERIOD);
        Controls {
            steer: (pursuit + weave).clamp(-1.0, 1.0),
            throttle: pedal.clamp(0.0, 1.0),
            brake: (-2.0 * pedal).clamp(0.0, 1.0),
            ..Controls::default()
        }
    }

    /// Looks for the usual mistakes in wiring up a car, as soon as they can show.
    pub(super) fn check(&self, log: &Log, body: Body) -> Result<(), Fault> {
        let crawl = crawling_speed(body);
        if self.elapsed < PERIOD && log.time() < PATIENCE {
            return Ok(());
        }
        let rows = log.rows().iter().filter(|row| row.seen_speed > 0.3 * crawl);
        let mean = |of: fn(&Row) -> f64| {
            rows.clone().map(of).sum::<f64>() / rows.clone().count().max(1) as f64
        };
        let agrees = |told: f64, seen: f64| (0.75..1.33).contains(&(told / seen));
        let turning = mean(|row| square(row.seen_yaw_rate));
        if rows.clone().count() == 0 || mean(|row| row.speed) < 0.0 {
            Err(Fault::DoesNotMove)
        } else if !agrees(mean(|row| row.speed.abs()), mean(|row| row.seen_speed)) {
            Err(Fault::VelocityDisagrees)
        } else if turning.sqrt() < 0.002 * crawl / body.length {
            Err(Fault::DoesNotTurn)
        } else if !agrees(mean(|row| row.yaw_rate * row.seen_yaw_rate), turning) {
            Err(Fault::YawRateDisagrees)
        } else if mean(|row| row.input.steer * row.seen_yaw_rate)
            < -0.7 * (turning * mean(|row| square(row.input.steer))).sqrt()
        {
            Err(Fault::SteersBackwards)
        } else {
            Ok(())
        }
    }
}

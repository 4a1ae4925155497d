//! The speed that the tyres hold on the path ahead.

use sparring_core::math::square;

use crate::layout::{HALF_WIDTH, Layout};
use crate::place::Sideways;

/// The share of the grip that a bot uses.
const MARGIN: f64 = 0.95;
/// From deciding to slow to the car doing so, after the radio's delay: the wait for a turn on the
/// radio and the motor's lag, in seconds.
pub(crate) const REACTION: f64 = 0.15;
/// For this many seconds a new command changes little, so a curve that ends sooner no longer counts.
const MOTOR_LAG: f64 = 0.08;
/// How hard a car is counted on to slow, in m/s².
pub(crate) const BRAKING: f64 = 2.0;
/// The path is probed this often, in metres.
const PROBE: f64 = 0.06;
/// A car that runs wide is to be straight again this far from the edge, in metres.
const VERGE: f64 = 0.02;

/// A car on its way, with a steering command that it will hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trajectory {
    pub distance: f64,
    /// In m/s.
    pub speed: f64,
    pub sideways: Sideways,
    /// The offset at a lateral value of 1.
    pub swing: f64,
    pub command: f64,
}

/// In m/s, for a path of this radius: `v^2 / r <= grip`.
pub(crate) fn cornering_speed(radius: f64, grip: f64) -> f64 {
    (MARGIN * grip * radius.max(0.0)).sqrt()
}

impl Trajectory {
    /// The most speed, in m/s, from which every curve ahead can still be taken.
    pub(crate) fn speed_limit(&self, layout: &Layout, grip: f64) -> f64 {
        let reaction = REACTION * self.speed;
        let reach = reaction + square(self.speed) / (2.0 * BRAKING) + PROBE;
        let ways = (0..).map(|probe| MOTOR_LAG * self.speed + PROBE * f64::from(probe));
        let ways = ways.take_while(|way| *way <= reach.max(PROBE));
        let offset_at = |way: f64| {
            let [free, gain] = self.sideways.response(way, self.speed);
            self.swing * (free + gain * self.command)
        };
        let limit = |way: f64| {
            let curvature = layout.curvature(self.distance + way);
            (curvature != 0.0).then(|| {
                let [inwards, next] =
                    [way, way + PROBE].map(|at| offset_at(at) * curvature.signum());
                // Heading outwards at an angle a, with r of room left, takes a^2 / (2 r) more turning.
                let outwards = ((inwards - next) / PROBE).max(0.0);
                let rescue = square(outwards) / (2.0 * (HALF_WIDTH - VERGE + inwards).max(0.01));
                let radius = 1.0 / (1.0 / (curvature.abs().recip() - inwards) + rescue);
                square(cornering_speed(radius, grip))
                    + 2.0 * BRAKING * (way - PROBE - reaction).max(0.0)
            })
        };
        ways.filter_map(limit).fold(f64::MAX, f64::min).sqrt()
    }
}

//! What a pilot has learnt of the day: how high, wide and strong its thermals are, and how they move.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, cbrt, follow, lerp, ramp};

use super::{Outlook, Pilot};
use crate::Cloud;

/// What it expects before it knows: the depth of the thermals in m, and their strength in m/s.
const FIRST_DEPTH: f64 = 1500.0;
const FIRST_STRENGTH: f64 = 3.3;
/// The lift that it expects between them, once it sets off to look for one.
const FIRST_AMBIENT: f64 = -0.45;
/// That first idea counts as so many climbs, and in the end it goes by so many.
const CLIMBS_COUNTED: [f64; 2] = [3.0, 12.0];
/// The radius of a thermal at its top, in m, for each root of a metre of its depth.
const WIDTH: f64 = 3.25;
/// A cloud has its full size at this age, in seconds.
const GROWN: f64 = 180.0;
/// Clouds this near are overhead, in m.
const OVERHEAD: f64 = 500.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Day {
    /// The base of the cloud above, if there is one.
    pub cloud_base: f64,
    /// How high above the ground the thermals reach.
    pub depth: f64,
    /// The usual strength of their cores.
    pub strength: f64,
    climbs: f64,
    /// The lift between thermals.
    pub ambient: f64,
    /// The median size of the gusts on a glide: in the lift, in m/s, and across the wing, in 1/s.
    pub gusts: [f64; 2],
    time_gliding: f64,
    /// Of a cloud that is fully grown.
    cloud_radius: Option<f64>,
    /// How thermals move over the map, once it has seen a cloud do so or has climbed in one.
    drift: Option<Vec2>,
    /// The cloud that it is watching for that, and when it saw it there.
    watched: Option<(Cloud, f64)>,
}

impl Default for Day {
    fn default() -> Self {
        Self {
            cloud_base: f64::MAX,
            depth: FIRST_DEPTH,
            strength: FIRST_STRENGTH,
            climbs: CLIMBS_COUNTED[0],
            ambient: 0.0,
            gusts: [0.3, 0.008],
            time_gliding: 0.0,
            cloud_radius: None,
            drift: None,
            watched: None,
        }
    }
}

impl Day {
    /// Whether there is no cloud in sight.
    pub(super) fn is_blue(&self) -> bool {
        self.watched.is_none()
    }

    /// Where a thermal's lift turns to sink. It widens with height as Allen's does.
    pub(super) fn radius_at(&self, height: f64) -> f64 {
        let share = (height / self.depth).clamp(0.04, 1.0);
        WIDTH * self.depth.sqrt() * cbrt(share) * (1.0 - 0.25 * share) / 0.75
    }

    /// Learns the air between thermals from the lift on a glide, and its growth across the wing.
    pub(super) fn feel(&mut self, lift: f64, tilt: f64, dt: f64) {
        if self.time_gliding == 0.0 {
            self.ambient = FIRST_AMBIENT;
        }
        self.time_gliding += dt;
        let memory = (30.0 + self.time_gliding).min(300.0);
        let tamed = lift.clamp(self.ambient - 0.6, self.ambient + 0.6);
        self.ambient = follow(self.ambient, tamed, dt, memory).clamp(-1.0, 0.0);
        let step = dt / (dt + 120.0);
        for (median, felt) in self.gusts.iter_mut().zip([lift - self.ambient, tilt]) {
            *median = (*median * (1.0 + step.copysign(felt.abs() - *median))).max(1e-4);
        }
    }

    /// Learns from a climb that lasted `spent` seconds, in a core of a strength and a drift.
    pub(super) fn climbed(&mut self, strength: f64, drift: Vec2, spent: f64) {
        self.climbs = (self.climbs + 1.0).min(CLIMBS_COUNTED[1]);
        self.strength = lerp(self.strength, strength, self.climbs.recip()).max(1.5);
        if self.is_blue() {
            self.drift = Some(self.drift.unwrap_or(drift).lerp(drift, spent / (spent + 300.0)));
        }
    }

    /// How wide the thermal under a cloud is, as a multiple of the usual.
    pub(super) fn width_under(&self, cloud: &Cloud) -> f64 {
        let Some(usual) = self.cloud_radius else { return 1.0 };
        // A wisp is small because it is young, and says little.
        let grown = 0.17 + 0.83 * ramp(cloud.age, 0.0, GROWN);
        lerp(1.0, cloud.radius / (grown * usual), 0.3 + 0.7 * grown).clamp(0.7, 1.3)
    }

    /// Learns the usual size from a cloud, and the drift if it is the one that it was watching.
    pub(super) fn see(&mut self, cloud: &Cloud, time: f64, wind: Vec2) {
        if cloud.age > GROWN && !cloud.is_fading && cloud.radius > 1.0 {
            self.cloud_radius =
                Some(lerp(self.cloud_radius.unwrap_or(cloud.radius), cloud.radius, 0.05));
        }
        let is_same = |(before, then): &(Cloud, f64)| before.id == cloud.id && time > then + 1.0;
        let Some((before, then)) = self.watched.filter(is_same) else { return };
        let drift = (cloud.position - before.position).truncate() / (time - then);
        // A cloud that stands still in a wind says nothing of how the air under it moves.
        if drift.distance(wind) < 1.5 + 0.5 * drift.length() {
            self.drift = Some(drift);
        }
    }

    /// Learns the depth from the nearest cloud, and watches that one from now on.
    pub(super) fn watch(&mut self, outlook: &Outlook, nearest: Option<Cloud>) {
        let is_overhead = |at: &Vec2| at.distance(outlook.at()) < OVERHEAD;
        self.cloud_base = f64::MAX;
        if let Some(Cloud { position, .. }) = nearest {
            let depth =
                (position.z - outlook.site.height(position.truncate())).clamp(200.0, 6000.0);
            self.depth = lerp(self.depth, depth, if self.is_blue() { 1.0 } else { 0.2 });
            if is_overhead(&position.truncate()) {
                self.cloud_base = position.z;
            }
        }
        self.watched = nearest.map(|cloud| (cloud, outlook.time));
    }
}

impl Pilot {
    /// How it expects a thermal to move over the map.
    pub(super) fn thermal_drift(&self) -> Vec2 {
        self.day.drift.unwrap_or(self.instruments.steady_wind)
    }
}

//! How the lift of a thermal falls off from its core. Distances are in m, and speeds in m/s.

use std::f64::consts::PI;

use sparring_core::math::{cbrt, exp, pow, sin, square};

/// The bell `W exp(-r² / R²)`.
pub fn gaussian(strength: f64, radius: f64, distance: f64) -> f64 {
    strength * exp(-square(distance / radius))
}

/// Gedeon's profile: a bell that is zero at `radius`, with a ring of sink outside it.
pub fn gedeon(strength: f64, radius: f64, distance: f64) -> f64 {
    gaussian(strength, radius, distance) * (1.0 - square(distance / radius))
}

/// The coefficients k1 to k4 of Allen's bell, for core ratios from 0.14 up in steps of 0.11.
const BELLS: [[f64; 4]; 7] = [
    [1.5352, 2.5826, -0.0113, -0.1950],
    [1.5265, 3.6054, -0.0176, -0.1265],
    [1.4866, 4.8356, -0.0320, -0.0818],
    [1.2042, 7.7904, 0.0848, -0.0445],
    [0.8816, 13.9720, 0.3404, -0.0216],
    [0.7067, 23.9940, 0.5689, -0.0099],
    [0.6189, 42.7965, 0.7157, -0.0033],
];

/// M. J. Allen's updraft model (NASA, AIAA 2006-1510).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allen {
    /// The convective velocity scale w*.
    pub velocity_scale: f64,
    /// The depth of the mixing layer.
    pub depth: f64,
    /// Updrafts to the square metre. At 0 the air between them does not sink.
    pub density: f64,
}

impl Allen {
    /// The outer radius of an updraft at a height.
    pub fn radius(&self, height: f64) -> f64 {
        let share = height.max(0.0) / self.depth;
        (0.102 * cbrt(share) * (1.0 - 0.25 * share) * self.depth).max(10.0)
    }

    /// How many updrafts the model puts in an area, judging at a height.
    pub fn count(&self, area: f64, height: f64) -> f64 {
        (0.6 * area / (self.depth * self.radius(height))).round()
    }

    /// The air's rise at a distance from the nearest updraft and a height above the ground.
    pub fn lift(&self, distance: f64, height: f64) -> f64 {
        let share = height / self.depth;
        let mean = self.velocity_scale * cbrt(share) * (1.0 - 1.1 * share);
        // The paper's core sinks in the top tenth of the layer, and its last step divides by zero.
        if mean <= 0.0 || share <= 0.0 {
            return 0.0;
        }
        let radius = self.radius(height);
        let core = if radius < 600.0 { 0.0011 * radius + 0.14 } else { 0.8 };
        let peak = 3.0 * mean * (1.0 - core) / (1.0 - core * core * core);
        let [k1, k2, k3, k4] = BELLS[(((core - 0.14) / 0.11).round() as usize).min(6)];
        let x = distance / radius;
        let bell = (1.0 / (1.0 + pow(k1 * (x + k3).abs(), k2)) + k4 * x).max(0.0);
        if x <= core {
            return bell * peak;
        }
        let ring_weight = if share > 0.5 && share <= 0.9 { 2.5 * (share - 0.5) } else { 0.0 };
        let ring = if x < 2.0 { (ring_weight * PI / 6.0 * sin(PI * x)).min(0.0) } else { 0.0 };
        let covered = (self.density * PI * square(radius)).min(0.9);
        let ambient = (-covered * mean * (1.0 - ring_weight) / (1.0 - covered)).min(0.0);
        (bell * peak + ring * mean) * (1.0 - ambient / peak) + ambient
    }
}

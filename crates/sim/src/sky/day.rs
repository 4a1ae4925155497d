//! The three kinds of day.

use serde::{Deserialize, Serialize};
use sparring_core::settings::Value;

/// How good the thermals are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Day {
    /// Few, narrow thermals, which hardly hold a glider up.
    Weak,
    /// Climbs of 1 to 2 m/s.
    Medium,
    /// Climbs of 2 to 3.5 m/s, in rough air.
    Strong,
}

impl Value for Day {}

/// A day's figures, in m and m/s. They are the deltaplan game's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weather {
    pub core: [f64; 2],
    /// The share of thermals with a core of 7 to 9 m/s.
    pub violent_share: f64,
    /// At cloud base.
    pub radius: [f64; 2],
    /// Between sources.
    pub spacing: f64,
    /// The share of its cycles in which a source fires.
    pub firing_share: f64,
    pub cloud_base: f64,
    /// Between thermals.
    pub ambient: f64,
    /// The deviation of the gusts in the middle of the layer.
    pub turbulence: f64,
    /// The share of thermals with no cloud.
    pub blue_share: f64,
}

impl Day {
    /// Every kind of day.
    pub const ALL: [Self; 3] = [Self::Weak, Self::Medium, Self::Strong];

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        ["weak", "medium", "strong"][self as usize]
    }

    /// Its usual wind 10 m above the ground, in m/s.
    pub fn wind_speed(self) -> f64 {
        [6.0, 12.0, 18.0][self as usize] / 3.6
    }

    pub(super) fn weather(self) -> Weather {
        let day = self as usize;
        Weather {
            core: [[1.2, 2.5], [2.4, 4.4], [2.5, 5.0]][day],
            violent_share: [0.0, 0.0, 0.04][day],
            radius: [[60.0, 110.0], [90.0, 170.0], [110.0, 210.0]][day],
            spacing: [1500.0, 800.0, 700.0][day],
            firing_share: [0.70, 0.85, 0.90][day],
            cloud_base: [1100.0, 1800.0, 2600.0][day],
            ambient: [-0.4, -0.5, -0.7][day],
            turbulence: [0.4, 0.8, 1.3][day],
            blue_share: [0.50, 0.25, 0.15][day],
        }
    }
}

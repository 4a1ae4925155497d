//! How fast each wing could go into the task's wind, if it never had to look for a thermal.

use sparring_core::math::lerp;
use sparring_session::sky::trial::Shape;
use sparring_sim::sky::{Wing, density};
use sparring_soar::{Polar, speed_scale};

use crate::heading;

/// The medium day's weakest, mean and strongest thermals, of the mean radius.
const CORES: [f64; 3] = [2.4, 3.4, 4.4];
const RADIUS: f64 = 130.0;
/// Its sink between them, and in `--wind 3` its wind aloft and their drift, in m/s.
const SINK: f64 = 0.5;
const WIND: f64 = 5.4;
const DRIFT: f64 = 4.39;
const ALTITUDE: f64 = 2600.0;

// Gliding at v and sinking at s, it spends the share c / (c + s) of its time going forward at
// v less the wind, and the rest climbing at c and going back with the drift.
fn ground_speed(polar: &Polar, climb: f64) -> f64 {
    let made_good =
        |speed: f64, sink: f64| lerp(-DRIFT, speed - WIND, climb / (climb + sink + SINK));
    let speed = polar.speed_of_least(|speed, sink| -made_good(speed, sink));
    made_good(speed, polar.sink(speed))
}

pub(crate) fn run() {
    heading(&["Wing", "Climb that breaks even", "Core of 2.4 m/s", "3.4 m/s", "4.4 m/s"]);
    for wing in Wing::built_in() {
        let polar = wing.polar.scaled(speed_scale(1.0, density(ALTITUDE)));
        let mut climbs = (1..500).map(|step| 0.01 * f64::from(step));
        let even = climbs.find(|&climb| ground_speed(&polar, climb) > 0.0).unwrap_or(f64::NAN);
        let cells = CORES.map(|core| {
            let climb = Shape::Gedeon(core, RADIUS).optimum(&polar);
            format!("{climb:.2}: {:+.1}", ground_speed(&polar, climb))
        });
        println!("| {} | {even:.2} | {} |", wing.name, cells.join(" | "));
    }
}

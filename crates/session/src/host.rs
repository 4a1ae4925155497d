//! What the host of a race decides: its clock, the weather, and when to stop.

use sparring_core::math::{lerp, ramp};

/// The track's wetness changes in this many steps, each of which is an event of the race.
const WETNESS_STEPS: f64 = 20.0;

sparring_core::settings! {
    /// How the simulation hosts a race. Times are from the moment that the cars stand on the grid.
    pub struct HostSettings {
        /// How often the drivers sense and act.
        driver_rate: f64 = 50.0, number("Hz", 20.0..=240.0).from_next_start();
        /// By how much each step may be shorter or longer, as in a game whose frame rate varies.
        unevenness: f64 = 0.0, number("", 0.0..=0.9).from_next_start();
        /// The least rate of the physics. It takes a whole number of steps for each of the drivers'.
        physics_rate: f64 = 100.0, number("Hz", 100.0..=1000.0).from_next_start();
        /// How wet a shower makes the track, from 0 (there is none) to 1 (soaked).
        rain: f64 = 0.0, number("", 0.0..=1.0).from_next_start();
        /// When the shower starts.
        rain_starts: f64 = 60.0, number("s", 0.0..=86_400.0).from_next_start();
        /// How long it lasts. At 0 it never stops.
        rain_lasts: f64 = 0.0, number("s", 0.0..=86_400.0).from_next_start();
        /// How long the track takes to get that wet.
        wetting_time: f64 = 30.0, number("s", 0.1..=3600.0).from_next_start();
        /// How long it takes to dry again.
        drying_time: f64 = 120.0, number("s", 0.1..=3600.0).from_next_start();
        /// When the yellow flag is shown by hand.
        yellow_starts: f64 = 60.0, number("s", 0.0..=86_400.0).from_next_start();
        /// For how long. At 0 it is not shown.
        yellow_lasts: f64 = 0.0, number("s", 0.0..=86_400.0).from_next_start();
        /// Whether to run on after the finish, until the bots have parked.
        until_parked: bool = false, switch().from_next_start();
        /// When to stop, finished or not. At 0 it is chosen so that only a stuck car meets it.
        time_limit: f64 = 0.0, number("s", 0.0..=1e7).from_next_start();
    }
}

impl HostSettings {
    /// The track's wetness at `time`, if it is `otherwise` without the shower.
    pub(crate) fn wetness(&self, time: f64, otherwise: f64) -> f64 {
        let since = time - self.rain_starts;
        let rained = if self.rain_lasts > 0.0 { since.min(self.rain_lasts) } else { since };
        let share = ramp(rained, 0.0, self.wetting_time) - (since - rained) / self.drying_time;
        let share = (share.max(0.0) * WETNESS_STEPS).round() / WETNESS_STEPS;
        lerp(otherwise, self.rain.max(otherwise), share)
    }

    /// Whether the yellow flag is shown by hand at `time`.
    pub(crate) fn is_yellow(&self, time: f64) -> bool {
        time > self.yellow_starts && time <= self.yellow_starts + self.yellow_lasts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shower_wets_the_track_and_it_dries_again() {
        let host = HostSettings { rain: 0.8, rain_lasts: 100.0, ..HostSettings::default() };
        let wetness = [0.0, 60.0, 75.0, 90.0, 160.0, 220.0, 280.0].map(|at| host.wetness(at, 0.0));
        assert_eq!(wetness, [0.0, 0.0, 0.4, 0.8, 0.8, 0.4, 0.0]);
    }
}

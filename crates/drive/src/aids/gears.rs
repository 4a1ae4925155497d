//! Changes gear by road speed, and works the clutch.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, ramp};
use sparring_core::settings::{OutOfRange, number};

use crate::car::Controls;

/// The most forward gears that a car can have.
pub const MOST_GEARS: usize = 18;
/// A lower gear is taken below this share of its top speed. The rest keeps the box from hunting.
const CHANGE_DOWN: f64 = 0.88;
/// The same at full throttle, where each change alters how much the wheels slip.
const KICK_DOWN: f64 = 0.78;
/// The seconds that a change takes. No other begins meanwhile.
const CHANGE_TIME: f64 = 0.25;
/// How far the clutch is pressed as a change begins.
const CHANGE_CLUTCH: f64 = 0.3;
/// How far it is pressed to pull away, so that the engine can run where it is strong.
const LAUNCH_CLUTCH: f64 = 0.62;
/// How many times the usual throttle that takes.
const LAUNCH_THROTTLE: f64 = 2.5;
/// The clutch is fully home at this share of first gear's top speed.
const LAUNCH_END: f64 = 0.65;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Gearbox {
    speeds: ArrayVec<f64, MOST_GEARS>,
    /// Counted from 0.
    gear: usize,
    since_change: f64,
}

impl Gearbox {
    pub(super) fn new(speeds: &[f64]) -> Result<Self, OutOfRange> {
        number("gears", 0.0..=MOST_GEARS as f64).check("gear_speeds", &(speeds.len() as f64))?;
        speeds.iter().try_fold(0.01, |lower, speed| {
            number("m/s", lower..=1000.0).check("gear_speeds", speed).map(|()| *speed)
        })?;
        Ok(Self { speeds: speeds.iter().copied().collect(), gear: 0, since_change: CHANGE_TIME })
    }

    /// What to multiply the throttle by. An engine is weak until the car has got going.
    pub(super) fn urge(&self, speed: f64) -> f64 {
        let launch = |first: &f64| ramp(speed.abs(), 0.5 * LAUNCH_END * first, 0.0);
        lerp(1.0, LAUNCH_THROTTLE, self.speeds.first().map_or(0.0, launch))
    }

    /// The gear, counted from 1, and the clutch. An automatic has neither.
    pub(super) fn choose(&mut self, controls: &Controls, speed: f64, dt: f64) -> (Option<u8>, f64) {
        let Some((_, lower_gears)) = self.speeds.split_last() else { return (None, 0.0) };
        let lowest_for = |speed: f64| lower_gears.partition_point(|&top| top < speed);
        let down = lerp(CHANGE_DOWN, KICK_DOWN, controls.throttle);
        let gear = self.gear.max(lowest_for(speed)).min(lowest_for(speed.max(0.0) / down));
        self.since_change += dt;
        if gear != self.gear && self.since_change >= CHANGE_TIME {
            (self.gear, self.since_change) = (gear, 0.0);
        }
        let changing = CHANGE_CLUTCH * ramp(self.since_change, CHANGE_TIME, 0.0);
        let launching = LAUNCH_CLUTCH * ramp(speed.abs(), LAUNCH_END * self.speeds[0], 0.0).sqrt();
        let is_standing = controls.brake > 0.0 && speed.abs() < 0.1 * self.speeds[0];
        (Some(self.gear as u8 + 1), if is_standing { 1.0 } else { changing.max(launching) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gears_go_up_at_their_top_speeds_and_come_down_later() {
        let mut gearbox = Gearbox::new(&[20.0, 35.0, 50.0]).unwrap();
        let gears = [0.0, 19.0, 21.0, 19.0, 60.0, 32.0, 30.0, -5.0]
            .map(|speed| gearbox.choose(&Controls::default(), speed, 1.0).0.unwrap());
        assert_eq!(gears, [1, 1, 2, 2, 3, 3, 2, 1]);
        assert!(Gearbox::new(&[20.0, 10.0]).is_err());
    }
}

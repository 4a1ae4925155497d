//! Flights and jolts from the shape of the ground alone, for a lattice whose speeds are not known.

use sparring_core::math::{GRAVITY, square};

/// How many samples back a take-off or the foot of a ramp still counts.
pub(super) const MEMORY: usize = 12;
/// The body follows the mean of this many samples.
const FELT: usize = 3;
/// The springs keep the wheels down over a drop of this share of the car's clearance.
const DROOP: f64 = 0.4;
/// The springs can turn a car up a ramp with this many times its weight, besides carrying it.
const SPRING_RESERVE: f64 = 2.0;
/// The share of the landing speed that may be left once gravity and the springs have done that.
const LEFT_OVER: f64 = 0.54;
/// The speed of ground that jolts at no speed.
pub(super) const SMOOTH: f64 = 1.0e3;

/// What the last few heights say about the newest place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Reading {
    /// Rise over run, on arriving.
    pub rise: f64,
    /// The vertical curvature that the tyres feel: negative on a crest and in the flight after it.
    pub dip: f64,
    /// The speed at which the springs take as much as they should.
    pub comfort: f64,
}

impl From<f64> for Reading {
    /// An even slope with this rise.
    fn from(rise: f64) -> Self {
        Self { rise, dip: 0.0, comfort: SMOOTH }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Mark {
    distance: f64,
    height: f64,
    rise: f64,
    /// The same of the car's body, which the springs keep from following every bump.
    body_height: f64,
    body_rise: f64,
}

/// Reads heights one after another along a path.
#[derive(Clone, Debug)]
pub(super) struct Relief {
    /// The newest first.
    marks: [Mark; MEMORY],
    count: usize,
    droop: f64,
    landing_speed: f64,
}

impl Relief {
    pub(super) fn new(settings: &super::OffroadSettings) -> Self {
        let (droop, landing_speed) =
            (DROOP * settings.clearance, LEFT_OVER * settings.landing_speed);
        Self { marks: [Mark::default(); MEMORY], count: 0, droop, landing_speed }
    }

    /// Notes a height that is `step` beyond the last one.
    pub(super) fn pass(&mut self, step: f64, height: f64) {
        let (last, step) = (self.marks[0], step.max(1e-3));
        self.marks.copy_within(..MEMORY - 1, 1);
        let rise = if self.count == 0 { 0.0 } else { (height - last.height) / step };
        self.marks[0] = Mark { distance: last.distance + step, height, rise, ..last };
        self.count += 1;
        let felt = &self.marks[..self.count.min(FELT)];
        let mean = |part: fn(&Mark) -> f64| felt.iter().map(part).sum::<f64>() / felt.len() as f64;
        let (body_height, body_rise) = (mean(|it| it.height), mean(|it| it.rise));
        (self.marks[0].body_height, self.marks[0].body_rise) = (body_height, body_rise);
    }

    // A car that left the ground d earlier has fallen g d^2 / (2 v^2) below the slope that it left
    // on. It is still in the air if the ground has fallen further, by h: if v^2 * (2 h / d^2) > g.
    // So the greatest 2 h / d^2 acts like the curvature of a crest, all the way to the landing.
    //
    // Where the slope turns by an angle a over a length d, the car must change its vertical speed
    // by v a. Gravity or the springs, at an acceleration c, see to c d / v of that. The rest is a
    // jolt, which may not exceed the landing speed w: a v^2 - w v - c d <= 0.
    pub(super) fn read(&self) -> Reading {
        let (here, landing) = (self.marks[0], self.landing_speed);
        let (mut crest, mut comfort) = (f64::MIN, SMOOTH);
        let known = self.count.saturating_sub(FELT).min(MEMORY);
        for mark in self.marks.iter().take(known).skip(1) {
            let run = here.distance - mark.distance;
            let fall = mark.body_height + mark.body_rise * run - here.body_height - self.droop;
            crest = crest.max(2.0 * fall / square(run));

            let turn = (here.rise - mark.rise) / (1.0 + (here.rise * mark.rise).max(0.0));
            let help = GRAVITY * run * if turn > 0.0 { SPRING_RESERVE } else { 1.0 };
            let turn = turn.abs();
            if comfort * (turn * comfort - landing) > help {
                comfort = (landing + (square(landing) + 4.0 * turn * help).sqrt()) / (2.0 * turn);
            }
        }
        Reading { rise: here.rise, dip: (-crest).min(0.0), comfort }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::offroad::OffroadSettings;

    fn read(to: f64, height: impl Fn(f64) -> f64) -> Reading {
        let mut relief = Relief::new(&OffroadSettings::default());
        (0..20).rev().for_each(|back| relief.pass(2.0, height(to - 2.0 * f64::from(back))));
        relief.read()
    }

    #[test]
    fn an_even_slope_is_neither_crest_nor_jolt() {
        let reading = read(0.0, |x| 0.3 * x);
        assert!((reading.rise - 0.3).abs() < 1e-12);
        assert_eq!((reading.dip, reading.comfort), (0.0, SMOOTH));
    }

    #[test]
    fn a_car_off_a_ledge_is_in_the_air_as_far_as_a_thrown_stone() {
        // It falls 1 m beyond the springs' reach, so at 20 m/s it flies 20 * sqrt(2 / g) = 9 m.
        let ledge = |x: f64| if x > 0.0 { -1.16 } else { 0.0 };
        let load = |at: f64| 1.0 + 400.0 * read(at, ledge).dip / GRAVITY;
        assert!(load(2.0) < 0.0 && load(8.0) < 0.0 && load(10.0) > 0.0);
    }
}

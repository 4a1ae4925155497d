//! How a driver of some skill drives.

use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, ramp, smoothstep, square};
use sparring_core::random::Stream;

use super::pace::Pace;
use crate::track::{Ribbon, Span};

/// How many samples it takes for a driver's line to get worse and better again: a few corners.
const SAMPLES_PER_WAVE: usize = 300;

/// A kind of driver. Those between two kinds are a blend of them.
struct Rung {
    skill: f64,
    pace: Pace,
    /// The share of the racing line's swing across the road that goes unused, on average.
    unused_road: f64,
}

const NOVICE: Rung = Rung {
    skill: 0.0,
    pace: Pace { cornering: 0.36, nerve: 0.25, braking: 0.25, throttle: 0.35 },
    unused_road: 0.5,
};

/// Loses most on the brakes and out of corners, which is where others can pass. Fast corners cost
/// more than slow ones, so an oval is lapped as much slower as a street circuit.
const AMATEUR: Rung = Rung {
    skill: 0.6,
    pace: Pace { cornering: 0.82, nerve: 0.67, braking: 0.6, throttle: 0.85 },
    unused_road: 0.1,
};

const ACE: Rung = Rung { skill: 1.0, pace: Pace::LIMIT, unused_road: 0.0 };

/// The habits of one driver.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Style {
    usual: Pace,
    unused_road: f64,
    /// Where on the lap this driver's line is at its worst, as a share of a wave.
    phase: f64,
}

impl Style {
    /// A driver of a skill from 0 to 1. Two of the same skill differ in where they lose time.
    pub fn new(skill: f64, stream: &mut Stream) -> Self {
        let (lower, upper) = if skill < AMATEUR.skill { (NOVICE, AMATEUR) } else { (AMATEUR, ACE) };
        let weakness = ramp(skill, upper.skill, lower.skill);
        let blend = |share: fn(&Rung) -> f64| lerp(share(&upper), share(&lower), weakness);
        let usual = Pace {
            cornering: blend(|rung| rung.pace.cornering),
            nerve: blend(|rung| rung.pace.nerve),
            braking: blend(|rung| rung.pace.braking),
            throttle: blend(|rung| rung.pace.throttle),
        };
        Self { usual, unused_road: blend(|rung| rung.unused_road), phase: stream.unit() }
    }

    /// The same driver, where leaving the line for the middle of the road could be to hit a rock.
    pub fn true_to_the_line(self) -> Self {
        Self { unused_road: 0.0, ..self }
    }

    /// This driver's own line, where the racing line is at `line_offset`.
    ///
    /// It lies between the racing line and the spine, so it turns in from too near the middle and
    /// misses the apex, by more in some corners than in others. `room` is for the car's centre.
    #[inline]
    pub fn offset(&self, line_offset: f64, room: Span, distance: f64, ribbon: &Ribbon) -> f64 {
        let waves = (ribbon.samples().len() / SAMPLES_PER_WAVE).max(1) as f64;
        let cycle = self.phase + distance.abs() * (waves / ribbon.length());
        let wave = smoothstep((cycle - f64::from(cycle as u32) - 0.5).abs(), 0.0, 0.5);
        let own = line_offset * (1.0 - self.unused_road * lerp(0.7, 1.3, wave));
        room.union(Span::around(line_offset, 0.0)).clamp(own)
    }

    /// The pace at which this driver's speeds are `effort` times the usual, or the limit if less.
    pub fn pace(&self, effort: f64) -> Pace {
        let scale = square(effort.max(0.05));
        Pace {
            cornering: (self.usual.cornering * scale).min(Pace::LIMIT.cornering),
            nerve: (self.usual.nerve * scale.max(1.0)).min(Pace::LIMIT.nerve),
            braking: (self.usual.braking * scale).min(Pace::LIMIT.braking),
            throttle: (self.usual.throttle * scale).min(Pace::LIMIT.throttle),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::track::{Track, builtin};

    fn style(skill: f64) -> Style {
        Style::new(skill, &mut Stream::new(1, 0, "style"))
    }

    #[test]
    fn no_effort_goes_beyond_the_limit() {
        assert_eq!(style(1.0).pace(1.0), Pace::LIMIT);
        assert_eq!(style(0.6).pace(2.0), Pace::LIMIT);
    }

    #[test]
    fn half_the_effort_takes_a_quarter_of_the_grip() {
        assert_eq!(style(0.8).pace(0.5).cornering, 0.25 * style(0.8).pace(1.0).cornering);
    }

    #[test]
    fn a_poorer_line_uses_less_of_the_road_and_has_no_step_at_the_start_line() {
        let track = Track::new(&builtin::oval(400.0, 80.0, 12.0)).unwrap();
        let (ribbon, room) = (track.main(), Span::around(0.0, 5.0));
        let offset = |skill, distance| style(skill).offset(5.0, room, distance, ribbon);
        for distance in [0.0, 300.0, 900.0] {
            assert_eq!(offset(1.0, distance), 5.0);
            assert!(offset(0.0, distance) < offset(0.6, distance) && offset(0.6, distance) < 4.7);
        }
        assert!((offset(0.0, 0.0) - offset(0.0, ribbon.length())).abs() < 1e-9);
    }
}

//! Moves that go by the clock, mostly with the guidance off: steering back, parking and pulling out.

use sparring_core::math::{lerp, ramp};

use crate::settings::{PitStyle, RecoveryStyle, StopSettings, TableSettings};

/// For how many seconds a car drives on, and tries to steer back.
const PLAIN_TIME: f64 = 3.0;
const STEERING_TIME: f64 = 4.5;

/// As an OmegaSim user drove them by hand: a time, the wheels towards the verge, and the speed.
const PARKING: [(f64, f64, f64); 13] = [
    (0.04, 0.0, 0.233),
    (0.041, 0.86, 0.231),
    (0.402, 1.0, 0.215),
    (0.403, 0.51, 0.213),
    (0.539, 0.0, 0.209),
    (0.54, -1.0, 0.207),
    (0.76, -0.69, 0.199),
    (0.761, 0.0, 0.197),
    (1.079, 0.0, 0.186),
    (1.08, -1.0, 0.184),
    (1.211, -1.0, 0.173),
    (1.212, 0.0, 0.164),
    (1.71, 0.0, 0.0),
];
const PULLING_OUT: [(f64, f64, f64); 6] = [
    (0.049, -1.0, 0.0),
    (1.488, -0.87, 0.09),
    (1.538, 0.24, 0.09),
    (2.117, 0.93, 0.117),
    (2.118, 0.0, 0.117),
    (2.208, 0.0, 0.117),
];

/// One moment of a manoeuvre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Move {
    pub speed: f64,
    /// Towards the side that the manoeuvre is about.
    pub steering: f64,
    pub is_guided: bool,
}

impl Move {
    fn blind(speed: f64, steering: f64) -> Self {
        Self { speed, steering, is_guided: false }
    }
}

/// What a car does `time` after it has left the track, or `None` when it gives up.
pub(super) fn recover(time: f64, settings: &TableSettings) -> Option<Move> {
    let rules = &settings.recovery;
    let speed = rules.speed * settings.pace.base;
    match rules.style {
        RecoveryStyle::Park => None,
        RecoveryStyle::Plain => {
            (time < PLAIN_TIME).then_some(Move { speed, steering: 0.0, is_guided: true })
        }
        RecoveryStyle::Steering if time < rules.wait => Some(Move::blind(0.0, 0.0)),
        RecoveryStyle::Steering => (time < rules.wait + STEERING_TIME).then(|| {
            let pause = lerp(rules.pause, rules.pause.max(1.0), rules.softness);
            let cycle = rules.reverse_time + rules.steering_time + pause;
            let phase = ((time - rules.wait) % cycle - rules.reverse_time) / rules.steering_time;
            match phase {
                ..0.0 => Move::blind(-speed, 0.0),
                ..1.0 => {
                    let easing = (0.35 * rules.softness).max(1e-9);
                    Move::blind(speed, ramp(phase.min(1.0 - phase), 0.0, easing))
                }
                _ => Move { speed, steering: 0.6, is_guided: true },
            }
        }),
    }
}

/// How far before its spot a car begins to park blind, in metres.
pub(super) fn run_up(rules: &StopSettings) -> f64 {
    match rules.style {
        PitStyle::Edge => f64::MIN,
        PitStyle::Pulse => 2.5 * rules.pulse_time * rules.pulse_speed,
        PitStyle::Recorded => 0.35 * rules.parking_speed,
    }
}

/// What a car does `time` after it began to park, or `None` when it stands.
pub(super) fn park(time: f64, rules: &StopSettings) -> Option<Move> {
    if rules.style == PitStyle::Recorded {
        return play(&PARKING, time, rules.parking_speed);
    }
    let side = if time < rules.pulse_time { 1.0 } else { -1.0 };
    (time < 2.0 * rules.pulse_time).then(|| Move::blind(rules.pulse_speed, side * rules.pulse_lock))
}

/// What a car does `time` after it began to pull out, or `None` when it is back on the track.
pub(super) fn pull_out(time: f64, rules: &StopSettings) -> Option<Move> {
    play(&PULLING_OUT, time, rules.pull_out_speed).filter(|_| rules.style == PitStyle::Recorded)
}

fn play(recording: &[(f64, f64, f64)], time: f64, scale: f64) -> Option<Move> {
    let next = recording.iter().position(|&(at, ..)| time < at)?;
    let (from, to) = (recording[next.saturating_sub(1)], recording[next]);
    let share = if next == 0 { 0.0 } else { ramp(time, from.0, to.0) };
    Some(Move::blind(scale * lerp(from.2, to.2, share), lerp(from.1, to.1, share)))
}

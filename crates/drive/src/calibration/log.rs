//! What the driver did and how the car moved, a few hundredths of a second at a time.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, angle_between, lerp, square};

use crate::car::{Controls, Envelope, Ground};
use crate::driver::motion::Motion;

/// Steps are joined into rows of at least this many seconds.
const ROW_TIME: f64 = 0.032;
/// An acceleration that no tyre gives.
const BLOW: f64 = 10.0 * GRAVITY;
/// For this many seconds after a mishap, the car may still be answering that and not the controls.
const AFTERMATH: f64 = 0.5;

/// What the driver is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Input {
    pub steer: f64,
    pub throttle: f64,
    pub brake: f64,
    /// The sideways acceleration that it is after, to the left.
    pub turn: f64,
}

impl Input {
    pub(super) fn new(controls: Controls, turn: f64) -> Self {
        Self { steer: controls.steer, throttle: controls.throttle, brake: controls.brake, turn }
    }

    fn lerp(self, other: Self, t: f64) -> Self {
        Self {
            steer: lerp(self.steer, other.steer, t),
            throttle: lerp(self.throttle, other.throttle, t),
            brake: lerp(self.brake, other.brake, t),
            turn: lerp(self.turn, other.turn, t),
        }
    }
}

/// The means over a short time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Row {
    /// Of its middle.
    pub time: f64,
    pub duration: f64,
    pub input: Input,
    /// Along the nose.
    pub speed: f64,
    /// Across the nose, to the left.
    pub side_speed: f64,
    pub yaw_rate: f64,
    /// How fast the speed, the direction of travel and the yaw rate change, in m/s² and rad/s².
    pub gain: f64,
    pub turn: f64,
    pub yaw_gain: f64,
    /// The speed and yaw rate that the positions and headings imply.
    pub seen_speed: f64,
    pub seen_yaw_rate: f64,
    pub ground: Ground,
    /// Whether the car was driving along the road, touching nothing.
    pub is_clean: bool,
}

impl Row {
    pub(super) fn curvature(&self) -> f64 {
        self.yaw_rate / self.speed
    }

    /// What the tyres supply of a sideways acceleration. The bank gives the rest.
    pub(super) fn side_force(&self, turn: f64) -> f64 {
        turn * self.ground.bank_cos - GRAVITY * self.ground.bank_sin
    }

    /// What the engine or, if negative, the brakes supply.
    pub(super) fn push(&self, car: &Envelope) -> f64 {
        self.gain + car.resistance(square(self.speed), &self.ground)
    }

    /// What the tyres hold, as a multiple of what they hold at rest on level asphalt.
    pub(super) fn hold(&self, car: &Envelope) -> f64 {
        let speed_squared = square(self.speed).max(f64::EPSILON);
        car.hold(speed_squared, self.turn / speed_squared, &self.ground).max(f64::EPSILON)
    }

    /// The share of the grip that a sideways acceleration takes, positive to the left.
    pub(super) fn share(&self, turn: f64, car: &Envelope) -> f64 {
        self.side_force(turn) / (car.cornering * self.hold(car))
    }
}

/// A row in the making.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Draft {
    from: Motion,
    duration: f64,
    input: Input,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Log {
    rows: Vec<Row>,
    draft: Option<Draft>,
    time: f64,
    last_mishap: f64,
    fastest: f64,
}

impl Log {
    /// A log with room for this many seconds.
    pub(super) fn new(seconds: f64) -> Self {
        let rows = Vec::with_capacity((seconds / ROW_TIME) as usize + 2);
        Self { rows, draft: None, time: 0.0, last_mishap: 0.0, fastest: 0.0 }
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn time(&self) -> f64 {
        self.time
    }

    /// The highest speed of any clean row.
    pub(super) fn fastest(&self) -> f64 {
        self.fastest
    }

    /// Notes that the car is not moving by its controls and the road alone.
    pub(super) fn note_mishap(&mut self) {
        self.last_mishap = self.time;
    }

    /// Notes that the car has been put elsewhere, so that no row spans the jump.
    pub(super) fn note_jump(&mut self) {
        self.note_mishap();
        self.draft = None;
    }

    /// Notes that `input` has been held for `dt`, and has brought the car to `motion`.
    pub(super) fn record(&mut self, input: Input, dt: f64, motion: &Motion, ground: Ground) {
        self.time += dt;
        let fresh = Draft { from: *motion, duration: 0.0, input };
        let Some(draft) = &mut self.draft else { return self.draft = Some(fresh) };
        draft.duration += dt;
        draft.input = draft.input.lerp(input, dt / draft.duration);
        if draft.duration < ROW_TIME {
            return;
        }
        let Draft { from, duration, input } = std::mem::replace(draft, fresh);
        let mean = |of: fn(&Motion) -> f64| 0.5 * (of(&from) + of(motion));
        let course = (from.velocity + motion.velocity).normalize_or_zero();
        let acceleration = (motion.velocity - from.velocity) / duration;
        if acceleration.length() > BLOW {
            self.note_mishap();
        }
        let row = Row {
            time: self.time - 0.5 * duration,
            duration,
            input,
            speed: mean(Motion::forward_speed),
            side_speed: mean(Motion::side_speed),
            yaw_rate: mean(|motion| motion.yaw_rate),
            gain: course.dot(acceleration),
            turn: course.perp_dot(acceleration),
            yaw_gain: (motion.yaw_rate - from.yaw_rate) / duration,
            seen_speed: from.position.distance(motion.position) / duration,
            seen_yaw_rate: angle_between(from.forward, motion.forward) / duration,
            ground,
            is_clean: self.time - duration > self.last_mishap + AFTERMATH,
        };
        if row.is_clean {
            self.fastest = self.fastest.max(row.speed);
        }
        self.rows.push(row);
    }

    /// What the driver was doing `delay` seconds before a row.
    pub(super) fn input(&self, index: usize, delay: f64) -> Input {
        let time = self.rows[index].time - delay;
        let before = self.rows[..index].iter().rposition(|row| row.time <= time).unwrap_or(0);
        let (from, to) = (&self.rows[before], &self.rows[(before + 1).min(index)]);
        let share = (time - from.time) / (to.time - from.time).max(f64::EPSILON);
        from.input.lerp(to.input, share.clamp(0.0, 1.0))
    }

    /// The clean rows at more than a speed, each with its index.
    pub(super) fn faster_than(&self, speed: f64) -> impl Iterator<Item = (usize, &Row)> + Clone {
        self.rows.iter().enumerate().filter(move |(_, row)| row.is_clean && row.speed > speed)
    }
}

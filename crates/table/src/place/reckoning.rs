//! Dead reckoning: where the commands that were sent must have taken a car.

use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, square};

use super::Sideways;
use super::filter::{Drift, GAIN, LAG, RESPONSE, STATES, SWING, stretch};
use crate::layout::Layout;
use crate::protocol::{Command, TOP_STEP};

/// The longest step of the integration, in seconds.
const STEP: f64 = 0.012;
/// The variance that a metre of driving adds, and a radian of turning, in m².
const NOISE_BY_WAY: f64 = 1.0e-5;
const NOISE_BY_TURN: f64 = 0.8e-5;
/// The variance that a metre of sideways travel in a curve adds.
const NOISE_BY_SWERVE: f64 = 6.0e-4;
/// The mean square of how late a change acts, in s²: one packet in twenty is lost, and made good
/// an eighth of a second later.
const LATENESS: f64 = 0.05 * 0.125 * 0.125;

/// A car as the model has it at one moment.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Reckoning {
    pub time: f64,
    /// Along the layout, laps included.
    pub distance: f64,
    /// All that it has driven.
    pub odometer: f64,
    /// Its speed, in steps.
    pub step: f64,
    pub sideways: Sideways,
    /// How `sideways.lateral` depends on the lag.
    lateral_by_lag: f64,
    /// In m/s.
    pub side_speed: f64,
    /// In m/s², smoothed over the stairs that packets make.
    pub acceleration: f64,
    /// The distance along the layout for each metre driven.
    pub rate: f64,
    command: Command,
    pub drift: Drift,
}

impl Reckoning {
    pub(super) fn new() -> Self {
        Self {
            time: 0.0,
            distance: 0.0,
            odometer: 0.0,
            step: 0.0,
            sideways: Sideways::at(0.0),
            lateral_by_lag: 0.0,
            side_speed: 0.0,
            acceleration: 0.0,
            rate: 1.0,
            command: Command::STAND,
            drift: Drift::default(),
        }
    }

    /// A command reaches the car, unless it is lost.
    pub(super) fn obey(&mut self, command: Command, car: &[f64; STATES]) {
        let change = f64::from(command.step) - f64::from(self.command.step);
        self.drift.noise += LATENESS * square(car[GAIN] * change);
        self.command = command;
    }

    /// Moves on to `time`, with a `car` as the filter has it. A long gap takes longer steps.
    pub(super) fn advance(&mut self, time: f64, car: &[f64; STATES], layout: Option<&Layout>) {
        let span = time - self.time;
        let steps = (span / STEP).ceil().clamp(0.0, 200.0);
        for _ in 0..steps as u32 {
            self.integrate(span / steps, car, layout);
        }
        self.time = self.time.max(time);
    }

    fn integrate(&mut self, dt: f64, car: &[f64; STATES], layout: Option<&Layout>) {
        let before = *self;
        self.step = follow(self.step, f64::from(self.command.step), dt, car[RESPONSE]);
        let (way, gained) = (car[GAIN] * self.step * dt, car[GAIN] * (self.step - before.step));
        self.acceleration = follow(self.acceleration, gained / dt, dt, 0.1);
        self.odometer += way;

        let is_guided = self.command.guidance.is_some();
        let command = if is_guided { self.command.lateral() } else { self.sideways.lateral };
        self.sideways.lag = car[LAG];
        let share = self.sideways.roll(command, self.step / TOP_STEP, way, dt);
        let moved = self.sideways.lateral - before.sideways.lateral;
        self.lateral_by_lag = self.lateral_by_lag * (1.0 - share) - moved / (way.abs() + car[LAG]);
        self.side_speed = car[SWING] * moved / dt;

        let Some(layout) = layout else { return };
        let along = (square(way) - square(car[SWING] * moved)).max(0.5 * square(way)).sqrt();
        let along = along.copysign(way);
        let (number, within) = layout.locate(self.distance + 0.5 * along);
        let tile = layout.tile(number);
        let (curvature, kind) = (tile.curvature(within), stretch(tile.piece));
        // A path at n to the left of a curve k is 1 - k n times as long.
        let shortening = (1.0 - curvature * car[SWING] * self.sideways.lateral).max(0.25);
        self.rate = 1.0 / (car[kind] * shortening);
        self.distance += along * self.rate;

        let (drift, turned) = (&mut self.drift, along * curvature / shortening);
        drift.by[GAIN] += along / car[GAIN];
        drift.by[SWING] += turned * self.sideways.lateral;
        drift.by[LAG] += turned * car[SWING] * self.lateral_by_lag;
        drift.by[RESPONSE] -= gained;
        drift.by[kind] -= along / car[kind];
        drift.way += along.abs();
        drift.noise += NOISE_BY_WAY * along.abs()
            + NOISE_BY_TURN * turned.abs()
            + NOISE_BY_SWERVE * (car[SWING] * moved * curvature * 0.375).abs();
    }
}

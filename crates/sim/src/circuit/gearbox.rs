//! The engine's push through the gears.
//!
//! The gears reach evenly spaced speeds. The engine gives full power from the speed at which the
//! gear below runs out, and constant torque under that, so the right gear loses nothing.

use serde::{Deserialize, Serialize};
use sparring_drive::car::Controls;

use super::Engine;

/// The automatic changes up at this share of a gear's reach, just short of the limiter.
const CHANGE_UP: f64 = 0.99;

/// It changes down at this share of the lower gear's reach, far enough below not to hunt.
const CHANGE_DOWN: f64 = 0.92;

/// Reverse reaches this share of the top speed.
const REVERSE_REACH: f64 = 0.2;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Gearbox {
    gear: u32,
    /// How much longer the drive is cut.
    shifting: f64,
}

/// What the engine can do in the gear that it is in.
pub(super) struct Pull {
    /// At full throttle, in N.
    pub(super) force: f64,
    /// The speed at the limiter.
    pub(super) reach: f64,
}

impl Gearbox {
    /// A gearbox in the gear that suits `speed`.
    pub(super) fn new(engine: &Engine, speed: f64) -> Self {
        let gear = (1..engine.gears).find(|&gear| speed < CHANGE_UP * reach(engine, gear));
        Self { gear: gear.unwrap_or(engine.gears), shifting: 0.0 }
    }

    pub(super) fn gear(&self) -> u32 {
        self.gear
    }

    /// Changes gear if it is time to. `speed` is along the car.
    pub(super) fn step(&mut self, engine: &Engine, asked: &Controls, speed: f64, dt: f64) -> Pull {
        if asked.reverse {
            let force = engine.force.min(engine.power / speed.abs());
            return Pull { force, reach: REVERSE_REACH * engine.top_speed };
        }
        let wanted = asked.gear.map_or_else(|| self.automatic(engine, speed), u32::from);
        let wanted = wanted.min(engine.gears).max(1);
        if wanted != self.gear && self.shifting == 0.0 {
            *self = Self { gear: wanted, shifting: engine.shift_time };
        }
        let full_power_from = reach(engine, self.gear - 1);
        let mut force = engine.force.min(engine.power / speed.abs().max(full_power_from));
        if self.shifting > 0.0 {
            force *= (1.0 - self.shifting / dt).max(0.0);
            self.shifting = (self.shifting - dt).max(0.0);
        }
        Pull { force, reach: reach(engine, self.gear) }
    }

    fn automatic(&self, engine: &Engine, speed: f64) -> u32 {
        if speed > CHANGE_UP * reach(engine, self.gear) {
            self.gear + 1
        } else if speed < CHANGE_DOWN * reach(engine, self.gear - 1) {
            self.gear - 1
        } else {
            self.gear
        }
    }
}

/// The speed at the limiter. First gear is as long as three of the later steps.
fn reach(engine: &Engine, gear: u32) -> f64 {
    let step = engine.top_speed / f64::from(engine.gears + 2);
    if gear == 0 { 0.0 } else { step * f64::from(gear + 2) }
}

//! Commands that have been given, and that a car with a delay has yet to act on.

use serde::{Deserialize, Serialize};
use sparring_core::math::lerp;

use super::feel::Command;

const SLOTS: usize = 12;

/// The latest commands, newest first, each with how long it lasted.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Pending([(Command, f64); SLOTS]);

impl Pending {
    /// Notes a command that lasted `dt`. Short ones are averaged, so the slots always span `delay`.
    pub(super) fn push(&mut self, command: Command, dt: f64, delay: f64) {
        let (newest, lasted) = &mut self.0[0];
        if *lasted < delay / (SLOTS - 2) as f64 {
            *lasted += dt;
            newest.angle = lerp(newest.angle, command.angle, dt / *lasted);
            newest.push = lerp(newest.push, command.push, dt / *lasted);
            newest.turn = lerp(newest.turn, command.turn, dt / *lasted);
        } else {
            self.0.copy_within(..SLOTS - 1, 1);
            self.0[0] = (command, dt);
        }
    }

    /// The command that was in force `age` seconds ago.
    pub(super) fn at(&self, mut age: f64) -> Command {
        let slot = self.0.iter().find(|(_, lasted)| {
            age -= lasted;
            age < 0.0
        });
        slot.map_or_else(Command::default, |&(command, _)| command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_delay_is_spanned_at_any_rate() {
        for rate in [20, 240, 1000] {
            let (mut pending, dt) = (Pending::default(), 1.0 / f64::from(rate));
            for step in 0..rate {
                pending.push(
                    Command { angle: (f64::from(step) + 0.5) * dt, ..Command::default() },
                    dt,
                    0.5,
                );
            }
            for age in [0.01, 0.26, 0.49] {
                assert!((pending.at(age).angle - (1.0 - age)).abs() < 0.03, "{rate} Hz, {age} s");
            }
        }
    }
}

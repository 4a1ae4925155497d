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

//! Where to be across the track, as one value that the car can hold.

use serde::{Deserialize, Serialize};
use sparring_core::math::{approach, follow, lerp};
use sparring_drive::track::Span;

use crate::layout::Piece;
use crate::place::{Estimate, mobility};
use crate::settings::LineSettings;

/// Where a held command has made less than this share of its effect, it is too late to steer.
const LEAST_EFFECT: f64 = 0.2;
/// A wish is met where a held command has made this share of its effect.
const FULL_EFFECT: f64 = 0.6;
/// A command is held for a moment only, so room further ahead than this many seconds can wait.
const HORIZON: f64 = 0.75;

/// Where racecraft wants the car's centre, `way` metres ahead, in metres left of the centre line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Gate {
    pub way: f64,
    pub room: Span,
    pub wish: Span,
}

/// The steering of one car.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Steering {
    /// The lateral value to send.
    pub command: f64,
    /// From 0 on straights to 1 in curves.
    cornering: f64,
}

impl Steering {
    /// Notes that the car has been on `piece` for `dt`.
    pub fn pass(&mut self, piece: Piece, dt: f64) {
        self.cornering = follow(self.cornering, piece.turn().abs(), dt, 0.35);
    }

    /// The lateral value of a car with a free road, from its `line` and its own `lane` (-1 to 1).
    pub fn wish(&self, line: f64, lane: f64, settings: &LineSettings) -> f64 {
        let beyond_one = |weight: f64| (weight - 1.0).clamp(0.0, 1.0);
        let on_straights = lerp(0.35, 1.0, beyond_one(settings.weight));
        let line_share = lerp(on_straights, 1.0, self.cornering);
        let lane_share = 1.0 - 0.5 * self.cornering * (1.0 - beyond_one(settings.lanes));
        // The line is clipped first, or a heavy weight would swallow the lanes.
        let line = (line * settings.weight * line_share).clamp(-1.0, 1.0);
        line + 0.16 * lane * settings.lanes * lane_share
    }

    /// Moves the command towards `wish`. A standing car cannot move sideways.
    pub fn steer(&mut self, wish: f64, speed: f64, rate: f64, dt: f64) {
        self.command = approach(self.command, wish, rate * dt * mobility(speed));
    }
}

/// The lateral value nearest to `wish` that racecraft would like too.
pub(super) fn heed(wish: f64, gates: &[Gate], car: &Estimate) -> f64 {
    let is_reached = |gate: &&Gate| car.sideways.response(gate.way, car.speed)[1] >= FULL_EFFECT;
    gates.iter().find(is_reached).map_or(wish, |gate| gate.wish.clamp(wish * car.swing) / car.swing)
}

/// The lateral value nearest to `wish` that keeps the car within the room of every gate.
///
/// Its offset at a gate is linear in a held command, so each gate allows one span of commands.
/// Where those conflict, the nearer gate wins.
pub(super) fn fit(wish: f64, gates: &[Gate], car: &Estimate) -> f64 {
    let mut allowed = Span::around(0.0, 1.0);
    for gate in gates.iter().take_while(|gate| gate.way <= HORIZON * car.speed.max(0.5)) {
        let [free, gain] = car.sideways.response(gate.way.max(0.0), car.speed);
        if gain >= LEAST_EFFECT {
            let command = |offset: f64| allowed.clamp((offset / car.swing - free) / gain);
            allowed = Span { right: command(gate.room.right), left: command(gate.room.left) };
        }
    }
    allowed.clamp(wish)
}

/// The line where there is no layout: outside, inside and outside again on each curve.
pub fn without_layout(piece: Piece, phase: f64) -> f64 {
    let apex = if piece.is_hairpin() { 0.62 } else { 0.5 };
    let from_apex = if phase < apex { 1.0 - phase / apex } else { (phase - apex) / (1.0 - apex) };
    piece.turn() * (1.0 - 2.0 * from_apex)
}

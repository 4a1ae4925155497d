//! What a bot is doing, and why.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, direction};

use super::sky::refusal;
use super::{PilotId, Sky};
use crate::{DebugDraw, Error, Mark};

/// What a bot is doing, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// Such as `circle` or `ridge`. The manual lists them; later releases may add to them.
    pub mode: &'static str,
    /// Why it changed to that mode, such as `found_lift` or `thermal_died`.
    pub reason: &'static str,
    /// Whether it has left its path for another glider or for the ground.
    pub is_giving_way: bool,
    /// Where it is making for, at its own height.
    pub target: Option<[f64; 3]>,
    /// How many turnpoints it has reached on this flight.
    pub turnpoints: usize,
}

/// A thermal, as a bot believes it to be.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thermal {
    /// Its core, at the bot's height.
    pub centre: [f64; 3],
    /// How fast the core rises.
    pub strength: f64,
    /// The distance at which the lift is down to about a third of that.
    pub radius: f64,
}

/// # Looking inside
impl Sky {
    /// What a bot is doing, and why.
    pub fn report(&self, pilot: PilotId) -> Result<Report, Error> {
        let report = self.inner.report(pilot.0).map_err(refusal)?;
        Ok(Report {
            mode: report.mode.name(),
            reason: report.reason.name(),
            is_giving_way: report.is_giving_way,
            target: report.target.map(|at| self.level_with(pilot, at)),
            turnpoints: report.turnpoints,
        })
    }

    /// What a bot makes of the thermal that it is in, if it is in one.
    pub fn thermal(&self, pilot: PilotId) -> Result<Option<Thermal>, Error> {
        Ok(self.inner.report(pilot.0).map_err(refusal)?.belief.map(|belief| Thermal {
            centre: self.level_with(pilot, belief.centre),
            strength: self.axes.length_out(belief.strength),
            radius: self.axes.length_out(belief.radius),
        }))
    }

    /// Draws where each bot is making for, and the thermal that it believes itself in.
    pub fn draw(&self, draw: &mut dyn DebugDraw) {
        const SIDES: u32 = 24;
        for id in self.inner.members() {
            let (Ok(report), Ok(senses)) = (self.inner.report(id), self.inner.senses(id)) else {
                continue;
            };
            let point = |at| self.level_with(PilotId(id), at);
            if let Some(target) = report.target {
                draw.line(Mark::Plan, point(senses.position.truncate()), point(target));
            }
            let Some(belief) = report.belief else { continue };
            let corner = |side| {
                let outwards = direction(TAU * f64::from(side) / f64::from(SIDES));
                point(belief.centre + outwards * belief.radius)
            };
            (0..SIDES).for_each(|side| draw.line(Mark::Thermal, corner(side), corner(side + 1)));
        }
    }

    /// A point of the map, at a pilot's height.
    fn level_with(&self, pilot: PilotId, at: Vec2) -> [f64; 3] {
        let altitude = self.inner.senses(pilot.0).map_or(0.0, |senses| senses.position.z);
        self.axes.point_out(at.extend(altitude).into())
    }
}

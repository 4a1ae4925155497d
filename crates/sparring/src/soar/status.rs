//! What a bot is doing, and why.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, direction};

use super::sky::refusal;
use super::{PilotId, Sky};
use crate::{DebugDraw, Error, Mark};

/// What a bot is doing, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Status {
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
    /// What it makes of the thermal that it is in.
    pub thermal: Option<Thermal>,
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
    pub fn status(&self, pilot: PilotId) -> Result<Status, Error> {
        let (report, senses) = self
            .inner
            .report(pilot.0)
            .and_then(|it| Ok((it, self.inner.senses(pilot.0)?)))
            .map_err(refusal)?;
        let point = |at: Vec2| self.axes.point_out(at.extend(senses.position.z).into());
        Ok(Status {
            mode: report.mode.name(),
            reason: report.reason.name(),
            is_giving_way: report.is_giving_way,
            target: report.target.map(point),
            turnpoints: report.turnpoints,
            thermal: report.belief.map(|belief| Thermal {
                centre: point(belief.centre),
                strength: self.axes.length_out(belief.strength),
                radius: self.axes.length_out(belief.radius),
            }),
        })
    }

    /// Draws where each bot is making for, and the thermal that it believes itself in.
    pub fn draw(&self, out: &mut impl DebugDraw) {
        const SIDES: u32 = 24;
        for id in self.inner.members() {
            let (Ok(report), Ok(senses)) = (self.inner.report(id), self.inner.senses(id)) else {
                continue;
            };
            let point = |at: Vec2| self.axes.point_out(at.extend(senses.position.z).into());
            if let Some(target) = report.target {
                out.line(Mark::Plan, point(senses.position.truncate()), point(target));
            }
            let Some(belief) = report.belief else { continue };
            let corner = |side| {
                point(
                    belief.centre
                        + direction(TAU * f64::from(side) / f64::from(SIDES)) * belief.radius,
                )
            };
            (0..SIDES).for_each(|side| out.line(Mark::Thermal, corner(side), corner(side + 1)));
        }
    }
}

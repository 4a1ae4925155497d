//! From points to a ribbon, in stages: outline, centre line, spine, relief, edges and walls.

mod centre;
mod edges;
mod noise;
mod outline;
mod relief;
mod room;
mod spine;
mod straights;
mod walls;

pub(super) use outline::Outline;
use sparring_core::math::Vec2;

use self::centre::Centre;
use self::room::Extent;
use self::spine::Spine;
use super::filter::limit_slope;
use super::{Ribbon, Sample, Side, Span, TrackError, TrackPart, check};
use crate::car::Ground;

/// Room is measured this many widths beyond the edges even without run-off, for a pit lane.
const SURVEYED: f64 = 2.0;

/// A ribbon whose features have yet to be placed.
pub(super) struct Draft {
    pub ribbon: Ribbon,
    /// At each sample, how far out the walls could stand.
    pub room: Vec<Span>,
    pub ruler: Ruler,
}

impl Draft {
    pub(super) fn new(outline: &Outline, run_off: f64, reverse: bool) -> Result<Self, TrackError> {
        let (width, closed) = (outline.width, outline.closed);
        let centre = Centre::new(outline);
        centre.check_retracing()?;
        let spine = Spine::new(outline, &centre)?;
        let mut samples = bare_samples(&spine, relief::survey(outline, &centre, &spine)?);
        let widest = outline.knots.iter().map(|knot| knot.edges.width()).fold(0.0, f64::max);
        let reach = widest.max(0.5 * widest + (1.2 * run_off).max(SURVEYED * width.min(8.0)));
        let extent = Extent { closed, spacing: spine.spacing, width, reach: reach + 0.2 * width };
        let bends = room::within_bends(&samples, extent);
        edges::find(&mut samples, &centre, &spine, &bends, extent)?;
        let room = walls::build(&mut samples, &bends, run_off, extent);
        let shares = spine.parameters.iter().map(|parameter| parameter / centre.length()).collect();
        let ruler = Ruler { shares, spacing: spine.spacing, length: outline.given_length, reverse };
        Ok(Self { ribbon: Ribbon::new(samples, spine.spacing, closed), room, ruler })
    }

    /// Moves a wall out to at least `reach(distance)`, with a taper at each end.
    pub(super) fn widen(&mut self, side: Side, reach: impl Fn(f64) -> Option<f64>) {
        let (spacing, closed) = (self.ribbon.spacing(), self.ribbon.is_closed());
        let lack = |index: usize| -reach(index as f64 * spacing).unwrap_or(f64::NEG_INFINITY);
        let mut lacks: Vec<f64> = (0..self.room.len()).map(lack).collect();
        limit_slope(&mut lacks, walls::TAPER * spacing, closed);
        for ((sample, lack), room) in
            self.ribbon.samples_mut().iter_mut().zip(lacks).zip(&self.room)
        {
            sample.walls.set_reach(side, sample.walls.reach(side).max(room.reach(side).min(-lack)));
        }
    }
}

fn bare_samples(spine: &Spine, relief: Vec<(f64, Ground)>) -> Vec<Sample> {
    let (edges, walls) = (Span::default(), Span::default());
    let shape = spine.points.iter().copied().zip(spine.tangents().zip(spine.curvatures()));
    let sample = |((position, (tangent, curvature)), (height, ground)): ((Vec2, _), _)| Sample {
        position,
        height,
        tangent,
        curvature,
        edges,
        walls,
        ground,
    };
    shape.zip(relief).map(sample).collect()
}

/// Turns the definition's distances and sides into the ribbon's.
pub(super) struct Ruler {
    /// The share of the centre line that is behind each sample, and behind the end of a lap.
    shares: Vec<f64>,
    spacing: f64,
    length: f64,
    reverse: bool,
}

impl Ruler {
    /// The ribbon's distance, from 0 to its length, for a distance along the given points.
    pub(super) fn distance(&self, part: TrackPart, given: f64) -> Result<f64, TrackError> {
        // A length that was read off a map, or measured round the curves, may be a little more.
        if !(self.length..=1.01 * self.length).contains(&given) {
            check::within(part, "the distance", given, 0.0..=self.length, "m")?;
        }
        let share = (given / self.length).min(1.0);
        let share = if self.reverse { 1.0 - share } else { share };
        let to = self.shares.partition_point(|&s| s <= share).clamp(1, self.shares.len() - 1);
        let (behind, ahead) = (self.shares[to - 1], self.shares[to]);
        Ok(((to - 1) as f64 + ((share - behind) / (ahead - behind)).min(1.0)) * self.spacing)
    }

    /// The two ends of a stretch, in the order that the race meets them.
    pub(super) fn stretch(
        &self,
        part: TrackPart,
        [from, to]: [f64; 2],
    ) -> Result<[f64; 2], TrackError> {
        let (from, to) = (self.distance(part, from)?, self.distance(part, to)?);
        Ok(if self.reverse { [to, from] } else { [from, to] })
    }

    pub(super) fn side(&self, given: Side) -> Side {
        if self.reverse { given.opposite() } else { given }
    }
}

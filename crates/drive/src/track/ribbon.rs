//! One strip of road, sampled at even steps, and places on it.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, Vec3, lerp};

use super::{Side, Span};
use crate::car::{Body, Ground};

/// Which of a track's ribbons a place is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RibbonId(pub(super) u16);

impl RibbonId {
    /// The ribbon that runs from the start to the finish.
    pub const MAIN: Self = Self(0);

    /// 0 for the main ribbon; then the branches, in the order of their definition.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// Where something is on a track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// The ribbon that it is on.
    pub ribbon: RibbonId,
    /// Along the ribbon's spine, from its beginning.
    pub distance: f64,
    /// To the left of the spine.
    pub offset: f64,
}

/// A cut across a ribbon.
///
/// The spine is a smoothed centre line, so the edges need not be equally far from it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The spine's position, seen from above.
    pub position: Vec2,
    /// The spine's height.
    pub height: f64,
    /// The spine's unit direction, seen from above.
    pub tangent: Vec2,
    /// The spine's curvature, positive to the left.
    pub curvature: f64,
    /// The edges of the road.
    pub edges: Span,
    /// The barriers, at or beyond the edges.
    pub walls: Span,
    /// Slope, bank and grip of the road.
    pub ground: Ground,
}

impl Sample {
    /// The point at `offset` to the left of the spine, seen from above.
    #[inline]
    pub fn point(&self, offset: f64) -> Vec2 {
        self.position + self.tangent.perp() * offset
    }

    /// The point on the surface at `offset` to the left of the spine.
    pub fn surface_point(&self, offset: f64) -> Vec3 {
        let fall = self.edges.clamp(offset) * self.ground.bank_sin / self.ground.bank_cos;
        self.point(offset).extend(self.height - fall)
    }

    /// The edges, moved in from a wall that stands at them, as far as `body` has room to spare.
    pub(crate) fn clear_of_walls(&self, body: Body) -> Span {
        self.edges.intersect(self.walls.inset(body.berth(self.edges.width() - body.width)))
    }

    /// A `share` of the way to the centre of the bend, or very far if that is on the other side.
    pub(super) fn inner_limit(&self, side: Side, share: f64) -> f64 {
        share / (side.sign() * self.curvature).max(1e-9)
    }
}

/// The piece of a ribbon between two neighbouring samples, and how far through it a distance is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Section {
    /// The index of the sample behind.
    pub from: usize,
    /// The index of the sample ahead.
    pub to: usize,
    /// From 0 at `from` to 1 at `to`. Past the ends of an open ribbon it stays at 0 or 1.
    pub fraction: f64,
}

/// A strip of road. Distances along it are measured from above, and wrap round if it is closed.
#[derive(Clone, Debug, PartialEq)]
pub struct Ribbon {
    samples: Vec<Sample>,
    spacing: f64,
    closed: bool,
}

impl Ribbon {
    /// A ribbon from at least three samples, `spacing` apart. A closed one repeats none.
    pub(crate) fn new(samples: Vec<Sample>, spacing: f64, closed: bool) -> Self {
        Self { samples, spacing, closed }
    }

    /// The samples. Number `i` is at the distance `i * spacing`.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    pub(super) fn samples_mut(&mut self) -> &mut [Sample] {
        &mut self.samples
    }

    /// The distance from one sample to the next.
    pub fn spacing(&self) -> f64 {
        self.spacing
    }

    /// Whether its end joins its beginning.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The length of the spine.
    #[inline]
    pub fn length(&self) -> f64 {
        (self.samples.len() - usize::from(!self.closed)) as f64 * self.spacing
    }

    /// On a closed ribbon, the same place as a distance from 0 up to the length.
    #[inline]
    pub fn wrap(&self, distance: f64) -> f64 {
        let length = self.length();
        if !self.closed || (0.0..length).contains(&distance) {
            distance
        } else if (length..2.0 * length).contains(&distance) {
            distance - length
        } else {
            distance.rem_euclid(length)
        }
    }

    /// How far `to` is ahead of `from`, the shorter way round: negative if it is behind.
    #[inline]
    pub fn gap(&self, from: f64, to: f64) -> f64 {
        let half = 0.5 * self.length();
        if (to - from).abs() <= half { to - from } else { self.wrap(to - from + half) - half }
    }

    /// The indices of the samples from the distance `from`, for `length` or until the ribbon ends.
    pub(super) fn indices(
        &self,
        from: f64,
        length: f64,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let (first, count) = (self.section(from).from, self.samples.len());
        let available = if self.closed { count } else { count - first };
        let wanted = (length / self.spacing).ceil() as usize + 1;
        (first..count).chain(0..first).take(wanted.min(available))
    }

    /// How far a place is off the road, to the side or past an end: negative if it is on it.
    pub(super) fn excess(&self, distance: f64, offset: f64) -> f64 {
        let aside = self.edges(distance).excess(offset);
        let beyond = self.overshoot(distance);
        if beyond > 0.0 { beyond + aside.max(0.0) } else { aside }
    }

    /// How far a distance is past either end of an open ribbon, or 0.
    pub(super) fn overshoot(&self, distance: f64) -> f64 {
        if self.closed { 0.0 } else { (distance - self.length()).max(-distance).max(0.0) }
    }

    /// The index of the sample after `index`. The last of an open ribbon follows itself.
    #[inline]
    pub fn next(&self, index: usize) -> usize {
        match index + 1 {
            next if next < self.samples.len() => next,
            _ if self.closed => 0,
            _ => index,
        }
    }

    /// The index of the sample before `index`. The first of an open ribbon precedes itself.
    #[inline]
    pub fn previous(&self, index: usize) -> usize {
        match index {
            0 if self.closed => self.samples.len() - 1,
            _ => index.saturating_sub(1),
        }
    }

    /// The samples from `behind` before `index` on. It never ends: a stage's last one is repeated.
    pub(crate) fn walk(&self, index: usize, behind: usize) -> impl Iterator<Item = usize> + Clone {
        let first = (0..behind).fold(index, |index, _| self.previous(index));
        std::iter::successors(Some(first), |&index| Some(self.next(index)))
    }

    /// The samples on either side of a distance.
    #[inline]
    pub fn section(&self, distance: f64) -> Section {
        let steps = self.wrap(distance) / self.spacing;
        let from = (steps as usize).min(self.samples.len() - 1 - usize::from(!self.closed));
        Section { from, to: self.next(from), fraction: (steps - from as f64).clamp(0.0, 1.0) }
    }

    /// The edges at a distance.
    #[inline]
    pub fn edges(&self, distance: f64) -> Span {
        let Section { from, to, fraction } = self.section(distance);
        self.samples[from].edges.lerp(self.samples[to].edges, fraction)
    }

    /// The cut at any distance. Past its ends an open ribbon runs straight on.
    #[inline]
    pub fn at(&self, distance: f64) -> Sample {
        let Section { from, to, fraction } = self.section(distance);
        let (a, b) = (&self.samples[from], &self.samples[to]);
        let tangent = a.tangent.lerp(b.tangent, fraction).normalize_or(a.tangent);
        let curvature = lerp(a.curvature, b.curvature, fraction);
        let beyond = if self.closed { 0.0 } else { distance - distance.clamp(0.0, self.length()) };
        Sample {
            position: a.position.lerp(b.position, fraction) + tangent * beyond
                - tangent.perp() * self.bulge(curvature, fraction),
            height: lerp(a.height, b.height, fraction),
            tangent,
            curvature,
            edges: a.edges.lerp(b.edges, fraction),
            walls: a.walls.lerp(b.walls, fraction),
            ground: if fraction < 0.5 { a.ground } else { b.ground },
        }
    }

    /// The distance and offset of `point`, found by walking from the distance `near`.
    ///
    /// The walk stops at the first cut through the point, so it stays on its own leg where the
    /// ribbon crosses itself or runs close beside itself.
    pub fn project(&self, point: Vec2, near: f64) -> (f64, f64) {
        let ahead_of = |index: usize| {
            let sample = &self.samples[index];
            (point - sample.position).dot(sample.tangent)
        };
        let Section { mut from, mut to, .. } = self.section(near);
        for _ in 0..self.samples.len() {
            if ahead_of(from) < 0.0 && self.previous(from) != from {
                (from, to) = (self.previous(from), from);
            } else if ahead_of(to) > 0.0 && self.next(to) != to {
                (from, to) = (to, self.next(to));
            } else {
                break;
            }
        }
        let (past_from, past_to) = (ahead_of(from), ahead_of(to));
        let (a, b) = (&self.samples[from], &self.samples[to]);
        let (fraction, beyond) = if past_from <= 0.0 {
            (0.0, past_from)
        } else if past_to >= 0.0 {
            (1.0, past_to)
        } else {
            (past_from / (past_from - past_to), 0.0)
        };
        let tangent = a.tangent.lerp(b.tangent, fraction).normalize_or(a.tangent);
        let offset = tangent.perp_dot(point - a.position.lerp(b.position, fraction))
            + self.bulge(lerp(a.curvature, b.curvature, fraction), fraction);
        (self.wrap((from as f64 + fraction) * self.spacing + beyond), offset)
    }

    /// How far an arc runs to the right of its chord between two samples.
    #[inline]
    fn bulge(&self, curvature: f64, fraction: f64) -> f64 {
        0.5 * curvature * self.spacing * self.spacing * fraction * (1.0 - fraction)
    }
}

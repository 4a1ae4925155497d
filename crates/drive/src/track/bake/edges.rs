//! Where each sample's normal meets the edges of the road.
//!
//! A point's clearance from an edge is the width on that side, less its distance from the centre
//! line, both taken where the centre line is nearest to it.
//!
//! A normal may meet an edge at a slant, so a car half its width short of the crossing would be
//! nearer than that to the edge. We therefore find where the clearance is half a car, and add half
//! a car back: then `edges.inset(half_car)` is exact.

use sparring_core::math::Vec2;

use super::centre::Centre;
use super::room::Extent;
use super::spine::Spine;
use crate::track::{Sample, Side, Span, TrackError};

/// Edges stop at this share of the way to the centre of a bend, where normals would meet.
const INNER_EDGE: f64 = 0.92;
/// The search stops within this share of half a car.
const TOLERANCE: f64 = 1e-3;
/// An apex may stand this share of half a car into the road between two samples. A line that
/// rounds the apex gives most of it back.
const OVERLOOKED: f64 = 0.03;
/// A spike may take this share of half a car from its clearance.
const BLUNT: f64 = 0.06;
/// A bend is a hairpin if its inner edge is more than this share of the way to its centre.
const HAIRPIN: f64 = 0.25;
/// How far along the centre line its nearest point is sought between samples, in widths.
const SEARCH: f64 = 1.5;

/// Sets the edges of every sample, within the room that its bend leaves.
pub(super) fn find(
    samples: &mut [Sample],
    centre: &Centre,
    spine: &Spine,
    bends: &[Span],
    extent: Extent,
) -> Result<(), TrackError> {
    let half_car = (extent.width / 8.0).min(1.0);
    let edges = [Side::Left, Side::Right].map(|side| Edge { centre, side, half_car });
    for ((sample, &parameter), bend) in samples.iter_mut().zip(&spine.parameters).zip(bends) {
        for edge in &edges {
            let most = sample.inner_limit(edge.side, INNER_EDGE).min(bend.reach(edge.side));
            sample.edges.set_reach(edge.side, edge.reach(sample, parameter, most));
        }
        if sample.edges.width() < 0.05 * extent.width {
            let remedy = "ease the corner, or make the road's width more even";
            return Err(centre.error(parameter, "the road is pinched shut", remedy));
        }
    }
    edges.iter().for_each(|edge| edge.allow_for_apexes(samples, &spine.parameters));
    Ok(())
}

struct Edge<'a> {
    centre: &'a Centre<'a>,
    side: Side,
    half_car: f64,
}

impl Edge<'_> {
    /// How much further out a car at `point` could go, by the centre line within `search` of
    /// `parameter`.
    fn spare(&self, point: Vec2, outward: Vec2, parameter: f64, search: f64) -> f64 {
        let nearest = self.centre.nearest(point, parameter, search);
        let away = point - nearest.position;
        nearest.edges.reach(self.side) - away.length().copysign(away.dot(outward)) - self.half_car
    }

    /// How far the road reaches from the spine, up to `most`.
    fn reach(&self, sample: &Sample, parameter: f64, most: f64) -> f64 {
        let outward = sample.tangent.perp() * self.side.sign();
        let beside = self.centre.at(parameter);
        let guess =
            (beside.position - sample.position).dot(outward) + beside.edges.reach(self.side);
        let (width, limit) = (beside.edges.width(), most - self.half_car);
        let (mut inside, mut outside) = (guess - width, f64::INFINITY);
        let mut car = (guess - self.half_car).min(limit);
        // Clearance falls by about a metre a metre. It can jump where the nearest point does, so
        // the steps are kept within a bracket.
        for round in 0..24 {
            let spare = self.spare(sample.position + outward * car, outward, parameter, width);
            if spare.abs() < TOLERANCE * self.half_car || spare > 0.0 && car >= limit {
                return car + self.half_car;
            }
            *(if spare > 0.0 { &mut inside } else { &mut outside }) = car;
            car = (car + spare).min(limit);
            if car <= inside || car >= outside || round > 5 && outside.is_finite() {
                car = 0.5 * (inside + outside.min(limit));
            }
        }
        (inside + self.half_car).min(most)
    }

    /// Draws the edge in at both ends of any gap in which it comes further in than at either.
    fn allow_for_apexes(&self, samples: &mut [Sample], parameters: &[f64]) {
        let mut shaved = vec![0.0_f64; samples.len()];
        for (from, &parameter) in parameters[..parameters.len() - 1].iter().enumerate() {
            let ends = [from, (from + 1) % samples.len()];
            let gap = ends.map(|end| &samples[end]);
            let intrusion = self.past_any_spike(gap, parameter, self.intrusion(gap, parameter));
            ends.into_iter().for_each(|end| shaved[end] = shaved[end].max(intrusion));
        }
        for (Sample { edges, .. }, shaved) in samples.iter_mut().zip(shaved) {
            // A road that a car just fits must stay one.
            let most = 0.15 * (edges.width() - 2.0 * self.half_car).max(0.0);
            edges.set_reach(self.side, edges.reach(self.side) - shaved.min(most));
        }
    }

    /// Where a car is that keeps `margin` more than it must from a sample's edge.
    fn car(&self, sample: &Sample, margin: f64) -> Vec2 {
        sample.point(self.side.sign() * (sample.edges.reach(self.side) - self.half_car - margin))
    }

    /// How far a car at `point`, which is about level with `sample`, is past its limit.
    fn lack(&self, point: Vec2, sample: &Sample, parameter: f64) -> f64 {
        let outward = sample.tangent.perp() * self.side.sign();
        -self.spare(point, outward, parameter, SEARCH * sample.edges.width())
    }

    fn intrusion(&self, ends: [&Sample; 2], parameter: f64) -> f64 {
        let [from, to] = ends.map(|end| self.car(end, 0.0));
        let lack = |t| self.lack(from.lerp(to, t), ends[0], parameter);
        // Wherever in the gap an apex is, at least half of it shows in the middle.
        let (middle, overlooked) = (lack(0.5), OVERLOOKED * self.half_car);
        if middle < 0.5 * overlooked {
            return 0.0;
        }
        let others = [0.125, 0.25, 0.375, 0.625, 0.75, 0.875].map(lack);
        (others.into_iter().fold(middle, f64::max) - overlooked).clamp(0.0, self.half_car)
    }

    /// Inside a hairpin, the nearest point of the centre line leaps from one leg to the other. If
    /// their widths differ, the narrower one's edge ends there in a spike that is too thin to be
    /// met by chance. Returns how far in, from `least` on, a car must keep to clear it.
    fn past_any_spike(&self, ends: [&Sample; 2], parameter: f64, least: f64) -> f64 {
        let reach = ends[0].edges.reach(self.side);
        if self.side.sign() * ends[0].curvature * reach < HAIRPIN {
            return least;
        }
        let lack = |margin: &f64| {
            let way = ends.map(|end| self.car(end, *margin));
            let leap = self.leap(way, parameter, SEARCH * ends[0].edges.width());
            leap.map(|point| self.lack(point, ends[0], parameter)).into_iter().fold(0.0, f64::max)
        };
        let mut margins = (0..30).map(|step| least + 0.1 * f64::from(step) * self.half_car);
        margins.find(|margin| lack(margin) < BLUNT * self.half_car).unwrap_or(least)
    }

    /// The points of a straight way on either side of where its nearest point moves fastest.
    fn leap(&self, way: [Vec2; 2], parameter: f64, search: f64) -> [Vec2; 2] {
        let with_foot = |point| (point, self.centre.nearest(point, parameter, search).position);
        let [mut from, mut to] = way.map(with_foot);
        for _ in 0..8 {
            let middle = with_foot(from.0.midpoint(to.0));
            let is_early = middle.1.distance_squared(from.1) > middle.1.distance_squared(to.1);
            *(if is_early { &mut to } else { &mut from }) = middle;
        }
        [from.0, to.0]
    }
}

//! The spine: a smooth, evenly sampled curve along the road, whose normals cut it cleanly.

use sparring_core::math::{Vec2, curvature_through, lerp};

use super::centre::Centre;
use super::outline::Outline;
use crate::track::filter::{blur, extended, spread, triples};
use crate::track::{TrackError, check};

/// The blur that takes the kinks out of the centre line, in widths.
const SMOOTHING: f64 = 0.4;
/// Hairpins are opened out to this radius, in widths. The outer edge leaves room for 0.5.
const LEAST_RADIUS: f64 = 0.35;
/// The usual step between samples, in widths, and its limit in metres.
const SPACING: f64 = 0.2;
const MAX_SPACING: f64 = 2.5;
/// The most that the spine may turn from one sample to the next, in radians.
const MAX_TURN: f64 = 0.45;

pub(super) struct Spine {
    pub points: Vec<Vec2>,
    /// The centre line's parameter beside each point, and at the end of a lap.
    pub parameters: Vec<f64>,
    pub spacing: f64,
    closed: bool,
}

impl Spine {
    pub(super) fn new(outline: &Outline, centre: &Centre) -> Result<Self, TrackError> {
        let (width, closed, spacing) = (outline.width, outline.closed, centre.step);
        let points = blur(&centre.probes, SMOOTHING * width / spacing, closed);
        let stations = 0..points.len() + usize::from(closed);
        let parameters = stations.map(|index| index as f64 * spacing).collect();
        let mut spine = Self { points, parameters, spacing, closed };
        spine.keep_to_the_middle(centre, width);
        for _ in 0..6 {
            if spine.tightest().1 * LEAST_RADIUS * width < 1.1 {
                break;
            }
            spine = spine.opened_out(LEAST_RADIUS * width);
        }
        let (index, curvature) = spine.tightest();
        if curvature * LEAST_RADIUS * width > 2.0 {
            let cause = "the road ties itself in a knot";
            let remedy = "check the order of the points, ease the corner or narrow the road";
            return Err(centre.error(spine.parameters[index], cause, remedy));
        }
        let spine = spine.resampled((SPACING * width).min(MAX_SPACING).min(MAX_TURN / curvature));
        check::not_too_short(2.0 * spine.spacing * spine.points.len() as f64, width)?;
        Ok(spine)
    }

    pub(super) fn tangents(&self) -> impl Iterator<Item = Vec2> {
        triples(&self.points, self.closed).map(|[a, _, c]| (c - a).normalize_or(Vec2::X))
    }

    pub(super) fn curvatures(&self) -> impl Iterator<Item = f64> {
        triples(&self.points, self.closed).map(|[a, b, c]| curvature_through(a, b, c))
    }

    /// How sharply it bends at each point. Unlike a circle through three points, this sees a cusp.
    fn bends(&self) -> impl Iterator<Item = f64> {
        triples(&self.points, self.closed).map(|[a, b, c]| {
            let (before, after) = (a.distance(b), b.distance(c));
            let turn = ((c - b) * before - (b - a) * after).length();
            let bend = 2.0 * turn / (before * after * (before + after)).max(f64::MIN_POSITIVE);
            bend.copysign((b - a).perp_dot(c - b))
        })
    }

    fn tightest(&self) -> (usize, f64) {
        let bends = self.bends().map(f64::abs).enumerate();
        bends.fold((0, 0.0), |most, bend| if bend.1 > most.1 { bend } else { most })
    }

    fn shift(&mut self, leftward: &[f64]) {
        let moved = self.points.iter().zip(self.tangents()).zip(leftward);
        self.points = moved.map(|((&point, tangent), &by)| point + tangent.perp() * by).collect();
    }

    /// Moves in from an edge, where the points were given along one.
    fn keep_to_the_middle(&mut self, centre: &Centre, width: f64) {
        let excess = |&parameter: &f64| {
            let edges = centre.at(parameter).edges;
            edges.inset(0.25 * edges.width()).clamp(0.0)
        };
        let excess: Vec<f64> = self.parameters[..self.points.len()].iter().map(excess).collect();
        if excess.iter().any(|by| by.abs() > 0.1 * width) {
            self.shift(&blur(&excess, width / self.spacing, self.closed));
            self.points = blur(&self.points, 0.2 * width / self.spacing, self.closed);
        }
    }

    /// Moving a bend outwards by d adds d to its radius, whereas more blur would sharpen a hairpin.
    fn opened_out(mut self, radius: f64) -> Self {
        let (steps, closed) = (radius / self.spacing, self.closed);
        let lacking = |side: f64| {
            let lack = |bend: f64| (radius - 1.0 / (side * bend).max(1e-9)).max(0.0);
            let lacks: Vec<f64> = self.bends().map(lack).collect();
            blur(&spread(&lacks, (3.0 * steps) as isize, closed, f64::max), 1.5 * steps, closed)
        };
        let leftward: Vec<_> = lacking(-1.0).iter().zip(lacking(1.0)).map(|(r, l)| r - l).collect();
        self.shift(&leftward);
        let mut spine = self.resampled(self.spacing);
        spine.points = blur(&spine.points, 0.5 * steps, closed);
        spine
    }

    /// The same curve at even steps of at most `spacing`.
    fn resampled(&self, spacing: f64) -> Self {
        let at = |index: usize, by: isize| extended(&self.points, index as isize + by, self.closed);
        let chords: Vec<f64> =
            (0..self.parameters.len() - 1).map(|i| at(i, 0).distance(at(i, 1))).collect();
        let length: f64 = chords.iter().sum();
        let steps = (length / spacing).ceil().max(4.0);
        let (mut index, mut behind) = (0, 0.0);
        let station = |step: usize| {
            let distance = length * step as f64 / steps;
            while index + 1 < chords.len() && behind + chords[index] < distance {
                behind += chords[index];
                index += 1;
            }
            let t = (distance - behind) / chords[index].max(f64::MIN_POSITIVE);
            let point = cubic([-1, 0, 1, 2].map(|by| at(index, by)), t);
            (point, lerp(self.parameters[index], self.parameters[index + 1], t))
        };
        let (mut points, parameters): (Vec<_>, _) = (0..=steps as usize).map(station).unzip();
        points.truncate(points.len() - usize::from(self.closed));
        Self { points, parameters, spacing: length / steps, closed: self.closed }
    }
}

/// The cubic through four evenly spaced points, from the second at `t = 0` to the third at 1.
fn cubic([a, b, c, d]: [Vec2; 4], t: f64) -> Vec2 {
    let pull = (a - 2.0 * b + c) * (2.0 - t) + (b - 2.0 * c + d) * (1.0 + t);
    b.lerp(c, t) - pull * (t * (1.0 - t) / 6.0)
}

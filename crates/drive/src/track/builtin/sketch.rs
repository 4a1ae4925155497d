//! Roads drawn as a designer would: straights from corner to corner, each corner rounded off.

use sparring_core::math::{Vec2, angle_between, direction, lerp, tan};

use crate::track::filter::blur;
use crate::track::{Closure, TrackDef, TrackPoint};

/// From one traced point to the next, in metres.
const STEP: f64 = 4.0;
/// The blur that eases straights into arcs, and the one that rounds hills, in metres.
const EASING: f64 = 6.0;
const ROLLING: f64 = 45.0;

/// Where two straights would meet, and the road there.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub at: Vec2,
    pub radius: f64,
    pub height: f64,
    pub width: f64,
    /// In degrees, towards the inside.
    pub bank: f64,
}

impl Corner {
    pub(super) const fn new(x: f64, y: f64, radius: f64, height: f64, width: f64) -> Self {
        Self { at: Vec2::new(x, y), radius, height, width, bank: 0.0 }
    }

    pub(super) const fn banked(self, bank: f64) -> Self {
        Self { bank, ..self }
    }
}

/// The arc that rounds a corner off.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub corner: Corner,
    /// Anticlockwise, in radians.
    pub turn: f64,
    start: Vec2,
    heading: Vec2,
}

impl Arc {
    fn length(&self) -> f64 {
        self.corner.radius * self.turn.abs()
    }

    /// The point a distance after its start. Past its end the road runs straight on.
    fn point(&self, distance: f64) -> Vec2 {
        let round = distance.min(self.length());
        let radius = self.corner.radius.copysign(self.turn);
        let heading = self.heading.rotate(direction(round / radius));
        self.start + (self.heading - heading).perp() * radius + heading * (distance - round)
    }
}

/// Rounds off the corners, with smaller radii where two arcs would not fit on one straight.
/// The road begins at the first corner, which should be on a straight.
pub(super) fn arcs(corners: &[Corner], closed: bool) -> Vec<Arc> {
    let count = corners.len();
    let (before, after) = (|i: usize| (i + count - 1) % count, |i: usize| (i + 1) % count);
    let side = |i: usize| corners[after(i)].at - corners[i].at;
    let is_end = |i: usize| i == 0 || !closed && i + 1 == count;
    let turn = |i: usize| if is_end(i) { 0.0 } else { angle_between(side(before(i)), side(i)) };
    // An arc of radius r through the angle a begins r tan(a/2) before its corner.
    let lead = |i: usize| corners[i].radius * tan(0.5 * turn(i).abs());
    let fit = |i: usize| (side(i).length() / (lead(i) + lead(after(i)))).min(1.0);
    let arc = |i: usize| {
        let (scale, heading) =
            (fit(before(i)).min(fit(i)), side(if i == 0 { 0 } else { before(i) }).normalize());
        let corner = Corner { radius: scale * corners[i].radius, ..corners[i] };
        Arc { corner, turn: turn(i), start: corner.at - heading * (scale * lead(i)), heading }
    };
    (0..count).map(arc).collect()
}

/// Points about `step` apart, each with its arc and its share of the way from that to the next.
pub(super) fn trace(arcs: &[Arc], closed: bool, step: f64) -> Vec<(Vec2, usize, f64)> {
    let (mut points, mut along) = (Vec::new(), 0.0);
    for (index, arc) in arcs.iter().enumerate().take(arcs.len() - usize::from(!closed)) {
        let straight = arc.point(arc.length()).distance(arcs[(index + 1) % arcs.len()].start);
        let length = arc.length() + straight;
        while along < length {
            points.push((arc.point(along), index, along / length));
            along += step;
        }
        along -= length;
    }
    if closed && along > 0.5 * step {
        points.pop();
    }
    points
}

/// The track through these corners.
pub(super) fn track(name: &str, corners: &[Corner], closed: bool) -> TrackDef {
    let arcs = arcs(corners, closed);
    let traced = trace(&arcs, closed, STEP);
    let between = |value: fn(&Corner) -> f64| {
        let ends = |i: usize| (value(&corners[i]), value(&corners[(i + 1) % corners.len()]));
        let values: Vec<f64> =
            traced.iter().map(|&(_, i, t)| lerp(ends(i).0, ends(i).1, t)).collect();
        blur(&values, ROLLING / STEP, closed)
    };
    let (heights, widths) = (between(|corner| corner.height), between(|corner| corner.width));
    let positions: Vec<Vec2> = traced.iter().map(|point| point.0).collect();
    let positions = blur(&positions, EASING / STEP, closed);
    let bank = |&(at, index, _): &(Vec2, usize, f64)| {
        let Arc { corner, turn, start, .. } = arcs[index];
        let is_turning =
            at.distance(start) < arcs[index].point(arcs[index].length()).distance(start);
        if is_turning { corner.bank.to_radians().copysign(turn) } else { 0.0 }
    };
    let banks = blur(&traced.iter().map(bank).collect::<Vec<_>>(), 0.5 * ROLLING / STEP, closed);
    let point = |i: usize| {
        TrackPoint::new(positions[i].extend(heights[i]).into(), widths[i]).banked(banks[i])
    };
    let closure = if closed { Closure::Closed } else { Closure::Open };
    TrackDef { closure, ..TrackDef::new(name, (0..traced.len()).map(point).collect()) }
}

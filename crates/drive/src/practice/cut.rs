//! Cuts a line into stretches that each hold one corner or bump.

use sparring_core::math::square;

use crate::path::{Path, PathPoint};
use crate::track::Ribbon;

/// The least time that a stretch takes, in seconds. Less would not show what its boost does.
const SHORTEST: f64 = 1.6;
/// A stretch that takes more seconds than this may hide a second difficulty.
const LONGEST: f64 = 6.0;
/// A stretch begins this many seconds before its braking does, which a lower boost brings forward.
const LEAD: f64 = 0.25;
/// Braking that takes this many seconds has a stretch to itself.
const LONG_BRAKING: f64 = 0.8;
/// That stretch ends at this multiple of the corner's lowest speed.
const TURN_IN: f64 = 1.1;
/// A place is clear of braking if there is none for this many samples.
const CLEAR: usize = 12;

/// The speed of the line at a distance, and the seconds that each m/s more would save from there on.
//
// Under power the gain in v^2 lasts, so 1 m/s at v0 is v0 / v further on, and saves v0 / v^3 in
// each metre. It ends where the car has to lift or brake.
pub(super) fn worth_of_speed(ribbon: &Ribbon, line: &Path, distance: f64) -> (f64, f64) {
    let (points, first) = (&line.points, ribbon.section(distance).from);
    let onward = ribbon.walk(first, 0);
    let rising = onward.take_while(|&index| points[ribbon.next(index)].speed > points[index].speed);
    let speed = points[first].speed;
    let saved = |point: &PathPoint| point.step * speed / (square(point.speed) * point.speed + 1e-9);
    (speed, rising.map(|index| saved(&points[index])).sum())
}

/// The distances at which the stretches begin, ascending. There are at least two.
/// Unless it `splits_braking`, none begins between a braking point and its corner.
pub(super) fn beginnings(ribbon: &Ribbon, line: &Path, splits_braking: bool) -> Vec<f64> {
    let (points, mut clock) = (&line.points, 0.0);
    let mut times = Vec::with_capacity(points.len());
    for (index, point) in points.iter().enumerate() {
        times.push(clock);
        clock += 2.0 * point.step / (point.speed + points[ribbon.next(index)].speed).max(1e-3);
    }
    let is_peak = |&index: &usize| {
        let [before, here, after] =
            [ribbon.previous(index), index, ribbon.next(index)].map(|at| points[at].speed);
        let is_mid_braking = || {
            let earlier = std::iter::successors(Some(index), |&at| Some(ribbon.previous(at)));
            earlier.take(CLEAR).any(|at| points[at].speed > here)
        };
        before <= here && here > after && (splits_braking || !is_mid_braking())
    };
    let apart = |a: usize, b: usize| {
        let time = (times[a] - times[b]).abs();
        if ribbon.is_closed() { time.min(clock - time) } else { time }
    };

    // Of two peaks that are close together, the higher is where the real braking begins.
    let mut peaks: Vec<usize> = (0..points.len()).filter(is_peak).collect();
    peaks.sort_by(|&a, &b| points[b].speed.total_cmp(&points[a].speed));
    let mut cuts = if ribbon.is_closed() && !peaks.is_empty() { Vec::new() } else { vec![0] };
    for peak in peaks {
        let cut = times.partition_point(|&time| time < times[peak] - LEAD);
        if cuts.iter().all(|&other| apart(cut, other) >= SHORTEST) {
            cuts.push(cut);
        }
    }
    cuts.sort_unstable();

    // Long braking is a difficulty of its own, which should not slow the corner after it.
    for from in cuts.clone().into_iter().filter(|_| splits_braking) {
        let to = cuts.iter().filter(|&&cut| cut > from).min().copied().unwrap_or(points.len());
        let slowest = points[from..to].iter().map(|point| point.speed).fold(f64::MAX, f64::min);
        let turn_in = (from..to).find(|&index| points[index].speed <= TURN_IN * slowest);
        let is_worth_it =
            |&cut: &usize| apart(cut, from) >= LONG_BRAKING && apart(cut, to - 1) >= SHORTEST;
        cuts.extend(turn_in.filter(is_worth_it));
    }
    cuts.sort_unstable();

    // Long stretches are split where they are straightest. Indices run on past the start line.
    let count = points.len();
    let time = |index: usize| times[index % count] + clock * (index / count) as f64;
    let ends = cuts.iter().skip(1).copied().chain([count + cuts[0]]);
    let mut unsplit: Vec<_> = cuts.iter().copied().zip(ends).collect();
    while let Some((from, to)) = unsplit.pop() {
        let is_inside = |&at: &usize| (time(at) - time(from)).min(time(to) - time(at)) >= SHORTEST;
        let speed = |at: usize| points[at % count].speed;
        let is_open = |&at: &usize| {
            splits_braking || (at..to).take(CLEAR).all(|at| speed(at + 1) >= speed(at))
        };
        let bend = |at: usize| points[at % count].curvature.abs();
        let straightest = (from..to)
            .filter(is_inside)
            .filter(is_open)
            .min_by(|&a, &b| bend(a).total_cmp(&bend(b)));
        if let Some(cut) = straightest.filter(|_| time(to) - time(from) > LONGEST) {
            cuts.push(cut % count);
            unsplit.extend([(from, cut), (cut, to)]);
        }
    }
    if cuts.len() == 1 {
        cuts.push((cuts[0] + count / 2) % count);
    }
    cuts.sort_unstable();
    cuts.into_iter().map(|index| index as f64 * ribbon.spacing()).collect()
}

//! The points of a line whose speed is worth printing.

use sparring_drive::path::Path;

/// A dip is a corner if the speed is this much higher on both sides of it.
const PROMINENCE: f64 = 1.04;

/// The index of the slowest point of each corner, slowest first.
pub(super) fn apexes(line: &Path, closed: bool) -> Vec<usize> {
    let count = line.points.len();
    let speed = |index: usize| line.points[index].speed;
    // A lap is walked from its top speed round to it again, so that no corner is cut in two.
    let (first, steps) = if closed { (fastest(line), count + 1) } else { (0, count) };
    let mut apexes = Vec::new();
    let (mut peak, mut dip) = (speed(first), None::<usize>);
    for index in (first..first + steps).map(|index| index % count) {
        match dip {
            Some(lowest) if speed(index) > speed(lowest) * PROMINENCE => {
                apexes.push(lowest);
                (peak, dip) = (speed(index), None);
            }
            Some(lowest) if speed(index) < speed(lowest) => dip = Some(index),
            None if speed(index) * PROMINENCE < peak => dip = Some(index),
            _ => peak = peak.max(speed(index)),
        }
    }
    apexes.sort_by(|&a, &b| speed(a).total_cmp(&speed(b)));
    apexes
}

/// The index of the top speed.
pub(super) fn fastest(line: &Path) -> usize {
    let points = line.points.iter().enumerate();
    points.max_by(|(_, a), (_, b)| a.speed.total_cmp(&b.speed)).map_or(0, |(index, _)| index)
}

//! Finds the lap among the lines of a map file, which may hold it in pieces, and more besides.

use std::collections::BTreeMap;

use sparring_core::math::{cos, square};

use super::survey::{Fix, Survey};
use crate::{FileError, Text, quoted};

/// The most lines that a file may hold.
const MAX_PIECES: usize = 2_000;

/// Refuses a file of more than [`MAX_PIECES`]. Ask before parsing it.
pub(super) fn check_pieces(text: &Text, count: usize) -> Result<(), FileError> {
    text.limit(count, MAX_PIECES, "lines on the map")
}

/// Joins lines that meet end to end, and projects the longest that results.
///
/// The piece that comes first in the file gives the lap its start and its direction.
pub(super) fn lap(text: &Text, mut pieces: Vec<Survey>) -> Result<Survey, FileError> {
    pieces.retain(|piece| piece.fixes.len() >= 2);
    let mut chains = join(pieces);
    let longest = (0..chains.len()).map(|i| (length(&chains[i].fixes), i));
    let Some((_, longest)) = longest.min_by(|a, b| b.0.total_cmp(&a.0)) else {
        let remedy = "draw the centre line as a LineString in GeoJSON, or a track or route in GPX";
        return Err(text.error("the file holds no line", remedy));
    };
    let mut lap = chains.remove(longest);
    let touches_lap = |end: &&Fix| !is_loop(&lap) && ends(&lap).iter().any(|own| meet(own, end));
    if let Some(fork) = chains.iter().flat_map(ends).find(touches_lap) {
        let [longitude, latitude] = fork.position;
        let cause = format!("the lines fork at {longitude}, {latitude}");
        let remedy = "keep only those of one lap, without the pit lane or other layouts";
        return Err(text.error(cause, remedy).on_line(fork.line));
    }
    if !chains.is_empty() {
        let name =
            lap.name.as_deref().map(|name| format!(", {}", quoted(name))).unwrap_or_default();
        lap.notes.push(format!("took the longest of {} separate lines{name}", chains.len() + 1));
    }
    lap.project(text)
}

/// Joins pieces wherever exactly two ends meet.
fn join(pieces: Vec<Survey>) -> Vec<Survey> {
    // Adding zero takes the sign off a negative zero.
    let place = |end: &Fix| end.position.map(|degrees| (degrees + 0.0).to_bits());
    let mut meetings = BTreeMap::<_, Vec<usize>>::new();
    for (index, piece) in pieces.iter().enumerate() {
        ends(piece).into_iter().for_each(|end| meetings.entry(place(end)).or_default().push(index));
    }
    let mut unused: Vec<_> = pieces.into_iter().map(Some).collect();
    let mut chains = Vec::new();
    for first in 0..unused.len() {
        let Some(mut chain) = unused[first].take() else { continue };
        // Grows forwards, then backwards; the second reversal restores the direction.
        for _ in 0..2 {
            while let [.., end] = chain.fixes[..]
                && let [one, other] = meetings[&place(&end)][..]
                && let Some(mut next) = unused[one].take().or_else(|| unused[other].take())
            {
                if !meet(&next.fixes[0], &end) {
                    next.fixes.reverse();
                }
                chain.fixes.extend(&next.fixes[1..]);
            }
            chain.fixes.reverse();
        }
        chains.push(chain);
    }
    chains
}

fn ends(piece: &Survey) -> [&Fix; 2] {
    [&piece.fixes[0], &piece.fixes[piece.fixes.len() - 1]]
}

fn meet(a: &Fix, b: &Fix) -> bool {
    a.position == b.position
}

fn is_loop(piece: &Survey) -> bool {
    let [first, last] = ends(piece);
    meet(first, last)
}

/// In degrees of latitude: good enough to compare lines with.
fn length(fixes: &[Fix]) -> f64 {
    let step = |pair: &[Fix]| {
        let ([x0, y0], [x1, y1]) = (pair[0].position, pair[1].position);
        (square((x1 - x0) * cos(y0.to_radians())) + square(y1 - y0)).sqrt()
    };
    fixes.windows(2).map(step).sum()
}

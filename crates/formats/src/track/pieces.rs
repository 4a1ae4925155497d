//! Finds the lap among the lines of a map file, which may hold it in pieces, and more besides.

use sparring_core::math::{cos, square};

use super::survey::{Fix, Survey, check_count};
use crate::{FileError, Text, quoted};

/// The most lines that a file may hold.
const MAX_PIECES: usize = 2_000;

/// Joins lines that meet end to end, and projects the longest that results.
///
/// The piece that comes first in the file gives the lap its start and its direction.
pub(super) fn lap(text: &Text, mut pieces: Vec<Survey>) -> Result<Survey, FileError> {
    pieces.retain(|piece| piece.fixes.len() >= 2);
    check_count(text, pieces.iter().map(|piece| piece.fixes.len()).sum())?;
    text.limit(pieces.len(), MAX_PIECES, "lines on the map")?;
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
fn join(mut pieces: Vec<Survey>) -> Vec<Survey> {
    let all_ends: Vec<Fix> = pieces.iter().flat_map(ends).copied().collect();
    let is_joint = |end: &Fix| all_ends.iter().filter(|other| meet(end, other)).count() == 2;
    let mut chains = Vec::new();
    while !pieces.is_empty() {
        let mut chain = pieces.remove(0);
        // Grows forwards, then backwards; the second reversal restores the direction.
        for _ in 0..2 {
            while let Some(end) = chain.fixes.last().copied().filter(is_joint)
                && let Some(next) =
                    pieces.iter().position(|p| ends(p).iter().any(|e| meet(e, &end)))
            {
                let mut next = pieces.remove(next).fixes;
                if !meet(&next[0], &end) {
                    next.reverse();
                }
                chain.fixes.extend(&next[1..]);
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

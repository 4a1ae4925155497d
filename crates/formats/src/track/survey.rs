//! A centre line as other people's formats give it: points with whatever else was measured.

use sparring_core::math::lerp;

use super::globe::{self, LocalPlane};
use crate::terrain::LatLon;
use crate::{FileError, Text};

/// The most points that a file may hold.
const MAX_POINTS: usize = 200_000;

/// Further than this from the first point, in metres, a fix is taken for a fault.
const FURTHEST: f64 = 200_000.0;

/// One point of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Fix {
    /// In metres, or longitude and latitude until [`Survey::project`].
    pub(super) position: [f64; 2],
    /// What `position` was, once it has been projected.
    pub(super) place: Option<LatLon>,
    pub(super) height: Option<f64>,
    /// To the left edge and to the right one.
    pub(super) widths: Option<[f64; 2]>,
    pub(super) bank: f64,
    /// The line of the file that it stands on.
    pub(super) line: usize,
}

/// The centre line in a file.
#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    pub(super) name: Option<String>,
    pub(super) fixes: Vec<Fix>,
    /// What the reader chose or left out, for the user to see.
    pub(super) notes: Vec<String>,
}

impl Survey {
    /// Turns longitudes and latitudes into metres east and north of the first point.
    pub(super) fn project(mut self, text: &Text) -> Result<Self, FileError> {
        let Some(&Fix { position: [longitude, latitude], .. }) = self.fixes.first() else {
            return Ok(self);
        };
        let plane = LocalPlane::at(longitude, latitude);
        for fix in &mut self.fixes {
            let [longitude, latitude] = fix.position;
            if !globe::holds(longitude, latitude) {
                let cause = format!("{longitude}, {latitude} is not a longitude and a latitude");
                let remedy = "give WGS 84 degrees, longitude first, or use a CSV with x_m and y_m";
                return Err(text.error(cause, remedy).on_line(fix.line));
            }
            let distance = plane.distance(longitude, latitude);
            if distance > FURTHEST {
                let km = distance / 1000.0;
                let cause = format!("{longitude}, {latitude} is {km:.0} km from the first point");
                let remedy =
                    "remove the stray point; if these are metres, use a CSV with x_m and y_m";
                return Err(text.error(cause, remedy).on_line(fix.line));
            }
            fix.place = Some(LatLon::new(latitude, longitude));
            fix.position = plane.project(longitude, latitude);
        }
        Ok(self)
    }

    /// Drops repeated points. Returns whether the first was among them, which closes a lap.
    pub(super) fn drop_repeats(&mut self) -> bool {
        self.fixes.dedup_by_key(|fix| fix.position);
        let closes =
            matches!(&self.fixes[..], [first, _, _, .., last] if first.position == last.position);
        self.fixes.truncate(self.fixes.len() - usize::from(closes));
        closes
    }

    /// A height for every fix. Loggers drop some: those lie between their neighbours.
    pub(super) fn heights(&self) -> Vec<f64> {
        let known = self.fixes.iter().enumerate().filter_map(|(i, fix)| Some((i, fix.height?)));
        let known: Vec<(usize, f64)> = known.collect();
        let height_of = |index: usize| {
            let (before, after) = known.split_at(known.partition_point(|(i, _)| *i < index));
            match (before.last(), after.first()) {
                (Some(&(i, from)), Some(&(j, to))) if j != index => {
                    lerp(from, to, (index - i) as f64 / (j - i) as f64)
                }
                (_, Some(&(_, height))) | (Some(&(_, height)), None) => height,
                (None, None) => 0.0,
            }
        };
        (0..self.fixes.len()).map(height_of).collect()
    }
}

/// Refuses a file of more than [`MAX_POINTS`].
pub(super) fn check_count(text: &Text, count: usize) -> Result<(), FileError> {
    text.limit(count, MAX_POINTS, "points")
}

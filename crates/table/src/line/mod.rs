//! Lines as lateral values to hold. A real car hardly follows a value that swings within a piece.

mod rules;
mod search;
mod solved;
mod trial;

use serde::{Deserialize, Serialize};
use sparring_drive::line::{LineError, LineKind};

pub(crate) use trial::{Profile, lap_time};

use crate::course::Frame;
use crate::layout::{Layout, Piece, Tile};
use crate::settings::TableSettings;

/// How many samples a tile has, and a hairpin.
const SAMPLES: usize = 14;
const HAIRPIN_SAMPLES: usize = 49;

sparring_core::named! {
    /// How a line is made.
    pub enum LineModel {
        /// The straightest, from the line solver.
        Curvature = "curvature",
        /// The fastest for a car that could follow any line, from the line solver.
        LapTime = "lap_time",
        /// The same, with every apex in the second half of its corner.
        LateApex = "late_apex",
        /// Outside, inside and outside again through each corner.
        ThreeLanes = "three_lanes",
        /// The middle.
        Centre = "centre",
        /// Inside by the mean turn of a tile and the next two.
        AveragedInside = "averaged_inside",
        /// Outside before each corner, and inside all through it.
        OutsideInside = "outside_inside",
        /// One anchor for each tile, after the lines that OmegaSim's author drew.
        Anchored = "anchored",
        /// The best that is found by driving the others, and changes to them, in the vehicle model.
        Search = "search",
    }
}

/// One sample of a line: its tile's number, the share of that tile behind it, and its distance.
#[derive(Clone, Copy, Debug)]
struct Sample {
    tile: i64,
    phase: f64,
    distance: f64,
}

fn sample_count(tile: &Tile) -> usize {
    if tile.piece.is_hairpin() { HAIRPIN_SAMPLES } else { SAMPLES }
}

fn samples(layout: &Layout) -> impl Iterator<Item = Sample> {
    (0..).zip(layout.tiles()).flat_map(|(number, tile)| {
        let count = sample_count(tile);
        (0..count).map(move |index| {
            let phase = (index as f64 + 0.5) / count as f64;
            Sample { tile: number, phase, distance: tile.start + phase * tile.length }
        })
    })
}

/// A run of tiles that turn the same way.
#[derive(Clone, Copy, Debug)]
struct Corner {
    /// The numbers of its first tile and of the one after its last.
    first: i64,
    end: i64,
    turn: f64,
}

impl Corner {
    /// The corner that the tile of this number is in. A start piece is in none, so none is endless.
    fn at(layout: &Layout, tile: i64) -> Option<Self> {
        let turn = layout.tile(tile).piece.turn();
        let extent = |step: i64| {
            (1..).take_while(|far| layout.tile(tile + step * far).piece.turn() == turn).count()
        };
        (turn != 0.0).then(|| Self {
            first: tile - extent(-1) as i64,
            end: tile + 1 + extent(1) as i64,
            turn,
        })
    }

    /// The distances at which it begins and ends.
    fn span(&self, layout: &Layout) -> (f64, f64) {
        (layout.start_of(self.first), layout.start_of(self.end))
    }
}

/// A value for each sample of a layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    values: Vec<f64>,
    /// The index of each tile's first sample.
    firsts: Vec<usize>,
}

impl Line {
    fn from_fn(layout: &Layout, value: impl FnMut(Sample) -> f64) -> Self {
        let first =
            |next: &mut usize, tile| Some(std::mem::replace(next, *next + sample_count(tile)));
        let firsts = layout.tiles().iter().scan(0, first).collect();
        Self { values: samples(layout).map(value).collect(), firsts }
    }

    /// A line that was saved, if it fits this layout.
    pub(crate) fn restore(layout: &Layout, values: &[f64]) -> Option<Self> {
        let line = Self::from_fn(layout, |_| 0.0);
        let fits = values.len() == line.values.len() && values.iter().all(|it| it.abs() <= 1.0);
        fits.then(|| Self { values: values.to_vec(), ..line })
    }

    pub(crate) fn new(
        model: LineModel,
        frame: &Frame,
        settings: &TableSettings,
    ) -> Result<Self, LineError> {
        let layout = &frame.layout;
        let by_rule =
            |rule: fn(&Layout, Sample) -> f64| Self::from_fn(layout, |at| rule(layout, at));
        let solved = |kind, is_late| solved::line(frame, kind, is_late, settings);
        let line = match model {
            LineModel::Curvature => solved(LineKind::MinimumCurvature, false)?,
            LineModel::LapTime => solved(LineKind::MinimumTime, false)?,
            LineModel::LateApex => solved(LineKind::MinimumTime, true)?,
            LineModel::ThreeLanes => by_rule(rules::three_lanes),
            LineModel::Centre => by_rule(|_, _| 0.0),
            LineModel::AveragedInside => by_rule(rules::averaged_inside),
            LineModel::OutsideInside => by_rule(rules::outside_inside),
            LineModel::Anchored => by_rule(rules::anchored),
            LineModel::Search => search::line(frame, settings),
        };
        Ok(line.through_narrows(layout))
    }

    /// Every line crosses the narrows from right to left.
    fn through_narrows(mut self, layout: &Layout) -> Self {
        for (value, at) in self.values.iter_mut().zip(samples(layout)) {
            if layout.tile(at.tile).piece == Piece::Narrows {
                *value = ((at.phase - 0.5) / 0.2).clamp(-1.0, 1.0);
            }
        }
        self
    }

    /// With one value for each run of `length` samples, to the nearest hundredth.
    fn held(mut self, length: usize) -> Self {
        let ends = self.firsts.iter().skip(1).copied().chain([self.values.len()]);
        for (&first, end) in self.firsts.iter().zip(ends) {
            for run in self.values[first..end].chunks_mut(length) {
                let mean = run.iter().sum::<f64>() / run.len() as f64;
                run.fill((100.0 * mean.clamp(-1.0, 1.0)).round() / 100.0);
            }
        }
        self
    }

    /// Its values: 14 for each tile, and 49 for a hairpin.
    pub fn values(&self) -> &[f64] {
        &self.values
    }

    /// Its value at `distance` on the layout that it was made for.
    pub fn at(&self, layout: &Layout, distance: f64) -> f64 {
        let (number, way) = layout.locate(distance);
        let (tile, index) = (layout.tile(number), number.rem_euclid(self.firsts.len() as i64));
        let within = (way / tile.length * sample_count(tile) as f64) as usize;
        self.values[self.firsts[index as usize] + within.min(sample_count(tile) - 1)]
    }
}

//! What lies across each sample of the frame, as a car that stood there would find it.
//!
//! The terrain is asked once, here. A race never calls it.

use std::ops::Range;

use sparring_core::math::{Vec2, lerp};
use sparring_core::terrain::Terrain;

use super::ability::Going;
use super::frame::Frame;
use super::probe::{Cell, HEADROOM, Probe};
use super::relief::{MEMORY, Reading, Relief, SMOOTH};
use super::{Blocker, Dropped, OffroadError, OffroadSettings};
use crate::car::CarProfile;
use crate::track::{Sample, Span, Track};

/// The most cells across the usual width of a sketch.
const MOST_CELLS: f64 = 60.0;
/// A route keeps this many car widths inside the sketch, whose edges are only drawn roughly.
pub(super) const INSET: f64 = 0.4;
/// Cells reach this many car widths beyond the edges.
const VERGE: f64 = 3.0;
/// A stage is surveyed this many car lengths beyond its finish.
const RUN_OUT: f64 = 40.0;
/// Beside a line, ground is as good as the line's if it is no steeper than this.
const GENTLE: f32 = 0.2;

#[derive(Clone, Debug)]
struct Row {
    cut: Sample,
    cells: Range<usize>,
    /// The offset of the first cell.
    right: f64,
    /// The ways of the sketch, and where in them the car's centre may be, from right to left.
    ways: Vec<Span>,
    openings: Vec<Span>,
}

/// A row for each sample of the frame, and on a stage some more beyond the finish.
///
/// Rows are indexed like samples, but any index will do: it wraps round a circuit.
#[derive(Clone, Debug)]
pub(super) struct Survey {
    rows: Vec<Row>,
    cells: Vec<Cell>,
    /// From one cell to the next.
    pitch: f64,
    pub is_closed: bool,
    /// How many of the rows are on samples.
    samples: usize,
    pub spacing: f64,
    pub settings: OffroadSettings,
}

impl Survey {
    pub(super) fn new(
        frame: &Frame,
        terrain: &dyn Terrain,
        car: &CarProfile,
        settings: &OffroadSettings,
    ) -> Result<Self, OffroadError> {
        let (ribbon, body) = (frame.track.main(), car.body);
        let pitch = (0.5 * body.width).max(frame.track.width() / MOST_CELLS);
        let (is_closed, samples) = (ribbon.is_closed(), ribbon.samples().len());
        let mut survey = Self {
            rows: Vec::new(),
            cells: Vec::new(),
            pitch,
            is_closed,
            samples,
            spacing: ribbon.spacing(),
            settings: *settings,
        };
        let beyond = if is_closed { 0.0 } else { RUN_OUT * body.length / ribbon.spacing() };
        let probe = Probe { frame, terrain, car, settings };
        let mut hint = f64::INFINITY;
        for index in 0..samples + beyond as usize {
            let distance = index as f64 * ribbon.spacing();
            let (cut, within) = (ribbon.at(distance), index.min(samples - 1));
            let centre = frame.ways[0][within].map_or(0.0, |strip| strip.centre);
            if frame.has_heights && index < samples {
                hint = cut.height + HEADROOM * body.length;
            }
            let cells = survey.add_cells(&probe, &cut, distance, centre, &mut hint);
            let (position, bounds) = (cut.point(centre).to_array(), terrain.bounds());
            let is_void = survey.cells[cells.1.clone()].iter().all(|cell| cell.grip == 0.0);
            if index < samples && bounds.map_or(is_void, |bounds| !bounds.contains(position)) {
                return Err(OffroadError::OffTerrain { distance, position, bounds });
            }
            let mut row = Row {
                cut,
                cells: cells.1,
                right: cells.0,
                ways: ways(frame, within),
                openings: Vec::new(),
            };
            row.openings = survey.openings(&row, &probe, distance);
            survey.rows.push(row);
        }
        survey.cells.iter_mut().filter(|cell| cell.grip == 0.0).for_each(|cell| cell.grip = 1.0);
        survey.rate_comfort();
        Ok(survey)
    }

    /// Surveys a cut outwards from `centre`, so that each cell is on the floor of the one before.
    fn add_cells(
        &mut self,
        probe: &Probe,
        cut: &Sample,
        distance: f64,
        centre: f64,
        hint: &mut f64,
    ) -> (f64, Range<usize>) {
        let (body, pitch, first) = (probe.car.body, self.pitch, self.cells.len());
        let span = cut.edges.inset(-VERGE * body.width);
        let count = (span.width() / pitch).ceil() as usize + 1;
        let middle = (((centre - span.right) / pitch) as usize).min(count - 1);
        let walk = |columns: &mut dyn Iterator<Item = usize>| {
            let mut above = *hint;
            let cell = |column: usize| {
                let point = cut.point(span.right + column as f64 * pitch);
                let cell = probe.cell(point, cut.tangent, distance, above);
                above = f64::from(cell.height) + HEADROOM * body.length;
                cell
            };
            columns.map(cell).collect::<Vec<_>>()
        };
        self.cells.extend(walk(&mut (0..middle).rev()).into_iter().rev());
        self.cells.extend(walk(&mut (middle..count)));
        *hint = f64::from(self.cells[first + middle].height) + HEADROOM * body.length;
        (span.right, first..first + count)
    }

    fn openings(&self, row: &Row, probe: &Probe, distance: f64) -> Vec<Span> {
        let (body, margin, track) = (probe.car.body, self.settings.margin, &probe.frame.track);
        let mut openings = row.ways.clone();
        openings.retain(|span| span.width() > body.width);
        let walls = row.cut.walls.inset(0.5 * body.width);
        openings
            .iter_mut()
            .for_each(|span| *span = span.inset(INSET * body.width).intersect(walls));

        let bad = self.cells[row.cells.clone()].iter().zip(0..).filter(|it| it.0.dropped.is_some());
        let bad = bad.map(|(_, column)| row.right + f64::from(column) * self.pitch);
        let rocks = track.obstacles().iter().filter_map(|rock| {
            let reach = 2.0 * (rock.radius + margin + body.length) + row.cut.edges.width();
            let is_near = track.main().gap(distance, rock.place.distance).abs() < reach;
            let rock = Blocker { position: rock.position, radius: rock.radius, distance };
            rock.shadow(&row.cut, body, margin).filter(|_| is_near)
        });
        for hole in bad.map(|offset| Span::around(offset, 0.75 * self.pitch)).chain(rocks) {
            let parts = |span: &Span| {
                let right = Span { left: span.left.min(hole.right), ..*span };
                [right, Span { right: span.right.max(hole.left), ..*span }]
            };
            openings = openings.iter().flat_map(parts).filter(|it| it.width() > 0.0).collect();
        }
        openings
    }

    fn rate_comfort(&mut self) {
        for index in 0..self.rows.len() {
            let Row { cells, right, .. } = self.rows[index].clone();
            for (cell, column) in cells.zip(0..) {
                let offset = right + f64::from(column) * self.pitch;
                let mut relief = self.approach(index, |_| offset);
                relief.pass(self.step_to(index, offset, offset), self.height(index, offset));
                let (Reading { comfort, dip, .. }, cell) = (relief.read(), &mut self.cells[cell]);
                (cell.comfort, cell.dip) = (comfort as f32, dip as f32);
            }
        }
    }

    /// How many rows there are.
    pub(super) fn len(&self) -> usize {
        self.rows.len()
    }

    #[inline]
    fn row(&self, index: usize) -> &Row {
        let count = self.rows.len();
        let within = || if self.is_closed { index % count } else { count - 1 };
        self.rows.get(index).unwrap_or_else(|| &self.rows[within()])
    }

    /// The index of the ribbon's sample for any row. The run-out has the last one's.
    #[inline]
    pub(super) fn sample_of(&self, index: usize) -> usize {
        match index {
            _ if index < self.samples => index,
            _ if self.is_closed => index % self.samples,
            _ => self.samples - 1,
        }
    }

    /// The row at or before a distance.
    pub(super) fn index_before(&self, distance: f64) -> usize {
        ((distance / self.spacing) as usize).min(self.rows.len() - 1)
    }

    /// The row nearest to a distance.
    pub(super) fn index_at(&self, distance: f64) -> usize {
        ((distance / self.spacing + 0.5) as usize).min(self.rows.len())
    }

    /// The index that is `back` before another, if a stage has begun there.
    pub(super) fn behind(&self, index: usize, back: usize) -> Option<usize> {
        (index + if self.is_closed { MEMORY * self.rows.len() } else { 0 }).checked_sub(back)
    }

    #[inline]
    pub(super) fn cut(&self, index: usize) -> &Sample {
        &self.row(index).cut
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cell nearest to an offset.
    #[inline]
    pub(super) fn cell(&self, index: usize, offset: f64) -> &Cell {
        let (right, left, share) = self.between(index, offset);
        if share < 0.5 { right } else { left }
    }

    #[inline]
    pub(super) fn height(&self, index: usize, offset: f64) -> f64 {
        let (right, left, share) = self.between(index, offset);
        lerp(right.height.into(), left.height.into(), share)
    }

    #[inline]
    fn between(&self, index: usize, offset: f64) -> (&Cell, &Cell, f64) {
        let row = self.row(index);
        let (cells, place) = (&self.cells[row.cells.clone()], (offset - row.right) / self.pitch);
        let column = (place as u32 as usize).min(cells.len() - 2);
        (&cells[column], &cells[column + 1], (place - column as f64).clamp(0.0, 1.0))
    }

    /// From the offset `from` on the row before `index` to the offset `to` on that row.
    fn step_to(&self, index: usize, from: f64, to: f64) -> f64 {
        let before = self.behind(index, 1).unwrap_or(index);
        self.cut(before).point(from).distance(self.cut(index).point(to))
    }

    /// The relief up to the row before `index`, along a path whose offset is given some rows back.
    pub(super) fn approach(&self, index: usize, offset: impl Fn(usize) -> f64) -> Relief {
        let (mut relief, mut last) = (Relief::new(&self.settings), Vec2::ZERO);
        for back in (1..=MEMORY).rev() {
            let Some(index) = self.behind(index, back) else { continue };
            let (offset, cut) = (offset(back), self.cut(index));
            let step = std::mem::replace(&mut last, cut.point(offset)).distance(cut.point(offset));
            relief.pass(step.min(SMOOTH), self.height(index, offset));
        }
        relief
    }

    /// The going for a car that heads along the unit vector `way`, on a path of this curvature.
    #[inline]
    pub(super) fn going(
        &self,
        index: usize,
        offset: f64,
        way: Vec2,
        curvature: f64,
        reading: Reading,
    ) -> Going {
        let (right, left, share) = self.between(index, offset);
        let blend = |part: fn(&Cell) -> f32| lerp(part(right).into(), part(left).into(), share);
        let rise = Vec2::new(blend(|cell| cell.rise[0]), blend(|cell| cell.rise[1]));
        let fall = rise.rotate(self.cut(index).tangent).perp_dot(way);
        // A turn across a slope bends the path's height too, and the envelope counts that itself.
        let dip = (reading.dip - (curvature * fall).min(0.0)).min(0.0);
        let grip = blend(|cell| cell.grip / (1.0 + 0.5 * cell.roughness * cell.roughness));
        Going::new(Reading { dip, ..reading }, fall, grip)
    }

    pub(super) fn openings_at(&self, index: usize) -> &[Span] {
        &self.row(index).openings
    }

    /// The opening that is nearest to an offset.
    #[inline]
    pub(super) fn opening(&self, index: usize, offset: f64) -> Option<Span> {
        let openings = self.openings_at(index).iter().copied();
        openings.min_by(|a, b| a.excess(offset).total_cmp(&b.excess(offset)))
    }

    pub(super) fn is_open(&self, index: usize, offset: f64) -> bool {
        self.openings_at(index).iter().any(|span| span.excess(offset) < 1e-6)
    }

    pub(super) fn is_in_sketch(&self, index: usize, offset: f64) -> bool {
        self.row(index).ways.iter().any(|way| way.contains(offset))
    }

    /// Why a place is in no opening, if it is in none.
    pub(super) fn why_not(
        &self,
        track: &Track,
        car: &CarProfile,
        index: usize,
        offset: f64,
    ) -> Option<Dropped> {
        if self.is_open(index, offset) {
            return None;
        }
        let (point, body) = (self.cut(index).point(offset), car.body);
        let reach = 0.4 * body.length + 0.5 * body.width + self.settings.margin;
        let mut rocks = track.obstacles().iter();
        let beside = [0.0, -0.5, 0.5].map(|widths| self.cell(index, offset + widths * body.width));
        Some(match beside.iter().find_map(|cell| cell.dropped) {
            _ if !self.is_in_sketch(index, offset) => Dropped::Narrow,
            _ if rocks.any(|rock| rock.position.distance(point) < rock.radius + reach) => {
                Dropped::Obstacle
            }
            cause => cause.unwrap_or(Dropped::Narrow),
        })
    }

    /// The part of its opening round `offset` that is nearly as good as there, for a car at `speed`.
    /// `tolerance` is the share by which it may be worse.
    pub(super) fn room(&self, index: usize, offset: f64, speed: f64, tolerance: f32) -> Span {
        let Some(opening) = self.opening(index, offset) else { return Span::around(offset, 0.0) };
        let (row, offset) = (self.row(index), opening.clamp(offset));
        let (cells, here) = (&self.cells[row.cells.clone()], self.cell(index, offset));
        let comfort = (1.0 - tolerance) * here.comfort.min(speed as f32);
        let (grip, steepness) = ((1.0 - tolerance) * here.grip, here.steepness().max(GENTLE));
        let is_good = |cell: &&Cell| {
            let is_level = cell.steepness() <= steepness + 0.6 * tolerance;
            cell.comfort >= comfort && cell.grip >= grip && is_level
        };
        let column = (((offset - row.right) / self.pitch + 0.5) as usize).min(cells.len() - 1);
        let lefts = cells[column + 1..].iter().take_while(is_good).count();
        let rights = cells[..column].iter().rev().take_while(is_good).count();
        let offset_of = |column: usize| row.right + column as f64 * self.pitch;
        let good = Span { right: offset_of(column - rights), left: offset_of(column + lefts) };
        good.inset(-0.5 * self.pitch).union(Span::around(offset, self.pitch)).intersect(opening)
    }
}

/// The strips of the sketch at a sample, joined where they touch.
fn ways(frame: &Frame, index: usize) -> Vec<Span> {
    let mut ways: Vec<_> = frame.ways.iter().filter_map(|way| Some(way[index]?.edges)).collect();
    ways.sort_by(|a, b| a.right.total_cmp(&b.right));
    ways.dedup_by(|next, kept| {
        let touches = next.right <= kept.left;
        *kept = if touches { kept.union(*next) } else { *kept };
        touches
    });
    ways
}

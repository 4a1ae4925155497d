//! Rows of vertices across the sketch, and the edges that a car could drive between them.
//!
//! Lanes run beside *guides*: the sketch's centre lines at first, and then the best lines found so
//! far. So the best line is itself a path of the lattice, and pays nothing for its coarseness.

use std::ops::Range;

use sparring_core::math::{GRAVITY, Vec2, Vec3, lerp};

use super::Dropped;
use super::ability::Going;
use super::survey::{INSET, Survey};
use crate::car::{CarProfile, Ground};
use crate::track::{Span, Track};

/// From one lane to the next, in car widths, unless that gives more lanes than `MOST_LANES`.
const LANE_PITCH: f64 = 0.6;
const MOST_LANES: f64 = 20.0;
/// An edge crosses at most this many lanes.
const MOST_CROSSED: f64 = 3.0;
/// The least and most samples from one row to the next.
const ROW_STEPS: [usize; 2] = [2, 8];
/// A guide has no lanes of its own within this many widths of an earlier one.
const CLAIM: f64 = 0.45;

/// A place that a route may go through.
#[derive(Clone, Debug, PartialEq)]
pub struct Vertex {
    /// On the ground.
    pub position: Vec3,
    /// To the left of the ribbon's spine.
    pub offset: f64,
    /// Why no route may, if none may.
    pub dropped: Option<Dropped>,
    /// The offset of its lane in the next row.
    onward: f64,
    is_on_guide: bool,
    edges: Range<u32>,
}

/// A way from a vertex to one in the next row.
#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// The index of the vertex that it leaves.
    pub from: u32,
    /// The index of the vertex that it reaches.
    pub to: u32,
    /// Along the ground.
    pub(super) length: f64,
    /// Seconds charged for leaving the guides.
    pub(super) toll: f64,
    direction: Vec2,
    pub(super) going: Going,
}

impl Edge {
    /// The curvature of the turn from this edge into the next: 2 tan(angle / 2) over their mean.
    #[inline]
    pub(super) fn turn_into(&self, next: &Self) -> f64 {
        let (sin, cos) =
            (self.direction.perp_dot(next.direction), self.direction.dot(next.direction));
        4.0 * sin / ((1.0 + cos).max(1e-6) * (self.length + next.length))
    }
}

#[derive(Clone, Debug)]
struct Row {
    sample: usize,
    vertices: Range<usize>,
    /// Those that leave it.
    edges: Range<u32>,
}

/// What a lattice is laid from.
pub(super) struct Layout<'a> {
    pub track: &'a Track,
    pub survey: &'a Survey,
    pub car: &'a CarProfile,
    /// Offsets at each sample. Edges curve as the first one does.
    pub guides: &'a [Vec<f64>],
    /// Whether lanes keep within a usual width round the first guide.
    pub is_confined: bool,
    /// Seconds charged for each vertex beside the guides, which are better than they look here.
    pub toll: f64,
    /// How far it should be to the next row, from each sample.
    pub strides: &'a [f64],
}

/// The graph that routes are searched in. On a circuit, row numbers run on into later laps.
#[derive(Clone, Debug)]
pub struct Lattice {
    rows: Vec<Row>,
    vertices: Vec<Vertex>,
    edges: Vec<Edge>,
    /// The first guide.
    spine: Vec<f64>,
    is_closed: bool,
}

impl Lattice {
    pub(super) fn new(layout: &Layout) -> Self {
        let mut lattice = Self {
            rows: Vec::new(),
            vertices: Vec::new(),
            edges: Vec::new(),
            spine: layout.guides[0].clone(),
            is_closed: layout.track.main().is_closed(),
        };
        let pitch = (LANE_PITCH * layout.car.body.width).max(layout.track.width() / MOST_LANES);
        let samples = row_samples(layout);
        for (row, &sample) in samples.iter().enumerate() {
            let first = lattice.vertices.len();
            lattice.add_vertices(layout, [sample, samples[(row + 1) % samples.len()]], pitch);
            lattice.rows.push(Row { sample, vertices: first..lattice.vertices.len(), edges: 0..0 });
        }
        for row in 0..lattice.rows.len() - usize::from(!lattice.is_closed) {
            lattice.add_edges(layout, row, pitch);
        }
        lattice
    }

    fn add_vertices(&mut self, layout: &Layout, [sample, next]: [usize; 2], pitch: f64) {
        let (survey, first) = (layout.survey, self.vertices.len());
        let mut guides: Vec<&Vec<f64>> = Vec::new();
        for guide in layout.guides {
            let apart = |other: &&Vec<f64>| (other[sample] - guide[sample]).abs();
            if guides.iter().all(|other| apart(other) > CLAIM * layout.track.width()) {
                guides.push(guide);
            }
        }
        let cut = survey.cut(sample);
        let reach = if layout.is_confined { 0.5 * layout.track.width() } else { f64::MAX };
        let edges = cut.edges.intersect(Span::around(guides[0][sample], reach));
        // A guide that runs along an edge must not lose its lane to rounding.
        let edges = edges.inset(INSET * layout.car.body.width - 1e-7);
        for guide in &guides {
            let lanes = |offset: f64| (offset - guide[sample]) / pitch;
            for lane in lanes(edges.right).ceil() as i32..=lanes(edges.left).floor() as i32 {
                let aside = f64::from(lane) * pitch;
                let offset = guide[sample] + aside;
                let is_own =
                    guides.iter().all(|it| (it[sample] - offset).abs() > aside.abs() - 1e-9);
                let dropped = survey.why_not(layout.track, layout.car, sample, offset);
                if is_own && dropped != Some(Dropped::Narrow) {
                    let position = cut.point(offset).extend(survey.height(sample, offset));
                    let onward = guide[next] + aside;
                    self.vertices.push(Vertex {
                        position,
                        offset,
                        dropped,
                        onward,
                        is_on_guide: lane == 0,
                        edges: 0..0,
                    });
                }
            }
        }
        self.vertices[first..].sort_by(|a, b| a.offset.total_cmp(&b.offset));
    }

    fn add_edges(&mut self, layout: &Layout, row: usize, pitch: f64) {
        let row_first = self.edges.len() as u32;
        for from in self.rows[row].vertices.clone() {
            let first = self.edges.len() as u32;
            let reach = Span::around(self.vertices[from].onward, (MOST_CROSSED + 0.5) * pitch);
            for to in self.row(row + 1).vertices.clone() {
                let ends = [&self.vertices[from], &self.vertices[to]];
                if reach.contains(ends[1].offset) && ends.iter().all(|end| end.dropped.is_none()) {
                    let edge = self.survey_edge(layout, row, [from as u32, to as u32]);
                    self.edges.extend(edge);
                }
            }
            self.vertices[from].edges = first..self.edges.len() as u32;
        }
        self.rows[row].edges = row_first..self.edges.len() as u32;
    }

    /// The edge between two vertices, unless the ground between them cannot be driven.
    fn survey_edge(&self, layout: &Layout, row: usize, [from, to]: [u32; 2]) -> Option<Edge> {
        let (survey, [first, last]) = (layout.survey, [row, row + 1].map(|row| self.sample(row)));
        let offset_at = |sample: usize| self.offset_between(row, [from, to], sample);
        if !(first + 1..last).all(|sample| survey.is_open(sample, offset_at(sample))) {
            return None;
        }
        let aside = offset_at(first) - self.spine_at(first);
        let mut relief = survey.approach(first + 1, |back| {
            aside + self.spine_at(survey.behind(first + 1, back).unwrap_or(0))
        });
        let [start, end] = [from, to].map(|vertex| self.vertex(vertex).position);
        let (direction, count) =
            ((end - start).truncate().normalize_or(Vec2::X), (last - first) as f64);
        let mut behind = start.truncate();
        let mut mean = Going {
            ground: Ground { bank_cos: 0.0, upright: 0.0, ..Ground::LEVEL },
            comfort: f64::MAX,
            contact: 1.0,
        };
        let (mut crest, mut grip) = (0.0_f64, f64::MAX);
        for sample in first + 1..=last {
            let (offset, cut) = (offset_at(sample), survey.cut(sample));
            let point = cut.point(offset);
            relief.pass(
                std::mem::replace(&mut behind, point).distance(point),
                survey.height(sample, offset),
            );
            let Going { ground, comfort, .. } =
                survey.going(sample, offset, direction, cut.curvature, relief.read());
            if !can_set_off(layout.car, &ground) {
                return None;
            }
            mean.ground.slope_sin += ground.slope_sin / count;
            mean.ground.bank_sin += ground.bank_sin / count;
            mean.ground.bank_cos += ground.bank_cos / count;
            mean.ground.upright += ground.upright / count;
            mean.ground.dip += ground.dip / count;
            mean.comfort = mean.comfort.min(comfort);
            (crest, grip) = (crest.min(ground.dip), grip.min(ground.grip));
        }
        (mean.ground.dip, mean.ground.grip) = (0.5 * (mean.ground.dip + crest), grip);
        let toll = if self.vertex(to).is_on_guide { 0.0 } else { layout.toll };
        Some(Edge { from, to, length: start.distance(end), toll, direction, going: mean })
    }

    /// The vertices of each row, from right to left.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Vertex]> {
        self.rows.iter().map(|row| &self.vertices[row.vertices.clone()])
    }

    /// The vertex with this index.
    #[inline]
    pub fn vertex(&self, index: u32) -> &Vertex {
        &self.vertices[index as usize]
    }

    /// The edge with this index.
    #[inline]
    pub fn edge(&self, index: u32) -> &Edge {
        &self.edges[index as usize]
    }

    /// The indices of the edges that leave a row.
    pub fn edges_from(&self, row: usize) -> Range<u32> {
        self.row(row).edges.clone()
    }

    /// The indices of the edges that go on from the end of this one.
    #[inline]
    pub fn successors(&self, edge: u32) -> Range<u32> {
        self.vertex(self.edge(edge).to).edges.clone()
    }

    /// The index of the ribbon's sample that a row is on. It runs on into later laps too.
    pub fn sample(&self, row: usize) -> usize {
        self.row(row).sample + row / self.rows.len() * self.spine.len()
    }

    /// The first row on or after a sample, or the last of a stage.
    pub fn row_from(&self, sample: usize) -> usize {
        let (lap, within) = (sample / self.spine.len(), sample % self.spine.len());
        let row = lap * self.rows.len() + self.rows.partition_point(|row| row.sample < within);
        if self.is_closed { row } else { row.min(self.rows.len() - 1) }
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn vertices_of(&self, row: usize) -> Range<usize> {
        self.row(row).vertices.clone()
    }

    /// The centre and the radius of a circle round the edges that leave a row.
    pub(super) fn bounds(&self, row: usize) -> (Vec2, f64) {
        let ends = |row: usize| {
            let vertices = &self.vertices[self.vertices_of(row)];
            vertices.first().into_iter().chain(vertices.last()).map(|it| it.position.truncate())
        };
        let corners = ends(row).chain(ends(row + 1));
        let middle = 0.25 * corners.clone().sum::<Vec2>();
        (middle, corners.map(|corner| corner.distance(middle)).fold(0.0, f64::max))
    }

    /// The offset at a sample, on the way between a vertex of `row` and one of the next.
    pub(super) fn offset_between(&self, row: usize, [from, to]: [u32; 2], sample: usize) -> f64 {
        let [first, last] = [row, row + 1].map(|row| self.sample(row));
        let aside = |vertex: u32, sample: usize| self.vertex(vertex).offset - self.spine_at(sample);
        let share = (sample - first) as f64 / (last - first) as f64;
        self.spine_at(sample) + lerp(aside(from, first), aside(to, last), share)
    }

    fn spine_at(&self, sample: usize) -> f64 {
        self.spine[sample % self.spine.len()]
    }

    fn row(&self, row: usize) -> &Row {
        &self.rows[row % self.rows.len()]
    }
}

/// The samples that have a row. A stage has one on its finish.
fn row_samples(layout: &Layout) -> Vec<usize> {
    let ribbon = layout.track.main();
    let end = ribbon.samples().len() - usize::from(!ribbon.is_closed());
    let most = ROW_STEPS[1].min(end / 4).max(ROW_STEPS[0]);
    let (mut samples, mut sample) = (Vec::new(), 0);
    while sample < end {
        samples.push(sample);
        let stride =
            layout.strides[sample..end.min(sample + most)].iter().copied().fold(f64::MAX, f64::min);
        let step = ((stride / ribbon.spacing()).round() as usize).clamp(ROW_STEPS[0], most);
        let left = end - sample;
        sample += if left < 2 * step && left > step + 1 {
            left / 2
        } else if left <= step + 1 {
            left
        } else {
            step
        };
    }
    samples.extend((!ribbon.is_closed()).then_some(end));
    samples
}

/// Whether a car that had stopped on this ground could get going, and keep from sliding away.
fn can_set_off(car: &CarProfile, ground: &Ground) -> bool {
    let ground = Ground { dip: 0.0, ..*ground };
    let envelope = &car.envelope;
    let holds =
        envelope.cornering * envelope.hold(0.0, 0.0, &ground) > GRAVITY * ground.bank_sin.abs();
    holds
        && envelope.acceleration(0.0, 0.0, &ground) > 0.0
        && envelope.deceleration(0.0, 0.0, &ground) > 0.0
}

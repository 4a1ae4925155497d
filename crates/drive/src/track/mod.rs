//! A course as a graph of ribbons, baked once from a definition.

pub mod builtin;
mod def;
mod error;
mod pit;
mod ribbon;
mod span;
mod surface;

pub use def::{
    BranchDef, Closure, GridDef, ObstacleDef, PitLaneDef, SurfaceDef, TrackDef, TrackPoint,
};
pub use error::{TrackError, TrackPart};
pub use pit::PitLane;
pub use ribbon::{Place, Ribbon, RibbonId, Sample, Section};
pub use span::{Side, Span};
pub use surface::Surface;

use sparring_core::math::{Vec2, Vec3, curvature_through};
use sparring_core::random::Fingerprint;

use crate::car::{Body, Ground};

/// A solid, round thing on or beside the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Obstacle {
    /// Where its centre is on the track.
    pub place: Place,
    /// Its centre, seen from above.
    pub position: Vec2,
    /// In metres.
    pub radius: f64,
}

/// A checked and baked track. It never changes.
#[derive(Clone, Debug)]
pub struct Track {
    name: String,
    main: Ribbon,
    gates: Vec<f64>,
    obstacles: Vec<Obstacle>,
    pit_lane: Option<PitLane>,
}

impl Track {
    /// Checks and bakes a definition.
    pub fn new(def: &TrackDef) -> Result<Self, TrackError> {
        let mut points = def.points.clone();
        points.dedup_by_key(|point| point.position);
        if points.len() < 3 {
            let error = TrackError::new(TrackPart::CentreLine, "too few points", "give three");
            return Err(if def.branches.is_empty() { error } else { error.in_branch(0) });
        }
        let flat = |point: &TrackPoint| Vec3::from(point.position).truncate();
        let gap = flat(&points[0]).distance(flat(&points[points.len() - 1]));
        let closed = def.closure == Closure::Closed
            || def.closure == Closure::Auto
                && gap < 2.0 * flat(&points[0]).distance(flat(&points[1]));
        if closed && gap > 0.0 {
            points.push(points[0]);
        }
        if def.reverse {
            points.reverse();
            points.iter_mut().for_each(|p| std::mem::swap(&mut p.width_left, &mut p.width_right));
        }
        let mut along = vec![0.0];
        for pair in points.windows(2) {
            along.push(along[along.len() - 1] + flat(&pair[0]).distance(flat(&pair[1])));
        }
        let (length, width) =
            (along[along.len() - 1], points[0].width_left + points[0].width_right);
        let steps = (length / (0.2 * width).min(2.5)).ceil() as usize;
        let (spacing, count) = (length / steps as f64, steps + usize::from(!closed));
        let (mut spine, edges): (Vec<Vec2>, Vec<Span>) = (0..count)
            .map(|i| {
                let at = i as f64 * spacing;
                let to = along.partition_point(|&d| d <= at).min(along.len() - 1);
                let (a, b) = (&points[to - 1], &points[to]);
                let t = (at - along[to - 1]) / (along[to] - along[to - 1]);
                let span = |p: &TrackPoint| Span { right: -p.width_right, left: p.width_left };
                (flat(a).lerp(flat(b), t), span(a).lerp(span(b), t))
            })
            .unzip();
        let around = |spine: &[Vec2], i: usize| match i {
            0 if !closed => (2.0 * spine[0] - spine[1], spine[1]),
            _ if !closed && i + 1 == count => (spine[i - 1], 2.0 * spine[i] - spine[i - 1]),
            _ => (spine[(i + count - 1) % count], spine[(i + 1) % count]),
        };
        for _ in 0..5 {
            let blur = |i| 0.25 * (around(&spine, i).0 + around(&spine, i).1) + 0.5 * spine[i];
            spine = (0..count).map(blur).collect();
        }
        let sample = |i: usize| {
            let (before, after) = around(&spine, i);
            Sample {
                position: spine[i],
                height: 0.0,
                tangent: (after - before).normalize_or(Vec2::X),
                curvature: curvature_through(before, spine[i], after),
                edges: edges[i],
                walls: edges[i].inset(-0.5 * width),
                ground: Ground::LEVEL,
            }
        };
        let main = Ribbon::new((0..count).map(sample).collect(), spacing, closed);
        let gates = (1..=6).map(|i| main.length() * (f64::from(i) / 6.0)).collect();
        let unit = (width / 8.0).min(1.0);
        let (edge, lane_offset) = (edges[0].right + 1.5 * unit, edges[0].right - 3.5 * unit);
        let at = |metres: f64| main.wrap(metres * unit);
        let stop = |i| Place {
            ribbon: RibbonId::MAIN,
            distance: at(16.0 * f64::from(i) - 40.0),
            offset: lane_offset - 4.0 * unit,
        };
        let pit_lane = closed.then(|| PitLane {
            side: Side::Right,
            entry: at(-120.0),
            limit_start: at(-60.0),
            limit_end: at(60.0),
            exit: at(120.0),
            speed_limit: 16.7 * unit,
            lap: main.length(),
            entry_offset: edge,
            lane_offset,
            exit_offset: edge,
            lane_width: 4.0 * unit,
            boxes: (0..6).map(stop).collect(),
        });
        Ok(Self { name: def.name.clone(), main, gates, obstacles: Vec::new(), pit_lane })
    }

    /// What results and replays call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The ribbon that runs from the start to the finish.
    #[inline]
    pub fn main(&self) -> &Ribbon {
        &self.main
    }

    /// One of its ribbons.
    #[inline]
    pub fn ribbon(&self, _id: RibbonId) -> &Ribbon {
        &self.main
    }

    /// All its ribbons, the main one first.
    pub fn ribbons(&self) -> impl Iterator<Item = (RibbonId, &Ribbon)> {
        std::iter::once((RibbonId::MAIN, &self.main))
    }

    /// A hash of all that affects a race.
    pub fn fingerprint(&self) -> u64 {
        let mut hash = Fingerprint::default();
        hash.add_numbers(self.main.samples().iter().flat_map(|sample| sample.position.to_array()));
        hash.value()
    }

    /// The place of something that is seen for the first time, or has been moved.
    pub fn locate(&self, point: Vec3, forward: Vec2) -> Place {
        let cost = |s: &Sample| s.position.distance(point.truncate()) - s.tangent.dot(forward);
        let samples = self.main.samples().iter().enumerate();
        let nearest = samples.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map_or(0, |(i, _)| i);
        self.follow(
            Place { distance: nearest as f64 * self.main.spacing(), ..Place::default() },
            point,
        )
    }

    /// The place of something that was at `previous` a moment ago.
    pub fn follow(&self, previous: Place, point: Vec3) -> Place {
        let (distance, offset) = self.main.project(point.truncate(), previous.distance);
        Place { distance, offset, ..previous }
    }

    /// The distance on the main ribbon that a place ranks as.
    pub fn main_distance(&self, place: Place) -> f64 {
        place.distance
    }

    /// The distances of the checkpoints on the main ribbon, ascending. The last is its length.
    pub fn gates(&self) -> &[f64] {
        &self.gates
    }

    /// Where the car numbered `index` (0 is pole) of `count` starts.
    pub fn grid_slot(&self, index: usize, count: usize, body: Body) -> Place {
        let front = if self.main.is_closed() { 0.0 } else { 1.7 * count as f64 };
        let distance = self.main.wrap((front - 1.0 - 1.7 * index as f64) * body.length);
        let edges = self.main.edges(distance);
        let side = if index.is_multiple_of(2) { 0.2 } else { -0.2 };
        Place { ribbon: RibbonId::MAIN, distance, offset: edges.middle() + side * edges.width() }
    }

    /// The ground at a place.
    pub fn surface(&self, place: Place) -> Surface {
        let pit = self.pit_lane.as_ref().and_then(|lane| lane.band(place.distance));
        let edges = self.main.edges(place.distance);
        let paved = pit.map_or(edges, |band| band.union(edges));
        if paved.contains(place.offset) { Surface::ASPHALT } else { Surface::GRASS }
    }

    /// The obstacles, by ribbon and then by distance.
    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// The pit lane, if there is one.
    pub fn pit_lane(&self) -> Option<&PitLane> {
        self.pit_lane.as_ref()
    }
}

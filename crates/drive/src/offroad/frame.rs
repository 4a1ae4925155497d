//! One ribbon for all the ways of a sketch.
//!
//! Where a sketch forks, the frame runs between the ways and is wide enough for both. So a fork is
//! just an island in a wide road, and every car is placed, timed and raced on the same ribbon.

use sparring_core::math::{Vec2, lerp};

use super::{OffroadError, OffroadSettings};
use crate::track::{
    BoostDef, Closure, Place, Ribbon, RibbonId, Span, Surface, Track, TrackDef, TrackPoint,
};

/// From one point of a frame's centre line to the next, in widths.
const POINT_SPACING: f64 = 0.5;
/// Smoothing moves a frame's spine, so it is this share wider than the ways are apart.
const SLACK: f64 = 0.3;

/// Where one way of the sketch crosses one sample of the frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Strip {
    pub centre: f64,
    pub edges: Span,
}

pub(super) struct Frame {
    pub track: Track,
    /// For the main way and then each branch, its strip at each sample that it crosses.
    pub ways: Vec<Vec<Option<Strip>>>,
    /// Whether the sketch tells at what height it runs.
    pub has_heights: bool,
    sketch: Track,
}

impl Frame {
    pub(super) fn new(def: &TrackDef, settings: &OffroadSettings) -> Result<Self, OffroadError> {
        let has_heights = def.points.iter().any(|point| point.position[2] != 0.0);
        let def = TrackDef { pit_lane: None, ..def.clone() };
        let sketch = Track::new(&def)?;
        let mut framed =
            if def.branches.is_empty() { def.clone() } else { spanning(&def, &sketch) };
        if def.checkpoints.is_empty() {
            framed.checkpoints = even_checkpoints(&framed, &sketch, settings);
        }
        let track = Track::new(&framed)?;
        let ways = if def.branches.is_empty() {
            let samples = track.main().samples().iter();
            vec![samples.map(|it| Some(Strip { centre: 0.0, edges: it.edges })).collect()]
        } else {
            let ribbons = sketch.ribbons();
            ribbons.map(|(id, _)| strips(&sketch, id, track.main())).collect::<Result<_, _>>()?
        };
        Ok(Self { track, ways, has_heights, sketch })
    }

    /// The centre line of each way. Where a branch does not run, it has the main way's.
    pub(super) fn centres(&self) -> Vec<Vec<f64>> {
        let centre = |way: &[Option<Strip>], index: usize| {
            way[index].or(self.ways[0][index]).map_or(0.0, |strip| strip.centre)
        };
        self.ways.iter().map(|way| (0..way.len()).map(|at| centre(way, at)).collect()).collect()
    }

    /// The surface that the sketch lays at a point near a distance along the frame, if any.
    pub(super) fn surface(&self, point: Vec2, distance: f64) -> Surface {
        let main = self.sketch.main();
        let near = distance * main.length() / self.track.main().length();
        let (distance, offset) = main.project(point, near);
        let surface = self.sketch.surface(Place { distance, offset, ..Place::default() });
        if surface == Surface::GRASS { Surface::ASPHALT } else { surface }
    }
}

/// A track without branches that covers all the ways of `sketch`.
fn spanning(def: &TrackDef, sketch: &Track) -> TrackDef {
    let main = sketch.main();
    let count = (main.length() / (POINT_SPACING * sketch.width())).ceil() as usize;
    let distance = |index: usize| main.length() * index as f64 / count as f64;
    let points: Vec<_> = (0..count + usize::from(!main.is_closed()))
        .map(|index| point_between(sketch, distance(index)))
        .collect();
    let along = lengths(&points, main.is_closed());
    let checkpoint = |gate: &f64| {
        let steps = gate / distance(1);
        let from = (steps as usize).min(count - 1);
        lerp(along[from], along[from + 1], steps - from as f64)
    };
    let boost = |it: &BoostDef| BoostDef::new(checkpoint(&it.from), checkpoint(&it.to), it.factor);
    TrackDef {
        checkpoints: sketch.gates().iter().map(checkpoint).collect(),
        closure: if main.is_closed() { Closure::Closed } else { Closure::Open },
        boosts: sketch.boosts().iter().map(boost).collect(),
        points,
        reverse: false,
        surfaces: Vec::new(),
        branches: Vec::new(),
        ..def.clone()
    }
}

/// The point in the middle of all the ways that rank as `distance`, wide enough for them all.
fn point_between(sketch: &Track, distance: f64) -> TrackPoint {
    let abreast = |(id, ribbon): (RibbonId, &Ribbon)| {
        let rank = |index: usize| {
            let along = index as f64 * ribbon.spacing();
            sketch.main_distance(Place { ribbon: id, distance: along, offset: 0.0 })
        };
        let steps = 1..ribbon.samples().len();
        let to = steps.into_iter().find(|&to| (rank(to - 1)..rank(to)).contains(&distance))?;
        let share = (distance - rank(to - 1)) / (rank(to) - rank(to - 1));
        Some(ribbon.at(((to - 1) as f64 + share) * ribbon.spacing()))
    };
    let mut cuts = vec![sketch.main().at(distance)];
    cuts.extend(sketch.ribbons().skip(1).filter_map(abreast));
    let centres = cuts.iter().map(|cut| cut.point(cut.edges.middle()).extend(cut.height));
    let middle = centres.clone().sum::<sparring_core::math::Vec3>() / cuts.len() as f64;
    let reaches = centres.zip(&cuts).map(|(centre, cut)| {
        (1.0 + SLACK) * (centre - middle).truncate().length() + 0.5 * cut.edges.width()
    });
    TrackPoint::new(middle.to_array(), 2.0 * reaches.fold(0.0, f64::max))
}

/// The distance along the points to each of them, and on a circuit to the first again.
fn lengths(points: &[TrackPoint], is_closed: bool) -> Vec<f64> {
    let level = |point: &TrackPoint| Vec2::new(point.position[0], point.position[1]);
    let visited = points.iter().chain(points.first().filter(|_| is_closed)).map(level);
    let mut last = (0.0, None);
    let walk = |at: Vec2| {
        last = (last.0 + last.1.map_or(0.0, |from: Vec2| from.distance(at)), Some(at));
        last.0
    };
    visited.map(walk).collect()
}

fn even_checkpoints(def: &TrackDef, sketch: &Track, settings: &OffroadSettings) -> Vec<f64> {
    let length = lengths(&def.points, sketch.main().is_closed()).pop().unwrap_or(0.0);
    // A multiple of three, so that each third of a lap ends at one.
    let thirds = length / (3.0 * settings.checkpoint_spacing * sketch.width());
    let count = 3 * thirds.round().clamp(1.0, 300.0) as u32;
    (1..count).map(|number| length * f64::from(number) / f64::from(count)).collect()
}

/// Where one of the sketch's ribbons crosses each sample of the frame.
fn strips(
    sketch: &Track,
    id: RibbonId,
    frame: &Ribbon,
) -> Result<Vec<Option<Strip>>, OffroadError> {
    let way = sketch.ribbon(id);
    let rank = sketch.main_distance(Place { ribbon: id, ..Place::default() });
    let start = rank * frame.length() / sketch.main().length();
    let trace = |offset: fn(Span) -> f64| {
        let again = way.samples().first().filter(|_| way.is_closed());
        let points = way.samples().iter().chain(again).map(|it| it.point(offset(it.edges)));
        crossings(points, frame, start)
    };
    let [centres, rights, lefts] =
        [Span::middle, |it: Span| it.right, |it: Span| it.left].map(trace);
    let strip = |(index, sample): (usize, &crate::track::Sample)| {
        let Some(centre) = centres[index] else {
            let whole = Strip { centre: sample.edges.middle(), edges: sample.edges };
            return Ok((id == RibbonId::MAIN).then_some(whole));
        };
        if !sample.edges.contains(centre) {
            let position = sample.point(centre).to_array();
            return Err(OffroadError::StrayBranch { branch: id.index().max(1) - 1, position });
        }
        let usual = Span::around(centre, 0.5 * sketch.width());
        let (right, left) =
            (rights[index].unwrap_or(usual.right), lefts[index].unwrap_or(usual.left));
        Ok(Some(Strip { centre, edges: Span { right, left }.intersect(sample.edges) }))
    };
    frame.samples().iter().enumerate().map(strip).collect()
}

/// The offset at which a line that begins near the distance `start` crosses each sample.
fn crossings(points: impl Iterator<Item = Vec2>, frame: &Ribbon, start: f64) -> Vec<Option<f64>> {
    let mut offsets = vec![None; frame.samples().len()];
    let mut last: Option<(f64, f64)> = None;
    for point in points {
        let near = last.map_or(start, |(distance, _)| distance);
        let (distance, offset) = frame.project(point, near);
        let distance = near + frame.gap(frame.wrap(near), distance);
        if let Some((from, from_offset)) = last.replace((distance, offset)) {
            let [first, end] = [from, distance].map(|at| (at / frame.spacing()).ceil() as isize);
            for index in first..end {
                let share = (index as f64 * frame.spacing() - from) / (distance - from);
                let index = if frame.is_closed() {
                    index.rem_euclid(offsets.len() as isize)
                } else {
                    index
                };
                if let Some(slot) = offsets.get_mut(index as usize) {
                    *slot = Some(lerp(from_offset, offset, share));
                }
            }
        }
    }
    offsets
}

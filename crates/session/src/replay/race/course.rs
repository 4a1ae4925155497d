//! The track and its racing line, as the stream's header describes them.

use serde::Serialize;
use sparring_core::math::angle_of;
use sparring_drive::path::Path;
use sparring_drive::track::{PitLane, Place, Ribbon, RibbonId, Span, Surface, Track};

use crate::replay::stream::{Coding, Columns, Packer, Rows, Space, Spot, rounded};

/// The ground is probed in this many strips across the road, and across each run-off.
const STRIPS: u32 = 16;

#[derive(Debug, Serialize)]
pub(super) struct Course {
    ribbons: Vec<Road>,
    line: Columns,
    patches: Vec<Patch>,
    gates: Vec<f64>,
    grid: Vec<Spot>,
    obstacles: Vec<Obstacle>,
    pit_lane: Option<Pits>,
}

#[derive(Debug, Serialize)]
struct Road {
    closed: bool,
    spacing: f64,
    samples: Columns,
}

/// Ground that is neither the usual asphalt nor the usual grass, from one sample to the next.
#[derive(Debug, Serialize)]
struct Patch {
    ribbon: usize,
    sample: usize,
    right: f64,
    left: f64,
    grip: f64,
    drag: f64,
}

#[derive(Debug, Serialize)]
struct Obstacle {
    ribbon: usize,
    distance: f64,
    #[serde(flatten)]
    spot: Spot,
    radius: f64,
}

/// Its distances ascend, so they may run past the length of a lap.
#[derive(Debug, Serialize)]
struct Pits {
    from: f64,
    to: f64,
    limit_from: f64,
    limit_to: f64,
    samples: Columns,
    boxes: Vec<Spot>,
}

impl Course {
    pub(super) fn new(
        track: &Track,
        line: &Path,
        grid: impl Iterator<Item = Place>,
        space: &Space,
        packer: &mut Packer,
    ) -> Self {
        let line = line.points.iter().map(|point| {
            [
                ("offset", Coding::smooth(space.grain), point.offset),
                ("speed", Coding::smooth(10.0 * space.grain), point.speed),
            ]
        });
        let obstacles = track.obstacles().iter().map(|obstacle| Obstacle {
            ribbon: obstacle.place.ribbon.index(),
            distance: rounded(obstacle.place.distance),
            spot: spot(space, track, obstacle.place),
            radius: obstacle.radius,
        });
        Self {
            ribbons: track.ribbons().map(|(_, ribbon)| road(ribbon, space, packer)).collect(),
            line: Rows::from_iter(line).pack(1, packer),
            patches: track.ribbons().flat_map(|(id, _)| patches(track, id)).collect(),
            gates: track.gates().iter().copied().map(rounded).collect(),
            grid: grid.map(|place| spot(space, track, place)).collect(),
            obstacles: obstacles.collect(),
            pit_lane: track.pit_lane().map(|lane| pits(track, lane, space, packer)),
        }
    }
}

/// A place, facing along the track.
fn spot(space: &Space, track: &Track, place: Place) -> Spot {
    let cut = track.ribbon(place.ribbon).at(place.distance);
    space.spot(cut.surface_point(place.offset), angle_of(cut.tangent))
}

fn road(ribbon: &Ribbon, space: &Space, packer: &mut Packer) -> Road {
    let offset = Coding::level(space.grain);
    let rows = ribbon.samples().iter().map(|cut| {
        space.pose(cut.surface_point(0.0), angle_of(cut.tangent)).into_iter().chain([
            ("left", offset, cut.edges.left),
            ("right", offset, cut.edges.right),
            ("wall_left", offset, cut.walls.left),
            ("wall_right", offset, cut.walls.right),
        ])
    });
    let samples = Rows::from_iter(rows).pack(1, packer);
    Road { closed: ribbon.is_closed(), spacing: ribbon.spacing(), samples }
}

/// Asks the track what a tyre would find, so the picture cannot disagree with the physics.
fn patches(track: &Track, id: RibbonId) -> Vec<Patch> {
    let (ribbon, number) = (track.ribbon(id), id.index());
    let mut patches: Vec<Patch> = Vec::new();
    for sample in 0..ribbon.samples().len() - usize::from(!ribbon.is_closed()) {
        let distance = (sample as f64 + 0.5) * ribbon.spacing();
        let cut = ribbon.at(distance);
        for strip in strips([cut.walls.right, cut.edges.right, cut.edges.left, cut.walls.left]) {
            let surface = track.surface(Place { ribbon: id, distance, offset: strip.middle() });
            if [Surface::ASPHALT, Surface::GRASS].contains(&surface) {
                continue;
            }
            let [right, left, grip, drag] =
                [strip.right, strip.left, surface.grip, surface.rolling_drag].map(rounded);
            match patches.last_mut() {
                Some(last)
                    if (last.sample, last.left, last.grip, last.drag)
                        == (sample, right, grip, drag) =>
                {
                    last.left = left;
                }
                _ => patches.push(Patch { ribbon: number, sample, right, left, grip, drag }),
            }
        }
    }
    patches
}

/// Even strips between each of the ascending offsets and the next.
fn strips(offsets: [f64; 4]) -> impl Iterator<Item = Span> {
    (0..offsets.len() - 1).flat_map(move |zone| {
        let width = (offsets[zone + 1] - offsets[zone]) / f64::from(STRIPS);
        let edge = move |strip: u32| offsets[zone] + width * f64::from(strip);
        (0..STRIPS).map(move |strip| Span { right: edge(strip), left: edge(strip + 1) })
    })
}

fn pits(track: &Track, lane: &PitLane, space: &Space, packer: &mut Packer) -> Pits {
    let steps = (lane.length() / track.main().spacing()).ceil() as usize;
    let offset = Coding::level(space.grain);
    let rows = (0..=steps).map(|step| {
        // Rounding must not put the ends outside the lane.
        let share = (step as f64 / steps as f64).clamp(1e-6, 1.0 - 1e-6);
        let band = lane.band(lane.entry + share * lane.length()).unwrap_or_default();
        [("right", offset, band.right), ("left", offset, band.left)]
    });
    let [from, limit_from, limit_to, to] =
        [lane.entry, lane.limit_start, lane.limit_end, lane.exit]
            .map(|distance| rounded(lane.entry + lane.past_entry(distance)));
    let samples = Rows::from_iter(rows).pack(1, packer);
    let boxes = lane.boxes().iter().map(|&place| spot(space, track, place)).collect();
    Pits { from, to, limit_from, limit_to, samples, boxes }
}

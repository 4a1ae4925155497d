//! A track as its designer gives it: plain data, not yet checked.
//!
//! Every distance here is in metres along the points from the first, and left and right are as
//! seen in the order of the points. [`TrackDef::reverse`] moves nothing.

use serde::{Deserialize, Serialize};

use super::Side;

/// A point on the centre line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackPoint {
    /// East, north and up, in metres.
    pub position: [f64; 3],
    /// From the centre line to the left edge, in metres.
    pub width_left: f64,
    /// From the centre line to the right edge, in metres.
    pub width_right: f64,
    /// In radians, positive when the left edge is the lower, which helps a left turn.
    pub bank: f64,
}

impl TrackPoint {
    /// A point in the middle of an unbanked road that is `width` from edge to edge.
    pub fn new(position: [f64; 3], width: f64) -> Self {
        Self::with_widths(position, 0.5 * width, 0.5 * width)
    }

    /// A point on an unbanked road, at the given distances from its edges.
    pub fn with_widths(position: [f64; 3], width_left: f64, width_right: f64) -> Self {
        Self { position, width_left, width_right, bank: 0.0 }
    }

    /// The same point, banked by `bank` radians.
    pub fn banked(self, bank: f64) -> Self {
        Self { bank, ..self }
    }
}

/// Whether a track is a circuit or a stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Closure {
    /// Closed if the ends are about one point spacing apart, else open.
    #[default]
    Auto,
    /// A circuit: the last point leads to the first.
    Closed,
    /// A stage, from the first point to the last.
    Open,
}

/// A stretch with a surface of its own. Where stretches overlap, the later one counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SurfaceDef {
    /// The distance at which it begins.
    pub from: f64,
    /// The distance at which it ends. On a circuit it may be less than `from`, past the start.
    pub to: f64,
    /// Its two sides, in metres left of the middle of the road; they may lie beyond the edges.
    /// Without them it covers the road from edge to edge.
    pub across: Option<[f64; 2]>,
    /// Grip as a share of dry asphalt's (0.02 to 3).
    pub grip: f64,
    /// Rolling resistance as a share of the car's weight (0 to 1). Asphalt has 0.
    pub rolling_drag: f64,
}

impl SurfaceDef {
    /// The whole road between two distances, with the given grip.
    pub fn new(from: f64, to: f64, grip: f64) -> Self {
        Self { from, to, across: None, grip, rolling_drag: 0.0 }
    }
}

/// A stretch on which the designer sets the bots' pace. Where stretches overlap, the later counts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BoostDef {
    /// The distance at which it begins.
    pub from: f64,
    /// The distance at which it ends. On a circuit it may be less than `from`, past the start.
    pub to: f64,
    /// What the speeds in corners and over crests are multiplied by (0.4 to 2.5).
    pub factor: f64,
}

impl BoostDef {
    /// A boost between two distances.
    pub fn new(from: f64, to: f64, factor: f64) -> Self {
        Self { from, to, factor }
    }

    /// Whether `distance` is within it.
    pub fn covers(&self, distance: f64) -> bool {
        let (has_begun, has_ended) = (distance >= self.from, distance >= self.to);
        if self.from <= self.to { has_begun && !has_ended } else { has_begun || !has_ended }
    }
}

/// A solid, round thing on or beside the road.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ObstacleDef {
    /// Its centre. The height matters only where the track passes over itself.
    pub position: [f64; 3],
    /// In metres.
    pub radius: f64,
}

impl ObstacleDef {
    /// An obstacle of this size.
    pub fn new(position: [f64; 3], radius: f64) -> Self {
        Self { position, radius }
    }
}

/// A pit lane. Whatever is left out is chosen to suit the track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PitLaneDef {
    /// The distances at which it leaves the road and has joined it again.
    pub stretch: Option<[f64; 2]>,
    /// The side of the road that it is on.
    pub side: Option<Side>,
    /// How many cars can stop at once.
    pub boxes: Option<usize>,
    /// In metres per second.
    pub speed_limit: Option<f64>,
}

/// How cars line up for the start.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GridDef {
    /// From each car to the next, in car lengths (1.2 to 20).
    pub spacing: f64,
    /// One column instead of two.
    pub single_file: bool,
    /// The side of the first car. Without it, the inside of the first corner.
    pub pole: Option<Side>,
}

impl Default for GridDef {
    fn default() -> Self {
        Self { spacing: 1.7, single_file: false, pole: None }
    }
}

/// Another way between two places on the main road.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BranchDef {
    /// Its centre line. The first and last points lie on the main road.
    pub points: Vec<TrackPoint>,
}

impl BranchDef {
    /// A branch through these points.
    pub fn new(points: Vec<TrackPoint>) -> Self {
        Self { points }
    }
}

/// All that describes a track. Only the points are needed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrackDef {
    /// What results and replays call it.
    pub name: String,
    /// The centre line. The first point is on the start line.
    pub points: Vec<TrackPoint>,
    /// Whether it is a circuit or a stage.
    pub closure: Closure,
    /// Race against the order of the points.
    pub reverse: bool,
    /// The distances of the checkpoints. Without any, they are spread evenly.
    pub checkpoints: Vec<f64>,
    /// Where the road is not dry asphalt, or the run-off not grass.
    pub surfaces: Vec<SurfaceDef>,
    /// Where bots go faster or slower than they would by themselves.
    pub boosts: Vec<BoostDef>,
    /// Things to hit.
    pub obstacles: Vec<ObstacleDef>,
    /// The pit lane, or `None` for a track without one. By default a circuit gets one if it has room.
    pub pit_lane: Option<PitLaneDef>,
    /// How cars line up for the start.
    pub grid: GridDef,
    /// From the edges to the walls, in metres. Without it, two thirds of the road's usual width.
    pub run_off: Option<f64>,
    /// Other ways round.
    pub branches: Vec<BranchDef>,
}

impl Default for TrackDef {
    fn default() -> Self {
        Self::new("track", Vec::new())
    }
}

impl TrackDef {
    /// A track through these points, with everything else chosen to suit it.
    pub fn new(name: impl Into<String>, points: Vec<TrackPoint>) -> Self {
        Self {
            name: name.into(),
            points,
            closure: Closure::Auto,
            reverse: false,
            checkpoints: Vec::new(),
            surfaces: Vec::new(),
            boosts: Vec::new(),
            obstacles: Vec::new(),
            pit_lane: Some(PitLaneDef::default()),
            grid: GridDef::default(),
            run_off: None,
            branches: Vec::new(),
        }
    }

    /// A track of one width through these positions.
    pub fn from_points(name: impl Into<String>, positions: &[[f64; 3]], width: f64) -> Self {
        Self::new(name, positions.iter().map(|&at| TrackPoint::new(at, width)).collect())
    }

    /// The same track, raced the other way.
    pub fn reversed(self) -> Self {
        Self { reverse: !self.reverse, ..self }
    }
}

//! A track as a game gives it.

use sparring_drive::track as inner;

use crate::error::{self, Error};
use crate::{Axes, ErrorKind, Obstacle};

/// All that describes a track. Only the points are needed.
///
/// A distance is measured along the points from the first, and left and right are as seen by
/// someone who drives them in order.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TrackDef {
    /// What errors and saved files call it.
    pub name: String,
    /// The centre line. The first point is on the start line.
    pub points: Vec<TrackPoint>,
    /// How the road runs between the points.
    pub spline: Spline,
    /// True for a circuit and false for a stage. Without it, a track is a circuit if its ends are
    /// about one point spacing apart, and a spline always is.
    pub closed: Option<bool>,
    /// Race against the order of the points.
    pub reverse: bool,
    /// The gap that the racing line leaves between a car's side and the edges. Raise it if cars
    /// clip walls.
    pub margin: f64,
    /// From the edges to the walls. Without it, two thirds of the road's width.
    pub run_off: Option<f64>,
    /// The distances of the checkpoints. Without any, they are spread evenly.
    pub checkpoints: Vec<f64>,
    /// Where the road is not dry asphalt, or the run-off not grass. The later of two counts.
    pub surfaces: Vec<Surface>,
    /// Things to hit.
    pub obstacles: Vec<Obstacle>,
    /// Without one, cars stop at the edge of the road.
    pub pit_lane: Option<PitLane>,
    /// Other ways round.
    pub branches: Vec<Branch>,
    /// From each car on the grid to the next, in car lengths (1.2 to 20).
    pub grid_spacing: f64,
    /// Whether the grid has one column instead of two.
    pub single_file: bool,
}

/// A point on a centre line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct TrackPoint {
    /// On the surface of the road.
    pub position: [f64; 3],
    /// From here to the left edge.
    pub width_left: f64,
    /// From here to the right edge.
    pub width_right: f64,
    /// In radians, positive when the left edge is the lower, which helps a left turn.
    pub bank: f64,
    /// For [`Spline::Bezier`]: the control point before it, relative to its position.
    pub handle_in: [f64; 3],
    /// For [`Spline::Bezier`]: the control point after it, relative to its position.
    pub handle_out: [f64; 3],
}

/// How a road runs between its points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spline {
    /// The points are samples of the road. They may be noisy, or unevenly spaced.
    #[default]
    Samples,
    /// A uniform Catmull-Rom spline.
    CatmullRom,
    /// A centripetal Catmull-Rom spline.
    Centripetal,
    /// A chordal Catmull-Rom spline.
    Chordal,
    /// A cubic Bézier spline, with each point's handles.
    Bezier,
}

/// A stretch with a surface of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// The distance at which it begins.
    pub from: f64,
    /// The distance at which it ends. On a circuit it may be less than `from`, past the start.
    pub to: f64,
    /// Its two sides, to the left of the middle of the road. Without them, the road's edges.
    pub across: Option<[f64; 2]>,
    /// As a share of dry asphalt's (0.02 to 3).
    pub grip: f64,
    /// Rolling resistance as a share of a car's weight (0 to 1). Asphalt has 0.
    pub rolling_drag: f64,
}

/// Another way between two places on the main road.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Branch {
    /// Its centre line, which begins and ends on the main road.
    pub points: Vec<TrackPoint>,
}

/// A lane beside the road.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct PitLane {
    /// The distance at which it leaves the road.
    pub from: f64,
    /// The distance at which it has joined it again.
    pub to: f64,
    /// Whether it is on the left of the road, not the right.
    pub on_left: bool,
    /// How many cars can stop at once. Without it, as many as suit its length.
    pub boxes: Option<u32>,
    /// Without it, one that suits the track.
    pub speed_limit: Option<f64>,
}

impl Default for TrackDef {
    fn default() -> Self {
        Self {
            name: String::new(),
            points: Vec::new(),
            spline: Spline::default(),
            closed: None,
            reverse: false,
            margin: 0.0,
            run_off: None,
            checkpoints: Vec::new(),
            surfaces: Vec::new(),
            obstacles: Vec::new(),
            pit_lane: None,
            branches: Vec::new(),
            grid_spacing: 1.7,
            single_file: false,
        }
    }
}

impl TrackDef {
    /// An unbanked road of one width through these positions.
    pub fn new(name: &str, centre_line: &[[f64; 3]], width: f64) -> Self {
        let points = centre_line.iter().map(|&at| TrackPoint::new(at, width)).collect();
        Self { name: name.to_owned(), points, ..Self::default() }
    }

    pub(crate) fn to_inner(&self, axes: Axes) -> Result<inner::TrackDef, Error> {
        let branch = |branch: &Branch| {
            let road = self.follow(&branch.points, Some(false), axes)?;
            Ok(inner::BranchDef::new(road.points))
        };
        let mut def = self.follow(&self.points, self.closed, axes)?;
        def.reverse = self.reverse;
        def.run_off = self.run_off.map(|depth| axes.length_in(depth));
        def.checkpoints = self.checkpoints.iter().map(|&at| axes.length_in(at)).collect();
        def.surfaces = self.surfaces.iter().map(|it| it.to_inner(axes)).collect();
        let obstacle = |it: &Obstacle| {
            inner::ObstacleDef::new(axes.point_in(it.position), axes.length_in(it.radius))
        };
        def.obstacles = self.obstacles.iter().map(obstacle).collect();
        def.pit_lane = self.pit_lane.map(|it| it.to_inner(axes));
        def.branches = self.branches.iter().map(branch).collect::<Result<_, Error>>()?;
        (def.grid.spacing, def.grid.single_file) = (self.grid_spacing, self.single_file);
        Ok(def)
    }

    /// A plain road along this track's kind of spline.
    fn follow(
        &self,
        points: &[TrackPoint],
        closed: Option<bool>,
        axes: Axes,
    ) -> Result<inner::TrackDef, Error> {
        let knots: Vec<_> = points.iter().map(|point| point.to_inner(axes)).collect();
        let plain: Vec<_> = knots.iter().map(|knot| knot.point).collect();
        let (name, is_loop) = (&self.name, closed != Some(false));
        let def = match self.spline {
            Spline::CatmullRom => inner::TrackDef::from_catmull_rom(name, &plain, 0.0, is_loop),
            Spline::Centripetal => inner::TrackDef::from_catmull_rom(name, &plain, 0.5, is_loop),
            Spline::Chordal => inner::TrackDef::from_catmull_rom(name, &plain, 1.0, is_loop),
            Spline::Bezier => inner::TrackDef::from_bezier(name, &knots, is_loop),
            Spline::Samples => {
                let mut def = inner::TrackDef::new(name, plain);
                def.closure = match closed {
                    Some(true) => inner::Closure::Closed,
                    Some(false) => inner::Closure::Open,
                    None => inner::Closure::Auto,
                };
                Ok(def)
            }
        };
        def.map_err(error::of(ErrorKind::Course))
    }
}

impl TrackPoint {
    /// A point in the middle of an unbanked road that is `width` from edge to edge.
    pub fn new(position: [f64; 3], width: f64) -> Self {
        Self { position, width_left: 0.5 * width, width_right: 0.5 * width, ..Self::default() }
    }

    fn to_inner(self, axes: Axes) -> inner::BezierPoint {
        let [left, right] = [self.width_left, self.width_right].map(|it| axes.length_in(it));
        let [position, before, after] =
            [self.position, self.handle_in, self.handle_out].map(|it| axes.point_in(it));
        let point = inner::TrackPoint::with_widths(position, left, right).banked(self.bank);
        inner::BezierPoint::new(point, before, after)
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self { from: 0.0, to: 0.0, across: None, grip: 1.0, rolling_drag: 0.0 }
    }
}

impl Surface {
    /// The whole road between two distances, with this grip.
    pub fn new(from: f64, to: f64, grip: f64) -> Self {
        Self { from, to, grip, ..Self::default() }
    }

    fn to_inner(self, axes: Axes) -> inner::SurfaceDef {
        let (from, to) = (axes.length_in(self.from), axes.length_in(self.to));
        let mut def = inner::SurfaceDef::new(from, to, self.grip);
        def.across = self.across.map(|sides| sides.map(|side| axes.length_in(side)));
        def.rolling_drag = self.rolling_drag;
        def
    }
}

impl Branch {
    /// A branch through these points.
    pub fn new(points: Vec<TrackPoint>) -> Self {
        Self { points }
    }
}

impl PitLane {
    /// A lane on the right of the road, between two distances.
    pub fn new(from: f64, to: f64) -> Self {
        Self { from, to, ..Self::default() }
    }

    fn to_inner(self, axes: Axes) -> inner::PitLaneDef {
        let mut def = inner::PitLaneDef::default();
        def.stretch = Some([axes.length_in(self.from), axes.length_in(self.to)]);
        def.side = Some(if self.on_left { inner::Side::Left } else { inner::Side::Right });
        def.boxes = self.boxes.map(|count| count as usize);
        def.speed_limit = self.speed_limit.map(|speed| axes.length_in(speed));
        def
    }
}

//! From the keys of a track file to a definition.

use sparring_drive::track::{
    BezierPoint, BoostDef, BranchDef, Closure, GridDef, ObstacleDef, PitLaneDef, SurfaceDef,
    TrackDef, TrackPart, TrackPoint,
};
use toml::Spanned;

use super::FORMAT;
use super::keys::{Branch, Curve, File, Grid, Obstacle, PitLane, Point, Surface};
use crate::track::{ReadOptions, TrackFile, track_name};
use crate::{FileError, Text, toml_file};

/// The centripetal kind of Catmull-Rom spline, which makes no loops.
const DEFAULT_ALPHA: f64 = 0.5;

pub(in crate::track) fn read(text: &Text, options: &ReadOptions) -> Result<TrackFile, FileError> {
    let file: File = toml_file::parse(text, FORMAT)?;
    let fallback_width = options.width;
    let mut reader =
        Reader { text, file: &file, fallback_width, lacks_widths: false, lines: vec![] };
    reader.check_curve()?;
    let def = reader.track()?;
    let Reader { lacks_widths, lines, .. } = reader;
    Ok(TrackFile { lacks_widths, lines, file: text.name().to_owned(), ..def.into() })
}

/// Converts the parts of a file, and remembers the line of each.
struct Reader<'a> {
    text: &'a Text,
    file: &'a File,
    fallback_width: f64,
    lacks_widths: bool,
    lines: Vec<(TrackPart, usize)>,
}

impl Reader<'_> {
    fn curve(&self) -> Curve {
        self.file.curve.as_ref().map_or(Curve::Smooth, |curve| *curve.get_ref())
    }

    fn check_curve(&self) -> Result<(), FileError> {
        match (&self.file.curve, &self.file.alpha) {
            (_, Some(alpha)) if self.curve() != Curve::CatmullRom => {
                let remedy = "add `curve = \"catmull_rom\"`, or remove it";
                Err(self.error(alpha, "`alpha` belongs to a Catmull-Rom spline", remedy))
            }
            (_, Some(alpha)) if !(0.0..=1.0).contains(alpha.get_ref()) => {
                let remedy = "give 0 for a uniform spline, 0.5 for centripetal or 1 for chordal";
                Err(self.error(alpha, "`alpha` is not from 0 to 1", remedy))
            }
            (Some(curve), _) if self.curve() != Curve::Smooth && self.file.closed.is_none() => {
                let remedy = "add `closed = true` or `closed = false`";
                Err(self.error(curve, "a spline must say whether it is closed", remedy))
            }
            _ => Ok(()),
        }
    }

    fn track(&mut self) -> Result<TrackDef, FileError> {
        let file = self.file;
        let points = self.take(TrackPart::CentreLine, &file.points);
        let points =
            self.centre_line(points, file.width, file.closed == Some(true), TrackPart::Point)?;
        let mut def = TrackDef::new(track_name(self.text, file.name.as_deref()), points);
        def.closure = match file.closed {
            Some(true) => Closure::Closed,
            Some(false) => Closure::Open,
            None => Closure::Auto,
        };
        def.reverse = file.reverse;
        def.run_off = file.run_off.as_ref().map(|width| *self.take(TrackPart::RunOff, width));
        def.checkpoints = self.take_all(TrackPart::Checkpoint, &file.checkpoints, |at| *at);
        def.surfaces = self.take_all(TrackPart::Surface, &file.surfaces, surface);
        def.boosts = self.take_all(TrackPart::Boost, &file.boosts, |boost| {
            BoostDef::new(boost.from, boost.to, boost.factor)
        });
        def.obstacles = self.take_all(TrackPart::Obstacle, &file.obstacles, obstacle);
        if let Some(table) = &file.pit_lane {
            def.pit_lane = self.pit_lane(table)?;
        }
        if let Some(table) = &file.grid {
            def.grid = grid(self.take(TrackPart::Grid, table));
        }
        for (index, branch) in file.branches.iter().enumerate() {
            let Branch { width, points } = self.take(TrackPart::Branch(index), branch);
            let part = |point| TrackPart::BranchPoint(index, point);
            let points = self.centre_line(points, width.or(file.width), false, part)?;
            def.branches.push(BranchDef::new(points));
        }
        Ok(def)
    }

    fn centre_line(
        &mut self,
        given: &[Spanned<Point>],
        width: Option<f64>,
        closed: bool,
        part: impl Fn(usize) -> TrackPart,
    ) -> Result<Vec<TrackPoint>, FileError> {
        let knots = given.iter().map(|point| self.point(point, width));
        let knots: Vec<TrackPoint> = knots.collect::<Result<_, _>>()?;
        let points = self.trace(given, &knots, closed)?;
        // The points along a spline stand on the line of the knot before them.
        let mut passed = 0;
        for (index, point) in points.iter().enumerate() {
            let is_knot = knots.get(passed).is_some_and(|knot| knot.position == point.position);
            passed += usize::from(is_knot || self.curve() == Curve::Smooth);
            self.take(part(index), &given[passed.max(1) - 1]);
        }
        Ok(points)
    }

    fn trace(
        &self,
        given: &[Spanned<Point>],
        knots: &[TrackPoint],
        closed: bool,
    ) -> Result<Vec<TrackPoint>, FileError> {
        let alpha = self.file.alpha.as_ref().map_or(DEFAULT_ALPHA, |alpha| *alpha.get_ref());
        let traced = match self.curve() {
            Curve::Smooth => return Ok(knots.to_vec()),
            Curve::CatmullRom => TrackDef::from_catmull_rom("", knots, alpha, closed),
            Curve::Bezier => {
                let spline: Vec<_> = given.iter().zip(knots).map(bezier_point).collect();
                TrackDef::from_bezier("", &spline, closed)
            }
        };
        traced.map(|def| def.points).map_err(|error| {
            let line = error.point().map(|index| self.text.line_at(given[index].span().start));
            self.text.error(format!("{}: {}", error.part, error.cause), error.remedy).on_line(line)
        })
    }

    fn point(
        &mut self,
        point: &Spanned<Point>,
        usual_width: Option<f64>,
    ) -> Result<TrackPoint, FileError> {
        let &Point { x, y, z, width, left, right, bank_deg, bank_rad, handle_in, handle_out } =
            point.get_ref();
        if handle_in.or(handle_out).is_some() && self.curve() != Curve::Bezier {
            let remedy = "add `curve = \"bezier\"` above the points, or remove them";
            return Err(self.error(point, "handles belong to a Bézier spline", remedy));
        }
        let [left, right] = match (width.or(usual_width), left, right) {
            (_, Some(left), Some(right)) if width.is_none() => [left, right],
            (Some(width), None, None) => [0.5 * width; 2],
            (None, None, None) => {
                self.lacks_widths = true;
                [0.5 * self.fallback_width; 2]
            }
            _ => {
                let remedy = "give either `width`, or both `left` and `right`";
                return Err(self.error(point, "the widths of this point are unclear", remedy));
            }
        };
        if bank_deg.is_some() && bank_rad.is_some() {
            let remedy = "give either `bank_deg` or `bank_rad`";
            return Err(self.error(point, "this point has two banks", remedy));
        }
        let bank = bank_rad.or(bank_deg.map(f64::to_radians)).unwrap_or(0.0);
        Ok(TrackPoint::with_widths([x, y, z], left, right).banked(bank))
    }

    fn pit_lane(&mut self, table: &Spanned<PitLane>) -> Result<Option<PitLaneDef>, FileError> {
        let &PitLane { enabled, from, to, side, boxes, speed_limit } =
            self.take(TrackPart::PitLane, table);
        if from.is_some() != to.is_some() {
            let remedy = "give both `from` and `to`, or neither";
            return Err(self.error(table, "the pit lane has only one end", remedy));
        }
        let mut lane = PitLaneDef::default();
        lane.stretch = from.zip(to).map(<[f64; 2]>::from);
        (lane.side, lane.boxes, lane.speed_limit) = (side, boxes, speed_limit);
        Ok(enabled.unwrap_or(true).then_some(lane))
    }

    fn take<'v, T>(&mut self, part: TrackPart, value: &'v Spanned<T>) -> &'v T {
        self.lines.push((part, self.text.line_at(value.span().start)));
        value.get_ref()
    }

    fn take_all<T, U>(
        &mut self,
        part: fn(usize) -> TrackPart,
        values: &[Spanned<T>],
        convert: fn(&T) -> U,
    ) -> Vec<U> {
        values.iter().enumerate().map(|(i, value)| convert(self.take(part(i), value))).collect()
    }

    fn error<T>(&self, at: &Spanned<T>, cause: &str, remedy: &str) -> FileError {
        self.text.error_at(at.span(), cause, remedy)
    }
}

/// A missing handle mirrors the other, as in an editor.
fn bezier_point((given, knot): (&Spanned<Point>, &TrackPoint)) -> BezierPoint {
    let Point { handle_in, handle_out, .. } = *given.get_ref();
    let mirror = |handle: Option<[f64; 3]>| handle.unwrap_or_default().map(|part| -part);
    let handle_in = handle_in.unwrap_or(mirror(handle_out));
    BezierPoint::new(*knot, handle_in, handle_out.unwrap_or(mirror(Some(handle_in))))
}

fn surface(table: &Surface) -> SurfaceDef {
    let mut surface = SurfaceDef::new(table.from, table.to, table.grip);
    (surface.across, surface.rolling_drag) = (table.across, table.rolling_drag);
    surface
}

fn obstacle(&Obstacle { x, y, z, radius }: &Obstacle) -> ObstacleDef {
    ObstacleDef::new([x, y, z], radius)
}

fn grid(table: &Grid) -> GridDef {
    let mut grid = GridDef::default();
    grid.spacing = table.spacing.unwrap_or(grid.spacing);
    (grid.single_file, grid.pole) = (table.single_file, table.pole);
    grid
}

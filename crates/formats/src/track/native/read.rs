//! The keys of a track file, and their way into a definition.

use serde::Deserialize;
use serde::de::IgnoredAny;
use sparring_drive::track::{
    BranchDef, Closure, GridDef, ObstacleDef, PitLaneDef, Side, SurfaceDef, TrackDef, TrackPart,
    TrackPoint,
};
use toml::Spanned;

use super::FORMAT;
use crate::track::survey::check_count;
use crate::track::{ReadOptions, TrackFile, track_name};
use crate::{FileError, Text, toml_file};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    name: Option<String>,
    closed: Option<bool>,
    #[serde(default)]
    reverse: bool,
    width: Option<f64>,
    run_off: Option<Spanned<f64>>,
    #[serde(default)]
    checkpoints: Vec<Spanned<f64>>,
    points: Spanned<Vec<Spanned<Point>>>,
    #[serde(default)]
    surfaces: Vec<Spanned<Surface>>,
    #[serde(default)]
    obstacles: Vec<Spanned<Obstacle>>,
    pit_lane: Option<Spanned<PitLane>>,
    grid: Option<Spanned<Grid>>,
    #[serde(default)]
    branches: Vec<Spanned<Branch>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a point such as { x = 10, y = 20 }")]
struct Point {
    x: f64,
    y: f64,
    #[serde(default)]
    z: f64,
    width: Option<f64>,
    left: Option<f64>,
    right: Option<f64>,
    bank_deg: Option<f64>,
    bank_rad: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[surfaces]] table")]
struct Surface {
    from: f64,
    to: f64,
    across: Option<[f64; 2]>,
    grip: f64,
    #[serde(default)]
    rolling_drag: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an [[obstacles]] table")]
struct Obstacle {
    x: f64,
    y: f64,
    #[serde(default)]
    z: f64,
    radius: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [pit_lane] table")]
struct PitLane {
    enabled: Option<bool>,
    from: Option<f64>,
    to: Option<f64>,
    side: Option<Side>,
    boxes: Option<usize>,
    speed_limit: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [grid] table")]
struct Grid {
    spacing: Option<f64>,
    #[serde(default)]
    single_file: bool,
    pole: Option<Side>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a [[branches]] table")]
struct Branch {
    width: Option<f64>,
    points: Vec<Spanned<Point>>,
}

pub(in crate::track) fn read(text: &Text, options: &ReadOptions) -> Result<TrackFile, FileError> {
    // Counted before parsing, since the parser takes a kilobyte for each point.
    check_count(text, text.as_str().matches(['{', '[']).count())?;
    let file: File = toml_file::parse(text, FORMAT)?;
    let mut reader =
        Reader { text, fallback_width: options.width, lacks_widths: false, lines: Vec::new() };
    let def = reader.track(&file)?;
    let Reader { lacks_widths, lines, .. } = reader;
    Ok(TrackFile { def, lacks_widths, lines, notes: Vec::new(), file: text.name().to_owned() })
}

/// Converts the parts of a file, and remembers the line of each.
struct Reader<'a> {
    text: &'a Text,
    fallback_width: f64,
    lacks_widths: bool,
    lines: Vec<(TrackPart, usize)>,
}

impl Reader<'_> {
    fn track(&mut self, file: &File) -> Result<TrackDef, FileError> {
        let points = self.take(TrackPart::CentreLine, &file.points);
        let points = self.centre_line(points, file.width, TrackPart::Point)?;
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
            def.branches.push(BranchDef::new(self.centre_line(
                points,
                width.or(file.width),
                part,
            )?));
        }
        Ok(def)
    }

    fn centre_line(
        &mut self,
        points: &[Spanned<Point>],
        width: Option<f64>,
        part: impl Fn(usize) -> TrackPart,
    ) -> Result<Vec<TrackPoint>, FileError> {
        points.iter().enumerate().map(|(i, point)| self.point(part(i), point, width)).collect()
    }

    fn point(
        &mut self,
        part: TrackPart,
        point: &Spanned<Point>,
        usual_width: Option<f64>,
    ) -> Result<TrackPoint, FileError> {
        let &Point { x, y, z, width, left, right, bank_deg, bank_rad } = self.take(part, point);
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
        self.text.error(cause, remedy).on_line(self.text.line_at(at.span().start))
    }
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

//! Track files: CSV, GeoJSON, GPX and our own TOML.
//!
//! ```
//! use sparring_formats::track::{ReadOptions, TrackFile};
//!
//! let csv = b"x_m;y_m\n0;0\n100,5;0\n200;20\n300;80\n";
//! let file = TrackFile::from_bytes("sprint.csv", csv, &ReadOptions::default())?;
//! assert_eq!(file.def.points[1].position, [100.5, 0.0, 0.0]);
//! assert_eq!(file.bake()?.name(), "sprint");
//! # Ok::<(), sparring_formats::FileError>(())
//! ```

mod geojson;
mod globe;
mod gpx;
mod native;
mod pieces;
mod survey;
mod table;

use std::path::Path;

use sparring_drive::track::{Closure, Track, TrackDef, TrackPart, TrackPoint};

pub use native::to_toml;
use survey::Survey;

use crate::terrain::{Frame, LatLon};
use crate::{FileError, Text};

/// What a file may leave unsaid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// From edge to edge, in metres, wherever the file gives no width.
    pub width: f64,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self { width: 12.0 }
    }
}

/// Reads the track in a file. [`TrackFile`] also knows the lines that its parts stand on.
pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<TrackDef, FileError> {
    TrackFile::open(path, options).map(|file| file.def)
}

/// A track that was read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TrackFile {
    /// The track.
    pub def: TrackDef,
    /// Whether [`ReadOptions::width`] was needed.
    pub lacks_widths: bool,
    /// What the reader chose or left out, for the user to see.
    pub notes: Vec<String>,
    file: String,
    lines: Vec<(TrackPart, usize)>,
    /// Where on Earth each point is, if the file is in degrees.
    places: Vec<LatLon>,
}

impl TrackFile {
    /// Reads a file. Its format is told by its content, or failing that by its extension.
    pub fn open(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Self, FileError> {
        Self::parse(&Text::open(path.as_ref())?, options)
    }

    /// Reads the content of a file called `name`.
    pub fn from_bytes(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Self, FileError> {
        Self::parse(&Text::decode(name, bytes)?, options)
    }

    /// Moves a track in degrees to its place on a terrain, and converts one in the terrain file's
    /// own units to metres.
    pub fn place_on(&mut self, frame: &Frame) -> Result<(), FileError> {
        if !self.places.is_empty() && !frame.is_on_earth() {
            let cause = "the track is in degrees, but the terrain has no known place on Earth";
            let remedy = "give it one with --centre, or draw the track in the terrain's x and y";
            return Err(FileError::new(&self.file, cause, remedy));
        }
        let TrackDef { points, branches, obstacles, .. } = &mut self.def;
        let points = points.iter_mut().chain(branches.iter_mut().flat_map(|it| &mut it.points));
        let obstacles = obstacles.iter_mut().map(|obstacle| &mut obstacle.position);
        let mut places = self.places.iter().map(|&place| frame.from_globe(place));
        for [x, y, _] in points.map(|point| &mut point.position).chain(obstacles) {
            [*x, *y] = places.next().unwrap_or_else(|| frame.to_metres([*x, *y]));
        }
        Ok(())
    }

    /// Checks and bakes the track. A fault is traced back to its line.
    pub fn bake(&self) -> Result<Track, FileError> {
        Track::new(&self.def).map_err(|error| {
            let line = self.lines.iter().find(|(part, _)| *part == error.part);
            let cause = format!("{}: {}", error.part, error.cause);
            FileError::new(&self.file, cause, error.remedy).on_line(line.map(|(_, line)| *line))
        })
    }

    fn parse(text: &Text, options: &ReadOptions) -> Result<Self, FileError> {
        let survey = match Format::of(text) {
            Format::Toml => return native::read(text, options),
            Format::Table => table::read(text)?,
            Format::GeoJson => geojson::read(text)?,
            Format::Gpx => gpx::read(text)?,
        };
        Ok(Self::from_survey(text, survey, options))
    }

    fn from_survey(text: &Text, mut survey: Survey, options: &ReadOptions) -> Self {
        let closure = if survey.drop_repeats() { Closure::Closed } else { Closure::Auto };
        let points = survey.fixes.iter().zip(survey.heights()).map(|(fix, height)| {
            let [x, y] = fix.position;
            let [left, right] = fix.widths.unwrap_or([0.5 * options.width; 2]);
            TrackPoint::with_widths([x, y, height], left, right).banked(fix.bank)
        });
        let lines = survey.fixes.iter().enumerate().map(|(i, fix)| (TrackPart::Point(i), fix.line));
        let mut def = TrackDef::new(track_name(text, survey.name.as_deref()), points.collect());
        def.closure = closure;
        if def.name.contains('\u{fffd}') {
            survey.notes.push("its name is not UTF-8, and has lost some letters".to_owned());
        }
        Self {
            def,
            lacks_widths: survey.fixes.iter().any(|fix| fix.widths.is_none()),
            lines: lines.collect(),
            places: survey.fixes.iter().filter_map(|fix| fix.place).collect(),
            notes: survey.notes,
            file: text.name().to_owned(),
        }
    }
}

/// For a track that comes from no file, but is to be handled like those that do.
impl From<TrackDef> for TrackFile {
    fn from(def: TrackDef) -> Self {
        let file = def.name.clone();
        Self {
            def,
            lacks_widths: false,
            notes: Vec::new(),
            file,
            lines: Vec::new(),
            places: Vec::new(),
        }
    }
}

/// The name that a file gives its track, or else the file's own, as one short line.
fn track_name(text: &Text, given: Option<&str>) -> String {
    const LONGEST: usize = 120;
    let stem = Path::new(text.name()).file_stem().unwrap_or_default().to_string_lossy();
    let name = given.filter(|name| !name.trim().is_empty()).unwrap_or(&stem);
    let name: String = name.chars().take(LONGEST).collect();
    name.replace(char::is_control, " ").trim().to_owned()
}

enum Format {
    Table,
    GeoJson,
    Gpx,
    Toml,
}

impl Format {
    fn of(text: &Text) -> Self {
        let extension = Path::new(text.name()).extension().unwrap_or_default().to_ascii_lowercase();
        let content = text.as_str().trim_start();
        let sets_points = |line: &str| {
            let key = line.split_once('=').map(|(key, _)| key.trim());
            key == Some("points") || line.trim() == "[[points]]"
        };
        match extension.to_str() {
            _ if content.starts_with('{') => Self::GeoJson,
            _ if content.starts_with('<') => Self::Gpx,
            Some("geojson" | "json") => Self::GeoJson,
            Some("gpx") => Self::Gpx,
            Some("toml") => Self::Toml,
            Some("csv" | "tsv") => Self::Table,
            _ if content.lines().any(sets_points) => Self::Toml,
            _ => Self::Table,
        }
    }
}

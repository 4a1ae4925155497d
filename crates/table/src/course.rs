//! A layout, baked for racing: as a track that racecraft and race control can read, with its line.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sparring_core::math::{curvature_through, direction, lerp};
use sparring_core::random::Fingerprint;
use sparring_drive::car::Body;
use sparring_drive::line::LineError;
use sparring_drive::path::{Path, PathPoint};
use sparring_drive::racecraft::Road;
use sparring_drive::track::{Closure, Track, TrackDef, TrackError, TrackPoint};

use crate::garage::LayoutRecord;
use crate::layout::Layout;
use crate::line::{Line, LineModel, Profile, lap_time};
use crate::settings::TableSettings;
use crate::{CAR_LENGTH, CAR_WIDTH, REACH};

/// The track is given a point about this often, in metres.
const POINT_SPACING: f64 = 0.03;
/// From each car on the grid to the next, in car lengths. Two in a column are a tile apart.
const GRID_SPACING: f64 = 2.3;
/// A car's centre is steered no nearer to an edge than this, in metres.
const VERGE: f64 = 0.03;

/// Why a layout cannot be raced on.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CourseError {
    /// Its ends do not meet.
    #[error(
        "the layout does not close: its end is {:.0} mm and {degrees:.0} degrees from its \
         beginning; check the code, or let the cars learn it with `scan`",
        1000.0 * metres
    )]
    Open {
        /// How far apart they are.
        metres: f64,
        /// By how much their headings differ.
        degrees: f64,
    },
    /// Its pieces make no track.
    #[error(transparent)]
    Track(#[from] TrackError),
    /// The solver finds no line.
    #[error(transparent)]
    Line(#[from] LineError),
}

pub(crate) fn body() -> Body {
    Body::new(CAR_LENGTH, CAR_WIDTH)
}

/// The greatest lateral value that keeps a car on the track here and over its sideways lag.
pub(crate) fn lateral_room(layout: &Layout, distance: f64) -> f64 {
    let narrowest = [0.0, 0.12, 0.24, 0.36].map(|way| layout.half_width(distance + way));
    (narrowest.into_iter().fold(f64::MAX, f64::min) - VERGE) / REACH
}

/// A layout and its track. The track's spine is smoothed, so the two measure a little differently.
#[derive(Debug)]
pub(crate) struct Frame {
    pub layout: Layout,
    pub track: Track,
    /// For each sample of the spine, and one more for the end of the lap: its distance and its
    /// offset on the layout.
    spine: Vec<(f64, f64)>,
}

impl Frame {
    fn new(layout: Layout) -> Result<Self, CourseError> {
        if !layout.is_closed() {
            let (metres, degrees) = layout.gap();
            return Err(CourseError::Open { metres, degrees });
        }
        let count = (layout.length() / POINT_SPACING) as usize;
        let point = |index: usize| {
            let distance = layout.length() * index as f64 / count as f64;
            let position = layout.pose(distance).position.extend(0.0);
            TrackPoint::new(position.into(), 2.0 * layout.half_width(distance))
        };
        let mut def = TrackDef::new(layout.to_string(), (0..count).map(point).collect());
        (def.closure, def.pit_lane, def.run_off) = (Closure::Closed, None, Some(0.0));
        def.grid.spacing = GRID_SPACING;
        let track = Track::new(&def)?;
        let project = |distance: &mut f64, sample: &sparring_drive::track::Sample| {
            let mut offset = 0.0;
            for _ in 0..4 {
                let pose = layout.pose(*distance);
                let (ahead, away) = (direction(pose.heading), sample.position - pose.position);
                (*distance, offset) = (*distance + ahead.dot(away), ahead.perp_dot(away));
            }
            Some((*distance, offset))
        };
        let mut spine: Vec<_> = track.main().samples().iter().scan(0.0, project).collect();
        spine.push((spine[0].0 + layout.length(), spine[0].1));
        Ok(Self { layout, track, spine })
    }

    /// A place on the layout as a distance, laps included, and an offset on the track.
    pub(crate) fn on_track(&self, distance: f64, offset: f64) -> (f64, f64) {
        let (main, lap) = (self.track.main(), self.layout.length());
        let laps = ((distance - self.spine[0].0) / lap).floor();
        let within = distance - laps * lap;
        let next = self.spine.partition_point(|it| it.0 <= within).clamp(1, self.spine.len() - 1);
        let (from, to) = (self.spine[next - 1], self.spine[next]);
        let share = (within - from.0) / (to.0 - from.0);
        let distance = laps * main.length() + ((next - 1) as f64 + share) * main.spacing();
        (distance, offset - lerp(from.1, to.1, share))
    }

    /// The other way round.
    pub(crate) fn on_layout(&self, distance: f64, offset: f64) -> (f64, f64) {
        let main = self.track.main();
        let laps = (distance / main.length()).floor();
        let samples = (distance - laps * main.length()) / main.spacing();
        let index = (samples as usize).min(self.spine.len() - 2);
        let (from, to, share) = (self.spine[index], self.spine[index + 1], samples - index as f64);
        (
            laps * self.layout.length() + lerp(from.0, to.0, share),
            offset + lerp(from.1, to.1, share),
        )
    }

    fn path(&self, profile: &Profile) -> Path {
        let main = self.track.main();
        let point =
            |(sample, &(distance, spine)): (&sparring_drive::track::Sample, &(f64, f64))| {
                let (offset, speed) = profile.at(distance);
                let offset = offset - spine;
                PathPoint { position: sample.point(offset), offset, speed, ..PathPoint::default() }
            };
        let mut points: Vec<_> = main.samples().iter().zip(&self.spine).map(point).collect();
        for index in 0..points.len() {
            let around = [main.previous(index), index, main.next(index)];
            let [behind, here, ahead] = around.map(|at| points[at].position);
            points[index].step = here.distance(ahead);
            points[index].curvature = curvature_through(behind, here, ahead);
        }
        Path::new(0, points)
    }
}

#[derive(Debug)]
struct Baked {
    frame: Frame,
    settings: TableSettings,
    line: Line,
    profile: Profile,
    path: Path,
    road: Road,
}

/// A layout that can be raced on. It never changes, and its clones share it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Recipe", into = "Recipe")]
pub struct Course(Arc<Baked>);

type Recipe = (Layout, TableSettings, Vec<f64>);

impl Course {
    /// Bakes a layout. A line that was searched before with the same limits is taken from `known`.
    pub fn new(
        layout: &Layout,
        settings: &TableSettings,
        known: &[LayoutRecord],
    ) -> Result<Self, CourseError> {
        let (code, limits) = (layout.key(), limits(settings));
        let known = known.iter().find(|it| it.code == code && it.limits == limits);
        let known = known.filter(|_| settings.line.model == LineModel::Search);
        Self::bake(layout, settings, known.map_or(&[], |record| &record.line))
    }

    fn bake(layout: &Layout, settings: &TableSettings, line: &[f64]) -> Result<Self, CourseError> {
        let frame = Frame::new(layout.with_hairpins(settings.tracking.hairpins))?;
        let line = Line::restore(&frame.layout, line)
            .map_or_else(|| Line::new(settings.line.model, &frame, settings), Ok)?;
        let profile = Profile::new(&frame.layout, &line, settings);
        let path = frame.path(&profile);
        let road = Road::new(&frame.track, &path, body());
        Ok(Self(Arc::new(Baked { frame, settings: *settings, line, profile, path, road })))
    }

    /// Its pieces.
    pub fn layout(&self) -> &Layout {
        &self.0.frame.layout
    }

    /// The same as a track.
    pub fn track(&self) -> &Track {
        &self.0.frame.track
    }

    /// The values that cars hold.
    pub fn line(&self) -> &Line {
        &self.0.line
    }

    /// The path on the track that those values give a typical car.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The lap of MAX in the vehicle model, as the search scores it, in seconds.
    pub fn modelled_lap(&self) -> f64 {
        lap_time(self.layout(), self.line(), &self.0.settings)
    }

    /// A place on the layout as a distance, laps included, and an offset on the track.
    pub fn on_track(&self, distance: f64, offset: f64) -> (f64, f64) {
        self.0.frame.on_track(distance, offset)
    }

    /// A place on the track as a distance, laps included, and an offset on the layout.
    pub fn on_layout(&self, distance: f64, offset: f64) -> (f64, f64) {
        self.0.frame.on_layout(distance, offset)
    }

    /// What there is to remember about it, before any car's lessons.
    pub(crate) fn record(&self) -> LayoutRecord {
        let mut record = LayoutRecord { code: self.layout().key(), ..LayoutRecord::default() };
        if self.0.settings.line.model == LineModel::Search {
            (record.limits, record.line) =
                (limits(&self.0.settings), self.line().values().to_vec());
        }
        record
    }

    pub(crate) fn road(&self) -> &Road {
        &self.0.road
    }

    pub(crate) fn demand(&self, distance: f64) -> f64 {
        self.0.profile.demand(distance)
    }

    pub(crate) fn lateral_room(&self, distance: f64) -> f64 {
        lateral_room(self.layout(), distance)
    }
}

/// A hash of every setting that the search for a line depends on.
fn limits(settings: &TableSettings) -> String {
    let TableSettings { pace, engine, line, tracking, .. } = settings;
    let mut hash = Fingerprint::default();
    hash.add_numbers([pace.base, pace.curve_reduction, pace.hairpin_limit, pace.grip]);
    hash.add_numbers([pace.max_straight, pace.max_curve, pace.max_wide_curve]);
    hash.add_numbers([engine.dynamics, engine.max_zero_to_hundred, engine.max_acceleration]);
    hash.add_numbers([engine.max_coasting, engine.max_braking, f64::from(pace.max_brakes_early)]);
    hash.add_numbers([line.weight, line.corner_opening, line.rate, line.limit]);
    hash.add(tracking.hairpins.name().as_bytes());
    format!("{:016x}", hash.value())
}

impl TryFrom<Recipe> for Course {
    type Error = CourseError;

    fn try_from((layout, settings, line): Recipe) -> Result<Self, CourseError> {
        Self::bake(&layout, &settings, &line)
    }
}

impl From<Course> for Recipe {
    fn from(course: Course) -> Self {
        (course.layout().clone(), course.0.settings, course.line().values().to_vec())
    }
}

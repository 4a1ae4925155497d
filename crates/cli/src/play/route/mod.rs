//! The route editor's side of the program: what comes of a sketch, and the file that keeps it.

mod sketch;

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};
use sparring_core::math::Vec2;
use sparring_drive::control::Format;
use sparring_drive::race::Course;
use sparring_drive::track::{Track, TrackPart};
use sparring_formats::atomic;
use sparring_formats::track::to_toml;
use sparring_session::IncidentKind;

use crate::failure::{Failure, Outcome};
use crate::file_names::stem_for;
use crate::input::{Field, Source};
use crate::terminal;
pub(crate) use sketch::Sketch;
use sketch::centimetres;

/// More points of a road would not show.
const MOST_POINTS: usize = 1500;
const LONGEST_NAME: usize = 60;
/// A trial lap looks up this often, in its own seconds, to see whether it is still wanted.
const TRIAL_SLICE: f64 = 5.0;

/// A sketch, and the track that it takes the place of.
pub(super) struct Route {
    sketch: Sketch,
    old: Source,
}

impl Route {
    pub(super) fn new(mut sketch: Sketch, old: &Source) -> Self {
        sketch.name = terminal::plain(&sketch.name).chars().take(LONGEST_NAME).collect();
        Self { sketch, old: old.clone() }
    }

    /// The message that gives the editor a track to begin with.
    pub(super) fn trace(source: &Source) -> Outcome<Value> {
        let def = source.def();
        let loses = !(def.surfaces.is_empty() && def.branches.is_empty());
        let sketch = Sketch::of(&source.bake()?, !def.checkpoints.is_empty());
        Ok(json!({ "type": "sketch", "sketch": sketch, "loses_parts": loses }))
    }

    /// The sketch as a track. Of the old one it keeps what does not depend on distances.
    pub(super) fn source(&self) -> Outcome<Source> {
        let mut def = self.sketch.to_def().map_err(|error| Failure::at("the sketch", &error))?;
        let old = self.old.def();
        (def.grid, def.run_off) = (old.grid, old.run_off);
        def.pit_lane = def.pit_lane.filter(|_| old.pit_lane.is_some());
        def.obstacles.clone_from(&old.obstacles);
        // An obstacle that the road has been moved away from is no longer part of the track.
        while let Err(error) = Track::new(&def) {
            match error.part {
                TrackPart::Obstacle(index) => _ = def.obstacles.remove(index),
                _ => return Err(Failure::at("the sketch", &error)),
            }
        }
        Ok(self.old.redrawn(def))
    }

    /// Answers with the road and its line, and then with the lap of a bot that tries it.
    pub(super) fn preview(
        &self,
        field: &Field,
        edition: u32,
        answer: &mut dyn FnMut(Value) -> bool,
    ) {
        let mut news = json!({ "type": "preview", "edition": edition });
        let course = match self.source().and_then(|source| field.course(&source)) {
            Ok(course) => course,
            Err(failure) => {
                news["problem"] = failure.to_string().into();
                answer(news);
                return;
            }
        };
        news["course"] = outline(&course);
        if answer(news)
            && let Some(trial) = trial(field, &self.old, &course, || answer(Value::Null))
        {
            answer(json!({ "type": "trial", "edition": edition, "trial": trial }));
        }
    }
}

fn outline(course: &Course) -> Value {
    let (road, line) = (course.track().main(), course.line());
    let every = road.samples().len().div_ceil(MOST_POINTS);
    let flat = |point: Vec2| point.to_array().map(centimetres);
    let cuts = road.samples().iter().zip(&line.points).step_by(every).map(|(sample, on_line)| {
        let [left, right] =
            [sample.edges.left, sample.edges.right].map(|it| flat(sample.point(it)));
        json!([left, right, flat(on_line.position), centimetres(on_line.speed)])
    });
    json!({ "cuts": cuts.collect::<Vec<_>>(), "length": road.length(), "lap": line.duration() })
}

/// One lap from the grid by the best of drivers, boosts and all, with where it got into trouble.
fn trial(
    field: &Field,
    source: &Source,
    course: &Arc<Course>,
    mut is_wanted: impl FnMut() -> bool,
) -> Option<Value> {
    let mut scene =
        field.scene(course, source, 1).with(|scene| scene.entrants.clear()).car("trial", 1.0);
    (scene.race, scene.host) = Default::default();
    (scene.race.rules.race.format, scene.race.rules.race.laps) = (Format::Race, 1);
    let mut session = scene.start().ok()?;
    while session.run_until(session.time() + TRIAL_SLICE).ok()? {
        is_wanted().then_some(())?;
    }
    let incidents =
        session.all_incidents().iter().filter(|it| it.kind != IncidentKind::NotFinished);
    let trouble: Vec<_> = incidents.take(50).map(|it| &it.position_m[..2]).collect();
    Some(json!({ "lap": session.cars()[0].lap_times.first(), "trouble": trouble }))
}

/// The working folder, in which no file is replaced but one that the editor itself has written.
#[derive(Default)]
pub(super) struct Folder {
    written: Vec<PathBuf>,
}

impl Folder {
    pub(super) fn save(&mut self, source: &Source) -> Outcome<PathBuf> {
        let stem = stem_for(&source.def().name);
        let numbered = (2..1000).map(|number| format!("{stem}-{number}"));
        let mut paths = [stem.clone()].into_iter().chain(numbered).map(|it| (it + ".toml").into());
        let is_free =
            |path: &PathBuf| self.written.contains(path) || path.symlink_metadata().is_err();
        let taken = || Failure::job("too many files have this name", "choose another");
        let path = paths.find(is_free).ok_or_else(taken)?;
        atomic::write(&path, to_toml(source.def()).as_bytes())?;
        terminal::wrote(&path);
        self.written.push(path.clone());
        Ok(path)
    }
}

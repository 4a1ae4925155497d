//! A track from the command line, and what was made of it.

use std::path::{Path, PathBuf};

use sparring_drive::line;
use sparring_drive::race::Course;
use sparring_drive::track::{Closure, Track, TrackDef, builtin};
use sparring_formats::track::{ReadOptions, TrackFile};
use sparring_sim::offroad::{self, Landscape};

use super::{Car, Taken, TerrainArgs, built_in, number_in};
use crate::config::Config;
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// How to take a track.
#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Track")]
pub(crate) struct TrackArgs {
    /// The road's width in metres, for a file without widths [default: 12]
    #[arg(long, value_name = "M", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number_in(text, 0.05..=500.0))]
    pub(crate) width: Option<f64>,
    /// Take it as a stage from the first point to the last
    #[arg(long, conflicts_with = "closed")]
    pub(crate) open: bool,
    /// Take it as a circuit, however far apart its ends are
    #[arg(long)]
    pub(crate) closed: bool,
    /// Go the other way
    #[arg(long)]
    pub(crate) reverse: bool,
    /// Take it as a sketch of an off-road route over this raster, heightmap or mesh
    #[arg(long, value_name = "RASTER")]
    pub(crate) terrain: Option<PathBuf>,
    #[command(flatten)]
    terrain_options: TerrainArgs,
}

/// A track that has been read, but not yet baked.
#[derive(Clone)]
pub(crate) struct Source {
    /// The file or the built-in name, as typed.
    pub(crate) argument: PathBuf,
    /// Whether it runs against the way that its source says.
    pub(crate) reversed: bool,
    /// Its ground, if it is off-road.
    pub(crate) landscape: Option<Landscape>,
    terrain: Option<PathBuf>,
    file: TrackFile,
}

/// The name of a generated landscape, unless a file has that name.
fn landscape_name(argument: &Path) -> Option<String> {
    let name = argument.to_str()?.to_ascii_lowercase();
    (offroad::seed_of(&name).is_some() && !argument.is_file()).then_some(name)
}

impl TrackArgs {
    /// Whether a track will be on terrain.
    pub(crate) fn is_offroad(&self, argument: &Path) -> bool {
        self.terrain.is_some() || landscape_name(argument).is_some()
    }

    /// Reads a file or a built-in track, and tells the user what had to be assumed.
    pub(crate) fn read(&self, argument: &Path) -> Outcome<Source> {
        let mut options = ReadOptions::default();
        options.width = self.width.unwrap_or(options.width);
        let (sketch, mut landscape) =
            landscape_name(argument).and_then(|name| offroad::named(&name)).unzip();
        let names = [builtin::NAMES, &[offroad::BUILTIN]].concat();
        let def = match sketch {
            None => built_in(argument, "track", &names)?.and_then(builtin::named),
            sketch => sketch,
        };
        let mut file = match def {
            Some(def) => TrackFile::from(def),
            None => TrackFile::open(argument, &options)?,
        };
        let width_note = match (file.lacks_widths, self.width) {
            (true, None) => Some(format!("no widths, so {} m; --width sets it", options.width)),
            (false, Some(_)) => Some("it has widths of its own, so --width is unused".to_owned()),
            _ => None,
        };
        terminal::warn_about(argument, file.notes.iter().chain(&width_note));
        if self.open || self.closed {
            file.def.closure = if self.open { Closure::Open } else { Closure::Closed };
        }
        if let Some(path) = &self.terrain {
            let ground = self.terrain_options.load(path)?;
            file.place_on(&ground.frame)?;
            landscape = Some(Landscape { field: ground.field, mesh: ground.mesh });
        }
        let (argument, terrain) = (argument.to_owned(), self.terrain.clone());
        let source = Source { argument, reversed: false, landscape, terrain, file };
        Ok(if self.reverse { source.turned_round() } else { source })
    }
}

impl Source {
    /// The built-in circuit, even where a file has its name.
    pub(crate) fn demo() -> Outcome<Self> {
        let def = builtin::named("demo").ok_or_else(|| Failure::job("the demo is missing", ""))?;
        let (argument, file) = (PathBuf::from("demo"), def.into());
        Ok(Self { argument, reversed: false, landscape: None, terrain: None, file })
    }

    /// Another track in its place.
    #[cfg(feature = "play")]
    pub(crate) fn redrawn(&self, def: TrackDef) -> Self {
        let (landscape, terrain) = (self.landscape.clone(), self.terrain.clone());
        Self {
            argument: def.name.clone().into(),
            reversed: false,
            landscape,
            terrain,
            file: def.into(),
        }
    }

    /// The same track, the other way.
    pub(crate) fn turned_round(mut self) -> Self {
        self.file.def.reverse ^= true;
        self.reversed ^= true;
        self
    }

    pub(crate) fn def(&self) -> &TrackDef {
        &self.file.def
    }

    pub(crate) fn bake(&self) -> Outcome<Track> {
        self.file.bake().map_err(Failure::from)
    }

    /// Bakes it with its line for a car, or with its routes if it is off-road.
    pub(crate) fn course(&self, car: &Car, config: &Config) -> Outcome<Course> {
        let (track, profile) = (self.bake()?, car.spec.profile());
        if let Some(landscape) = &self.landscape {
            let course =
                Course::offroad(self.def(), landscape.terrain(), &profile, &config.offroad);
            return course.map_err(|error| Failure::at(&self.label(), &error));
        }
        let line = line::solve(&track, &profile, &config.line);
        let line = line.map_err(|error| car.misfit(self, &track, &error))?;
        Ok(Course::with_line(track, line, &profile))
    }

    pub(crate) fn is_offroad(&self) -> bool {
        self.landscape.is_some()
    }

    /// What it was read from.
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.argument).chain(&self.terrain)
    }

    /// What was made of it, once it is baked into `track`.
    pub(crate) fn taken_as(&self, track: &Track) -> Taken {
        Taken::new(track, self.reversed)
    }

    /// How messages name it.
    pub(crate) fn label(&self) -> String {
        self.argument.display().to_string()
    }
}

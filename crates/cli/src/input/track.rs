//! A track from the command line, and what was made of it.

use std::path::{Path, PathBuf};

use sparring_drive::track::{Closure, Track, TrackDef, builtin};
use sparring_formats::track::{ReadOptions, TrackFile};

use super::{Taken, built_in, number_in};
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
}

/// A track that has been read, but not yet baked.
#[derive(Clone)]
pub(crate) struct Source {
    /// The file or the built-in name, as typed.
    pub(crate) argument: PathBuf,
    /// Whether it runs against the way that its source says.
    pub(crate) reversed: bool,
    file: TrackFile,
}

impl TrackArgs {
    /// Reads a file or a built-in track, and tells the user what had to be assumed.
    pub(crate) fn read(&self, argument: &Path) -> Outcome<Source> {
        let mut options = ReadOptions::default();
        options.width = self.width.unwrap_or(options.width);
        let mut file = match built_in(argument, "track", builtin::NAMES)?.and_then(builtin::named) {
            Some(def) => TrackFile::from(def),
            None => TrackFile::open(argument, &options)?,
        };
        let width_note = match (file.lacks_widths, self.width) {
            (true, None) => Some(format!("no widths, so {} m; --width sets it", options.width)),
            (false, Some(_)) => Some("it has widths of its own, so --width is unused".to_owned()),
            _ => None,
        };
        for note in file.notes.iter().chain(&width_note) {
            terminal::warn(&format!("{}: {note}", argument.display()));
        }
        if self.open || self.closed {
            file.def.closure = if self.open { Closure::Open } else { Closure::Closed };
        }
        let source = Source { argument: argument.to_owned(), reversed: false, file };
        Ok(if self.reverse { source.turned_round() } else { source })
    }
}

impl Source {
    /// The built-in circuit, even where a file has its name.
    pub(crate) fn demo() -> Outcome<Self> {
        let def = builtin::named("demo").ok_or_else(|| Failure::job("the demo is missing", ""))?;
        Ok(Self { argument: PathBuf::from("demo"), reversed: false, file: def.into() })
    }

    /// Another track in its place.
    #[cfg(feature = "play")]
    pub(crate) fn redrawn(&self, def: TrackDef) -> Self {
        Self { argument: def.name.clone().into(), reversed: false, file: def.into() }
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

    /// What was made of it, once it is baked into `track`.
    pub(crate) fn taken_as(&self, track: &Track) -> Taken {
        Taken::new(track, self.reversed)
    }

    /// How messages name it.
    pub(crate) fn label(&self) -> String {
        self.argument.display().to_string()
    }
}

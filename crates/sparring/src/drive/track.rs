//! A track that has been checked and baked.

use std::fmt;
use std::sync::Arc;

use sparring_drive::track::{self as inner, builtin};

use super::TrackDef;
use crate::error::{self, Error};
use crate::{Axes, ErrorKind};

/// A checked and baked track. It never changes, and a clone shares its data.
///
/// All that is made from it speaks in its [`Axes`].
#[derive(Clone)]
pub struct Track {
    pub(crate) inner: Arc<inner::Track>,
    /// An off-road course is baked from this again.
    pub(crate) def: Arc<inner::TrackDef>,
    pub(crate) axes: Axes,
    /// In metres.
    pub(crate) margin: f64,
}

impl Track {
    /// Checks and bakes a definition.
    pub fn new(def: &TrackDef, axes: Axes) -> Result<Self, Error> {
        Ok(Self { margin: axes.length_in(def.margin), ..Self::bake(&def.to_inner(axes)?, axes)? })
    }

    /// A track that needs no data: `demo`, `oval`, `hill-climb`, `figure-eight` or `model`.
    pub fn built_in(name: &str, axes: Axes) -> Result<Self, Error> {
        let def = builtin::named(name).ok_or_else(|| {
            let known = builtin::NAMES.join("`, `");
            Error::new(
                ErrorKind::Course,
                format!("no track is called `{name}`; use one of `{known}`"),
            )
        })?;
        Self::bake(&def, axes)
    }

    /// Reads a CSV, GeoJSON, GPX or TOML file, as the command line does. Files are in metres with
    /// z up, whatever `axes` the game has.
    #[cfg(feature = "files")]
    pub fn open(path: impl AsRef<std::path::Path>, axes: Axes) -> Result<Self, Error> {
        use sparring_formats::track::{ReadOptions, TrackFile};

        let file = TrackFile::open(path, &ReadOptions::default());
        let baked = file.and_then(|file| Ok((file.bake()?, file.def)));
        let (track, def) = baked.map_err(error::of(ErrorKind::File))?;
        Ok(Self { inner: Arc::new(track), def: Arc::new(def), axes, margin: 0.0 })
    }

    fn bake(def: &inner::TrackDef, axes: Axes) -> Result<Self, Error> {
        let track = inner::Track::new(def).map_err(error::of(ErrorKind::Course))?;
        Ok(Self { inner: Arc::new(track), def: Arc::new(def.clone()), axes, margin: 0.0 })
    }

    /// What errors and saved files call it.
    pub fn name(&self) -> &str {
        self.inner.name()
    }

    /// Once round, or from end to end.
    pub fn length(&self) -> f64 {
        self.axes.length_out(self.inner.main().length())
    }

    /// True for a circuit and false for a stage.
    pub fn is_closed(&self) -> bool {
        self.inner.main().is_closed()
    }
}

/// Brief, since its samples would fill many screens.
impl fmt::Debug for Track {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Track").field(&self.name()).finish()
    }
}

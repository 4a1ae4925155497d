//! Terrain files: GeoTIFF, ESRI ASCII, SRTM, PNG and RAW heightmaps, and OBJ and glTF meshes.
//!
//! ```
//! use sparring_formats::terrain::{ReadOptions, TerrainFile};
//!
//! let grid = b"ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n7 9\n3 5\n";
//! let file = TerrainFile::from_bytes("slope.asc", grid, &ReadOptions::default())?;
//! assert_eq!(file.field.height_at([10.0, 10.0]), Some(6.0));
//! # Ok::<(), sparring_formats::FileError>(())
//! ```

mod ascii;
mod frame;
mod geotiff;
mod gltf;
mod heightmap;
mod mesh;
mod obj;
mod projection;
mod raster;
mod source;
mod srtm;
mod system;

use std::path::Path;
use std::sync::Arc;

use sparring_core::terrain::{HeightField, MeshGround, Terrain};

pub use frame::{Frame, LatLon};
use source::{Content, MAX_BYTES, Source};

use crate::{FileError, bytes};

/// What a file may leave unsaid. One that does not apply to the file is reported in its notes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// In metres: between the pixels of a heightmap, or the samples of a mesh's height field.
    pub cell_size: Option<f64>,
    /// The heights of black and of white in a heightmap, in metres.
    pub heights: Option<[f64; 2]>,
    /// A factor on every height, such as 0.3048 for feet.
    pub height_scale: Option<f64>,
    /// The columns and rows of a RAW heightmap that is not square.
    pub raw_size: Option<[usize; 2]>,
    /// Whether a heightmap's first row is its southern one.
    pub south_first: bool,
    /// The axis of a mesh that points up.
    pub mesh_up: Option<Up>,
    /// The metres in one unit of a mesh.
    pub mesh_scale: Option<f64>,
    /// Where on Earth the middle of the terrain lies, if the file does not say.
    pub centre: Option<LatLon>,
}

/// The axis of a mesh that points up. x points east either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Up {
    /// And z points south.
    Y,
    /// And y points north.
    Z,
}

/// Reads the terrain in a file. Its format is told by its content, or failing that by its name.
pub fn read(path: impl AsRef<Path>, options: &ReadOptions) -> Result<TerrainFile, FileError> {
    let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
    if path.is_file() {
        return TerrainFile::parse(Source::new(&name, Content::Disk(path), options)?);
    }
    // A pipe can be read only once.
    TerrainFile::from_bytes(&name, &bytes::read(path, MAX_BYTES)?, options)
}

/// Terrain that was read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TerrainFile {
    /// The heights. Of a mesh, its top floor.
    pub field: HeightField,
    /// The triangles, if the file is a mesh.
    pub mesh: Option<MeshGround>,
    /// How the field's metres relate to the file's own coordinates, and to the Earth.
    pub frame: Frame,
    /// What the reader chose or left out, for the user to see.
    pub notes: Vec<String>,
}

impl TerrainFile {
    /// Reads the content of a file called `name`. It opens no other file that this one names.
    pub fn from_bytes(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Self, FileError> {
        Self::parse(Source::new(name, Content::Memory(bytes), options)?)
    }

    /// The most exact ground that it has: the mesh, or else the field.
    pub fn terrain(&self) -> Arc<dyn Terrain + Send + Sync> {
        match &self.mesh {
            Some(mesh) => Arc::new(mesh.clone()),
            None => Arc::new(self.field.clone()),
        }
    }

    fn parse(mut source: Source) -> Result<Self, FileError> {
        let mut file = reader_for(&source)?(&mut source)?;
        if let Some(centre) = source.options.centre.take_if(|_| !file.frame.is_on_earth()) {
            file.frame = Frame::pinned(file.field.grid().bounds().centre(), centre);
        }
        file.notes = source.into_notes();
        Ok(file)
    }
}

/// For terrain that comes from no file, but is to be handled like that which does.
impl From<HeightField> for TerrainFile {
    fn from(field: HeightField) -> Self {
        let frame = Frame::nowhere(field.grid().bounds().centre());
        Self { field, mesh: None, frame, notes: Vec::new() }
    }
}

type Reader = fn(&mut Source) -> Result<TerrainFile, FileError>;

fn reader_for(source: &Source) -> Result<Reader, FileError> {
    let refuse = |cause, remedy| Err(source.error(cause, remedy));
    Ok(match (&source.head[..], source.extension().as_str()) {
        ([], _) => return refuse("the file is empty", "export it again"),
        ([b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..], _) => geotiff::read,
        ([0x89, b'P', b'N', b'G', ..], _) => heightmap::read_png,
        ([b'g', b'l', b'T', b'F', ..], _) => gltf::read,
        ([b'P', b'K', 3, 4, ..], _) => return refuse("this is a ZIP archive", "unpack it first"),
        // These have no header, so they may begin with anything.
        (_, "hgt") => srtm::read,
        (_, "raw" | "r8" | "r16" | "r32") => heightmap::read_raw,
        ([0x1f, 0x8b, ..], _) => return refuse("this is a gzip archive", "unpack it first"),
        ([0xff, 0xd8, 0xff, ..], _) => {
            return refuse("this is a JPEG picture", "export the heights as a 16-bit PNG");
        }
        (_, "obj") => obj::read,
        (_, "gltf" | "glb") => gltf::read,
        (_, "asc") => ascii::read,
        _ if source.opening().contains("ncols") => ascii::read,
        _ if source.opening().starts_with('{') => gltf::read,
        _ if source.opening().lines().any(|line| line.starts_with("v ")) => obj::read,
        (_, "tif" | "tiff" | "png") => {
            return refuse("the content is not the picture that the name says", "export it again");
        }
        _ => {
            let remedy = "use GeoTIFF, ESRI ASCII, .hgt, PNG, .raw, .r16, .r32, OBJ or glTF";
            return refuse("this is not a terrain format that Sparring reads", remedy);
        }
    })
}

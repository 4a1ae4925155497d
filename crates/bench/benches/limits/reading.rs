//! The files that are read and those that are refused, each with its size.

use std::io::Write;
use std::path::Path;

use sparring_bench::Result;
use sparring_bench::measure::{Cost, median_of};
use sparring_formats::{FileError, igc, radio_log, terrain, track};
use tempfile::NamedTempFile;

use crate::files;

/// A kind of file: its extension, what makes one of a given size, and what reads it.
#[derive(Clone, Copy)]
pub(crate) struct Kind(&'static str, fn(usize) -> Vec<u8>, fn(&Path) -> Outcome);
type Outcome = std::result::Result<(), FileError>;

const CSV: Kind = Kind(".csv", files::csv, read_track);
const QUOTED_CSV: Kind = Kind(".csv", files::quoted_csv, read_track);
const GEOJSON: Kind = Kind(".geojson", files::geojson, read_track);
const PIECES: Kind = Kind(".geojson", files::geojson_in_pieces, read_track);
const GPX: Kind = Kind(".gpx", files::gpx, read_track);
const TOML: Kind = Kind(".toml", files::toml, read_track);
const ASCII: Kind = Kind(".asc", files::ascii_grid, read_terrain);
const ASCII_CLAIM: Kind = Kind(".asc", files::ascii_claim, read_terrain);
const TIFF_CLAIM: Kind = Kind(".tif", files::tiff_claim, read_terrain);
const RAW: Kind = Kind(".r16", files::raw, read_terrain);
const OBJ: Kind = Kind(".obj", files::obj, read_terrain);
const GLTF_COPIES: Kind = Kind(".gltf", files::gltf_copies, read_terrain);

/// Ten times each is still within the limits.
pub(crate) const WITHIN: [(&str, usize, Kind); 11] = [
    ("CSV, points", 19_000, CSV),
    ("CSV in quotes, points", 19_000, QUOTED_CSV),
    ("GeoJSON, points", 19_000, GEOJSON),
    ("GeoJSON, separate lines", 200, PIECES),
    ("GPX, points", 19_000, GPX),
    ("TOML, points", 8_000, TOML),
    ("ESRI ASCII, cells", 1_000_000, ASCII),
    ("RAW, cells", 4_000_000, RAW),
    ("OBJ, triangles", 200_000, OBJ),
    ("IGC, fixes", 8_000, Kind(".igc", files::igc, read_flight)),
    ("Radio log, packets", 40_000, Kind(".csv", files::radio_log, read_log)),
];

pub(crate) const PAST: [(&str, usize, Kind); 11] = [
    ("CSV of 1,000,000 points", 1_000_000, CSV),
    ("CSV of 210,000 points in quotes", 210_000, QUOTED_CSV),
    ("GeoJSON of 210,000 points", 210_000, GEOJSON),
    ("GeoJSON of 60,000 lines", 60_000, PIECES),
    ("GPX of 210,000 points", 210_000, GPX),
    ("TOML of 200,000 points", 200_000, TOML),
    ("RAW of 144,000,000 cells", 144_000_000, RAW),
    ("ESRI ASCII that claims 100,000 cells a side", 100_000, ASCII_CLAIM),
    ("TIFF that claims 11,000 cells a side", 11_000, TIFF_CLAIM),
    ("glTF that places one mesh 50,000 times", 50_000, GLTF_COPIES),
    ("OBJ of 9,000,000 triangles", 9_000_000, OBJ),
];

/// Of reading a file as the row of this name does.
pub(crate) fn cost(work: &str, file: &Path) -> Result<Cost> {
    let (.., Kind(_, _, read)) = WITHIN.iter().find(|row| row.0 == work).ok_or("no such row")?;
    let (outcome, cost) = median_of(1, || read(file));
    Ok(outcome.map(|()| cost)?)
}

impl Kind {
    pub(crate) fn write(self, size: usize) -> Result<NamedTempFile> {
        let Self(extension, make, _) = self;
        let mut file = NamedTempFile::with_suffix(extension)?;
        file.write_all(&make(size))?;
        Ok(file)
    }

    pub(crate) fn cost_of_refusing(self, file: &Path) -> Result<Cost> {
        let Self(.., read) = self;
        let (outcome, cost) = median_of(1, || read(file));
        outcome.err().map(|_| cost).ok_or(format!("{} was not refused", file.display()).into())
    }
}

fn read_track(path: &Path) -> Outcome {
    track::read(path, &track::ReadOptions::default()).map(drop)
}

fn read_terrain(path: &Path) -> Outcome {
    terrain::read(path, &terrain::ReadOptions::default()).map(drop)
}

fn read_flight(path: &Path) -> Outcome {
    igc::read(path).map(|flight| drop(flight.airborne()))
}

fn read_log(path: &Path) -> Outcome {
    radio_log::open(path).map(drop)
}

//! Terrain files of every format, from clean to hostile.

mod ascii;
mod damage;
mod geotiff;
mod heightmaps;
mod meshes;
mod real_rasters;
mod tiff_file;

use sparring_formats::FileError;
use sparring_formats::terrain::{ReadOptions, TerrainFile};

fn parse(name: &str, content: impl AsRef<[u8]>) -> Result<TerrainFile, FileError> {
    TerrainFile::from_bytes(name, content.as_ref(), &ReadOptions::default())
}

#[track_caller]
fn read(name: &str, content: impl AsRef<[u8]>) -> TerrainFile {
    read_with(name, content, |_| ())
}

#[track_caller]
fn read_with(name: &str, content: impl AsRef<[u8]>, set: fn(&mut ReadOptions)) -> TerrainFile {
    let mut options = ReadOptions::default();
    set(&mut options);
    let file = TerrainFile::from_bytes(name, content.as_ref(), &options);
    file.unwrap_or_else(|error| panic!("{error}"))
}

/// Asserts that reading fails on `line`, with a remedy and a message that has `words`.
#[track_caller]
fn assert_refused(name: &str, content: impl AsRef<[u8]>, line: Option<usize>, words: &str) {
    let error = parse(name, content).expect_err("a refusal");
    assert!(error.to_string().contains(words) && !error.remedy.is_empty(), "{error}");
    assert_eq!((error.file.as_str(), error.line), (name, line), "{error}");
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N], within: f64) {
    let is_near = found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= within);
    assert!(is_near, "{found:?} is not {expected:?} ± {within}");
}

#[test]
fn what_is_no_terrain_is_refused_for_what_it_is() {
    assert_refused("a.tif", "", None, "empty");
    assert_refused("a.tif", "<html>Not found</html>", None, "not the picture");
    assert_refused("N46E007.hgt", b"PK\x03\x04", None, "unpack");
    assert_refused("a.csv", "x,y\n1,2\n", None, "not a terrain format");
}

#[test]
fn an_option_that_does_not_apply_is_reported() {
    let file = read_with("a.asc", ascii::GRID, |options| options.cell_size = Some(2.0));
    assert_eq!(file.notes, ["--cell-size does not apply to this file, and is unused"]);
}

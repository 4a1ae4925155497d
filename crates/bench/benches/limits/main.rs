//! What ten times the input costs, and what it costs to refuse a file that is past a limit.
//!
//! `cargo bench -p sparring-bench --bench limits`

mod files;
mod runs;

use std::path::Path;

use sparring_bench::Result;
use sparring_bench::measure::{Cost, median_of};
use sparring_formats::{FileError, igc, radio_log, terrain, track};

/// A kind of file: its name, what makes one of a given size, and what reads it.
type Kind = (&'static str, fn(usize) -> Vec<u8>, fn(&Path) -> Outcome);
type Outcome = std::result::Result<(), FileError>;

const CSV: Kind = ("a.csv", files::csv, read_track);
const QUOTED_CSV: Kind = ("a.csv", files::quoted_csv, read_track);
const GEOJSON: Kind = ("a.geojson", files::geojson, read_track);
const PIECES: Kind = ("a.geojson", files::geojson_in_pieces, read_track);
const GPX: Kind = ("a.gpx", files::gpx, read_track);
const TOML: Kind = ("a.toml", files::toml, read_track);
const ASCII: Kind = ("a.asc", files::ascii_grid, read_terrain);
const RAW: Kind = ("a.r16", files::raw, read_terrain);
const OBJ: Kind = ("a.obj", files::obj, read_terrain);

fn main() -> Result<()> {
    println!("| Work | Size | Time, ms | Heap, MB | 10 times: time | 10 times: heap |");
    println!("|---|{}", "--:|".repeat(5));
    reading()?;
    runs::all()?;
    println!("\n| Refused | File, MB | Time, ms | Heap, MB |\n|---|{}", "--:|".repeat(3));
    refusals()
}

/// Prints the cost of some work at `size`, and beside it that of ten times as much.
///
/// `cost` takes a size and a number of runs. The short work is the more easily disturbed.
fn compare(work: &str, size: usize, cost: impl Fn(usize, usize) -> Result<Cost>) -> Result<()> {
    let (small, large) = (cost(size, 3)?, cost(10 * size, 1)?);
    let (time, heap) = (large.seconds / small.seconds, large.megabytes / small.megabytes);
    let Cost { seconds, megabytes } = small;
    println!("| {work} | {size} | {:.0} | {megabytes:.1} | {time:.1} | {heap:.1} |", 1e3 * seconds);
    Ok(())
}

fn reading() -> Result<()> {
    let kinds: [(&str, usize, Kind); 11] = [
        ("CSV, points", 19_000, CSV),
        ("CSV in quotes, points", 19_000, QUOTED_CSV),
        ("GeoJSON, points", 19_000, GEOJSON),
        ("GeoJSON, separate lines", 200, PIECES),
        ("GPX, points", 19_000, GPX),
        ("TOML, points", 8_000, TOML),
        ("ESRI ASCII, cells", 1_000_000, ASCII),
        ("RAW, cells", 4_000_000, RAW),
        ("OBJ, triangles", 200_000, OBJ),
        ("IGC, fixes", 8_000, ("a.igc", files::igc, read_flight)),
        ("Radio log, packets", 40_000, ("a.csv", files::radio_log, read_log)),
    ];
    for (work, size, kind) in kinds {
        compare(work, size, |size, runs| {
            let (outcome, cost, _) = read(kind, size, runs)?;
            Ok(outcome.map(|()| cost)?)
        })?;
    }
    Ok(())
}

fn refusals() -> Result<()> {
    let cases: [(&str, usize, Kind); 11] = [
        ("CSV of 1,000,000 points", 1_000_000, CSV),
        ("CSV of 210,000 points in quotes", 210_000, QUOTED_CSV),
        ("GeoJSON of 210,000 points", 210_000, GEOJSON),
        ("GeoJSON of 60,000 lines", 60_000, PIECES),
        ("GPX of 210,000 points", 210_000, GPX),
        ("TOML of 200,000 points", 200_000, TOML),
        ("RAW of 144,000,000 cells", 144_000_000, RAW),
        (
            "ESRI ASCII that claims 100,000 cells a side",
            100_000,
            ("a.asc", files::ascii_claim, read_terrain),
        ),
        (
            "TIFF that claims 11,000 cells a side",
            11_000,
            ("a.tif", files::tiff_claim, read_terrain),
        ),
        (
            "glTF that places one mesh 50,000 times",
            50_000,
            ("a.gltf", files::gltf_copies, read_terrain),
        ),
        ("OBJ of 9,000,000 triangles", 9_000_000, OBJ),
    ];
    for (case, size, kind) in cases {
        let (outcome, Cost { seconds, megabytes }, bytes) = read(kind, size, 1)?;
        outcome.err().ok_or(format!("{case} was not refused"))?;
        println!("| {case} | {:.1} | {:.0} | {megabytes:.1} |", bytes as f64 / 1e6, 1e3 * seconds);
    }
    Ok(())
}

/// Writes a file and reads it. The last result is its size in bytes.
fn read((name, make, read): Kind, size: usize, runs: usize) -> Result<(Outcome, Cost, u64)> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    std::fs::write(&path, make(size))?;
    let (outcome, cost) = median_of(runs, || read(&path));
    Ok((outcome, cost, path.metadata()?.len()))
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

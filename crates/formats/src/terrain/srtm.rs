//! SRTM's `.hgt` tiles: one degree square, named after their south-west corner.

use super::raster::{Raster, count_cells};
use super::system::System;
use super::{Source, TerrainFile};
use crate::FileError;

const VOID: i16 = i16::MIN;

pub(super) fn read(source: &mut Source) -> Result<TerrainFile, FileError> {
    let length = source.length;
    let side = (length / 2).isqrt();
    if 2 * side * side != length {
        let cause = format!("{length} bytes are not a square of 16-bit heights");
        let remedy = "download it again: a tile has 2884802 or 25934402 bytes";
        return Err(source.error(cause, remedy));
    }
    count_cells(source, [side; 2])?;
    let name = source.path().file_name().unwrap_or_default().to_ascii_uppercase();
    let [west, south] = name.as_encoded_bytes().windows(7).find_map(corner).ok_or_else(|| {
        let remedy = "name it after its south-west corner, such as N46E007.hgt";
        source.error("the name does not say where the tile is", remedy)
    })?;
    let bytes = source.bytes()?;
    let samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_be_bytes(pair));
    let values = samples.map(|h| if h == VOID { f32::NAN } else { f32::from(h) }).collect();
    // The outer samples lie on the whole degrees, and the next tile repeats them.
    let step = 1.0 / (side - 1) as f64;
    let (first, step, system) = ([west, south + 1.0], [step, -step], System::Degrees);
    Raster { size: [side; 2], first, step, system, values, scale: [1.0, 0.0] }.finish(source)
}

/// The longitude and latitude in `N46E007`.
fn corner(name: &[u8]) -> Option<[f64; 2]> {
    let angle = |text: &[u8], [plus, minus]: [u8; 2]| {
        let degrees = f64::from(str::from_utf8(&text[1..]).ok()?.parse::<u8>().ok()?);
        (text[0] == plus).then_some(degrees).or((text[0] == minus).then_some(-degrees))
    };
    Some([angle(&name[3..], *b"EW")?, angle(&name[..3], *b"NS")?])
}

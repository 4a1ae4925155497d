//! The heightmaps of game engines: PNG, and RAW with no header at all. Neither has a scale.

use png::{BitDepth, Transformations};

use super::raster::{Raster, check_claim, count_cells};
use super::system::System;
use super::{Source, TerrainFile};
use crate::FileError;

const DEFAULT_CELL_SIZE: f64 = 1.0;
const DEFAULT_HEIGHTS: [f64; 2] = [0.0, 100.0];
/// Deflate packs at most this many bytes into one.
const BEST_PACKING: usize = 1032;

/// Scales and places a heightmap. Without a value for `white`, its values are metres.
pub(super) fn finish(
    source: &mut Source,
    size: [usize; 2],
    values: Vec<f32>,
    white: Option<f64>,
) -> Result<TerrainFile, FileError> {
    let cell = source.options.cell_size.take().unwrap_or_else(|| {
        source.note(format!("no cell size, so {DEFAULT_CELL_SIZE} m; --cell-size sets it"));
        DEFAULT_CELL_SIZE
    });
    // Floats that all lie from 0 to 1 are shares of the range too.
    let is_share = |value: &f32| value.is_nan() || (0.0..=1.0).contains(value);
    let white = white.or_else(|| values.iter().all(is_share).then_some(1.0));
    let scale = white.map_or([1.0, 0.0], |white| {
        let [low, high] = source.options.heights.take().unwrap_or_else(|| {
            let [low, high] = DEFAULT_HEIGHTS;
            source.note(format!("black is {low} m and white is {high} m; --heights sets them"));
            DEFAULT_HEIGHTS
        });
        [(high - low) / white, low]
    });
    // Engines put a vertex on every pixel, so the corner is a pixel's centre.
    let (first, step) = match std::mem::take(&mut source.options.south_first) {
        true => ([0.0, 0.0], [cell, cell]),
        false => ([0.0, (size[1] - 1) as f64 * cell], [cell, -cell]),
    };
    Raster { size, first, step, system: System::METRES, values, scale }.finish(source)
}

pub(super) fn read_png(source: &mut Source) -> Result<TerrainFile, FileError> {
    let damaged = |error| source.damaged("PNG", error);
    let mut decoder = png::Decoder::new(source.stream()?);
    decoder.set_transformations(Transformations::EXPAND);
    let info = decoder.read_header_info().map_err(damaged)?;
    let size = [info.width as usize, info.height as usize];
    let bits = count_cells(source, size)?.saturating_mul(info.bits_per_pixel());
    check_claim(source, size, bits / 8, BEST_PACKING)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    let (channels, is_wide) = (frame.color_type.samples(), frame.bit_depth == BitDepth::Sixteen);
    let channel = |pixel: &[u8], index: usize| match is_wide {
        true => u16::from_be_bytes([pixel[2 * index], pixel[2 * index + 1]]),
        false => u16::from(pixel[index]),
    };
    let pixels = bytes.chunks_exact(channels << usize::from(is_wide));
    // Some engines paint heights into the red channel alone.
    let is_plain = |pixel: &[u8]| {
        let [red, green, blue] = [0, 1, 2].map(|index| channel(pixel, index));
        green == blue && (green == red || green == 0)
    };
    if channels >= 3 && !pixels.clone().all(is_plain) {
        let remedy = "export the heights themselves, as a grey PNG of 16 bits";
        return Err(source.error("this is a colour picture, not a heightmap", remedy));
    }
    let is_clear = |pixel| channels % 2 == 0 && channel(pixel, channels - 1) == 0;
    let value = |pixel| if is_clear(pixel) { f32::NAN } else { f32::from(channel(pixel, 0)) };
    let values = pixels.map(value).collect();
    finish(source, size, values, Some(if is_wide { 65535.0 } else { 255.0 }))
}

pub(super) fn read_raw(source: &mut Source) -> Result<TerrainFile, FileError> {
    let layouts = raw_layouts(source)?;
    count_cells(source, layouts[1].0)?;
    let bytes = source.bytes()?;
    // A square of bytes with an even side is a square of floats too. Bytes of floats are noise.
    let steps = bytes.windows(2).map(|pair| u64::from(pair[0].abs_diff(pair[1])));
    let is_second = layouts[0] != layouts[1] && steps.sum::<u64>() > 32 * bytes.len() as u64;
    let (size, width) = layouts[usize::from(is_second)];
    count_cells(source, size)?;
    let (values, white) = match width {
        1 => (bytes.iter().map(|&byte| f32::from(byte)).collect(), Some(255.0)),
        2 => {
            let orders = [u16::from_le_bytes, u16::from_be_bytes];
            (in_smoother_order(source, &bytes, orders), Some(65535.0))
        }
        _ => (bytes.as_chunks().0.iter().map(|&word| f32::from_le_bytes(word)).collect(), None),
    };
    finish(source, size, values, white)
}

/// The columns and rows, and the bytes in a sample.
type Layout = ([usize; 2], usize);

/// The two layouts that fit the file's length, the coarser last; or the only one twice.
fn raw_layouts(source: &mut Source) -> Result<[Layout; 2], FileError> {
    let (length, given) = (source.length, source.options.raw_size.take());
    let widths: &[usize] = match source.extension().as_str() {
        "r8" => &[1],
        "r16" => &[2],
        "r32" => &[4],
        _ => &[2, 1, 4],
    };
    let fit = |&width: &usize| {
        let size = given.unwrap_or([(length / width).isqrt(); 2]);
        (size[0].saturating_mul(size[1]).saturating_mul(width) == length).then_some((size, width))
    };
    let mut fits = widths.iter().filter_map(fit);
    let layout = fits.next().ok_or_else(|| {
        let shape = given.map_or("a square of".into(), |[x, y]| format!("{x} by {y}"));
        let remedy = "give its columns and rows with --raw-size, and leave out any header";
        source.error(format!("{length} bytes are not {shape} heights"), remedy)
    })?;
    Ok([layout, fits.next().unwrap_or(layout)])
}

/// Engines write either byte order. The wrong one turns every gentle slope into noise.
fn in_smoother_order(
    source: &mut Source,
    bytes: &[u8],
    orders: [fn([u8; 2]) -> u16; 2],
) -> Vec<f32> {
    let samples = bytes.as_chunks().0;
    let [little, big] = orders.map(|read| {
        let steps = samples.windows(2).map(|pair| read(pair[0]).abs_diff(read(pair[1])));
        steps.map(u64::from).sum::<u64>()
    });
    // Heights of 8 bits in the upper byte are 256 times smoother the wrong way round.
    let is_big_endian = big < little && samples.iter().any(|pair| pair[0] != 0);
    if is_big_endian {
        source.note("its bytes are taken as big-endian, which gives the smoother ground");
    }
    samples.iter().map(|&pair| f32::from(orders[usize::from(is_big_endian)](pair))).collect()
}

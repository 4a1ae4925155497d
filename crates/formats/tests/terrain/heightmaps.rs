//! PNG, RAW and SRTM.

use png::{BitDepth, ColorType};

use crate::{assert_near, assert_refused, read, read_with};

pub(crate) fn png(side: u32, colour: ColorType, depth: BitDepth, pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    let mut writer = encoder.write_header().expect("a header");
    if !pixels.is_empty() {
        writer.write_image_data(pixels).expect("as many pixels as the header says");
    }
    drop(writer);
    file
}

/// A gentle slope of 6 by 6 samples.
fn slope() -> impl Iterator<Item = u16> {
    (0..36).map(|sample| 20_000 + 37 * sample)
}

#[test]
fn a_png_of_any_kind_is_scaled_from_black_to_white() {
    let kinds: [(_, _, &[u8]); 4] = [
        (ColorType::Grayscale, BitDepth::Eight, &[255, 51, 0, 102]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[255, 255, 51, 51, 0, 0, 102, 102]),
        (ColorType::Rgb, BitDepth::Eight, &[255, 255, 255, 51, 51, 51, 0, 0, 0, 102, 102, 102]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[255, 255, 51, 255, 0, 255, 102, 255]),
    ];
    for (colour, depth, pixels) in kinds {
        let file = read_with("a.png", png(2, colour, depth, pixels), |options| {
            (options.cell_size, options.heights) = (Some(4.0), Some([-100.0, 400.0]));
        });
        assert_eq!(file.field.heights(), [-100.0, 100.0, 400.0, 0.0]);
        assert_eq!((file.field.height_at([0.0, 4.0]), file.notes.len()), (Some(400.0), 0));
    }
}

#[test]
fn a_missing_scale_is_reported_and_clear_pixels_are_holes() {
    let pixels = [255, 255, 0, 255, 9, 0, 51, 255];
    let file = read("a.png", png(2, ColorType::GrayscaleAlpha, BitDepth::Eight, &pixels));
    assert!(file.notes[0].contains("--cell-size") && file.notes[1].contains("--heights"));
    assert!(file.field.heights()[0].is_nan());
}

#[test]
fn a_colour_picture_or_an_empty_claim_is_refused() {
    let colours: Vec<u8> = (1..=12).collect();
    assert_refused("a.png", png(2, ColorType::Rgb, BitDepth::Eight, &colours), None, "colour");
    assert_refused("a.png", png(9000, ColorType::Rgb, BitDepth::Eight, &[]), None, "claims 9000");
}

#[test]
fn a_raw_files_size_depth_and_byte_order_are_worked_out() {
    let little = read("a.raw", slope().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let big = read("a.r16", slope().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    assert_eq!(little.field.fingerprint(), big.field.fingerprint());
    assert_near([little.field.height_at([0.0, 5.0]).unwrap()], [2e6 / 65535.0], 1e-5);

    let bytes = read("a.raw", slope().map(|sample| (sample >> 8) as u8).collect::<Vec<_>>());
    let floats = slope().flat_map(|sample| (f32::from(sample) / 655.35).to_le_bytes());
    for other in [bytes, read("a.raw", floats.collect::<Vec<_>>())] {
        assert_eq!(other.field.grid(), little.field.grid());
        assert_near(other.field.height_range(), little.field.height_range(), 0.4);
    }
}

#[test]
fn a_raw_file_may_be_oblong_and_begin_in_the_south() {
    let bytes = [0, 51, 102, 153, 204, 255];
    assert_refused("a.raw", bytes, None, "--raw-size");
    let file = read_with("a.raw", bytes, |o| (o.raw_size, o.south_first) = (Some([3, 2]), true));
    assert_eq!(file.field.heights(), [0.0, 20.0, 40.0, 60.0, 80.0, 100.0]);
}

#[test]
fn an_srtm_tile_is_placed_by_its_name() {
    let tile = [900, 800, i16::MIN, 600, 500, 400, 300, 200, -5].map(i16::to_be_bytes).concat();
    let file = read("tiles/s34w071.SRTMGL1.hgt", &tile);
    let height = |at| file.field.height_at(file.frame.to_metres(at));
    assert_near(
        [height([-71.0, -33.0]).unwrap(), height([-70.0, -34.0]).unwrap()],
        [900.0, -5.0],
        1e-6,
    );
    assert_eq!(height([-70.2, -33.2]), None);
    assert_refused("andes.hgt", &tile, None, "N46E007");
    assert_refused("S34W071.hgt", &tile[..16], None, "not a square");
}

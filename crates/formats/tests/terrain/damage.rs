//! Files with bytes changed at random, or cut short.

use sparring_core::random::Stream;
use sparring_formats::terrain::{ReadOptions, TerrainFile};

use crate::{ascii, geotiff, heightmaps, meshes};

fn damaged(original: &[u8], chance: &mut Stream) -> Vec<u8> {
    const TELLING: &[u8] = b"\0\x01\x02\x7f\x80\xff019-.e \n";
    let mut bytes = original.to_vec();
    for _ in 0..=chance.index(3) {
        // Most of a TIFF's structure is in its last few hundred bytes.
        let reach = if chance.chance(0.5) { bytes.len().min(250) } else { bytes.len() };
        let at = bytes.len() - 1 - chance.index(reach);
        bytes[at] = TELLING[chance.index(TELLING.len())];
    }
    bytes.truncate(if chance.chance(0.1) { chance.index(bytes.len()) } else { bytes.len() });
    bytes
}

#[test]
fn a_damaged_file_is_read_or_refused_with_a_remedy() {
    let tiff = |compression, is_tiled| {
        let mut tiff = geotiff::utm().keys(&[[1024, 1], [3072, 32612]]).text(42113, "-1");
        (tiff.compression, tiff.is_tiled, tiff.is_float) = (compression, is_tiled, is_tiled);
        tiff.bytes()
    };
    let grey = heightmaps::png(4, png::ColorType::Grayscale, png::BitDepth::Eight, &[7; 16]);
    let files = [
        ("a.tif", tiff(1, false)),
        ("a.tif", tiff(5, true)),
        ("a.tif", tiff(8, true)),
        ("a.png", grey),
        ("a.asc", ascii::GRID.into()),
        ("a.obj", meshes::OBJ.into()),
        ("a.glb", meshes::glb(|_| ())),
    ];
    let (mut chance, mut options) = (Stream::new(1, 0, "damage"), ReadOptions::default());
    options.cell_size = Some(1e4);
    for (name, original) in files {
        let read = |_| TerrainFile::from_bytes(name, &damaged(&original, &mut chance), &options);
        let errors: Vec<_> = (0..3_000).map(read).filter_map(Result::err).collect();
        assert!(errors.iter().all(|error| !error.cause.is_empty() && !error.remedy.is_empty()));
        assert!((600..3_000).contains(&errors.len()), "{name}: {}", errors.len());
    }
}

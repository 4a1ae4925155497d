//! GeoTIFF. Latitudes, longitudes and distances on the ellipsoid were computed with PROJ.

use sparring_formats::terrain::{LatLon, TerrainFile};
use sparring_formats::track::{ReadOptions, TrackFile};

use crate::tiff_file::{SIZE, TiffFile, height};
use crate::{assert_near, assert_refused, read, read_with};

const CORNER: [f64; 2] = [326_705.0, 4_815_825.0];

pub(crate) fn utm() -> TiffFile {
    TiffFile::placed(CORNER, 30.0)
}

fn open(tiff: TiffFile) -> TerrainFile {
    read("a.tif", tiff.bytes())
}

#[test]
fn every_layout_gives_the_same_heights_in_the_same_places() {
    for kind in 0..12 {
        let mut tiff = utm();
        (tiff.is_tiled, tiff.is_float) = (kind % 2 == 1, kind % 4 >= 2);
        tiff.compression = [1, 5, 8][kind / 4];
        let field = open(tiff).field;
        for (column, row) in (0..SIZE[0] * SIZE[1]).map(|cell| (cell % SIZE[0], cell / SIZE[0])) {
            let [east, south] = [column, row].map(|cells| 30.0 * (cells as f64 + 0.5));
            let found = field.height_at([CORNER[0] + east, CORNER[1] - south]).unwrap();
            assert_near([found], [f64::from(height(column, row))], 1e-9);
        }
    }
}

#[test]
fn a_tie_point_may_be_a_cells_centre_or_a_matrix() {
    assert_near([open(utm().keys(&[[1025, 2]])).field.height_at(CORNER).unwrap()], [-50.0], 1e-9);
    let matrix = |skew, north| {
        let rows = [[30.0, skew, 0.0, CORNER[0]], [0.0, north, 0.0, CORNER[1]], [0.0; 4], [0.0; 4]];
        TiffFile::bare().doubles(34264, rows.as_flattened())
    };
    assert_eq!(open(matrix(0.0, -30.0)).field.fingerprint(), open(utm()).field.fingerprint());
    assert_eq!(open(matrix(0.0, 30.0)).field.heights()[..2], [-50.0, -47.0]);
    assert_refused("a.tif", matrix(3.0, -30.0).bytes(), None, "gdalwarp");
}

#[test]
fn no_data_and_tiles_that_were_left_out_are_holes() {
    let holes = |tiff| open(tiff).field.heights().iter().filter(|height| height.is_nan()).count();
    assert_eq!(holes(utm().text(42113, "-47")), 1);
    let mut sparse = utm().longs(325, &[512, 0, 512, 512]);
    sparse.is_tiled = true;
    assert_eq!(holes(sparse), 5 * 16);
}

#[test]
fn feet_and_scaled_integers_become_metres() {
    let feet = open(TiffFile::placed([2e6, 7e5], 10.0).keys(&[[3076, 9002], [4099, 9002]]));
    assert_near(feet.field.grid().spacing, [3.048; 2], 1e-12);
    assert_near([feet.field.height_range()[0]], [-15.24], 1e-5);
    assert_near(feet.frame.to_metres([2e6 + 100.0, 7e5]), [30.48, 54.864], 1e-6);
    let items =
        r#"<Item sample="0" role="offset">900</Item><Item sample="0" role="scale">0.5</Item>"#;
    assert_eq!(open(utm().text(42112, items)).field.height_range()[0], 875.0);
    let doubled = read_with("a.tif", utm().bytes(), |options| options.height_scale = Some(2.0));
    assert_eq!(doubled.field.height_range()[0], -100.0);
}

#[test]
fn cells_in_degrees_become_metres_from_the_south_west_corner() {
    let file = open(TiffFile::placed([7.0, 45.009], 0.001).keys(&[[1024, 2]]));
    assert_near(file.field.grid().spacing, [78.847, 111.132], 0.001);
    assert_near(file.frame.to_metres([7.0, 44.991]), [0.0, 0.0], 1e-6);
    assert_eq!(file.frame.to_metres([500.0, 600.0]), [500.0, 600.0]);
    let LatLon { latitude, longitude } = file.frame.to_globe([788.47, 1111.32]);
    assert_near([latitude, longitude], [45.001, 7.01], 1e-6);
    assert_refused("a.tif", utm().keys(&[[1024, 2]]).bytes(), None, "in degrees");
}

#[test]
fn known_projections_convert_both_ways_to_a_centimetre() {
    let cases = [
        (32612, [334_580.0, 4_807_080.0], [43.398_360_088, -113.042_706_391]),
        (6341, [334_580.0, 4_807_080.0], [43.398_360_089, -113.042_706_391]),
        (32755, [780_000.0, 6_300_000.0], [-33.402_846_617, 150.010_558_885]),
        (7855, [780_000.0, 6_300_000.0], [-33.402_846_618, 150.010_558_885]),
        (25832, [250_000.0, 5_100_000.0], [46.007_933_786, 5.770_853_916]),
        (2193, [1_750_000.0, 5_900_000.0], [-37.034_234_427, 174.686_535_548]),
        (3857, [1_000_000.0, 5_800_000.0], [46.122_489_357, 8.983_152_841]),
    ];
    for (code, own, [latitude, longitude]) in cases {
        let frame = open(TiffFile::placed(own, 30.0).keys(&[[1024, 1], [3072, code]])).frame;
        let (at, place) = (frame.to_metres(own), frame.to_globe(frame.to_metres(own)));
        assert_near([place.latitude, place.longitude], [latitude, longitude], 5e-8);
        assert_near(frame.from_globe(LatLon::new(latitude, longitude)), at, 0.01);
    }
}

#[test]
fn a_track_in_degrees_is_moved_onto_a_raster_that_has_a_place_on_earth() {
    let csv = b"lat,lon\n43.39,-113.04\n43.398360088,-113.042706391\n43.40,-113.05\n";
    let mut track = TrackFile::from_bytes("a.csv", csv, &ReadOptions::default()).unwrap();
    assert!(track.place_on(&open(utm()).frame).unwrap_err().remedy.contains("--centre"));
    track.place_on(&open(utm().keys(&[[3072, 32612]])).frame).unwrap();
    assert_near(track.def.points[1].position, [334_580.0, 4_807_080.0, 0.0], 0.01);
}

#[test]
fn a_web_maps_metres_are_shortened_to_true_ones() {
    let file = open(TiffFile::placed([1e6, 8_400_007.9], 30.0).keys(&[[3072, 3857]]));
    assert_near(file.field.grid().spacing, [15.038, 15.012], 0.001);
}

#[test]
fn terrain_with_no_place_on_earth_can_be_given_one() {
    let nowhere = open(utm());
    let middle = nowhere.field.grid().bounds().centre();
    assert!(!nowhere.frame.is_on_earth());
    assert_eq!(nowhere.frame.to_globe(middle), LatLon::default());
    let pinned = read_with("a.tif", utm().bytes(), |o| o.centre = Some(LatLon::new(45.0, 180.0)));
    let east = pinned.frame.to_globe([middle[0] + 78.847, middle[1]]);
    assert_near([east.latitude, east.longitude], [45.0, -179.999], 1e-7);
    assert_near(pinned.frame.from_globe(east), [middle[0] + 78.847, middle[1]], 1e-6);
}

#[test]
fn a_small_file_that_claims_a_huge_raster_is_refused() {
    let claim = |side: u32, compression| {
        let mut tiff =
            utm().longs(256, &[side]).longs(257, &[side]).longs(278, &[side.div_ceil(4)]);
        tiff.compression = compression;
        tiff.bytes()
    };
    assert_refused("a.tif", claim(100, 1), None, "claims 100 by 100");
    assert_refused("a.tif", claim(10_000, 8), None, "claims 10000 by 10000");
    assert_refused("a.tif", claim(4_000_000_000, 8), None, "at most 134217728");
}

#[test]
fn what_cannot_be_unpacked_says_how_to_convert_it() {
    assert_refused("a.tif", utm().longs(259, &[50_000]).bytes(), None, "gdal_translate");
    assert_refused("a.tif", &utm().bytes()[..300], None, "ends too soon");
}

//! Other people's rasters, against the figures published beside them.

use std::path::Path;

use sparring_formats::terrain::{ReadOptions, TerrainFile, read};

use crate::assert_near;

fn shared(name: &str) -> TerrainFile {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/terrain");
    let file = read(folder.join(name), &ReadOptions::default()).expect("a readable file");
    assert!(file.notes.is_empty(), "{:?}", file.notes);
    file
}

#[test]
#[ignore = "needs ../shared"]
fn big_southern_butte_has_its_launch_where_the_survey_says() {
    let TerrainFile { field, frame, .. } = shared("big_butte.tif");
    let launch = [334_580.0, 4_807_080.0];
    assert_eq!([field.grid().columns, field.grid().rows], [623, 672]);
    assert_near(field.height_range(), [1512.04, 2297.89], 0.01);
    assert_near([field.height_at(launch).unwrap()], [2149.3], 0.05);
    let place = frame.to_globe(launch);
    assert_near([place.latitude, place.longitude], [43.39836, -113.04271], 1e-5);
}

#[test]
#[ignore = "needs ../shared"]
fn bijou_gully_has_its_first_and_last_cells_in_the_corners() {
    let field = shared("bijou_gully_5m.asc").field;
    let corners = [(0, 76), (104, 0)].map(|(column, row)| field.grid().position(column, row));
    assert_near(corners.map(|at| field.height_at(at).unwrap()), [1726.646, 1686.159], 0.001);
    assert_near(field.height_range(), [1673.07, 1729.86], 0.01);
}

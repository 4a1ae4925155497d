//! ESRI ASCII grids.

use sparring_formats::terrain::{self, ReadOptions};

use crate::{assert_near, assert_refused, read};

pub(crate) const GRID: &str =
    "ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 10\n7.5 8 9\n1 2 3\n";

#[test]
fn the_first_row_is_the_northern_one_and_heights_stand_at_cell_centres() {
    let field = read("a.asc", GRID).field;
    assert_eq!(field.heights(), [1.0, 2.0, 3.0, 7.5, 8.0, 9.0]);
    assert_eq!(field.height_at([105.0, 215.0]), Some(7.5));
}

#[test]
fn other_spellings_give_the_same_field() {
    let spellings = [
        GRID.to_uppercase().replace(' ', "\t  ").replace('\n', "\r\n"),
        GRID.replace("xllcorner 100\nyllcorner 200", "yllcenter 205\nxllcenter 105"),
        GRID.replace("cellsize 10", "dx 10\ndy 1e1\nNODATA_value -9999"),
        GRID.replace("7.5 8 9\n1", "7,5 8\n\n9 1"),
        format!("\u{feff}{}", GRID.replace("1 2 3", "1, 2, 3")),
    ];
    for text in spellings {
        assert_eq!(
            read("a.txt", text).field.fingerprint(),
            read("a.asc", GRID).field.fingerprint()
        );
    }
}

#[test]
fn no_data_is_a_hole_whether_declared_or_not() {
    for (marker, notes) in [("NODATA_value -1\n-1", 0), ("nan", 0), ("-9999", 1), ("-3.4e38", 1)] {
        let file = read("a.asc", GRID.replace("7.5", marker));
        assert_eq!(file.field.height_at([110.0, 210.0]), None);
        assert_eq!((file.field.height_range(), file.notes.len()), ([1.0, 9.0], notes));
    }
}

#[test]
fn degrees_are_told_by_their_size_and_a_utm_zone_by_the_prj_file() {
    let degrees = GRID.replace("100", "7").replace("200", "45").replace("size 10", "size 0.001");
    assert_near(read("a.asc", degrees).field.grid().spacing, [78.85, 111.13], 0.01);

    let folder = tempfile::tempdir().unwrap();
    let prj = r#"PROJCS["WGS_1984_UTM_Zone_55S",GEOGCS[UNIT["Degree",0.017]],UNIT["Meter",1.0]]"#;
    std::fs::write(folder.path().join("a.prj"), prj).unwrap();
    std::fs::write(folder.path().join("a.asc"), GRID).unwrap();
    let frame = terrain::read(folder.path().join("a.asc"), &ReadOptions::default()).unwrap().frame;
    assert_near([frame.to_globe([780_000.0, 6_300_000.0]).latitude], [-33.402_846_617], 1e-7);
}

#[test]
fn a_fault_is_traced_to_its_line() {
    let refused =
        |from, to, line, words| assert_refused("a.asc", GRID.replace(from, to), line, words);
    refused("cellsize", "celsize", Some(5), "did you mean `cellsize`");
    refused("cellsize 10", "cellsize 0", Some(5), "above 0");
    refused("nrows 2\n", "", None, "no `nrows`");
    refused("nrows 2", "nrows 2.5", Some(2), "whole number");
    refused("nrows 2", "ncols 2", Some(2), "twice");
    refused("1 2 3", "1 x 3", Some(7), "`x` is not a height");
    refused("8 9", "8", Some(6), "need 6 heights, but there are 5");
    refused("1 2 3", "1 2 3\n4 5 6", None, "there are 9");
    refused("nrows 2", "nrows 9000000", None, "cannot hold");
}

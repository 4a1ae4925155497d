//! `sparring race` on terrain.

use crate::desk::{Desk, assert_has, list, number};

/// An ESRI raster 400 m by 100 m, far from the origin, with a wall across it if `wall` is not 0.
fn desk(wall: u32) -> Desk {
    let row: Vec<_> = (0..40).map(|column| 500 + column + u32::from(column > 20) * wall).collect();
    let row: String = row.iter().map(|height| format!("{height} ")).collect();
    let header = "ncols 40\nnrows 10\nxllcorner 330000\nyllcorner 4800000\ncellsize 10\n";
    let desk = Desk::new();
    desk.write("hill.asc", header.to_owned() + &(row + "\n").repeat(10));
    desk.write("up.csv", "330030,4800050,9,9\n330150,4800060,9,9\n330300,4800040,9,9\n");
    desk
}

#[test]
fn a_sketch_off_the_raster_or_without_a_way_through_is_told_where() {
    desk(30).refuses(
        "race up.csv --terrain hill.asc",
        &["up.csv", "no way through", "x 3302", "steep"],
    );
    desk(0)
        .refuses("race oval --terrain hill.asc", &["leaves the terrain at 0 m", "x from 330005.0"]);
}

#[test]
fn the_line_of_a_sketch_is_the_buggy_s() {
    let line = desk(0).json("line up.csv --terrain hill.asc");
    assert_eq!(line["car"], "buggy");
    assert!((10.0..18.0).contains(&number(&line["lap_time_s"])), "{line}");
}

#[test]
#[cfg_attr(not(feature = "offroad"), ignore = "needs the feature `offroad`")]
fn buggies_race_up_a_raster_and_round_the_built_in_landscape() {
    let desk = desk(0);
    for course in ["up.csv --terrain hill.asc --practice 2", "wilds --laps 1 --out race.html"] {
        let race = desk.json(&format!("race {course} --cars 3"));
        assert_eq!(race["car"], "buggy");
        assert!(
            list(&race["cars"]).iter().all(|car| car["finished"] == true && car["resets"] == 0)
        );
    }
    assert_has(&desk.read("race.html"), &["</html>"]);
}

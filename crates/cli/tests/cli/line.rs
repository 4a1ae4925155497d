//! `sparring line`.

use std::f64::consts::TAU;

use crate::desk::{Desk, assert_has, list, number, rows};

#[test]
fn the_csv_of_a_circle_holds_its_curvature_heading_and_speed() {
    let desk = Desk::new();
    desk.write_circle("ring.csv", 50.0, 10.0);
    let summary = desk.json("line ring.csv --kind centre --out line.csv");
    let csv = desk.read("line.csv");
    assert!(csv.starts_with("s_m,x_m,y_m,heading_deg,curvature_per_m,speed_mps\n0.000000,"));

    // Grip of 12 m/s² holds sqrt(12 * 50) = 24.5 m/s, and a little of it goes against drag.
    let rows = rows(&csv);
    for (row, next) in rows.iter().zip(&rows[1..]) {
        assert!((1.0..=3.0).contains(&(next[0] - row[0])), "{row:?}");
        let heading = 360.0 - (row[0] / 50.0).to_degrees();
        assert!(((row[3] - heading + 180.0).rem_euclid(360.0) - 180.0).abs() < 0.5, "{row:?}");
        assert!((row[4] - 0.02).abs() < 2e-4 && (row[5] - 24.5).abs() < 0.2, "{row:?}");
    }
    assert!((number(&summary["length_m"]) - 50.0 * TAU).abs() < 0.5);
    assert!((number(&summary["lap_time_s"]) - 50.0 * TAU / 24.5).abs() < 0.1);
    assert!(summary["closed"] == true && number(&summary["solve_ms"]) > 0.0);
}

#[test]
fn json_and_svg_hold_the_same_line() {
    let desk = Desk::new();
    desk.ok("line oval --out a.csv --out a.JSON --out a.svg");
    let file: serde_json::Value = serde_json::from_str(&desk.read("a.JSON")).unwrap();
    let xs: Vec<f64> = list(&file["points"]).iter().map(|point| number(&point["x_m"])).collect();
    assert_eq!(xs, rows(&desk.read("a.csv")).iter().map(|row| row[1]).collect::<Vec<_>>());
    assert_eq!(file["format"], 1);
    assert_has(&desk.read("a.svg"), &["<svg", "oval"]);
    assert_eq!(desk.files(), ["a.JSON", "a.csv", "a.svg"]);
}

#[test]
fn each_kind_of_line_is_slower_than_the_one_before() {
    let desk = Desk::new();
    let time = |flags| number(&desk.json(&format!("line demo {flags}"))["lap_time_s"]);
    let times = ["", "--kind minimum-curvature", "--set line.kind=centre"].map(time);
    assert!(times[0] < times[1] && times[1] < times[2], "{times:?}");
    desk.refuses("line demo --kind center", &["--kind", "did you mean `centre`?"]);
}

#[test]
fn the_summary_says_how_the_track_was_taken() {
    let desk = Desk::new();
    desk.write_circle("ring.csv", 50.0, 10.0);
    desk.write("arc.csv", "x,y,width\n0,0,9\n100,0,9\n200,30,9\n250,120,9\n");
    let says = |arguments: &str, words| assert_has(&desk.ok(arguments).out, &[words]);
    says("line ring.csv", " m, closed, anticlockwise\n");
    says("line ring.csv --reverse", "closed, clockwise (reversed)\n");
    says("line ring.csv --open", "open, from (50, 0) to (50, -3)\n");
    says("line arc.csv", "open, from (0, 0) to (250, 120)\n");
    says("line arc.csv --closed", "closed, anticlockwise\n");
    says("line figure-eight", "closed, figure of eight\n");
}

#[test]
fn the_width_flag_serves_only_files_without_widths() {
    let desk = Desk::new();
    desk.write("bend.csv", "0,0\n100,0\n150,50\n150,150\n");
    let length = |width| number(&desk.json(&format!("line bend.csv {width}"))["length_m"]);
    assert!(length("--width 30") < length("") && length("") == length("--width 12"));
    assert_has(&desk.ok("line bend.csv").err, &["no widths, so 12 m"]);
    assert_has(&desk.ok("line oval --width 30").err, &["--width is unused"]);
}

#[test]
fn a_track_name_stays_text() {
    let desk = Desk::new();
    let track = "name = \"<script>\\u001b[2J\"\npoints = [{x = 0, y = 0}, {x = 300, y = 0}]";
    desk.write("t.toml", track);
    assert!(!desk.ok("line t.toml --out t.svg").out.contains('\u{1b}'));
    assert_has(&desk.read("t.svg"), &["&lt;script"]);
    assert!(!desk.run("line \u{1b}[2J.csv", 2).err.contains('\u{1b}'));
}

//! GeoJSON and GPX.

use sparring_core::math::Vec3;
use sparring_drive::track::TrackDef;

use crate::{assert_refused, read, utf16};

const CORNERS: [&str; 4] = ["[6, 50]", "[6.01, 50]", "[6.01, 50.01]", "[6, 50.01]"];

pub(crate) const GPX: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" creator="a logger" xmlns="http://www.topografix.com/GPX/1/1">
  <!-- <trkpt lat="0" lon="0"/> -->
  <trk><name>Côte &amp; back</name>
    <trkseg>
      <trkpt lat="50" lon="6"><ele>400</ele></trkpt>
      <trkpt lat="50" lon="6.01"/>
    </trkseg>
    <trkseg>
      <trkpt lat="50.01" lon="6.01"><ele>410</ele></trkpt>
      <trkpt lat="50.01" lon="6"></trkpt>
    </trkseg>
  </trk>
</gpx>
"#;

fn ring(corners: &[usize]) -> String {
    format!("[\n{}]", corners.iter().map(|i| CORNERS[*i]).collect::<Vec<_>>().join(",\n"))
}

fn geometry(kind: &str, coordinates: &str) -> String {
    format!(r#"{{"type": "{kind}", "coordinates": {coordinates}}}"#)
}

fn feature(properties: &str, coordinates: &str) -> String {
    let line = geometry("LineString", coordinates);
    format!(r#"{{"type": "Feature", "properties": {{{properties}}}, "geometry": {line}}}"#)
}

fn collection(features: &[String]) -> String {
    format!(r#"{{"type": "FeatureCollection", "features": [{}]}}"#, features.join(","))
}

pub(crate) fn square() -> String {
    collection(&[feature("", &ring(&[0, 1, 2, 3, 0]))])
}

fn flat(def: &TrackDef) -> Vec<[f64; 2]> {
    def.points.iter().map(|point| [point.position[0], point.position[1]]).collect()
}

fn first_step(coordinates: &str) -> Vec3 {
    read("t.geojson", geometry("LineString", coordinates)).def.points[1].position.into()
}

#[test]
fn a_hundredth_of_a_degree_has_its_length_on_the_ellipsoid() {
    // Along the equator that is a * π / 18000; northwards from it, (1 - e²) times as much.
    assert!(first_step("[[0, 0], [0.01, 0]]").abs_diff_eq(Vec3::X * 1113.1949, 1e-3));
    assert!(first_step("[[0, 0], [0, 0.01]]").abs_diff_eq(Vec3::Y * 1105.7428, 1e-3));
    // At the pole the radius of curvature is a² / b.
    assert!((first_step("[[0, 90], [0, 89.99]]").length() - 1116.9398).abs() < 1e-3);
    assert!((first_step("[[179.995, 0], [-179.995, 0]]").x - 1113.1949).abs() < 1e-3);
}

#[test]
fn every_kind_of_line_in_geojson_gives_the_same_track() {
    let lap = ring(&[0, 1, 2, 3, 0]);
    let halves = format!("[{}, {}]", ring(&[0, 1, 2]), ring(&[2, 3, 0]));
    let pieces = [[0, 1], [3, 0], [2, 1], [2, 3]].map(|piece| feature("", &ring(&piece)));
    for content in [
        geometry("LineString", &lap),
        geometry("Polygon", &format!("[{lap}]")),
        geometry("MultiLineString", &halves),
        collection(&pieces),
    ] {
        assert_eq!(read("t.json", content).def, read("t.geojson", square()).def);
    }
}

#[test]
fn geojson_gives_name_width_and_height() {
    let file = read(
        "t.geojson",
        feature(r#""Name": "A\u001b[1m\nB", "width": "9 m""#, "[[6,50,7],[6,50.1,8]]"),
    );
    assert_eq!(file.def.name, "A [1m B");
    assert_eq!((file.def.points[1].position[2], file.def.points[1].width_left), (8.0, 4.5));
    assert!(!file.lacks_widths);
}

#[test]
fn of_separate_lines_the_longest_is_taken_and_named() {
    let pit_lane = feature(r#""name": "pits""#, "[[6, 50], [6.001, 49.9999]]");
    let lap = feature(r#""name": "lap""#, &ring(&[0, 1, 2, 3, 0]));
    let file = read("t.geojson", collection(&[pit_lane, lap]));
    assert_eq!(flat(&file.def), flat(&read("t.geojson", square()).def));
    assert_eq!(file.notes, ["took the longest of 2 separate lines, `lap`"]);
}

#[test]
fn geojson_that_is_no_centre_line_is_refused() {
    let refused = |content: String, line, words| assert_refused("t.geojson", content, line, words);
    let fork = [[0, 1], [1, 2], [1, 3]].map(|piece| feature("", &ring(&piece)));
    refused(collection(&fork), Some(3), "fork at 6.01, 50");
    refused(geometry("Point", "[6, 50]"), None, "no line");
    refused(geometry("Polygon", &format!("[{0}, {0}]", ring(&[0, 1, 2, 0]))), None, "outline");
    refused(square().replace("[6.01, 50.01]", "[0, 0]"), Some(4), "km from the first point");
    refused(square().replace("[6.01, 50.01]", "[512000, 5540000]"), Some(4), "WGS 84");
    refused(square().replace("[6.01, 50.01]", "[6.01, 50.01,]"), Some(4), "trailing comma");
    refused(square().replace("[6.01, 50.01]", r#"["6.01", 50.01]"#), Some(4), "numbers");
    refused(format!("{{\"a\": {}", "[".repeat(10_000)), Some(1), "recursion limit");
}

#[test]
fn gpx_joins_segments_and_fills_in_missing_heights() {
    let def = read("t.gpx", GPX).def;
    assert_eq!(def.name, "Côte & back");
    assert_eq!(flat(&def), flat(&read("t.geojson", square()).def));
    let heights: Vec<f64> = def.points.iter().map(|point| point.position[2]).collect();
    assert_eq!(heights, [400.0, 405.0, 410.0, 410.0]);
}

#[test]
fn a_gpx_route_or_another_encoding_gives_the_same_track() {
    let expected = read("t.gpx", GPX).def;
    let route = GPX.replace("<trkseg>", "").replace("</trkseg>", "").replace("trk", "rte");
    assert_eq!(read("t.gpx", route).def, expected);
    let wide = utf16(&format!("\u{feff}{}", GPX.replace("UTF-8", "UTF-16")), u16::to_le_bytes);
    assert_eq!(read("download", wide).def, expected);
    let latin: Vec<u8> = GPX.replace("UTF-8", "ISO-8859-1").chars().map(|c| c as u8).collect();
    let latin = read("t.gpx", latin);
    assert_eq!(latin.def.points, expected.points);
    assert_eq!(latin.notes, ["its name is not UTF-8, and has lost some letters"]);
    let saved = sparring_formats::track::to_toml(&latin.def);
    assert_eq!(read("t.toml", saved).def.points, expected.points);
}

#[test]
fn a_fault_in_gpx_is_named_with_its_line() {
    assert_refused("t.gpx", GPX.replace(r#"lon="6.01"/"#, "/"), Some(7), "longitude");
    assert_refused("t.gpx", GPX.replace("410", "high"), Some(10), "not valid GPX");
    assert_refused("t.gpx", GPX.replace(r#"50.01" lon="6""#, r#"5" lon="6""#), Some(11), "stray");
    assert_refused("t.kml", "<kml></kml>", Some(1), "GPX 1.1");
}

#[test]
fn too_many_lines_are_refused_before_the_file_is_parsed() {
    let unfinished = format!(r#"{{"coordinates": [{}"#, "[ [-6, 50], [6, 51]],".repeat(2001));
    assert_refused("t.geojson", unfinished, None, "limit of 2000 lines");
    assert_refused("t.gpx", "<trk></trk><rte/>".repeat(1001), None, "limit of 2000 lines");
}

use std::f64::consts::TAU;

use sparring_core::math::{cos, direction};
use sparring_drive::path::PathPoint;
use sparring_drive::track::TrackDef;

use super::*;

/// An arc of `turns` times a circle.
fn arc(name: &str, radius: f64, turns: f64) -> Track {
    let point = |step| radius * direction(f64::from(step) / 100.0 * turns * TAU);
    let points: Vec<_> = (0..100).map(|step| point(step).extend(0.0).to_array()).collect();
    Track::new(&TrackDef::from_points(name, &points, (0.1 * radius).min(20.0))).unwrap()
}

/// The spine, at a speed that dips from 30 to 10 m/s three times.
fn three_corners(track: &Track) -> Path {
    let (samples, step) = (track.main().samples(), track.main().spacing());
    let points = samples.iter().enumerate().map(|(index, sample)| PathPoint {
        position: sample.position,
        speed: 20.0 + 10.0 * cos(3.0 * TAU * index as f64 / samples.len() as f64),
        step,
        ..PathPoint::default()
    });
    Path::new(0, points.collect())
}

fn svg_of(track: &Track) -> String {
    line_svg(track, &three_corners(track))
}

#[test]
fn each_corner_and_the_top_speed_are_labelled() {
    let svg = svg_of(&arc("ring", 200.0, 1.0));
    assert_eq!(svg.matches(r#"class="label">36<"#).count(), 3);
    assert_eq!(svg.matches(r#"class="label">108<"#).count(), 1);
}

#[test]
fn a_corner_on_the_start_line_is_found_once() {
    let mut line = three_corners(&arc("ring", 200.0, 1.0));
    let apex = corners::apexes(&line, true)[0];
    line.points.rotate_left(apex);
    let apexes = corners::apexes(&line, true);
    assert_eq!((apexes.len(), apexes.contains(&0)), (3, true));
}

#[test]
fn only_a_stage_has_a_finish() {
    assert!(svg_of(&arc("stage", 200.0, 0.6)).contains(">Finish<"));
    assert!(!svg_of(&arc("ring", 200.0, 1.0)).contains(">Finish<"));
}

#[test]
fn the_scale_bar_suits_the_size_of_the_track() {
    assert!(svg_of(&arc("model", 5.0, 1.0)).contains(">2 m<"));
    assert!(svg_of(&arc("huge", 3000.0, 1.0)).contains(">1 km<"));
}

#[test]
fn a_name_with_markup_stays_text() {
    let svg = svg_of(&arc("<script>&", 200.0, 1.0));
    assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains("<script"));
}

#[test]
fn a_time_that_rounds_up_to_a_minute_carries() {
    assert_eq!([9.5, 119.9996].map(time_label), ["9.500 s", "2:00.000"]);
}

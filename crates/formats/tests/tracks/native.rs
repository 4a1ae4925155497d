//! Our own format.

use std::f64::consts::TAU;

use sparring_drive::track::{Closure, Side, TrackDef, TrackPoint, builtin};
use sparring_formats::track::to_toml;

use crate::{assert_refused, read};

pub(crate) const EVERYTHING: &str = r#"format = 1
name = 'The "Ring"'
closed = true
reverse = true
width = 10
run_off = 6
checkpoints = [300, 900.5]
points = [
    { x = 0, y = 0 },
    { x = 200, y = 0, z = 2, width = 14 },
    { x = 400, y = 0, z = 4, left = 4, right = 7.5, bank_deg = 5 },
    { x = 400, y = 300, bank_rad = 0.1234567890123 },
    { x = 200, y = 300 },
    { x = 0, y = 300, z = 1.5 },
]

[grid]
spacing = 2.5
single_file = true
pole = "right"

[pit_lane]
from = 1320
to = 180
side = "right"
boxes = 4
speed_limit = 20

[[surfaces]]
from = 500
to = 560
across = [-2, 3]
grip = 0.6
rolling_drag = 0.02

[[obstacles]]
x = 200
y = 298
radius = 1

[[branches]]
width = 8
points = [
    { x = 400, y = 300 },
    { x = 300, y = 380 },
    { x = 200, y = 300 },
]
"#;

#[test]
fn every_key_reaches_the_definition() {
    let def = read("t.toml", EVERYTHING).def;
    assert_eq!((def.name.as_str(), def.closure), ("The \"Ring\"", Closure::Closed));
    assert_eq!((def.reverse, def.run_off), (true, Some(6.0)));
    assert_eq!(def.checkpoints, [300.0, 900.5]);
    assert_eq!(def.points[1], TrackPoint::new([200.0, 0.0, 2.0], 14.0));
    let banked = TrackPoint::with_widths([400.0, 0.0, 4.0], 4.0, 7.5).banked(5f64.to_radians());
    assert_eq!(def.points[2], banked);
    assert_eq!(def.points[5], TrackPoint::new([0.0, 300.0, 1.5], 10.0));
    assert_eq!((def.grid.spacing, def.grid.single_file), (2.5, true));
    let lane = def.pit_lane.unwrap();
    assert_eq!([def.grid.pole, lane.side], [Some(Side::Right); 2]);
    assert_eq!((lane.stretch, lane.boxes), (Some([1320.0, 180.0]), Some(4)));
    assert_eq!(lane.speed_limit, Some(20.0));
    let surface = def.surfaces[0];
    assert_eq!((surface.from, surface.to, surface.across), (500.0, 560.0, Some([-2.0, 3.0])));
    assert_eq!((surface.grip, surface.rolling_drag), (0.6, 0.02));
    assert_eq!((def.obstacles[0].position, def.obstacles[0].radius), ([200.0, 298.0, 0.0], 1.0));
    assert_eq!(def.branches[0].points[1], TrackPoint::new([300.0, 380.0, 0.0], 8.0));
}

#[test]
fn a_written_track_reads_back_to_the_same_bits() {
    let mut bare = builtin::oval(100.0, 30.0, 9.0);
    (bare.pit_lane, bare.closure) = (None, Closure::Open);
    let built_in = builtin::NAMES.iter().filter_map(|name| builtin::named(name));
    let generated = (0..5).map(builtin::generated);
    for def in built_in.chain(generated).chain([bare, read("t.toml", EVERYTHING).def]) {
        assert_eq!(read("copy", to_toml(&def)).def, def);
    }
}

#[test]
fn only_the_points_are_needed() {
    let file = read("hill.toml", "points = [{x = 0, y = 0}, {x = 200, y = 50}]");
    assert_eq!(file.def.name, "hill");
    assert_eq!(file.def.points[1], TrackPoint::new([200.0, 50.0, 0.0], 12.0));
    assert!(file.lacks_widths);
}

/// Handles of 0.5523 radii make the nearest that a cubic comes to a quarter circle.
const CIRCLE: &str = "curve = 'bezier'
closed = true
points = [
    { x = 100, y = 0, handle_out = [0, 55.23, 0] },
    { x = 0, y = 100, handle_in = [55.23, 0, 0] },
    { x = -100, y = 0, handle_in = [0, 55.23, 0], handle_out = [0, -55.23, 0] },
    { x = 0, y = -100, handle_out = [55.23, 0, 0] },
]";

#[test]
fn a_bezier_circle_has_its_circumference() {
    let length = read("t.toml", CIRCLE).bake().unwrap().main().length();
    assert!((length / (100.0 * TAU) - 1.0).abs() < 0.002, "{length}");
}

#[test]
fn a_catmull_rom_spline_is_the_one_that_a_game_builds_in_memory() {
    let points = "points = [{x = 0, y = 0}, {x = 90, y = 0}, {x = 99, y = 40}]";
    let file =
        read("t.toml", format!("curve = 'catmull_rom'\nalpha = 0\nclosed = false\n{points}"));
    let knots = [[0.0, 0.0, 0.0], [90.0, 0.0, 0.0], [99.0, 40.0, 0.0]];
    let knots = knots.map(|position| TrackPoint::new(position, 12.0));
    assert_eq!(file.def, TrackDef::from_catmull_rom("t", &knots, 0.0, false).unwrap());
}

#[test]
fn a_fault_in_a_spline_is_traced_to_its_knot() {
    let refused = |from, to, line, words| {
        assert_refused("t.toml", CIRCLE.replacen(from, to, 1), Some(line), words);
    };
    refused("closed = true", "", 1, "whether it is closed");
    refused("closed", "alpha = 1\nclosed", 2, "belongs to a Catmull-Rom");
    refused("'bezier'", "'catmull_rom'\nalpha = 2", 2, "not from 0 to 1");
    refused("bezier", "smooth", 4, "belong to a Bézier");
    refused("[55.23, 0, 0]", "[nan, 0, 0]", 5, "point 2");
    refused("x = -100,", "x = -100, width = 0.1,", 5, "the width");
}

#[track_caller]
fn assert_change_refused(from: &str, to: &str, line: usize, words: &str) {
    assert_refused("t.toml", EVERYTHING.replacen(from, to, 1), Some(line), words);
}

#[test]
fn a_misspelt_word_gets_the_nearest() {
    assert_change_refused("checkpoints", "checkpoint", 7, "did you mean `checkpoints`?");
    assert_change_refused("bank_deg", "bank", 11, "did you mean `bank_deg`?");
    assert_change_refused("\"right\"", "\"rihgt\"", 20, "did you mean `right`?");
}

#[test]
fn a_word_may_have_any_letter_case() {
    let shouted = EVERYTHING.replace("\"right\"", "\"RIGHT\"");
    assert_eq!(read("t.toml", shouted).def, read("t.toml", EVERYTHING).def);
}

#[test]
fn a_later_format_is_refused_as_such() {
    assert_change_refused("format = 1", "format = 2\nlava = true", 1, "format 2 is not known");
}

#[test]
fn a_fault_in_the_text_is_named_with_its_line() {
    assert_change_refused("width = 10", "width = \"10\"", 5, "expected a number");
    assert_change_refused("width = 10", "width = 10,5", 5, "correct the TOML");
    assert_change_refused("x = 200, ", "", 10, "`x` is missing");
    assert_change_refused("{ x = 0, y = 0 }", "[0, 0]", 9, "a point such as { x = 10, y = 20 }");
    assert_change_refused("left = 4, ", "", 11, "both `left` and `right`");
    assert_change_refused("bank_deg = 5", "bank_deg = 5, bank_rad = 0", 11, "two banks");
    assert_change_refused("to = 180\n", "", 22, "only one end");
}

#[test]
fn a_fault_found_by_baking_is_traced_to_its_line() {
    assert_change_refused("width = 14", "width = -14", 10, "point 2");
    assert_change_refused("z = 2", "z = nan", 10, "point 2");
    assert_change_refused("900.5", "\n9000", 8, "checkpoint 2");
    assert_change_refused("spacing = 2.5", "spacing = 0", 17, "grid");
    assert_change_refused("grip = 0.6", "grip = 60", 29, "surface 1");
    assert_change_refused("radius = 1", "radius = -1", 36, "obstacle 1");
    assert_change_refused("y = 380", "y = inf", 45, "branch 1, point 2");
}

#[test]
fn tables_count_towards_the_limit_however_they_are_opened() {
    assert_refused("t.toml", "[a.b.c.d]\n".repeat(130_000), None, "500000 keys and values");
    assert_refused("t.toml", "word ".repeat(1 << 20), None, "4 MiB");
}

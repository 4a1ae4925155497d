//! `sparring table` on emulated cars, its garage and its recordings.

use crate::desk::{Desk, assert_has, list, number, rows};

const SPRINT: &str = "table imolina --cars 2 --laps 2 --set table.line.model=centre";

#[test]
fn four_cars_race_ten_laps_and_the_same_seed_gives_the_same_race() {
    let (desk, race) = (Desk::new(), "table SR3GLR2GR2G2 --cars 4 --laps 10");
    let result = desk.json(race);
    assert!(number(&result["phase_error"]) < 0.03 && number(&result["passes"]) >= 2.0);
    assert!(number(&result["contacts"]) <= 2.0 && number(&result["duration_s"]) > 70.0);
    for (car, position) in list(&result["cars"]).iter().zip(1..) {
        assert_eq!((&car["position"], &car["finished"]), (&position.into(), &true.into()));
        assert_eq!(list(&car["lap_times_s"]).len(), 10);
        assert!(["id", "grid", "resets", "departures"].iter().all(|field| car[field].is_u64()));
    }
    assert_eq!(desk.json(race), result);
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
fn levels_names_and_the_player_go_by_grid_order() {
    let result =
        Desk::new().json(&format!("{SPRINT} --grid Red,Blue --level MAX,easy --player blue"));
    let car = |grid: u32| list(&result["cars"]).iter().find(|car| car["grid"] == grid).unwrap();
    assert_eq!([&car(1)["name"], &car(1)["level"], &car(2)["name"]], ["Red", "max", "Blue"]);
    assert!(car(2)["level"].is_null());
}

#[test]
fn scan_prints_the_layout_that_the_cars_have_learned() {
    assert_has(&Desk::new().ok("table scan --mat oultonia --cars 1 --laps 1").out, &["SR2GR2GR2"]);
}

#[test]
fn telemetry_and_a_replay_are_written() {
    let desk = Desk::new();
    desk.ok(&format!("{SPRINT} --free --slow --telemetry run.csv --out run.html"));
    let csv = desk.read("run.csv");
    assert!(csv.starts_with("t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state"));
    let fastest = rows(&csv).iter().map(|row| row[6]).fold(0.0, f64::max);
    assert!((0.35..0.46).contains(&fastest), "{fastest}");
    assert_has(&desk.read("run.html"), &["<html"]);
}

#[test]
fn bad_layouts_and_fields_are_refused_with_the_cause() {
    let desk = Desk::new();
    desk.refuses("table SG0R", &["after character 2", "1 to 99"]);
    desk.refuses("table 'SG2?R3'", &["character 4"]);
    desk.refuses("table SG3R2", &["does not close", "`scan`"]);
    desk.refuses("table imolinna", &["did you mean `imolina`"]);
    desk.refuses("table imolina --cars 12", &["room for 1 to 8"]);
    desk.refuses("table imolina --cars 3 --level easy,max", &["--level is for 2 cars"]);
    desk.refuses("table imolina --grid a,A", &["named twice"]);
    desk.refuses("table imolina --mat imolina", &["`scan` or `none`"]);
    desk.refuses("table none --clean", &["need a layout"]);
    desk.refuses("table imolina --set table.pace.base=2", &["from 0.35 to 1"]);
}

#[test]
fn a_recording_replays_and_so_does_omegasims_form_of_it() {
    let desk = Desk::new();
    desk.ok(&format!("{SPRINT} --record ours.csv"));
    let review = desk.json("table replay ours.csv");
    assert_eq!(review["layout"], "SR3GR3");
    assert!(list(&review["cars"]).iter().all(|car| number(&car["joint_error"]) < 0.01));

    let ours = desk.read("ours.csv");
    let rows = ours.lines().filter(|row| !row.contains("sparring"));
    let theirs: String = rows.map(|row| format!("{row};1;2;3;4;5;6;7;8;9;10\r\n")).collect();
    desk.write("theirs.csv", theirs + "9;mark;;\"flog raus; Kurve 2\";\r\n");
    assert_eq!(desk.json("table replay theirs.csv"), review);
}

#[test]
fn a_damaged_recording_names_its_line() {
    let desk = Desk::new();
    let refuses = |row: &str, words: &[&str]| {
        desk.write("log.csv", format!("t_ms;richtung;auto;notiz;bytes_hex\n\n{row}\n"));
        desk.refuses("table replay log.csv", words);
    };
    refuses("5;rx;a;;af 0g", &["line 3", "`af 0g` is no packet"]);
    refuses("soon;rx;a;;af", &["line 3", "`soon` is no time"]);
    refuses("5;up;a;;af", &["`up` is no direction"]);
    refuses("0;mark;;sparring 2;", &["format 2", "update Sparring"]);
    refuses("0;mark;;hello;", &["no packets"]);
}

#[test]
fn the_garage_keeps_names_roles_levels_and_lines() {
    let desk = Desk::new();
    desk.ok(
        "table cars HYBRID-0123456789AB --name Red --level fast --role safety_car --garage g.toml",
    );
    desk.ok("table imolina --cars 1 --laps 1 --garage g.toml");
    assert_has(&desk.ok("table cars --garage g.toml").out, &["Red", "safety_car", "fast"]);
    assert_has(&desk.read("g.toml"), &["format = 1", "code = \"SR3GR3\"", "line = ["]);
    desk.refuses("table cars Rde --level max --garage g.toml", &["no car is called `Rde`"]);
    assert!(list(&desk.json("table cars red --forget --garage g.toml")["cars"]).is_empty());
}

#[test]
fn a_garage_with_an_impossible_figure_is_refused_and_left_as_it_is() {
    let desk = Desk::new();
    let text = "format = 1\n[[car]]\ndevice = \"HYBRID-1\"\nname = \"Red\"\nmeasured.delay = 30\n";
    desk.write("g.toml", text);
    desk.refuses("table cars Red --level max --garage g.toml", &["line 2", "`delay` of `Red`"]);
    assert_eq!(desk.read("g.toml"), text);
}

#[test]
fn a_car_is_found_however_its_accents_are_stored() {
    let desk = Desk::new();
    desk.write("g.toml", "[[car]]\ndevice = 'HYBRID-1'\nname = 'Zoe\u{301}'\nlevel = 'Easy'\n");
    let cars = desk.json("table cars ZO\u{c9} --role cleaner --garage g.toml");
    assert_eq!([&cars["cars"][0]["role"], &cars["cars"][0]["level"]], ["cleaner", "easy"]);
}

#[test]
fn a_name_that_is_not_utf_8_is_refused_and_not_written_back_spoilt() {
    let desk = Desk::new();
    desk.write("g.toml", b"# \xb0\n[[car]]\ndevice = 'HYBRID-1'\nname = 'Zo\xe9'\n");
    desk.refuses("table cars HYBRID-1 --level max --garage g.toml", &["line 4", "not UTF-8"]);
}

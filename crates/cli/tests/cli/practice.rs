//! `sparring race --practice`, and its notes.

use crate::desk::{Desk, number};

const ALONE: &str = "race oval --cars 1 --skill 1 --laps 2";

#[test]
fn practice_gains_time_and_its_notes_serve_another_race() {
    let desk = Desk::new();
    let lap = |flags| number(&desk.json(&format!("{ALONE} {flags}"))["cars"][0]["lap_times_s"][1]);
    let (plain, practised) = (lap(""), lap("--practice 12 --save-notes oval.json"));
    assert!(practised < plain, "{practised} after {plain}");
    assert_eq!(lap("--notes oval.json"), practised);
    desk.ok(&format!("{ALONE} --notes oval.json --practice 1 --save-notes oval.json --learn"));
    assert_eq!(desk.files(), ["oval.json"]);
}

#[test]
fn notes_for_another_track_or_car_are_refused_by_name() {
    let desk = Desk::new();
    desk.ok(&format!("{ALONE} --practice 1 --save-notes oval.json"));
    let notes = desk.read("oval.json");
    desk.refuses("race demo --notes oval.json", &["oval.json", r#""oval", not "demo""#]);
    desk.refuses(
        "race oval --car kart --notes oval.json --practice 2 --save-notes oval.json",
        &[r#"the car "gt", not "kart""#],
    );
    desk.refuses("race oval --notes oval.json --telemetry oval.json", &["already uses"]);
    assert_eq!(desk.read("oval.json"), notes);
}

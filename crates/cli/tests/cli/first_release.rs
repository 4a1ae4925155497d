//! What users stored with the first release, in `tests/stored/1`, opens whole. Those files never
//! change. `RENEW_STORED` writes the settings anew, which is for a format that is not yet released.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use std::fs;
use std::path::{Path, PathBuf};

use toml::{Table, Value};

use crate::desk::{Desk, number};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1").join(name)
}

fn desk_with(name: &str) -> Desk {
    let desk = Desk::new();
    desk.write(name, fs::read(path(name)).unwrap());
    desk
}

/// Asserts that what is `written` today has every value of a stored file.
fn assert_kept(name: &str, written: &str) {
    fn check(place: &str, old: &Value, new: Option<&Value>) {
        let part = |key: &dyn ToString| format!("{place}.{}", key.to_string());
        match (old, new) {
            (Value::Table(old), Some(new)) => {
                let kept = old.iter().filter(|(key, _)| part(key) != ".format");
                kept.for_each(|(key, it)| check(&part(key), it, new.get(key)));
            }
            (Value::Array(old), Some(new)) => {
                old.iter().enumerate().for_each(|(at, it)| check(&part(&at), it, new.get(at)));
            }
            _ => assert_eq!(Some(old), new, "{place}"),
        }
    }
    let parse = |text: &str| Value::Table(text.parse::<Table>().unwrap());
    check("", &parse(&fs::read_to_string(path(name)).unwrap()), Some(&parse(written)));
}

#[test]
fn every_stored_setting_is_still_taken() {
    if std::env::var_os("RENEW_STORED").is_some() {
        let changes = "--set race.laps=7 --set start.kind=rolling --set play.sound=false";
        let printed = Desk::new().ok(&format!("config {changes}")).out;
        let lines = printed.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        fs::write(path("settings.toml"), Vec::from_iter(lines).join("\n") + "\n").unwrap();
    }
    assert_kept(
        "settings.toml",
        &desk_with("settings.toml").ok("config --config settings.toml").out,
    );
}

/// The library finds its keys by the names of fields, which nothing else would keep from changing.
#[test]
fn the_library_takes_the_same_keys() {
    let file: Table = fs::read_to_string(path("settings.toml")).unwrap().parse().unwrap();
    let keys = [
        sparring::drive::Settings::keys(),
        sparring::drive::OffroadSettings::keys(),
        sparring::soar::Settings::keys(),
    ];
    let programs_own = ["format", "line", "host", "play", "air", "table"];
    for (table, settings) in file.iter().filter(|(table, _)| !programs_own.contains(&&***table)) {
        for key in settings.as_table().unwrap().keys().map(|name| format!("{table}.{name}")) {
            assert!(keys.iter().any(|keys| keys.contains(&key)), "{key}");
        }
    }
}

#[test]
fn stored_tracks_keep_their_parts_and_their_shape() {
    assert_kept("track.toml", &desk_with("track.toml").ok("tracks track.toml").out);
    for (name, length) in
        [("track.toml", 1345.8), ("catmull-rom.toml", 993.7), ("bezier.toml", 297.4)]
    {
        let line = desk_with(name).json(&format!("line {name} --kind centre"));
        assert!((number(&line["length_m"]) - length).abs() < 2.0, "{line}");
    }
}

#[test]
fn a_stored_car_drives_and_a_stored_wing_flies() {
    let line = desk_with("car.toml").json("line oval --car car.toml --kind centre");
    assert_eq!(line["max_speed_mps"], 33.0);
    let day = desk_with("wing.toml").json("fly --wing wing.toml --bots 1 --minutes 0.5");
    assert_eq!(day["pilots"][0]["wing"], "Wills Wing Falcon 170");
    assert!(number(&day["pilots"][0]["airborne_s"]) > 29.0);
}

#[test]
fn a_stored_garage_loses_nothing_when_it_is_rewritten() {
    let desk = desk_with("garage.toml");
    desk.ok("table cars HYBRID-2 --name Blue --garage garage.toml");
    assert!(desk.read("garage.toml").contains("Blue"));
    assert_kept("garage.toml", &desk.read("garage.toml"));
}

#[test]
fn a_stored_radio_log_has_its_layout_and_all_its_packets() {
    let review = desk_with("radio.csv").json("table replay radio.csv");
    let counts = ["commands", "notifications", "malformed"].map(|it| &review["cars"][0][it]);
    assert_eq!(review["layout"], "SR3GR3");
    assert_eq!(counts, [89, 159, 0]);
}

#[test]
fn a_file_of_a_later_format_is_refused_as_such() {
    for (name, command) in [
        ("settings.toml", "config --config"),
        ("track.toml", "line"),
        ("car.toml", "line oval --car"),
        ("wing.toml", "fly --wing"),
        ("garage.toml", "table cars --garage"),
        ("radio.csv", "table replay"),
    ] {
        let desk = desk_with(name);
        let later = desk.read(name).replace("format = 1\n", "format = 2\nlava = true\n");
        desk.write(name, later.replace("sparring 1 ", "sparring 2 "));
        desk.refuses(&format!("{command} {name}"), &[name, "format 2", "update Sparring"]);
    }
}

//! `sparring fly` and `sparring wings`.

use std::path::PathBuf;
use std::process::Command;

use crate::desk::{Desk, assert_has, list, number, rows};

fn shared(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name)
}

#[test]
fn it_flies_the_built_in_ridge_and_writes_only_what_was_asked_for() {
    let desk = Desk::new();
    let result =
        desk.json("fly ridge --minutes 3 --telemetry t.csv --telemetry-hz 2 --out sky.html");
    assert_eq!(desk.files(), ["sky.html", "t.csv"]);
    assert_eq!(list(&result["pilots"]).len(), 4);
    for pilot in list(&result["pilots"]) {
        assert!(number(&pilot["airborne_s"]) > 100.0 && pilot["mean_climb_mps"].is_number());
        assert!(
            pilot["bot"] == true && pilot["wing"].is_string() && pilot["task_finished"] == false
        );
        assert!(pilot["landings"] == 0 && pilot["crashes"] == 0);
    }
    let telemetry = desk.read("t.csv");
    assert!(telemetry.starts_with("t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state,"));
    assert_eq!(rows(&telemetry).len(), 4 * (2 * 180 + 1));
    assert_has(&telemetry, &[",walk,first_in_queue,", ",run,clear_to_launch,"]);
}

#[test]
fn a_seed_gives_the_same_flying_and_another_seed_does_not() {
    let desk = Desk::new();
    let pilots = |seed| desk.json(&format!("fly --minutes 1 --seed {seed}"))["pilots"].clone();
    assert_eq!(pilots(3), pilots(3));
    assert_ne!(pilots(3), pilots(4));
}

#[test]
fn the_launch_that_it_finds_faces_the_wind() {
    for from in [90.0, 180.0, 270.0] {
        let result = Desk::new().json(&format!("fly --minutes 0.1 --wind 4@{from}"));
        assert!((number(&result["launch"]["heading_deg"]) - from).abs() < 20.0, "{result}");
    }
}

#[test]
fn a_flight_that_it_wrote_can_be_flown_as_the_player() {
    let desk = Desk::new();
    desk.ok("fly --minutes 4 --bots 1 --set gliders.flying_share=0 --igc-dir out/flights");
    let files: Vec<_> = std::fs::read_dir(desk.path("out/flights")).unwrap().flatten().collect();
    assert_eq!(files.len(), 1);
    let result = desk.json(&format!("fly --minutes 3 --player '{}'", files[0].path().display()));
    let player = &result["pilots"][4];
    assert!(player["bot"] == false && number(&player["airborne_s"]) > 170.0, "{player}");
}

#[test]
fn a_task_ends_the_run_at_the_goal() {
    let result = Desk::new().json(
        "fly --bots 1 --wing combat --wind 0 --launch 8050,8000,270 --task '6500,8000;6500,9200'",
    );
    assert_eq!(result["pilots"][0]["task_finished"], true);
    assert!(number(&result["duration_s"]) < 1200.0);
}

#[test]
fn a_printed_wing_can_be_changed_and_flown() {
    let desk = Desk::new();
    assert_has(&desk.ok("wings").out, &["apogee", "Aeros Combat GT 13.2", "16.0"]);
    desk.write("mine.toml", desk.ok("wings falcon").out.replace("Wills Wing Falcon 170", "Mine"));
    assert_eq!(desk.json("fly --minutes 0.1 --wing mine.toml")["pilots"][0]["wing"], "Mine");
    desk.write("bad.toml", desk.read("mine.toml").replace("span = 9.3", "span = 93"));
    desk.refuses("fly --wing bad.toml", &["bad.toml, line 14", "`span` is 93"]);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.write("ground.igc", "HFDTE140726\nB1200004323902N11302563WA0214902149\n");
    desk.write("flat.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 500\n1 1\n1 1\n");
    for (arguments, words) in [
        ("rigde", &["did you mean `ridge`?"][..]),
        ("flat.asc", &["flat.asc", "no slope", "--launch"]),
        ("--launch 1,2", &["a place and a heading"]),
        ("--launch -50,2,90", &["--launch", "not on the terrain", "x from 0.0 to 16000.0"]),
        ("--wind 5", &["5@210"]),
        ("--day wet", &["--day", "`weak`"]),
        ("--bots -1", &["--bots"]),
        ("--task '1,2;3'", &["turnpoint 2"]),
        ("--task '1,2;99000,5'", &["turnpoint 2 is not on the terrain"]),
        ("--wing lamnar", &["did you mean `laminar`?"]),
        ("--player ground.igc", &["ground.igc", "never leaves the ground"]),
        ("--igc-dir flat.asc", &["it is a file"]),
    ] {
        desk.refuses(&format!("fly {arguments}"), words);
    }
    assert_has(
        &desk.ok("fly --minutes 0.1 --launch 8050,8000,270 --wind 4@90").err,
        &["from behind"],
    );
}

#[test]
#[ignore = "needs ../shared"]
fn every_real_flight_flies_among_the_bots() {
    let (desk, butte) = (Desk::new(), shared("terrain/big_butte.tif"));
    let files = std::fs::read_dir(shared("igc")).unwrap().flatten().map(|entry| entry.path());
    let flights: Vec<_> = files.filter(|it| it.extension().is_some_and(|it| it == "igc")).collect();
    assert_eq!(flights.len(), 6);
    for flight in flights {
        let site = format!("fly '{}' --launch 334580,4807080,210 --wind 5@210", butte.display());
        let result =
            desk.json(&format!("{site} --bots 8 --minutes 8 --player '{}'", flight.display()));
        assert!(number(&result["pilots"][8]["airborne_s"]) > 400.0, "{flight:?}");
        assert_eq!(result["separation"]["samples_too_close_to_people"], 0, "{flight:?}");
    }
}

#[test]
#[ignore = "needs ../shared, and Python with aerofiles"]
fn aerofiles_reads_the_flights_and_finds_them_at_the_butte() {
    const CHECK: &str = "
import aerofiles.igc, pathlib
files = list(pathlib.Path('flights').iterdir())
assert len(files) >= 4
for file in files:
    read = aerofiles.igc.Reader().read(file.open())
    assert not any(errors for errors, _ in read.values()), file
    fixes = read['fix_records'][1]
    assert len(fixes) > 100 and read['header'][1]['pilot']
    assert abs(fixes[0]['lat'] - 43.398) < 0.01 and abs(fixes[0]['lon'] + 113.043) < 0.01
";
    let (desk, butte) = (Desk::new(), shared("terrain/big_butte.tif"));
    desk.ok(&format!(
        "fly '{}' --launch 334580,4807080,210 --minutes 5 --igc-dir flights",
        butte.display()
    ));
    let status = Command::new("python3").args(["-c", CHECK]).current_dir(desk.path("")).status();
    assert!(status.unwrap().success());
}

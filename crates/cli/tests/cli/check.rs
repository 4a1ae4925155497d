//! `sparring check`.

use crate::desk::{Desk, assert_has, list, number};

/// A race that ends before anyone can finish it.
const CUT_SHORT: &str = "--cars 2 --set host.time_limit=8";

/// The grip vanishes as the field brakes for the first corner, which no driver can save.
const BLACK_ICE: &str = "--set host.rain=1 --set host.rain_starts=14 --set host.wetting_time=0.1 \
    --set host.rain_lasts=8 --set host.drying_time=0.1 --set weather.slick_grip_soaked=0.1";

#[test]
fn a_clean_track_passes() {
    let printed = Desk::new().ok("check oval --cars 2 --laps 1 --seeds 2 --both-ways");
    assert_has(&printed.out, &["2 races on each track", "closed, reversed", "4/4", "8/8", "ok"]);
    assert_eq!(printed.err, "");
}

#[test]
fn the_figures_are_those_of_the_races_at_any_thread_count() {
    let desk = Desk::new();
    let field = "oval --cars 3 --laps 1 --skill 0..1";
    let check = |threads| desk.ok(&format!("check {field} --seed 4 --seeds 2 --json {threads}"));
    let alone = check("--threads 1");
    assert_eq!(alone.out, check("--threads 3").out);

    let races = [4, 5].map(|seed| desk.json(&format!("race {field} --seed {seed}")));
    let gain = |race| {
        let last = list(race).iter().find(|car| car["grid"] == 3).unwrap();
        3.0 - number(&last["position"])
    };
    let track = &alone.json()["tracks"][0];
    let passes = (number(&races[0]["passes"]) + number(&races[1]["passes"])) / 2.0;
    assert!(passes > 0.0 && track["passes_per_race"] == passes, "{track}");
    assert_eq!(
        track["last_starter_gain"],
        (gain(&races[0]["cars"]) + gain(&races[1]["cars"])) / 2.0
    );
    assert_eq!([&track["races"], &track["starters"], &track["finishers"]], [2, 6, 6]);
}

#[test]
fn a_failure_names_its_place_and_the_command_that_replays_it() {
    let desk = Desk::new();
    desk.write_circle("Ann's ring.csv", 80.0, 12.0);
    let check =
        format!("check \"Ann's ring.csv\" --reverse --car kart --seeds 1 --seed 9 {CUT_SHORT}");
    let printed = desk.run(&check, 1);
    assert_has(
        &printed.out,
        &["0/2", "FAILED", "seed 9", "not finished at 8.0 s, lap 1", " m (x "],
    );
    assert_has(&printed.err, &["the check failed on 1 track"]);

    let report = desk.run(&format!("{check} --json"), 1).json();
    let failure = &report["tracks"][0]["failures"][0];
    let command = failure["replay"].as_str().unwrap();
    assert_has(&printed.out, &[command]);
    let again = desk.json(command.strip_prefix("sparring ").unwrap());
    assert!(report["passed"] == false && !list(&failure["incidents"]).is_empty());
    assert_eq!(again["incidents"], failure["incidents"]);
    assert!(desk.path("race.html").is_file());
}

#[test]
fn departures_and_contacts_fail_only_above_their_limits() {
    let desk = Desk::new();
    let race = format!("check oval --cars 8 --laps 1 --seeds 1 {BLACK_ICE}");
    let report = desk.json(&race);
    for kind in ["departure", "contact"] {
        let mean = number(&report["total"][format!("{kind}s_per_race")]);
        assert!(mean > 0.0, "{report}");
        desk.ok(&format!("{race} --max-{kind}s {mean}"));
        let failed = desk.run(&format!("{race} --max-{kind}s {}", mean - 0.5), 1);
        assert_has(&failed.out, &["FAILED", &format!("  {kind} at ")]);
    }
}

#[test]
fn incidents_that_gather_in_one_corner_make_a_trouble_spot() {
    let desk = Desk::new();
    let check = format!("check oval --cars 8 --laps 1 --seeds 2 {BLACK_ICE}");
    assert_has(&desk.ok(&check).out, &["Trouble spots", "\n  oval at "]);
    let spot = &desk.json(&check)["tracks"][0]["trouble_spots"][0];
    let first_corner = 200.0..460.0;
    assert!(first_corner.contains(&number(&spot["distance_m"])), "{spot}");
    assert!(number(&spot["incidents"]) >= 8.0, "{spot}");
}

#[test]
fn only_the_first_failed_races_of_a_track_are_spelt_out() {
    let desk = Desk::new();
    let check = format!("check oval --seeds 5 {CUT_SHORT}");
    let printed = desk.run(&check, 1).out;
    assert_has(&printed, &["seed 3", "oval failed in 2 more races"]);
    assert!(!printed.contains("seed 4") && !printed.contains("Trouble spots"), "{printed}");
    let report = desk.run(&format!("{check} --json"), 1).json();
    assert_eq!(list(&report["tracks"][0]["failures"]).len(), 5);
}

#[test]
fn a_folder_stands_for_its_track_files_in_order() {
    let desk = Desk::new();
    desk.write_circle("tracks/b.csv", 40.0, 12.0);
    desk.write_circle("tracks/a.CSV", 30.0, 12.0);
    desk.write("tracks/LICENSE.txt", "All rights reserved");
    let report = desk.json("check tracks --cars 1 --laps 1 --seeds 1");
    let names: Vec<_> = list(&report["tracks"]).iter().map(|track| &track["track"]).collect();
    assert_eq!(names, ["a", "b"]);

    desk.write("tracks/c.csv", "x,y\n0,0\n1,one\n");
    desk.refuses("check tracks --laps 10000", &["c.csv, line 3"]);
    desk.write("notes/a.txt", "");
    desk.refuses("check notes", &["no track files"]);
}

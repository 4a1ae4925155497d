//! `sparring race` and `sparring demo`.

use crate::desk::{Desk, SPRINT, assert_has, list, number, rows};

#[test]
fn the_demo_finishes_and_writes_its_replay() {
    let desk = Desk::new();
    let printed = desk.ok("demo");
    assert_has(
        &printed.out,
        &["closed", "12 cars (gt)", "Best lap", "Kestrel", "12 of 12 finished"],
    );
    assert_eq!(printed.err, "wrote race.html\n");
    assert_has(&desk.read("race.html"), &["<html", "</html>"]);
    assert_eq!(desk.files(), ["race.html"]);
}

#[test]
fn json_has_every_car_with_its_laps_and_nothing_is_written() {
    let desk = Desk::new();
    let race = desk.json("race oval --cars 3 --laps 2 --skill 1..0");
    assert!(race["contacts"].is_u64() && race["passes"].is_u64());
    assert_eq!(list(&race["cars"]).len(), 3);
    for (index, car) in list(&race["cars"]).iter().enumerate() {
        let places = [&car["id"], &car["grid"], &car["position"]];
        assert_eq!(places, [index, index + 1, index + 1]);
        assert_eq!(car["skill"], [1.0, 0.5, 0.0][index]);
        assert!(car["finished"] == true && car["resets"] == 0 && car["departures"].is_u64());
        let laps: Vec<f64> = list(&car["lap_times_s"]).iter().map(number).collect();
        assert!(laps.len() == 2 && laps[0] + laps[1] < number(&race["duration_s"]), "{car}");
    }
    assert_eq!(desk.files(), [""; 0]);
}

#[test]
fn a_seed_gives_one_race_whether_or_not_it_is_recorded() {
    let desk = Desk::new();
    let cars = |flags: &str| desk.json(&format!("{SPRINT} {flags}"))["cars"].clone();
    assert_eq!(cars("--seed 5"), cars("--seed 5 --out a.html --telemetry a.csv"));
    assert_ne!(cars("--seed 5"), cars("--seed 6"));
}

#[test]
fn telemetry_has_a_row_for_each_car_at_the_rate_asked_for() {
    let desk = Desk::new();
    for (flag, rate) in [("", 10.0), ("--telemetry-hz 2", 2.0)] {
        let race = desk.json(&format!("{SPRINT} --telemetry t.csv {flag}"));
        let csv = desk.read("t.csv");
        assert!(csv.starts_with("t_s,id,x_m,y_m,z_m,heading_deg,speed_mps,state\n"));
        let rows = rows(&csv);
        assert!((rows.len() as f64 / 2.0 - rate * number(&race["duration_s"])).abs() <= 1.001);
        assert_eq!(rows[3][..2], [1.0 / rate, 1.0]);
        assert!((rows[0][5] - 90.0).abs() < 1.0, "the oval starts eastwards");
    }
    let too_fast = desk.ok(&format!("{SPRINT} --telemetry t.csv --telemetry-hz 100"));
    assert_has(&too_fast.err, &["50 rows a second", "host.driver_rate"]);
}

#[test]
fn a_stage_is_run_once() {
    let printed = Desk::new().ok("race hill-climb --cars 1 --laps 3");
    assert_has(&printed.out, &["open, from", "1 run", "1 of 1 finished"]);
    assert_has(&printed.err, &["--laps is unused"]);
}

#[test]
fn a_race_that_is_cut_short_says_how_far_each_car_got() {
    let printed = Desk::new().ok(&format!("{SPRINT} --set host.time_limit=8"));
    assert_has(&printed.out, &["on lap 1", "0 of 2 finished", "not finished at 8.0 s, lap 1"]);
}

#[test]
fn more_cars_than_the_grid_holds_are_refused() {
    let desk = Desk::new();
    desk.write_circle("ring.csv", 30.0, 10.0);
    desk.refuses("race ring.csv --cars 100", &["ring.csv", "room for", "--cars"]);
}

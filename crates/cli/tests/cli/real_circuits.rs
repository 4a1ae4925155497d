//! Whole fields on other people's files.

use std::fs;

use crate::desk::{Desk, list};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data");
const MODEL_TRACK: &str = "Spielberg_centerline.csv";

#[test]
#[ignore = "needs ../shared"]
fn twelve_cars_finish_three_laps_of_every_circuit_both_ways_without_a_reset() {
    let folders = ["circuits", "circuits-other"].map(|name| fs::read_dir(format!("{DATA}/{name}")));
    let files = folders.into_iter().flat_map(Result::unwrap).map(|entry| entry.unwrap().path());
    let tracks = files.filter(|path| path.extension().is_some_and(|it| it != "txt"));
    let (model, full_size): (Vec<_>, Vec<_>) = tracks.partition(|path| path.ends_with(MODEL_TRACK));
    assert!(model.len() == 1 && full_size.len() >= 17, "{model:?} {full_size:?}");

    for (car, tracks) in [("model", model), ("gt", full_size)] {
        let quoted: Vec<String> =
            tracks.iter().map(|path| format!("'{}'", path.display())).collect();
        let flags = format!("--car {car} --cars 12 --laps 3 --seeds 1 --both-ways");
        let report = Desk::new().json(&format!("check {} {flags}", quoted.join(" ")));
        assert_eq!(list(&report["tracks"]).len(), 2 * tracks.len());
        for track in list(&report["tracks"]) {
            assert!(track["closed"] == true && track["finishers"] == 12 && track["resets"] == 0);
        }
    }
}

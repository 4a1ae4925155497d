//! Our lines on real circuits, as judged by a referee that shares no code with us.

use std::fmt::Write;
use std::path::Path;

use sparring_bench::Result;
use sparring_bench::reference::{Circuit, judge, shared};
use sparring_drive::car::CarProfile;
use sparring_drive::line::{LineOptions, resample, solve};
use sparring_drive::track::{Track, TrackDef, TrackPoint};
use sparring_formats::track::{ReadOptions, read};

/// Checks that the line for `def` is legal on `file` and as fast as we say, and returns its time.
fn refereed_time(def: &TrackDef, file: &Path) -> Result<f64> {
    let track = Track::new(def)?;
    let line = solve(&track, &CarProfile::default(), &LineOptions::default())?;
    let verdict = judge(file, &resample(&track, &line))?;
    let (name, ours) = (&def.name, line.duration());
    assert!(verdict.legal, "{name}: {verdict:?}");
    assert!((verdict.lap_time_s / ours - 1.0).abs() < 0.002, "{name}: {ours} s, {verdict:?}");
    Ok(verdict.lap_time_s)
}

#[test]
#[ignore = "needs shared/ and python3 with numpy and scipy"]
fn every_circuit_is_legal_and_within_three_thousandths_of_the_best_known() -> Result<()> {
    let circuits = Circuit::all()?;
    assert_eq!(circuits.len(), 12);
    for circuit in circuits {
        let time = refereed_time(&circuit.def()?, &circuit.file)?;
        assert!(time < 1.003 * circuit.best_known, "{}: {time} s", circuit.name);
    }
    Ok(())
}

#[test]
#[ignore = "needs shared/ and python3 with numpy and scipy"]
fn every_circuit_is_legal_in_reverse() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("reversed.csv");
    for circuit in Circuit::all()? {
        let def = circuit.def()?;
        let mut table = String::from("x_m,y_m,w_tr_right_m,w_tr_left_m\n");
        for TrackPoint { position: [x, y, _], width_left, width_right, .. } in
            def.points.iter().rev()
        {
            writeln!(table, "{x},{y},{width_left},{width_right}")?;
        }
        std::fs::write(&file, table)?;
        refereed_time(&def.reversed(), &file)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs shared/ and python3 with numpy and scipy"]
fn circuits_from_other_surveys_are_legal() -> Result<()> {
    for name in ["berlin_2018", "rounded_rectangle"] {
        let file = shared(&format!("data/circuits-other/{name}.csv"));
        refereed_time(&read(&file, &ReadOptions::default())?, &file)?;
    }
    Ok(())
}

//! Other people's files, as they were published.

use std::path::PathBuf;

use sparring_formats::track::{ReadOptions, TrackFile};

fn shared(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../../shared/data", name].iter().collect()
}

fn baked_length(name: &str) -> f64 {
    let file = TrackFile::open(shared(name), &ReadOptions::default()).expect("a readable file");
    assert!(file.notes.is_empty(), "{name}: {:?}", file.notes);
    let track = file.bake().expect("a valid track");
    assert!(track.main().is_closed(), "{name}");
    track.main().length()
}

#[test]
#[ignore = "needs ../shared"]
fn surveyed_circuits_are_closed_and_have_their_reference_lengths() {
    let table = std::fs::read_to_string(shared("circuit-lap-times.csv")).unwrap();
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let length = baked_length(&format!("circuits/{}.csv", cells[0]));
        assert!((length / cells[1].parse::<f64>().unwrap() - 1.0).abs() < 0.01, "{row}: {length}");
    }
    for name in ["Spielberg_centerline", "berlin_2018", "rounded_rectangle"] {
        baked_length(&format!("circuits-other/{name}.csv"));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn mapped_circuits_have_their_official_lengths() {
    for (name, official) in [("be-1925", 7004.0), ("jp-1962", 5807.0), ("mc-1929", 3337.0)] {
        let length = baked_length(&format!("circuits-other/{name}.geojson"));
        assert!((length / official - 1.0).abs() < 0.02, "{name}: {length}");
    }
}

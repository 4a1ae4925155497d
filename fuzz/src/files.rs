//! The files and packets that the engine's inner crates read.

use sparring_drive::practice::Notes;
use sparring_formats::igc::Flight;
use sparring_formats::terrain::{self, TerrainFile};
use sparring_formats::track::{self, TrackFile};
use sparring_formats::{FileError, Text, garage, radio_log};
use sparring_sim::circuit::CarSpec;
use sparring_sim::sky::Wing;
use sparring_table::layout::Layout;
use sparring_table::protocol::{Command, Notification};
use sparring_zone::{Identity, Zone};

/// A refusal has a cause and a remedy.
fn accepted<T>(outcome: Result<T, FileError>) -> Option<T> {
    let is_explained = |error: &FileError| !error.cause.is_empty() && !error.remedy.is_empty();
    outcome.inspect_err(|error| assert!(is_explained(error), "{error:?}")).ok()
}

/// A track that bakes has a finite road, and comes back from our own format as it was.
pub fn track(name: &str, bytes: &[u8]) {
    let options = track::ReadOptions::default();
    let Some(file) = accepted(TrackFile::from_bytes(name, bytes, &options)) else { return };
    let Some(baked) = accepted(file.bake()) else { return };
    for sample in baked.main().samples() {
        let figures = [sample.height, sample.curvature, sample.edges.width(), sample.walls.width()];
        assert!(sample.position.is_finite() && figures.iter().all(|figure| figure.is_finite()));
    }
    let saved = track::to_toml(&file.def);
    let again = TrackFile::from_bytes("a.toml", saved.as_bytes(), &options).expect("our own file");
    assert_eq!(again.def.points, file.def.points);
}

/// Terrain has finite heights.
pub fn terrain(name: &str, bytes: &[u8]) {
    let mut options = terrain::ReadOptions::default();
    // A mesh is sampled at 60,000 places or more unless it is told otherwise, which is slow.
    options.cell_size = Some(1e6);
    let Some(file) = accepted(TerrainFile::from_bytes(name, bytes, &options)) else { return };
    assert!(file.field.height_range().iter().all(|height| height.is_finite()));
    file.frame.from_globe(file.frame.to_globe(file.field.grid().bounds().centre()));
}

/// Heightmaps without a header are told apart by their names.
pub fn heightmap(bytes: &[u8]) {
    for name in ["a.png", "a.raw", "a.r32", "N46E007.hgt"] {
        terrain(name, bytes);
    }
}

/// A flight goes forward in time, and can be written and read again.
pub fn flight(bytes: &[u8]) {
    let Some(flight) = accepted(Flight::from_bytes("a.igc", bytes)) else { return };
    assert!(flight.airborne().unwrap_or_default().is_sorted_by(|a, b| a.time < b.time));
    Flight::from_bytes("a.igc", flight.to_igc().as_bytes()).expect("our own file");
}

/// Any recording can be put through the estimator.
pub fn radio_log(bytes: &[u8]) {
    let log = Text::decode("a.csv", bytes).and_then(|text| radio_log::read(&text));
    let Some(log) = accepted(log) else { return };
    log.review(log.layout.clone().or_else(|| log.learn_layout()).as_ref(), 0.03);
}

/// A layout's code names that layout.
pub fn layout(bytes: &[u8]) {
    let Ok(layout) = String::from_utf8_lossy(bytes).parse::<Layout>() else { return };
    let code = layout.to_string();
    assert_eq!(code.parse::<Layout>().map(|again| again.to_string()), Ok(code));
}

/// Cars, wings, garages and practice notes. Those that we write read back the same.
pub fn own_file(bytes: &[u8]) {
    let Some(text) = accepted(Text::decode("a.toml", bytes)) else { return };
    let reread = |saved: String| Text::decode("a.toml", saved.as_bytes()).expect("our own file");
    accepted(CarSpec::read(&text).map(|car| car.profile()));
    accepted(Wing::read(&text));
    if let Some(cars) = accepted(garage::read(&text)) {
        garage::read(&reread(garage::write(&cars))).expect("our own file");
    }
    if let Ok(notes) = Notes::from_json(text.as_str()) {
        assert_eq!(Notes::from_json(&notes.to_json()), Ok(notes));
    }
}

/// What comes from a table car, and from the other members of a zone.
pub fn packets(bytes: &[u8]) {
    let commands = Command::decode(bytes).map(|it| Command::decode(&it.encode()));
    assert_ne!(commands, Some(None));
    assert!(Notification::decode(bytes).is_none_or(|news| news.charge().is_finite()));
    let mut zone = Zone::<Vec<u32>>::new(Identity::new(2, "Bo", 7), 0.0);
    for now in [0.1, 0.5, 3.0] {
        _ = zone.handle_message(now, 1, bytes);
        zone.handle_timeout(now);
        assert!(zone.bots(now).all(|bot| bot.position.iter().all(|part| part.is_finite())));
        while zone.poll_transmit().is_some() {}
    }
}

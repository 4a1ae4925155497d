//! Files with bytes changed at random.

use sparring_core::random::Stream;
use sparring_formats::{Text, garage, radio_log};
use sparring_table::layout::Layout;

use crate::{maps, native, parse, tables};

const SPLINTERS: [&str; 16] = [
    "\"", ",", ";", "\n", "#", "-", "[", "]", "{", "<", "<!--", "é", "\0", "1e308", "nan",
    "\u{feff}",
];

fn damaged(original: &str, chance: &mut Stream) -> Vec<u8> {
    let mut bytes = original.as_bytes().to_vec();
    for _ in 0..=chance.index(3) {
        let from = chance.index(bytes.len());
        let to = (from + chance.index(4)).min(bytes.len());
        bytes.splice(from..to, SPLINTERS[chance.index(SPLINTERS.len())].bytes());
    }
    bytes
}

#[test]
fn a_damaged_file_is_read_or_refused_with_a_remedy_and_a_line_that_it_has() {
    let mut chance = Stream::new(1, 0, "damage");
    let table = format!("x,y,right,left\n{}", tables::ROWS);
    let files = [
        ("t.csv", table.as_str()),
        ("t.geojson", &maps::square()),
        ("t.gpx", maps::GPX),
        ("t.toml", native::EVERYTHING),
    ];
    for (name, original) in files {
        let mut refused = 0;
        for _ in 0..2_000 {
            let bytes = damaged(original, &mut chance);
            let Err(error) = parse(name, &bytes) else { continue };
            let lines = 1..=bytes.split(|byte| *byte == b'\n').count();
            assert!(error.line.is_none_or(|line| lines.contains(&line)), "{error}");
            assert!(!error.cause.is_empty() && !error.remedy.is_empty(), "{error}");
            refused += 1;
        }
        assert!((1_000..2_000).contains(&refused), "{name}: {refused}");
    }
}

#[test]
fn a_damaged_garage_recording_or_layout_code_is_read_or_refused() {
    const GARAGE: &str = r#"format = 1
[[car]]
device = "HYBRID-01"
name = "Zoé"
level = "fast"
[car.measured]
delay = 0.03
[[layout]]
code = "SR3GR3"
line = [0.5, -0.5]"#;
    const LOG: &str =
        "t_ms;richtung;auto;notiz;bytes_hex\n0;mark;;sparring 1;\n1.5;rx;A;;af 01 9c\n";
    let mut chance = Stream::new(1, 0, "damage");
    let mut check = |original: &str, is_read: fn(&Text) -> bool| {
        let texts =
            (0..500).filter_map(|_| Text::decode("a", &damaged(original, &mut chance)).ok());
        let read = texts.filter(is_read).count();
        assert!(read < 400 && is_read(&Text::decode("a", original.as_bytes()).unwrap()), "{read}");
    };
    check(GARAGE, |text| garage::read(text).is_ok());
    check(LOG, |text| radio_log::read(text).is_ok());
    check("SR3 GLR2GR2G2@90", |text| text.as_str().parse::<Layout>().is_ok());
}

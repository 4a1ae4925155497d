//! Files with bytes changed at random.

use sparring_core::random::Stream;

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

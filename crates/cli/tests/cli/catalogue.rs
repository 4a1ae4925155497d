//! `sparring tracks` and `sparring cars`.

use sparring_drive::track::builtin;
use sparring_sim::circuit::CarSpec;

use crate::desk::{Desk, assert_has};

#[test]
fn everything_built_in_is_listed() {
    let desk = Desk::new();
    assert_has(&desk.ok("tracks").out, builtin::NAMES);
    assert_has(&desk.ok("cars").out, &CarSpec::NAMES);
    desk.refuses("cars modell", &["did you mean `model`?"]);
}

#[test]
fn a_copy_behaves_like_its_original_even_as_powershell_saves_it() {
    let desk = Desk::new();
    for (command, file) in [("tracks hill-climb", "track.toml"), ("cars kart", "car.toml")] {
        let text = format!("\u{feff}{}", desk.ok(command).out.replace('\n', "\r\n"));
        desk.write(file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    }
    let time = |arguments| desk.json(arguments)["lap_time_s"].clone();
    assert_eq!(time("line track.toml --car car.toml"), time("line hill-climb --car kart"));
}

#[test]
fn a_converted_file_keeps_the_flags_that_it_was_read_with() {
    let desk = Desk::new();
    desk.write("a.csv", "x;y\n0;0\n100,5;0\n200;50\n");
    let toml = desk.ok("tracks a.csv --width 9 --open --reverse").out;
    assert_has(&toml, &["closed = false\nreverse = true\nwidth = 9.0\n", "{ x = 100.5, y = 0.0 }"]);
}

#[test]
fn a_file_wins_over_a_built_in_name_but_a_folder_does_not() {
    let desk = Desk::new();
    desk.write("oval", "0,0\n200,0\n");
    desk.write("demo/notes.txt", "");
    assert_eq!(desk.json("line oval")["closed"], false);
    assert_eq!(desk.json("line demo")["closed"], true);
}

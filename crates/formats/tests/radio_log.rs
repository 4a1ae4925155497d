//! Recordings of table cars' radio traffic.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use sparring_core::random::Stream;
use sparring_formats::{FileError, Text, radio_log};
use sparring_table::review::{Direction, Record, Recording};

fn read(file: impl AsRef<[u8]>) -> Result<Recording, FileError> {
    radio_log::read(&Text::decode("run.csv", file.as_ref())?)
}

fn write(recording: &Recording) -> String {
    let mut writer = radio_log::Writer::new(Vec::new(), recording.cars.clone(), None).unwrap();
    recording.records.iter().for_each(|record| writer.write(record).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn any_names_read_back_and_none_is_a_formula() {
    const PARTS: [&str; 10] = ["=", "+", "-", "@", "'", ";", ",", "#", "é", "a\"b"];
    let mut chance = Stream::new(1, 0, "names");
    for _ in 0..300 {
        let mut name = |car| format!("{}{}{car}", PARTS[chance.index(10)], PARTS[chance.index(10)]);
        let record = |car| Record {
            microseconds: 1500 * car as u64,
            direction: [Direction::Sent, Direction::Heard][car % 2],
            car,
            bytes: vec![0xaf, car as u8],
        };
        let (cars, records) = ((0..3).map(&mut name).collect(), (0..3).map(record).collect());
        let recording = Recording { layout: None, cars, records };
        let file = write(&recording);
        let mut rows = csv::ReaderBuilder::new().delimiter(b';').from_reader(file.as_bytes());
        assert!(rows.records().all(|row| !row.unwrap()[2].starts_with(['=', '+', '-', '@'])));
        assert_eq!(read(&file), Ok(recording), "{file}");
    }
}

#[test]
fn a_recording_may_have_been_through_a_spreadsheet() {
    let clean = read("t_ms;richtung;auto;notiz;bytes_hex\n0;tx;Red;;af01\n1200.5;rx;Red;;af 02\n");
    for file in [
        "Monday\n\nAuto\tT (ms)\tBytes Hex\tRichtung\nRed\t0\tAF01\tTX\n\nRed\t1.200,5\taf02\trx\n",
        "t_ms,richtung,auto,bytes_hex\n0,tx,Red,af01\n\"1,200.5\",rx,\"Red\",af02",
    ] {
        assert_eq!(read(file).unwrap(), clean.clone().unwrap());
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let error = read("t_ms;richtung;auto;bytes_hex\n\n0;tx;Red;af\n\n5;tx;Red;xyz\n").unwrap_err();
    assert_eq!(error.headline(), "run.csv, line 5: `xyz` is no packet");
}

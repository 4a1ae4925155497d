//! Flights in IGC files: ours, other people's, and broken ones.

use std::path::Path;
use std::process::Command;

use sparring_core::random::Stream;
use sparring_formats::igc::{self, Date, Fix, Flight};
use sparring_formats::terrain::{Frame, LatLon};

const DATE: Date = Date { year: 2024, month: 2, day: 29 };

/// Stands for a minute, glides east at 10 m/s for five, and stands again, across midnight.
fn glide(launch: LatLon) -> Flight {
    let frame = Frame::pinned([0.0; 2], launch);
    let fix = |second: u32| {
        let flown = f64::from(second.clamp(60, 360) - 60);
        Fix::new(86_300 + second, frame.to_globe([10.0 * flown, 0.0]), 280.0 - flown)
    };
    Flight::new(DATE, "Юля\nB", "Laminar", (0..600).map(fix).collect())
}

fn parse(text: &str) -> Flight {
    Flight::from_bytes("a.igc", text.as_bytes()).expect("a flight")
}

#[test]
fn a_flight_is_read_back_as_it_was_written() {
    for launch in [LatLon::new(46.999_999_9, 179.99), LatLon::new(-33.5, -0.01)] {
        let (written, read) = (glide(launch), parse(&glide(launch).to_igc()));
        assert_eq!((read.date, &*read.pilot, &*read.glider), (Some(DATE), "Юля B", "Laminar"));
        assert_eq!(read.fixes.len(), 600);
        for (ours, theirs) in written.fixes.iter().zip(&read.fixes) {
            assert_eq!(
                (ours.time, ours.pressure_altitude),
                (theirs.time, theirs.satellite_altitude)
            );
            assert!(ours.place.offset_to(theirs.place).iter().all(|metres| metres.abs() < 1.0));
        }
    }
}

#[test]
fn the_flying_is_found_between_the_standing_whatever_the_recorder_lost() {
    let mut flight = glide(LatLon::new(46.0, 12.0));
    flight.fixes.iter_mut().for_each(|fix| fix.pressure_altitude = 0.0);
    flight.fixes[100].place.latitude += 1.0;
    flight.fixes[150].time -= 1;
    (flight.fixes[200].is_valid, flight.fixes[200].satellite_altitude) = (false, 9000.0);
    let flown = flight.airborne().unwrap();
    let last = flown[flown.len() - 1];
    assert!((300.0..=303.0).contains(&last.time), "{last:?}");
    assert!((last.offset[0] - 3000.0).abs() < 1.0 && last.offset[2] == -300.0, "{last:?}");
    assert!(flown.iter().all(|moment| moment.offset[1].abs() < 1.0 && moment.offset[2] <= 0.0));
    flight.fixes.truncate(60);
    assert_eq!(flight.airborne(), None);
}

#[test]
fn a_lost_line_is_reported_and_a_file_of_them_is_refused() {
    let text = glide(LatLon::new(46.0, 12.0)).to_igc();
    let cut = parse(&text[..text.len() - 9]);
    assert_eq!(cut.fixes.len(), 599);
    assert!(cut.notes[0].starts_with("line 608") && cut.notes[0].contains("cut short"));
    let refusal = |text: &str| Flight::from_bytes("a.igc", text.as_bytes()).unwrap_err();
    let error = refusal(&text.replace("N012", "X012"));
    assert!(error.line == Some(9) && error.cause.contains("latitude"), "{error}");
    assert!(refusal("x,y\n1,2\n").cause.contains("no fixes"));
}

#[test]
fn a_few_wrong_bytes_hardly_ever_cost_the_flight() {
    let (text, mut chance) = (glide(LatLon::default()).to_igc(), Stream::new(1, 0, "damage"));
    let mut whole = 0;
    for _ in 0..300 {
        let mut bytes = text.clone().into_bytes();
        for _ in 0..5 {
            bytes[chance.index(text.len())] = b"0129-BH\n\xe9"[chance.index(9)];
        }
        let flown = Flight::from_bytes("a.igc", &bytes).ok().and_then(|log| log.airborne());
        let flown = flown.unwrap_or_default();
        assert!(flown.is_sorted_by(|a, b| a.time < b.time));
        whole += usize::from(flown.len() > 290);
    }
    assert!(whole > 290, "{whole}");
}

#[test]
#[ignore = "needs python3 with aerofiles"]
fn aerofiles_reads_what_we_write() {
    const SCRIPT: &str = "import sys, aerofiles.igc
igc = aerofiles.igc.Reader().read(open(sys.argv[1], encoding='utf-8'))
fixes, header = igc['fix_records'][1], igc['header'][1]
print([fault for faults, _ in igc.values() for fault in faults], header['utc_date'], len(fixes))
print(*(fixes[-1][key] for key in ['time', 'lat', 'gps_alt']), round(fixes[0]['lon'], 5))";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, glide(LatLon::new(-33.5, -70.25)).to_igc()).unwrap();
    let output = Command::new("python3").args(["-c", SCRIPT]).arg(file.path()).output().unwrap();
    let [printed, errors] = [output.stdout, output.stderr].map(|t| String::from_utf8(t).unwrap());
    assert_eq!(printed, "[] 2024-02-29 600\n00:08:19 -33.5 -20 -70.25\n", "{errors}");
}

#[test]
#[ignore = "needs ../shared"]
fn real_logs_give_all_their_fixes_and_one_unbroken_flight() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/igc");
    let logs = [
        ("hg-forbes-1s", 13171, 2018, 220..226),
        ("hg-florida-3s", 2187, 2016, 107..112),
        ("hg-dalby-stale-fixes", 9722, 2017, 110..130),
        ("pg-friuli-1s", 5380, 2016, 87..90),
        ("pg-lazio-two-flights", 14819, 2019, 175..183),
        ("sailplane-nz-midnight", 5367, 2009, 257..261),
    ];
    for (name, fixes, year, minutes) in logs {
        let flight = igc::read(folder.join(format!("{name}.igc"))).unwrap();
        assert_eq!((flight.fixes.len(), flight.date.unwrap().year), (fixes, year));
        assert!(flight.notes.is_empty() && flight.fixes.is_sorted_by_key(|fix| fix.time));
        let flown = flight.airborne().unwrap();
        let last = flown[flown.len() - 1];
        assert!(minutes.contains(&(last.time as u32 / 60)), "{name}: {last:?}");
        for pair in flown.windows(2) {
            let moved = [0, 1, 2].map(|axis| (pair[1].offset[axis] - pair[0].offset[axis]).abs());
            let limit = 80.0 * (pair[1].time - pair[0].time);
            assert!(moved.iter().all(|metres| *metres < limit), "{name}: {pair:?}");
        }
    }
}

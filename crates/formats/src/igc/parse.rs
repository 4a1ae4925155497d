//! Reads the fixes (B records) and three of the headers (H records).

use std::ops::Range;

use super::{DAY, Date, Fix, Flight};
use crate::terrain::LatLon;
use crate::{FileError, Text, quoted};

/// A clock that goes back by more seconds than this has gone on into the next day.
const LONGEST_SLIP: u32 = 3600;

pub(super) fn flight(text: &Text) -> Result<Flight, FileError> {
    let mut flight = Flight::default();
    let (mut faults, mut first_fault) = (0, None);
    for (number, line) in (1..).zip(text.as_str().lines().map(str::trim)) {
        if line.starts_with('H') {
            header(&mut flight, line);
        } else if line.starts_with('B') {
            let fault = fix(line).and_then(|fix| append(&mut flight.fixes, fix)).err();
            faults += usize::from(fault.is_some());
            first_fault = first_fault.or(fault.map(|cause| (number, line, cause)));
        }
    }
    let remedy = "use the IGC file as the recorder wrote it";
    if let Some((number, line, cause)) = first_fault {
        let cause = format!("the fix {} {cause}", quoted(line));
        // Recorders lose a line now and then, and the last one when their battery fails.
        if 10 * (faults - 1) >= flight.fixes.len() {
            return Err(text.error(cause, remedy).on_line(number));
        }
        flight.notes.push(format!("line {number}: {cause}; faulty fixes left out: {faults}"));
    }
    if flight.fixes.is_empty() {
        return Err(text.error("it has no fixes (lines that begin with B)", remedy));
    }
    Ok(flight)
}

/// `HFDTE030118`, `HFDTEDATE:030118,01` or `HFPLTPILOTINCHARGE: A. Name`.
fn header(flight: &mut Flight, line: &str) {
    let Some((subject, rest)) = line.get(2..).and_then(|line| line.split_at_checked(3)) else {
        return;
    };
    let value = rest.split_once(':').map_or(rest, |(_, value)| value).trim();
    let words = || value.replace(char::is_control, " ").chars().take(120).collect();
    match subject {
        "DTE" => flight.date = flight.date.or_else(|| date(value)),
        "PLT" => flight.pilot = words(),
        "GTY" => flight.glider = words(),
        _ => {}
    }
}

fn date(text: &str) -> Option<Date> {
    let (day, month, year) = (digits(text, 0..2)?, digits(text, 2..4)?, digits(text, 4..6)?);
    let year = (year + if year < 80 { 2000 } else { 1900 }) as u16;
    let is_date = (1..=31).contains(&day) && (1..=12).contains(&month);
    is_date.then_some(Date { year, month: month as u8, day: day as u8 })
}

fn digits(line: &str, columns: Range<usize>) -> Option<u32> {
    line.get(columns).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?.parse().ok()
}

/// `B`, `HHMMSS`, `DDMMmmmN`, `DDDMMmmmE`, `A` or `V`, two altitudes of five characters, and then
/// whatever else the recorder measures.
fn fix(line: &str) -> Result<Fix, &'static str> {
    if line.len() < 35 {
        return Err("is cut short");
    }
    let field = |columns, limit| digits(line, columns).filter(|&value| value <= limit);
    let clock = || Some(3600 * field(1..3, 23)? + 60 * field(3..5, 59)? + field(5..7, 60)?);
    let angle = |start: usize, end: usize, limit: u32, sides: &str| {
        let (degrees, thousandths) = (field(start..end - 5, limit)?, field(end - 5..end, 60_000)?);
        let sign = [1.0, -1.0][sides.find(line.get(end..=end)?)?];
        let angle = f64::from(degrees) + f64::from(thousandths) / 60_000.0;
        (angle <= f64::from(limit)).then_some(sign * angle)
    };
    let altitude = |columns: Range<usize>| {
        let metres = line.get(columns).and_then(|text| text.trim().parse::<i32>().ok());
        metres.map(f64::from).ok_or("has a faulty altitude")
    };
    Ok(Fix {
        time: clock().ok_or("has a faulty time")?,
        place: LatLon {
            latitude: angle(7, 14, 90, "NS").ok_or("has a faulty latitude")?,
            longitude: angle(15, 23, 180, "EW").ok_or("has a faulty longitude")?,
        },
        is_valid: line.get(24..25) == Some("A"),
        pressure_altitude: altitude(25..30)?,
        satellite_altitude: altitude(30..35)?,
    })
}

/// Adds a fix on the day on which it follows the last. If it does not, one of the two is dropped.
fn append(fixes: &mut Vec<Fix>, fix: Fix) -> Result<(), &'static str> {
    let since = |earlier: &Fix| (fix.time + DAY - earlier.time % DAY) % DAY;
    // One wrong digit in a time must not shift, or rule out, all the fixes after it.
    let was_last_wrong =
        matches!(&fixes[..], [.., before, last] if since(before) < last.time - before.time);
    fixes.truncate(fixes.len() - usize::from(was_last_wrong));
    let time = match fixes.last() {
        Some(last) if since(last) > DAY - LONGEST_SLIP => None,
        Some(last) => last.time.checked_add(since(last)),
        None => Some(fix.time),
    };
    fixes.extend(time.map(|time| Fix { time, ..fix }));
    if was_last_wrong || time.is_none() { Err("is earlier than the one before it") } else { Ok(()) }
}

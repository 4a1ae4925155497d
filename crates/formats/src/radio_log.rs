//! Recordings of the radio traffic of table cars, in the CSV form that OmegaSim exports.
//!
//! Ours have OmegaSim's first five columns, and begin with a mark that gives a version and the layout.

use std::io::{self, Write};
use std::path::Path;

use csv::{Terminator, WriterBuilder};
use sparring_table::layout::Layout;
use sparring_table::review::{Direction, Record, Recording};

use crate::sheet::{DecimalMark, LOOK_AHEAD, Row, SEPARATORS, key, rows};
use crate::{FileError, Text, bytes, quoted};

const FORMAT: u32 = 1;
const COLUMNS: [&str; 5] = ["t_ms", "richtung", "auto", "notiz", "bytes_hex"];
const MARK: &str = "sparring";
/// What a formula can begin with. The apostrophe is among them so that it reads back too.
const FORMULA: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];
/// The longest time that a row may have, in milliseconds: long enough for a date since 1970.
const LATEST: f64 = 1e13;
/// A recording with more names than this has its columns mixed up.
const MOST_CARS: usize = 64;
/// Four cars fill this in about eight hours.
const MOST_BYTES: usize = 256 << 20;

/// Writes packets as they come.
#[derive(Debug)]
pub struct Writer<W: Write> {
    rows: csv::Writer<W>,
    cars: Vec<String>,
}

impl<W: Write> Writer<W> {
    /// Begins the recording of these cars.
    pub fn new(mut out: W, cars: Vec<String>, layout: Option<&Layout>) -> io::Result<Self> {
        out.write_all("\u{feff}".as_bytes())?;
        let mut rows =
            WriterBuilder::new().delimiter(b';').terminator(Terminator::CRLF).from_writer(out);
        let layout = layout.map(|layout| format!(" {layout}")).unwrap_or_default();
        rows.write_record(COLUMNS)?;
        rows.write_record(["0", "mark", "", &format!("{MARK} {FORMAT}{layout}"), ""])?;
        Ok(Self { rows, cars: cars.into_iter().map(as_text).collect() })
    }

    /// Adds a packet.
    pub fn write(&mut self, record: &Record) -> io::Result<()> {
        let time = format!("{:.1}", record.microseconds as f64 / 1000.0);
        let direction = if record.direction == Direction::Sent { "tx" } else { "rx" };
        let car = self.cars.get(record.car).map_or("", String::as_str);
        let bytes: Vec<_> = record.bytes.iter().map(|byte| format!("{byte:02x}")).collect();
        Ok(self.rows.write_record([&time, direction, car, "", &bytes.join(" ")])?)
    }

    /// Flushes the writer and gives it back.
    pub fn finish(self) -> io::Result<W> {
        self.rows.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// A spreadsheet takes a cell that begins like a sum for one, unless an apostrophe comes first.
fn as_text(name: String) -> String {
    if name.starts_with(FORMULA) { format!("'{name}") } else { name }
}

/// Reads a file as a recording.
pub fn open(path: &Path) -> Result<Recording, FileError> {
    let text = Text::decode_any_size(&path.display().to_string(), &bytes::read(path, MOST_BYTES)?)?;
    read(&text)
}

/// Reads a recording of ours or of OmegaSim's. Its times then count from its first packet.
pub fn read(text: &Text) -> Result<Recording, FileError> {
    let (header, separator) = find_header(text)?;
    let columns = COLUMNS.map(|name| column(&header, name).unwrap_or(usize::MAX));
    let is_body = |row: &Row| row.line > header.line && row.cells != header.cells;
    let body = || rows(text.as_str(), separator).filter(is_body);
    let top: Vec<Row> = body().take(100 * LOOK_AHEAD).collect();
    let mark = DecimalMark::of(top.iter().map(|row| row.cell(columns[0])));
    let mut recording = Recording::default();
    for row in body() {
        read_row(columns.map(|column| row.cell(column)), mark, &mut recording)
            .map_err(|(cause, remedy)| text.error(cause, remedy).on_line(row.line))?;
    }
    recording.records.sort_by_key(|record| record.microseconds);
    let Some(first) = recording.records.first().map(|record| record.microseconds) else {
        return Err(text.error("it holds no packets", "record while a car is connected"));
    };
    recording.records.iter_mut().for_each(|record| record.microseconds -= first);
    Ok(recording)
}

fn column(header: &Row, name: &str) -> Option<usize> {
    header.cells.iter().position(|cell| key(cell) == key(name))
}

/// The header, below any title, and what parts its names.
fn find_header(text: &Text) -> Result<(Row, u8), FileError> {
    let is_header = |row: &Row| {
        ["t_ms", "richtung", "auto", "bytes_hex"].iter().all(|name| column(row, name).is_some())
    };
    let header = |separator| rows(text.as_str(), separator).take(LOOK_AHEAD).find(is_header);
    SEPARATORS.into_iter().find_map(|separator| Some((header(separator)?, separator))).ok_or_else(
        || {
            text.error(
                "no line names the columns `t_ms`, `richtung`, `auto` and `bytes_hex`",
                "give a file from `sparring table --record`, or OmegaSim's ch-telemetrie CSV",
            )
        },
    )
}

type Complaint = (String, &'static str);

fn read_row(
    cells: [&str; 5],
    mark: DecimalMark,
    recording: &mut Recording,
) -> Result<(), Complaint> {
    let [time, direction, car, note, bytes] = cells;
    let direction = match direction.to_lowercase().as_str() {
        "tx" => Direction::Sent,
        "rx" => Direction::Heard,
        "mark" => return read_mark(note, recording),
        // An empty row, or a remark in the first column.
        "" if bytes.is_empty() => return Ok(()),
        _ => return Err((format!("{} is no direction", quoted(direction)), "use tx, rx or mark")),
    };
    let milliseconds = mark.parse(time).filter(|it| (0.0..LATEST).contains(it));
    let milliseconds: f64 = milliseconds.ok_or_else(|| {
        (
            format!("{} is no time", quoted(time)),
            "give milliseconds, all with the same decimal mark",
        )
    })?;
    let bytes = hexadecimal(bytes).ok_or_else(|| {
        (format!("{} is no packet", quoted(bytes)), "write each byte as two hexadecimal digits")
    })?;
    let car = car.strip_prefix('\'').filter(|name| name.starts_with(FORMULA)).unwrap_or(car);
    let car = recording.cars.iter().position(|name| name == car).unwrap_or_else(|| {
        recording.cars.push(car.to_owned());
        recording.cars.len() - 1
    });
    if car >= MOST_CARS {
        return Err((format!("it names more than {MOST_CARS} cars"), "check the column `auto`"));
    }
    let microseconds = (1000.0 * milliseconds).round() as u64;
    recording.records.push(Record { microseconds, direction, car, bytes });
    Ok(())
}

/// Other marks than ours are a person's notes.
fn read_mark(note: &str, recording: &mut Recording) -> Result<(), Complaint> {
    let mut words = note.split_whitespace();
    let is_ours = words.next().is_some_and(|word| word.eq_ignore_ascii_case(MARK));
    match words.next().and_then(|word| word.parse::<u32>().ok()).filter(|_| is_ours) {
        Some(..=FORMAT) => recording.layout = words.next().and_then(|code| code.parse().ok()),
        Some(format) => {
            return Err((
                format!("format {format} is not known to this release"),
                "update Sparring",
            ));
        }
        None => {}
    }
    Ok(())
}

fn hexadecimal(text: &str) -> Option<Vec<u8>> {
    let byte = |digits: &[u8]| match *digits {
        [high, low] => {
            Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
        }
        _ => None,
    };
    text.split_whitespace().flat_map(|word| word.as_bytes().chunks(2)).map(byte).collect()
}

//! Cuts a text into rows and cells, by whichever separator it uses.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::number::is_number;

/// In order of preference. A blank stands for any run of blanks.
pub(crate) const SEPARATORS: [u8; 5] = [b'\t', b';', b'|', b',', b' '];

/// How many rows it takes to tell the separator and to find the header.
pub(crate) const LOOK_AHEAD: usize = 100;

/// Cells past this many are not looked at.
const MAX_COLUMNS: usize = 1_000;

/// A row that is not empty.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Where it begins in the file, counted from 1.
    pub(crate) line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub(crate) cells: Vec<String>,
}

impl Row {
    /// A cell that it does not have is empty.
    pub(crate) fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// Whether it begins with `#`, other than a spreadsheet's `#N/A`, `#REF!` and their kin.
    pub(crate) fn is_comment(&self) -> bool {
        let Some(first) = self.cells[0].strip_prefix('#') else { return false };
        let is_shouted =
            !first.is_empty() && !first.contains(|c: char| c.is_lowercase() || c == ' ');
        !(is_shouted && !is_number(first) && self.numbers() > 0)
    }

    pub(crate) fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| is_number(cell)).count()
    }

    /// Whether it looks like a point.
    pub(crate) fn is_data(&self) -> bool {
        !self.is_comment() && self.numbers() >= 2
    }
}

/// The rows of a text. A stray quote in a title or a comment does not run on into the next line.
pub(crate) fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> {
    let mut lines = text.lines().zip(1..);
    let mut parser = ReaderBuilder::new().delimiter(separator).build();
    std::iter::from_fn(move || {
        let (first, line) = lines.find(|(line, _)| !line.trim().is_empty())?;
        let mut record = first.to_owned();
        // A quoted cell may hold line breaks, but only a few are looked for.
        let is_unclosed = |record: &str| record.matches('"').count() % 2 == 1;
        let opens_cell = first.contains(&format!("{}\"", char::from(separator)));
        if is_unclosed(first) && opens_cell && !first.starts_with('#') {
            let rest = lines.clone().take(20).position(|(line, _)| is_unclosed(line));
            record.extend(lines.by_ref().take(rest.map_or(0, |n| n + 1)).map(|(line, _)| line));
        }
        Some(Row { line, cells: cells(&record, separator, &mut parser) })
    })
    .filter(|row| !row.cells.is_empty())
}

fn cells(record: &str, separator: u8, parser: &mut Reader) -> Vec<String> {
    let tidy = |cell: &str| cell.trim().trim_matches('"').trim().to_owned();
    let mut cells: Vec<String> = if separator == b' ' {
        // The mark of a comment is no cell of its own.
        record.replacen("# ", "#", 1).split_whitespace().take(MAX_COLUMNS).map(tidy).collect()
    } else if record.contains('"') {
        unquoted(record, parser).into_iter().map(|cell| tidy(&cell)).collect()
    } else {
        record.split(char::from(separator)).take(MAX_COLUMNS).map(tidy).collect()
    };
    while cells.last().is_some_and(String::is_empty) {
        cells.pop();
    }
    cells
}

/// The cells of a record that has quotes. A parser is slow to build, so one serves all rows.
fn unquoted(record: &str, parser: &mut Reader) -> Vec<String> {
    let (mut rest, mut cells) = (record.as_bytes(), Vec::new());
    let (mut cell, mut filled) = (vec![0; record.len() + 1], 0);
    parser.reset();
    while cells.len() < MAX_COLUMNS {
        let (result, read, written) = parser.read_field(rest, &mut cell[filled..]);
        (rest, filled) = (&rest[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&cell[..filled]).into_owned());
                filled = 0;
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => break,
        }
    }
    cells
}

/// The separator that leaves the largest share of cells as numbers.
pub(crate) fn separator(text: &str) -> u8 {
    let score = |separator: u8| -> f64 {
        let rows = rows(text, separator).take(2 * LOOK_AHEAD).filter(Row::is_data);
        rows.map(|row| row.numbers() as f64 / row.cells.len() as f64).sum()
    };
    let scored = SEPARATORS.map(|separator| (score(separator), separator));
    let best =
        scored.into_iter().filter(|(score, _)| *score > 0.0).min_by(|a, b| b.0.total_cmp(&a.0));
    best.map_or(b',', |(_, separator)| separator)
}

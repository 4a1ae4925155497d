//! Centre lines in CSV and its relatives.

mod columns;

use columns::{Column, Columns, Quantity};

use super::globe;
use super::survey::{Fix, Survey, check_count};
use crate::sheet::{self, DecimalMark, LOOK_AHEAD, Row, SEPARATORS, is_number, rows};
use crate::{FileError, Text, quoted};

const ADD_HEADER: &str = "name the columns in a header such as `x_m,y_m,w_tr_right_m,w_tr_left_m`";

pub(super) fn read(text: &Text) -> Result<Survey, FileError> {
    let separator = sheet::separator(text.as_str());
    let (mut columns, first_line) = find_columns(text, separator)?;
    // Counting lines is far quicker than cutting them into cells.
    let is_row = |line: &&str| !line.starts_with('#') && line.bytes().any(|it| it.is_ascii_digit());
    check_count(text, text.as_str().lines().skip(first_line - 1).filter(is_row).count())?;
    let body =
        || rows(text.as_str(), separator).filter(|row| row.line >= first_line && !row.is_comment());
    let has_units = body().next().is_some_and(|row| columns.take_units(&row));
    columns.check(text)?;
    let mark = decimal_mark(&columns, body());
    let table = Table { text, columns, mark, separator };

    let mut survey = Survey::default();
    for row in body().skip(usize::from(has_units)) {
        survey.fixes.push(table.fix(&row)?);
    }
    if survey.fixes.is_empty() {
        let error = text.error("there are no points below the header", "add a row for each point");
        return Err(error.on_line(first_line - 1));
    }
    table.note_unread_widths(&mut survey);
    table.check_height(&survey)?;
    table.place(survey)
}

/// The columns, and the line on which the points begin.
fn find_columns(text: &Text, separator: u8) -> Result<(Columns, usize), FileError> {
    // NumPy writes the header as it was given, whatever separates the numbers.
    for separator in std::iter::once(separator).chain(SEPARATORS) {
        let mut top = rows(text.as_str(), separator).take(LOOK_AHEAD).peekable();
        while let Some(row) = top.next() {
            let next_line = row.line + 1;
            let is_prose = separator == b' '
                && top.peek().is_none_or(|next| next.cells.len() != row.cells.len());
            if let Some(columns) = Columns::from_header(row).filter(|_| !is_prose) {
                return Ok((columns, next_line));
            }
        }
    }
    let top: Vec<Row> = rows(text.as_str(), separator).take(LOOK_AHEAD).collect();
    let Some(first) = top.iter().position(Row::is_data) else {
        let remedy = "give a row of at least x and y for each point, or use GeoJSON, GPX or TOML";
        return Err(text.error("no table of numbers was found", remedy));
    };
    let count = top[first].cells.len();
    if let Some(above) = top[..first].last().filter(|above| above.cells.len() == count) {
        let cause = format!("no columns for x and y are among {}", quoted(&above.cells.join(", ")));
        return Err(text.error(cause, ADD_HEADER).on_line(above.line));
    }
    let line = top[first].line;
    Columns::by_order(count).map(|columns| (columns, line)).ok_or_else(|| {
        let cause = format!("{count} columns without a header could mean several things");
        text.error(cause, ADD_HEADER).on_line(line)
    })
}

fn decimal_mark(columns: &Columns, body: impl Iterator<Item = Row>) -> DecimalMark {
    let top: Vec<Row> = body.take(10 * LOOK_AHEAD).collect();
    DecimalMark::of(top.iter().flat_map(|row| columns.cells(row)))
}

struct Table<'a> {
    text: &'a Text,
    columns: Columns,
    mark: DecimalMark,
    separator: u8,
}

impl Table<'_> {
    fn fix(&self, row: &Row) -> Result<Fix, FileError> {
        if row.cells.len() > self.columns.count() {
            let cause =
                format!("{} cells stand under {} columns", row.cells.len(), self.columns.count());
            let remedy = match self.separator {
                b',' => "name every column; with decimal commas, separate the cells by semicolons",
                _ => "name every column",
            };
            return Err(self.text.error(cause, remedy).on_line(row.line));
        }
        let value = |quantity| self.columns.get(quantity).map(|c| self.value(row, c)).transpose();
        let [x, y] = self.columns.position;
        let position = [value(x)?, value(y)?].map(Option::unwrap_or_default);
        let widths = match (value(Quantity::Left)?, value(Quantity::Right)?) {
            (Some(left), Some(right)) => Some([left, right]),
            _ => value(Quantity::Width)?.map(|width| [0.5 * width; 2]),
        };
        let (height, bank) = (value(Quantity::Height)?, value(Quantity::Bank)?.unwrap_or(0.0));
        Ok(Fix { position, place: None, height, widths, bank, line: row.line })
    }

    fn value(&self, row: &Row, column: &Column) -> Result<f64, FileError> {
        let cell = column.cell(row);
        if let Some(number) = self.mark.parse(cell) {
            return Ok(number * column.unit.unwrap_or(1.0));
        }
        let name = quoted(&column.name);
        let example = if self.mark == DecimalMark::Point { "-12.5" } else { "-12,5" };
        let error = if cell.is_empty() {
            self.text.error(format!("column {name} is empty"), "fill it in, or remove the row")
        } else if is_number(cell) {
            self.text.error(
                format!(
                    "{} in column {name} has another decimal mark than the numbers before",
                    quoted(cell)
                ),
                format!("write them all like {example}"),
            )
        } else {
            self.text.error(
                format!("{} in column {name} is not a number", quoted(cell)),
                format!("write it like {example}, remove the row, or begin a comment with `#`"),
            )
        };
        Err(error.on_line(row.line))
    }

    /// Widths under names that we do not know would otherwise be lost without a word.
    fn note_unread_widths(&self, survey: &mut Survey) {
        let unknown: Vec<String> = self.columns.unknown().take(8).map(quoted).collect();
        if survey.fixes[0].widths.is_none() && !unknown.is_empty() {
            survey.notes.push(format!("found no widths, and did not use {}", unknown.join(", ")));
        }
    }

    /// Many engines have y up. Their tracks would be read as walls of death.
    fn check_height(&self, survey: &Survey) -> Result<(), FileError> {
        let extent = |of: fn(&Fix) -> f64| extent(survey.fixes.iter().map(of));
        let [east, north] = [extent(|fix| fix.position[0]), extent(|fix| fix.position[1])];
        let up = extent(|fix| fix.height.unwrap_or(0.0));
        if self.columns.position[0] == Quantity::X
            && !is_in_degrees(survey)
            && up > 2.0 * north
            && up > 0.25 * east
        {
            let cause = format!("z spans {up:.0} m and y only {north:.0} m, so y seems to be up");
            let remedy = "x is east, y north and z up: swap the names of y and z in the header";
            return Err(self.text.error(cause, remedy).on_line(self.columns.line()));
        }
        Ok(())
    }

    /// Puts the points in metres, if they are in degrees.
    fn place(&self, mut survey: Survey) -> Result<Survey, FileError> {
        let x = self.columns.get(self.columns.position[0]);
        if self.columns.position[0] == Quantity::Longitude {
            survey.project(self.text)
        } else if !is_in_degrees(&survey) {
            Ok(survey)
        } else if x.is_some_and(|x| x.name.eq_ignore_ascii_case("x") && x.unit.is_none()) {
            // This is how GIS programs export degrees.
            survey.notes.push("took x and y for longitude and latitude".to_owned());
            survey.project(self.text)
        } else {
            let cause =
                "the points look like longitude and latitude: as metres they span less than 1";
            let remedy =
                "name their columns `lon` and `lat` in a header, so that their order is known";
            Err(self.text.error(cause, remedy).on_line(survey.fixes[0].line))
        }
    }
}

/// No track fits in a square metre, and none spans a degree.
fn is_in_degrees(survey: &Survey) -> bool {
    let span = |axis: usize| extent(survey.fixes.iter().map(|fix| fix.position[axis]));
    let [x, y] = survey.fixes[0].position;
    let span = span(0).max(span(1));
    span > 0.0 && span < 1.0 && (globe::holds(x, y) || globe::holds(y, x))
}

fn extent(values: impl Iterator<Item = f64>) -> f64 {
    let limits = (f64::INFINITY, f64::NEG_INFINITY);
    let (least, most) = values.fold(limits, |(least, most), v| (least.min(v), most.max(v)));
    most - least
}

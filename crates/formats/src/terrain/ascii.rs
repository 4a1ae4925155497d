//! ESRI's ASCII grid: a few lines of keys, then the heights from the north-west corner on.

use super::raster::{Raster, check_claim, count_cells};
use super::system::System;
use super::{Source, TerrainFile};
use crate::text::decimal;
use crate::{FileError, Text, quoted, suggest};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "yllcorner",
    "xllcenter",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];

pub(super) fn read(source: &mut Source) -> Result<TerrainFile, FileError> {
    let top = Text::decode_any_size(source.name(), &source.head)?;
    let mut header = Header { text: &top, entries: Vec::new() };
    for (number, line) in lines(&top).take_while(|(_, line)| is_key(line)) {
        header.add(number, line)?;
    }
    let size = [header.count("ncols")?, header.count("nrows")?];
    let [east, north] = [header.step("dx")?, header.step("dy")?];
    let [west, south] = [header.first_centre('x', east)?, header.first_centre('y', north)?];
    let cells = count_cells(source, size)?;
    check_claim(source, size, 2 * cells, 1)?;
    let values =
        heights(&source.text()?, size, header.get("nodata_value").map(|(_, value)| value))?;
    let (first, step) = ([west, south + (size[1] - 1) as f64 * north], [east, -north]);
    let system = system_beside(source).unwrap_or_else(|| System::guess(source, first, step));
    Raster { size, first, step, system, values, scale: [1.0, 0.0] }.finish(source)
}

/// Those that say something, with their numbers.
fn lines(text: &Text) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.as_str().lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// `nan` and `inf` begin with a letter too.
fn is_key(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && words(line).next().and_then(decimal).is_none()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|c: char| c.is_whitespace() || c == ';');
    words.map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty())
}

/// The coordinate system in the `.prj` file of the same name, if there is one.
fn system_beside(source: &Source) -> Option<System> {
    source.folder?;
    let open = |extension| Text::open(&source.path().with_extension(extension)).ok();
    System::from_wkt(open("prj").or_else(|| open("PRJ"))?.as_str())
}

struct Header<'a> {
    text: &'a Text,
    /// Key, line and value.
    entries: Vec<(&'static str, usize, f64)>,
}

impl Header<'_> {
    fn add(&mut self, number: usize, line: &str) -> Result<(), FileError> {
        let refuse = |cause, remedy: &str| Err(self.text.error(cause, remedy).on_line(number));
        let line = line.replace([':', '='], " ");
        let mut words = words(&line);
        let typed = words.next().unwrap_or_default();
        let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(typed)) else {
            let cause = format!("{} is not a key of an ESRI ASCII grid", quoted(typed));
            return refuse(cause, &suggest(typed, &KEYS));
        };
        if self.get(key).is_some() {
            return refuse(format!("`{key}` is given twice"), "remove one");
        }
        let (Some(value), None) = (words.next().and_then(decimal), words.next()) else {
            return refuse(format!("`{key}` is not followed by one number"), "correct it");
        };
        self.entries.push((key, number, value));
        Ok(())
    }

    /// A key's line and value.
    fn get(&self, key: &str) -> Option<(usize, f64)> {
        self.entries.iter().find(|entry| entry.0 == key).map(|&(_, line, value)| (line, value))
    }

    fn required(&self, key: &str, rule: &str, holds: fn(f64) -> bool) -> Result<f64, FileError> {
        let (line, value) = self.get(key).ok_or_else(|| {
            let remedy = "begin with lines for ncols, nrows, xllcorner, yllcorner and cellsize";
            self.text.error(format!("the header has no `{key}`"), remedy)
        })?;
        if holds(value) {
            return Ok(value);
        }
        Err(self.text.error(format!("`{key}` is {value:?}"), format!("give {rule}")).on_line(line))
    }

    fn count(&self, key: &str) -> Result<usize, FileError> {
        let is_count = |value: f64| value >= 2.0 && value.fract() == 0.0;
        Ok(self.required(key, "a whole number from 2 up", is_count)? as usize)
    }

    fn step(&self, own_key: &str) -> Result<f64, FileError> {
        let key = if self.get(own_key).is_some() { own_key } else { "cellsize" };
        self.required(key, "a number above 0", |step| step > 0.0 && step.is_finite())
    }

    /// One coordinate of the south-west cell's centre.
    fn first_centre(&self, axis: char, step: f64) -> Result<f64, FileError> {
        let centre = format!("{axis}llcenter");
        let (key, inset) = match self.get(&centre) {
            Some(_) => (centre, 0.0),
            None => (format!("{axis}llcorner"), 0.5 * step),
        };
        Ok(self.required(&key, "a coordinate", f64::is_finite)? + inset)
    }
}

/// A row may run over several lines, so only the total is checked.
fn heights(
    text: &Text,
    [columns, rows]: [usize; 2],
    no_data: Option<f64>,
) -> Result<Vec<f32>, FileError> {
    let mut values = Vec::with_capacity(columns * rows);
    let (mut count, mut first_odd_line) = (0, None);
    for (number, line) in lines(text).skip_while(|(_, line)| is_key(line)) {
        for word in words(line) {
            let value = decimal(word).ok_or_else(|| {
                let cause = format!("{} is not a height", quoted(word));
                text.error(cause, "give numbers with blanks between them").on_line(number)
            })? as f32;
            count += 1;
            if count <= columns * rows {
                let is_void = no_data.is_some_and(|void| void as f32 == value);
                values.push(if is_void { f32::NAN } else { value });
            }
        }
        first_odd_line = first_odd_line.or((count % columns != 0).then_some(number));
    }
    if count == columns * rows {
        return Ok(values);
    }
    let cause = format!("{columns} columns by {rows} rows need {} heights", columns * rows);
    let remedy = "correct `ncols` and `nrows`, or export the whole grid again";
    Err(text.error(format!("{cause}, but there are {count}"), remedy).on_line(first_odd_line))
}

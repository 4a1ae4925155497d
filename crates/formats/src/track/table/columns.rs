//! What the columns of a table mean, by their names.

use std::f64::consts::PI;

use crate::sheet::{Row, key};
use crate::{FileError, Text, quoted};

/// What a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quantity {
    X,
    Y,
    Longitude,
    Latitude,
    Height,
    Left,
    Right,
    Width,
    Bank,
}

/// The names of each quantity, in lower case and without punctuation or unit.
const NAMES: [(Quantity, &[&str]); 9] = [
    (Quantity::X, &["x", "posx", "xpos", "positionx", "xref", "east", "easting"]),
    (Quantity::Y, &["y", "posy", "ypos", "positiony", "yref", "north", "northing"]),
    (Quantity::Longitude, &["lon", "lng", "long", "longitude"]),
    (Quantity::Latitude, &["lat", "latitude"]),
    (
        Quantity::Height,
        &["z", "posz", "zpos", "positionz", "height", "ele", "elevation", "alt", "altitude"],
    ),
    (Quantity::Left, &["wtrleft", "wleft", "widthleft", "leftwidth", "left"]),
    (Quantity::Right, &["wtrright", "wright", "widthright", "rightwidth", "right"]),
    (Quantity::Width, &["width", "trackwidth", "wtr"]),
    (Quantity::Bank, &["bank", "banking", "bankangle"]),
];

/// Units by name, with their size in metres, radians or degrees of arc.
type Units = &'static [(&'static [&'static str], f64)];
const DEGREES: &[&str] = &["deg", "degrees", "°"];
const RADIANS: &[&str] = &["rad", "radians"];
const LENGTHS: Units = &[
    (&["m", "metres", "meters"], 1.0),
    (&["km"], 1000.0),
    (&["cm"], 0.01),
    (&["mm"], 0.001),
    (&["ft", "feet"], 0.3048),
];
const ANGLES: Units = &[(RADIANS, 1.0), (DEGREES, PI / 180.0)];
const ARCS: Units = &[(DEGREES, 1.0), (RADIANS, 180.0 / PI)];

impl Quantity {
    /// The size of the unit with this name, if the quantity can be in it.
    fn unit(self, name: &str) -> Option<f64> {
        let units = match self {
            Self::Longitude | Self::Latitude => ARCS,
            Self::Bank => ANGLES,
            _ => LENGTHS,
        };
        units.iter().find(|(names, _)| names.contains(&name)).map(|(_, size)| *size)
    }
}

/// A column that we understand.
#[derive(Clone, Debug)]
pub(super) struct Column {
    pub(super) quantity: Quantity,
    pub(super) index: usize,
    /// As the file spells it.
    pub(super) name: String,
    /// The size of its unit, if the file names one.
    pub(super) unit: Option<f64>,
}

impl Column {
    fn named(index: usize, name: &str) -> Option<Self> {
        let key = key(name);
        let mut all = NAMES.iter().flat_map(|(q, names)| names.iter().map(move |name| (*q, *name)));
        let (quantity, unit) =
            all.find_map(|(quantity, stem)| match key.strip_prefix(stem)? {
                "" => Some((quantity, None)),
                unit => Some((quantity, Some(quantity.unit(unit.trim_start_matches("in"))?))),
            })?;
        Some(Self { quantity, index, name: bare(name).to_owned(), unit })
    }

    /// Its cell in a row, without the column's own unit if that is typed after the number.
    pub(super) fn cell<'a>(&self, row: &'a Row) -> &'a str {
        let cell = row.cell(self.index);
        let number = cell.trim_end_matches(|c: char| c.is_alphabetic() || c == '°');
        let typed = self.quantity.unit(&key(&cell[number.len()..]));
        if typed == Some(self.unit.unwrap_or(1.0)) { number.trim_end() } else { cell }
    }
}

/// Without the mark that makes a header a comment.
fn bare(name: &str) -> &str {
    name.trim_start_matches(['#', ' '])
}

/// The columns of a table.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    known: Vec<Column>,
    /// The two that place a point.
    pub(super) position: [Quantity; 2],
    /// The row that names them, unless they go by their order.
    header: Option<Row>,
}

impl Columns {
    /// The columns that a row names, if it names a position. Metres are preferred to degrees.
    pub(super) fn from_header(header: Row) -> Option<Self> {
        let names = header.cells.iter().enumerate();
        let known: Vec<_> = names.filter_map(|(index, name)| Column::named(index, name)).collect();
        let is_known = |quantity: &Quantity| known.iter().any(|c| c.quantity == *quantity);
        let pairs = [[Quantity::X, Quantity::Y], [Quantity::Longitude, Quantity::Latitude]];
        let position = pairs.into_iter().find(|pair| pair.iter().all(is_known))?;
        Some(Self { known, position, header: Some(header) })
    }

    /// The columns of a file without a header: x and y, and perhaps the widths in TUM's order.
    pub(super) fn by_order(count: usize) -> Option<Self> {
        let order = [Quantity::X, Quantity::Y, Quantity::Right, Quantity::Left];
        let column = |(index, quantity): (usize, Quantity)| Column {
            quantity,
            index,
            name: (index + 1).to_string(),
            unit: None,
        };
        let known = order.into_iter().take(count).enumerate().map(column).collect();
        matches!(count, 2 | 4).then_some(Self {
            known,
            position: [order[0], order[1]],
            header: None,
        })
    }

    pub(super) fn get(&self, quantity: Quantity) -> Option<&Column> {
        self.known.iter().find(|column| column.quantity == quantity)
    }

    /// How many there are, known or not.
    pub(super) fn count(&self) -> usize {
        self.header.as_ref().map_or(self.known.len(), |header| header.cells.len())
    }

    /// The line of the header.
    pub(super) fn line(&self) -> Option<usize> {
        self.header.as_ref().map(|header| header.line)
    }

    /// The cells of a row that are in known columns.
    pub(super) fn cells<'a>(&'a self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        self.known.iter().map(|column| column.cell(row))
    }

    /// Takes the units from a row below the header. False if it is not a row of units.
    pub(super) fn take_units(&mut self, row: &Row) -> bool {
        let unit = |column: &Column| column.quantity.unit(&key(row.cells.get(column.index)?));
        let is_unit = |column: &Column| {
            unit(column).is_some() || row.cells.get(column.index).is_none_or(|c| key(c).is_empty())
        };
        let is_units = self.known.iter().all(is_unit);
        if is_units {
            self.known.iter_mut().for_each(|column| column.unit = unit(column).or(column.unit));
        }
        is_units
    }

    /// The names in the header that mean nothing to us.
    pub(super) fn unknown(&self) -> impl Iterator<Item = &str> {
        let names = self.header.iter().flat_map(|header| header.cells.iter().enumerate());
        let unknown = names.filter(|(index, _)| self.known.iter().all(|c| c.index != *index));
        unknown.map(|(_, name)| bare(name)).filter(|name| !name.is_empty())
    }

    /// Refuses a header that leaves a doubt.
    pub(super) fn check(&self, text: &Text) -> Result<(), FileError> {
        let line = self.line();
        let refuse = |cause: String, remedy: &str| Err(text.error(cause, remedy).on_line(line));
        for column in &self.known {
            let name = quoted(&column.name);
            if let Some(first) = self.get(column.quantity).filter(|c| c.index != column.index) {
                let cause = format!("columns {} and {name} mean the same", quoted(&first.name));
                return refuse(cause, "remove or rename one of them");
            }
            let lacks = |quantity| self.get(quantity).is_none();
            match column.quantity {
                Quantity::Bank if column.unit.is_none() => {
                    let cause = format!("column {name} has no unit");
                    return refuse(cause, "call it `bank_deg` or `bank_rad`");
                }
                Quantity::Left | Quantity::Right
                    if lacks(Quantity::Left) || lacks(Quantity::Right) =>
                {
                    let cause = format!("column {name} gives the width on one side only");
                    return refuse(
                        cause,
                        "give `w_tr_right_m` and `w_tr_left_m`, or one `width_m`",
                    );
                }
                _ => {}
            }
        }
        Ok(())
    }
}

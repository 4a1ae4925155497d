//! Rows of named numbers, which are stored as columns.

use std::collections::BTreeMap;

use super::packet::{Coding, Column, Packer};

/// A channel's name, its coding and its value in one row.
pub(crate) type Cell = (&'static str, Coding, f64);

/// Packed rows, by the names of their channels.
pub(crate) type Columns = BTreeMap<&'static str, Column>;

/// Rows that all have the same channels.
#[derive(Debug, Default)]
pub(crate) struct Rows {
    channels: Vec<(&'static str, Coding)>,
    values: Vec<f64>,
}

impl Rows {
    pub(crate) fn push(&mut self, row: impl IntoIterator<Item = Cell>) {
        let is_first = self.channels.is_empty();
        for (name, coding, value) in row {
            if is_first {
                self.channels.push((name, coding));
            }
            self.values.push(value);
        }
    }

    /// Stores each channel as a column.
    ///
    /// The rows take turns among so many `series`, as vehicles do within a frame. Each column holds
    /// one series after another, so that neighbours in it are alike.
    pub(crate) fn pack(&self, series: usize, packer: &mut Packer) -> Columns {
        let width = self.channels.len();
        let columns = self.channels.iter().enumerate().map(|(channel, &(name, coding))| {
            let values = (0..series).flat_map(|one| {
                self.values.iter().skip(one * width + channel).step_by(series * width).copied()
            });
            (name, packer.column(coding, values))
        });
        columns.collect()
    }
}

impl<Row: IntoIterator<Item = Cell>> FromIterator<Row> for Rows {
    fn from_iter<All: IntoIterator<Item = Row>>(all: All) -> Self {
        let mut rows = Self::default();
        all.into_iter().for_each(|row| rows.push(row));
        rows
    }
}

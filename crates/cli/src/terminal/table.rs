//! Columns of text, lined up whatever their colours and scripts.

use std::fmt;

use console::{Alignment, measure_text_width, pad_str, strip_ansi_codes, style};

/// A table with a heading over each column.
pub(crate) struct Table {
    alignments: Vec<Alignment>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// Columns are set right, as numbers are, unless their heading begins with `<`.
    pub(crate) fn new(headings: &[&str]) -> Self {
        let align = |heading: &&str| match heading.starts_with('<') {
            true => Alignment::Left,
            false => Alignment::Right,
        };
        let bold = |heading: &&str| style(heading.trim_start_matches('<')).bold().to_string();
        Self {
            alignments: headings.iter().map(align).collect(),
            rows: vec![headings.iter().map(bold).collect()],
        }
    }

    /// Adds a row with a cell for each column.
    pub(crate) fn row(&mut self, cells: impl Into<Vec<String>>) {
        self.rows.push(cells.into());
    }

    /// Leaves out the column with this heading.
    pub(crate) fn remove(&mut self, heading: &str) {
        if let Some(column) = self.rows[0].iter().position(|it| strip_ansi_codes(it) == heading) {
            self.alignments.remove(column);
            self.rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }

    fn width(&self, column: usize) -> usize {
        let cells = self.rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| measure_text_width(cell)).max().unwrap_or(0)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const GUTTER: &str = "  ";
        let widths: Vec<usize> = (0..self.alignments.len()).map(|i| self.width(i)).collect();
        for (index, row) in self.rows.iter().enumerate() {
            let columns = row.iter().zip(&widths).zip(&self.alignments);
            let cells: Vec<_> = columns.map(|((cell, w), a)| pad_str(cell, *w, *a, None)).collect();
            writeln!(f, "{}", cells.join(GUTTER).trim_end())?;
            if index == 0 {
                let rules: Vec<String> = widths.iter().map(|width| "─".repeat(*width)).collect();
                writeln!(f, "{}", style(rules.join(GUTTER)).dim())?;
            }
        }
        Ok(())
    }
}

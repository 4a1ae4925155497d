//! Numbers as spreadsheets and people write them.

/// What parts the whole from the fraction. The other mark may then group thousands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// The mark of a file. `1,234` can be read both ways, so the first cell that cannot decides.
    pub(crate) fn of<'a>(cells: impl Iterator<Item = &'a str>) -> Self {
        let mut likely = Self::Point;
        for cell in cells.filter(|cell| !has_exponent(cell)) {
            match (Self::Point.parse(cell), Self::Comma.parse(cell)) {
                (Some(_), None) => return Self::Point,
                (None, Some(_)) => return Self::Comma,
                _ if cell.contains(',') => likely = Self::Comma,
                _ => {}
            }
        }
        likely
    }

    /// The finite number in a cell.
    pub(crate) fn parse(self, cell: &str) -> Option<f64> {
        if let Some(plain) = cell.parse().ok().filter(|_| self == Self::Point) {
            return Some(plain).filter(|number: &f64| number.is_finite());
        }
        let (decimal, grouping) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let mut cell = cell.replace('\u{2212}', "-");
        if has_exponent(&cell) {
            cell = cell.replace(grouping, &decimal.to_string());
        }
        let (whole, fraction) = cell.split_once(decimal).unwrap_or((&cell, ""));
        let is_grouping = |c: char| c == grouping || matches!(c, ' ' | '\'' | '’' | '\u{202f}');
        if whole.contains(is_grouping) && !is_in_threes(whole.split(is_grouping)) {
            return None;
        }
        let point = if cell.contains(decimal) { "." } else { "" };
        let plain = format!("{}{point}{fraction}", whole.replace(is_grouping, ""));
        plain.parse().ok().filter(|number: &f64| number.is_finite())
    }
}

/// Whether a cell is a number with either mark.
pub(crate) fn is_number(cell: &str) -> bool {
    DecimalMark::Point.parse(cell).or_else(|| DecimalMark::Comma.parse(cell)).is_some()
}

/// A number such as `1.2E-16` groups no thousands, and some exports leave it in their own spelling.
fn has_exponent(cell: &str) -> bool {
    cell.contains(['e', 'E'])
}

fn is_in_threes<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    let first = groups.next().unwrap_or_default().trim_start_matches(['-', '+']);
    let is_three_digits =
        |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    (1..=3).contains(&first.len()) && !first.starts_with('0') && groups.all(is_three_digits)
}

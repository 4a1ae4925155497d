//! What somebody who typed an unknown name may have meant.

/// No name is longer, and more would only be slow to compare.
const LONGEST: usize = 60;

/// The known name that is nearest, if any is near. For `table.name` it goes by the whole or by the
/// last part alone, since the table may be wrong or left out.
pub fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    fn last(name: &str) -> &str {
        name.rsplit('.').next().unwrap_or_default()
    }
    let typed = typed[..typed.floor_char_boundary(LONGEST)].to_ascii_lowercase();
    let cost = |name: &&str| {
        let whole = edits(&typed, name);
        (whole.min(edits(last(&typed), last(name)) + 1), whole)
    };
    // With most of its letters wrong, a short word is near to anything.
    let most = (1 + typed.len() / 3).min(typed.len() / 2);
    known.iter().copied().min_by_key(cost).filter(|name| cost(name).0 <= most)
}

/// How many slips lie between the two. To stop short, as in `bank` for `bank_deg`, is one.
fn edits(typed: &str, name: &str) -> usize {
    let slips = strsim::osa_distance(typed, name);
    if typed.len() >= 3 && name.starts_with(typed) { slips.min(1) } else { slips }
}

/// Says that there is no `what` of this name, and which is nearest.
pub fn unknown(what: &str, typed: &str, known: &[&str]) -> String {
    let hint = nearest(typed, known).map(|name| format!("; the nearest is `{name}`"));
    let typed = &typed[..typed.floor_char_boundary(LONGEST)];
    format!("there is no {what} `{typed}`{}", hint.unwrap_or_default())
}

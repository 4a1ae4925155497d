//! From the model to each language.

pub(crate) mod c;
pub(crate) mod csharp;
pub(crate) mod header;
pub(crate) mod js;
pub(crate) mod json;
pub(crate) mod names;
pub(crate) mod promises;
pub(crate) mod reference;
mod rust;

/// The first line of every file, in that language's comment.
const NOTICE: &str =
    "Generated from the `sparring` crate by `cargo run -p sparring-generate`. Do not edit.";

/// The text of each item, one after another.
fn each<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect()
}

/// The same, with commas between them.
fn listed<T>(items: impl IntoIterator<Item = T>, text: impl FnMut(T) -> String) -> String {
    items.into_iter().map(text).collect::<Vec<_>>().join(", ")
}

/// Whole lines of 100 columns at most, each after a `margin` such as `/// `.
fn comment(margin: &str, doc: &str) -> String {
    let paragraphs = doc.replace('\n', "\n\n");
    let lines = textwrap::wrap(&paragraphs, 100 - margin.len());
    let line = |it| format!("{}\n", format!("{margin}{it}").trim_end());
    if doc.is_empty() { String::new() } else { each(lines, line) }
}

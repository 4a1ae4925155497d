//! Doc comments, without what only Rust's readers can use.

use std::sync::LazyLock;

use regex_lite::Regex;
use syn::{Attribute, Expr, ExprLit, Lit};

static LINK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[([^\]]+)\](\([^)]*\))?").expect("it is a valid pattern"));

/// A line for each paragraph up to the first example, with links as their text.
pub(super) fn of(attributes: &[Attribute]) -> String {
    let lines = attributes.iter().filter(|it| it.path().is_ident("doc")).filter_map(|it| match &it
        .meta
        .require_name_value()
        .ok()?
        .value
    {
        Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value().trim().to_owned()),
        _ => None,
    });
    let prose: Vec<_> = lines.take_while(|line| !line.starts_with("```")).collect();
    let paragraphs = prose.split(String::is_empty).filter(|it| !it.is_empty());
    let text = paragraphs.map(|lines| lines.join(" ")).collect::<Vec<_>>().join("\n");
    let text = text.strip_suffix(':').map_or_else(|| text.clone(), |lead| format!("{lead}."));
    LINK.replace_all(&text, "$1").replace("::", ".")
}

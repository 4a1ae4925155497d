//! What compiled programs rely on: every signature and default, and the order of fields and variants.
//!
//! Rust does not mind a new field in the middle of a struct, but C does. So the list is kept, and
//! is written anew only if each of its lines still holds.

use anyhow::{Result, bail};

use super::{NOTICE, each};
use crate::model::{Surface, Type, grows};
use crate::on_disk;

pub(crate) const FILE: &str = "bindings/promises.txt";
/// Ends a line that may grow.
const MORE: &str = " ..";
/// The types that are aligned so that they cannot lie in the padding at the end of an older struct.
const WIDE: &[&str] = &["F64", "U64", "Vector", "Id"];

pub(crate) fn file(surface: &Surface) -> Result<String> {
    let promises = promises(surface);
    check(&on_disk(FILE).unwrap_or_default(), &promises)?;
    Ok(format!("# {NOTICE}\n{promises}"))
}

fn promises(surface: &Surface) -> String {
    let typed = |name: &str, kind: &Type| format!(" {name}:{kind:?}").replace('"', "");
    let enums = each(&surface.enums, |it| {
        format!("enum {}{}{MORE}\n", it.name.flat, each(&it.variants, |it| format!(" {}", it.name)))
    });
    let records = each(&surface.records, |it| {
        let fields = each(&it.fields, |field| typed(&field.name, &field.kind));
        format!("record {}{fields}{}\n", it.name.flat, if grows(&it.name.flat) { MORE } else { "" })
    });
    // A record with a default is a class in C#, and C compiles its defaults into the caller.
    let defaults = each(&surface.records, |it| {
        let name = &it.name.flat;
        let given = it.fields.iter().filter(|field| !field.default.is_empty());
        let given = each(given, |it| format!("default {name}.{} {:?}\n", it.name, it.default));
        if it.is_plain() { format!("plain {name}\n") } else { given }
    });
    let functions = each(surface.functions(), |it| {
        let arguments = each(&it.arguments, |it| typed(&it.name, &it.kind));
        let result = each(&it.result, |kind| typed("->", kind));
        format!(
            "{} {}{arguments}{result}\n",
            if it.is_getter() { "getter" } else { "call" },
            it.json_name()
        )
    });
    [enums, records, defaults, functions].concat()
}

fn check(old: &str, new: &str) -> Result<()> {
    for promise in old.lines().filter(|line| !line.starts_with('#')) {
        if new.lines().any(|line| line == promise) {
            continue;
        }
        let beginning = promise.strip_suffix(MORE).map(|it| format!("{it} "));
        let added = beginning.and_then(|it| new.lines().find_map(|line| line.strip_prefix(&it)));
        let Some(first) = added.and_then(|added| added.split(' ').next()) else {
            bail!("programs rely on `{promise}`; add at the end, or under a new name");
        };
        let is_wide =
            first.split([':', '(']).skip(1).any(|kind| WIDE.contains(&kind.trim_end_matches(')')));
        if promise.starts_with("record") && (!is_wide || first.contains("List")) {
            bail!("`{first}` could lie in an older struct's padding; add a number before it");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::check;

    #[test]
    fn only_what_older_programs_cannot_notice_may_change() {
        let holds = |old, new| check(old, new).is_ok();
        assert!(holds("enum E A ..", "enum E A B ..\ncall new.one"));
        assert!(!holds("enum E A ..", "enum E B A .."));
        assert!(!holds("enum E A ..", "enum E Ab .."));
        assert!(holds("record R a:Bool ..", "record R a:Bool b:Optional(F64) c:Bool .."));
        assert!(!holds("record R a:Bool ..", "record R a:Bool c:Bool .."));
        assert!(!holds("record Pose a:F64", "record Pose a:F64 b:F64"));
        assert!(!holds("call a.b c:F64", "call a.b c:F64 d:F64"));
    }
}

//! What the generated Rust of C and of JSON has in common.

use anyhow::Result;

use super::{NOTICE, listed};
use crate::model::{Argument, Function, Passing, Type, Work};

pub(super) fn file(source: &str) -> Result<String> {
    let text = prettyplease::unparse(&syn::parse_file(source)?);
    Ok(format!("// {NOTICE}\n\n{}", text.replace("\n}\n", "\n}\n\n").trim_end()) + "\n")
}

/// The expression that does a function's work, once each argument is a variable of its name.
pub(super) fn work(function: &Function) -> String {
    let Function { owner, name, arguments, .. } = function;
    let passed = listed(arguments, pass);
    match &function.work {
        Work::Call => {
            format!("{owner}::{name}({passed}){}", if function.can_fail { "?" } else { "" })
        }
        Work::Draw => format!("lines(|draw| {owner}::{name}({passed}, draw))"),
        Work::Default => format!("{owner}::default()"),
        Work::Get(field) => format!("{}.{field}.clone()", arguments[0].name),
        Work::Set(field) => {
            format!("{{ {}.{field} = {}; }}", arguments[0].name, pass(&arguments[1]))
        }
        Work::Destroy => unreachable!("it works on the handle, not on the object"),
    }
}

fn pass(Argument { name, kind, passing }: &Argument) -> String {
    match (kind, passing) {
        (Type::Terrain, _) => format!("&*{name}"),
        (Type::Object(_), Passing::Owned) => format!("{name}.clone()"),
        (_, Passing::Owned) => name.clone(),
        (_, Passing::Shared) => format!("&{name}"),
        (_, Passing::Mutable) => format!("&mut {name}"),
    }
}

/// The statement that borrows an object from a table, under the name of its argument.
pub(super) fn borrow(table: &str, argument: &Argument, object: &str, handle: &str) -> String {
    let (name, is_mutable) = (&argument.name, argument.passing == Passing::Mutable);
    let (keyword, get) = if is_mutable { ("let mut", "get_mut") } else { ("let", "get") };
    format!("{keyword} {name} = {table}.{get}::<{object}>({handle}, {name:?})?;")
}

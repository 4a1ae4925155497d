//! The calls for a whole field. They take arrays, and make no garbage: a result goes into one more
//! array of the caller's.

use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::block;
use super::marshal::{blank, native_type, public_type, to_managed};
use crate::model::{Function, Type};
use crate::write::{each, listed};

pub(super) fn method(function: &Function) -> String {
    let lists = function.explicit_arguments().iter();
    let lists: Vec<_> = lists.map(|it| (it.name.to_lower_camel_case(), &it.kind)).collect();
    let results = function.result.iter().map(|kind| ("results".to_owned(), kind));
    let all = lists.iter().cloned().chain(results);
    let declared = listed(all, |(name, kind)| format!("{} {name}", public_type(kind)));

    let copies = each(lists.iter().enumerate(), |(slot, (name, kind))| copy_in(slot, name, kind));
    let passed =
        listed(&lists, |(name, _)| format!("ref {name}Native[0], (UIntPtr)(uint){name}.Length"));
    let call = |outputs| format!("Native.{}(Handle, {passed}{outputs})", function.c_name());
    let work = match &function.result {
        Some(Type::List(item)) => format!(
            "Scratch.CheckRoom(results, {0}.Length);
var buffer = Buffer<{1}>.Take({2});
while (buffer.MustGrow({3})) {{ }}
for (var index = 0; index < {0}.Length; index++) results[index] = {4};
",
            lists[0].0,
            native_type(item),
            blank(item),
            call(", ref buffer.Items[0], buffer.Capacity, out buffer.Count"),
            to_managed("buffer.Items[index]", item)
        ),
        _ => format!("Native.Check({});\n", call("")),
    };
    let body = block(&format!("{copies}{work}GC.KeepAlive(this);"));
    format!("public void {}({declared})\n{body}\n", function.name.to_upper_camel_case())
}

fn copy_in(slot: usize, name: &str, list: &Type) -> String {
    let copy = match list {
        Type::List(item) if matches!(**item, Type::Id(_)) => format!(" = {name}[index].Bits"),
        _ => format!(".Fill(ref {name}[index])"),
    };
    format!(
        "var {name}Native = Scratch<{}>.Take({slot}, {name}, {name:?});
for (var index = 0; index < {name}.Length; index++) {name}Native[index]{copy};
",
        native_type(list)
    )
}

//! The records and the calls of the JSON protocol.

use anyhow::Result;

use super::{each, listed, rust};
use crate::model::{Argument, Function, Record, Surface, Type, Work};

const IMPORTS: &str = "use serde_json::Value as Json; use super::names::*;";

pub(crate) fn records(surface: &Surface) -> Result<String> {
    let ids = each(&surface.ids, |it| {
        format!(
            "impl Read for {0} {{
                fn read(json: &Json) -> Result<Self, Fault> {{ u64::read(json).map(Self::from_bits) }}
            }}
            impl Write for {0} {{ fn write(self) -> Json {{ self.to_bits().into() }} }}",
            it.flat
        )
    });
    let inputs = each(surface.records.iter().filter(|it| it.is_input), reader);
    let outputs = each(surface.records.iter().filter(|it| it.is_output), writer);
    rust::file(&format!(
        "{IMPORTS} use crate::Fault; use crate::json::fields::Fields;
        use crate::json::value::{{Read, Write}}; {ids} {inputs} {outputs}"
    ))
}

fn reader(Record { name, fields, .. }: &Record) -> String {
    let known = listed(fields, |it| format!("{:?}", it.name));
    let updates = each(fields, |it| format!("fields.update({0:?}, &mut it.{0})?;", it.name));
    format!(
        "impl Read for {} {{ fn read(json: &Json) -> Result<Self, Fault> {{
            let fields = Fields::of(json, &[{known}])?; let mut it = Self::default(); {updates} Ok(it)
        }} }}",
        name.flat
    )
}

fn writer(record: &Record) -> String {
    let arms = each(&record.variants, |variant| {
        let pattern = each(&variant.fields, |name| format!("{name},"));
        let fields = each(&variant.fields, |name| format!("({name:?}, {name}.write()),"));
        let (name, word) = (&variant.name, variant.word());
        format!(
            r#"Self::{name} {{ {pattern} .. }} => Json::from_iter([("kind", {word:?}.write()), {fields}]),"#
        )
    });
    let fields = listed(&record.fields, |it| format!("({0:?}, self.{0}.write())", it.name));
    let body = match arms.is_empty() {
        true => format!("Json::from_iter([{fields}])"),
        false => format!("match self {{ {arms} _ => Json::Null }}"),
    };
    format!("impl Write for {} {{ fn write(self) -> Json {{ {body} }} }}", record.name.flat)
}

pub(crate) fn calls(surface: &Surface) -> Result<String> {
    let mut functions: Vec<_> = surface.functions().collect();
    functions.sort_by_key(|function| function.json_name());
    let name = |function: &Function| function.json_name().replace('.', "_");
    let table = listed(&functions, |it| {
        let arguments = listed(&it.arguments, |argument| format!("{:?}", argument.name));
        format!("({:?}, &[{arguments}], {})", it.json_name(), name(it))
    });
    let bodies = each(&functions, |it| {
        format!(
            "fn {}(fields: &Fields, objects: &Objects) -> Result<Json, Fault> {{ {} }}",
            name(it),
            body(it)
        )
    });
    rust::file(&format!(
        "#![allow(unused_variables, unused_braces)] {IMPORTS} use crate::json::Call; use crate::json::fields::Fields;
        use crate::json::value::{{Bytes, Write}}; use crate::{{Fault, Objects, lines}};
        /// In the order of their names.
        pub(crate) const CALLS: &[Call] = &[{table}]; {bodies}"
    ))
}

fn body(function: &Function) -> String {
    if function.work == Work::Destroy {
        let (owner, name) = (&function.owner, &function.arguments[0].name);
        return format!("Ok(objects.remove::<{owner}>(fields.read({name:?})?, {name:?})?.write())");
    }
    let result = match &function.result {
        Some(Type::Object(_)) => "objects.add(result)?",
        Some(Type::Optional(inner)) if matches!(**inner, Type::Object(_)) => {
            "result.map(|it| objects.add(it)).transpose()?"
        }
        Some(Type::List(_)) => "Vec::from_iter(result)",
        Some(Type::Bytes) => "Bytes(result.into())",
        _ => "result",
    };
    let arguments = each(&function.arguments, argument);
    format!("{arguments} let result = {}; Ok({result}.write())", rust::work(function))
}

fn argument(argument: &Argument) -> String {
    let name = &argument.name;
    let read = format!("fields.read({name:?})?");
    match &argument.kind {
        Type::Object(object) => rust::borrow("objects", argument, object, &read),
        Type::Terrain => rust::borrow("objects", argument, "HeightMap", &read),
        Type::Bytes => format!("let Bytes({name}) = {read};"),
        Type::Text => format!("let {name}: String = {read};"),
        Type::List(_) => format!("let {name}: Vec<_> = {read};"),
        Type::Value => format!("let {name}: sparring::Value = {read};"),
        _ => format!("let {name} = {read};"),
    }
}

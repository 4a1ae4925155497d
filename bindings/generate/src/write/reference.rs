//! The page that lists the whole surface, under its names in JSON.

use anyhow::Result;
use heck::ToSnakeCase;

use super::{NOTICE, each, listed};
use crate::model::{Field, Function, Record, Surface, Type};

const INTRODUCTION: &str = "# The surface of the bindings

Names are those of [`sparring serve`](serve.md). The call `race.add_driver` is `sparring_race_add_driver` in
[C](c.md), `race.AddDriver` in [C#](csharp.md) and `race.addDriver` in [JavaScript](javascript.md). `?` marks what may be absent.
";

pub(crate) fn file(surface: &Surface) -> Result<String> {
    let objects = each(&surface.objects, |it| {
        let calls = each(&it.functions, call);
        format!(
            "\n### {}\n\n{}\n\n| Call | Returns | |\n|---|---|---|\n{calls}",
            it.name.flat,
            cell(&it.name.doc)
        )
    });
    let records = each(&surface.records, record);
    let enums = each(surface.enums.iter().filter(|it| !it.name.rust_path.is_empty()), |it| {
        let words = each(&it.variants, |it| format!("| `{}` | {} |\n", it.word(), cell(&it.doc)));
        format!(
            "\n### {}\n\n{}\n\n| Word | |\n|---|---|\n{words}",
            it.name.flat,
            cell(&it.name.doc)
        )
    });
    Ok(format!(
        "<!-- {NOTICE} -->\n\n{INTRODUCTION}\n## Objects\n{objects}\n## Records\n{records}\n## Words\n{enums}"
    ))
}

fn cell(doc: &str) -> String {
    doc.replace('\n', " ")
}

fn type_name(kind: &Type) -> String {
    match kind {
        Type::F32 | Type::F64 => "number".into(),
        Type::Count | Type::U32 | Type::U64 => "whole".into(),
        Type::Word => "text".into(),
        Type::Vector(count) => format!("vec{count}"),
        Type::Id(name) | Type::Enum(name) | Type::Record(name) | Type::Object(name) => name.clone(),
        Type::List(item) => format!("[{}]", type_name(item)),
        Type::Optional(inner) => format!("{}?", type_name(inner)),
        plain => format!("{plain:?}").to_snake_case(),
    }
}

fn call(function: &Function) -> String {
    let arguments = listed(function.arguments.iter().enumerate(), |(index, it)| match index {
        0 if function.is_method => it.name.clone(),
        _ => format!("{}: {}", it.name, type_name(&it.kind)),
    });
    let result = each(&function.result, |kind| format!("`{}`", type_name(kind)));
    format!("| `{}({arguments})` | {result} | {} |\n", function.json_name(), cell(&function.doc))
}

fn record(record: &Record) -> String {
    let typed = |field: &Field| format!("`{}: {}`", field.name, type_name(&field.kind));
    let table = if record.variants.is_empty() {
        let row = |field: &Field| {
            let default = listed(&field.default, f64::to_string);
            format!("| {} | {default} | {} |\n", typed(field), cell(&field.doc))
        };
        format!("| Field | Default, if not 0 | |\n|---|---|---|\n{}", each(&record.fields, row))
    } else {
        let rows = each(&record.variants, |it| {
            format!(
                "| `{}` | {} | {} |\n",
                it.word(),
                listed(record.fields_of(it), typed),
                cell(&it.doc)
            )
        });
        format!("| `kind` | Fields | |\n|---|---|---|\n{rows}")
    };
    format!("\n### {}\n\n{}\n\n{table}", record.name.flat, cell(&record.name.doc))
}

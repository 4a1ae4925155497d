//! The JavaScript classes, with JSDoc types. They only describe the C interface: `codecs.js` lays
//! values out in memory, and `calls.js` makes the calls.

use anyhow::Result;
use heck::ToLowerCamelCase;

use super::{NOTICE, comment, each, listed};
use crate::model::{Enum, Field, Function, Object, Record, Surface, Type, Work, grows};

const PREAMBLE: &str = r#"import { binder } from "./calls.js";
import * as c from "./codecs.js";
import { NativeObject } from "./objects.js";
import { terrain } from "./terrain.js";

/** @import { AxesDef, Terrain, Value, Vec3, Vec3Like } from "./values.js" */

"#;

pub(crate) fn file(surface: &Surface) -> Result<String> {
    let ids = each(&surface.ids, |it| {
        jsdoc(
            "",
            &it.doc,
            [format!("@typedef {{number & {{ readonly brand: {:?} }}}} {}", it.flat, it.flat)],
        ) + "\n"
    });
    let (enums, records) = (each(&surface.enums, words), each(in_order_of_use(surface), record));
    let objects = each(&surface.objects, object);
    let calls = each(surface.functions().filter(|it| it.work != Work::Destroy), binding);
    let statuses =
        surface.enums.iter().filter(|it| it.name.flat == "Status").flat_map(|it| &it.variants);
    let bind = format!(
        "const bind = binder([{}]);\n\n",
        listed(statuses, |it| format!("{:?}", it.word()))
    );
    Ok(format!("// {NOTICE}\n\n{PREAMBLE}{ids}{enums}{records}{objects}{bind}{calls}"))
}

fn jsdoc(indent: &str, doc: &str, tags: impl IntoIterator<Item = String>) -> String {
    let tags = each(tags, |tag| format!("{indent} * {tag}\n"));
    format!("{indent}/**\n{}{tags}{indent} */\n", comment(&format!("{indent} * "), doc))
}

fn js_type(kind: &Type, is_input: bool) -> String {
    match kind {
        Type::Bool => "boolean".into(),
        Type::F32 | Type::F64 | Type::Count | Type::U32 => "number".into(),
        Type::U64 => "number | bigint".into(),
        Type::Vector(3) if is_input => "Vec3Like".into(),
        Type::Vector(_) if is_input => "ArrayLike<number>".into(),
        Type::Vector(3) => "Vec3".into(),
        Type::Vector(_) => "number[]".into(),
        Type::Text | Type::Word => "string".into(),
        Type::Bytes => "Uint8Array".into(),
        Type::Axes => "AxesDef".into(),
        Type::Value | Type::Terrain => format!("{kind:?}"),
        Type::Id(name) | Type::Enum(name) | Type::Record(name) | Type::Object(name) => name.clone(),
        Type::List(item) if is_input => format!("ArrayLike<{}>", js_type(item, true)),
        Type::List(item) => format!("{}[]", js_type(item, false)),
        Type::Optional(inner) => format!("{} | null", js_type(inner, is_input)),
    }
}

fn codec(kind: &Type) -> String {
    match kind {
        Type::Count => "c.u32".into(),
        Type::Vector(count) => format!("c.vec{count}"),
        Type::Id(_) => "c.id".into(),
        Type::Value => "c.setting".into(),
        Type::Terrain => "terrain(c.object(HeightMap), groundCodec)".into(),
        Type::Enum(name) | Type::Record(name) => format!("{}Codec", name.to_lower_camel_case()),
        Type::Object(name) => format!("c.object({name})"),
        Type::List(item) => format!("c.list({})", codec(item)),
        Type::Optional(inner) if inner.is_growing_record() => {
            format!("c.pointer({})", codec(inner))
        }
        Type::Optional(inner) => format!("c.optional({})", codec(inner)),
        plain => format!("c.{}", format!("{plain:?}").to_lowercase()),
    }
}

fn words(Enum { name, variants }: &Enum) -> String {
    let words: Vec<_> = variants.iter().map(|it| format!("{:?}", it.word())).collect();
    let meanings = variants.iter().map(|it| format!("- `{}`: {}", it.word(), it.doc));
    let doc = jsdoc(
        "",
        &name.doc,
        meanings.chain([format!("@typedef {{{}}} {}", words.join(" | "), name.flat)]),
    );
    if name.flat == "Status" {
        return doc + "\n";
    }
    format!(
        "{doc}\nconst {} = c.words([{}]);\n\n",
        codec(&Type::Enum(name.flat.clone())),
        words.join(", ")
    )
}

/// Each after those that it holds, since its codec is made from theirs.
fn in_order_of_use(surface: &Surface) -> Vec<&Record> {
    fn depth(surface: &Surface, kind: &Type) -> usize {
        match kind {
            Type::List(inner) | Type::Optional(inner) => depth(surface, inner),
            Type::Record(name) => {
                surface
                    .record(name)
                    .fields
                    .iter()
                    .map(|it| depth(surface, &it.kind))
                    .max()
                    .unwrap_or(0)
                    + 1
            }
            _ => 0,
        }
    }
    let mut records: Vec<_> = surface.records.iter().collect();
    records.sort_by_key(|it| depth(surface, &Type::Record(it.name.flat.clone())));
    records
}

fn record(record: &Record) -> String {
    let (name, own) = (&record.name.flat, |field: &Field| field.name.to_lower_camel_case());
    let fields = each(&record.fields, |field| {
        let default = match field.default[..] {
            [] => String::new(),
            [number] => format!(", {number}"),
            _ => format!(", {:?}", field.default),
        };
        format!("  [{:?}, {}{default}],\n", own(field), codec(&field.kind))
    });
    let mut made = format!("c.record({}, [\n{fields}])", grows(name));
    let tags: Vec<_> = if record.variants.is_empty() {
        // Whatever a game leaves out takes its default.
        let is_input = record.is_input && !record.is_output;
        let property = |field: &Field| {
            let may_lack = is_input || (record.is_input && !field.default.is_empty());
            let name = if may_lack { format!("[{}]", own(field)) } else { own(field) };
            format!(
                "@property {{{}}} {name} {}",
                js_type(&field.kind, is_input),
                field.doc.replace('\n', " ")
            )
        };
        [format!("@typedef {{object}} {name}")]
            .into_iter()
            .chain(record.fields.iter().map(property))
            .collect()
    } else {
        let kept = each(&record.variants, |it| {
            format!(
                "  {}: [{}],\n",
                it.word(),
                listed(record.fields_of(it), |it| format!("{:?}", own(it)))
            )
        });
        made = format!("c.variants({made}, {{\n{kept}}})");
        let variants = record.variants.iter().map(|it| {
            let fields = each(record.fields_of(it), |it| {
                format!(", {}: {}", own(it), js_type(&it.kind, false))
            });
            format!("  | {{ kind: {:?}{fields} }}", it.word())
        });
        ["@typedef {".into()].into_iter().chain(variants).chain([format!("}} {name}")]).collect()
    };
    format!(
        "{}\nconst {} = {made};\n\n",
        jsdoc("", &record.name.doc, tags),
        codec(&Type::Record(name.clone()))
    )
}

fn object(Object { name, functions }: &Object) -> String {
    let members: Vec<_> = functions.iter().map(member).collect();
    format!(
        "{}export class {} extends NativeObject {{\n{}}}\n\n",
        jsdoc("", &name.doc, []),
        name.flat,
        members.join("\n")
    )
}

fn member(function: &Function) -> String {
    let (name, bound) = (function.name.to_lower_camel_case(), bound_name(function));
    let arguments = listed(function.explicit_arguments(), |it| it.name.to_lower_camel_case());
    let tags = function.explicit_arguments().iter().map(|it| {
        format!("@param {{{}}} {}", js_type(&it.kind, true), it.name.to_lower_camel_case())
    });
    let result = function.result.as_ref().filter(|_| !function.is_constructor());
    let tags = tags.chain(result.map(|kind| format!("@returns {{{}}}", js_type(kind, false))));
    let with_self = if arguments.is_empty() { "this".into() } else { format!("this, {arguments}") };
    let keyword = if result.is_some() { "return " } else { "" };
    let (head, body) = match &function.work {
        Work::Destroy => {
            let doc = jsdoc("  ", "", ["@internal".into()]);
            return format!("{doc}  static destructor = {:?};\n", function.c_name());
        }
        Work::Set(field) => {
            (format!("set {}", field.to_lower_camel_case()), format!("{bound}({with_self})"))
        }
        _ if function.is_getter() => (format!("get {name}"), format!("{bound}(this)")),
        _ if function.is_constructor() => {
            ("constructor".into(), format!("super({bound}({arguments}))"))
        }
        _ if function.is_method => (name, format!("{bound}({with_self})")),
        _ => (format!("static {name}"), format!("{bound}({arguments})")),
    };
    format!(
        "{}  {head}({arguments}) {{\n    {keyword}{body};\n  }}\n",
        jsdoc("  ", &function.doc, tags)
    )
}

fn bound_name(function: &Function) -> String {
    function.c_name().to_lower_camel_case()
}

fn binding(function: &Function) -> String {
    let arguments = listed(&function.arguments, |it| {
        format!("{}: {}", it.name.to_lower_camel_case(), codec(&it.kind))
    });
    let result = each(&function.result, |kind| match kind {
        _ if function.is_constructor() => ", c.id".into(),
        Type::Optional(inner) => format!(", c.optional({})", codec(inner)),
        _ => format!(", {}", codec(kind)),
    });
    format!(
        "const {} = bind({:?}, {{ {arguments} }}{result});\n",
        bound_name(function),
        function.c_name()
    )
}

//! The C interface, in Rust.

use anyhow::Result;

use super::{comment, each, listed, rust};
use crate::model::{Argument, Field, Function, Name, Record, Surface, Type, Work, grows};

/// What a value is in C, or what a list's items are.
fn c_type(kind: &Type) -> String {
    match kind {
        Type::Bool => "bool".into(),
        Type::F32 => "f32".into(),
        Type::F64 => "f64".into(),
        Type::Count | Type::U32 => "u32".into(),
        Type::U64 => "u64".into(),
        Type::Bytes => "u8".into(),
        Type::Text | Type::Word => "*const c_char".into(),
        Type::Vector(count) => format!("SparringVec{count}"),
        Type::Axes | Type::Value | Type::Terrain => format!("Sparring{kind:?}"),
        Type::Id(name) | Type::Enum(name) | Type::Record(name) | Type::Object(name) => {
            format!("Sparring{name}")
        }
        Type::List(inner) | Type::Optional(inner) => c_type(inner),
    }
}

/// The fields or the arguments that C has for one value, each with its type.
fn slots(name: &str, kind: &Type, is_argument: bool) -> Vec<String> {
    let plain = c_type(kind);
    let [value, pointer] = ["", "*const "].map(|prefix| format!("{name}: {prefix}{plain}"));
    match kind {
        Type::List(_) | Type::Bytes => vec![pointer, format!("{name}_count: usize")],
        Type::Record(_) if is_argument => vec![pointer],
        Type::Optional(inner) if inner.is_growing_record() => vec![pointer],
        Type::Optional(_) => vec![value, format!("has_{name}: bool")],
        _ => vec![value],
    }
}

/// The Rust value of the slots of `name`, which are reached through `within`.
fn to_rust(within: &str, name: &str, kind: &Type) -> String {
    let it = format!("{within}{name}");
    match kind {
        Type::Bool | Type::F32 | Type::F64 | Type::U32 | Type::U64 => it,
        Type::Count => format!("{it} as usize"),
        Type::Vector(_) => format!("{it}.into()"),
        Type::Text | Type::Word => format!("input::text({it}, {name:?})?"),
        Type::Axes => format!("{it}.to_rust()?"),
        Type::Value | Type::Terrain => format!("{it}.to_rust({name:?})?"),
        Type::Id(id) => format!("{id}::from_bits({it}.bits)"),
        Type::Enum(_) => format!("input::variant({it}, {name:?})?"),
        Type::Record(_) if within.is_empty() => format!("input::record({it}, {name:?})?"),
        Type::Record(_) => format!("{it}.to_rust()?"),
        Type::List(item) if matches!(**item, Type::Record(_)) => {
            format!("input::records({it}, {it}_count, {name:?})?")
        }
        Type::List(item) if matches!(**item, Type::Id(_)) => {
            let id = to_rust("", "it", item);
            format!("input::list_with({it}, {it}_count, {name:?}, |it| {id})?")
        }
        Type::List(_) | Type::Bytes => format!("input::list({it}, {it}_count, {name:?})?"),
        Type::Optional(inner) if inner.is_growing_record() => {
            format!("if {it}.is_null() {{ None }} else {{ Some(input::record({it}, {name:?})?) }}")
        }
        Type::Optional(inner) => {
            format!(
                "if {within}has_{name} {{ Some({}) }} else {{ None }}",
                to_rust(within, name, inner)
            )
        }
        Type::Object(_) => unreachable!("an object is borrowed, not converted"),
    }
}

/// The C value of one that is neither optional nor buffered.
fn to_c(it: &str, kind: &Type) -> String {
    match kind {
        Type::Count => format!("{it} as u32"),
        Type::Word => format!("output::word(&{it})"),
        Type::Id(id) => format!("Sparring{id} {{ bits: {it}.to_bits() }}"),
        Type::Object(object) => format!("Sparring{object} {{ bits: OBJECTS.add({it})? }}"),
        Type::Enum(_) => format!("{it}.number()"),
        Type::Vector(_) | Type::Value | Type::Record(_) => format!("{it}.into()"),
        _ => it.to_owned(),
    }
}

pub(crate) fn types(surface: &Surface) -> Result<String> {
    let handles = each(surface.ids.iter().chain(surface.objects.iter().map(|it| &it.name)), handle);
    let enums = each(&surface.enums, |it| {
        let name = &it.name.flat;
        let variants = each(it.variants.iter().enumerate(), |(number, variant)| {
            let (doc, constant) = (comment("/// ", &variant.doc), variant.c_name(name));
            format!("{doc} pub const {constant}: Sparring{name} = {number};\n")
        });
        format!("{} pub type Sparring{name} = u32;\n{variants}", comment("/// ", &it.name.doc))
    });
    let records = each(&surface.records, |it| {
        let input = if it.is_input { input(it) } else { String::new() };
        let output = if it.is_output { output(it) } else { String::new() };
        [declaration(it), input, output].concat()
    });
    rust::file(&format!(
        "use std::ffi::c_char; use sparring_surface::names::*; use sparring_surface::{{Fault, Word}};
        use crate::input::{{self, Input, Layout}}; use crate::output; use crate::values::*;
        {handles} {enums} {records}"
    ))
}

fn handle(Name { flat, doc, .. }: &Name) -> String {
    format!(
        "{} #[derive(Clone, Copy)] #[repr(C)] pub struct Sparring{flat} {{ pub bits: u64 }}
        unsafe impl Layout for Sparring{flat} {{}}\n",
        comment("/// ", doc)
    )
}

fn declaration(Record { name: Name { flat, doc, .. }, fields, .. }: &Record) -> String {
    let size = if grows(flat) { "/// `sizeof` this struct.\n pub size: u32,\n" } else { "" };
    let fields = each(fields, |it| {
        let slots = each(slots(&it.name, &it.kind, false), |slot| format!("pub {slot},\n"));
        comment("/// ", &it.doc) + &slots
    });
    format!(
        "{} #[derive(Clone, Copy)] #[repr(C)] pub struct Sparring{flat} {{ {size} {fields} }}
        unsafe impl Layout for Sparring{flat} {{ const GROWS: bool = {}; }}\n",
        comment("/// ", doc),
        grows(flat)
    )
}

/// The statements that make `it` a record of zeros, with its size.
fn blank(record: &Record) -> String {
    let size = if grows(&record.name.flat) { "it.size = size_of::<Self>() as u32;" } else { "" };
    let keyword = if size.is_empty() { "#[allow(unused_mut)] let mut" } else { "let mut" };
    format!("{keyword} it: Self = unsafe {{ std::mem::zeroed() }}; {size}")
}

fn input(record: &Record) -> String {
    let defaults = each(&record.fields, |it| match it.default[..] {
        [] => String::new(),
        [number] => format!("it.{} = {number:?};", it.name),
        _ => format!("it.{} = {:?}.into();", it.name, it.default),
    });
    let fields = each(&record.fields, |it| {
        format!("it.{} = {};", it.name, to_rust("self.", &it.name, &it.kind))
    });
    format!(
        "impl Input for Sparring{0} {{
            type Rust = {0};
            fn defaults() -> Self {{ {1} {defaults} it }}
            #[inline] unsafe fn to_rust(self) -> Result<{0}, Fault> {{
                let mut it = {0}::default(); unsafe {{ {fields} }} Ok(it)
            }}
        }}\n",
        record.name.flat,
        blank(record)
    )
}

fn output(record: &Record) -> String {
    let name = &record.name.flat;
    let store = |within: &str, Field { name, kind, .. }: &Field| match kind {
        Type::Optional(inner) => {
            let store = format!("it.{name} = {}; it.has_{name} = true;", to_c(name, inner));
            format!("if let Some({name}) = {within}{name} {{ {store} }}")
        }
        _ => format!("it.{name} = {};", to_c(&format!("{within}{name}"), kind)),
    };
    let arms = each(&record.variants, |variant| {
        let pattern = each(&variant.fields, |name| format!("{name},"));
        let fields = each(record.fields_of(variant), |field| store("", field));
        let (variant, kind) = (&variant.name, variant.c_name(&record.kinds()));
        format!("{name}::{variant} {{ {pattern} .. }} => {{ it.kind = {kind}; {fields} }}")
    });
    let body = match arms.is_empty() {
        true => each(&record.fields, |field| store("value.", field)),
        false => format!("match value {{ {arms} _ => it.kind = u32::MAX }}"),
    };
    format!(
        "impl From<{name}> for Sparring{name} {{
            #[inline] fn from(value: {name}) -> Self {{ {} {body} it }}
        }}\n",
        blank(record)
    )
}

pub(crate) fn functions(surface: &Surface) -> Result<String> {
    rust::file(&format!(
        "#![allow(unused_braces, unused_variables)]
        use std::ffi::c_char; use sparring_surface::names::*; use sparring_surface::{{Word, lines}};
        use super::types::*; use crate::call::{{OBJECTS, call}}; use crate::input;
        use crate::output::{{self, Buffer, Out}}; use crate::terrain::SparringTerrain; use crate::values::*;
        {}",
        each(surface.functions(), function)
    ))
}

fn function(function: &Function) -> String {
    let (name, doc) = (function.c_name(), comment("/// ", &function.doc));
    let Delivery { slots: outputs, check, put } = Delivery::of(function.result.as_ref());
    let inputs = function.arguments.iter().flat_map(|it| slots(&it.name, &it.kind, true));
    let slots = listed(inputs.chain(outputs), |slot| slot);
    let body = if function.work == Work::Destroy {
        let (owner, name) = (&function.owner, &function.arguments[0].name);
        format!("OBJECTS.remove::<{owner}>({name}.bits, {name:?})")
    } else {
        let arguments = each(&function.arguments, argument);
        format!("{check} {arguments} let value = {}; {put}", rust::work(function))
    };
    format!(
        "{doc} #[unsafe(no_mangle)] pub unsafe extern \"C\" fn {name}({slots}) -> SparringStatus {{
            call({name:?}, || unsafe {{ {body} }})
        }}\n"
    )
}

fn argument(argument: &Argument) -> String {
    let name = &argument.name;
    match &argument.kind {
        Type::Object(object) => rust::borrow("OBJECTS", argument, object, &format!("{name}.bits")),
        Type::Bool | Type::F64 | Type::U32 | Type::U64 => String::new(),
        kind => format!("let {name} = {};", to_rust("", name, kind)),
    }
}

/// How a result reaches the caller: the arguments for it, their check, and its writing.
struct Delivery {
    slots: Vec<String>,
    check: String,
    put: String,
}

impl Delivery {
    fn of(result: Option<&Type>) -> Self {
        let Some(kind) = result else {
            return Self { slots: Vec::new(), check: String::new(), put: "Ok(value)".into() };
        };
        let out = |name| format!("let {name} = Out::new({name}, {name:?})?;");
        let buffer = |item: &str, cast: &str, put: String| Self {
            slots: vec![format!("buffer: *mut {item}, capacity: usize, count: *mut usize")],
            check: format!("let buffer = Buffer::new(buffer{cast}, capacity, count)?;"),
            put,
        };
        let (plain, value) = (c_type(kind), to_c("value", kind.required()));
        match kind {
            Type::Text => buffer("c_char", ".cast::<u8>()", "buffer.fill_with_text(&value)".into()),
            Type::Bytes => buffer("u8", "", "buffer.fill(value.iter().copied())".into()),
            Type::List(item) => buffer(
                &plain,
                "",
                format!("buffer.fill(value.into_iter().map(|it| {}))", to_c("it", item)),
            ),
            Type::Optional(_) => Self {
                slots: vec![format!("result: *mut {plain}, found: *mut bool")],
                check: out("result") + &out("found"),
                put: format!(
                    "found.put(value.is_some()); if let Some(value) = value {{ result.put({value}); }} Ok(())"
                ),
            },
            _ => Self {
                slots: vec![format!("result: *mut {plain}")],
                check: out("result"),
                put: format!("Ok(result.put({value}))"),
            },
        }
    }
}

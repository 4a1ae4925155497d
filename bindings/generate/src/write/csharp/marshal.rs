//! How C# values become C's and back, and the declarations of the C interface.

use anyhow::Result;
use heck::{ToLowerCamelCase, ToUpperCamelCase};

use super::{block, file};
use crate::model::{Field, Function, Record, Surface, Type, grows};
use crate::write::{each, listed};

pub(super) fn public_type(kind: &Type) -> String {
    match kind {
        Type::Bool => "bool".into(),
        Type::Count => "int".into(),
        Type::Text | Type::Word => "string".into(),
        Type::Bytes => "byte[]".into(),
        Type::Axes | Type::Value | Type::Terrain => format!("{kind:?}"),
        Type::Id(name) | Type::Enum(name) | Type::Record(name) | Type::Object(name) => name.clone(),
        Type::List(item) => format!("{}[]", public_type(item)),
        Type::Optional(inner) if matches!(**inner, Type::Object(_)) => public_type(inner),
        Type::Optional(inner) => format!("{}?", public_type(inner)),
        _ => native_type(kind),
    }
}

/// What a value is in C, or what a buffer's items are.
pub(super) fn native_type(kind: &Type) -> String {
    match kind {
        Type::Bool | Type::Bytes | Type::Text => "byte".into(),
        Type::F32 => "float".into(),
        Type::F64 => "double".into(),
        Type::Count | Type::U32 | Type::Enum(_) => "uint".into(),
        Type::U64 | Type::Id(_) | Type::Object(_) => "ulong".into(),
        Type::Word => "IntPtr".into(),
        Type::Vector(count) => format!("Vec{count}"),
        Type::Axes => "Axes".into(),
        Type::Value | Type::Terrain => format!("Native{kind:?}"),
        Type::Record(name) => format!("Native{name}"),
        Type::List(inner) | Type::Optional(inner) => native_type(inner),
    }
}

/// The types of the fields or the arguments that C has for one value, each with its name's ending.
fn slots(kind: &Type) -> Vec<(String, &'static str)> {
    let pointer = ("IntPtr".into(), "");
    match kind {
        Type::Text => vec![pointer],
        Type::List(_) | Type::Bytes => vec![pointer, ("UIntPtr".into(), "Count")],
        Type::Optional(inner) if inner.is_growing_record() => vec![pointer],
        Type::Optional(_) => vec![(native_type(kind), ""), ("byte".into(), "IsSet")],
        _ => vec![(native_type(kind), "")],
    }
}

/// An expression for each of the slots of `it`.
pub(super) fn to_native(surface: &Surface, it: &str, kind: &Type) -> Vec<String> {
    let first = |it: &str, kind| to_native(surface, it, kind).swap_remove(0);
    let count = format!("Pins.Count({it})");
    match kind {
        Type::Bool => vec![format!("(byte)({it} ? 1 : 0)")],
        Type::Count | Type::Enum(_) => vec![format!("(uint){it}")],
        Type::Text | Type::Value | Type::Terrain => vec![format!("pins.{kind:?}({it})")],
        Type::Id(_) => vec![format!("{it}.Bits")],
        Type::Object(_) => vec![format!("NativeObject.HandleOf({it})")],
        Type::Record(name) if needs_pins(surface.record(name)) => {
            vec![format!("new Native{name}({it}, pins)")]
        }
        Type::Record(name) => vec![format!("new Native{name}({it})")],
        Type::Bytes => vec![format!("pins.List({it}, item => item)"), count],
        Type::List(item) => {
            vec![format!("pins.List({it}, item => {})", first("item", item)), count]
        }
        Type::Optional(inner) if inner.is_growing_record() => {
            let value = first(&format!("{it}.Value"), inner);
            vec![format!("{it}.HasValue ? pins.Pin(new[] {{ {value} }}) : IntPtr.Zero")]
        }
        Type::Optional(inner) => {
            vec![
                first(&format!("{it}.GetValueOrDefault()"), inner),
                first(&format!("{it}.HasValue"), &Type::Bool),
            ]
        }
        _ => vec![it.to_owned()],
    }
}

/// The C# value of one that is neither optional nor buffered.
pub(super) fn to_managed(it: &str, kind: &Type) -> String {
    match kind {
        Type::Bool => format!("{it} != 0"),
        Type::Count | Type::Enum(_) => format!("({}){it}", public_type(kind)),
        Type::Word => format!("Native.Word({it})"),
        Type::Id(name) => format!("new {name}({it})"),
        Type::Object(name) => format!("new {name}(new Adopted({it}))"),
        Type::Record(_) | Type::Value => format!("{it}.ToManaged()"),
        _ => it.to_owned(),
    }
}

/// A value for the library to write over.
pub(super) fn blank(kind: &Type) -> String {
    let native = native_type(kind);
    if kind.is_growing_record() { format!("{native}.Blank") } else { format!("default({native})") }
}

pub(super) fn fill_buffer(kind: &Type, call: &str) -> String {
    let item = if let Type::List(item) = kind { item } else { kind };
    format!(
        "var buffer = Buffer<{}>.Take({});\nwhile (buffer.MustGrow({call})) {{ }}\n",
        native_type(kind),
        blank(item)
    )
}

pub(super) fn empty_buffer(kind: &Type) -> String {
    match kind {
        Type::Text => "return Native.Text(buffer);".into(),
        Type::List(item) => format!("return buffer.ToArray(item => {});", to_managed("item", item)),
        _ => "return buffer.ToArray(item => item);".into(),
    }
}

fn needs_pins(record: &Record) -> bool {
    record.fields.iter().any(|it| it.kind.is_buffered() || it.kind.required().is_growing_record())
}

pub(crate) fn native(surface: &Surface) -> Result<String> {
    let records = each(&surface.records, |it| record(surface, it));
    let functions = block(&each(surface.functions(), import));
    let body = format!("{records}internal static partial class Native\n{functions}");
    file(&["System", "System.Runtime.InteropServices"], &body)
}

fn record(surface: &Surface, record: &Record) -> String {
    let (name, own) = (&record.name.flat, |field: &Field| field.name.to_upper_camel_case());
    let mut members = each(&record.fields, |field| {
        each(slots(&field.kind), |(kind, ending)| {
            format!("internal {kind} {}{ending};\n", own(field))
        })
    });
    let mut constructor = String::new();
    if grows(name) {
        members = format!(
            "internal static readonly Native{name} Blank = new Native{name} {{ Size = (uint)Marshal.SizeOf(typeof(Native{name})) }};\n\n\
            internal uint Size;\n{members}"
        );
        constructor += "Size = Blank.Size;\n";
    }
    if !record.is_plain() {
        constructor.insert_str(0, &format!("if (it == null) throw Native.IsNull(\"{name}\");\n"));
    }
    if record.is_input {
        constructor += &each(&record.fields, |field| {
            let values = to_native(surface, &format!("it.{}", own(field)), &field.kind);
            let pairs = slots(&field.kind).into_iter().zip(values);
            let text = each(pairs, |((_, ending), it)| format!("{}{ending} = {it};\n", own(field)));
            // Mono takes long to copy a vector, even one of zeros.
            match &field.kind {
                Type::Optional(inner) if matches!(**inner, Type::Vector(_)) => {
                    format!("if (it.{}.HasValue) {text}", own(field))
                }
                _ => text,
            }
        });
        let pins = if needs_pins(record) { ", Pins pins" } else { "" };
        let passed = if needs_pins(record) { ", pins" } else { "" };
        members += &format!(
            "\ninternal Native{name}({name} it{pins}) : this() {{ Fill(ref it{passed}); }}\n\n\
            internal void Fill(ref {name} it{pins})\n{}",
            block(&constructor)
        );
    }
    if record.is_output {
        let fields = each(&record.fields, |field| {
            let (own, value) = (own(field), to_managed(&own(field), field.kind.required()));
            match &field.kind {
                Type::Optional(_) => format!(
                    "{own} = {own}IsSet != 0 ? {value} : ({})null,\n",
                    public_type(&field.kind)
                ),
                _ => format!("{own} = {value},\n"),
            }
        });
        members += &format!(
            "\ninternal {name} ToManaged() => new {name}\n{};\n",
            block(&fields).trim_end()
        );
    }
    format!(
        "[StructLayout(LayoutKind.Sequential)]\ninternal struct Native{name}\n{}\n",
        block(&members)
    )
}

/// An array goes as a reference to its first item, which pins it. Mono would copy the array itself.
fn import(function: &Function) -> String {
    let inputs = function.arguments.iter().flat_map(|it| {
        let (name, is_record) = (it.name.to_lower_camel_case(), matches!(it.kind, Type::Record(_)));
        let passing = if is_record { "ref " } else { "" };
        let mut slots = slots(&it.kind);
        if function.is_batch() && matches!(it.kind, Type::List(_)) {
            slots[0].0 = format!("ref {}", native_type(&it.kind));
        }
        slots.into_iter().map(move |(kind, ending)| format!("{passing}{kind} {name}{ending}"))
    });
    let outputs = function.result.iter().map(|kind| match (kind, native_type(kind)) {
        (_, item) if kind.is_buffered() => {
            format!("ref {item} buffer, UIntPtr capacity, out UIntPtr count")
        }
        (Type::Optional(_), plain) => format!("ref {plain} result, out byte found"),
        (_, plain) => format!("ref {plain} result"),
    });
    format!(
        "[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]\ninternal static extern Status {}({});\n\n",
        function.c_name(),
        listed(inputs.chain(outputs), |slot| slot)
    )
}

//! Rust's types as the model's.

use anyhow::{Result, anyhow};

use super::items::{Crate, Declared, Shape, text};
use crate::model::Type;

/// The type that `written` means in the declaration or the functions of `owner`.
pub(super) fn resolve(all: &Crate, owner: &Declared, written: &syn::Type) -> Result<Type> {
    let written = text(written);
    named(all, owner, &written).ok_or_else(|| anyhow!("no binding can carry the type `{written}`"))
}

pub(super) fn named(all: &Crate, owner: &Declared, written: &str) -> Option<Type> {
    let inside = |open, close| written.strip_prefix(open)?.strip_suffix(close);
    let boxed = |inner| named(all, owner, inner).map(Box::new);
    if let Some(count) = inside("[f64;", "]") {
        return count.parse().ok().filter(|count| (2..=4).contains(count)).map(Type::Vector);
    }
    Some(match written {
        "bool" => Type::Bool,
        "f32" => Type::F32,
        "f64" => Type::F64,
        "u8" | "usize" => Type::Count,
        "u32" => Type::U32,
        "u64" => Type::U64,
        "str" | "String" => Type::Text,
        "&'staticstr" => Type::Word,
        "Vec<String>" => Type::List(Box::new(Type::Word)),
        "[u8]" | "Vec<u8>" => Type::Bytes,
        "Axes" => Type::Axes,
        "Value" | "implInto<Value>" => Type::Value,
        "dynTerrain" => Type::Terrain,
        "Self" => declared(owner),
        _ => {
            let item =
                inside("Vec<", ">").or(inside("[", "]")).or(inside("implIterator<Item=", ">"));
            if let Some(item) = item {
                Type::List(boxed(item)?)
            } else if let Some(inner) = inside("Option<", ">") {
                Type::Optional(boxed(inner)?)
            } else if let Some(target) = written.strip_prefix("&mut").or(written.strip_prefix('&'))
            {
                *boxed(target)?
            } else {
                declared(all.find(owner.module, written)?)
            }
        }
    })
}

fn declared(item: &Declared) -> Type {
    let name = item.name.flat.clone();
    match item.shape {
        Shape::Id => Type::Id(name),
        Shape::Enum => Type::Enum(name),
        Shape::Record => Type::Record(name),
        Shape::Object => Type::Object(name),
    }
}

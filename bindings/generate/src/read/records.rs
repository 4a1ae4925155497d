//! Enums and plain data.

use anyhow::{Context, Result, bail};
use syn::{Expr, Item, Stmt};

use super::items::{Crate, Declared, is_public, text};
use super::{docs, types};
use crate::model::{Enum, Field, Name, Record, Type, Variant};

pub(super) fn plain_enum(declared: &Declared) -> Enum {
    Enum { name: declared.name.clone(), variants: variants(declared) }
}

pub(super) fn record(all: &Crate, declared: &Declared) -> Result<Record> {
    let (name, variants) = (declared.name.clone(), variants(declared));
    let mut record =
        Record { name, variants, fields: Vec::new(), is_input: false, is_output: false };
    if !record.variants.is_empty() {
        let (name, doc) = ("kind".into(), "Which it is. The fields that it lacks are zero.".into());
        let kind = Type::Enum(record.kinds());
        record.fields.push(Field { name, doc, kind, default: Vec::new() });
    }
    for field in public_fields(all, declared)? {
        match record.fields.iter().find(|known| known.name == field.name) {
            Some(known) if known.kind != field.kind => bail!("`{}` has two types", field.name),
            Some(_) => {}
            None => record.fields.push(field),
        }
    }
    for (name, value) in defaults(all, declared)? {
        record
            .fields
            .iter_mut()
            .filter(|it| it.name == name)
            .for_each(|it| it.default = value.clone());
    }
    Ok(record)
}

/// The enum that tells the variants of a record apart.
pub(super) fn kinds(record: &Record) -> Option<Enum> {
    let doc = format!("The kinds of `{}`.", record.name.flat);
    let name = Name { flat: record.kinds(), rust_path: String::new(), doc };
    (!record.variants.is_empty()).then(|| Enum { name, variants: record.variants.clone() })
}

/// Those of a struct, or of all the variants of an enum.
pub(super) fn public_fields(all: &Crate, declared: &Declared) -> Result<Vec<Field>> {
    let fields: Vec<_> = match &declared.item {
        Item::Struct(it) => it.fields.iter().filter(|field| is_public(&field.vis)).collect(),
        Item::Enum(it) => it.variants.iter().flat_map(|variant| &variant.fields).collect(),
        _ => Vec::new(),
    };
    let field = |it: &syn::Field| {
        let (name, kind) = (text(&it.ident), types::resolve(all, declared, &it.ty)?);
        Ok(Field { name, doc: docs::of(&it.attrs), kind, default: Vec::new() })
    };
    fields.into_iter().map(field).collect()
}

fn variants(declared: &Declared) -> Vec<Variant> {
    let Item::Enum(item) = &declared.item else { return Vec::new() };
    let variant = |it: &syn::Variant| Variant {
        name: it.ident.to_string(),
        doc: docs::of(&it.attrs),
        fields: it.fields.iter().map(|field| text(&field.ident)).collect(),
    };
    item.variants.iter().map(variant).collect()
}

/// The defaults that are not zero. They must be literals, since nothing is run here.
fn defaults(all: &Crate, declared: &Declared) -> Result<Vec<(String, Vec<f64>)>> {
    let Some(function) = all.functions(declared, Some("Default")).pop() else {
        return Ok(Vec::new());
    };
    let [Stmt::Expr(Expr::Struct(literal), None)] = &function.block.stmts[..] else {
        bail!("`default` must be one struct literal");
    };
    let mut defaults = Vec::new();
    for field in &literal.fields {
        let (name, value) = (text(&field.member), text(&field.expr));
        let is_nothing = ["None", "false", "Vec::new()", "String::new()"].contains(&&*value);
        if !(is_nothing || value.ends_with("::default()") || value.starts_with("[0.0;")) {
            let numbers = value.trim_matches(['[', ']']).split(',').map(str::parse::<f64>);
            let numbers: Vec<_> = numbers.collect::<Result<_, _>>().context(name.clone())?;
            defaults.extend(numbers.iter().any(|&it| it != 0.0).then_some((name, numbers)));
        }
    }
    Ok(defaults)
}

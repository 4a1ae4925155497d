//! The functions of what stays behind a handle.

use anyhow::{Context, Result, anyhow, ensure};
use heck::ToSnakeCase;
use syn::{FnArg, ImplItemFn, ReturnType};

use super::items::{Crate, Declared, is_public, text};
use super::{docs, records, types};
use crate::model::{Argument, Field, Function, Object, Passing, Type, Work};

pub(super) fn object(all: &Crate, declared: &Declared) -> Result<Object> {
    let (owner, mut functions) = (&declared.name.flat, Vec::new());
    // A game has its own way to files, and a browser or a socket's client must have none.
    let is_bound = |it: &&ImplItemFn| is_public(&it.vis) && !text(&it.sig).contains("Path>");
    for source in all.functions(declared, None).into_iter().filter(is_bound) {
        functions.push(function(all, declared, source).with_context(|| text(&source.sig.ident))?);
    }
    let itself = Some(Type::Object(owner.clone()));
    let can_be_made = functions.iter().any(|it| !it.is_method && it.result == itself);
    if !can_be_made {
        let new = blank(owner, "new", "The defaults.", Work::Default);
        functions.push(Function { result: itself.clone(), ..new });
    }
    for field in records::public_fields(all, declared)? {
        functions.extend(accessors(owner, field));
    }
    let clone = blank(owner, "clone", "A copy, which is destroyed separately.", Work::Call);
    functions.push(Function { result: itself, ..with_self(clone, Passing::Shared) });
    let doc = "Frees it. What was made from it lives on.";
    functions.push(with_self(blank(owner, "destroy", doc, Work::Destroy), Passing::Mutable));
    functions.sort_by_key(|function| (!function.is_constructor(), function.is_method));
    Ok(Object { name: declared.name.clone(), functions })
}

fn function(all: &Crate, declared: &Declared, source: &ImplItemFn) -> Result<Function> {
    let (name, doc) = (text(&source.sig.ident), docs::of(&source.attrs));
    let mut function = blank(&declared.name.flat, &name, &doc, Work::Call);
    for input in &source.sig.inputs {
        match input {
            FnArg::Receiver(it) => function = with_self(function, passing(&it.ty)),
            FnArg::Typed(it) if text(&it.ty) == "&mutdynDebugDraw" => {
                let line = Type::Record("Line".into());
                (function.work, function.result) = (Work::Draw, Some(Type::List(line.into())));
            }
            FnArg::Typed(it) => {
                let (name, kind) = (text(&it.pat), types::resolve(all, declared, &it.ty)?);
                ensure!(!matches!(kind, Type::Optional(_)), "the argument `{name}` is optional");
                function.arguments.push(Argument { name, kind, passing: passing(&it.ty) });
            }
        }
    }
    if let ReturnType::Type(_, written) = &source.sig.output {
        let written = text(written);
        let value = written.strip_prefix("Result<").and_then(|it| it.strip_suffix(",Error>"));
        function.can_fail = value.is_some();
        if let Some(value) = Some(value.unwrap_or(&written)).filter(|&it| it != "()") {
            let kind = types::named(all, declared, value);
            function.result = Some(kind.ok_or_else(|| anyhow!("no binding can return `{value}`"))?);
        }
    }
    // A call whose buffer was too short is made again.
    let is_buffered = function.result.as_ref().is_some_and(Type::is_buffered);
    let changes = function.arguments.iter().any(|it| it.passing == Passing::Mutable);
    ensure!(!(is_buffered && changes), "it changes something, and returns a list or text");
    Ok(function)
}

fn passing(written: &syn::Type) -> Passing {
    match written {
        syn::Type::Reference(it) if it.mutability.is_some() => Passing::Mutable,
        syn::Type::Reference(_) => Passing::Shared,
        _ => Passing::Owned,
    }
}

fn accessors(owner: &str, Field { name, doc, kind, .. }: Field) -> [Function; 2] {
    let getter = with_self(blank(owner, &name, &doc, Work::Get(name.clone())), Passing::Shared);
    let setter = blank(owner, &format!("set_{name}"), &doc, Work::Set(name.clone()));
    let mut setter = with_self(setter, Passing::Mutable);
    setter.arguments.push(Argument {
        name: "value".into(),
        kind: kind.clone(),
        passing: Passing::Owned,
    });
    [Function { result: Some(kind), ..getter }, setter]
}

fn blank(owner: &str, name: &str, doc: &str, work: Work) -> Function {
    let (owner, name, doc) = (owner.to_owned(), name.to_owned(), doc.to_owned());
    let arguments = Vec::new();
    Function { owner, name, doc, is_method: false, arguments, result: None, can_fail: false, work }
}

fn with_self(function: Function, passing: Passing) -> Function {
    let (name, kind) = (function.owner.to_snake_case(), Type::Object(function.owner.clone()));
    Function { is_method: true, arguments: vec![Argument { name, kind, passing }], ..function }
}

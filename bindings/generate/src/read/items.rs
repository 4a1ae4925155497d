//! Finding the public types, and what is implemented for each.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::{ImplItem, ImplItemFn, Item, ItemImpl, Visibility};

use super::docs;
use crate::model::Name;

/// Each module, with the file or folder that declares its types. The first that fits a file counts.
const MODULES: &[(&str, &str)] = &[
    ("sparring::drive", "crates/sparring/src/drive"),
    ("sparring::soar", "crates/sparring/src/soar"),
    ("sparring", "crates/sparring/src"),
    ("crate::line", "bindings/surface/src/line.rs"),
    ("crate::status", "bindings/surface/src/status.rs"),
];

/// Names that only a module tells apart, or that say too little without one.
const FLAT_NAMES: &[(&str, &str)] = &[
    ("sparring::drive::Controls", "CarControls"),
    ("sparring::drive::Event", "RaceEvent"),
    ("sparring::drive::Phase", "RacePhase"),
    ("sparring::drive::Report", "DriverReport"),
    ("sparring::drive::Settings", "RaceSettings"),
    ("sparring::drive::Status", "CarStatus"),
    ("sparring::soar::Controls", "GliderControls"),
    ("sparring::soar::Phase", "PlayerPhase"),
    ("sparring::soar::Settings", "SkySettings"),
    ("sparring::soar::Report", "PilotReport"),
];

/// Each language has its own idiom for these.
const WRITTEN_BY_HAND: &[&str] = &["Axes", "Error", "ErrorKind", "Value"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Id,
    Enum,
    Record,
    Object,
}

pub(super) struct Declared {
    pub module: &'static str,
    pub ident: String,
    pub name: Name,
    pub shape: Shape,
    pub item: Item,
}

pub(super) struct Crate {
    pub types: Vec<Declared>,
    impls: Vec<(&'static str, ItemImpl)>,
}

impl Crate {
    pub(super) fn read(repository: &Path) -> Result<Self> {
        let (mut all, mut seen) = (Self { types: Vec::new(), impls: Vec::new() }, Vec::new());
        for &(module, place) in MODULES {
            for file in rust_files(&repository.join(place))? {
                if !seen.contains(&file) {
                    items_in(&file)?.into_iter().for_each(|item| all.add(module, item));
                    seen.push(file);
                }
            }
        }
        all.types.sort_by(|a, b| a.name.flat.cmp(&b.name.flat));
        Ok(all)
    }

    /// The type that a name means in a module.
    pub(super) fn find(&self, module: &str, ident: &str) -> Option<&Declared> {
        let within = |module| self.types.iter().find(|it| it.module == module && it.ident == ident);
        within(module).or_else(|| within("sparring"))
    }

    /// The functions of a type's own `impl` blocks, or of its `impl` of a trait.
    pub(super) fn functions(&self, of: &Declared, of_trait: Option<&str>) -> Vec<&ImplItemFn> {
        let blocks = self.impls.iter().filter(|(module, block)| {
            let implements = block.trait_.as_ref().map(|it| text(&it.1));
            *module == of.module
                && text(&block.self_ty) == of.ident
                && implements.as_deref() == of_trait
        });
        let items = blocks.flat_map(|(_, block)| &block.items);
        items.filter_map(|item| if let ImplItem::Fn(it) = item { Some(it) } else { None }).collect()
    }

    fn add(&mut self, module: &'static str, item: Item) {
        let (ident, attributes, shape) = match &item {
            Item::Impl(block) => return self.impls.push((module, block.clone())),
            Item::Enum(it) if is_public(&it.vis) => {
                let is_plain = it.variants.iter().all(|variant| variant.fields.is_empty());
                (&it.ident, &it.attrs, if is_plain { Shape::Enum } else { Shape::Record })
            }
            Item::Struct(it) if is_public(&it.vis) => {
                let shape = match it.fields.iter().all(|field| is_public(&field.vis)) {
                    true => Shape::Record,
                    false if it.ident.to_string().ends_with("Id") => Shape::Id,
                    false => Shape::Object,
                };
                (&it.ident, &it.attrs, shape)
            }
            _ => return,
        };
        let (ident, rust_path) = (ident.to_string(), format!("{module}::{ident}"));
        let flat = FLAT_NAMES.iter().find(|it| it.0 == rust_path).map_or(&*ident, |it| it.1);
        if !WRITTEN_BY_HAND.contains(&flat) {
            let name = Name { flat: flat.to_owned(), rust_path, doc: docs::of(attributes) };
            self.types.push(Declared { module, ident, name, shape, item });
        }
    }
}

pub(super) fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// Source without its blanks.
pub(super) fn text(tokens: &impl ToTokens) -> String {
    tokens.to_token_stream().to_string().replace(' ', "")
}

/// With those that are handed to a macro.
fn items_in(file: &Path) -> Result<Vec<Item>> {
    let place = || file.display().to_string();
    let items =
        syn::parse_file(&fs::read_to_string(file).with_context(place)?).with_context(place)?;
    let opened = |item| match item {
        Item::Macro(call) => {
            call.mac.parse_body::<syn::File>().map(|it| it.items).unwrap_or_default()
        }
        other => vec![other],
    };
    Ok(items.items.into_iter().flat_map(opened).collect())
}

/// In the order of their names.
fn rust_files(place: &Path) -> Result<Vec<PathBuf>> {
    if !place.is_dir() {
        let is_rust = place.extension().is_some_and(|it| it == "rs");
        return Ok(Vec::from_iter(is_rust.then(|| place.to_owned())));
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(place)? {
        files.extend(rust_files(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}

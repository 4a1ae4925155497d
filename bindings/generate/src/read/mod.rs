//! From the source of the `sparring` crate to the model.

mod docs;
mod items;
mod objects;
mod records;
mod types;

use std::path::Path;

use anyhow::{Context, Result};

use self::items::{Crate, Shape};
use crate::model::{Surface, Type};

pub(crate) fn surface(repository: &Path) -> Result<Surface> {
    let (all, mut surface) = (Crate::read(repository)?, Surface::default());
    for item in &all.types {
        let place = || format!("in `{}`", item.name.rust_path);
        match item.shape {
            Shape::Id => surface.ids.push(item.name.clone()),
            Shape::Enum => surface.enums.push(records::plain_enum(item)),
            Shape::Record => surface.records.push(records::record(&all, item).with_context(place)?),
            Shape::Object => surface.objects.push(objects::object(&all, item).with_context(place)?),
        }
    }
    surface.enums.extend(surface.records.iter().filter_map(records::kinds));
    mark_directions(&mut surface);
    Ok(surface)
}

fn mark_directions(surface: &mut Surface) {
    let arguments = surface.functions().flat_map(|it| &it.arguments).map(|it| it.kind.clone());
    let results = surface.functions().filter_map(|it| it.result.clone());
    let mut unvisited: Vec<_> =
        arguments.map(|kind| (kind, true)).chain(results.map(|kind| (kind, false))).collect();
    while let Some((kind, is_input)) = unvisited.pop() {
        match kind {
            Type::List(inner) | Type::Optional(inner) => unvisited.push((*inner, is_input)),
            // The game is handed a default ground to fill in.
            Type::Terrain => {
                unvisited.extend([true, false].map(|it| (Type::Record("Ground".into()), it)))
            }
            Type::Record(name) => {
                for record in surface.records.iter_mut().filter(|it| it.name.flat == name) {
                    *(if is_input { &mut record.is_input } else { &mut record.is_output }) = true;
                    unvisited.extend(record.fields.iter().map(|it| (it.kind.clone(), is_input)));
                }
            }
            _ => {}
        }
    }
}

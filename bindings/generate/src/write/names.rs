//! The flat names in Rust, and the words of each enum.

use anyhow::Result;

use super::{each, listed, rust};
use crate::model::Surface;

pub(crate) fn file(surface: &Surface) -> Result<String> {
    let enums = || surface.enums.iter().filter(|it| !it.name.rust_path.is_empty());
    let names = (surface.ids.iter().chain(enums().map(|it| &it.name)))
        .chain(surface.records.iter().map(|it| &it.name))
        .chain(surface.objects.iter().map(|it| &it.name));
    let names = each(names, |it| match it.rust_path.ends_with(&format!("::{}", it.flat)) {
        true => format!("pub use {};", it.rust_path),
        false => format!("pub use {} as {};", it.rust_path, it.flat),
    });
    let objects = each(&surface.objects, |it| {
        format!("impl crate::Object for {0} {{ const NAME: &str = {0:?}; }}", it.name.flat)
    });
    let words = each(enums(), |it| {
        let all = listed(&it.variants, |it| format!("(Self::{}, {:?})", it.name, it.word()));
        format!(
            "impl crate::Word for {} {{ const ALL: &[(Self, &str)] = &[{all}]; }}",
            it.name.flat
        )
    });
    rust::file(&[names, objects, words].concat())
}

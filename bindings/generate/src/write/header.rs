//! The C header: what cbindgen makes of the C crate, and a function for each record's defaults.

use anyhow::Result;
use heck::ToSnakeCase;

use super::{NOTICE, each};
use crate::model::{Record, Surface, grows};
use crate::repository;

/// Defaults are compiled into the caller, since only it knows how large its records are.
pub(crate) fn file(surface: &Surface) -> Result<String> {
    let home = repository().join("bindings/c");
    let mut config =
        cbindgen::Config::from_file(home.join("cbindgen.toml")).map_err(anyhow::Error::msg)?;
    config.header =
        Some(format!("/* {NOTICE} */\n\n{}", config.header.unwrap_or_default().trim_end()));
    let defaults = each(surface.records.iter().filter(|it| grows(&it.name.flat)), defaults);
    config.trailer = config.trailer.map(|it| it.replace("DEFAULTS\n", &defaults).trim_end().into());
    let builder = cbindgen::Builder::new().with_config(config).with_src(home.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate()?.write(&mut header);
    Ok(String::from_utf8(header)?)
}

fn defaults(record: &Record) -> String {
    let name = &record.name.flat;
    let fields = each(&record.fields, |field| match field.default[..] {
        [number] => format!("  it.{} = {number:?};\n", field.name),
        _ => each(field.default.iter().zip("xyzw".chars()), |(number, part)| {
            format!("  it.{}.{part} = {number:?};\n", field.name)
        }),
    });
    format!(
        "static inline Sparring{name} sparring_default_{}(void) {{
  Sparring{name} it;
  memset(&it, 0, sizeof it);
  it.size = sizeof it;
{fields}  return it;
}}

",
        name.to_snake_case()
    )
}

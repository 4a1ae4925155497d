//! Derives every binding from the public items of the `sparring` crate, which are the one definition
//! of the surface. An item that it cannot carry over is an error, so no language falls behind.

mod model;
mod read;
mod write;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::model::Surface;

type Writer = fn(&Surface) -> Result<String>;

/// In the order of writing: the header is made from the C crate as it then is.
const FILES: &[(&str, Writer)] = &[
    (write::promises::FILE, write::promises::file),
    ("bindings/surface/src/generated/names.rs", write::names::file),
    ("bindings/surface/src/generated/records.rs", write::json::records),
    ("bindings/surface/src/generated/calls.rs", write::json::calls),
    ("bindings/c/src/generated/types.rs", write::c::types),
    ("bindings/c/src/generated/functions.rs", write::c::functions),
    ("bindings/c/include/sparring.h", write::header::file),
    ("bindings/csharp/Runtime/Generated/Types.cs", write::csharp::types),
    ("bindings/csharp/Runtime/Generated/Objects.cs", write::csharp::objects),
    ("bindings/csharp/Runtime/Generated/Native.cs", write::csharp::native),
    ("bindings/js/src/generated.js", write::js::file),
    ("docs/bindings/reference.md", write::reference::file),
];

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// With line feeds, however git has checked it out.
fn on_disk(name: &str) -> Option<String> {
    Some(fs::read_to_string(repository().join(name)).ok()?.replace("\r\n", "\n"))
}

fn main() -> Result<()> {
    let surface = read::surface(&repository())?;
    for (name, write) in FILES {
        let text = write(&surface).context(*name)?;
        if on_disk(name).as_ref() != Some(&text) {
            fs::write(repository().join(name), text).context(*name)?;
            println!("wrote {name}");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_generated_file_is_up_to_date() {
        let surface = read::surface(&repository()).unwrap();
        for (name, write) in FILES {
            let is_fresh = on_disk(name) == Some(write(&surface).unwrap());
            assert!(is_fresh, "{name} is out of date; run `cargo run -p sparring-generate`");
        }
    }
}

//! Track files, from clean to hostile.

mod damage;
mod maps;
mod native;
mod real_circuits;
mod tables;

use sparring_formats::FileError;
use sparring_formats::track::{ReadOptions, TrackFile};

fn parse(name: &str, content: impl AsRef<[u8]>) -> Result<TrackFile, FileError> {
    TrackFile::from_bytes(name, content.as_ref(), &ReadOptions::default())
}

#[track_caller]
fn read(name: &str, content: impl AsRef<[u8]>) -> TrackFile {
    parse(name, content).unwrap_or_else(|error| panic!("{error}"))
}

/// Asserts that reading or baking fails on `line`, with a remedy and a message that has `words`.
#[track_caller]
fn assert_refused(name: &str, content: impl AsRef<[u8]>, line: Option<usize>, words: &str) {
    let error = parse(name, content).and_then(|file| file.bake()).expect_err("a refusal");
    assert_eq!((error.file.as_str(), error.line), (name, line), "{error}");
    assert!(error.to_string().contains(words) && !error.remedy.is_empty(), "{error}");
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

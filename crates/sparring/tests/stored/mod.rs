//! What users stored with the first release, in `1/`. It must open in every later one.
//!
//! With `RENEW_STORED` set, a test first writes its files anew. That is for the folder of a format
//! that has not been released: a released one's files never change.

#![allow(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/1").join(name)
}

/// The contents of these files, which `make` once returned.
pub(crate) fn files<const N: usize>(
    names: [&str; N],
    make: impl FnOnce() -> [Vec<u8>; N],
) -> [Vec<u8>; N] {
    if std::env::var_os("RENEW_STORED").is_some() {
        names.iter().zip(make()).for_each(|(name, bytes)| fs::write(path(name), bytes).unwrap());
    }
    names.map(|name| fs::read(path(name)).unwrap())
}

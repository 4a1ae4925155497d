//! The code in the manual is the code that runs.
//!
//! A fence after `<!-- from: FILE -->` must have only lines of that file, in their order.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use std::fs;
use std::path::Path;

fn read(name: &Path) -> String {
    fs::read_to_string(name).map_err(|error| format!("{}: {error}", name.display())).unwrap()
}

#[test]
fn every_excerpt_is_in_its_example() {
    let repository = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folders = ["docs", "docs/bindings"].map(|it| fs::read_dir(repository.join(it)).unwrap());
    let pages = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|it| it.extension().is_some_and(|it| it == "md"));
    let mut excerpts = 0;
    for page in pages.chain([repository.join("README.md")]) {
        for marked in read(&page).split("<!-- from: ").skip(1) {
            let (name, rest) = marked.split_once(" -->").unwrap();
            let source = read(&repository.join(name));
            let mut source = source.lines().map(str::trim);
            let fence = rest.split("```").nth(1).unwrap().lines().skip(1).map(str::trim);
            for line in fence.filter(|line| !line.is_empty()) {
                assert!(source.any(|it| it == line), "{}: {name} lacks `{line}`", page.display());
            }
            excerpts += 1;
        }
    }
    assert!(excerpts >= 8, "{excerpts}");
}

//! The examples in the manual work as they are written.

use crate::desk::Desk;

/// The fenced blocks of one language in a page of the manual.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let path = format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).expect("the manual");
    let fenced = text.split("```").skip(1).step_by(2);
    let blocks: Vec<_> =
        fenced.filter_map(|it| it.strip_prefix(language)).map(Into::into).collect();
    assert!(!blocks.is_empty());
    blocks
}

#[test]
fn every_command_runs() {
    let desk = Desk::new();
    for line in blocks("command-line.md", "sh").concat().lines() {
        let Some(arguments) = line.strip_prefix("sparring ") else { continue };
        match arguments.split_once(" > ") {
            Some((arguments, file)) => desk.write(file, desk.ok(arguments).out),
            None => assert!(!desk.ok(arguments).err.contains("warning"), "{line}"),
        }
    }
}

#[test]
fn every_track_file_can_be_raced_on() {
    let desk = Desk::new();
    for language in ["csv", "toml"] {
        for example in blocks("track-files.md", language) {
            desk.write("track", example);
            let report = desk.json("check track --cars 2 --laps 1 --seeds 1");
            assert_eq!(report["tracks"][0]["closed"], true);
        }
    }
}

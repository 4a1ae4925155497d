//! The examples in the manual work as they are written.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Stdio};

use crate::desk::Desk;

/// The files that examples take a reader to have, and what stands in for each from `../shared`.
const STAND_INS: [(&str, &str); 5] = [
    ("Spa.csv", "circuits/Spa.csv"),
    ("big_butte.tif", "terrain/big_butte.tif"),
    ("alps.tif", "terrain/big_butte.tif"),
    ("hills.tif", "terrain/bijou_gully_5m.asc"),
    ("sketch.csv", "terrain/bijou-loop.csv"),
];

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { pages_in(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

fn pages() -> Vec<PathBuf> {
    [vec![root().join("README.md")], pages_in(&root().join("docs"))].concat()
}

/// The fenced blocks of one language in a page.
fn blocks(page: &Path, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("```").skip(1).step_by(2);
    fenced.filter_map(|it| it.strip_prefix(language)).map(Into::into).collect()
}

/// The arguments of each command in a page's blocks, without any comment.
fn commands(page: &Path) -> Vec<String> {
    let lines = blocks(page, "").concat().replace("\\\n", " ");
    let typed =
        lines.lines().filter_map(|it| it.trim_start_matches("$ ").strip_prefix("sparring "));
    typed.map(|line| line.split(" #").next().unwrap().trim().to_owned()).collect()
}

/// A command that goes on until it is ended, which it is when this is dropped.
struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Runs a page's commands in turn. A server has run once it prints its link or its port.
fn follow(page: &Path, desk: &Desk) {
    let (mut servers, mut link) = (Vec::new(), String::new());
    for line in commands(page) {
        println!("{}: sparring {line}", page.display());
        if ["play ", "relay", "serve --port"].iter().any(|it| line.starts_with(it)) {
            let mut command = desk.command(&line.replace("LINK", link.trim()));
            let mut server = Server(command.stdout(Stdio::piped()).spawn().unwrap());
            link.clear();
            BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut link).unwrap();
            assert!(!link.is_empty(), "sparring {line}");
            servers.extend(line.starts_with("relay").then_some(server));
        } else if let Some((arguments, file)) = line.split_once(" > ") {
            desk.write(file, desk.ok(arguments).out);
        } else {
            desk.ok(&line);
        }
    }
}

#[test]
fn the_commands_on_the_command_lines_own_page_run() {
    let page = root().join("docs/command-line.md");
    assert!(commands(&page).len() > 10);
    follow(&page, &Desk::new());
}

#[test]
#[ignore = "needs ../shared"]
fn the_commands_on_every_other_page_run() {
    for page in pages().iter().filter(|page| !page.ends_with("command-line.md")) {
        let desk = Desk::new();
        for (name, stand_in) in STAND_INS {
            desk.write(name, fs::read(root().join("../shared/data").join(stand_in)).unwrap());
        }
        desk.write("hatchback.toml", &blocks(&root().join("docs/cars.md"), "toml")[0]);
        desk.write("island.r16", [0; 2 * 33 * 33]);
        follow(page, &desk);
    }
}

/// Those in running text may be mere patterns, or need real cars.
#[test]
fn every_command_in_running_text_has_flags_that_exist() {
    let desk = Desk::new();
    for page in pages() {
        let text = fs::read_to_string(page).unwrap().replace('\n', " ");
        let quoted = text.split("`sparring ").skip(1).filter_map(|it| it.split('`').next());
        quoted
            .filter(|it| !it.contains(['|', '[']) && !it.contains("--help"))
            .for_each(|it| desk.understands(it));
    }
}

#[test]
fn every_track_file_can_be_raced_on() {
    let desk = Desk::new();
    for language in ["csv", "toml"] {
        let examples = blocks(&root().join("docs/track-files.md"), language);
        assert!(!examples.is_empty());
        for example in examples {
            desk.write("track", example);
            let report = desk.json("check track --cars 2 --laps 1 --seeds 1");
            assert_eq!(report["tracks"][0]["closed"], true);
        }
    }
}

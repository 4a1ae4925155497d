//! What is written, and what is left alone.

use std::fs;
use std::io::pipe;

use crate::desk::{Desk, SPRINT};

/// It would run for hours, so a test that ends has seen its paths checked first.
const MARATHON: &str = "race oval --cars 50 --laps 10000";

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_race() {
    let desk = Desk::new();
    desk.write("folder/a.html", "old");
    let mut permissions = fs::metadata(desk.path("folder/a.html")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("folder/a.html"), permissions).unwrap();
    for (flags, words) in [
        ("--out nowhere/a.html", "its folder does not exist"),
        ("--out folder", "it is a folder"),
        ("--telemetry new/", "it is a folder"),
        ("--out folder/a.html", "read-only"),
        ("--out folder/a.html/b.html", "cannot write"),
        ("--out a.csv", "--telemetry"),
        ("--out a.html --telemetry ./a.html", "already uses that file"),
    ] {
        desk.refuses(&format!("{MARATHON} {flags}"), &[words]);
    }
    desk.refuses("line oval --out a.csv --out a.png", &[".csv, .json or .svg"]);
    assert_eq!(desk.files(), ["folder"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let desk = Desk::new();
    desk.write("t.csv", "0,0\n200,0\n");
    desk.refuses("line t.csv --out ./t.csv", &["already uses that file"]);
    desk.refuses("race t.csv --telemetry t.csv", &["already uses that file"]);
    assert_eq!(desk.read("t.csv"), "0,0\n200,0\n");
}

#[test]
fn a_race_that_is_killed_leaves_the_old_files_and_no_others() {
    let desk = Desk::new();
    desk.write("t.csv", "old");
    let (mut warnings, writer) = pipe().unwrap();
    let flags = "--out a.html --telemetry t.csv --telemetry-hz 99";
    let mut race = desk.command(&format!("{MARATHON} {flags}")).stderr(writer).spawn().unwrap();
    // The warning about the rate comes when the cars are on the grid.
    std::io::Read::read_exact(&mut warnings, &mut [0]).unwrap();
    race.kill().unwrap();
    race.wait().unwrap();
    assert_eq!(desk.read("t.csv"), "old");
    assert_eq!(desk.files(), ["t.csv"]);
}

#[test]
fn a_closed_pipe_is_no_failure_and_files_are_still_written() {
    let desk = Desk::new();
    for arguments in [
        "--help",
        "completions zsh",
        "config",
        "line oval --out a.csv",
        &format!("{SPRINT} --out a.html"),
    ] {
        let (_, writer) = pipe().unwrap();
        let mut command = desk.command(arguments);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(0), "{arguments}");
    }
    assert_eq!(desk.files(), ["a.csv", "a.html"]);
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::new();
    let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
    desk.write("usual", "");
    desk.write("real.csv", "old");
    fs::set_permissions(desk.path("real.csv"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.csv", desk.path("link.csv")).unwrap();
    desk.ok("line oval --out link.csv --out new.csv");
    assert!(desk.path("link.csv").is_symlink() && desk.read("real.csv") == desk.read("new.csv"));
    assert_eq!([mode("real.csv"), mode("new.csv")], [0o640, mode("usual")]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_fails_the_job_and_keeps_the_old_file() {
    let desk = Desk::new();
    desk.write("a.csv", "old");
    let with_little_room = r#"trap "" XFSZ; ulimit -f 8; exec "$0" line oval --out a.csv"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", with_little_room, env!("CARGO_BIN_EXE_sparring")]).current_dir(desk.path(""));
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write a.csv"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("Lap time"));
    assert_eq!((desk.read("a.csv"), desk.files().len()), ("old".to_owned(), 1));
}

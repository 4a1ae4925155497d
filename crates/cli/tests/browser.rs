//! Runs the viewer's tests in `browser/`, on replays that the program writes.

use std::process::Command;

#[test]
#[ignore = "needs Node.js, `npm ci`, and chromium on PATH or in CHROMIUM"]
fn replays_play_in_a_browser() {
    let folder = tempfile::tempdir().unwrap();
    let status = Command::new("node")
        .args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .args(["tests/browser/stream.test.js", "tests/browser/page.test.js"])
        .env("SPARRING", env!("CARGO_BIN_EXE_sparring"))
        .env("SPARRING_SCRATCH", folder.path())
        .status()
        .expect("`node` should be on PATH");
    assert!(status.success());
}

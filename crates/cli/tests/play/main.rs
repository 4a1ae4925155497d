//! `sparring play` and `sparring relay`, as real processes on loopback.
#![allow(clippy::unwrap_used, reason = "the helpers of tests may panic too")]

mod game_in_a_zone;
mod guards;
mod program;
mod shared_sky;

#[test]
#[ignore = "needs Node.js, `npm ci`, and chromium on PATH or in CHROMIUM"]
fn games_are_played_in_a_browser() {
    let folder = tempfile::tempdir().unwrap();
    let status = std::process::Command::new("node")
        .args(["--test", "--test-concurrency=1", "--test-reporter=spec"])
        .args(
            ["rules", "race", "sky", "table"].map(|it| format!("tests/browser/live/{it}.test.js")),
        )
        .env("SPARRING", env!("CARGO_BIN_EXE_sparring"))
        .env("SPARRING_SCRATCH", folder.path())
        .status()
        .expect("`node` should be on PATH");
    assert!(status.success());
}

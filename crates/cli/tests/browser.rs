//! Runs the viewer's tests in `browser/`, on replays that the program writes.

use std::process::Command;

/// Runs the tests in `browser/TOPIC.test.js`.
fn passes(topic: &str) -> std::io::Result<bool> {
    let folder = tempfile::tempdir()?;
    let status = Command::new("node")
        .args(["--test", "--test-reporter=spec", &format!("tests/browser/{topic}.test.js")])
        .env("SPARRING", env!("CARGO_BIN_EXE_sparring"))
        .env("SPARRING_SCRATCH", folder.path())
        .status()?;
    Ok(status.success())
}

macro_rules! in_node {
    ($($test:ident: $topic:literal,)+) => {$(
        #[test]
        #[ignore = "needs Node.js, `npm ci`, and chromium on PATH or in CHROMIUM"]
        fn $test() {
            assert!(passes($topic).expect("`node` should be on PATH"));
        }
    )+};
}

in_node! {
    the_stream_holds_the_race: "stream",
    a_race_plays_in_a_browser: "page",
    a_race_across_country_plays_in_a_browser: "offroad",
    the_sky_plays_in_a_browser: "sky",
    the_table_plays_in_a_browser: "table",
}

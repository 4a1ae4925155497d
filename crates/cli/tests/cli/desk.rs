//! An empty folder to run the program in.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A short race, for tests that are not about racing.
pub(crate) const SPRINT: &str = "race oval --cars 2 --laps 1";

pub(crate) struct Desk(TempDir);

/// What a run printed.
#[derive(Debug)]
pub(crate) struct Printed {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Desk {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, in order.
    pub(crate) fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap().flatten();
        let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Writes an anticlockwise circle about the origin as CSV.
    pub(crate) fn write_circle(&self, name: &str, radius: f64, width: f64) {
        let row = |degrees: i32| {
            let point = radius * sparring_core::math::direction(f64::from(degrees).to_radians());
            format!("{},{},{width}\n", point.x, point.y)
        };
        self.write(
            name,
            format!("x,y,width\n{}", (0..360).step_by(3).map(row).collect::<String>()),
        );
    }

    /// The program with these arguments, split as a shell would.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sparring"));
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        // Nothing that it finds by itself is this computer's: settings, a browser or Bluetooth.
        for folder in ["HOME", "XDG_CONFIG_HOME", "PATH"] {
            command.env(folder, self.0.path());
        }
        command.env("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={}", self.path("bus").display()));
        command.args(shlex::split(arguments).unwrap());
        command
    }

    /// Runs the program and asserts its exit status.
    #[track_caller]
    pub(crate) fn run(&self, arguments: &str, status: i32) -> Printed {
        let Output { status: actual, stdout, stderr } = self.command(arguments).output().unwrap();
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(actual.code(), Some(status), "sparring {arguments}\n{out}{err}");
        Printed { out, err }
    }

    #[track_caller]
    pub(crate) fn ok(&self, arguments: &str) -> Printed {
        self.run(arguments, 0)
    }

    #[track_caller]
    pub(crate) fn json(&self, arguments: &str) -> Value {
        self.ok(&format!("{arguments} --json")).json()
    }

    /// Asserts that a command's words and flags are known, without running it.
    #[track_caller]
    pub(crate) fn understands(&self, line: &str) {
        let line = line.replace("LINK", "ws://localhost:1").replace("SHELL", "bash");
        self.ok(&format!("{} --help", line.split(" >").next().unwrap()));
    }

    /// Asserts that the input is refused with a message that has all these words, and no result.
    #[track_caller]
    pub(crate) fn refuses(&self, arguments: &str, words: &[&str]) {
        let Printed { out, err } = self.run(arguments, 2);
        assert_eq!(out, "");
        assert_has(&err, words);
    }
}

impl Printed {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "`{word}` is missing from:\n{text}");
    }
}

#[track_caller]
pub(crate) fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// The rows of a CSV file below its header. Words become NaN.
pub(crate) fn rows(csv: &str) -> Vec<Vec<f64>> {
    let cells = |row: &str| row.split(',').map(|cell| cell.parse().unwrap_or(f64::NAN)).collect();
    csv.lines().skip(1).map(cells).collect()
}

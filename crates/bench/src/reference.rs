//! The real circuits, and the Python programs that judge and rival our lines on them.
//!
//! They are in the folder `shared`, beside the repository.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;
use sparring_drive::line::LinePoint;
use sparring_drive::track::TrackDef;
use sparring_formats::track::{self, ReadOptions};

use crate::Result;

/// A path within `shared`.
pub fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(path)
}

/// A real circuit.
#[derive(Clone, Debug)]
pub struct Circuit {
    /// As in its file's name.
    pub name: String,
    /// Its centre line and widths.
    pub file: PathBuf,
    /// The best lap time known for the referee's car, in seconds.
    pub best_known: f64,
}

impl Circuit {
    /// All that have a best known lap time.
    pub fn all() -> Result<Vec<Self>> {
        let path = shared("data/circuit-lap-times.csv");
        let table = std::fs::read_to_string(&path)
            .map_err(|error| format!("cannot read {}: {error}", path.display()))?;
        let circuit = |row: &str| {
            let cells: Vec<_> = row.split(',').collect();
            let [name, .., best_known] = cells[..] else { return Err("a row is short".into()) };
            let file = shared(&format!("data/circuits/{name}.csv"));
            Ok(Self { name: name.into(), file, best_known: best_known.parse()? })
        };
        table.lines().skip(1).map(circuit).collect()
    }

    /// Reads its file.
    pub fn def(&self) -> Result<TrackDef> {
        Ok(track::read(&self.file, &ReadOptions::default())?)
    }
}

/// What the referee says of a line.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Verdict {
    /// By its own model of the car.
    pub lap_time_s: f64,
    /// From the line to the nearest edge.
    pub min_clearance_m: f64,
    /// Whether it goes round once and keeps the car on the road.
    pub legal: bool,
}

/// Asks the referee about `line` on the track in the CSV file `track`.
pub fn judge(track: &Path, line: &[LinePoint]) -> Result<Verdict> {
    let mut table = String::from("x_m,y_m\n");
    for LinePoint { position: [x, y, _], .. } in line {
        writeln!(table, "{x:.6},{y:.6}")?;
    }
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("line.csv");
    std::fs::write(&file, table)?;
    Ok(serde_json::from_str(&run_tool("referee.py", track, &file)?)?)
}

/// The processor seconds that IPOPT's solve takes on `track`, without building its problem.
pub fn ipopt_seconds(track: &Path) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let report = run_tool("best_known_line.py", track, &folder.path().join("line.csv"))?;
    Ok(report.split_whitespace().next().unwrap_or_default().parse()?)
}

/// What a tool prints. The referee's exit status only repeats its verdict.
fn run_tool(name: &str, track: &Path, line: &Path) -> Result<String> {
    let output = Command::new("python3")
        .arg("-B")
        .args([&shared("tools").join(name), track, line])
        // Idle threads of the linear algebra would count against IPOPT's processor time.
        .envs([("OMP_NUM_THREADS", "1"), ("OPENBLAS_NUM_THREADS", "1")])
        .output()
        .map_err(|error| format!("cannot run python3: {error}"))?;
    if output.stdout.is_empty() {
        return Err(format!("{name} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

//! What ten times the input costs, and what it costs to refuse a file that is past a limit.
//!
//! `cargo bench -p sparring-bench --bench limits`, or with `-- TOML OBJ` for some of the rows.

mod files;
mod reading;
mod runs;

use std::path::PathBuf;
use std::process::Command;

use clap::Parser;
use sparring_bench::Result;
use sparring_bench::measure::Cost;

const ROUNDS: usize = 3;

#[derive(Parser)]
struct Arguments {
    /// Only the rows that have one of these words.
    words: Vec<String>,
    /// Does the work of this name once, and prints its cost.
    #[arg(long, hide = true)]
    once: Option<String>,
    #[arg(long, hide = true, default_value_t)]
    size: usize,
    #[arg(long, hide = true)]
    file: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let Arguments { words, once, size, file, .. } = Arguments::parse();
    if let Some(work) = once {
        let Cost { seconds, megabytes } = match file {
            Some(file) => reading::cost(&work, &file)?,
            None => runs::cost(&work, size)?,
        };
        println!("{}", serde_json::json!([seconds, megabytes]));
        return Ok(());
    }
    let is_wanted = |row: &str| words.is_empty() || words.iter().any(|word| row.contains(word));
    println!("| Work | Size | Time, ms | Heap, MB | 10 times: time | 10 times: heap |");
    println!("|---|{}", "--:|".repeat(5));
    for (work, size, kind) in reading::WITHIN.into_iter().filter(|row| is_wanted(row.0)) {
        let (small, large) = (kind.write(size)?, kind.write(10 * size)?);
        let files = [&small, &large].map(|file| format!("--file={}", file.path().display()));
        compare(work, size, files)?;
    }
    for (work, size, _) in runs::ALL.into_iter().filter(|row| is_wanted(row.0)) {
        compare(work, size, [size, 10 * size].map(|size| format!("--size={size}")))?;
    }
    println!("\n| Refused | File, MB | Time, ms | Heap, MB |\n|---|{}", "--:|".repeat(3));
    for (case, size, kind) in reading::PAST.into_iter().filter(|row| is_wanted(row.0)) {
        let file = kind.write(size)?;
        let Cost { seconds, megabytes } = kind.cost_of_refusing(file.path())?;
        let length = file.path().metadata()?.len() as f64 / 1e6;
        println!("| {case} | {length:.1} | {:.0} | {megabytes:.1} |", 1e3 * seconds);
    }
    Ok(())
}

/// Prints the cost of some work on a small input, and beside it that on a large one.
///
/// The two take turns, so that a change in the machine's load meets both.
fn compare(work: &str, size: usize, [small, large]: [String; 2]) -> Result<()> {
    let round = |_| Ok([cost_alone(work, &small)?, cost_alone(work, &large)?]);
    let mut rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
    let ratio = |[small, large]: &[Cost; 2]| large.seconds / small.seconds;
    rounds.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    let median @ [Cost { seconds, megabytes }, large] = rounds[ROUNDS / 2];
    let (time, heap) = (ratio(&median), large.megabytes / megabytes);
    println!("| {work} | {size} | {:.0} | {megabytes:.1} | {time:.1} | {heap:.1} |", 1e3 * seconds);
    Ok(())
}

/// In a process of its own, as a user's is. Within one, small work would reuse the pages of the
/// last, while large work waited for new ones from the system.
fn cost_alone(work: &str, input: &str) -> Result<Cost> {
    let output = Command::new(std::env::current_exe()?).args(["--once", work, input]).output()?;
    let failed = |_| format!("{work}: {}", String::from_utf8_lossy(&output.stderr));
    let [seconds, megabytes] = serde_json::from_slice(&output.stdout).map_err(failed)?;
    Ok(Cost { seconds, megabytes })
}

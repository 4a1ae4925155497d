//! Soaring: centring, a task, the ridge, a shared sky, generated skies, and the cost of it all.
//!
//! `cargo bench -p sparring-bench --bench soaring`, or with `-- task speed` for some of the parts.

mod baselines;
mod centring;
mod flying;
mod generated;
mod robustness;
mod upwind;

use clap::{Parser, ValueEnum};
use sparring_bench::Result;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Centring,
    Task,
    Ridge,
    Sharing,
    Player,
    Robustness,
    Speed,
}

#[derive(Parser)]
struct Arguments {
    /// The parts to run. All but centring and robustness need `../shared`.
    parts: Vec<Part>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let parts = Arguments::parse().parts;
    let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
    parts.iter().try_for_each(|part| match part {
        Part::Centring => centring::run(),
        Part::Task => flying::task().map(|()| upwind::run()),
        Part::Ridge => flying::ridge(),
        Part::Sharing => flying::sharing(),
        Part::Player => flying::player(),
        Part::Robustness => robustness::run(),
        Part::Speed => flying::speed(),
    })
}

/// Begins a Markdown table.
fn heading(columns: &[&str]) {
    println!("\n| {} |\n|---|{}", columns.join(" | "), "--:|".repeat(columns.len() - 1));
}

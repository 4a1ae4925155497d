//! The racing line: its lap times and its speed beside IPOPT, how its cost grows with length, how
//! true it stays to a sparse track, and how near a driver comes to it.
//!
//! `cargo bench -p sparring-bench --bench line`, or with `-- scaling laps` for some of the parts.

mod laps;
mod thinned;

use clap::{Parser, ValueEnum};
use sparring_bench::Result;
use sparring_bench::measure::{Cost, median_of};
use sparring_bench::reference::{Circuit, ipopt_seconds, judge};
use sparring_bench::ring::winding_ring;
use sparring_drive::car::CarProfile;
use sparring_drive::line::{Budget, LineOptions, Solver, resample};
use sparring_drive::track::Track;

const RUNS: usize = 9;

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Circuits,
    Scaling,
    Thinned,
    Laps,
}

#[derive(Parser)]
struct Arguments {
    /// The parts to run. All but scaling need `../shared`.
    parts: Vec<Part>,
    /// Leave out IPOPT, which needs casadi and takes most of the time.
    #[arg(long)]
    no_ipopt: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let Arguments { parts, no_ipopt, .. } = Arguments::parse();
    let parts = if parts.is_empty() { Part::value_variants() } else { &parts };
    parts.iter().try_for_each(|part| {
        println!();
        match part {
            Part::Circuits => circuits(!no_ipopt),
            Part::Scaling => scaling(),
            Part::Thinned => thinned::run(),
            Part::Laps => laps::run(),
        }
    })
}

fn circuits(with_ipopt: bool) -> Result<()> {
    println!(
        "| Circuit | Reported, s | Referee, s | Best known, s | Gap, % | Clearance, m | Iterations \
         | Bake, ms | Solve, ms | IPOPT, ms | Ratio | Heap, MB |\n|---|{}",
        "--:|".repeat(11)
    );
    for circuit in Circuit::all()? {
        let def = circuit.def()?;
        let (track, bake) = median_of(RUNS, || Track::new(&def));
        let track = track?;
        let (solver, Cost { seconds, megabytes }) = solve(&track)?;
        let line = solver.line(&track)?;
        let verdict = judge(&circuit.file, &resample(&track, &line))?;
        let rival = if with_ipopt {
            let ipopt = ipopt_seconds(&circuit.file)?;
            format!("{:.0} | {:.0}", 1e3 * ipopt, ipopt / seconds)
        } else {
            "- | -".into()
        };
        println!(
            "| {} | {:.3} | {:.3} | {:.3} | {:+.2} | {:.3}{} | {} | {:.1} | {:.1} | {rival} | {megabytes:.1} |",
            circuit.name,
            line.duration(),
            verdict.lap_time_s,
            circuit.best_known,
            100.0 * (verdict.lap_time_s / circuit.best_known - 1.0),
            verdict.min_clearance_m,
            if verdict.legal { "" } else { " ILLEGAL" },
            solver.iterations(),
            1e3 * bake.seconds,
            1e3 * seconds,
        );
    }
    Ok(())
}

fn scaling() -> Result<()> {
    println!(
        "| Length, km | Samples | Iterations | Solve, ms | Per sample, µs | Heap, MB |\n|{}",
        "--:|".repeat(6)
    );
    for waves in [3, 6, 12, 24, 48] {
        let track = Track::new(&winding_ring(waves))?;
        let (solver, Cost { seconds, megabytes }) = solve(&track)?;
        let samples = track.main().samples().len();
        println!(
            "| {:.1} | {samples} | {} | {:.1} | {:.1} | {megabytes:.1} |",
            track.main().length() / 1e3,
            solver.iterations(),
            1e3 * seconds,
            1e6 * seconds / samples as f64,
        );
    }
    Ok(())
}

fn solve(track: &Track) -> Result<(Solver, Cost)> {
    let (solver, cost) = median_of(RUNS, || {
        let mut solver = Solver::new(track, &CarProfile::default(), &LineOptions::default())?;
        solver.advance(track, Budget::UNLIMITED).map(|_| solver)
    });
    Ok((solver?, cost))
}

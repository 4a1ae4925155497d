//! The racing line: its lap times and its speed beside IPOPT, and how its cost grows with length.
//!
//! `cargo bench -p sparring-bench --bench line`

use std::f64::consts::TAU;

use clap::Parser;
use sparring_bench::Result;
use sparring_bench::measure::{Cost, median_of};
use sparring_bench::reference::{Circuit, ipopt_seconds, judge};
use sparring_core::math::{direction, sin};
use sparring_drive::car::CarProfile;
use sparring_drive::line::{Budget, LineOptions, Solver, resample};
use sparring_drive::track::{Track, TrackDef};

const RUNS: usize = 9;

#[derive(Parser)]
struct Arguments {
    /// Leave out IPOPT, which needs casadi and takes most of the time.
    #[arg(long)]
    no_ipopt: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    circuits(!Arguments::parse().no_ipopt)?;
    println!();
    scaling()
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

/// A circuit that swings in and out once in every 400 m of a circle, each time by another amount.
fn winding_ring(waves: u32) -> TrackDef {
    let (count, waves) = (waves * 100, f64::from(waves));
    let point = |index: u32| {
        let angle = TAU * f64::from(index) / f64::from(count);
        let swing = (80.0 + 25.0 * sin(2.0 * angle)) * sin(waves * angle);
        ((400.0 * waves / TAU + swing) * direction(angle)).extend(0.0).to_array()
    };
    TrackDef::from_points("ring", &(0..count).map(point).collect::<Vec<_>>(), 12.0)
}

//! Calibration: drivers who measured their cars, beside the same drivers given the true figures.
//!
//! `cargo bench -p sparring-bench --bench calibration`

use std::path::PathBuf;

use clap::Parser;
use sparring_bench::Result;
use sparring_bench::measure::median_of;
use sparring_drive::track::{Track, builtin};
use sparring_formats::track::{ReadOptions, read};
use sparring_session::stranger::{Game, Stranger};
use sparring_sim::circuit::CarSpec;

/// The share of its grip that a car keeps when it drops.
const DROPPED: f64 = 0.7;
/// Drops are this share of a lap apart, which spreads any number of them evenly.
const GOLDEN_RATIO: f64 = 0.618;

/// Draws a car from a seed.
type Draw = fn(u64) -> Stranger;

#[derive(Parser)]
struct Arguments {
    /// A track file for every car. Without one, each has a generated circuit of its own.
    track: Option<PathBuf>,
    /// How many cars of each kind.
    #[arg(long, default_value_t = 50)]
    cars: u64,
    /// The seed of the first.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How often the driver acts, in Hz.
    #[arg(long, default_value_t = 50.0)]
    rate: f64,
    /// Ignore the driver's requests for a reset.
    #[arg(long)]
    no_resets: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// How one car fared.
struct Outcome {
    /// How much slower its flying lap is than with the true figures, in percent, if it finished.
    gap: Option<f64>,
    departures: usize,
    /// What calibrating took: in the game, and of the processor, with the physics.
    duration: f64,
    seconds: f64,
    departures_after_drop: usize,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    println!(
        "| Cars | Finished | Mean gap, % | Worst gap, % | Departures | Mean run, s | Longest run, s \
         | CPU, s | Grip drops: 0, 1, more departures |\n|---|{}",
        "--:|".repeat(8)
    );
    let gt = |_| Stranger::Tyres(CarSpec::default());
    let kinds: [(_, Draw); 3] =
        [("`gt`", gt), ("With tyres", Stranger::with_tyres), ("Arcade", Stranger::arcade)];
    for (name, draw) in kinds {
        let seeds = arguments.seed..arguments.seed + arguments.cars;
        let outcomes = seeds.map(|seed| try_car(draw(seed), seed, &arguments));
        print_row(name, &outcomes.collect::<Result<Vec<_>>>()?);
    }
    Ok(())
}

fn try_car(car: Stranger, seed: u64, arguments: &Arguments) -> Result<Outcome> {
    let track = Track::new(&match &arguments.track {
        Some(file) => read(file, &ReadOptions::default())?,
        None => builtin::generated(seed),
    })?;
    let (step, grants_resets) = (1.0 / arguments.rate, !arguments.no_resets);
    let game = Game { track: &track, car, step, grants_resets };
    let (measured, cost) = median_of(1, || game.calibrate());
    let measured = measured?;
    let ideal = game.race(&car.profile(), 2, |_| 1.0)?;
    let run = game.race(&measured.profile, 2, |_| 1.0)?;
    let from = 1.0 + (seed as f64 * GOLDEN_RATIO).fract();
    let slippery =
        game.race(&measured.profile, 5, |laps| if laps > from { DROPPED } else { 1.0 })?;
    let laps = run.lap_times.get(1).zip(ideal.lap_times.get(1));
    Ok(Outcome {
        gap: laps.map(|(lap, ideal)| 100.0 * (lap / ideal - 1.0)),
        departures: run.departures.len(),
        duration: measured.duration,
        seconds: cost.seconds,
        departures_after_drop: slippery.departures.len(),
    })
}

fn print_row(name: &str, outcomes: &[Outcome]) {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let most = |values: &[f64]| values.iter().copied().fold(f64::MIN, f64::max);
    let gaps: Vec<_> = outcomes.iter().filter_map(|it| it.gap).collect();
    let (durations, seconds): (Vec<_>, Vec<_>) =
        outcomes.iter().map(|it| (it.duration, it.seconds)).unzip();
    let departures: usize = outcomes.iter().map(|it| it.departures).sum();
    let [none, one, more] = [0, 1, 2]
        .map(|count| outcomes.iter().filter(|it| it.departures_after_drop.min(2) == count).count());
    println!(
        "| {name} | {} of {} | {:.1} | {:.1} | {departures} | {:.0} | {:.0} | {:.2} \
         | {none}, {one}, {more} |",
        gaps.len(),
        outcomes.len(),
        mean(&gaps),
        most(&gaps),
        mean(&durations),
        most(&durations),
        mean(&seconds),
    );
}

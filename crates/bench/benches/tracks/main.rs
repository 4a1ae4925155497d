//! Races on generated tracks with four kinds of car, and counts what must never happen.
//!
//! `cargo bench -p sparring-bench --bench tracks`, or with `-- 17 --car kart` for one race.

mod generated;

use std::panic::catch_unwind;

use clap::Parser;
use rayon::prelude::*;
use sparring_bench::Result;
use sparring_core::random::Stream;
use sparring_session::{IncidentKind, RaceResult, Scene, SessionError};
use sparring_sim::circuit::CarSpec;

const CARS: [&str; 4] = ["gt", "kart", "downforce", "model"];
const FIELD: usize = 3;

#[derive(Parser)]
struct Arguments {
    /// Only the tracks of these numbers, with every incident.
    numbers: Vec<u64>,
    /// Only this car.
    #[arg(long)]
    car: Option<String>,
    /// How many tracks.
    #[arg(long, default_value_t = 1000)]
    tracks: u64,
    /// The number of the first.
    #[arg(long, default_value_t = 1)]
    first: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    /// The track or its line was refused, with a message.
    Refused,
    Panic,
    /// A number that is not finite, or that the race refused.
    NotANumber,
    /// A bot did not finish.
    Stuck,
    /// A bot finished, but only after it had asked to be moved.
    Reset,
}

type Outcome = std::result::Result<RaceResult, (Fault, String)>;

fn main() -> Result<()> {
    let Arguments { numbers, car, tracks, first, .. } = Arguments::parse();
    let is_chosen = !numbers.is_empty();
    let numbers = if is_chosen { numbers } else { (first..first + tracks).collect() };
    println!(
        "| Car | Tracks | Refused | Panics | NaNs | Stuck | Reset | Races with a contact \
         | With a wall or post | With a departure |\n|---|{}",
        "--:|".repeat(9)
    );
    let mut failures = 0;
    for name in car.as_deref().map_or(CARS.to_vec(), |car| vec![car]) {
        let spec = CarSpec::named(name).ok_or("no car has that name")?;
        let outcomes: Vec<_> = numbers.par_iter().map(|&number| try_race(number, spec)).collect();
        for (number, outcome) in numbers.iter().zip(&outcomes) {
            if let Some((fault, what)) = fault_of(outcome) {
                eprintln!("track {number}, {name}: {fault:?}: {what}");
                failures += usize::from(!matches!(fault, Fault::Refused | Fault::Reset));
            }
            outcome.iter().filter(|_| is_chosen).for_each(|it| eprint!("track {number}:\n{it}"));
        }
        print_row(name, &outcomes);
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} races failed").into()) }
}

/// Three bots of any skill, one of them at the limit, for a lap at a game's usual rates.
fn scene(number: u64, spec: CarSpec) -> Scene {
    let stream = &mut Stream::new(number, 0, "generated race");
    let scene = Scene::on(generated::track(number, spec.body.width)).spec(spec).seed(number);
    scene.field(FIELD, stream.unit()..=1.0).laps(1).with(|scene| {
        scene.host.driver_rate = [30.0, 50.0, 50.0, 100.0][stream.index(4)];
        scene.host.unevenness = if stream.chance(0.2) { 0.5 } else { 0.0 };
    })
}

fn try_race(number: u64, spec: CarSpec) -> Outcome {
    let race = || {
        let fault = |fault: Fault| move |error: SessionError| (fault, error.to_string());
        let mut session = scene(number, spec).start().map_err(fault(Fault::Refused))?;
        while session.step().map_err(fault(Fault::NotANumber))? {
            let sum = |car| {
                let controls = session.controls(car);
                let target = session.report(car).map_or(0.0, |report| report.target_speed);
                controls.steer + controls.throttle + controls.brake + target
            };
            if let Some(car) = (0..FIELD).find(|&car| !sum(car).is_finite()) {
                return Err((Fault::NotANumber, format!("car {car} at {:.1} s", session.time())));
            }
        }
        Ok(session.result())
    };
    catch_unwind(race).unwrap_or_else(|_| Err((Fault::Panic, "a panic".to_owned())))
}

fn fault_of(outcome: &Outcome) -> Option<(Fault, String)> {
    let result = match outcome {
        Ok(result) => result,
        Err(fault) => return Some(fault.clone()),
    };
    let first = |(kind, fault)| {
        let incident = result.incidents.iter().find(|incident| incident.kind == kind)?;
        Some((fault, result.describe(incident)))
    };
    [(IncidentKind::NotFinished, Fault::Stuck), (IncidentKind::Reset, Fault::Reset)]
        .into_iter()
        .find_map(first)
}

fn print_row(name: &str, outcomes: &[Outcome]) {
    use IncidentKind::{Contact, Departure, ObstacleHit, WallHit};
    let faults = [Fault::Refused, Fault::Panic, Fault::NotANumber, Fault::Stuck, Fault::Reset]
        .map(|kind| outcomes.iter().filter_map(fault_of).filter(|it| it.0 == kind).count());
    let incidents = [&[Contact][..], &[WallHit, ObstacleHit], &[Departure]].map(|kinds| {
        let has_one = |result: &&RaceResult| kinds.iter().any(|&kind| result.count(kind) > 0);
        outcomes.iter().flatten().filter(has_one).count()
    });
    let cells: Vec<_> = faults.iter().chain(&incidents).map(usize::to_string).collect();
    println!("| `{name}` | {} | {} |", outcomes.len(), cells.join(" | "));
}

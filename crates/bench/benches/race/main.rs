//! Racecraft: how clean and lively races are, how bots fare against people, and what a race costs.
//!
//! `cargo bench -p sparring-bench --bench race -- [fields|people|stages|speed]`

mod fate;
mod people;
mod stages;

use std::ops::Range;
use std::sync::Arc;

use clap::{Parser, ValueEnum};
use rayon::prelude::*;
use sparring_bench::Result;
use sparring_bench::measure::median_of;
use sparring_bench::reference::Circuit;
use sparring_bench::ring::winding_ring;
use sparring_drive::race::Course;
use sparring_session::{IncidentKind, RaceResult, Scene, World};

const CARS: usize = 20;

#[derive(Parser)]
struct Arguments {
    /// Only this table.
    table: Option<Table>,
    /// For each circuit.
    #[arg(long, default_value_t = 10)]
    seeds: u64,
    /// The seeds count up from this one.
    #[arg(long, default_value_t = 1)]
    first_seed: u64,
    /// Only these people.
    #[arg(long, value_delimiter = ',')]
    person: Vec<people::Habit>,
    /// How hard bots race the people.
    #[arg(long, default_value_t = 0.5)]
    hardness: f64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Table {
    Fields,
    People,
    Stages,
    Speed,
}

type Circuits = [(String, Arc<Course>)];

fn main() -> Result<()> {
    let Arguments { table, seeds, first_seed, person, hardness, .. } = Arguments::parse();
    let seeds = first_seed..first_seed + seeds;
    let bake = |circuit: Circuit| Ok((circuit.name.clone(), Scene::on(circuit.def()?).course()?));
    let circuits = Circuit::all()?.into_iter().map(bake).collect::<Result<Vec<_>>>()?;
    let is_wanted = |wanted| table.is_none_or(|table| table == wanted);
    if is_wanted(Table::Fields) {
        fields(&circuits, &seeds)?;
    }
    if is_wanted(Table::People) {
        people::table(&circuits, &seeds, &person, hardness)?;
    }
    if is_wanted(Table::Stages) {
        stages::table(&seeds)?;
    }
    if is_wanted(Table::Speed) {
        speed(&circuits)?;
    }
    Ok(())
}

fn reversed_grid(course: &Arc<Course>, cars: usize) -> Scene {
    Scene::on(course).field(cars, 0.6..=1.0).laps(5)
}

fn run_all(scenes: impl Iterator<Item = Scene>) -> Result<Vec<RaceResult>> {
    let results: Vec<_> = scenes.collect::<Vec<_>>().par_iter().map(Scene::run).collect();
    Ok(results.into_iter().collect::<std::result::Result<_, _>>()?)
}

fn total(results: &[RaceResult], kind: IncidentKind) -> usize {
    results.iter().map(|result| result.count(kind)).sum()
}

fn fields(circuits: &Circuits, seeds: &Range<u64>) -> Result<()> {
    println!(
        "| Circuit | Contacts | Passes | Fewest passes | Last car gains | Departures | Resets \
         | Not finished |\n|---|{}",
        "--:|".repeat(7)
    );
    let row = |name: &str, results: &[RaceResult]| {
        let mean = |sum: usize| sum as f64 / results.len() as f64;
        let passes = results.iter().map(|result| result.passes as usize);
        let last = results.iter().flat_map(|it| &it.cars).filter(|car| car.grid as usize == CARS);
        println!(
            "| {name} | {:.2} | {:.0} | {} | {:.1} | {:.2} | {} | {} |",
            mean(total(results, IncidentKind::Contact)),
            mean(passes.clone().sum()),
            passes.min().unwrap_or(0),
            mean(last.map(|car| (car.grid - car.position) as usize).sum()),
            mean(total(results, IncidentKind::Departure)),
            total(results, IncidentKind::Reset),
            total(results, IncidentKind::NotFinished),
        );
    };
    let mut all = Vec::new();
    for (name, course) in circuits {
        let results = run_all(seeds.clone().map(|seed| reversed_grid(course, CARS).seed(seed)))?;
        row(name, &results);
        all.extend(results);
    }
    row("All", &all);
    println!();
    Ok(())
}

/// Processor seconds for each second of the scene: in all, and for its physics alone.
fn cost(scene: &Scene) -> Result<[f64; 2]> {
    let start = scene.start()?;
    let (result, all) = median_of(1, || start.clone().run());
    let (mut session, mut controls) = (start.clone(), Vec::new());
    let cars = session.cars().len();
    while session.is_running() {
        controls.extend((0..cars).map(|car| session.controls(car)));
        session.step()?;
    }
    let World::Circuit(mut world) = start.world().clone() else {
        return Err("not a circuit".into());
    };
    let track = start.course().track();
    let parts = (scene.host.physics_rate / scene.host.driver_rate) as usize;
    let ((), physics) = median_of(1, || {
        for frame in controls.chunks(cars) {
            frame.iter().enumerate().for_each(|(car, &set)| world.set_controls(car, set));
            (0..parts).for_each(|_| world.step(track, 1.0 / scene.host.physics_rate));
        }
    });
    let duration = result?.duration_s;
    Ok([all, physics].map(|cost| cost.seconds / duration))
}

fn speed(circuits: &Circuits) -> Result<()> {
    println!(
        "| Race | Times real time | Per car-second, µs | Times the physics alone |\n|---|--:|--:|--:|"
    );
    let row = |name: &str, scene: Scene| -> Result<f64> {
        let [all, physics] = cost(&scene)?;
        let per_car = 1e6 * all / scene.entrants.len() as f64;
        println!("| {name} | {:.0} | {per_car:.0} | {:.1} |", 1.0 / all, all / physics);
        Ok(per_car)
    };
    for (name, course) in circuits {
        row(name, reversed_grid(course, CARS))?;
    }
    let crowd = |cars: usize| {
        let course = Scene::on(winding_ring(cars as u32 / 5)).course()?;
        // Skills repeat, so that any stretch of the road is as busy whatever the size of the field.
        let scene =
            (0..cars / CARS).fold(Scene::on(course), |scene, _| scene.field(CARS, 0.6..=1.0));
        row(
            &format!("{cars} cars on a ring"),
            scene.laps(10).with(|scene| scene.host.time_limit = 120.0),
        )
    };
    let (few, many) = (crowd(CARS)?, crowd(10 * CARS)?);
    println!("\nEach of 200 cars costs {:.2} times as much as each of 20.", many / few);
    Ok(())
}

//! Open stages, to the last car parked.

use std::ops::Range;

use rayon::prelude::*;
use sparring_bench::Result;
use sparring_bench::reference::Circuit;
use sparring_core::random::Stream;
use sparring_drive::control::EventKind;
use sparring_drive::track::{Closure, TrackDef};
use sparring_session::{IncidentKind, Scene, SessionError};

const CARS: usize = 8;

/// A third of a circuit, so that finishes come on straights, in corners and under braking.
fn stage(circuit: &TrackDef, seed: u64) -> TrackDef {
    let (mut def, count) = (circuit.clone(), circuit.points.len());
    def.points.rotate_left(Stream::new(seed, count as u64, "stage").index(count));
    def.points.truncate(count / 3);
    def.closure = Closure::Open;
    def
}

/// The contacts of cars that were both racing, the other contacts, and the cars that did not park.
fn run(def: TrackDef, seed: u64) -> std::result::Result<[usize; 3], SessionError> {
    let scene = Scene::on(def).seed(seed).field(CARS, 0.6..=1.0);
    let (mut session, mut contacts) =
        (scene.with(|it| it.host.until_parked = true).start()?, [0; 2]);
    let mut parked = 0;
    while session.step()? {
        parked += session
            .events()
            .iter()
            .filter(|it| matches!(it.kind, EventKind::Parked { .. }))
            .count();
        for contact in session.incidents().iter().filter(|it| it.kind == IncidentKind::Contact) {
            let mut cars = contact.other.into_iter().chain([contact.car]);
            contacts[usize::from(cars.any(|car| session.has_finished(car)))] += 1;
        }
    }
    Ok([contacts[0], contacts[1], CARS - parked])
}

pub(crate) fn table(seeds: &Range<u64>) -> Result<()> {
    let circuits = Circuit::all()?.iter().map(Circuit::def).collect::<Result<Vec<_>>>()?;
    let draws = circuits.iter().flat_map(|def| seeds.clone().map(move |seed| (def, seed)));
    let draws: Vec<_> = draws.collect();
    let runs = draws.par_iter().map(|&(def, seed)| run(stage(def, seed), seed));
    let runs = runs.collect::<std::result::Result<Vec<_>, _>>()?;
    let [racing, parking, adrift] = [0, 1, 2].map(|at| runs.iter().map(|it| it[at]).sum::<usize>());
    println!(
        "| Stages | Cars in each | Contacts while racing | Contacts after the finish | Not parked |\n|{}",
        "--:|".repeat(5)
    );
    println!("| {} | {CARS} | {racing} | {parking} | {adrift} |\n", runs.len());
    Ok(())
}

//! A run on emulated cars.

use sparring_core::roster::call_sign;
use sparring_session::table::TableScene;
use sparring_table::Entrant;
use sparring_table::pilot::Level;

use super::recording::Recording;
use super::report::Summary;
use super::{Args, plan};
use crate::failure::{Failure, Outcome};
use crate::terminal::{self, Progress};

const USUAL_CARS: usize = 4;
const USUAL_MAT: &str = "SR3GLR2GR2G2";

impl Args {
    /// The emulated cars and their track.
    pub(crate) fn scene(&self) -> Outcome<TableScene> {
        let (config, known) = (self.run.config.read()?, self.known_layout()?);
        if known.is_some() && self.mat.is_some() {
            let cause = "--mat is for a layout that the bots are not told";
            return Err(Failure::input(cause, "use it with `scan` or `none`"));
        }
        let mat = || plan::layout(self.mat.as_deref().unwrap_or(USUAL_MAT));
        let mut scene = TableScene::new(known.clone().map_or_else(mat, Ok)?);
        (scene.is_known, scene.settings) = (known.is_some(), self.settings(&config)?);
        (scene.emulator, scene.host, scene.seed) =
            (config.table.emulator, config.host, self.run.seed);
        scene.entrants = self.emulated_cars()?;
        scene.known = self.garage.open_if_named()?.map(|it| it.garage.layouts).unwrap_or_default();
        Ok(scene)
    }

    /// One of each level in turn, so that the fastest has the field to pass.
    fn emulated_cars(&self) -> Outcome<Vec<Entrant>> {
        let cars = self.competitors()?.unwrap_or(USUAL_CARS);
        let mut names: Vec<_> = (0..cars)
            .map(|at| self.grid.get(at).cloned().unwrap_or_else(|| call_sign(at)))
            .collect();
        if let Some(player) = self.player.as_ref().filter(|_| self.grid.is_empty())
            && !names.iter().any(|name| name.eq_ignore_ascii_case(player))
        {
            names[cars - 1].clone_from(player);
        }
        let levels = Level::ALL.iter().cycle().skip(usize::from(cars < Level::ALL.len()));
        let names = names.iter().chain(&self.safety_car);
        let mut entrants: Vec<_> =
            names.zip(levels).map(|(it, level)| Entrant::new(it, *level)).collect();
        self.cast(&mut entrants).map(|()| entrants)
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    let scene = args.scene()?;
    let (files, shelf) = (args.claim_files()?, args.garage.open_if_named()?);
    let mut session = scene.start().map_err(|error| plan::refusal(&error))?;
    let mut recording = Recording::begin(files, &session.table, args.run.telemetry_hz)?;
    if args.record.is_some() {
        session.rig.keep_packets();
    }
    {
        let progress = Progress::new("Racing", 1);
        let mut report = progress.job();
        while session.step() {
            recording.observe(&session.table, Some(session.world()))?;
            recording.log(session.rig.packets())?;
            report(session.share().min(1.0));
        }
    }
    let (result, mut halt) = (session.result(), session.rig.halt());
    while session.rig.step(&mut halt) {
        recording.log(session.rig.packets())?;
    }
    let table = &session.table;
    let printed = match table.failure() {
        Some(error) => Err(plan::breakdown(error)),
        None => terminal::report(args.run.json, &Summary::new(table, result, args.run.seed)),
    };
    let saved = shelf.map_or(Ok(()), |mut shelf| shelf.remember(table));
    recording.finish(table).and(saved).and(printed)
}

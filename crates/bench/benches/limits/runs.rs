//! How the cost of baking, racing and flying grows.

use std::io;
use std::sync::Arc;

use sparring_bench::Result;
use sparring_bench::measure::{Cost, median_of};
use sparring_bench::ring::winding_ring;
use sparring_drive::car::CarProfile;
use sparring_drive::line::{self, LineOptions};
use sparring_drive::race::Course;
use sparring_drive::track::Track;
use sparring_session::replay::Recorder;
use sparring_session::sky::SkyScene;
use sparring_session::{Scene, Telemetry};

use crate::compare;

pub(crate) fn all() -> Result<()> {
    compare("Bake, bends of a ring", 15, |waves, runs| {
        let def = winding_ring(waves as u32);
        cost_of(runs, || Ok(Track::new(&def)?))
    })?;
    compare("Racing line, bends of a ring", 15, |waves, runs| {
        let track = Track::new(&winding_ring(waves as u32))?;
        cost_of(runs, || Ok(line::solve(&track, &CarProfile::default(), &LineOptions::default())?))
    })?;
    compare("A minute's race, cars", 30, |cars, runs| {
        let track = Track::new(&winding_ring(30))?;
        let line = line::solve(&track, &CarProfile::default(), &LineOptions::default())?;
        let course = Course::with_line(track, line, &CarProfile::default());
        let scene = Scene::on(Arc::new(course)).field(cars, 0.6..=1.0);
        cost_of(runs, || Ok(scene.clone().run_for(60.0)?))
    })?;
    compare("12 cars with telemetry, laps", 2, |laps, runs| race(laps, runs, false))?;
    compare("12 cars with a replay too, laps", 2, |laps, runs| race(laps, runs, true))?;
    compare("Ten minutes' flying, bots", 10, |bots, runs| fly(bots, 10, runs))?;
    compare("10 bots flying, minutes", 10, |minutes, runs| fly(10, minutes, runs))
}

fn cost_of<T>(runs: usize, work: impl FnMut() -> Result<T>) -> Result<Cost> {
    let (result, cost) = median_of(runs, work);
    result.map(|_| cost)
}

fn race(laps: usize, runs: usize, with_replay: bool) -> Result<Cost> {
    let scene = Scene::on("demo").field(12, 0.6..=1.0).laps(laps as u32);
    cost_of(runs, || {
        let (mut session, mut telemetry) = (scene.start()?, Telemetry::new(io::sink(), 10.0)?);
        let mut recorder = with_replay.then(|| Recorder::new(&session));
        while session.is_running() {
            session.step()?;
            telemetry.observe(&session)?;
            recorder.iter_mut().for_each(|recorder| recorder.observe(&session));
        }
        Ok(recorder.map(|recorder| recorder.finish(&session)))
    })
}

fn fly(bots: usize, minutes: usize, runs: usize) -> Result<Cost> {
    let mut scene = SkyScene::on_the_ridge(4.0)?;
    (scene.settings.field.bots, scene.duration) = (bots as u32, 60.0 * minutes as f64);
    cost_of(runs, || Ok(scene.run()?))
}

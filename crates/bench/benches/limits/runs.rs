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

type Work = fn(usize) -> Result<Cost>;

/// Each with the smaller of its sizes.
pub(crate) const ALL: [(&str, usize, Work); 7] = [
    ("Bake, bends of a ring", 15, bake),
    ("Racing line, bends of a ring", 15, solve),
    ("A minute's race, cars", 30, crowd),
    ("12 cars with telemetry, laps", 2, |laps| race(laps, false)),
    ("12 cars with a replay too, laps", 2, |laps| race(laps, true)),
    ("Ten minutes' flying, bots", 10, |bots| fly(bots, 10)),
    ("10 bots flying, minutes", 10, |minutes| fly(10, minutes)),
];

/// Of the work in the row of this name.
pub(crate) fn cost(work: &str, size: usize) -> Result<Cost> {
    let (.., work) = ALL.iter().find(|row| row.0 == work).ok_or("no such row")?;
    work(size)
}

fn cost_of<T>(work: impl FnMut() -> Result<T>) -> Result<Cost> {
    let (result, cost) = median_of(1, work);
    result.map(|_| cost)
}

fn bake(waves: usize) -> Result<Cost> {
    let def = winding_ring(waves as u32);
    cost_of(|| Ok(Track::new(&def)?))
}

fn solve(waves: usize) -> Result<Cost> {
    let track = Track::new(&winding_ring(waves as u32))?;
    cost_of(|| Ok(line::solve(&track, &CarProfile::default(), &LineOptions::default())?))
}

fn crowd(cars: usize) -> Result<Cost> {
    let track = Track::new(&winding_ring(30))?;
    let line = line::solve(&track, &CarProfile::default(), &LineOptions::default())?;
    let course = Course::with_line(track, line, &CarProfile::default());
    let scene = Scene::on(Arc::new(course)).field(cars, 0.6..=1.0);
    cost_of(|| Ok(scene.clone().run_for(60.0)?))
}

fn race(laps: usize, with_replay: bool) -> Result<Cost> {
    let scene = Scene::on("demo").field(12, 0.6..=1.0).laps(laps as u32);
    cost_of(|| {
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

fn fly(bots: usize, minutes: usize) -> Result<Cost> {
    let mut scene = SkyScene::on_the_ridge(4.0)?;
    (scene.settings.field.bots, scene.duration) = (bots as u32, 60.0 * minutes as f64);
    cost_of(|| Ok(scene.run()?))
}

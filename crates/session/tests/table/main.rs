//! Table racing on emulated cars.

#![expect(clippy::unwrap_used, reason = "a helper that fails has failed its test")]

mod emulator;
mod flags;
mod owner;
mod racing;
mod trouble;

use std::sync::LazyLock;

use sparring_session::table::{TableScene, TableSession};
use sparring_table::Course;
use sparring_table::pilot::State;

/// An empty scene on OmegaSim's default layout, which is baked only once.
fn usual() -> TableScene {
    static SCENE: LazyLock<TableScene> = LazyLock::new(|| {
        let mut scene = TableScene::on("SR3GLR2GR2G2").unwrap();
        scene.course = Some(Course::new(&scene.mat, &scene.settings, &[]).unwrap());
        scene
    });
    SCENE.clone()
}

#[track_caller]
fn run_until(session: &mut TableSession, mut is_so: impl FnMut(&TableSession) -> bool) {
    while !is_so(session) {
        assert!(session.step(), "the run ended first: {:#?}", session.result());
    }
}

fn run_for(session: &mut TableSession, seconds: f64) {
    let until = session.table.time() + seconds;
    run_until(session, |it| it.table.time() >= until);
}

fn state(session: &TableSession, car: usize) -> State {
    session.table.cars()[car].state()
}

/// How far a car is from where its bot thinks it is, in metres.
fn error(session: &TableSession, car: usize) -> f64 {
    let (guess, world) = (session.table.cars()[car].estimate().distance, session.world());
    world.layout().way_between(guess, world.cars()[car].distance).abs()
}

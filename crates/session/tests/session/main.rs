//! Scenes and the step loop, as a test or a command uses them.

mod determinism;
mod hosting;
mod outputs;
mod people;

use std::sync::{Arc, LazyLock};

use sparring_drive::race::Course;
use sparring_drive::track::builtin;
use sparring_session::{Scene, Session};

/// The straights of [`oval`] are this long, and it starts half way along one, heading east.
const STRAIGHT: f64 = 400.0;

/// An empty scene on an oval that is 14 m wide.
fn oval() -> Scene {
    static COURSE: LazyLock<Arc<Course>> = LazyLock::new(|| {
        Scene::on(builtin::oval(STRAIGHT, 70.0, 14.0)).course().expect("an oval has a line")
    });
    Scene::on(&*COURSE)
}

/// Runs to the end, or until `time`, and looks at the session after each step.
fn watch(session: &mut Session, time: f64, mut look: impl FnMut(&Session)) {
    while session.is_running() && session.time() < time {
        session.step().expect("a sound scene");
        look(session);
    }
}

//! Races on terrain, in Rapier's world.

mod racing;
mod world;

use std::sync::{Arc, LazyLock};

use sparring_core::terrain::{Grid, HeightField};
use sparring_drive::offroad::OffroadSettings;
use sparring_drive::race::Course;
use sparring_drive::track::TrackDef;
use sparring_session::{Scene, Venue};
use sparring_sim::circuit::CarSpec;
use sparring_sim::offroad::{Landscape, generated};

fn buggy() -> CarSpec {
    CarSpec::named("buggy").expect("it is built in")
}

fn scene(sketch: &TrackDef, landscape: Landscape) -> Scene {
    let (car, settings) = (buggy().profile(), OffroadSettings::default());
    let course = Course::offroad(sketch, landscape.terrain(), &car, &settings);
    Scene::on(Venue::Offroad(Arc::new(course.expect("there is a way")), landscape)).spec(buggy())
}

/// An empty scene on the built-in landscape.
fn wilds() -> Scene {
    static SCENE: LazyLock<Scene> = LazyLock::new(|| {
        let (sketch, landscape) = generated(1);
        scene(&sketch, landscape)
    });
    SCENE.clone()
}

/// A stage of 400 m eastwards from the origin, 20 m wide.
fn straight() -> TrackDef {
    let points: Vec<_> = (0..=20).map(|at| [20.0 * f64::from(at), 0.0, 0.0]).collect();
    TrackDef::from_points("straight", &points, 20.0)
}

/// Ground under that stage.
fn land(height: impl Fn(f64, f64) -> f64) -> Landscape {
    let grid = Grid { origin: [-40.0, -60.0], spacing: [1.0; 2], columns: 640, rows: 121 };
    HeightField::from_fn(grid, |[x, y]| height(x, y)).expect("a sound grid").into()
}

//! Tracks of the kinds that people draw, and that have caught drivers out.

use sparring_core::math::{Vec3, sin};
use sparring_drive::track::{Closure, ObstacleDef, SurfaceDef, TrackDef, builtin};
use sparring_session::{IncidentKind, Placement, RaceResult, Scene};

use crate::bench::car;

/// A straight stage of 300 m, with this rise over run.
fn hill(gradient: f64) -> TrackDef {
    let point = |step: u32| [10.0 * f64::from(step), 0.0, 10.0 * f64::from(step) * gradient];
    TrackDef::from_points("hill", &(0..=30).map(point).collect::<Vec<_>>(), 12.0)
}

/// A generated circuit whose lengths and widths are multiplied by these.
fn shrunk(seed: u64, length: f64, width: f64) -> TrackDef {
    let mut def = builtin::generated(seed);
    for point in &mut def.points {
        point.position = (length * Vec3::from(point.position)).into();
        (point.width_left, point.width_right) =
            (width * point.width_left, width * point.width_right);
    }
    def
}

fn lap(scene: Scene) -> RaceResult {
    let result = scene.run_laps(1).expect("a race");
    assert!(result.cars.iter().all(|car| car.finished && car.resets == 0), "{result}");
    result
}

#[test]
fn a_timid_driver_goes_down_a_slippery_hill() {
    let mut def = hill(-0.2);
    def.surfaces.push(SurfaceDef::new(0.0, 300.0, 0.5));
    lap(Scene::on(def).car("timid", 0.0));
}

#[test]
fn a_bold_driver_sets_off_down_a_hill_that_its_brakes_barely_hold() {
    let mut def = hill(-0.2);
    def.surfaces.push(SurfaceDef::new(0.0, 300.0, 0.172));
    lap(Scene::on(def).car("bold", 1.0));
}

#[test]
fn a_timid_driver_crosses_a_steep_bank() {
    let mut def = hill(-0.05);
    def.points.iter_mut().for_each(|point| point.bank = 0.45);
    lap(Scene::on(def).car("timid", 0.0));
}

#[test]
fn nobody_scrapes_walls_that_stand_at_the_edges() {
    for seed in 0..3 {
        let mut def = shrunk(seed, 0.4, 0.7);
        def.run_off = Some(0.02);
        let result = lap(Scene::on(def).car("alone", 1.0));
        assert!(result.incidents.is_empty(), "seed {seed}: {result}");
    }
}

#[test]
fn drivers_with_lines_of_their_own_miss_posts_that_the_racing_line_cuts_past() {
    for seed in 0..4 {
        let mut def = shrunk(seed, 0.5, 1.0);
        let posts = def.points.iter().enumerate().skip(80).step_by(50);
        let beside = |index: usize| Vec3::new(2.5 * sin(index as f64), 1.0, 0.0);
        let post = |(index, at)| ObstacleDef::new((Vec3::from(at) + beside(index)).into(), 0.5);
        def.obstacles = posts.map(|(index, point)| (index, point.position)).map(post).collect();
        for skill in [0.2, 0.6] {
            let result = lap(Scene::on(def.clone()).car("alone", skill));
            assert_eq!(result.count(IncidentKind::ObstacleHit), 0, "seed {seed}: {result}");
        }
    }
}

#[test]
fn model_cars_pass_each_other_on_a_narrow_road_and_stay_on_it() {
    let race =
        |seed| lap(Scene::on(shrunk(seed, 0.06, 0.1)).spec(car("model")).field(3, 0.4..=1.0));
    let results: Vec<_> = (0..10).map(race).collect();
    let passes: u32 = results.iter().map(|result| result.passes).sum();
    let departures: usize = results.iter().map(|it| it.count(IncidentKind::Departure)).sum();
    assert!(passes >= 10 && departures <= 1, "{passes} passes, {departures} departures");
}

#[test]
fn a_car_that_is_caught_on_the_point_of_a_wall_frees_itself() {
    let corners = [[0.0, 0.0], [90.0, 0.0], [100.0, 0.0], [100.0, 10.0], [100.0, 90.0]];
    let mut def = TrackDef::from_points("corner", &corners.map(|[x, y]| [x, y, 0.0]), 22.0);
    (def.closure, def.run_off) = (Closure::Open, Some(0.1));
    let course = Scene::on(def).course().expect("a course");
    for distance in (88..104).step_by(2).map(f64::from) {
        for turned in [0.0, 0.25, 0.5] {
            let offset = course.track().main().at(distance).walls.left - 1.05;
            let placement = Placement::new(distance, offset).turned(turned);
            let scene = Scene::on(&course).free().car("caught", 0.5).at(placement);
            let result = scene.run_for(50.0).expect("a race");
            assert_eq!(result.count(IncidentKind::Reset), 0, "{placement:?}: {result}");
        }
    }
}

//! Coming down in country that does not make it easy.

use std::f64::consts::PI;

use sparring_core::math::{Vec2, smoothstep};
use sparring_core::terrain::{Grid, HeightField};
use sparring_session::sky::{SkyScene, wind_from};
use sparring_soar::{Mode, Pose};

use crate::scene;

/// Twelve bots in a west wind with no thermals, on a map 6 km square. Each flies once.
fn country(wind: f64, height: impl FnMut([f64; 2]) -> f64) -> SkyScene {
    let grid = Grid { origin: [-3000.0; 2], spacing: [30.0; 2], columns: 201, rows: 201 };
    let terrain = HeightField::from_fn(grid, height).unwrap();
    let launch = Some((Vec2::ZERO, PI));
    let day = SkyScene::on("country", terrain, launch, wind_from(wind, 270.0)).unwrap();
    let mut scene = scene(&day, 12, 15.0);
    (scene.air.thermals, scene.settings.launch.standing_time) = (false, 1e4);
    scene
}

/// Starts the bots 250 m apart from south to north, each a little higher than the last.
fn start_abreast(scene: &mut SkyScene, x: f64, height: f64, heading: f64) {
    let start = |bot| {
        let at = Vec2::new(x, 250.0 * (f64::from(bot) - 5.5));
        Pose { position: at.extend(scene.site.height(at) + height + 1.3 * f64::from(bot)), heading }
    };
    scene.starts = (0..12).map(start).collect();
}

#[track_caller]
fn assert_all_land_upright(scene: &SkyScene) {
    for pilot in scene.run().unwrap().pilots {
        assert_eq!([pilot.landings, pilot.crashes, pilot.terrain_strikes], [1, 0, 0], "{pilot:?}");
    }
}

#[test]
fn a_hole_in_the_data_below_the_launch_is_no_pit_to_fly_into() {
    let is_hole = |at| Vec2::from(at).distance(Vec2::new(-450.0, 0.0)) < 300.0;
    let slope = |x: f64| (0.3 * x).clamp(-300.0, 0.0) + (0.02 * x).min(0.0);
    let mut scene = country(2.0, |at| if is_hole(at) { f64::NAN } else { slope(at[0]) });
    scene.settings.field.flying_share = 0.0;
    assert!((scene.site.height(Vec2::new(-450.0, 0.0)) - slope(-450.0)).abs() < 5.0);
    assert_all_land_upright(&scene);
}

#[test]
fn the_flare_is_timed_with_four_steps_a_second_in_a_calm_and_in_a_wind() {
    for (wind, seed) in [0.0, 4.0, 6.0].into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
        let mut scene = country(wind, |[x, _]| 1500.0 - 0.08 * x);
        (scene.seed, scene.settings.rates.near_rate, scene.duration) = (seed, 4.0, 200.0);
        start_abreast(&mut scene, 0.0, 40.0, PI);
        assert_all_land_upright(&scene);
    }
}

#[test]
fn it_lands_across_a_slope_that_rises_into_a_light_wind() {
    let mut scene = country(1.0, |[x, _]| -0.34 * x.min(0.0));
    start_abreast(&mut scene, -1500.0, 20.0, 0.5 * PI);
    let mut session = scene.start().unwrap();
    (0..12).for_each(|bot| session.resume(bot, Mode::Land, 0).unwrap());
    while session.step().unwrap() {}
    assert!(session.result().pilots.iter().all(|pilot| pilot.landings == 1));
}

#[test]
fn it_turns_back_from_a_gorge_that_runs_off_the_map() {
    let gorge = |[x, y]: [f64; 2]| {
        0.7 * ((y + 3000.0) % 240.0 - 120.0).abs() * smoothstep(x, 2500.0, 2800.0)
    };
    let mut scene = country(0.0, gorge);
    scene.task = vec![Vec2::new(20_000.0, 0.0)];
    start_abreast(&mut scene, 2000.0, 450.0, 0.0);
    assert_all_land_upright(&scene);
}

#[test]
fn a_final_over_falling_ground_is_not_carried_on_into_the_lee_of_the_next_hill() {
    let mut scene =
        country(5.5, |[x, _]| 0.12 * x.max(-1500.0) + (0.7 * (-1500.0 - x)).clamp(0.0, 200.0));
    start_abreast(&mut scene, -600.0, 25.0, PI);
    assert_all_land_upright(&scene);
}

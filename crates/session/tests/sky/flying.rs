//! Whole flights from the built-in ridge.

use std::collections::BTreeSet;

use sparring_core::math::{Vec2, direction, smoothstep};
use sparring_core::terrain::{Grid, HeightField};
use sparring_session::sky::{Recording, SkyScene, wind_from};
use sparring_sim::sky::{Footing, Wing};
use sparring_soar::{Mode, Pose, Reason};

use crate::{BREEZE, WIND, fly, scene};

#[test]
fn twenty_bots_share_the_sky_with_a_stall_margin_and_land_into_wind() {
    for day in [&BREEZE, &WIND] {
        let (mut modes, mut reasons) = (BTreeSet::new(), BTreeSet::new());
        let session = fly(&scene(day, 20, 40.0), |session| {
            for (index, flier) in session.fliers().iter().enumerate() {
                let report = session.report(index).unwrap();
                modes.insert(report.mode.name());
                reasons.insert(report.reason.name());
                assert!(!flier.glider.is_stalled() || flier.glider.height < 3.0, "{report:?}");
            }
        });
        let result = session.result();
        for pilot in &result.pilots {
            assert!(
                pilot.airborne_s > 120.0 && pilot.crashes + pilot.terrain_strikes == 0,
                "{pilot:?}"
            );
            assert_eq!(pilot.landings_into_wind, pilot.landings);
        }
        let sharing = result.separation;
        assert!(
            sharing.pairs_in_one_thermal > 1000 && sharing.closest_m > Some(15.0),
            "{sharing:?}"
        );
        assert!(sharing.samples_too_close * 100 < sharing.samples, "{sharing:?}");
        // When two circles drift together, the later one takes a moment to reverse.
        assert!(sharing.pairs_opposed * 1000 < sharing.pairs_in_one_thermal, "{sharing:?}");
        assert!(
            ["cruise", "enter", "circle", "probe", "save", "wander", "land"]
                .iter()
                .all(|it| modes.contains(it))
        );
        assert_eq!(modes.contains("ridge"), day.site.headwind() > 4.0);
        assert!(
            ["cloud_ahead", "glider_climbing", "thermal_died"]
                .iter()
                .all(|it| reasons.contains(it))
        );
    }
}

#[test]
fn ridge_lift_alone_holds_a_laminar_up_and_it_always_turns_away_from_the_slope() {
    let mut scene = scene(&WIND, 1, 31.0);
    (scene.air.thermals, scene.settings.field.flying_share) = (false, 0.0);
    (scene.settings.ridge.least_time, scene.settings.ridge.most_time) = (86_400.0, 86_400.0);
    scene.wings = vec![Wing::named("laminar").unwrap()];
    let out = direction(scene.site.launch().heading);
    let session = fly(&scene, |session| {
        assert!(!session.fliers()[0].is_flying() || session.fliers()[0].glider.nose.dot(out) > -0.3)
    });
    assert!(session.report(0).is_some_and(|it| it.mode == Mode::Ridge && it.time_in_mode > 1800.0));
}

#[test]
fn most_seeds_fly_a_task_of_twenty_kilometres() {
    let mut scene = scene(&BREEZE, 1, 120.0);
    scene.wings = vec![Wing::named("litespeed").unwrap()];
    (scene.task, scene.ends_at_goal) =
        (vec![Vec2::new(4000.0, 14_000.0), Vec2::new(15_000.0, 9000.0)], true);
    let finishes = |seed: &u64| {
        scene.seed = *seed;
        let pilot = &scene.run().unwrap().pilots[0];
        pilot.task_finished && pilot.launches == 0
    };
    assert!((0..10).filter(finishes).count() >= 7);
}

#[test]
fn it_flies_round_a_ridge_that_it_cannot_clear() {
    let mut scene = scene(&BREEZE, 1, 12.0);
    (scene.air.thermals, scene.task) = (false, vec![Vec2::new(12_000.0, 10_500.0)]);
    (scene.wings, scene.settings.launch.standing_time) =
        (vec![Wing::named("combat").unwrap()], 1e4);
    scene.starts = vec![Pose { position: Vec2::new(6000.0, 10_500.0).extend(750.0), heading: 0.0 }];
    let session = fly(&scene, |session| {
        let is_gliding =
            session.report(0).is_some_and(|it| it.mode.is_airborne() && it.mode != Mode::Land);
        assert!(
            !is_gliding || session.fliers()[0].glider.height > 25.0,
            "{:?} {:?}",
            session.pose(0),
            session.report(0)
        );
    });
    assert_eq!(session.result().pilots[0].crashes, 0);
}

#[test]
fn bots_launch_every_half_minute_and_come_back_a_minute_after_landing() {
    let mut scene = scene(&BREEZE, 4, 14.0);
    (scene.air.thermals, scene.settings.field.flying_share) = (false, 0.0);
    let (mut runs, mut stood) = (Vec::new(), 0.0);
    let session = fly(&scene, |session| {
        let reports = (0..4).filter_map(|index| session.report(index));
        runs.extend(
            reports
                .filter(|it| it.mode == Mode::Run && it.time_in_mode == 0.0)
                .map(|_| session.time()),
        );
        stood += if session.fliers()[0].glider.footing == Footing::Landed && runs.len() == 4 {
            0.1
        } else {
            0.0
        };
    });
    assert!(
        runs[0] < 2.0 && runs[..4].windows(2).all(|pair| (pair[1] - pair[0] - 30.0).abs() < 1.0),
        "{runs:?}"
    );
    assert!(
        session.result().pilots.iter().any(|pilot| pilot.launches == 2) && stood <= 61.0,
        "{stood}"
    );
}

#[test]
fn bots_keep_clear_of_a_player_and_circle_the_way_that_the_player_set() {
    let mut scene = scene(&BREEZE, 12, 15.0);
    // Out from the launch, and then up in right-hand circles that drift back with the thermals.
    let path = |time: f64| {
        let circled = (time - 150.0).max(0.0);
        let at = Vec2::new(-12.0 * time.min(150.0) + 2.9 * circled, 50.0)
            + 50.0 * direction(-0.25 * circled - std::f64::consts::FRAC_PI_2);
        (time, [at.x, at.y, 1.2 * circled - 0.5 * time.min(150.0)])
    };
    scene.player = Recording::new((0..900).map(f64::from).map(path));
    let session = fly(&scene, |session| {
        let player = session.pose(12).position.truncate();
        let joined = (0..12)
            .filter_map(|index| session.report(index))
            .filter(|it| it.reason == Reason::LiftHolds);
        for report in
            joined.filter(|it| it.belief.is_some_and(|it| it.centre.distance(player) < 200.0))
        {
            assert!(
                report.time_in_mode > session.time() - 240.0 || report.turn.unwrap().sign() < 0.0
            );
        }
    });
    assert_eq!(session.result().separation.samples_too_close_to_people, 0);
    assert!(session.result().pilots[12].circling_s > 600.0);
}

/// A Laminar in a west wind with no thermals, over ground whose height depends on x alone.
fn table(wind: f64, height: fn(f64) -> f64) -> SkyScene {
    let grid = Grid { origin: [-3000.0; 2], spacing: [30.0; 2], columns: 201, rows: 201 };
    let terrain = HeightField::from_fn(grid, |[x, _]| height(x)).unwrap();
    let launch = Some((Vec2::new(-60.0, 0.0), std::f64::consts::PI));
    let day = SkyScene::on("table", terrain, launch, wind_from(wind, 270.0)).unwrap();
    let mut scene = scene(&day, 1, 8.0);
    (scene.air.thermals, scene.wings) = (false, vec![Wing::named("laminar").unwrap()]);
    scene
}

#[test]
fn an_approach_that_the_slope_holds_up_is_flown_out_of_the_lift() {
    let mut scene = table(8.0, |x| 0.35 * x.clamp(-600.0, 600.0));
    scene.starts = vec![Pose { position: Vec2::new(-300.0, 0.0).extend(-45.0), heading: 3.0 }];
    scene.settings.launch.standing_time = 1e4;
    let mut session = scene.start().unwrap();
    session.resume(0, Mode::Land, 0).unwrap();
    while session.time() < 200.0 && session.step().unwrap() {}
    assert!(session.pose(0).position.x < -450.0, "{:?}", session.report(0));
}

#[test]
fn it_gives_up_a_field_on_the_hilltop_once_it_has_sunk_below_it() {
    let mut scene = table(6.0, |x| 300.0 * smoothstep(x, -600.0, 0.0));
    scene.starts = vec![Pose { position: Vec2::new(400.0, 0.0).extend(450.0), heading: 0.0 }];
    let mut session = scene.start().unwrap();
    session.resume(0, Mode::Land, 0).unwrap();
    session.step().unwrap();
    let below = Pose { position: Vec2::new(-350.0, 0.0).extend(230.0), heading: 3.0 };
    session.set_pose(0, below, Vec2::new(-4.0, 0.0).extend(0.0), 0.0, Footing::Flying);
    while session.time() < 2.0 && session.step().unwrap() {}
    let report = session.report(0).unwrap();
    assert_eq!((report.mode, report.reason), (Mode::Save, Reason::HighGround));
}

#[test]
fn a_trainer_that_is_hardly_faster_than_the_wind_reaches_a_goal_upwind() {
    let mut scene = scene(&SkyScene::on_the_ridge(2.5).unwrap(), 1, 150.0);
    (scene.wings, scene.settings.rates.near_rate) = (vec![Wing::named("falcon").unwrap()], 4.0);
    scene.starts = vec![Pose { position: Vec2::new(4000.0, 8000.0).extend(1600.0), heading: 3.0 }];
    (scene.task, scene.ends_at_goal) = (vec![Vec2::new(-5000.0, 8000.0)], true);
    let finishes = |seed: &u64| {
        scene.seed = *seed;
        let pilot = &scene.run().unwrap().pilots[0];
        pilot.task_finished && pilot.launches == 0
    };
    assert!((0..10).filter(finishes).count() >= 7);
}

#[test]
fn giving_way_just_after_lift_off_does_not_turn_it_back_into_the_hill() {
    let strikes = |&(ahead, aside, speed): &(f64, f64, f64)| {
        let mut scene = scene(&WIND, 2, 0.5);
        scene.wings = vec![Wing::named("laminar").unwrap()];
        let (launch, mut session) = (scene.site.launch(), scene.start().unwrap());
        while session.fliers()[1].glider.height < 12.0 && session.step().unwrap() {}
        let out = direction(launch.heading);
        let position = session.pose(1).position + (out * ahead + out.perp() * aside).extend(5.0);
        let velocity = (-out.perp() * speed.copysign(aside)).extend(0.0);
        session.set_pose(0, Pose { position, ..launch }, velocity, 0.0, Footing::Flying);
        while session.step().unwrap() {}
        session.result().pilots[1].terrain_strikes > 0
    };
    let places = [20.0, 40.0, 60.0].map(|ahead| [-60.0, -30.0, 30.0, 60.0].map(|it| (ahead, it)));
    let meetings = places.as_flattened().iter();
    let meetings = meetings.flat_map(|&(ahead, aside)| [3.0, 9.0].map(|it| (ahead, aside, it)));
    assert_eq!(meetings.filter(strikes).collect::<Vec<_>>(), []);
}

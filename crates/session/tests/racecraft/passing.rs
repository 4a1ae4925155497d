//! Following, attacking and defending, between two bots.

use sparring_core::math::sin;
use sparring_drive::control::EventKind;
use sparring_drive::racecraft::Activity::{
    Announcing, Defending, Following, GivingWay, LeavingRoom, Passing, PullingOut, TuckingIn,
};
use sparring_drive::racecraft::SpeedRule;
use sparring_drive::track::TrackDef;
use sparring_session::{Placement, Scene};

use crate::{STRAIGHT, Story, apart, circuit, oval, speed};

fn duel(scene: Scene) -> Scene {
    scene.car("slow", 0.6).car("fast", 1.0).laps(3)
}

/// A duel in which the faster car arrives from well behind.
fn chase(scene: Scene) -> Scene {
    let scene = scene.free().car("slow", 0.6).at(Placement::new(80.0, 0.0));
    scene.car("fast", 1.0).at(Placement::new(0.0, 0.0)).laps(3)
}

fn attempts(story: &Story) -> usize {
    story.count(|kind| matches!(kind, EventKind::PassAttempt { .. }))
}

#[test]
fn a_faster_car_announces_pulls_out_passes_and_tucks_in() {
    let mut flashes = 0;
    let story =
        Story::watching(&chase(oval()), |now| flashes += u32::from(now.controls(1).lights.head));
    story.assert_clean();
    assert!(story.did(1, &[Announcing, PullingOut, Passing, TuckingIn]), "{:?}", story.activities);
    assert!(story.did(0, &[LeavingRoom]) && flashes > 0);
    assert_eq!((story.result.order(), story.result.passes), (vec!["fast", "slow"], 1));
}

#[test]
fn a_slower_car_does_not_attack_the_one_that_passed_it() {
    let story = Story::of(&duel(circuit()));
    story.assert_clean();
    assert_eq!(story.result.order(), ["fast", "slow"]);
    assert!(!story.did(0, &[Announcing]));
}

/// The time gap, nose to tail, down to which the faster car closes when it may not pass.
fn following_gap(change: impl FnOnce(&mut Scene)) -> f64 {
    let scene = duel(oval()).with(|scene| scene.race.racecraft.passing.overtaking = false);
    let mut gaps = Vec::new();
    let story = Story::watching(&scene.with(change), |now| {
        if now.time() > 30.0 {
            gaps.push((apart(now, 0, 1).0 - now.cars()[0].body.length) / speed(now, 1));
        }
    });
    story.assert_clean();
    assert!(story.did(1, &[Following]) && story.result.order() == ["slow", "fast"]);
    gaps.sort_by(f64::total_cmp);
    gaps[gaps.len() / 10]
}

#[test]
fn a_follower_keeps_the_time_gap_that_is_set() {
    let [near, far] =
        [0.3, 1.0].map(|gap| following_gap(|it| it.race.racecraft.traffic.time_gap = gap));
    assert!((0.3..0.6).contains(&near) && (0.6..0.9).contains(&(far - near)), "{near}, {far}");
}

#[test]
fn bumps_do_not_make_a_car_brake_for_another_that_is_far_ahead() {
    let point = |x: f64| [x, 0.0, 0.18 * sin(x / 7.0)];
    let points: Vec<_> = (0..=600).map(|step| point(2.0 * f64::from(step))).collect();
    let scene = Scene::on(TrackDef::from_points("bumps", &points, 12.0)).free();
    let scene = scene.car("ahead", 1.0).at(Placement::new(70.0, 0.0).moving(40.0));
    let scene = scene.car("behind", 1.0).at(Placement::new(20.0, 0.0).moving(40.0));
    let story = Story::watching(&scene.with(|scene| scene.host.time_limit = 15.0), |now| {
        let limit = now.report(1).map(|report| report.limit);
        assert_ne!(limit, Some(SpeedRule::Gap), "{} m apart", apart(now, 0, 1).0);
    });
    assert!(speed(&story.session, 1) > 40.0);
}

#[test]
fn harder_racers_follow_closer_and_the_softest_never_attack() {
    let [soft, hard] =
        [0.0, 1.0].map(|dial| following_gap(|it| it.race.racecraft.traffic.hardness = dial));
    assert!(hard < soft - 0.15, "{soft}, {hard}");
    let story = Story::of(&chase(oval()).with(|it| it.race.racecraft.traffic.hardness = 0.0));
    assert_eq!(attempts(&story), 0);
}

#[test]
fn an_attack_waits_for_credit() {
    let with_credit = |per_lap: f64| {
        Story::of(&duel(oval()).laps(4).with(|scene| {
            let passing = &mut scene.race.racecraft.passing;
            (passing.needs_credit, passing.credit_per_lap) = (true, per_lap);
        }))
    };
    assert_eq!(attempts(&with_credit(0.0)), 0);
    assert_eq!(with_credit(4.0).result.order(), ["fast", "slow"]);
}

#[test]
fn a_defender_makes_one_move_on_a_straight_and_it_is_to_the_inside() {
    let scene = duel(oval()).with(|scene| {
        scene.race.racecraft.passing.defence_chance = 1.0;
        scene.race.racecraft.passing.overtaking = false;
        scene.race.racecraft.drivers.character = false;
    });
    let mut innermost = f64::MIN;
    let story = Story::watching(&scene, |now| {
        if now.report(0).is_some_and(|report| report.activity == Defending) {
            innermost = innermost.max(now.world().place(0).expect("it is placed").offset);
        }
    });
    story.assert_clean();
    let moves = story.count(|kind| matches!(kind, EventKind::Defence { .. }));
    assert!((1..=6).contains(&moves) && innermost > 2.0, "{moves} moves, to {innermost}");
}

/// Two equal cars arrive level at the oval's first corner. For how long do they overlap in it?
fn time_abreast(change: impl FnOnce(&mut Scene)) -> f64 {
    let start = |offset| Placement::new(0.5 * STRAIGHT - 110.0, offset).moving(35.0);
    let scene = oval().free().car("inside", 0.8).at(start(2.0)).car("outside", 0.8).at(start(-2.0));
    let mut time = 0.0;
    let story = Story::watching(&scene.with(change).with(|it| it.host.time_limit = 14.0), |now| {
        let ((ahead, aside), body) = (apart(now, 0, 1), now.cars()[0].body);
        let is_in_corner = now.world().place(0).is_some_and(|at| at.distance > 0.5 * STRAIGHT);
        assert!(ahead.abs() > body.length || aside.abs() > 1.1 * body.width, "{ahead}, {aside}");
        time += 0.02 * f64::from(is_in_corner && ahead.abs() < body.length);
    });
    story.assert_clean();
    time
}

#[test]
fn two_cars_go_through_a_corner_side_by_side_but_through_a_hairpin_in_single_file() {
    let time = time_abreast(|scene| scene.race.racecraft.traffic.hardness = 1.0);
    assert!(time > 1.0, "{time}");
    assert_eq!(time_abreast(|scene| scene.race.racecraft.traffic.hairpin_radius = 20.0), 0.0);
    assert_eq!(time_abreast(|scene| scene.race.racecraft.traffic.abreast_in_corners = false), 0.0);
}

#[test]
fn a_follower_sits_in_the_tow_or_spreads_out_as_set() {
    let mean_aside = |slipstream: bool, spread: f64| {
        let scene = duel(oval()).laps(2).with(|scene| {
            let racecraft = &mut scene.race.racecraft;
            (racecraft.traffic.slipstream, racecraft.traffic.spread) = (slipstream, spread);
            (racecraft.passing.overtaking, racecraft.passing.defending) = (false, false);
        });
        let mut asides = Vec::new();
        Story::watching(&scene, |now| {
            let distance = now.world().place(1).expect("it is placed").distance;
            if now.time() > 20.0 && distance < 100.0 {
                asides.push(apart(now, 1, 0).1.abs());
            }
        });
        asides.iter().sum::<f64>() / asides.len() as f64
    };
    let (towed, spread) = (mean_aside(true, 0.0), mean_aside(false, 1.2));
    assert!(towed < 0.5 && spread > 1.5, "{towed}, {spread}");
}

#[test]
fn a_lapped_car_is_shown_the_blue_flag_and_makes_way() {
    let story = Story::of(&oval().car("leader", 1.0).car("novice", 0.0).laps(4));
    story.assert_clean();
    assert!(story.count(|kind| matches!(kind, EventKind::BlueFlag { .. })) > 0);
    assert!(story.did(1, &[GivingWay]) && story.result.passes == 0);
    let laps = &story.result.cars[0].lap_times_s[1..];
    let [best, worst] = [f64::min, f64::max].map(|pick| laps.iter().copied().fold(laps[0], pick));
    assert!(worst - best < 2.5, "{laps:?}");
}

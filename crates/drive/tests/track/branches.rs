//! Roads that fork and join again.

use sparring_core::math::{Vec2, Vec3, smoothstep};
use sparring_drive::track::{BranchDef, Place, RibbonId, Track, TrackDef, TrackPart};

use crate::scenes::*;

/// A way round from x = 200 to x = 600, out to 80 m north of a straight stage.
fn detour(x: f64) -> Vec2 {
    Vec2::new(x, 80.0 * (smoothstep(x, 200.0, 380.0) - smoothstep(x, 420.0, 600.0)))
}

fn forked() -> TrackDef {
    let mut def = straight(1000.0, 10.0);
    def.branches
        .push(BranchDef::new(flat((40..=120).map(|i| detour(5.0 * f64::from(i))), 8.0).points));
    def
}

fn drive(track: &Track, way: impl Iterator<Item = Vec2>) -> Vec<Place> {
    let mut place = None;
    let step = |point: Vec2| {
        let point = point.extend(0.0);
        *place.insert(
            place.map_or_else(|| track.locate(point, Vec2::ZERO), |it| track.follow(it, point)),
        )
    };
    way.map(step).collect()
}

#[test]
fn a_car_on_the_branch_changes_ribbon_twice_and_its_rank_rises_steadily() {
    for (def, start, step) in [(forked(), 0.0, 0.5), (forked().reversed(), 1000.0, -0.5)] {
        let track = bake(&def);
        let places = drive(&track, (0..2000).map(|i| detour(start + step * f64::from(i))));
        assert_eq!(places.windows(2).filter(|pair| pair[0].ribbon != pair[1].ribbon).count(), 2);
        assert!(places.iter().all(|&place| track.surface(place).on_road));
        for pair in places.windows(2) {
            assert_near(track.main_distance(pair[1]) - track.main_distance(pair[0]), 0.5, 0.2);
        }
    }
}

#[test]
fn a_car_on_the_main_road_stays_on_it() {
    for y in [-9.0, 0.0, 5.5] {
        let places = drive(&bake(&forked()), (0..1000).map(|x| Vec2::new(f64::from(x), y)));
        assert!(places.iter().all(|place| place.ribbon == RibbonId::MAIN));
    }
}

#[test]
fn a_car_is_located_on_a_branch() {
    let track = bake(&forked());
    let place = track.locate(Vec3::new(400.0, 82.0, 0.0), Vec2::X);
    assert_eq!(place.ribbon.index(), 1);
    assert_near(place.offset, 2.0, 0.05);
    assert_near(track.main_distance(place), 400.0, 1.0);
}

#[test]
fn every_way_passes_every_gate() {
    let mut def = forked();
    assert!(bake(&def).gates().iter().all(|gate| !(200.0..600.0).contains(gate)));
    def.checkpoints = vec![100.0, 400.0];
    assert_eq!(Track::new(&def).unwrap_err().part, TrackPart::Checkpoint(1));
}

#[test]
fn a_shortcut_across_a_circuit_may_join_on_the_start_line() {
    let mut def = oval();
    let way = [[0.0, 160.0], [-60.0, 150.0], [-110.0, 80.0], [-60.0, 10.0], [0.0, 0.0]];
    def.branches.push(BranchDef::new(flat(way, 10.0).points));
    for track in [bake(&def), bake(&def.reversed())] {
        let place = track.locate(Vec3::new(-110.0, 80.0, 0.0), Vec2::ZERO);
        let beside = track.main().at(track.main_distance(place)).position;
        assert!(beside.distance(Vec2::new(-280.0, 80.0)) < 10.0);
    }
}

#[test]
fn a_branch_must_run_forwards_from_the_road_to_the_road() {
    let refusal = |change: fn(&mut BranchDef)| {
        let mut def = forked();
        change(&mut def.branches[0]);
        Track::new(&def).unwrap_err().to_string()
    };
    assert!(refusal(|it| it.points.reverse()).starts_with("branch 1: it runs backwards"));
    assert!(refusal(|it| it.points.truncate(41)).contains("74.0 m off the main road"));
    assert!(refusal(|it| it.points[4].bank = 3.0).starts_with("branch 1, point 5: the bank"));
}

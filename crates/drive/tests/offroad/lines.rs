//! The lines that are baked over terrain.

use sparring_core::math::{GRAVITY, Vec2, angle_of, cos, direction, smoothstep, square};
use sparring_core::terrain::{Ground, Terrain};
use sparring_drive::offroad::Dropped;
use sparring_drive::track::{BranchDef, ObstacleDef, SurfaceDef, TrackDef, TrackPoint};

use crate::{bake, country, passing, straight, try_bake};

/// 200 m east, and then a left turn of radius 30 m.
fn bend() -> TrackDef {
    let turn =
        (0..6).map(|at| Vec2::new(200.0, 30.0) - direction(0.3 * f64::from(at)).perp() * 30.0);
    let east = (0..10).map(|at| Vec2::X * 20.0 * f64::from(at));
    let north = (0..5).map(|at| Vec2::new(230.0, 45.0 + 20.0 * f64::from(at)));
    let points: Vec<_> = east.chain(turn).chain(north).map(|it| [it.x, it.y, 0.0]).collect();
    TrackDef::from_points("bend", &points, 8.0)
}

#[test]
fn a_car_brakes_before_a_crest_that_it_could_not_brake_on_for_the_bend_behind() {
    let drop = |x: f64, _| -3.0 * smoothstep(x, 165.0, 200.0);
    let [level, crested] = [bake(&bend(), |_, _| 0.0), bake(&bend(), drop)];
    let speeds = |x: f64| [&level, &crested].map(|course| passing(course, 1.0, x).speed);
    let ([early, early_crested], [late, late_crested]) = (speeds(160.0), speeds(180.0));
    assert!(early_crested < early - 2.0, "{early_crested} against {early} before the crest");
    let [shed, shed_crested] =
        [[early, late], [early_crested, late_crested]].map(|[a, b]| a * a - b * b);
    assert!(shed_crested < 0.85 * shed, "it counts on {shed_crested} of {shed} over the crest");
}

#[test]
fn the_line_through_a_bend_is_straight_where_the_car_is_in_the_air() {
    let point = |at: u32| Vec2::Y * 150.0 - direction(0.1 * f64::from(at)).perp() * 150.0;
    let points: Vec<_> = (0..24).map(point).map(|it| [it.x, it.y, 0.0]).collect();
    let sketch = TrackDef::from_points("sweep", &points, 20.0);
    let along = |x: f64, y: f64| 150.0 * angle_of(Vec2::new(150.0 - y, x));
    let jump = |at: f64| (0.12 * (at - 180.0)).min(0.12 * (210.0 - at)).max(0.0);
    let turn_after_the_lip = |height: f64| {
        let course = bake(&sketch, |x, y| height * jump(along(x, y)));
        let mut points = course.line().points.iter();
        let point = points.find(|it| along(it.position.x, it.position.y) > 203.0).unwrap();
        square(point.speed) * point.curvature.abs()
    };
    let [level, flying] = [0.0, 1.0].map(turn_after_the_lip);
    assert!(level > 4.0 && flying < 2.0, "it turns at {level} and {flying} m/s²");
}

#[test]
fn every_speed_can_be_reached_and_shed_on_a_hillside() {
    let course = bake(&bend(), |x, _| -0.15 * x);
    for pair in course.line().points.windows(2).skip(1) {
        let gain = (square(pair[1].speed) - square(pair[0].speed)) / (2.0 * pair[0].step);
        let downhill = 0.15 * GRAVITY * (pair[1].position.x - pair[0].position.x) / pair[0].step;
        assert!((-8.8..6.1).contains(&(gain - downhill)), "{gain} at {}", pair[0].position);
    }
}

#[test]
fn a_bend_that_falls_away_is_slower_than_one_that_is_banked() {
    let time = |bank: f64| {
        let cone =
            |x: f64, y: f64| bank * Vec2::new((x - 200.0).max(0.0), (y - 30.0).min(0.0)).length();
        bake(&bend(), cone).line().duration()
    };
    assert!(time(0.25) + 0.3 < time(0.0) && time(0.0) + 0.3 < time(-0.25));
}

#[test]
fn the_line_goes_round_rocks_steep_ground_and_mud() {
    let mut sketch = straight(400, 20.0);
    sketch.obstacles.push(ObstacleDef::new([220.0, 0.0, 0.0], 2.0));
    let mut mud = SurfaceDef::new(10.0, 80.0, 0.3);
    mud.across = Some([-10.0, 3.0]);
    sketch.surfaces.push(mud);
    let bank = |x: f64, y: f64| if (290.0..350.0).contains(&x) { (y + 1.0).max(0.0) } else { 0.0 };
    let course = bake(&sketch, bank);
    assert!(passing(&course, 1.0, 40.0).position.y > 2.5);
    assert!(passing(&course, 1.0, 219.0).position.y.abs() > 3.5);
    assert!(passing(&course, 1.0, 319.0).position.y < -1.0);
    let vertices = country(&course).lattice().rows().flatten();
    let mut dropped = vertices.filter(|vertex| vertex.dropped.is_some()).peekable();
    assert!(dropped.peek().is_some());
    for vertex in dropped {
        assert_eq!(vertex.dropped == Some(Dropped::Obstacle), vertex.position.x < 270.0);
    }
}

#[test]
fn better_drivers_take_the_shorter_rougher_way_of_a_fork() {
    let point = |x: f64, y: f64| TrackPoint::new([x, y, 0.0], 16.0);
    let swing = |x: f64| 45.0 * smoothstep((x - 300.0).abs(), 130.0, 0.0);
    let xs = |from: u32, to: u32| (from..=to).map(|at| 10.0 * f64::from(at));
    let mut sketch = TrackDef::new("fork", xs(0, 56).map(|x| point(x, swing(x))).collect());
    sketch.branches.push(BranchDef::new(xs(17, 43).map(|x| point(x, 0.0)).collect()));
    let whoops = |x: f64, y: f64| {
        let within = smoothstep((x - 300.0).abs(), 55.0, 45.0) * smoothstep(y, 16.0, 12.0);
        0.2 * within * cos(0.5 * x)
    };
    let course = bake(&sketch, whoops);
    let [ace, novice] = [1.0, 0.2].map(|skill| passing(&course, skill, 300.0).position.y);
    assert!(ace < 8.0 && novice > 35.0, "they pass at y = {ace} and {novice}");
}

#[test]
fn a_route_under_a_bridge_stays_under_it() {
    struct Bridge;
    impl Terrain for Bridge {
        fn ground(&self, [x, _]: [f64; 2], hint: f64) -> Option<Ground> {
            let is_deck = (x - 100.0).abs() < 8.0 && hint >= 6.0;
            Some(Ground::sloping(if is_deck { 6.0 } else { 0.0 }, [0.0; 2]))
        }
    }
    let course = try_bake(&straight(200, 20.0), &Bridge).unwrap();
    let mut vertices = country(&course).lattice().rows().flatten();
    assert!(vertices.all(|vertex| vertex.position.z == 0.0 && vertex.dropped.is_none()));
}

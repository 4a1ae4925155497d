//! Bad definitions, and what is said about them.

use sparring_drive::track::{
    Closure, MAX_POINTS, ObstacleDef, PitLaneDef, SurfaceDef, Track, TrackDef, TrackPart, builtin,
};

use crate::scenes::{circle, flat, oval, straight};

#[track_caller]
fn assert_refused(mut def: TrackDef, change: impl Fn(&mut TrackDef), start: &str) {
    change(&mut def);
    let message = Track::new(&def).expect_err(start).to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn a_message_gives_the_place_the_cause_and_the_remedy() {
    let mut def = oval();
    def.points[9].width_left = -1.0;
    let error = Track::new(&def).unwrap_err();
    assert_eq!(error.to_string(), "point 10: the left width is -1; give a value from 0 to 200 m");
    assert_eq!(error.point(), Some(9));
}

#[test]
fn a_bad_point_is_named() {
    assert_refused(oval(), |it| it.points[2].position[1] = f64::NAN, "point 3: y is NaN");
    assert_refused(oval(), |it| it.points[2].position[0] = 1e300, "point 3: x is 1.0e300");
    assert_refused(oval(), |it| it.points[2].width_right = 150.0, "point 3: the width is 157");
    assert_refused(oval(), |it| it.points[2].bank = 10.0, "point 3: the bank");
    assert_refused(oval(), |it| it.points[2].position[1] = 5e6, "point 3: the road goes");
}

#[test]
fn what_is_not_a_road_is_refused() {
    assert_refused(oval(), |it| it.points.clear(), "centre line: there are too few");
    assert_refused(oval(), |it| it.points = vec![it.points[0]; 9], "centre line: it is 0 m long");
    assert_refused(circle(0.01, 50, 12.0), |_| (), "centre line: it is 0.06");
    assert_refused(straight(100.0, 100.0), |it| it.closure = Closure::Closed, "point 1");
    assert_refused(straight(100.0, 5.0), |it| it.closure = Closure::Closed, "point");
    assert_refused(builtin::oval(f64::NAN, -1.0, 0.0), |_| (), "point 1");
    let there_and_back = (-20_i32..10).map(|i| [-5.0 * f64::from(i.abs()), 0.0]);
    assert_refused(flat(there_and_back, 12.0), |_| (), "point 21: the road doubles back");
    let swap_y_and_z =
        |it: &mut TrackDef| it.points.iter_mut().for_each(|p| p.position[2] = 3.0 * p.position[0]);
    assert_refused(straight(100.0, 5.0), swap_y_and_z, "point 1: the road has a gradient of 300 %");
}

#[test]
fn the_limits_are_stated() {
    let too_many = |it: &mut TrackDef| it.points.resize(MAX_POINTS + 1, it.points[0]);
    assert_refused(oval(), too_many, "centre line: there are 1000001 points; keep at most 1000000");
    assert_refused(
        straight(1e7, 1e6),
        |_| (),
        "centre line: it is 10000 km long, and a road 12 m wide may be 100 km",
    );
    assert_refused(
        circle(1e3, 50, 0.1),
        |_| (),
        "centre line: it is 6.279 km long, and a road 0.1 m wide may be 2.5 km",
    );
}

#[test]
fn a_bad_feature_is_named() {
    let obstacle = |y, radius| {
        move |it: &mut TrackDef| it.obstacles.push(ObstacleDef::new([50.0, y, 0.0], radius))
    };
    let pit_lane = |stretch| {
        move |it: &mut TrackDef| {
            it.pit_lane.get_or_insert(PitLaneDef::default()).stretch = Some(stretch)
        }
    };
    assert_refused(oval(), |it| it.checkpoints = vec![10.0, 5000.0], "checkpoint 2: the distance");
    assert_refused(
        oval(),
        |it| it.surfaces.push(SurfaceDef::new(0.0, 9.0, 0.0)),
        "surface 1: the grip",
    );
    assert_refused(
        straight(99.0, 9.0),
        |it| it.surfaces.push(SurfaceDef::new(9.0, 0.0, 1.0)),
        "surface 1: it runs",
    );
    assert_refused(oval(), obstacle(0.0, 8.0), "obstacle 1: it blocks the whole road");
    assert_refused(oval(), obstacle(-900.0, 1.0), "obstacle 1: it is 893 m from the road");
    assert_refused(oval(), pit_lane([10.0, 40.0]), "pit lane: its length is 30");
    assert_refused(
        builtin::oval(200.0, 8.0, 12.0),
        pit_lane([50.0, 200.0]),
        "pit lane: a tight bend",
    );
    assert_refused(oval(), |it| it.grid.spacing = 0.5, "grid: the spacing");
    assert_refused(oval(), |it| it.run_off = Some(-1.0), "run-off: its depth");
}

#[test]
fn a_bad_spline_names_its_control_point() {
    let mut points = circle(100.0, 6, 12.0).points;
    points[4].position[0] = f64::INFINITY;
    let error = TrackDef::from_catmull_rom("ring", &points, 0.5, true).unwrap_err();
    assert_eq!(error.part, TrackPart::Point(4));
    assert!(
        TrackDef::from_catmull_rom("none", &[], 0.5, true).and_then(|it| Track::new(&it)).is_err()
    );
}

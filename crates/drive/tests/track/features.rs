//! Gates, surfaces, obstacles, the grid and the pit lane.

use sparring_core::math::Vec2;
use sparring_drive::car::Body;
use sparring_drive::track::{ObstacleDef, PitLaneDef, Side, Surface, SurfaceDef, Track, builtin};

use crate::scenes::*;

#[test]
fn automatic_gates_divide_a_lap_evenly_and_into_thirds() {
    let track = bake(&named("demo"));
    let (gates, length) = (track.gates(), track.main().length());
    assert!(gates.len() >= 6 && gates.len().is_multiple_of(3));
    for (number, &gate) in (1..).zip(gates) {
        assert_near(gate, length * f64::from(number) / gates.len() as f64, 1e-9);
    }
    assert_eq!(gates.last(), Some(&length));
}

#[test]
fn features_stay_where_they_are_when_the_race_is_reversed() {
    let mut def = oval();
    def.checkpoints = vec![150.0, 0.0, 50.0];
    let mut oil = SurfaceDef::new(100.0, 120.0, 0.3);
    oil.across = Some([2.0, 5.0]);
    def.surfaces.push(oil);
    def.obstacles.push(ObstacleDef::new([60.0, -3.0, 0.0], 1.0));
    for (track, sign) in [(bake(&def), 1.0), (bake(&def.reversed()), -1.0)] {
        let mut gates: Vec<_> =
            track.gates().iter().map(|&at| track.main().at(at).position.x.round()).collect();
        gates.sort_by(f64::total_cmp);
        assert_eq!(gates, [0.0, 50.0, 150.0]);
        let grip = |x, y| track.surface(track.locate(Vec2::new(x, y).extend(0.0), Vec2::ZERO)).grip;
        assert_eq!(
            [grip(110.0, 3.0), grip(110.0, -3.0), grip(99.0, 3.0), grip(121.0, 3.0)],
            [0.3, 1.0, 1.0, 1.0]
        );
        assert_near(track.obstacles()[0].place.offset, -3.0 * sign, 1e-6);
        assert_near(track.main().gap(0.0, track.obstacles()[0].place.distance), 60.0 * sign, 1e-3);
    }
}

#[test]
fn later_surfaces_lie_on_earlier_ones_and_may_pass_the_start_line() {
    let mut def = oval();
    let mut gravel = SurfaceDef::new(10.0, 40.0, 0.4);
    (gravel.across, gravel.rolling_drag) = (Some([5.0, 15.0]), 0.3);
    def.surfaces = vec![SurfaceDef::new(1250.0, 50.0, 0.8), gravel];
    let track = bake(&def);
    let at = |distance, offset| track.surface(on_main(distance, offset));
    assert_eq!(
        [1240.0, 1260.0, 0.0, 45.0, 55.0].map(|it| at(it, 0.0).grip),
        [1.0, 0.8, 0.8, 0.8, 1.0]
    );
    assert_eq!(at(20.0, 6.0), Surface { grip: 0.4, rolling_drag: 0.3, on_road: true });
    assert_eq!(at(20.0, 9.0), Surface { grip: 0.4, rolling_drag: 0.3, on_road: false });
    assert_eq!(at(45.0, 9.0), Surface::GRASS);
    assert_eq!([20.0, 45.0, 60.0].map(|it| track.main().at(it).ground.grip), [0.4, 0.8, 1.0]);
}

/// Whether two cars at rest overlap: no side of either separates them.
fn touch(a: (Vec2, Vec2), b: (Vec2, Vec2), body: Body) -> bool {
    let reach = |forward: Vec2, axis: Vec2| {
        0.5 * (body.length * forward.dot(axis).abs() + body.width * forward.perp_dot(axis).abs())
    };
    let axes = [a.1, a.1.perp(), b.1, b.1.perp()];
    axes.iter().all(|&axis| (a.0 - b.0).dot(axis).abs() < reach(a.1, axis) + reach(b.1, axis))
}

#[track_caller]
fn assert_grid_is_clear(track: &Track, count: usize, body: Body) {
    let pose = |index| {
        let place = track.grid_slot(index, count, body);
        let sample = track.main().at(place.distance);
        assert!(sample.edges.inset(0.5 * body.width).contains(place.offset));
        assert!((0.0..track.main().length()).contains(&place.distance));
        (sample.point(place.offset), sample.tangent)
    };
    let poses: Vec<_> = (0..count).map(pose).collect();
    for (index, &car) in poses.iter().enumerate() {
        let touches = poses[..index].iter().any(|&other| touch(car, other, body));
        assert!(!touches, "{}: car {index} of {count}", track.name());
    }
}

#[test]
fn a_full_grid_stands_clear_on_the_road_even_round_corners() {
    let (gt, model) = (Body::default(), Body::new(0.5, 0.25));
    let defs = [
        named("demo"),
        named("hill-climb"),
        hairpin(4.5),
        builtin::oval(60.0, 8.0, 10.0),
        builtin::oval(300.0, 9.0, 4.0),
    ];
    for (def, body) in defs.into_iter().map(|def| (def, gt)).chain([(named("model"), model)]) {
        let track = bake(&def);
        assert_grid_is_clear(&track, 12, body);
        assert_grid_is_clear(&track, track.grid_capacity(body), body);
    }
    assert!(bake(&oval()).grid_capacity(gt) >= 200);
}

#[test]
fn the_grid_is_two_staggered_columns_with_pole_on_the_inside() {
    let (circuit, stage, body) = (bake(&oval()), bake(&straight(500.0, 10.0)), Body::default());
    let [first, second, third] = [0, 1, 2].map(|index| circuit.grid_slot(index, 3, body));
    assert_near(circuit.main().gap(first.distance, 0.0), body.length, 1e-9);
    assert_near(first.distance - second.distance, 1.7 * body.length, 1e-9);
    assert!(first.offset > body.width && second.offset < -body.width && third.offset > body.width);
    assert!(stage.grid_slot(0, 3, body).distance > stage.grid_slot(1, 3, body).distance);
    assert_near(stage.grid_slot(2, 3, body).distance, body.length, 1e-9);
}

#[test]
fn no_car_starts_on_an_obstacle() {
    let mut def = oval();
    def.obstacles.push(ObstacleDef::new([-5.0, 3.0, 0.0], 1.0));
    assert!(bake(&def).grid_slot(0, 2, Body::default()).offset < -1.0);
}

#[test]
fn the_pit_lane_is_a_smooth_paved_way_inside_the_walls() {
    let defs = ["demo", "oval", "figure-eight", "model"]
        .map(named)
        .into_iter()
        .chain((0..6).map(builtin::generated));
    for track in defs.flat_map(|def| [bake(&def), bake(&def.reversed())]) {
        let (lane, ribbon) = (track.pit_lane().unwrap(), track.main());
        let step = lane.length() / 500.5;
        let way: Vec<_> = (0..=500)
            .map(|i| ribbon.wrap(lane.entry + step * f64::from(i)))
            .map(|at| on_main(at, lane.offset(at).unwrap()))
            .collect();
        assert!(way.windows(2).all(|pair| (pair[1].offset - pair[0].offset).abs() < 0.4 * step));
        for place in [way[0], way[500]] {
            assert!(
                ribbon.edges(place.distance).contains(place.offset)
                    && !lane.is_limited(place.distance)
            );
        }
        for &place in way.iter().chain(lane.boxes()) {
            let (walls, band) =
                (ribbon.at(place.distance).walls, lane.band(place.distance).unwrap());
            assert!(track.surface(place).on_road && walls.union(band) == walls, "{}", track.name());
        }
        assert!(
            lane.boxes().len() >= 3 && lane.boxes().iter().all(|it| lane.is_limited(it.distance))
        );
        assert_eq!(lane.offset(lane.exit + 1.0), None);
    }
}

#[test]
fn running_wide_towards_the_pits_leaves_the_road() {
    let track = bake(&oval());
    assert_eq!(track.pit_lane().unwrap().side, Side::Right);
    assert_eq!(track.surface(on_main(0.0, -7.5)), Surface { on_road: false, ..Surface::ASPHALT });
}

#[test]
fn a_given_pit_lane_is_built_as_given() {
    let (mut def, mut wish) = (oval(), PitLaneDef::default());
    (wish.stretch, wish.side, wish.boxes, wish.speed_limit) =
        (Some([500.0, 800.0]), Some(Side::Left), Some(4), Some(22.0));
    def.pit_lane = Some(wish);
    let (track, reversed) = (bake(&def), bake(&def.reversed()));
    let lane = track.pit_lane().unwrap();
    assert_eq!((lane.side, lane.boxes().len(), lane.speed_limit), (Side::Left, 4, 22.0));
    assert_near(lane.entry, 500.0, 1.0);
    assert_near(lane.exit, 800.0, 1.0);
    let first_box = position(&reversed, reversed.pit_lane().unwrap().boxes()[0]);
    assert_near(first_box.distance(position(&track, lane.boxes()[3])), 0.0, 0.1);
}

#[test]
fn the_pit_lane_avoids_obstacles_and_needs_a_circuit_with_room() {
    let mut def = oval();
    def.obstacles.push(ObstacleDef::new([0.0, -11.0, 0.0], 1.0));
    assert_eq!(bake(&def).pit_lane().unwrap().side, Side::Left);
    assert!(bake(&named("hill-climb")).pit_lane().is_none());
    assert!(bake(&circle(25.0, 30, 12.0)).pit_lane().is_none());
}

use super::*;

const UTM: Grid =
    Grid { origin: [326_720.0, 4_795_680.0], spacing: [30.0, 20.0], columns: 5, rows: 4 };

/// A surface that bilinear interpolation gives back exactly.
fn saddle([x, y]: [f64; 2]) -> f64 {
    let (x, y) = (x - UTM.origin[0], y - UTM.origin[1]);
    1500.0 + 0.5 * x - 0.25 * y + x * y / 64.0
}

fn at(east: f64, north: f64) -> [f64; 2] {
    [UTM.origin[0] + east, UTM.origin[1] + north]
}

fn field() -> HeightField {
    HeightField::from_fn(UTM, saddle).unwrap()
}

#[test]
fn height_and_gradient_are_exact_at_utm_coordinates() {
    for [x, y] in [[0.0, 0.0], [47.125, 13.001], [120.0, 60.0]] {
        let ground = field().ground_at(at(x, y)).unwrap();
        assert!((ground.height - saddle(at(x, y))).abs() < 1e-8);
        assert!((ground.gradient[0] - (0.5 + y / 64.0)).abs() < 1e-8);
        assert!((ground.gradient[1] - (x / 64.0 - 0.25)).abs() < 1e-8);
    }
}

#[test]
fn there_is_no_ground_outside_or_beside_a_node_without_data() {
    let height = |point| if point == at(30.0, 20.0) { f64::NAN } else { saddle(point) };
    let holed = HeightField::from_fn(UTM, height).unwrap();
    for point in [at(-0.1, 50.0), at(100.0, 60.1), at(59.0, 39.0), [f64::NAN; 2]] {
        assert_eq!(holed.height_at(point), None);
        assert!(holed.ground_or_edge(point).height.is_finite());
    }
    assert!(holed.height_at(at(61.0, 39.0)).is_some());
    assert_ne!(holed.fingerprint(), field().fingerprint());
}

#[test]
fn an_edge_runs_on_level_outwards() {
    let ground = field().ground_or_edge(at(-500.0, 10.0));
    assert_eq!((ground.height, ground.gradient), (1497.5, [0.0, -0.25]));
}

#[test]
fn a_cropped_and_shifted_field_keeps_its_heights() {
    let part = field().cropped(Bounds { min: at(40.0, 25.0), max: at(70.0, 900.0) }).unwrap();
    assert_eq!(part.grid().bounds(), Bounds { min: at(30.0, 20.0), max: at(90.0, 60.0) });
    let local = part.shifted(UTM.origin.map(|coordinate| -coordinate));
    assert!((local.height_at([50.0, 30.0]).unwrap() - saddle(at(50.0, 30.0))).abs() < 1e-8);
    for far in [-900.0, 900.0] {
        assert!(field().cropped(Bounds::around([at(far, far)]).grown(9.0)).is_none());
    }
}

#[test]
fn a_normal_and_a_gradient_say_the_same() {
    let ground = Ground::new(0.0, [6.0, 0.0, -8.0]);
    assert_eq!(ground.rise_along([1.0, 0.0]), 0.75);
    assert!((ground.normal()[0] + 0.6).abs() < 1e-12);
    assert!(Ground::new(0.0, [1.0, 0.0, 0.0]).gradient[0].is_finite());
}

#[test]
fn impossible_grids_are_refused_before_any_height_is_asked_for() {
    let refused = |grid| HeightField::from_fn(grid, |_| unreachable!()).unwrap_err();
    assert!(matches!(refused(Grid { rows: 1, ..UTM }), FieldError::Size { .. }));
    assert!(matches!(refused(Grid { rows: usize::MAX, ..UTM }), FieldError::Size { .. }));
    assert!(matches!(refused(Grid { spacing: [0.0, 1.0], ..UTM }), FieldError::Spacing(_)));
    assert!(matches!(refused(Grid { origin: [f64::NAN; 2], ..UTM }), FieldError::Origin(_)));
    assert_eq!(HeightField::from_fn(UTM, |_| f64::NAN).unwrap_err(), FieldError::Empty);
}

/// A plain of many triangles at UTM coordinates, and a deck 8 m above part of it that climbs east.
fn bridge() -> MeshGround {
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    let mut quad = |[x, y]: [f64; 2], side: f64, [west, east]: [f64; 2]| {
        let first = vertices.len() as u32;
        let corners = [(0.0, 0.0, west), (side, 0.0, east), (side, side, east), (0.0, side, west)];
        vertices.extend(corners.map(|(right, up, z)| [x + right, y + up, z]));
        triangles.extend([[first, first + 1, first + 2], [first, first + 3, first + 2]]);
    };
    (0..100)
        .for_each(|i| quad(at(f64::from(i % 10) * 7.0, f64::from(i / 10) * 7.0), 7.0, [0.0; 2]));
    quad(at(20.0, 20.0), 10.0, [8.0, 10.0]);
    MeshGround::new(vertices, triangles).unwrap()
}

#[test]
fn the_hint_chooses_between_a_bridge_and_the_road_under_it() {
    let hints = [f64::INFINITY, 9.0, 8.9, 0.0, -50.0, f64::NAN];
    let heights = hints.map(|hint| bridge().height(at(25.0, 22.0), hint).unwrap());
    assert_eq!(heights, [9.0, 9.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(bridge().ground(at(22.0, 28.0), 20.0).unwrap().gradient, [0.2, 0.0]);
    assert_eq!(bridge().height(at(70.1, 5.0), 20.0), None);
}

#[test]
fn a_mesh_seen_from_above_has_no_seams() {
    let field = bridge().seen_from_above(0.7).unwrap();
    assert!(field.heights().iter().all(|height| height.is_finite()));
    assert!((field.height_at(at(25.0, 25.0)).unwrap() - 9.0).abs() < 1e-5);
}

#[test]
fn a_mesh_needs_a_floor_and_vertices_that_exist() {
    let wall = vec![[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [0.0, 0.0, 1.0]];
    let refused = |triangle| MeshGround::new(wall.clone(), vec![triangle]).unwrap_err();
    assert_eq!(refused([0, 1, 2]), MeshError::NoFloor);
    assert_eq!(refused([0, 1, 3]), MeshError::Index { index: 3, vertices: 3 });
}

//! What a designer is told about a sketch that cannot be raced.

use sparring_core::terrain::{Grid, HeightField};
use sparring_drive::offroad::{Dropped, OffroadError};
use sparring_drive::track::ObstacleDef;

use crate::{Land, straight, try_bake};

fn dead_end(error: &OffroadError) -> (f64, Dropped) {
    let OffroadError::NoWay { position: [x, _], cause, .. } = *error else { panic!("{error}") };
    (x, cause)
}

#[test]
fn a_sketch_that_leaves_the_raster_is_told_where_and_what_the_raster_covers() {
    let grid = Grid { origin: [-20.0, -40.0], spacing: [10.0; 2], columns: 18, rows: 9 };
    let field = HeightField::from_fn(grid, |_| 0.0).unwrap();
    let error = try_bake(&straight(300, 20.0), &field).unwrap_err().to_string();
    assert!(error.starts_with("the sketch leaves the terrain at 15"), "{error}");
    assert!(error.contains(" m (x 15") && error.contains("x from -20.0 to 150.0"), "{error}");
}

#[test]
fn a_cliff_across_the_sketch_is_named_with_its_place() {
    let cliff = Land(|x: f64, _| (1.5 * (x - 200.0)).clamp(0.0, 12.0));
    let (x, cause) = dead_end(&try_bake(&straight(300, 20.0), &cliff).unwrap_err());
    assert!((195.0..210.0).contains(&x), "{x}");
    assert_eq!(cause, Dropped::Steep);
}

#[test]
fn so_are_a_row_of_rocks_and_a_hole_in_the_data() {
    let mut walled = straight(300, 20.0);
    walled.obstacles =
        [-8.0, -2.5, 2.5, 8.0].map(|y| ObstacleDef::new([120.0, y, 0.0], 2.0)).into();
    let (x, cause) = dead_end(&try_bake(&walled, &Land(|_, _| 0.0)).unwrap_err());
    assert_eq!(((x / 20.0).round(), cause), (6.0, Dropped::Obstacle));

    let grid = Grid { origin: [-20.0, -40.0], spacing: [5.0; 2], columns: 80, rows: 17 };
    let holed = HeightField::from_fn(grid, |[x, _]| if x == 160.0 { f64::NAN } else { 0.0 });
    let (x, cause) = dead_end(&try_bake(&straight(300, 20.0), &holed.unwrap()).unwrap_err());
    assert_eq!(((x / 20.0).round(), cause), (8.0, Dropped::NoGround));
}

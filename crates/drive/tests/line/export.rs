//! The points that other programs are given.

use std::f64::consts::FRAC_PI_2;

use sparring_core::math::{Vec3, angle_of, wrap_angle};
use sparring_drive::line::resample;

use crate::scenes::*;

#[test]
fn a_skid_pad_is_exported_as_even_steps_round_a_circle() {
    let track = bake(&ring(50.0, 12.0, 0.0));
    let points = resample(&track, &fastest(&track, &ideal_car()));
    let step = points[1].distance;
    assert!((1.0..3.0).contains(&step));
    for (point, next) in points.iter().zip(points.iter().cycle().skip(1)) {
        let position = Vec3::from(point.position);
        assert_near(position.distance(next.position.into()), step, 1e-3);
        assert_near(point.curvature, 1.0 / 45.0, 1e-2);
        assert!(wrap_angle(point.heading - angle_of(position.truncate()) - FRAC_PI_2).abs() < 1e-3);
    }
}

#[test]
fn a_stage_is_exported_from_end_to_end_with_its_heights_and_speeds() {
    let (track, car) = (bake(&straight(200.0, |x| 0.01 * x)), ideal_car());
    let points = resample(&track, &fastest(&track, &car));
    assert_eq!((points[0].distance, points[0].speed), (0.0, 0.0));
    assert_near(points[points.len() - 1].position[0], 200.0, 1e-4);
    for point in &points[1..] {
        assert_near(point.position[2], 0.01 * point.distance, 1e-2);
        assert_near(
            point.speed,
            (2.0 * (car.envelope.drive - 0.0981) * point.distance).sqrt(),
            1e-3,
        );
    }
}

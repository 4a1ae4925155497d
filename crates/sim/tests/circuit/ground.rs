//! What the ground and the air do to a car.

use std::f64::consts::TAU;

use sparring_core::math::{GRAVITY, Vec2, atan, cos, direction, sin, square};
use sparring_drive::car::Ground;
use sparring_drive::track::{Surface, TrackDef, TrackPoint};

use crate::rig::{Rig, assert_share, car, controls, straight};

/// How hard the tyres and the ground slow the car on full brakes, once the load has moved.
fn braking(rig: &mut Rig) -> f64 {
    rig.hold(controls(0.0, 0.0, 1.0), 0.3);
    let drag = car("gt").profile().envelope.drag * square(rig.speed());
    -rig.step(controls(0.0, 0.0, 1.0)).x - drag
}

#[test]
fn rain_takes_its_share_of_the_grip() {
    let mut rig = Rig::level(car("gt"), 30.0);
    rig.world.set_grip(0, 0.7);
    assert_share(braking(&mut rig), 0.7 * 12.0, 0.999, 1.0);
}

#[test]
fn grass_grips_less_and_drags() {
    let mut rig = Rig::empty(&straight(12.0, |_| 0.0)).with(car("gt"), [0.0, 8.0], Vec2::X, 30.0);
    let Surface { grip, rolling_drag, .. } = Surface::GRASS;
    assert_share(braking(&mut rig), grip * 12.0 + rolling_drag * GRAVITY, 0.999, 1.0);
    assert_eq!(rig.world.on_road(0), Some(false));
}

#[test]
fn a_car_rolls_back_down_a_hill_on_its_surface() {
    let mut rig = Rig::empty(&straight(12.0, |x| 0.1 * x)).with(car("gt"), [0.0; 2], Vec2::X, 0.0);
    rig.hold(controls(0.0, 0.0, 0.0), 2.0);
    let state = rig.world.state(0);
    assert_share(state.velocity[0], -2.0 * GRAVITY * sin(atan(0.1)), 0.995, 1.0);
    for [x, _, z] in [state.position, state.velocity, state.forward] {
        assert_share(z, 0.1 * x, 0.999, 1.001);
    }
}

#[test]
fn a_crest_takes_load_off_the_tyres() {
    let (height, wave) = (20.0, 0.01);
    let hills = straight(12.0, |x| height * (cos(wave * x) - 1.0));
    let mut rig = Rig::empty(&hills).with(car("gt"), [-14.5, 0.0], Vec2::X, 50.0);
    let measured = braking(&mut rig);
    let load = 1.0 - height * square(wave * rig.speed()) / GRAVITY;
    assert_share(measured, 12.0 * load, 0.98, 1.02);
}

#[test]
fn a_banked_turn_holds_what_the_envelope_says() {
    let (radius, bank, gt) = (60.0, 0.3, car("gt"));
    let point = |i| {
        let at = radius * direction(TAU * f64::from(i) / 120.0);
        TrackPoint::new([at.x, at.y, 0.0], 14.0).banked(bank)
    };
    let bowl = TrackDef::new("bowl", (0..120).map(point).collect());
    let ground = Ground::new(0.0, bank, 0.0, 1.0);
    let limit = gt.profile().envelope.corner_speed_squared(1.0 / radius, &ground).sqrt();
    let mut rig = Rig::empty(&bowl).with(gt, [radius, 0.0], Vec2::Y, 20.0);
    // It steers for the centre line and gains speed slowly, until it cannot stay there.
    while rig.position(0).length() < radius + 1.0 {
        let (outward, speed) = (rig.position(0).normalize(), rig.speed());
        let wide = rig.position(0).length() - radius + rig.velocity(0).dot(outward);
        let target = 20.0 + 0.1 * rig.time;
        rig.step(controls(0.1 + 0.2 * wide, target - speed, 0.0));
    }
    assert_share(rig.speed(), limit, 0.97, 1.01);
}

#[test]
fn drag_is_less_in_the_wake_of_a_moving_car_and_nowhere_else() {
    let gt = car("gt");
    let drag = |at: [f64; 2], speed: f64| {
        let mut rig = Rig::level(gt, 50.0).with(gt, at, Vec2::X, speed);
        rig.step(controls(0.0, 0.0, 0.0));
        let clean = gt.profile().envelope.drag * square(rig.speed());
        -rig.step(controls(0.0, 0.0, 0.0)).x / clean
    };
    assert_share(drag([4.8, 0.0], 50.0), 1.0 - gt.aero.slipstream, 1.0, 1.01);
    assert_share(drag([25.85, 0.0], 50.0), 1.0 - 0.5 * gt.aero.slipstream, 0.99, 1.01);
    for (at, speed) in
        [([60.0, 0.0], 50.0), ([9.0, 3.0], 50.0), ([-9.0, 0.0], 50.0), ([9.0, 0.0], 0.0)]
    {
        assert_share(drag(at, speed), 1.0, 1.0, 1.0);
    }
}

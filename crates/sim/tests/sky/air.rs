//! Thermals, wind, ridge lift and gusts.

use sparring_core::math::{Vec2, Vec3, square};
use sparring_sim::sky::profile::Allen;
use sparring_sim::sky::{Air, AirSettings, Day, Probe, Thermal, density};
use sparring_soar::site::lee_shadow;

use crate::{assert_near, terrain};

fn air(height: impl Fn(f64) -> f64, wind: f64, change: impl Fn(&mut AirSettings)) -> Air {
    let mut settings = AirSettings::default();
    change(&mut settings);
    Air::new(terrain(height), Vec2::X * wind, settings, 1)
}

fn velocity(air: &Air, position: Vec3, time: f64) -> Vec3 {
    air.sample(position, time, &mut Probe::default()).velocity
}

fn thermals(air: &Air, range: f64, time: f64) -> Vec<Thermal> {
    let mut found = Vec::new();
    air.thermals_near(Vec2::ZERO, range, time, |it| found.extend(it.is_alive(time).then_some(it)));
    found
}

#[test]
fn allens_check_case_comes_out_as_published() {
    let allen = Allen { velocity_scale: 2.56, depth: 1401.0, density: 5e-6 };
    assert_near(allen.radius(280.0), 79.4, 0.05);
    assert_eq!(allen.count(1e6, 280.0), 5.0);
    let figure_12 =
        [(80.0, -0.11), (100.0, 0.45), (140.0, 2.41), (170.0, 2.72), (230.0, 0.57), (300.0, -0.13)];
    for (y, lift) in figure_12 {
        assert_near(
            allen.lift(Vec2::new(170.0, y).distance(Vec2::splat(1000.0 / 6.0)), 280.0),
            lift,
            0.03,
        );
    }
    for (distance, height, lift) in [
        (0.0, 280.0, 2.7389),
        (20.0, 280.0, 2.5788),
        (40.0, 280.0, 1.8260),
        (60.0, 280.0, 0.7268),
        (80.0, 280.0, 0.0336),
        (200.0, 280.0, -0.1283),
        (0.0, 100.0, 2.3567),
        (60.0, 700.0, 1.0106),
        (0.0, 1050.0, 0.9269),
        (170.0, 1050.0, -0.1622),
        (50.0, 0.0, 0.0),
        (0.0, 1350.0, 0.0),
    ] {
        assert_near(allen.lift(distance, height), lift, 0.001);
    }
}

#[test]
fn each_day_has_the_tabled_thermals_clouds_and_sink() {
    for (day, core, spacing, firing, blue, base, sink) in [
        (Day::Weak, 1.85, 1500.0, 0.70, 0.50, 1100.0, -0.4),
        (Day::Medium, 3.4, 800.0, 0.85, 0.25, 1800.0, -0.5),
        (Day::Strong, 3.92, 700.0, 0.90, 0.15, 2600.0, -0.7),
    ] {
        let air = air(|_| 0.0, 3.0, |it| (it.day, it.turbulence) = (day, 0.0));
        let found = thermals(&air, 30.0 * spacing, 0.0);
        let count = found.len() as f64;
        // A thermal lives for 915 s of a cycle of 1095 s, on average.
        assert_near(count / (std::f64::consts::PI * 900.0), firing * 915.0 / 1095.0, 0.03);
        assert_near(found.iter().map(|it| it.strength).sum::<f64>() / count, core, 0.08);
        assert!(found.iter().all(|it| it.top == base));
        let errors: Vec<_> = found
            .iter()
            .filter_map(|it| Some(it.cloud(240.0)?.position.truncate().distance(it.centre(240.0))))
            .collect();
        assert_near(errors.iter().sum::<f64>() / errors.len() as f64, 150.0, 8.0);
        let marked = found.iter().filter(|it| it.cloud(0.0).or(it.cloud(240.0)).is_some()).count();
        assert_near(marked as f64 / count, 1.0 - blue, 0.03);
        let mut lifts: Vec<_> = (0..999)
            .map(|step| velocity(&air, Vec3::new(f64::from(step) * 97.0, 300.0, 600.0), 0.0).z)
            .collect();
        lifts.sort_by(f64::total_cmp);
        assert_near(lifts[499], sink, 0.03);
    }
}

#[test]
fn a_thermal_grows_drifts_and_dies_from_the_bottom_up() {
    let air = air(|_| 0.0, 3.0, |it| it.turbulence = 0.0);
    let is_alone = |one: &&Thermal| {
        let mut others = 0;
        air.thermals_near(one.centre(300.0), 500.0, 300.0, |_| others += 1);
        !one.is_alive(-5.0) && others == 1
    };
    let thermal = *thermals(&air, 30e3, 0.0).iter().find(is_alone).unwrap();
    let lift = |offset: f64| {
        velocity(&air, (thermal.centre(300.0) + Vec2::Y * offset).extend(900.0), 300.0).z
    };
    assert!(thermal.core(10.0, 900.0, 0.0) < 0.1 * thermal.strength);
    assert_near(lift(0.0), thermal.strength, 0.02);
    assert_near(lift(1.414 * thermal.radius_at(900.0, 0.0)), -0.43 - 0.216 * thermal.strength, 0.1);
    assert_eq!(thermal.centre(50.0), thermal.centre(0.0));
    assert_near(thermal.centre(301.0).x - thermal.centre(300.0).x, 0.85 * 1.72 * 3.0, 0.02);
    let death = (0..2000).map(f64::from).find(|&time| !thermal.is_alive(time)).unwrap();
    assert!(
        thermal.core(death - 70.0, 300.0, 0.0) == 0.0
            && thermal.core(death - 70.0, 1650.0, 0.0) > 0.0
    );
}

#[test]
fn the_wind_grows_with_height_rises_up_a_slope_and_is_rough_in_a_lee() {
    let smooth = |it: &mut AirSettings| (it.thermals, it.turbulence) = (false, 0.0);
    let slope = air(|x| 0.5 * x, 6.0, smooth);
    assert_near(velocity(&slope, Vec3::Z * 50.0, 0.0).z, 2.088, 0.001);
    for (height, wind) in [(10.0, 6.0), (100.0, 8.282), (1500.0, 10.8)] {
        assert_near(velocity(&slope, Vec3::Z * height, 0.0).x, wind, 0.001);
    }
    let ridge = |x: f64| (400.0 - 0.6 * x.abs()).max(0.0);
    let lee = Vec3::new(600.0, 0.0, 100.0);
    let sheltered = velocity(&air(ridge, 6.0, smooth), lee, 0.0);
    assert!(sheltered.x < 3.5 && (sheltered.z + 0.48).abs() < 1e-9, "{sheltered}");
    let rough = air(ridge, 6.0, |it| it.thermals = false);
    let across = (0..3000).map(|step| {
        square(velocity(&rough, lee.with_y(f64::from(step) * 37.0), f64::from(step) * 40.0).y)
    });
    assert_near((across.sum::<f64>() / 3000.0).sqrt(), 0.92 * 6.0, 0.4);
    assert_near(density(3000.0), 0.9091, 0.001);
}

#[test]
fn a_probe_misses_no_lee() {
    let ridge = |x: f64| (400.0 - 0.6 * x.abs()).max(0.0);
    let air = air(ridge, 6.0, |it| (it.thermals, it.turbulence) = (false, 0.0));
    let mut probe = Probe::default();
    for x in (-200..600).map(|step| 5.0 * f64::from(step)) {
        let position = Vec3::new(x, 0.0, ridge(x) + 30.0);
        let shadow = lee_shadow(air.terrain(), position.truncate(), Vec2::X);
        let is_sheltered = air.sample(position, 0.0, &mut probe).velocity.x < 6.9;
        assert!(is_sheltered || shadow < position.z + 5.0, "{x}");
    }
}

#[test]
fn a_probe_never_changes_the_answer() {
    let (air, mut probe) =
        (air(|x| 0.1 * x.abs(), 5.0, |it| it.day = Day::Strong), Probe::default());
    for time in (0..6000).map(|step| 0.25 * f64::from(step)) {
        let position = Vec3::new(-9.0 * time, 7.0 * time, 1500.0);
        assert_eq!(
            air.sample(position, time, &mut probe),
            air.sample(position, time, &mut Probe::default())
        );
    }
}

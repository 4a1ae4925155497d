//! Tracks that need no file.

mod generate;
mod sketch;

use std::f64::consts::PI;

pub use generate::generated;
use sparring_core::math::{Vec2, direction};

use self::sketch::Corner;
use super::TrackDef;

/// The names that [`named`] knows.
pub const NAMES: &[&str] = &["demo", "oval", "hill-climb", "figure-eight", "model"];

/// The built-in track of this name.
pub fn named(name: &str) -> Option<TrackDef> {
    match name {
        "demo" => Some(sketch::track(name, DEMO, true)),
        "oval" => Some(oval(400.0, 80.0, 14.0)),
        "hill-climb" => Some(sketch::track(name, HILL_CLIMB, false)),
        "figure-eight" => Some(sketch::track(name, FIGURE_EIGHT, true)),
        "model" => Some(scaled(sketch::track(name, MODEL, true), 0.1)),
        _ => None,
    }
}

/// Two straights joined by half circles, anticlockwise. It starts at the origin, half way along a
/// straight, heading east.
pub fn oval(straight: f64, radius: f64, width: f64) -> TrackDef {
    let half = straight + PI * radius;
    let count = (half / (0.25 * width).min(0.2 * radius)).ceil().min(1e5) as usize;
    let first_half = (0..count).map(|i| {
        let along = half * i as f64 / count as f64 - 0.5 * straight;
        let turned = along.min(PI * radius).max(0.0);
        let heading = direction(turned / radius);
        Vec2::new(0.5 * straight, radius) - heading.perp() * radius + heading * (along - turned)
    });
    let second_half = first_half.clone().map(|at| Vec2::new(0.0, 2.0 * radius) - at);
    let positions: Vec<_> = first_half.chain(second_half).map(|at| [at.x, at.y, 0.0]).collect();
    TrackDef::from_points("oval", &positions, width)
}

fn scaled(mut def: TrackDef, scale: f64) -> TrackDef {
    for point in &mut def.points {
        point.position = point.position.map(|metres| scale * metres);
        point.width_left *= scale;
        point.width_right *= scale;
    }
    def
}

// Each corner is x, y, radius, height and width.
const DEMO: &[Corner] = &[
    Corner::new(0.0, 0.0, 1.0, 0.0, 14.0),
    // The hairpin at the end of the main straight.
    Corner::new(560.0, 0.0, 21.0, -2.0, 14.0),
    Corner::new(300.0, 115.0, 62.0, 1.0, 13.0),
    // The esses climb to the top of the circuit.
    Corner::new(345.0, 250.0, 58.0, 6.0, 12.0),
    Corner::new(255.0, 315.0, 58.0, 10.0, 12.0),
    Corner::new(265.0, 440.0, 70.0, 14.0, 12.0),
    // The sweeper, downhill and banked.
    Corner::new(-110.0, 570.0, 165.0, 18.0, 13.0).banked(5.0),
    Corner::new(-150.0, 300.0, 75.0, 11.0, 13.0),
    // The infield loop, and the back straight.
    Corner::new(40.0, 235.0, 42.0, 7.0, 14.0),
    Corner::new(-10.0, 115.0, 50.0, 5.0, 13.0),
    Corner::new(-250.0, 150.0, 160.0, 4.0, 13.0),
    // The last corner opens onto the main straight.
    Corner::new(-440.0, 265.0, 44.0, 3.0, 14.0),
    Corner::new(-530.0, 0.0, 105.0, 1.0, 14.0).banked(3.0),
];

const HILL_CLIMB: &[Corner] = &[
    Corner::new(0.0, 0.0, 1.0, 0.0, 10.0),
    Corner::new(300.0, 0.0, 140.0, 6.0, 10.0),
    Corner::new(420.0, 70.0, 90.0, 15.0, 9.0),
    Corner::new(640.0, 40.0, 17.0, 27.0, 11.0),
    Corner::new(400.0, 190.0, 110.0, 42.0, 9.0),
    Corner::new(130.0, 150.0, 15.0, 57.0, 11.0),
    Corner::new(300.0, 270.0, 80.0, 69.0, 9.0),
    Corner::new(560.0, 265.0, 14.0, 82.0, 11.0),
    Corner::new(390.0, 370.0, 55.0, 94.0, 9.0),
    Corner::new(300.0, 345.0, 45.0, 101.0, 9.0),
    Corner::new(210.0, 420.0, 40.0, 109.0, 9.0),
    Corner::new(330.0, 520.0, 100.0, 118.0, 9.0),
    Corner::new(540.0, 530.0, 1.0, 124.0, 10.0),
];

const FIGURE_EIGHT: &[Corner] = &[
    Corner::new(0.0, 0.0, 1.0, 0.0, 12.0),
    Corner::new(230.0, 0.0, 70.0, 0.0, 12.0),
    Corner::new(230.0, 190.0, 55.0, 2.0, 12.0),
    Corner::new(-60.0, 150.0, 110.0, 7.0, 12.0),
    // Over the bridge.
    Corner::new(-330.0, -150.0, 75.0, 9.0, 12.0),
    Corner::new(-500.0, -40.0, 55.0, 4.0, 12.0),
    Corner::new(-430.0, 90.0, 45.0, 1.0, 12.0),
    Corner::new(-310.0, 0.0, 90.0, 0.0, 12.0),
];

/// Drawn at ten times its size, with the wide road that model cars have.
const MODEL: &[Corner] = &[
    Corner::new(0.0, 0.0, 1.0, 0.0, 24.0),
    Corner::new(250.0, 0.0, 60.0, 0.0, 24.0),
    Corner::new(250.0, 260.0, 36.0, 0.0, 24.0),
    Corner::new(150.0, 260.0, 36.0, 0.0, 24.0),
    Corner::new(130.0, 90.0, 32.0, 0.0, 24.0),
    Corner::new(30.0, 100.0, 45.0, 0.0, 24.0),
    Corner::new(-30.0, 250.0, 55.0, 0.0, 24.0),
    Corner::new(-240.0, 230.0, 38.0, 0.0, 24.0),
    Corner::new(-150.0, 120.0, 34.0, 0.0, 24.0),
    Corner::new(-290.0, 0.0, 30.0, 0.0, 24.0),
];

//! Skies that nobody has looked at: made-up country, in any weather, with any field.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, direction, exp, sin, smoothstep, square};
use sparring_core::random::Stream;
use sparring_core::terrain::{Grid, HeightField};
use sparring_session::sky::{SkyScene, SkySessionError, wind_from};
use sparring_sim::sky::{Day, Wing};
use sparring_soar::settings::Centring;

const MINUTES: f64 = 15.0;

/// A hill, a ridge or a table with cliffs.
struct Hill {
    at: Vec2,
    along: Vec2,
    /// Its half length and half width, in m.
    size: Vec2,
    height: f64,
    is_table: bool,
}

impl Hill {
    fn draw(stream: &mut Stream, side: f64) -> Self {
        let (height, steepness) = (stream.between(150.0, 1200.0), stream.between(0.35, 0.9));
        Self {
            at: Vec2::new(stream.unit(), stream.unit()) * side,
            along: direction(stream.between(0.0, TAU)),
            size: Vec2::new(stream.between(1.0, 6.0), 1.0) * height / steepness,
            height,
            is_table: stream.chance(0.25),
        }
    }

    fn height_at(&self, at: Vec2) -> f64 {
        let out = (self.along.rotate(at - self.at) / self.size).length();
        self.height * if self.is_table { smoothstep(out, 1.6, 0.6) } else { exp(-square(out)) }
    }
}

/// From one hill on a plain to mountains with hardly a field, at sea level or high up, and
/// sometimes with a hole in the data.
fn country(stream: &mut Stream) -> sparring_bench::Result<HeightField> {
    let (side, nodes) = (stream.between(3000.0, 16_000.0), 60 + stream.index(200));
    let origin = if stream.chance(0.5) { Vec2::ZERO } else { Vec2::new(450e3, 5200e3) };
    let hills: Vec<_> = (0..=stream.index(12)).map(|_| Hill::draw(stream, side)).collect();
    let (base, roughness) = (4000.0 * square(stream.unit()), 0.12 * square(stream.unit()));
    let waves = [250.0, 430.0, 900.0, 2100.0]
        .map(|length| (direction(stream.between(0.0, TAU)) * TAU / length, length / TAU));
    let hole = stream.chance(0.15).then(|| Vec2::new(stream.unit(), stream.unit()) * side);
    let height = |at: [f64; 2]| {
        let at = Vec2::from(at) - origin;
        if hole.is_some_and(|hole| hole.distance(at) < 300.0) {
            return f64::NAN;
        }
        let bumps: f64 = waves.iter().map(|(wave, size)| size * sin(wave.dot(at))).sum();
        base + roughness * bumps + hills.iter().map(|hill| hill.height_at(at)).fold(0.0, f64::max)
    };
    let spacing = [side / nodes as f64; 2];
    let grid = Grid { origin: origin.into(), spacing, columns: nodes + 1, rows: nodes + 1 };
    Ok(HeightField::from_fn(grid, height)?)
}

/// The sky of this number. Country with no launch for its wind is drawn again.
pub(crate) fn sky(number: u64) -> sparring_bench::Result<SkyScene> {
    let stream = &mut Stream::new(number, 0, "generated sky");
    let mut scene = loop {
        let speed = if stream.chance(0.15) { 0.0 } else { stream.between(0.0, 8.0) };
        let wind = wind_from(speed, stream.between(0.0, 360.0));
        match SkyScene::on("generated", country(stream)?, None, wind) {
            Err(SkySessionError::Site(_)) => {}
            scene => break scene?,
        }
    };
    (scene.seed, scene.duration) = (number, 60.0 * MINUTES);
    scene.air.day = Day::ALL[stream.index(Day::ALL.len())];
    (scene.air.thermals, scene.air.clouds) = (stream.chance(0.9), stream.chance(0.75));
    scene.skill = [stream.unit(), 1.0].map(|skill| if stream.chance(0.2) { 0.0 } else { skill });
    if stream.chance(0.3) {
        scene.wings = vec![Wing::built_in().swap_remove(stream.index(Wing::NAMES.len()))];
    }
    let (launch, settings) = (scene.site.launch().position.truncate(), &mut scene.settings);
    settings.field.bots = 1 + stream.index(12) as u32;
    settings.field.flying_share = [0.0, 0.5, 0.5, 1.0][stream.index(4)];
    settings.rates.near_rate = [4.0, 10.0, 30.0, 60.0][stream.index(4)];
    if stream.chance(0.15) {
        settings.pilot.centring = Centring::Reichmann;
    }
    let turnpoints = if stream.chance(0.5) { 0 } else { 1 + stream.index(3) };
    let turnpoint = |_| launch + direction(stream.between(0.0, TAU)) * stream.between(0.0, 5000.0);
    scene.task = (0..turnpoints).map(turnpoint).collect();
    Ok(scene)
}

//! A trial of centring: one glider, one thermal, three minutes.
//!
//! Each run starts wings level, 15 m past the point nearest the core and up to 0.7 radii to either
//! side of it. The pilot always turns left, and never leaves.

use std::sync::Arc;

use sparring_core::math::{GRAVITY, Vec2, Vec3, cos, direction, exp, follow, sin, square, tan};
use sparring_core::random::Stream;
use sparring_core::terrain::{Grid, HeightField};
use sparring_sim::sky::profile::{Allen, gaussian, gedeon};
use sparring_sim::sky::{AirSample, Glider, Wing};
use sparring_soar::settings::{PilotSettings, SkySettings};
use sparring_soar::{Controls, Mode, PilotDef, Polar, Pose, Senses, Sky};

use super::{SkyScene, SkySessionError};

const ALTITUDE: f64 = 1000.0;
const VARIOMETER_LAG: f64 = 1.0;
/// How long a gust lasts, in seconds.
const GUST_TIME: f64 = 3.0;

/// The lift at each distance from the core. Strengths are in m/s, and radii in m.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A bell of a strength and a radius.
    Gaussian(f64, f64),
    /// Gedeon's profile, of a strength and a radius.
    Gedeon(f64, f64),
    /// Allen's updraft, at a height above the ground.
    Allen(Allen, f64),
}

impl Shape {
    fn lift(self, distance: f64) -> f64 {
        match self {
            Self::Gaussian(strength, radius) => gaussian(strength, radius, distance),
            Self::Gedeon(strength, radius) => gedeon(strength, radius, distance),
            Self::Allen(allen, height) => allen.lift(distance, height),
        }
    }

    /// The distance at which the lift is down to 1/e of the core's.
    fn radius(self) -> f64 {
        let distances = (0..5000).map(|step| 0.1 * f64::from(step));
        distances
            .into_iter()
            .find(|&it| self.lift(it) <= self.lift(0.0) * exp(-1.0))
            .unwrap_or(500.0)
    }

    /// The best steady climb in it, exactly centred and at the angle of attack of least sink.
    pub fn optimum(self, polar: &Polar) -> f64 {
        let (speed, sink) = (polar.least_sink_speed(), polar.sink(polar.least_sink_speed()));
        let climb = |bank: f64| {
            self.lift(square(speed) / (GRAVITY * sin(bank))) - sink / (cos(bank) * cos(bank).sqrt())
        };
        (50..600)
            .map(|tenths| climb((0.1 * f64::from(tenths)).to_radians()))
            .fold(f64::MIN, f64::max)
    }
}

/// How the glider is simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Model {
    /// A point that is always on its polar, with the wing's rate and lag of roll.
    PointMass,
    /// The glider of the built-in world, which is moved by forces.
    Glider,
    /// An arcade game's: roll sets the bank itself, and speed costs no height.
    Arcade,
}

/// One case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    /// The thermal.
    pub shape: Shape,
    /// The deviation of the gusts, in m/s. They are added to the variometer only.
    pub roughness: f64,
    /// How fast the core slides through the air, in m/s.
    pub slide: f64,
    /// A wind that carries everything.
    pub wind: Vec2,
    /// The glider.
    pub model: Model,
    /// Of the physics and the pilot, in Hz.
    pub rate: f64,
}

/// Flies a trial's glider. It is told the senses, the air's own rise with the variometer's lag and
/// noise, and the length of the step.
pub type Centrer<'a> = Box<dyn FnMut(&Senses, f64, f64) -> Controls + 'a>;

impl Trial {
    /// A point mass at 10 Hz in a Gaussian thermal that stands still.
    pub const fn gaussian(strength: f64, radius: f64, roughness: f64) -> Self {
        let shape = Shape::Gaussian(strength, radius);
        Self { shape, roughness, slide: 0.0, wind: Vec2::ZERO, model: Model::PointMass, rate: 10.0 }
    }

    /// The mean climb in each of the three minutes, over many runs, as a share of the optimum.
    pub fn score<'a>(
        &self,
        wing: &Wing,
        runs: u32,
        mut centrer: impl FnMut() -> Centrer<'a>,
    ) -> [f64; 3] {
        let (ground, radius) = (level_ground(), self.shape.radius());
        let climbs =
            (0..runs).map(|run| Vec3::from(self.fly(wing, &ground, radius, run, centrer())));
        (climbs.sum::<Vec3>() / (f64::from(runs) * self.shape.optimum(&wing.polar))).into()
    }

    /// The same, for Sparring's pilot. It is given the polar, and not the air's own rise.
    pub fn score_pilot(
        &self,
        wing: &Wing,
        runs: u32,
        pilot: PilotSettings,
        skill: f64,
    ) -> Result<[f64; 3], SkySessionError> {
        let site = SkyScene::on("trial", level_ground(), Some((Vec2::ZERO, 0.0)), Vec2::ZERO)?.site;
        let mut settings = SkySettings::default();
        settings.pilot = pilot;
        (settings.pilot.patience, settings.wander.radius) = (3600.0, 1e5);
        let def =
            PilotDef { skill, variometer_lag: VARIOMETER_LAG, ..PilotDef::new(wing.polar.clone()) };
        let mut skies = Vec::new();
        for run in 0..runs {
            let mut sky = Sky::new(Arc::clone(&site), settings, u64::from(run))?;
            let id = sky.add_bot(def.clone())?;
            sky.resume(id, Mode::Circle, 0)?;
            skies.push((sky, id));
        }
        Ok(self.score(wing, runs, || {
            let mut bot = skies.pop();
            Box::new(move |senses, _, dt| {
                let controls = bot.as_mut().map(|(sky, id)| {
                    sky.observe(*id, *senses).and(sky.step(dt, &())).and(sky.controls(*id))
                });
                controls.and_then(Result::ok).unwrap_or_default()
            })
        }))
    }

    fn fly(
        &self,
        wing: &Wing,
        ground: &HeightField,
        radius: f64,
        run: u32,
        mut centrer: Centrer,
    ) -> [f64; 3] {
        let (mut stream, dt) = (Stream::new(u64::from(run), 0, "trial"), self.rate.recip());
        let mut core = Vec2::new(-15.0, 0.7 * radius * stream.between(-1.0, 1.0));
        let drift = self.wind + direction(stream.between(0.0, std::f64::consts::TAU)) * self.slide;
        let lift_at = |at: Vec2, core: Vec2| self.shape.lift(at.distance(core));
        let mut craft = Craft::new(self, wing, lift_at(Vec2::ZERO, core));
        let (mut gust, lasting) = (self.roughness * stream.normal(), exp(-dt / GUST_TIME));
        let (mut netto, mut variometer) = (lift_at(Vec2::ZERO, core) + gust, craft.climb + gust);
        let mut minutes = [0.0; 3];
        for step in 0..(180.0 * self.rate).round() as u32 {
            let noise = 0.1 * (0.1 / dt).sqrt() * stream.normal();
            let controls = centrer(
                &Senses { variometer: variometer + noise, ..craft.senses },
                netto + noise,
                dt,
            );
            let (before, middle) = (
                craft.energy(),
                craft.senses.position.truncate()
                    + (craft.senses.ground_velocity - drift) * (0.5 * dt),
            );
            let slope = |axis: Vec2| {
                lift_at(middle + axis * 0.5, core) - lift_at(middle - axis * 0.5, core)
            };
            let mut air = AirSample::uniform(self.wind.extend(lift_at(middle, core)));
            if self.model == Model::Glider {
                air.lift_gradient = Vec2::new(slope(Vec2::X), slope(Vec2::Y));
            }
            craft.step(controls, &air, ground, dt);
            core += drift * dt;
            gust =
                gust * lasting + self.roughness * (1.0 - square(lasting)).sqrt() * stream.normal();
            netto = follow(netto, air.velocity.z + gust, dt, VARIOMETER_LAG);
            variometer = follow(variometer, craft.climb + gust, dt, VARIOMETER_LAG);
            minutes[((f64::from(step) * dt / 60.0) as usize).min(2)] +=
                (craft.energy() - before) / 60.0;
        }
        minutes
    }
}

fn level_ground() -> HeightField {
    let grid = Grid { origin: [-60.0; 2], spacing: [60.0; 2], columns: 3, rows: 3 };
    HeightField::from_fn(grid, |_| 0.0).expect("the grid is of a sensible size")
}

/// A glider in any of the models.
struct Craft {
    model: Model,
    glider: Glider,
    senses: Senses,
    climb: f64,
    roll_rate: f64,
    /// The speed that its angle of attack gives in straight flight.
    trimmed: f64,
}

impl Craft {
    fn new(trial: &Trial, wing: &Wing, lift: f64) -> Self {
        let (pose, speed) =
            (Pose { position: Vec3::Z * ALTITUDE, heading: 0.0 }, wing.polar.least_sink_speed());
        let mut glider =
            Glider::new(wing, wing.reference_pilot(), pose, Stream::new(0, 0, "unused"));
        glider.glide(pose, ALTITUDE, &AirSample::uniform(trial.wind.extend(lift)));
        // The hint of bank tells a resumed pilot to turn left.
        let mut senses = Senses { bank: 1e-6, ..glider.senses() };
        if trial.model != Model::Glider {
            (senses.airspeed, senses.ground_velocity) = (speed, trial.wind + Vec2::X * speed);
        }
        Self {
            model: trial.model,
            climb: glider.velocity.z,
            glider,
            senses,
            roll_rate: 0.0,
            trimmed: speed,
        }
    }

    /// Its height, with the height that its speed is worth.
    fn energy(&self) -> f64 {
        let speed = if self.model == Model::Arcade { 0.0 } else { self.senses.airspeed };
        self.senses.position.z + square(speed) / (2.0 * GRAVITY)
    }

    fn step(&mut self, controls: Controls, air: &AirSample, ground: &HeightField, dt: f64) {
        if self.model == Model::Glider {
            self.glider.step(controls, air, ground, dt);
            return (self.senses, self.climb) = (self.glider.senses(), self.glider.velocity.z);
        }
        let (wing, before) = (self.glider.wing(), self.senses);
        self.roll_rate = follow(self.roll_rate, controls.roll * wing.roll_rate, dt, wing.roll_lag);
        let bank = match self.model {
            Model::Arcade => follow(before.bank, controls.roll * 1.1, dt, 0.8),
            _ => (before.bank + self.roll_rate * dt).clamp(-1.2, 1.2),
        };
        self.trimmed =
            follow(self.trimmed, wing.polar.least_sink_speed() + 5.0 * controls.pitch, dt, 1.0);
        let (load, airspeed) = (cos(bank).recip(), self.trimmed / cos(bank).sqrt());
        let heading = before.heading + GRAVITY * tan(bank.midpoint(before.bank)) / airspeed * dt;
        let ground_velocity = air.velocity.truncate() + direction(heading) * airspeed;
        let energy = self.energy();
        self.senses = Senses { airspeed, bank, heading, ground_velocity, ..before };
        self.climb = air.velocity.z
            - wing.polar.sink_in_turn(airspeed, 1.0, load)
            - (self.energy() - energy) / dt;
        self.senses.position +=
            before.ground_velocity.midpoint(ground_velocity).extend(self.climb) * dt;
        self.senses.height = self.senses.position.z;
    }
}

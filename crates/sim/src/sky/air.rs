//! The air: wind, thermals, sink, ridge lift, lee and gusts, as a function of place and time.

use arrayvec::ArrayVec;
use sparring_core::math::{Vec2, Vec3, cbrt, exp, lerp, pow, ramp, square};
use sparring_core::terrain::HeightField;
use sparring_soar::site::lee_shadow;
use sparring_soar::{Cloud, Clouds, SEA_LEVEL_DENSITY};

use super::gusts::{Eddy, scramble};
use super::patch::Patch;
use super::summits::Summits;
use super::thermals::{Sources, near_ground};
use super::{Day, Thermal};

/// The wind grows with height to this power, up to so many times its speed at 10 m.
const WIND_POWER: f64 = 0.14;
const MOST_WIND: f64 = 1.8;
/// Thermals move at this share of the mean wind through their layer.
const DRIFT_SHARE: f64 = 0.85;
/// The ring of sink round a thermal is this much deeper than Gedeon's.
const RING: f64 = 1.6;
/// A thermal is not felt beyond this many radii.
const REACH: f64 = 3.0;
/// The sizes of the eddies, in m, and their shares of the gusts' deviation.
const EDDIES: [(f64, f64); 2] = [(45.0, 0.53), (300.0, 0.848)];
/// Only the small eddies act vertically, and by this share: thermals are the large ones.
const VERTICAL_SHARE: f64 = 0.7;
/// A probe's list of thermals holds for this many seconds, and this many metres.
const LIST_TIME: f64 = 10.0;
const LIST_DISTANCE: f64 = 120.0;
/// The heights between the rows of the table of layers, in m.
const LAYER: f64 = 2.0;

sparring_core::settings! {
    /// The air of the built-in world.
    pub struct AirSettings {
        /// How good the thermals are.
        day: Day = Day::Medium, choice(&["weak", "medium", "strong"]).from_next_start();
        /// Turn it off for ridge lift alone, with no thermals and no sink between them.
        thermals: bool = true, switch().from_next_start();
        /// Turn it off for a blue day: the same thermals, with nothing to mark them.
        clouds: bool = true, switch().from_next_start();
        /// Scales every gust.
        turbulence: f64 = 1.0, number("", 0.0..=3.0).from_next_start();
    }
}

/// The density of the standard atmosphere at an altitude, in kg/m³.
#[inline]
pub fn density(altitude: f64) -> f64 {
    // The series of (1 - x)^4.256 is good to 0.1 % up to 9 km.
    let x = 2.255_77e-5 * altitude.clamp(-1000.0, 11_000.0);
    SEA_LEVEL_DENSITY * (1.0 + x * (-4.255_88 + x * (6.928_32 + x * (-5.209_82 + x * 1.635_73))))
}

/// The air at one place and time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AirSample {
    /// In m/s.
    pub velocity: Vec3,
    /// How much faster it rises a metre to the east, and a metre to the north.
    pub lift_gradient: Vec2,
    /// In kg/m³.
    pub density: f64,
}

impl AirSample {
    /// Air at sea level that moves all alike.
    pub fn uniform(velocity: Vec3) -> Self {
        Self { velocity, lift_gradient: Vec2::ZERO, density: SEA_LEVEL_DENSITY }
    }
}

/// What makes the next sample nearby cheap. It never changes the answer. Use it with one air only.
#[derive(Clone, Debug, Default)]
pub struct Probe {
    /// Where and when the list of thermals was made.
    listed: Option<(Vec2, f64)>,
    /// No lee reaches higher, for as far as that list holds.
    highest_shadow: f64,
    /// The ground below, and the slope that is read downwind.
    patches: [Patch; 2],
    eddies: [Eddy; 2],
    /// Whether there are more thermals within reach than the list holds, which is rare.
    overflows: bool,
    thermals: ArrayVec<Thermal, 4>,
}

/// What depends on the height above the ground alone.
#[derive(Clone, Copy, Debug)]
struct Layer {
    /// As a share of the wind at 10 m.
    wind: f64,
    ambient: f64,
    /// Of the gusts.
    variance: f64,
    /// The share of the slope's lift that is left.
    slope_lift: f64,
}

/// A day's air over a terrain. It never changes, so it can be sampled at any time, in any order.
#[derive(Clone, Debug)]
pub struct Air {
    terrain: HeightField,
    settings: AirSettings,
    wind: Vec2,
    downwind: Vec2,
    /// The mean wind through the layer, which carries the eddies.
    carry: Vec2,
    sources: Sources,
    summits: Summits,
    layers: Vec<Layer>,
    seed: u64,
}

impl Air {
    /// `wind` is the wind's velocity 10 m above the ground.
    pub fn new(terrain: HeightField, wind: Vec2, settings: AirSettings, seed: u64) -> Self {
        let (weather, thermals) = (settings.day.weather(), f64::from(u8::from(settings.thermals)));
        let layer = |row: u32| {
            let height = f64::from(row) * LAYER;
            let (share, speed) =
                (height / weather.cloud_base, pow(height / 10.0, WIND_POWER).min(MOST_WIND));
            // Lenschow's profile, scaled to the day's figure in the middle of the layer.
            let lenschow = |share: f64| cbrt(share) * (1.0 - 0.8 * share).max(0.0);
            let convective = thermals * weather.turbulence * lenschow(share) / lenschow(0.5);
            Layer {
                wind: speed,
                ambient: thermals * weather.ambient * near_ground(height),
                variance: square(convective) + square(0.14 * speed * wind.length()),
                slope_lift: exp(-height / 250.0) * ramp(height, 2000.0, 1500.0),
            }
        };
        let layers: Vec<_> = (0..=(3400.0 / LAYER) as u32).map(layer).collect();
        let under_base = &layers[..(weather.cloud_base / LAYER) as usize];
        let carry =
            wind * under_base.iter().map(|it| it.wind).sum::<f64>() / under_base.len() as f64;
        let seed = scramble(seed ^ 0x5eed);
        let sources =
            Sources { seed, weather, drift: carry * DRIFT_SHARE, has_clouds: settings.clouds };
        Self {
            summits: Summits::of(&terrain),
            terrain,
            settings,
            wind,
            downwind: wind.normalize_or_zero(),
            carry,
            sources,
            layers,
            seed,
        }
    }

    /// The ground.
    pub fn terrain(&self) -> &HeightField {
        &self.terrain
    }

    /// Its settings.
    pub fn settings(&self) -> &AirSettings {
        &self.settings
    }

    /// The wind's velocity 10 m above the ground.
    pub fn wind(&self) -> Vec2 {
        self.wind
    }

    /// The velocity at which thermals drift.
    pub fn drift(&self) -> Vec2 {
        self.sources.drift
    }

    /// Visits the thermals within `range` of a place that are alive, or whose clouds may still be.
    pub fn thermals_near(&self, at: Vec2, range: f64, time: f64, visit: impl FnMut(Thermal)) {
        if self.settings.thermals {
            self.sources.near(&self.terrain, at, range, [time, 0.0], visit);
        }
    }

    /// The clouds at a time, as pilots see them.
    pub fn clouds(&self, time: f64) -> impl Clouds {
        CloudsAt { air: self, time }
    }

    /// The air at a position and a time.
    #[inline]
    pub fn sample(&self, position: Vec3, time: f64, probe: &mut Probe) -> AirSample {
        let (at, speed) = (position.truncate(), self.wind.dot(self.downwind));
        let ground = probe.patches[0].ground(&self.terrain, at).height;
        let height = (position.z - ground).max(0.0);
        let layer = self.layer(height);
        let (mut lift, mut lift_gradient, edge) =
            self.thermal_lift(position, ground, time, layer.ambient, probe);
        let (mut wind, mut variance) =
            (self.wind * layer.wind, layer.variance + square(0.35 * edge));
        if speed > 0.0 && layer.slope_lift > 0.0 {
            // The slope is read downwind, which puts its lift out in front of the hill.
            let behind = at + self.downwind * (0.8 * height).min(400.0);
            let rise = probe.patches[1].ground(&self.terrain, behind).rise_along(self.wind);
            let depth = if position.z < probe.highest_shadow {
                lee_shadow(&self.terrain, at, self.downwind) - position.z
            } else {
                0.0
            };
            let shelter = ramp(depth, 0.0, 40.0);
            lift += lerp((0.85 * rise * layer.slope_lift).clamp(-6.0, 6.0), -0.08 * speed, shelter);
            wind *= 1.0 - 0.6 * shelter;
            variance += square(shelter * speed * lerp(0.5, 0.9, ramp(depth, 40.0, 150.0)));
        }
        let mut velocity = wind.extend(lift);
        let deviation = self.settings.turbulence * variance.sqrt();
        if deviation > 0.0 {
            let (carried, [small, large]) =
                (position - (self.carry * time).extend(0.0), &mut probe.eddies);
            let (gust, slope) = small.sample(self.seed, carried * EDDIES[0].0.recip());
            let (surge, _) = large.sample(!self.seed, carried * EDDIES[1].0.recip());
            let vertical = EDDIES[0].1 * VERTICAL_SHARE;
            let level = gust.truncate() * EDDIES[0].1 + surge.truncate() * EDDIES[1].1;
            velocity += level.extend(gust.z * vertical) * deviation;
            lift_gradient += Vec2::from(slope) * (deviation * vertical / EDDIES[0].0);
        }
        AirSample { velocity, lift_gradient, density: density(position.z) }
    }

    #[inline]
    fn layer(&self, height: f64) -> Layer {
        let place = (height / LAYER).min((self.layers.len() - 2) as f64);
        let (row, share) = (place as u32, place - f64::from(place as u32));
        let (below, above) = (self.layers[row as usize], self.layers[row as usize + 1]);
        Layer {
            wind: lerp(below.wind, above.wind, share),
            ambient: lerp(below.ambient, above.ambient, share),
            variance: lerp(below.variance, above.variance, share),
            slope_lift: lerp(below.slope_lift, above.slope_lift, share),
        }
    }

    /// The lift of thermals and of the air between them, its gradient, and the strength of the
    /// thermal whose edge this is.
    #[inline]
    fn thermal_lift(
        &self,
        position: Vec3,
        ground: f64,
        time: f64,
        ambient: f64,
        probe: &mut Probe,
    ) -> (f64, Vec2, f64) {
        let at = position.truncate();
        let holds = |(place, made): (Vec2, f64)| {
            (made..made + LIST_TIME).contains(&time)
                && place.distance_squared(at) < square(LIST_DISTANCE)
        };
        if !probe.listed.is_some_and(holds) {
            self.survey(at, time, probe);
        }
        let (mut lift, mut gradient, mut edge) = (ambient, Vec2::ZERO, 0.0);
        let mut feel = |thermal: &Thermal| {
            let offset = at - thermal.centre(time);
            if offset.length_squared() > square(REACH * thermal.radius) || !thermal.is_alive(time) {
                return;
            }
            let per_area = square(thermal.radius_at(position.z, ground)).recip();
            let u = offset.length_squared() * per_area;
            if u < square(REACH) {
                let (core, bell) = (thermal.core(time, position.z, ground), exp(-u));
                let depth = if u > 1.0 { RING * core } else { core };
                // The thermal takes the place of the sinking air, so its core rises at its strength.
                let displaced = -ambient * core / thermal.strength;
                lift += bell * (depth * (1.0 - u) + displaced);
                gradient += offset * (2.0 * per_area * bell * (depth * (u - 2.0) - displaced));
                edge += core * u * bell * std::f64::consts::E;
            }
        };
        if probe.overflows {
            self.thermals_near(at, self.reach(), time, |thermal| feel(&thermal));
        } else {
            probe.thermals.iter().for_each(feel);
        }
        (lift, gradient, edge)
    }

    /// No thermal is felt further away than this.
    fn reach(&self) -> f64 {
        REACH * self.sources.weather.radius[1]
    }

    #[cold]
    fn survey(&self, at: Vec2, time: f64, probe: &mut Probe) {
        let slack = LIST_DISTANCE + LIST_TIME * self.sources.drift.length();
        (probe.listed, probe.overflows) = (Some((at, time)), false);
        probe.thermals.clear();
        probe.highest_shadow = self.summits.highest_shadow(at, self.downwind, LIST_DISTANCE);
        if !self.settings.thermals {
            return;
        }
        let range = self.reach() + slack;
        self.sources.near(&self.terrain, at, range, [time, LIST_TIME], |thermal| {
            let is_near = thermal.centre(time).distance(at) < REACH * thermal.radius + slack;
            if is_near && (thermal.is_alive(time) || thermal.is_alive(time + LIST_TIME)) {
                probe.overflows |= probe.thermals.try_push(thermal).is_err();
            }
        });
    }
}

struct CloudsAt<'a> {
    air: &'a Air,
    time: f64,
}

impl Clouds for CloudsAt<'_> {
    fn near(&self, at: Vec2, range: f64, see: &mut dyn FnMut(Cloud)) {
        // A cloud is seen some way from its thermal.
        self.air.thermals_near(at, range + 400.0, self.time, |thermal| {
            let is_near = |cloud: &Cloud| cloud.position.truncate().distance(at) <= range;
            thermal.cloud(self.time).filter(is_near).map(&mut *see);
        });
    }
}

//! Thermals that are born at sources on the ground, drift with the wind, and die.
//!
//! Every one is a function of the seed, its source and its cycle. So the field has no edge and no
//! state, and it is the same on every machine that knows the seed and the time.

use std::f64::consts::TAU;

use sparring_core::math::{Vec2, cbrt, direction, lerp, ln, ramp, smoothstep};
use sparring_core::terrain::HeightField;
use sparring_soar::Cloud;

use super::day::Weather;
use super::gusts::{lattice_key, scramble};

/// The ranges of a cycle's parts, in seconds: growing, mature, dying, and the pause.
const PARTS: [[f64; 2]; 4] = [[120.0, 240.0], [300.0, 720.0], [150.0, 300.0], [60.0, 300.0]];
/// A cloud appears this long after its thermal, and outlives it as long, in seconds.
const CLOUD_LAG: [f64; 2] = [120.0, 240.0];
/// The deviation along each axis that misplaces a cloud by 150 m on average.
const CLOUD_ERROR: f64 = 120.0;
/// A thermal stays at its source for this long, in seconds.
const ANCHORED_TIME: f64 = 60.0;
/// How far from its point of the lattice a source may be, as a share of the spacing.
const SCATTER: f64 = 0.4;

/// A column of rising air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thermal {
    /// The same for all its life, and its cloud's too.
    pub id: u64,
    /// How fast its core rises when mature, in m/s.
    pub strength: f64,
    /// The distance at which its lift turns to sink, at cloud base, in m.
    pub radius: f64,
    /// The altitude of the ground at its source.
    pub ground: f64,
    /// The altitude of cloud base, where it ends.
    pub top: f64,
    source: Vec2,
    drift: Vec2,
    born: f64,
    /// Its ages on being mature, on beginning to die, and on being dead.
    ages: [f64; 3],
    cloud_lag: Option<f64>,
}

impl Thermal {
    /// Where it stands at a time.
    #[inline]
    pub fn centre(&self, time: f64) -> Vec2 {
        self.source + self.drift * (time - self.born - ANCHORED_TIME).max(0.0)
    }

    /// Whether it has been born and has not yet died.
    pub fn is_alive(&self, time: f64) -> bool {
        (0.0..self.ages[2]).contains(&(time - self.born))
    }

    /// The speed of its core at a time and an altitude, over ground at `ground`.
    #[inline]
    pub fn core(&self, time: f64, altitude: f64, ground: f64) -> f64 {
        let ([mature, dying, dead], age) = (self.ages, time - self.born);
        let mut core = self.strength * ramp(altitude, self.top, self.top - 120.0);
        if age < mature {
            core *= smoothstep(age, 0.0, mature);
        } else if age > dying {
            // The warm air runs out at the bottom, and the end of the column rises to the cloud.
            let end = 1.3 * (age - dying) / (dead - dying) - 0.3;
            core *= smoothstep(self.share_of_height(altitude, ground), end, end + 0.3);
        }
        core * near_ground(altitude - ground)
    }

    /// The distance at which its lift turns to sink at an altitude, over ground at `ground`.
    #[inline]
    pub fn radius_at(&self, altitude: f64, ground: f64) -> f64 {
        let share = self.share_of_height(altitude, ground);
        self.radius * (cbrt(share) * (1.0 - 0.25 * share) / 0.75).max(0.45)
    }

    /// Its cloud as a pilot sees it, if it has one at this time.
    pub fn cloud(&self, time: f64) -> Option<Cloud> {
        let ([mature, dying, dead], age) = (self.ages, time - self.born - self.cloud_lag?);
        (0.0..dead).contains(&age).then(|| {
            let mut draws = Draws(!self.id);
            let error = (-2.0 * ln(1.0 - draws.unit())).sqrt() * direction(TAU * draws.unit());
            let size =
                ramp(age, -0.2 * mature, mature) * ramp(age, dead + 0.2 * (dead - dying), dying);
            Cloud {
                id: self.id,
                position: (self.centre(time) + error * CLOUD_ERROR).extend(self.top),
                radius: 2.0 * self.radius * size,
                age,
                is_fading: age > dying,
            }
        })
    }

    #[inline]
    fn share_of_height(&self, altitude: f64, ground: f64) -> f64 {
        ((altitude - ground) / (self.top - ground).max(1.0)).clamp(0.0, 1.0)
    }
}

/// Air cannot rise out of the ground or sink into it: both build up over the first 150 m.
#[inline]
pub(super) fn near_ground(height: f64) -> f64 {
    if height < 150.0 { cbrt(height.max(0.0) / 150.0) } else { 1.0 }
}

/// A short run of random numbers from one key.
struct Draws(u64);

impl Draws {
    fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        f64::from((scramble(self.0) >> 32) as u32) / 4_294_967_296.0
    }

    fn within(&mut self, [low, high]: [f64; 2]) -> f64 {
        lerp(low, high, self.unit())
    }
}

/// The sources, on a lattice whose rows run with the wind.
#[derive(Clone, Debug)]
pub(super) struct Sources {
    pub seed: u64,
    pub weather: Weather,
    pub drift: Vec2,
    pub has_clouds: bool,
}

impl Sources {
    /// Visits the thermals within `range` that are alive between `time` and `ahead` seconds later,
    /// or whose clouds are. The order does not depend on the place.
    pub(super) fn near(
        &self,
        terrain: &HeightField,
        at: Vec2,
        range: f64,
        [time, ahead]: [f64; 2],
        mut visit: impl FnMut(Thermal),
    ) {
        let (spacing, downwind) = (self.weather.spacing, self.drift.normalize_or(Vec2::X));
        let longest = PARTS[..3].iter().map(|part| part[1]).sum::<f64>() + CLOUD_LAG[1];
        let (here, speed) =
            (Vec2::new(at.dot(downwind), at.dot(downwind.perp())), self.drift.length());
        let between = |from: f64, to: f64| {
            (from / spacing - SCATTER).ceil() as i64..=(to / spacing + SCATTER).floor() as i64
        };
        for row in between(here.y - range, here.y + range) {
            for column in
                between(here.x - range - speed * (longest - ANCHORED_TIME), here.x + range)
            {
                let key = lattice_key(self.seed, [column, row, 0]);
                // Sixteen bits apiece are plenty, and most sources are dismissed on these alone.
                let [grow, mature, die, pause] = [0, 1, 2, 3].map(|part| {
                    let [least, most] = PARTS[part];
                    lerp(least, most, f64::from((key >> (16 * part)) as u16) / 65_536.0)
                });
                let (ages, period) =
                    ([grow, grow + mature, grow + mature + die], grow + mature + die + pause);
                let phase = period * Draws(key).unit();
                let latest = ((time + ahead + phase) / period).floor();
                for cycle in [latest - 1.0, latest] {
                    let born = cycle * period - phase;
                    let drifted = speed * (time - born - ANCHORED_TIME).max(0.0);
                    let is_far = (column as f64 * spacing + drifted - here.x).abs()
                        > range + SCATTER * spacing;
                    if is_far || time - born > ages[2] + CLOUD_LAG[1] {
                        continue;
                    }
                    let id = lattice_key(key, [cycle as i64, 0, 1]);
                    let mut draws = Draws(id);
                    let scatter = [(); 2].map(|()| draws.within([-SCATTER, SCATTER]));
                    let place =
                        (Vec2::new(column as f64, row as f64) + Vec2::from(scatter)) * spacing;
                    let is_near =
                        (place + Vec2::X * drifted).distance_squared(here) <= range * range;
                    if is_near && draws.unit() < self.weather.firing_share {
                        visit(self.thermal(
                            terrain,
                            id,
                            downwind.rotate(place),
                            (born, ages),
                            draws,
                        ));
                    }
                }
            }
        }
    }

    fn thermal(
        &self,
        terrain: &HeightField,
        id: u64,
        source: Vec2,
        (born, ages): (f64, [f64; 3]),
        mut draws: Draws,
    ) -> Thermal {
        let Weather { core, violent_share, radius, cloud_base, blue_share, .. } = self.weather;
        let core = if draws.unit() < violent_share { [7.0, 9.0] } else { core };
        let (strength, radius) = (draws.within(core), draws.within(radius));
        let has_cloud = draws.unit() >= blue_share && self.has_clouds;
        let cloud_lag = has_cloud.then(|| draws.within(CLOUD_LAG));
        let ground = terrain.ground_or_edge(source).height;
        let (top, drift) = (ground + cloud_base, self.drift);
        Thermal { id, strength, radius, ground, top, source, drift, born, ages, cloud_lag }
    }
}

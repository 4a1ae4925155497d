//! What a pilot works out from its senses: the wind, and how the air itself is rising.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec2, cos, direction, follow, lerp};

use super::body::Felt;
use super::{Outlook, PilotDef};
use crate::speed_scale;

/// How many readings are kept, at two a second.
const KEPT: usize = 32;

/// The air's rise at one place.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Reading {
    pub time: f64,
    /// Where, at `time`, the air was that the late variometer speaks of.
    pub at: Vec2,
    /// The mean square distance from there of the stretch that its lag blurs together, in m².
    pub blur: f64,
    pub lift: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Motion {
    at: Vec2,
    ground_velocity: Vec2,
    air_velocity: Vec2,
    sink: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Instruments {
    last: Option<Motion>,
    /// The time that it has been flying.
    age: f64,
    /// What the glider itself takes off the variometer, as late as the variometer shows it.
    loss: f64,
    /// From the glider to the air that the variometer speaks of.
    trail: Vec2,
    /// The time between the last two thoughts.
    pub dt: f64,
    /// What the air's density does to the polar.
    pub scale: f64,
    pub nose: Vec2,
    /// Averaged over 20 s.
    pub wind: Vec2,
    /// Averaged over long enough to even out the large gusts.
    pub steady_wind: Vec2,
    /// The latest reading, without what the slope below accounts for.
    pub reading: Reading,
    /// That reading, averaged over a second.
    pub lift: f64,
    /// How hard the air has been raising the left wing against the right, in rad/s.
    pub lifted_side: f64,
    /// The lift that the slope below accounts for.
    pub slope_lift: f64,
    /// The rate of climb over the last few seconds, whatever the changes of speed.
    pub climb: f64,
    history: [Reading; KEPT],
    recorded: usize,
}

impl Instruments {
    /// Brings everything up to date for a thought.
    pub(super) fn read(&mut self, outlook: &Outlook, felt: Felt, def: &PilotDef) {
        let (senses, Felt { seconds: dt, height_heard: heard, lifted_side }) =
            (outlook.senses, felt);
        self.lifted_side = lifted_side;
        (self.dt, self.scale) = (dt, speed_scale(1.0, senses.density));
        self.nose = direction(senses.heading);
        let load = cos(senses.bank).max(0.3).recip();
        let sink = def.polar.sink_in_turn(senses.airspeed, self.scale, load);
        let forward = (senses.airspeed * senses.airspeed - sink * sink).max(0.0).sqrt();
        let (at, ground_velocity) = (outlook.at(), senses.ground_velocity);
        let now = Motion { at, ground_velocity, air_velocity: self.nose * forward, sink };
        let gust = ground_velocity - now.air_velocity;
        match self.last.replace(now) {
            Some(_) if senses.on_ground => {
                (self.age, self.wind, self.steady_wind) =
                    (0.0, outlook.site.wind(), outlook.site.wind());
            }
            Some(last) if dt > 0.0 => {
                self.age += dt;
                self.wind = self.wind.lerp(gust, dt / (dt + self.age.min(20.0)));
                self.steady_wind = self.steady_wind.lerp(gust, dt / (dt + self.age.min(150.0)));
                self.slope_lift = outlook.site.slope_lift(senses.position, senses.height);
                self.read_lift(outlook.time, heard / dt, [last, now], def.variometer_lag);
            }
            Some(_) => {}
            None => {
                (self.wind, self.steady_wind, self.loss) = (gust, gust, sink);
                self.climb = senses.variometer;
                (self.lift, self.trail) =
                    (senses.variometer + sink, -now.air_velocity * def.variometer_lag);
                self.reading =
                    Reading { time: outlook.time, at: at + self.trail, blur: 0.0, lift: self.lift };
            }
        }
    }

    // Lift and drag act across and along the airflow, so the power that they spend is the polar's
    // sink, whatever the gusts do:  climb + (air velocity · acceleration) / g = lift - sink.
    fn read_lift(&mut self, time: f64, variometer: f64, [last, now]: [Motion; 2], lag: f64) {
        let dt = self.dt;
        let air_velocity = last.air_velocity.midpoint(now.air_velocity);
        let speeding_up =
            air_velocity.dot(now.ground_velocity - last.ground_velocity) / (GRAVITY * dt);
        let sink = 0.5 * (last.sink + now.sink);
        self.loss = follow(self.loss, sink + speeding_up, dt, lag);
        let lift = variometer + self.loss;
        self.climb = follow(self.climb, lift - sink, dt, 3.0);

        // The same lag, applied to the path, says which air the reading is about.
        let moved = now.at - last.at - self.wind * dt;
        let (old, share) = (self.trail - moved, dt / (dt + lag));
        let stride = -0.5 * moved - old;
        self.trail = old + stride * share;
        let blur = (1.0 - share) * (self.reading.blur + share * stride.length_squared());
        self.reading =
            Reading { time, at: now.at + self.trail, blur, lift: lift - self.slope_lift };
        self.lift = follow(self.lift, self.reading.lift, dt, 0.8);

        let latest = &mut self.history[(self.recorded + KEPT - 1) % KEPT];
        if self.recorded > 0 && time - latest.time < 0.4 {
            latest.lift = lerp(latest.lift, self.reading.lift, 0.25);
        } else {
            self.history[self.recorded % KEPT] = self.reading;
            self.recorded += 1;
        }
    }

    /// The readings of the last `span` seconds, oldest first.
    pub(super) fn recent(&self, span: f64) -> impl Iterator<Item = &Reading> + Clone {
        let since = self.reading.time - span;
        let kept = self.recorded.saturating_sub(KEPT)..self.recorded;
        kept.map(|index| &self.history[index % KEPT]).filter(move |reading| reading.time >= since)
    }
}

//! Every setting of the pilots, their field and their launch.

use serde::{Deserialize, Serialize};
use sparring_core::settings;
use sparring_core::settings::{OutOfRange, Settings, Value};

/// How a pilot centres a thermal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Centring {
    /// Circles the core that it infers from all that it has felt.
    Belief,
    /// Flattens the turn as the lift grows, and steepens it as the lift fades.
    Reichmann,
}

impl Value for Centring {}

settings! {
    /// Who flies, and where they are at the start.
    pub struct FieldSettings {
        /// How many bots fly.
        bots: u32 = 4, number("", 0.0..=10_000.0).from_next_start();
        /// The lightest pilot, with harness.
        least_mass: f64 = 65.0, number("kg", 30.0..=200.0).from_next_start();
        /// The heaviest pilot, with harness.
        most_mass: f64 = 95.0, number("kg", 30.0..=200.0).from_next_start();
        /// The share of the bots that are flying at the start. Above 0, at least one is.
        flying_share: f64 = 0.5, number("", 0.0..=1.0).from_next_start();
        /// They are at least this far ahead of the launch.
        least_ahead: f64 = 250.0, number("m", 0.0..=20_000.0).from_next_start();
        /// They are at most this far ahead of it, unless there are too many to fit.
        most_ahead: f64 = 700.0, number("m", 0.0..=20_000.0).from_next_start();
        /// They are at most this far to either side, unless there are too many to fit.
        most_aside: f64 = 300.0, number("m", 0.0..=20_000.0).from_next_start();
        /// They are at least this far above both the terrain and the launch.
        least_above: f64 = 200.0, number("m", 30.0..=4000.0).from_next_start();
        /// They are at most this far above the higher of the two.
        most_above: f64 = 450.0, number("m", 30.0..=4000.0).from_next_start();
        /// Their headings are within this angle of the launch's.
        heading_spread: f64 = 60.0, number("°", 0.0..=180.0).from_next_start();
    }
}

settings! {
    /// How pilots find and use lift.
    pub struct PilotSettings {
        /// `belief` climbs better; `reichmann` is the rule that flying schools teach.
        centring: Centring = Centring::Belief, choice(&["belief", "reichmann"]);
        /// The weakest rising air that is worth a turn. Raise it if they circle in nothing.
        entry_lift: f64 = 0.5, number("m/s", 0.0..=5.0);
        /// The bank of the first turn in a thermal, and the usual one under Reichmann's rule.
        entry_bank: f64 = 38.0, number("°", 10.0..=60.0);
        /// The flattest turn in a thermal.
        least_bank: f64 = 8.0, number("°", 0.0..=30.0);
        /// The steepest turn in a thermal. Lower it for calmer, wider circles.
        most_bank: f64 = 50.0, number("°", 15.0..=60.0);
        /// How much of the lift that it has flown through a pilot remembers.
        lift_memory: f64 = 12.0, number("s", 2.0..=16.0);
        /// How long it gives a thermal before judging it. Raise it if they leave good ones.
        patience: f64 = 12.0, number("s", 0.0..=3600.0);
        /// How much better a climb it wants when high. At 0 it stays in anything that lifts.
        choosiness: f64 = 1.0, number("", 0.0..=2.0);
        /// How far under the cloud it stops climbing.
        cloud_clearance: f64 = 150.0, number("m", 0.0..=1000.0);
        /// It flies no slower than this many times the stall speed, except to land.
        stall_margin: f64 = 1.15, number("", 1.05..=1.5);
        /// Below this height above the ground it takes any lift.
        save_height: f64 = 300.0, number("m", 0.0..=2000.0);
        /// The weakest rising air that is worth a turn down there.
        save_lift: f64 = 0.3, number("m/s", 0.0..=5.0);
        /// Below this height above open ground it gives up and lands.
        landing_height: f64 = 70.0, number("m", 40.0..=500.0);
        /// Whether it heads for clouds.
        seeks_clouds: bool = true, switch();
        /// Whether it joins gliders that it sees climbing.
        joins_gliders: bool = true, switch();
        /// A turnpoint is reached within this distance.
        turnpoint_radius: f64 = 400.0, number("m", 50.0..=10_000.0);
    }
}

settings! {
    /// Soaring the slope after the launch.
    pub struct RidgeSettings {
        /// The least wind onto the slope at the launch with which they try.
        least_wind: f64 = 4.0, number("m/s", 0.0..=50.0);
        /// How far in front of the launch they work, when level with it.
        distance: f64 = 110.0, number("m", 30.0..=1000.0);
        /// The length of a figure of eight.
        beat: f64 = 300.0, number("m", 100.0..=3000.0);
        /// The shortest stay.
        least_time: f64 = 60.0, number("s", 0.0..=86_400.0);
        /// The longest stay.
        most_time: f64 = 300.0, number("s", 0.0..=86_400.0);
        /// They leave at this height above the launch.
        enough_height: f64 = 250.0, number("m", 0.0..=10_000.0);
        /// Below this height above the ground they head for the valley.
        least_height: f64 = 25.0, number("m", 10.0..=200.0);
    }
}

settings! {
    /// Flying with no task.
    pub struct WanderSettings {
        /// Legs end within this distance of the launch. Blown twice as far, a pilot lands.
        radius: f64 = 3500.0, number("m", 500.0..=100_000.0);
        /// The first leg, straight out from the launch.
        first_leg: f64 = 1200.0, number("m", 0.0..=20_000.0);
        /// The shortest of the other legs.
        least_leg: f64 = 800.0, number("m", 300.0..=50_000.0);
        /// The longest leg.
        most_leg: f64 = 2500.0, number("m", 300.0..=50_000.0);
        /// With height to spare, a pilot aims for growing clouds within this angle of its course.
        cloud_angle: f64 = 30.0, number("°", 0.0..=180.0);
    }
}

settings! {
    /// Sharing the sky.
    pub struct SeparationSettings {
        /// Bots keep this far apart across, or `bot_height` apart in height.
        bot_distance: f64 = 50.0, number("m", 10.0..=200.0);
        /// Bots keep this far apart in height, or `bot_distance` across.
        bot_height: f64 = 15.0, number("m", 5.0..=100.0);
        /// How far ahead they look for each other.
        bot_time: f64 = 12.0, number("s", 4.0..=24.0);
        /// They keep this far from a person across, or `person_height` in height.
        person_distance: f64 = 90.0, number("m", 10.0..=400.0);
        /// They keep this far from a person in height, or `person_distance` across.
        person_height: f64 = 30.0, number("m", 5.0..=200.0);
        /// How far ahead they look for people.
        person_time: f64 = 20.0, number("s", 4.0..=24.0);
        /// Below this height above the ground a bot gives way to nobody.
        least_height: f64 = 25.0, number("m", 0.0..=200.0);
        /// Circles this near each other are in one thermal, and turn the same way.
        thermal_distance: f64 = 300.0, number("m", 0.0..=1000.0);
        /// A thermal keeps its direction for this long after the last glider has left.
        thermal_time: f64 = 60.0, number("s", 0.0..=600.0);
    }
}

settings! {
    /// Waiting to launch.
    pub struct LaunchSettings {
        /// The time from one launch to the next bot's.
        interval: f64 = 30.0, number("s", 5.0..=600.0);
        /// Whether the queue is shared among people. If not, bots wait for ever for the player.
        shared: bool = false, switch();
        /// Whoever stands first for longer goes to the very back.
        first_place_time: f64 = 60.0, number("s", 30.0..=3600.0);
        /// Anybody further from the launch is out of the queue.
        queue_distance: f64 = 250.0, number("m", 100.0..=5000.0);
        /// The wait after a run that failed.
        retry_time: f64 = 20.0, number("s", 0.0..=600.0);
        /// How long a bot stands where it came down, before it joins the queue again.
        standing_time: f64 = 60.0, number("s", 0.0..=86_400.0);
        /// Bots do not run with more wind than this from behind.
        most_tailwind: f64 = 1.5, number("m/s", 0.0..=10.0);
        /// The distance between waiting places.
        place_spacing: f64 = 12.0, number("m", 3.0..=50.0).from_next_start();
        /// Their distance from a person, and from the line of the run.
        place_clearance: f64 = 9.0, number("m", 3.0..=30.0).from_next_start();
        /// The steepest ground for a waiting place, as long as there is enough of it.
        place_slope: f64 = 8.0, number("°", 0.0..=45.0).from_next_start();
    }
}

settings! {
    /// How often a bot's physics runs, by its distance from the nearest person.
    pub struct RateSettings {
        /// Near a person, near the ground, and everywhere if no person takes part.
        near_rate: f64 = 30.0, number("Hz", 4.0..=240.0);
        /// Up to here a bot is near.
        near_distance: f64 = 1500.0, number("m", 0.0..=100_000.0);
        /// Between near and far.
        middle_rate: f64 = 10.0, number("Hz", 4.0..=240.0);
        /// From here on a bot is far.
        far_distance: f64 = 4000.0, number("m", 0.0..=100_000.0);
        /// Far from every person.
        far_rate: f64 = 4.0, number("Hz", 4.0..=240.0);
    }
}

impl RateSettings {
    /// The rate, in Hz, for a bot at this height above the ground and distance from a person.
    pub fn rate(&self, height: f64, distance: Option<f64>) -> f64 {
        /// A run and a flare are over in a moment, so the ground begins this high.
        const NEAR_GROUND: f64 = 25.0;
        match distance.filter(|_| height > NEAR_GROUND) {
            Some(distance) if distance > self.far_distance => self.far_rate.min(self.near_rate),
            Some(distance) if distance > self.near_distance => self.middle_rate.min(self.near_rate),
            _ => self.near_rate,
        }
    }
}

/// Every group of settings that the bots read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is described by its type")]
pub struct SkySettings {
    #[serde(rename = "gliders")]
    pub field: FieldSettings,
    pub pilot: PilotSettings,
    pub ridge: RidgeSettings,
    pub wander: WanderSettings,
    pub separation: SeparationSettings,
    pub launch: LaunchSettings,
    pub rates: RateSettings,
}

impl SkySettings {
    /// Names the first setting that is outside its range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.field.validate()?;
        self.pilot.validate()?;
        self.ridge.validate()?;
        self.wander.validate()?;
        self.separation.validate()?;
        self.launch.validate()?;
        self.rates.validate()
    }
}

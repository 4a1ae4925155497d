//! The settings of table racing. A speed with no unit is a share of the full speed command.

use serde::{Deserialize, Serialize};
use sparring_core::settings::{OutOfRange, Settings};
use sparring_drive::control::Rules;
use sparring_drive::racecraft::RacecraftSettings;

use crate::layout::HairpinShape;
use crate::line::LineModel;

sparring_core::named! {
    /// What a car does when it has left the track.
    pub enum RecoveryStyle {
        /// It stops and blinks until it is put back and shaken.
        Park = "park",
        /// It first drives on for a moment.
        Plain = "plain",
        /// It first tries to steer back, reversing in turn.
        Steering = "steering",
    }
}

sparring_core::named! {
    /// How a car pulls up for a pit stop, or parks as the safety car.
    pub enum PitStyle {
        /// Guided all the way, to the edge of the track.
        Edge = "edge",
        /// The same, and then a blind flick of the wheels to each side.
        Pulse = "pulse",
        /// A blind manoeuvre that ends beside the track, and another to come back.
        Recorded = "recorded",
    }
}

/// All that can be set about table racing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TableSettings {
    /// How fast cars go.
    pub pace: PaceSettings,
    /// The vehicle model that shapes their speed.
    pub engine: EngineSettings,
    /// Where they drive across the track.
    pub line: LineSettings,
    /// How they know where they are.
    pub tracking: TrackingSettings,
    /// What they do off the track.
    pub recovery: RecoverySettings,
    /// How they pull up.
    pub stops: StopSettings,
    /// How they share the road.
    pub racecraft: RacecraftSettings,
    /// The race.
    pub rules: Rules,
    /// Whether the cars stand on their grid slots at first. If not, they find their way there.
    pub on_grid: bool,
    /// Whether a layout that is not known is learned at a crawl. If not, cars race without one.
    pub learn_layout: bool,
}

impl Default for TableSettings {
    fn default() -> Self {
        let mut rules = Rules::table();
        // An estimate jumps when a car is found again, which is no short cut.
        rules.timing.checkpoints = false;
        // A car that nobody puts back must not keep the others driving for ever.
        rules.finish.time_limit = 120.0;
        let mut racecraft = RacecraftSettings::table();
        // With a car's delay, its length and the doubt about its place, this makes 1.2 s.
        racecraft.traffic.time_gap = 0.7;
        // A line that changes sides is tighter than the curve that it is in.
        racecraft.traffic.hairpin_radius = 1.8;
        Self {
            pace: PaceSettings::default(),
            engine: EngineSettings::default(),
            line: LineSettings::default(),
            tracking: TrackingSettings::default(),
            recovery: RecoverySettings::default(),
            stops: StopSettings::default(),
            racecraft,
            rules,
            on_grid: false,
            learn_layout: true,
        }
    }
}

impl TableSettings {
    /// The defaults without what rations passing, so that pace alone decides a race: no attack
    /// credit, no field-keeping, any number of attacks at once, and attacks near hairpins too.
    pub fn open_racing() -> Self {
        let mut settings = Self::default();
        let RacecraftSettings { traffic, passing, field, .. } = &mut settings.racecraft;
        (passing.needs_credit, field.together) = (false, 0.0);
        (passing.attackers, passing.rest, passing.patience) = (1.0, 3.0, 7.0);
        (traffic.hairpin_radius, traffic.spread) = (1.0, 0.3);
        settings
    }

    /// Names the first setting that is outside its range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.pace.validate()?;
        self.engine.validate()?;
        self.line.validate()?;
        self.tracking.validate()?;
        self.recovery.validate()?;
        self.stops.validate()?;
        self.racecraft.validate()?;
        self.rules.validate()
    }
}

sparring_core::settings! {
    /// How fast table cars go. Speeds are shares of the full command, which is about 1.5 m/s.
    pub struct PaceSettings {
        /// The medium level on straights, and every level in curves before the reduction.
        base: f64 = 0.55, number("", 0.35..=1.0);
        /// Each car's speed on straights differs by up to this share.
        scatter: f64 = 0.0, number("", 0.0..=0.1);
        /// The share taken off in curves, and twice over in hairpins.
        curve_reduction: f64 = 0.2, number("", 0.0..=0.6);
        /// The most in hairpins and narrows, and for two tiles before. Lower it if cars fly off there.
        hairpin_limit: f64 = 0.35, number("", 0.2..=0.5);
        /// MAX on straights.
        max_straight: f64 = 1.0, number("", 0.4..=1.0);
        /// MAX in 60-degree and small curves.
        max_curve: f64 = 0.52, number("", 0.3..=1.0);
        /// MAX in wide curves.
        max_wide_curve: f64 = 0.9, number("", 0.3..=1.0);
        /// Whether MAX slows one tile before a curve. If not, it brakes as late as the grip allows.
        max_brakes_early: bool = true, switch();
        /// What the tyres hold sideways. Lower it if cars slide off in curves.
        grip: f64 = 1.65, number("m/s²", 0.3..=5.0);
        /// No car ever goes faster than this, whoever drives it.
        top_speed: f64 = 1.0, number("", 0.2..=1.0);
        /// Whether each bot tries another pace and line on each lap of free driving, and keeps the better.
        learn: bool = false, switch();
        /// Whether each bot has courage, consistency, nerves, learning and tyre care, drawn from its name.
        personality: bool = false, switch().from_next_start();
        /// Whether a bot that is flashed at from behind leaves the inside of the next corner open.
        give_way: bool = true, switch();
        /// Whether bots act on where the others will be. If not, they only ease off when a gap is short.
        predict: bool = true, switch();
    }
}

sparring_core::settings! {
    /// The geared model that makes a table car gain and lose speed like a racing car.
    pub struct EngineSettings {
        /// How sharply the pedals are worked.
        dynamics: f64 = 4.0, number("", 0.3..=4.0);
        /// From rest to a scale 100 km/h, before the acceleration factor.
        zero_to_hundred: f64 = 2.3, number("s", 0.3..=10.0);
        /// Multiplies the drive.
        acceleration: f64 = 1.15, number("", 0.5..=4.0);
        /// Multiplies the drag when coasting.
        coasting: f64 = 0.6, number("", 0.0..=4.0);
        /// Multiplies the brakes.
        braking: f64 = 2.2, number("", 0.5..=6.0);
        /// The same four for MAX, which also shifts without a pause.
        max_zero_to_hundred: f64 = 1.6, number("s", 0.3..=10.0);
        /// Multiplies MAX's drive.
        max_acceleration: f64 = 2.0, number("", 1.0..=4.0);
        /// Multiplies MAX's drag when coasting.
        max_coasting: f64 = 0.4, number("", 0.0..=4.0);
        /// Multiplies MAX's brakes.
        max_braking: f64 = 4.0, number("", 0.5..=6.0);
    }
}

sparring_core::settings! {
    /// Where table cars drive across the track.
    pub struct LineSettings {
        /// How the line is made.
        model: LineModel = LineModel::Search, choice(LineModel::NAMES).from_next_start();
        /// Multiplies the line. Its share on straights grows from 0.35 at 1 to all of it at 2.
        weight: f64 = 2.0, number("", 0.0..=2.0);
        /// How far outside the optimised lines must enter and leave a corner.
        corner_opening: f64 = 0.0, number("", 0.0..=1.0).from_next_start();
        /// How fast the steering command may change. From one edge to the other is 2.
        rate: f64 = 4.0, number("1/s", 0.2..=4.0);
        /// How far aside cars pass and give way: 0.8 times this, up to the edge.
        side_offset: f64 = 2.0, number("", 0.0..=2.0);
        /// Each car keeps up to 0.16 times this to its own side of the line.
        lanes: f64 = 1.0, number("", 0.0..=2.0);
        /// The most steering that is sent. Lower it if cars brush the edges.
        limit: f64 = 0.9, number("", 0.1..=1.0);
        /// A steering value to hold all the way, for a test: -1 is left and 1 right. At 0 it is off.
        fixed: f64 = 0.0, number("", -1.0..=1.0);
    }
}

sparring_core::settings! {
    /// How table cars know where they are, and how often they are spoken to.
    pub struct TrackingSettings {
        /// The radio's mean delay one way, for a car that `table setup` has not measured.
        delay: f64 = 0.03, number("s", 0.0..=0.3).from_next_start();
        /// How many packets all bots share. Lower it if cars answer late when there are many.
        budget: f64 = 30.0, number("1/s", 10.0..=120.0);
        /// The shape that hairpins are taken to have.
        hairpins: HairpinShape = HairpinShape::HalfCircle, choice(HairpinShape::NAMES).from_next_start();
        /// Whether a car parks when it reports no new piece for 3 s although it should be moving.
        require_codes: bool = true, switch();
    }
}

sparring_core::settings! {
    /// What a table car does when it has left the track.
    pub struct RecoverySettings {
        /// Whether it parks at once, drives on for a moment, or tries to steer back.
        style: RecoveryStyle = RecoveryStyle::Park, choice(RecoveryStyle::NAMES);
        /// The wait before it first steers back.
        wait: f64 = 1.0, number("s", 0.0..=5.0);
        /// How long it reverses on each try.
        reverse_time: f64 = 0.25, number("s", 0.0..=0.6);
        /// How long it then goes forwards at full lock.
        steering_time: f64 = 0.6, number("s", 0.2..=1.2);
        /// How long it then looks for the track.
        pause: f64 = 0.3, number("s", 0.3..=2.0);
        /// Eases the lock in and out, and stretches the pause to 1 s.
        softness: f64 = 0.0, number("", 0.0..=1.0);
        /// Its speed meanwhile, as a share of the base speed.
        speed: f64 = 0.5, number("", 0.25..=1.0);
    }
}

sparring_core::settings! {
    /// How a table car pulls up for a pit stop, or parks as the safety car.
    pub struct StopSettings {
        /// Only `edge` is guided all the way. The others steer blind, and need a flat floor beside the track.
        style: PitStyle = PitStyle::Edge, choice(PitStyle::NAMES).from_next_start();
        /// How long each flick of the wheels lasts.
        pulse_time: f64 = 0.1, number("s", 0.0..=2.0);
        /// How far the wheels turn in it.
        pulse_lock: f64 = 1.0, number("", 0.0..=1.0);
        /// The speed meanwhile.
        pulse_speed: f64 = 0.3, number("", 0.15..=0.6);
        /// Multiplies the speeds of the recorded parking.
        parking_speed: f64 = 0.7, number("", 0.4..=1.0);
        /// Multiplies the speeds of the recorded pull-out.
        pull_out_speed: f64 = 1.5, number("", 1.0..=3.0);
    }
}

//! The rules of a race. The defaults suit full-size cars.
//!
//! A *pace* is a speed as a share of the slowest entrant's mean speed, so it suits any car and track.

use serde::{Deserialize, Serialize};
use sparring_core::settings::{OutOfRange, Settings, Value};

/// The most sectors that a lap can have.
pub(super) const MOST_SECTORS: usize = 8;

/// Everything that race control goes by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rules {
    /// What is being driven, and how far.
    pub race: RaceRules,
    /// How it begins.
    pub start: StartRules,
    /// How cars are timed and ranked.
    pub timing: TimingRules,
    /// Blue and yellow flags, and the safety car.
    pub flags: FlagRules,
    /// When cars stop, and for how long.
    pub pits: PitRules,
    /// Rain and tyres.
    pub weather: WeatherRules,
    /// How it ends.
    pub finish: FinishRules,
}

impl Rules {
    /// The rules for toy cars on a table. Their paces are shares of the base speed.
    pub fn table() -> Self {
        const BASE_SPEED: f64 = 0.55;
        Self {
            start: StartRules {
                light_interval: 1.0,
                shortest_hold: 1.0,
                longest_hold: 3.0,
                row_delay: 0.25,
                reactions: false,
                quickest_reaction: 0.08,
                slowest_reaction: 0.3,
                launch_effort: 0.85,
                formation_pace: 0.35 / BASE_SPEED,
                ..StartRules::default()
            },
            flags: FlagRules {
                blue: false,
                blue_range: 0.8,
                stranded_after: 1.0,
                yellow_pace: 0.4025 / BASE_SPEED,
                catch_up_pace: 0.45 / BASE_SPEED,
                yellow_effort: 1.0,
                wait_for_safety_car: false,
                ..FlagRules::default()
            },
            pits: PitRules { edge_boxes: 1, release_gap: 0.8, ..PitRules::default() },
            finish: FinishRules {
                cool_down_effort: 0.35 / BASE_SPEED,
                parking_pace: 0.35 / BASE_SPEED,
                parking_time: 60.0,
                ..FinishRules::default()
            },
            ..Self::default()
        }
    }

    /// Names the first setting that is outside its range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.race.validate()?;
        self.start.validate()?;
        self.timing.validate()?;
        self.flags.validate()?;
        self.pits.validate()?;
        self.weather.validate()?;
        self.finish.validate()
    }
}

/// Whether there is a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// A start, a distance and a finish.
    Race,
    /// Cars set off at once and lap for ever, timed.
    Free,
}

/// How a race begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum StartKind {
    /// From the grid, when the lights go out.
    Standing,
    /// At the line, after a formation lap.
    Rolling,
}

/// Whose trouble brings out the yellow flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AutomaticYellow {
    /// Nobody's.
    Off,
    /// A bot's.
    Bots,
    /// A bot's or a person's.
    All,
}

/// Which tyres cars start on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TyreChoice {
    /// Those with more grip at the start.
    Best,
    /// Slicks, whatever the weather.
    Slick,
    /// Wets, whatever the weather.
    Wet,
}

impl Value for Format {}
impl Value for StartKind {}
impl Value for AutomaticYellow {}
impl Value for TyreChoice {}

sparring_core::settings! {
    /// What is being driven, and how far.
    pub struct RaceRules {
        /// A race, or free driving with no start and no finish.
        format: Format = Format::Race, choice(&["race", "free"]).from_next_start();
        /// The race distance on a circuit. An open stage is always one run.
        laps: u32 = 3, number("laps", 1.0..=10_000.0).from_next_start();
    }
}

sparring_core::settings! {
    /// How a race begins. A restart uses the same lights.
    pub struct StartRules {
        /// From the grid, or after a formation lap. An open stage always starts standing.
        kind: StartKind = StartKind::Standing, choice(&["standing", "rolling"]).from_next_start();
        /// How many lights come on. With none there is no countdown.
        lights: u32 = 5, number("", 0.0..=10.0).from_next_start();
        /// The wait for the first light.
        first_light: f64 = 0.6, number("s", 0.0..=60.0).from_next_start();
        /// From one light to the next.
        light_interval: f64 = 0.6, number("s", 0.0..=5.0).from_next_start();
        /// The least time for which all the lights stay on.
        shortest_hold: f64 = 0.5, number("s", 0.0..=10.0).from_next_start();
        /// The most time for which all the lights stay on.
        longest_hold: f64 = 1.5, number("s", 0.0..=10.0).from_next_start();
        /// How much later each row of two leaves. Raise it if cars touch at the start.
        row_delay: f64 = 0.1, number("s", 0.0..=2.0).from_next_start();
        /// Whether bots take a moment to react, and then launch with `launch_effort`.
        reactions: bool = true, switch().from_next_start();
        /// The shortest reaction to the lights.
        quickest_reaction: f64 = 0.15, number("s", 0.0..=2.0).from_next_start();
        /// The longest reaction to the lights.
        slowest_reaction: f64 = 0.35, number("s", 0.0..=2.0).from_next_start();
        /// How hard bots try just after the start.
        launch_effort: f64 = 1.0, number("", 0.3..=1.0).from_next_start();
        /// How long the launch lasts.
        launch_time: f64 = 2.5, number("s", 0.0..=30.0).from_next_start();
        /// The speed of the formation lap, as a share of the slowest car's mean speed.
        formation_pace: f64 = 0.6, number("", 0.1..=1.0).from_next_start();
    }
}

sparring_core::settings! {
    /// How cars are timed and ranked.
    pub struct TimingRules {
        /// How many equal sectors a lap has.
        sectors: u32 = 3, number("", 1.0..=MOST_SECTORS as f64).from_next_start();
        /// How long a change of order must hold to be a pass.
        pass_hold: f64 = 5.0, number("s", 0.0..=30.0);
        /// Whether a car must pass every checkpoint, and gains nothing by a jump.
        checkpoints: bool = true, switch();
        /// The longest jump forwards that still counts as driven. Raise it if resets cost laps.
        longest_jump: f64 = 8.0, number("car lengths", 1.0..=1000.0);
        /// How long a car must drive against the traffic to be going the wrong way.
        wrong_way_after: f64 = 1.5, number("s", 0.0..=30.0);
        /// A car has stopped below this share of its own mean speed.
        stopped_pace: f64 = 0.05, number("", 0.001..=0.3);
    }
}

sparring_core::settings! {
    /// Blue and yellow flags, and the safety car.
    pub struct FlagRules {
        /// Whether a car is told that it is about to be lapped.
        blue: bool = true, switch();
        /// How close the lapping car is by then.
        blue_range: f64 = 1.5, number("s", 0.1..=10.0);
        /// How long a blue flag stays out after that car was last in range.
        blue_time: f64 = 1.6, number("s", 0.0..=10.0);
        /// Whether a stranded car brings out the yellow flag.
        automatic_yellow: AutomaticYellow = AutomaticYellow::Off, choice(&["off", "bots", "all"]);
        /// How long a car must make no headway to be stranded.
        stranded_after: f64 = 3.0, number("s", 0.1..=60.0);
        /// How long it must drive again to be stranded no more.
        recovered_after: f64 = 3.0, number("s", 0.0..=60.0);
        /// The speed of the queue under yellow, as a share of the slowest car's mean speed.
        yellow_pace: f64 = 0.55, number("", 0.1..=1.0);
        /// The speed of cars that are catching the queue, as the same share.
        catch_up_pace: f64 = 1.1, number("", 0.1..=2.0);
        /// How hard the head of the queue tries in corners.
        yellow_effort: f64 = 0.75, number("", 0.3..=1.0);
        /// Whether the field closes up. If not, every car keeps to `yellow_pace`.
        close_up: bool = true, switch();
        /// The gap between cars in the queue, and in a column on the formation lap.
        queue_gap: f64 = 1.0, number("s", 0.2..=5.0);
        /// Whether the safety car, if one has entered, comes out under yellow.
        safety_car: bool = true, switch();
        /// Whether the restart waits until the safety car is off the road.
        wait_for_safety_car: bool = true, switch();
    }
}

sparring_core::settings! {
    /// When cars stop, and for how long. A stop on request needs no setting.
    pub struct PitRules {
        /// Whether bots stop of their own accord.
        enabled: bool = false, switch();
        /// Whether they do so every few laps.
        by_laps: bool = true, switch();
        /// Whether they do so when their tyres do not suit the weather.
        by_weather: bool = true, switch();
        /// Whether they do so in free driving too.
        in_free_driving: bool = true, switch();
        /// Whether a car may come in under yellow.
        under_yellow: bool = false, switch();
        /// The fewest laps between stops, before the driver's pit offset.
        fewest_laps: u32 = 5, number("laps", 1.0..=1000.0);
        /// The most laps between stops, before the driver's pit offset.
        most_laps: u32 = 9, number("laps", 1.0..=1000.0);
        /// How long a car stands in its box.
        standing_time: f64 = 5.0, number("s", 0.0..=120.0);
        /// The gap in the traffic that a car waits for before it leaves its box.
        release_gap: f64 = 2.5, number("s", 0.0..=10.0);
        /// How many cars can stop at the edge at once, on a track without a pit lane.
        edge_boxes: u32 = 4, number("", 1.0..=32.0).from_next_start();
    }
}

sparring_core::settings! {
    /// Rain and tyres. Grip is linear in wetness between the dry figure and the wet one.
    pub struct WeatherRules {
        /// How wet the track is at first, from dry to soaked.
        wetness: f64 = 0.0, number("", 0.0..=1.0).from_next_start();
        /// Which tyres cars start on.
        tyres: TyreChoice = TyreChoice::Best, choice(&["best", "slick", "wet"]).from_next_start();
        /// The grip of slicks on a dry track.
        slick_grip_dry: f64 = 1.0, number("", 0.1..=1.0);
        /// The grip of slicks on a soaked track.
        slick_grip_soaked: f64 = 0.45, number("", 0.1..=1.0);
        /// The grip of wet tyres on a dry track.
        wet_grip_dry: f64 = 0.88, number("", 0.1..=1.0);
        /// The grip of wet tyres on a soaked track.
        wet_grip_soaked: f64 = 0.8, number("", 0.1..=1.0);
        /// How much more grip the other tyres must have to be worth a stop.
        worth_a_stop: f64 = 0.03, number("", 0.0..=1.0);
    }
}

sparring_core::settings! {
    /// How a race ends.
    pub struct FinishRules {
        /// Whether every car finishes at the line once the winner has, whatever its laps.
        flag_for_all: bool = false, switch();
        /// How long after the winner a car may still finish. At 0 there is no limit.
        time_limit: f64 = 0.0, number("s", 0.0..=86_400.0);
        /// How hard bots try after the flag.
        cool_down_effort: f64 = 0.85, number("", 0.3..=1.0);
        /// Whether bots return to the grid in finishing order. If not, they pull over.
        return_to_grid: bool = true, switch();
        /// Their speed near the grid, as a share of the slowest car's mean speed.
        parking_pace: f64 = 0.3, number("", 0.05..=1.0);
        /// How long they may take to park, beyond two laps, before they stop where they are.
        parking_time: f64 = 180.0, number("s", 0.0..=3600.0);
    }
}

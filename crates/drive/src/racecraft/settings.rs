//! The settings of racecraft. The defaults suit full-size cars.

use serde::{Deserialize, Serialize};
use sparring_core::settings::{OutOfRange, Settings};

/// How bots race each other and people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RacecraftSettings {
    /// Gaps and room.
    pub traffic: TrafficSettings,
    /// Attack and defence.
    pub passing: PassingSettings,
    /// What makes each driver different.
    pub drivers: DriverSettings,
    /// Keeping the race close.
    pub field: FieldSettings,
}

sparring_core::settings! {
    /// How bots keep their distance.
    pub struct TrafficSettings {
        /// How hard bots race. Raising it makes them attack more often, sooner and from closer behind.
        hardness: f64 = 0.5, number("", 0.0..=1.0);
        /// Whether bots keep `time_gap`. Without it they follow as closely as is safe.
        keep_distance: bool = true, switch();
        /// The gap to the car ahead at a hardness of 0.5, on top of the car's own delay.
        time_gap: f64 = 0.25, number("s", 0.0..=3.0);
        /// The least gap between two cars side by side. Raise it if they rub.
        side_gap: f64 = 0.45, number("car widths", 0.1..=3.0);
        /// Whether cars may stay side by side through corners.
        abreast_in_corners: bool = true, switch();
        /// Corners tighter than this are taken in single file. Three abreast need 16 times as much.
        hairpin_radius: f64 = 1.8, number("car lengths", 0.0..=50.0);
        /// How far a follower sits to one side of the car ahead on a straight.
        spread: f64 = 0.2, number("car widths", 0.0..=3.0);
        /// Whether a follower seeks the tow of the car ahead on a straight.
        slipstream: bool = true, switch();
        /// Extra effort in a tow, for cars whose world has no air.
        slipstream_effort: f64 = 0.0, number("", 0.0..=0.3);
        /// Whether a bot under a blue flag makes way.
        obey_blue_flags: bool = true, switch();
        /// The share of its effort that it gives up meanwhile.
        blue_flag_lift: f64 = 0.08, number("", 0.0..=0.5);
        /// Whether bots go round stopped, spun and wrong-way cars. If not, they stop and wait.
        avoid_hazards: bool = true, switch();
        /// The most speed at which they pass close by such a car.
        hazard_speed: f64 = 4.0, number("car lengths/s", 0.5..=50.0);
        /// Whether a slow car holds its line until faster traffic has gone by.
        rejoin_safely: bool = true, switch();
        /// Whether bots foresee where other cars will be. Off only shows what that is worth.
        prediction: bool = true, switch();
    }
}

sparring_core::settings! {
    /// How bots attack and defend. Times and ranges are those at a hardness of 0.5.
    pub struct PassingSettings {
        /// Whether bots pass cars that are racing.
        overtaking: bool = true, switch();
        /// A car this close behind another, beyond its usual gap, may attack it.
        range: f64 = 3.0, number("car lengths", 0.0..=30.0);
        /// How long it must have been held up there.
        wait: f64 = 0.5, number("s", 0.0..=10.0);
        /// From one chance of an attack to the next.
        roll_interval: f64 = 0.4, number("s", 0.05..=10.0);
        /// The chance that it is taken.
        chance: f64 = 0.6, number("", 0.0..=1.0);
        /// How long the lights are flashed before pulling out.
        announce_time: f64 = 0.3, number("s", 0.0..=3.0);
        /// An attack that has gained nothing for this long is given up.
        patience: f64 = 6.0, number("s", 0.5..=60.0);
        /// The pause after an attack is given up.
        rest: f64 = 2.0, number("s", 0.0..=60.0);
        /// How long tucking in lasts.
        tuck_time: f64 = 0.7, number("s", 0.0..=5.0);
        /// Extra effort during a pass. No effort exceeds the car's limit.
        effort: f64 = 0.02, number("", 0.0..=0.3);
        /// No attack starts this near before a place that is taken in single file.
        hairpin_distance: f64 = 8.0, number("car lengths", 0.0..=200.0);
        /// The share of the field that may attack at once. One car always may.
        attackers: f64 = 1.0, number("", 0.0..=1.0);
        /// Whether an attack costs one credit from a pool that all bots share.
        needs_credit: bool = false, switch();
        /// The credit earned by every four cars on each lap.
        credit_per_lap: f64 = 0.1, number("", 0.0..=10.0);
        /// Whether a bot may make one move to cover an attack.
        defending: bool = true, switch();
        /// The chance that it does.
        defence_chance: f64 = 0.3, number("", 0.0..=1.0);
    }
}

sparring_core::settings! {
    /// What makes drivers differ. Form and mistakes fade out as skill rises from 0.8 to 1.
    pub struct DriverSettings {
        /// Whether each bot draws its own attack, defence, error, bravery and pit offset.
        character: bool = true, switch().from_next_start();
        /// How much a bravery of 2 would add to a driver's effort.
        bravery_effort: f64 = 0.01, number("", 0.0..=0.5);
        /// Each bot's effort differs by up to this for the whole race.
        scatter: f64 = 0.0, number("", 0.0..=0.1);
        /// Form of the day: each bot's effort wanders by up to this.
        form: f64 = 0.008, number("", 0.0..=0.2);
        /// The chance of a mistake in each braked corner. Rain, wrong tyres and a pursuer raise it.
        mistakes: f64 = 0.015, number("", 0.0..=1.0);
        /// The share of its effort that a driver loses in a mistake.
        mistake_cost: f64 = 0.12, number("", 0.0..=0.8);
    }
}

sparring_core::settings! {
    /// Keeping the race close, by how hard bots try. No car ever gains grip or power.
    pub struct FieldSettings {
        /// The leading bot tries this much less, and the last this much more.
        together: f64 = 0.0, number("", 0.0..=0.3);
        /// Bots far ahead of the nearest person try this much less, and those far behind more.
        catch_up: f64 = 0.0, number("", 0.0..=0.5);
        /// The gap at which catch-up has its full strength. It does nothing within a fifth of this.
        catch_up_gap: f64 = 8.0, number("s", 0.5..=120.0);
    }
}

impl RacecraftSettings {
    /// The preset for table cars, where a track piece is about four and a half cars long.
    pub fn table() -> Self {
        Self {
            traffic: TrafficSettings {
                time_gap: 1.0,
                hairpin_radius: 2.2,
                spread: 0.8,
                slipstream: false,
                slipstream_effort: 0.11,
                obey_blue_flags: false,
                blue_flag_lift: 0.12,
                ..TrafficSettings::default()
            },
            passing: PassingSettings {
                range: 5.9,
                wait: 0.9,
                roll_interval: 1.2,
                chance: 0.45,
                announce_time: 0.57,
                patience: 5.0,
                rest: 6.0,
                effort: 0.07,
                hairpin_distance: 0.0,
                attackers: 0.25,
                needs_credit: true,
                defending: false,
                defence_chance: 0.5,
                ..PassingSettings::default()
            },
            drivers: DriverSettings {
                character: false,
                bravery_effort: 0.2,
                form: 0.0,
                mistakes: 0.0,
                mistake_cost: 0.45,
                ..DriverSettings::default()
            },
            field: FieldSettings { together: 0.1, ..FieldSettings::default() },
        }
    }

    /// Names the first setting that is outside its range.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.traffic.validate()?;
        self.passing.validate()?;
        self.drivers.validate()?;
        self.field.validate()
    }

    /// How far a bot trusts a person to leave it room: 0 up to the usual hardness, 1 at the greatest.
    pub(super) fn boldness(&self) -> f64 {
        (2.0 * self.traffic.hardness - 1.0).max(0.0)
    }

    /// The share of what a person might do that a bot allows for.
    pub(super) fn fear(&self) -> f64 {
        1.0 - 0.7 * self.boldness()
    }

    /// What hardness multiplies gaps, ranges and waits by.
    pub(super) fn caution(&self) -> f64 {
        1.5 - self.traffic.hardness
    }
}

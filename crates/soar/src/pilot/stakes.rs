//! The prices by which a pilot decides: the climb that it wants, and what a thermal is worth.
//!
//! MacCready's setting is the price of time in height. A second costs that much, so a thermal is
//! worth only what it climbs beyond it. When the next thermal is uncertain the setting falls with
//! height, to nothing near the ground (J. H. Cochrane, "MacCready theory with uncertain lift and
//! limited altitude"). So low down any thermal is worth a long detour, and high up none is.

use serde::{Deserialize, Serialize};
use sparring_core::math::{lerp, ramp};

use super::{Outlook, Pilot};

// Each pair is for a leg on which speed is a luxury, and for one that the wind makes a fight.
/// The setting at the top of the thermals, as a share of the day's usual climb.
const BOLDNESS: [f64; 2] = [1.15, 1.05];
/// The share of that which it has half way down to the height of a save.
const HALF_WAY: [f64; 2] = [0.35, 0.55];
/// What is left of the setting with no sign ahead, when the next thermal is a matter of luck.
const BLUE_SHARE: [f64; 2] = [0.26, 0.48];
/// What is left of its ease there.
const BLUE_EASE: f64 = 0.54;
/// A circling wing climbs at the core's strength, less this many times its least sink and so many
/// m/s for flying round the core and not in it.
const CIRCLING_SINK: f64 = 1.2;
const OFF_CORE: f64 = 0.3;
/// It allows for a thermal to be this much stronger or weaker than it expects, in m/s.
const STRENGTH_SPREAD: f64 = 1.4;
/// It cannot tell a thermal's end to better than this, in seconds.
const LIFE_DOUBT: f64 = 400.0;
/// The height that flying straight through a core gains, and that settling in one costs, in m.
const PASS_GAIN: f64 = 16.0;
const ENTRY_COST: f64 = 15.0;
/// A climb is foreseen in steps of this many seconds.
const STEP: f64 = 70.0;

/// MacCready's setting at each altitude.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stakes {
    /// The altitudes at which it is nothing, and at which climbs end.
    band: [f64; 2],
    highest: f64,
    /// The odds of the share that is left half way.
    bulge: f64,
    /// A core's strength, less the climb in it.
    pub circling_loss: f64,
    /// The setting where it is now.
    pub wanted_climb: f64,
    /// From 0, when it needs lift at any price, to 1, when it has the height to think of its speed.
    pub ease: f64,
}

/// What a thermal gains over going on, in metres of glide.
pub(super) struct Prize {
    passing: f64,
    /// In each step of a climb.
    climbing: [f64; 8],
}

impl Prize {
    /// For a thermal that has about `life` seconds left.
    pub(super) fn worth(&self, life: f64) -> f64 {
        let is_alive = |steps: f64| ramp(life - steps * STEP, -LIFE_DOUBT, LIFE_DOUBT);
        let steps = self.climbing.iter().zip(0..);
        let climbing: f64 = steps.map(|(gain, step)| gain * is_alive(f64::from(step) + 0.5)).sum();
        self.passing * is_alive(0.0) + climbing
    }
}

impl Stakes {
    fn share_at(&self, altitude: f64) -> f64 {
        let share = ramp(altitude, self.band[0], self.band[1]);
        self.bulge * share / (self.bulge * share + 1.0 - share)
    }

    /// What each step of a climb at `rate` gains over the setting, until it is no longer worth it.
    fn gains(&self, mut altitude: f64, rate: f64) -> [f64; 8] {
        let mut owed = ENTRY_COST;
        std::array::from_fn(|_| {
            let seconds = ((self.band[1] - altitude) / rate.max(0.01)).clamp(0.0, STEP);
            let wanted = self.highest * self.share_at(altitude + 0.5 * rate * seconds);
            let gain = (rate - wanted).max(0.0) * seconds;
            let paid = gain.min(owed);
            (altitude, owed) = (altitude + rate * seconds, owed - paid);
            gain - paid
        })
    }
}

impl Pilot {
    pub(super) fn weigh_stakes(&mut self, outlook: &Outlook) {
        let (settings, altitude) = (&outlook.settings.pilot, outlook.altitude());
        let ground = altitude - outlook.senses.height;
        let floor = ground.max(outlook.site.country.floor(outlook.at()) - 100.0);
        let bottom = floor + settings.save_height;
        let top = (ground + self.day.depth - settings.cloud_clearance).max(bottom + 300.0);
        let [boldness, half_way, blue] =
            [BOLDNESS, HALF_WAY, BLUE_SHARE].map(|[low, high]| lerp(low, high, self.route.urgency));
        let confidence = lerp(blue, 1.0, self.leads.prospect);
        let nerve = settings.choosiness * lerp(0.5, 1.0, self.def.skill) * self.route.haste;
        let least_sink = self.sink_at(self.def.polar.least_sink_speed() * self.instruments.scale);
        self.stakes.circling_loss = CIRCLING_SINK * least_sink + OFF_CORE;
        let highest = confidence * nerve * boldness * self.usual_climb();
        let stakes = &mut self.stakes;
        (stakes.band, stakes.highest) = ([bottom, top], highest);
        stakes.bulge = half_way / (1.0 - half_way);
        let share = stakes.share_at(altitude);
        (stakes.wanted_climb, stakes.ease) =
            (highest * share, lerp(BLUE_EASE, 1.0, self.leads.prospect) * share);
    }

    /// The climb in one of the day's usual thermals.
    pub(super) fn usual_climb(&self) -> f64 {
        (self.day.strength - self.stakes.circling_loss).max(0.4)
    }

    /// What a thermal of about this strength is worth from where it is.
    pub(super) fn prize(&self, outlook: &Outlook, strength: f64) -> Prize {
        let (stakes, speed) = (&self.stakes, self.cruising_speed(self.stakes.wanted_climb));
        let glide = speed / (self.sink_on_glide(speed) + stakes.wanted_climb);
        let mut climbing = [0.0; 8];
        for spread in [-STRENGTH_SPREAD, 0.0, STRENGTH_SPREAD] {
            let gains = stakes.gains(outlook.altitude(), strength + spread - stakes.circling_loss);
            climbing.iter_mut().zip(gains).for_each(|(sum, gain)| *sum += gain * glide / 3.0);
        }
        Prize { passing: PASS_GAIN * glide, climbing }
    }

    /// MacCready's speed between thermals.
    pub(super) fn cruising_speed(&self, climb: f64) -> f64 {
        self.def.polar.speed_to_fly(self.instruments.scale, climb, self.day.ambient, 0.0)
    }

    /// The sink between thermals, the air's included.
    pub(super) fn sink_on_glide(&self, speed: f64) -> f64 {
        self.sink_at(speed) - self.day.ambient
    }
}

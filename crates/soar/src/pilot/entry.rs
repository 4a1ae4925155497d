//! Whether lift that it is flying through is worth a turn, when to turn, and which way.

use sparring_core::math::{lerp, ramp};

use super::search::Place;
use super::{Outlook, Pilot, Wish};
use crate::{Mode, Reason, Turn};

/// It judges by its map if that has a likely core this near, in m, and then for this share by the
/// best lift that it has felt.
const CORE_RANGE: f64 = 140.0;
const PEAK_SHARE: f64 = 0.19;
/// A pass seldom goes through the middle, so without a map it adds this much, in m/s.
const UNFELT: f64 = 0.6;
/// The benefit of the doubt that it gives a thermal when low and when at ease, in m/s.
const HOPE: [f64; 2] = [0.2, 0.061];
/// The lift has peaked once it has dropped by this much, or is this far above the usual, in m/s.
const PEAK_DROP: f64 = 0.12;
const PEAK_SURE: f64 = 0.5;
/// It is as good as there with the core within this many metres, and no longer ahead.
const ABEAM_RANGE: f64 = 65.0;
/// It does not stop for less height than this, in m.
const LEAST_CLIMB: f64 = 100.0;
/// A core this far to one side is surely on that side, in m.
const SIDE_DOUBT: f64 = 30.0;
/// The radius of the bell that fits a core, as a share of that at which its lift turns to sink.
const BELL_SHARE: f64 = 0.7;

impl Pilot {
    /// Whether it has just passed the best of lift that is worth a turn.
    pub(super) fn is_time_to_turn_in(&mut self, outlook: &Outlook) -> bool {
        let (settings, at) = (&outlook.settings.pilot, outlook.at());
        let (lift, nose) = (self.instruments.lift, self.instruments.nose);
        let is_low = outlook.senses.height < settings.save_height;
        let least = if is_low { settings.save_lift } else { settings.entry_lift };
        let peak = self.glide.peak.max(lift);
        self.glide.peak = if lift > least { peak } else { 0.0 };
        if peak <= least {
            return false;
        }
        let is_here = |core: &Place| core.chance > 0.5 && core.at.distance(at) < CORE_RANGE;
        let core = self.probe.likeliest.filter(is_here);
        let strength = core
            .map_or(peak + UNFELT, |core| lerp(core.strength + self.day.ambient, peak, PEAK_SHARE));
        let hoped = strength + lerp(HOPE[0], HOPE[1], self.stakes.ease) - self.stakes.circling_loss;
        let is_abeam = |core: Place| {
            core.chance > 0.8
                && core.at.distance(at) < ABEAM_RANGE
                && (core.at - at).dot(nose) < 10.0
                && lift > 0.6 * strength
        };
        let has_peaked = lift < peak - PEAK_DROP
            || lift > self.day.strength + PEAK_SURE
            || core.is_some_and(is_abeam);
        let is_time = hoped > self.stakes.wanted_climb
            && has_peaked
            && !self.probe.is_short_of_core(at, nose)
            && outlook.altitude() < self.day.cloud_base - settings.cloud_clearance - LEAST_CLIMB
            && !self.lookout.is_dodging()
            && has_elbow_room(outlook)
            && !self.visits.has_just_left(outlook)
            && self.has_room_to_circle(outlook, at, self.instruments.climb.min(0.5), 15.0);
        if is_time {
            self.glide.peak = 0.0;
        }
        is_time
    }

    /// Turns into the lift that it has just flown through.
    pub(super) fn enter(&mut self, outlook: &Outlook) -> Option<Wish> {
        let leaning = self.probe.likeliest.map_or(0.0, |core| {
            let left = self.instruments.nose.perp_dot(core.at - outlook.at());
            core.chance * (ramp(left, -SIDE_DOUBT, SIDE_DOUBT) - 0.5)
        });
        let left_chance = 0.5 + 0.8 * self.def.skill * leaning;
        // Already in a turn, it is quicker to go on round.
        let turn = Turn::towards(
            left_chance - self.stream.between(0.45, 0.55) + 0.7 * outlook.senses.bank,
        );
        let radius = BELL_SHARE * self.day.radius_at(outlook.senses.height);
        self.begin_climb(outlook, turn, left_chance, Some(radius));
        self.switch(Mode::Enter, Reason::FoundLift)
    }
}

/// Whether nobody is close beside it. They expect it to fly straight on, and could not get clear.
fn has_elbow_room(outlook: &Outlook) -> bool {
    let (apart, mut has_room) = (&outlook.settings.separation, true);
    let (across, height) = (1.8 * apart.bot_distance, 1.7 * apart.bot_height);
    outlook.traffic.flying_near(outlook.me, outlook.at(), across, |other| {
        let gap = other.position - outlook.senses.position;
        has_room &= gap.truncate().length() > across || gap.z.abs() > height;
    });
    has_room
}

//! Turns aside for a core that it suspects, when the chance is worth the detour.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, lerp, ramp};

use super::leads::Finding;
use super::search::{Quarry, Search, Sign};
use super::{Outlook, Pilot};
use crate::Reason;

/// It has flown through a place when this near to it, in m.
const THERE: f64 = 40.0;
/// It searches one place for no longer than this, in seconds.
const MOST_TIME: f64 = 70.0;
/// The radius that it expects of a thermal near the ground and high up, in m.
const RADIUS: [f64; 2] = [65.0, 130.0];
/// The least chance of a core that it turns aside for, when low and when high.
const LEAST_CHANCE: [f64; 2] = [0.06, 0.14];
/// The same, just short of a lead.
const LEAST_CHANCE_NEAR_LEAD: f64 = 0.22;
/// What a core is worth when it is low and when it is high, in metres of glide.
const CORE_WORTH: [f64; 2] = [1800.0, 300.0];
/// The odds that there is a core at the most promising of leads.
const LEAD_ODDS: f64 = 7.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Probe {
    /// Where it is making for, and the chance of a core there.
    suspect: Option<(Vec2, f64)>,
    reason: Option<Reason>,
    /// Whether it has got as far as its lead.
    has_arrived: bool,
    time_spent: f64,
    /// The time since it last looked at its map, and the lift summed over that time.
    felt: [f64; 2],
    search: Search,
}

impl Probe {
    pub(super) fn is_under_way(&self) -> bool {
        self.suspect.is_some()
    }

    pub(super) fn give_up(&mut self) -> Option<(Vec2, Reason)> {
        self.suspect = None;
        None
    }

    /// Whether it is all but sure that the core still lies ahead.
    pub(super) fn is_short_of_core(&self, at: Vec2, nose: Vec2) -> bool {
        self.suspect.is_some_and(|(core, chance)| {
            chance > 0.5 && (core - at).dot(nose) > 15.0 && (core - at).normalize().dot(nose) > 0.5
        })
    }

    /// The chance, by its map, that the nearest core lies on the left.
    pub(super) fn left_chance(&self, at: Vec2, nose: Vec2) -> f64 {
        let mut sides = [0.05; 2];
        self.search.likely_places(None, 0.03, |core, chance| {
            sides[usize::from(nose.perp_dot(core - at) < 0.0)] += chance;
        });
        sides[0] / (sides[0] + sides[1])
    }
}

impl Pilot {
    /// The place beside its path that is worth turning aside for, and what made it suspect it.
    pub(super) fn suspected_core(
        &mut self,
        outlook: &Outlook,
        course: Vec2,
    ) -> Option<(Vec2, Reason)> {
        let (dt, moved) = (self.instruments.dt, self.thermal_drift() * self.instruments.dt);
        let probe = &mut self.probe;
        probe.search.drift(moved);
        probe.suspect = probe.suspect.map(|(core, chance)| (core + moved, chance));
        probe.felt = [probe.felt[0] + dt, probe.felt[1] + self.instruments.reading.lift * dt];
        probe.time_spent =
            (probe.time_spent + if probe.suspect.is_some() { dt } else { -dt }).max(0.0);
        if probe.felt[0] > 0.9 {
            self.update_map(outlook);
            self.choose_suspect(outlook, course);
        }
        Some((self.probe.suspect?.0, self.probe.reason?))
    }

    fn update_map(&mut self, outlook: &Outlook) {
        let [time, lift] = std::mem::take(&mut self.probe.felt);
        let mut reading = self.instruments.reading;
        reading.lift = lift / time;
        reading.at -= self.instruments.nose * (0.4 * time * outlook.senses.airspeed);
        // Thermals widen as they rise.
        let radius = lerp(RADIUS[0], RADIUS[1], ramp(outlook.senses.height, 100.0, 1000.0).sqrt());
        let quarry =
            Quarry { strength: self.leads.usual_strength, radius, ambient: self.leads.ambient };
        self.probe.search.feel(
            &reading,
            self.hands.lifted_side,
            self.instruments.nose.perp(),
            &quarry,
        );
    }

    fn choose_suspect(&mut self, outlook: &Outlook, course: Vec2) {
        let (at, nose, lead) = (outlook.at(), self.instruments.nose, self.leads.lead);
        let is_at =
            |place: Vec2, range: f64| (place - at).dot(nose) < 15.0 && place.distance(at) < range;
        self.probe.has_arrived = lead.is_some_and(|lead| {
            lead.at.distance(at) < 450.0 && (self.probe.has_arrived || is_at(lead.at, 150.0))
        });
        let ease = self.ease(outlook);
        // On the way to a lead, only strong evidence turns it aside. A beginner needs more of it.
        let least = match lead.is_some_and(|lead| lead.at.distance(at) < 300.0)
            && !self.probe.has_arrived
        {
            true => LEAST_CHANCE_NEAR_LEAD,
            false => lerp(LEAST_CHANCE[0], LEAST_CHANCE[1], ease),
        };
        let least = lerp(0.8, least, self.def.skill);
        let (held, mut best) = (self.probe.suspect, (0.0, None));
        let value = lerp(CORE_WORTH[0], CORE_WORTH[1], ease);
        let sign = lead.map(|lead| Sign {
            at: lead.at,
            error: lead.error,
            odds: LEAD_ODDS * lead.promise,
        });
        self.probe.search.likely_places(
            sign,
            if held.is_some() { 0.7 * least } else { least },
            |core, chance| {
                let (to_core, distance) = (core - at, core.distance(at));
                let turning = 50.0 * (1.0 - to_core.dot(nose) / distance.max(1.0));
                let worth = chance * value - turning - distance + ease * 0.7 * to_core.dot(course);
                if worth > best.0 && !self.leads.is_spent(outlook, core, 170.0) {
                    best = (worth, Some((core, chance)));
                }
            },
        );
        let has_room = |&(core, _): &(Vec2, f64)| self.has_room_to_circle(outlook, core, 0.0, 25.0);
        self.probe.suspect = best.1.filter(has_room);
        // It has been through the core, and the lift was not worth a turn; or it has looked enough.
        let was_weak = |&(core, chance): &(Vec2, f64)| {
            chance > 0.5
                && self.glide.peak == 0.0
                && self.glide.was_in_lift
                && is_at(core + nose * THERE, 3.0 * THERE)
        };
        let tried = self
            .probe
            .suspect
            .filter(|it| was_weak(it) || self.probe.time_spent > MOST_TIME)
            .map(|(core, _)| core);
        let is_empty =
            self.probe.suspect.is_none() && self.probe.has_arrived && self.glide.peak == 0.0;
        if let Some(place) = tried.or(lead.filter(|_| is_empty).map(|lead| lead.at)) {
            self.leads.note(outlook, place, self.thermal_drift(), Finding::Nothing);
            (self.probe.suspect, self.probe.has_arrived, self.probe.time_spent) =
                (None, false, 0.0);
        }
        self.glide.was_in_lift = self.glide.peak > self.leads.usual_strength / 3.0;
        self.probe.reason = Some(match self.instruments.lift - self.leads.ambient {
            lift if lift > 0.3 => Reason::TouchedLift,
            _ if self.probe.has_arrived => Reason::NothingUnderCloud,
            _ => Reason::RingOfSink,
        });
    }
}

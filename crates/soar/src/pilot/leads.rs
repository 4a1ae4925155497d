//! Where to look for lift next: under clouds, under climbing gliders, and where it was before.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, cos, lerp, ramp};

use super::visits::Finding;
use super::{Outlook, Pilot};
use crate::{Cloud, Reason};

/// How far a pilot looks for signs of lift, in m, and how often, in seconds.
const RANGE: f64 = 2600.0;
const LOOK_TIME: f64 = 10.0;
/// It weighs no more signs than this, the best on their own.
const MOST_LEADS: usize = 12;
/// Signs this near to a place that it has tried are of the same thermal, in m.
const SAME_THERMAL: f64 = 280.0;
/// A cloud younger than this is still growing, in seconds.
const GROWING_TIME: f64 = 240.0;
/// A cloud is this old when its thermal dies, in seconds: near the ground, and just under it.
const CLOUD_LIFE: [f64; 2] = [625.0, 673.0];
/// The life that it expects of a thermal in which a glider is climbing, in seconds.
const OCCUPIED_LIFE: f64 = 400.0;
/// When low and when at ease: the chance of finding the core under a cloud, what a metre costs
/// that is off course and one that is merely further, and how much the next cloud on counts.
const FINDING: [f64; 2] = [0.66, 0.92];
const DETOUR_COST: [f64; 2] = [0.22, 0.58];
const DISTANCE_COST: [f64; 2] = [0.17, 0.082];
const CHAINING: [f64; 2] = [0.15, 0.32];
/// A metre off course costs this much more on a leg that the wind makes a fight.
const FIGHT_DETOUR_COST: f64 = 0.12;
/// A wide thermal is easier to find and to climb in: its worth grows this much faster than its width.
const WIDTH_WORTH: f64 = 0.395;
/// A lead is one whole chance of a climb if it is overhead with so many seconds left, and none if
/// it takes this share of the glide. Each metre off course counts as so many more.
const REACH: f64 = 0.68;
const GOOD_LIFE: f64 = 480.0;
const OFF_COURSE: f64 = 3.7;
/// With so many chances ahead it is half sure of a climb.
const EVEN_CHANCES: f64 = 0.37;
/// What turning right round costs, in metres of glide.
const SWERVE_COST: f64 = 100.0;

/// A sign of lift.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Lead {
    pub at: Vec2,
    pub reason: Reason,
    /// How long its thermal should yet last, in seconds.
    pub life: f64,
    /// How far out its place may be along each axis, in m.
    pub error: f64,
    /// How wide its thermal should be, as a multiple of the usual.
    pub width: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Leads {
    pub lead: Option<Lead>,
    /// From 0 to 1, how sure the signs ahead make it of another climb.
    pub prospect: f64,
    next_look: f64,
}

impl Pilot {
    /// Notes a place as tried, and drops the lead.
    pub(super) fn note_visit(&mut self, outlook: &Outlook, at: Vec2, drift: Vec2, found: Finding) {
        self.visits.note(outlook, at, drift, found);
        (self.leads.lead, self.leads.next_look) = (None, outlook.time);
    }

    /// Looks round now and then while it climbs, to know what it would be leaving for.
    pub(super) fn look_round(&mut self, outlook: &Outlook) {
        if outlook.time >= self.leads.next_look {
            self.leads.next_look = outlook.time + 2.0 * LOOK_TIME;
            self.choose_lead(outlook);
        }
    }

    /// Keeps the lead up to date, choosing anew every few seconds.
    pub(super) fn follow_leads(&mut self, outlook: &Outlook) {
        let (drift, dt) = (self.thermal_drift(), self.instruments.dt);
        if let Some(lead) = &mut self.leads.lead {
            (lead.at, lead.life) = (lead.at + drift * dt, lead.life - dt);
        }
        if outlook.time >= self.leads.next_look && !self.probe.is_under_way() {
            self.leads.lead = self.choose_lead(outlook);
            self.leads.next_look = outlook.time + LOOK_TIME;
        }
    }

    /// The first lead of the chain that gains most, less what it costs to fly, in metres of glide.
    fn choose_lead(&mut self, outlook: &Outlook) -> Option<Lead> {
        let (at, course, prize) =
            (outlook.at(), self.route.course, self.prize(outlook, self.day.strength));
        let [finding, per_detour, per_metre, chaining] =
            [FINDING, DETOUR_COST, DISTANCE_COST, CHAINING]
                .map(|[low, high]| lerp(low, high, self.stakes.ease));
        let per_detour = per_detour + FIGHT_DETOUR_COST * self.route.urgency;
        let cost =
            |hop: Vec2| hop.length() * (per_detour + per_metre) - hop.dot(course) * per_detour;
        let speed = self.cruising_speed(self.stakes.wanted_climb);

        // Each lead with what it is worth on arriving, the best from here first.
        let mut leads: ArrayVec<(Lead, f64), MOST_LEADS> = ArrayVec::new();
        let mut day = self.day.clone();
        let mut consider = |lead: Lead, sureness: f64| {
            let worth = sureness * prize.worth(lead.life - lead.at.distance(at) / speed);
            let net = worth - cost(lead.at - at);
            let place = leads.partition_point(|(rival, worth)| worth - cost(rival.at - at) > net);
            if place < MOST_LEADS && worth > 0.0 && self.can_use(outlook, &lead) {
                leads.truncate(MOST_LEADS - 1);
                leads.insert(place, (lead, worth));
            }
        };
        let mut nearest: Option<(f64, Cloud)> = None;
        outlook.clouds.near(at, RANGE, &mut |cloud| {
            let distance = cloud.position.truncate().distance(at);
            nearest = nearest.filter(|it| it.0 < distance).or(Some((distance, cloud)));
            day.see(&cloud, outlook.time, self.instruments.steady_wind);
            if let Some(lead) = self.cloud_lead(outlook, &cloud, distance) {
                consider(lead, finding * lerp(1.0, lead.width, WIDTH_WORTH));
            }
        });
        self.other_leads(outlook, consider);
        day.watch(outlook, nearest.map(|(_, cloud)| cloud));
        self.day = day;
        self.leads.prospect = self.prospect(outlook, leads.iter().map(|(lead, _)| lead), speed);

        // From the furthest along the course back, each gains a share of the best one beyond it.
        leads.sort_unstable_by(|a, b| {
            (b.0.at - at).dot(course).total_cmp(&(a.0.at - at).dot(course))
        });
        let mut best = (0.0, None);
        for index in 0..leads.len() {
            let lead = leads[index].0;
            let beyond = leads[..index].iter().map(|(next, worth)| worth - cost(next.at - lead.at));
            leads[index].1 += chaining * beyond.fold(0.0, f64::max);
            let turn = 1.0 - (lead.at - at).normalize_or_zero().dot(self.instruments.nose);
            let is_held = self.leads.lead.is_some_and(|held| held.at.distance(lead.at) < 100.0);
            let worth = leads[index].1 * if is_held { 1.1 } else { 1.0 };
            let net = worth - cost(lead.at - at) - 0.5 * SWERVE_COST * turn;
            if net > best.0 {
                best = (net, Some(lead));
            }
        }
        best.1
    }

    fn prospect<'a>(
        &self,
        outlook: &Outlook,
        leads: impl Iterator<Item = &'a Lead>,
        speed: f64,
    ) -> f64 {
        let glide = (outlook.senses.height - 100.0).max(1.0) * speed / self.sink_on_glide(speed);
        let chance = |lead: &Lead| {
            let hop = lead.at - outlook.at();
            let effort = hop.length() + OFF_COURSE * (hop.length() - hop.dot(self.route.course));
            ramp(lead.life - hop.length() / speed, 0.0, GOOD_LIFE)
                * ramp(effort, REACH * glide, 0.0)
        };
        let others = leads.filter(|lead| lead.at.distance(outlook.at()) > SAME_THERMAL);
        let chances: f64 = others.map(chance).sum();
        chances / (chances + EVEN_CHANCES)
    }

    fn cloud_lead(&self, outlook: &Outlook, cloud: &Cloud, distance: f64) -> Option<Lead> {
        let (settings, at) = (outlook.settings, cloud.position.truncate());
        let is_idle =
            outlook.task.is_empty() && outlook.senses.height > 2.5 * settings.pilot.save_height;
        if !settings.pilot.seeks_clouds || cloud.is_fading {
            return None;
        }
        if is_idle {
            let is_ahead = (at - outlook.at()).dot(self.route.course)
                > distance * cos(settings.wander.cloud_angle.to_radians());
            if !is_ahead || cloud.age > GROWING_TIME {
                return None;
            }
        }
        // A thermal dies from the bottom up. To a beginner all clouds look alike.
        let end =
            lerp(CLOUD_LIFE[0], CLOUD_LIFE[1], ramp(outlook.senses.height, 0.0, self.day.depth));
        let life = end - lerp(0.5 * end, cloud.age, self.def.skill);
        let width = lerp(1.0, self.day.width_under(cloud), self.def.skill);
        Some(Lead { at, reason: Reason::CloudAhead, life, error: 120.0, width })
    }

    /// Shows `consider` the gliders that climb and the lift that it left, each with how sure it is.
    fn other_leads(&self, outlook: &Outlook, mut consider: impl FnMut(Lead, f64)) {
        let (time, at) = (outlook.time, outlook.at());
        outlook.traffic.gaggles_near(time, at, 0.6 * RANGE, |member, gaggle| {
            let is_climbing =
                gaggle.climb > self.stakes.wanted_climb.max(0.3) && time - gaggle.time < 10.0;
            if outlook.settings.pilot.joins_gliders && member != outlook.me && is_climbing {
                let (at, reason) = (gaggle.centre_at(time), Reason::GliderClimbing);
                let below = ramp(gaggle.centre.z - outlook.altitude(), 300.0, 1000.0);
                consider(
                    Lead { at, reason, life: OCCUPIED_LIFE, error: 45.0, width: 1.0 },
                    lerp(1.3, 0.7, below),
                );
            }
        });
        for visit in self.visits.near(time, at, RANGE).filter(|it| it.finding == Finding::Good) {
            let (at, life) = (visit.place(time), 0.6 * OCCUPIED_LIFE - (time - visit.time));
            consider(
                Lead { at, reason: Reason::RememberedLift, life, error: 70.0, width: 1.0 },
                self.def.skill,
            );
        }
    }

    /// Whether it would arrive with room to circle, at a place that it has not just tried.
    fn can_use(&self, outlook: &Outlook, lead: &Lead) -> bool {
        let speed = 1.3 * self.def.polar.least_sink_speed() * self.instruments.scale;
        let seconds = lead.at.distance(outlook.at()) / speed;
        let arrival = outlook.altitude() - seconds * self.sink_on_glide(speed);
        // The climb has to keep ahead of the ground that it drifts over.
        let is_clear = |climbed: f64| {
            let there = lead.at + self.thermal_drift() * (seconds + climbed);
            arrival + 0.6 * self.usual_climb() * (climbed - 15.0)
                > outlook.site.country.floor(there) + 50.0
        };
        [15.0, 100.0, 200.0].into_iter().all(is_clear)
            && !self.visits.is_spent(outlook, lead.at, SAME_THERMAL)
    }
}

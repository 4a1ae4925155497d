//! Where to look for lift next: under clouds, under climbing gliders, and where it was before.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, cos, follow, lerp, pow, ramp};

use super::{Belief, Outlook, Pilot};
use crate::{Cloud, Reason};

/// How far a pilot looks for signs of lift, in m.
const RANGE: f64 = 2500.0;
/// Signs this near to a place that it has tried are of the same thermal, in m.
const SAME_THERMAL: f64 = 280.0;
/// A cloud younger than this is still growing, in seconds.
const GROWING_TIME: f64 = 240.0;
/// A cloud promises its most up to the first of these ages, and nothing from the second on.
const USEFUL_AGE: [f64; 2] = [140.0, 760.0];
/// This far above the height of a save, in m, it thinks only of its speed.
const EASY_HEIGHT: f64 = 1000.0;
/// When low and when at ease: what a sure thermal is worth, in metres of glide, and what a metre
/// costs that is off course, and that is merely further.
const THERMAL_WORTH: [f64; 2] = [2800.0, 700.0];
const DETOUR_COST: [f64; 2] = [0.3, 1.0];
const DISTANCE_COST: [f64; 2] = [0.6, 0.25];

/// A sign of lift.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Lead {
    pub at: Vec2,
    pub reason: Reason,
    /// About the chance that it leads to a climb.
    pub promise: f64,
    /// How far out its place may be along each axis, in m.
    pub error: f64,
}

/// A place that it has tried.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Visit {
    time: f64,
    at: Vec2,
    drift: Vec2,
    altitude: f64,
    finding: Finding,
}

/// What came of trying a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Finding {
    /// Nothing to turn in.
    Nothing,
    /// It circled, and left because the lift was poor.
    Poor,
    /// It circled, and left while the lift was still good.
    Good,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leads {
    pub lead: Option<Lead>,
    visits: [Option<Visit>; 6],
    next_look: f64,
    /// The base of the cloud above, if there is one.
    pub cloud_base: f64,
    /// How high above the ground the day's thermals reach.
    depth: f64,
    /// The day's usual climb, and the usual strength of its cores.
    usual_climb: f64,
    pub usual_strength: f64,
    /// The lift between thermals.
    pub ambient: f64,
    time_gliding: f64,
    /// How thermals move over the map, once it has seen a cloud do so or has climbed in one.
    drift: Option<Vec2>,
    /// The cloud that it is watching for that, and when it saw it there.
    watched: Option<(Cloud, f64)>,
}

impl Default for Leads {
    fn default() -> Self {
        Self {
            lead: None,
            visits: [None; 6],
            next_look: 0.0,
            cloud_base: f64::MAX,
            depth: 1400.0,
            usual_climb: 1.2,
            usual_strength: 2.8,
            ambient: 0.0,
            time_gliding: 0.0,
            drift: None,
            watched: None,
        }
    }
}

impl Leads {
    /// The place that it has tried near `at`, if any, with how long ago it left.
    fn visit_near(&self, time: f64, at: Vec2, range: f64) -> Option<(&Visit, f64)> {
        let visits = self.visits.iter().flatten().map(|visit| (visit, time - visit.time));
        let mut recent = visits.filter(|&(_, ago)| ago < 600.0);
        recent.find(|(it, ago)| (it.at + it.drift * *ago).distance_squared(at) < range * range)
    }

    /// Whether there is no point in trying the lift at a place again.
    pub(super) fn is_spent(&self, outlook: &Outlook, at: Vec2, range: f64) -> bool {
        self.visit_near(outlook.time, at, range).is_some_and(|(visit, _)| {
            outlook.altitude()
                > visit.altitude - if visit.finding == Finding::Good { 250.0 } else { 400.0 }
        })
    }

    /// Whether it has only just left the lift that it is in.
    pub(super) fn has_just_left(&self, outlook: &Outlook) -> bool {
        self.visit_near(outlook.time, outlook.at(), 170.0)
            .is_some_and(|(visit, ago)| ago < 60.0 && visit.finding != Finding::Nothing)
    }

    /// Notes a place as tried, and drops the lead.
    pub(super) fn note(&mut self, outlook: &Outlook, at: Vec2, drift: Vec2, finding: Finding) {
        let (time, altitude) = (outlook.time, outlook.altitude());
        self.visits.rotate_right(1);
        self.visits[0] = Some(Visit { time, at, drift, altitude, finding });
        (self.lead, self.next_look) = (None, time);
    }

    /// Learns the lift between thermals from a reading on a glide.
    pub(super) fn feel(&mut self, lift: f64, dt: f64) {
        self.time_gliding += dt;
        let (lift, memory) = (
            lift.clamp(self.ambient - 0.8, self.ambient + 0.8),
            (4.0 + self.time_gliding).min(150.0),
        );
        self.ambient = follow(self.ambient, lift, dt, memory).clamp(-1.0, 0.0);
    }
}

impl Pilot {
    /// How it expects a thermal to move over the map.
    pub(super) fn thermal_drift(&self) -> Vec2 {
        self.leads.drift.unwrap_or(self.instruments.steady_wind)
    }

    /// MacCready's setting: the climb that it can count on finding before it gets low. So it is
    /// the day's usual climb near the top of the thermals, and nothing near the ground.
    pub(super) fn climb_to_want(&self, outlook: &Outlook) -> f64 {
        let settings = &outlook.settings.pilot;
        let above_floor = outlook.altitude() - outlook.site.country.floor(outlook.at());
        let spare = outlook.senses.height.min(above_floor + 100.0) - settings.save_height;
        let band = (0.9 * (self.leads.depth - settings.save_height)).max(300.0);
        let boldness = settings.choosiness * lerp(0.5, 1.0, self.def.skill) * self.haste(outlook);
        self.confidence() * boldness * self.leads.usual_climb * pow(ramp(spare, 0.0, band), 0.65)
    }

    pub(super) fn remember_thermal(
        &mut self,
        outlook: &Outlook,
        belief: &Belief,
        reason: Reason,
        [spent, gained]: [f64; 2],
    ) {
        let leads = &mut self.leads;
        if spent > 45.0 {
            leads.usual_climb =
                follow(leads.usual_climb, gained / spent, spent, 900.0).clamp(0.4, 4.0);
            leads.usual_strength =
                follow(leads.usual_strength, belief.strength, spent, 900.0).max(1.5);
            let before = leads.drift.unwrap_or(belief.drift);
            leads.drift = Some(before.lerp(belief.drift, spent / (spent + 300.0)));
        }
        if gained > 200.0 && outlook.senses.height > leads.depth {
            leads.depth = outlook.senses.height;
        }
        let was_good =
            !matches!(reason, Reason::LostLift | Reason::LiftTooWeak | Reason::ThermalDied);
        leads.note(
            outlook,
            belief.centre,
            belief.drift,
            if was_good && gained > 30.0 { Finding::Good } else { Finding::Poor },
        );
    }

    /// Looks up now and then while it climbs.
    pub(super) fn watch_cloud_base(&mut self, outlook: &Outlook) {
        if outlook.time >= self.leads.next_look {
            let mut base = f64::MAX;
            outlook
                .clouds
                .near(outlook.at(), 500.0, &mut |cloud| base = base.min(cloud.position.z));
            (self.leads.cloud_base, self.leads.next_look) = (base, outlook.time + 10.0);
        }
    }

    /// Keeps the lead up to date, choosing anew every few seconds. `course` is a unit vector.
    pub(super) fn follow_leads(&mut self, outlook: &Outlook, course: Vec2) {
        let drift = self.thermal_drift() * self.instruments.dt;
        self.leads.lead = self.leads.lead.map(|lead| Lead { at: lead.at + drift, ..lead });
        if outlook.time < self.leads.next_look || self.probe.is_under_way() {
            return;
        }
        self.leads.next_look = outlook.time + 8.0;
        let (settings, at) = (&outlook.settings.pilot, outlook.at());
        let mut best: Option<(f64, Lead)> = None;
        let mut consider = |lead: Lead| {
            let worth = self.worth_of(outlook, &lead, course);
            if worth > best.map_or(0.0, |(worth, _)| worth) && self.can_use(outlook, &lead) {
                best = Some((worth, lead));
            }
        };
        let (mut nearest, mut overhead, mut seen_drift) = (f64::MAX, None, None);
        outlook.clouds.near(at, RANGE, &mut |cloud| {
            let distance = cloud.position.truncate().distance(at);
            if distance < nearest {
                (nearest, overhead) = (distance, Some(cloud));
            }
            if let Some((before, time)) = self
                .leads
                .watched
                .filter(|(it, time)| it.id == cloud.id && outlook.time > time + 1.0)
            {
                seen_drift =
                    Some((cloud.position - before.position).truncate() / (outlook.time - time));
            }
            self.cloud_lead(outlook, &cloud, distance, course).map(&mut consider);
        });
        outlook.traffic.gaggles_near(outlook.time, at, 0.6 * RANGE, |member, gaggle| {
            let is_climbing =
                gaggle.climb > self.wanted_climb.max(0.3) && outlook.time - gaggle.time < 10.0;
            if settings.joins_gliders && member != outlook.me && is_climbing {
                let promise =
                    lerp(1.5, 0.7, ramp(gaggle.centre.z - outlook.altitude(), 300.0, 1000.0));
                consider(Lead {
                    at: gaggle.centre_at(outlook.time),
                    reason: Reason::GliderClimbing,
                    promise,
                    error: 45.0,
                });
            }
        });
        for visit in
            self.leads.visits.iter().flatten().filter(|visit| visit.finding == Finding::Good)
        {
            let ago = outlook.time - visit.time;
            let promise = 1.2 * ramp(ago, 420.0, 0.0) * self.def.skill;
            consider(Lead {
                at: visit.at + visit.drift * ago,
                reason: Reason::RememberedLift,
                promise,
                error: 70.0,
            });
        }
        self.leads.lead = best.map(|(_, lead)| lead);
        self.leads.watched = overhead.map(|cloud| (cloud, outlook.time));
        // A cloud that stands still in a wind says nothing of how the air under it moves.
        let is_adrift = |drift: &Vec2| {
            drift.distance(self.instruments.steady_wind) < 1.5 + 0.5 * drift.length()
        };
        self.leads.drift = seen_drift.filter(is_adrift).or(self.leads.drift);
        let base = overhead.map(|cloud| cloud.position.z);
        self.leads.cloud_base = base.filter(|_| nearest < 500.0).unwrap_or(f64::MAX);
        if let Some(base) = base {
            let depth = base - (outlook.altitude() - outlook.senses.height);
            self.leads.depth = lerp(self.leads.depth, depth, 0.2);
        }
    }

    fn cloud_lead(
        &self,
        outlook: &Outlook,
        cloud: &Cloud,
        distance: f64,
        course: Vec2,
    ) -> Option<Lead> {
        let (settings, at) = (outlook.settings, cloud.position.truncate());
        let is_idle =
            outlook.task.is_empty() && outlook.senses.height > 2.5 * settings.pilot.save_height;
        if !settings.pilot.seeks_clouds || cloud.is_fading {
            return None;
        }
        if is_idle {
            let is_ahead = (at - outlook.at()).dot(course)
                > distance * cos(settings.wander.cloud_angle.to_radians());
            if !is_ahead || cloud.age > GROWING_TIME {
                return None;
            }
        }
        // The thermal under an old cloud has little life left, and dies from the bottom up.
        let life = ramp(cloud.age + distance / 14.0, USEFUL_AGE[1], USEFUL_AGE[0]);
        Some(Lead {
            at,
            reason: Reason::CloudAhead,
            promise: lerp(0.5, life, self.def.skill),
            error: 120.0,
        })
    }

    /// Under a blue sky the next thermal is a matter of luck, so it risks far less.
    fn confidence(&self) -> f64 {
        if self.leads.watched.is_some() { 1.0 } else { 0.3 }
    }

    /// From 0, when it needs lift at any price, to 1, when it has the height to think of its speed.
    pub(super) fn ease(&self, outlook: &Outlook) -> f64 {
        self.confidence()
            * ramp(outlook.senses.height - outlook.settings.pilot.save_height, 0.0, EASY_HEIGHT)
    }

    /// What a lead is worth, less what it costs to get there, in metres of glide.
    fn worth_of(&self, outlook: &Outlook, lead: &Lead, course: Vec2) -> f64 {
        let to_lead = lead.at - outlook.at();
        let (distance, ease) = (to_lead.length(), self.ease(outlook));
        let detour = distance - to_lead.dot(course);
        let swerve = 60.0 * (1.0 - to_lead.dot(self.instruments.nose) / distance.max(1.0));
        let is_held = self.leads.lead.is_some_and(|held| held.at.distance(lead.at) < 100.0);
        let [value, per_detour, per_metre] =
            [THERMAL_WORTH, DETOUR_COST, DISTANCE_COST].map(|[low, high]| lerp(low, high, ease));
        let value = value * (lead.promise + if is_held { 0.1 } else { 0.0 });
        value - swerve - detour * per_detour - distance * per_metre
    }

    /// Whether it would arrive with room to circle, at a place that it has not just tried.
    fn can_use(&self, outlook: &Outlook, lead: &Lead) -> bool {
        let speed = 1.3 * self.def.polar.least_sink_speed() * self.instruments.scale;
        let seconds = lead.at.distance(outlook.at()) / speed;
        let arrival = outlook.altitude() - seconds * (self.sink_at(speed) - self.leads.ambient);
        let there = lead.at + self.instruments.wind * (seconds + 15.0);
        lead.promise > 0.0
            && arrival > outlook.site.country.floor(there) + 50.0
            && !self.leads.is_spent(outlook, lead.at, SAME_THERMAL)
    }
}

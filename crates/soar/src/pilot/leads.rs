//! Where to look for lift next: under clouds, under climbing gliders, and where it was before.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, cos, follow, lerp, ramp};

use super::{Belief, Outlook, Pilot};
use crate::{Cloud, Reason};

/// How far a pilot looks for signs of lift, in m.
const RANGE: f64 = 2200.0;
/// Signs this near to a place that it has tried are of the same thermal, in m.
const SAME_THERMAL: f64 = 280.0;
/// A cloud younger than this is still growing, in seconds.
const GROWING_TIME: f64 = 240.0;

/// A sign of lift.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Lead {
    pub at: Vec2,
    pub reason: Reason,
    /// About the chance that it leads to a climb.
    promise: f64,
}

/// A place that it has tried.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Visit {
    time: f64,
    at: Vec2,
    drift: Vec2,
    altitude: f64,
    /// Whether it left while the lift was still good.
    was_good: bool,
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
    /// How thermals have been moving through the air.
    slip: Vec2,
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
            slip: Vec2::ZERO,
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
            outlook.altitude() > visit.altitude - if visit.was_good { 250.0 } else { 400.0 }
        })
    }

    /// Whether it has only just left the lift that it is in.
    pub(super) fn has_just_left(&self, outlook: &Outlook) -> bool {
        self.visit_near(outlook.time, outlook.at(), 170.0).is_some_and(|(_, ago)| ago < 60.0)
    }

    /// Notes a place as tried, and drops the lead.
    pub(super) fn note(&mut self, outlook: &Outlook, at: Vec2, drift: Vec2, was_good: bool) {
        let (time, altitude) = (outlook.time, outlook.altitude());
        self.visits.rotate_right(1);
        self.visits[0] = Some(Visit { time, at, drift, altitude, was_good });
        (self.lead, self.next_look) = (None, time);
    }

    /// Learns the lift between thermals from a reading on a glide.
    pub(super) fn feel(&mut self, lift: f64, dt: f64) {
        self.ambient = follow(self.ambient, lift.clamp(-1.5, 0.5), dt, 30.0).min(0.0);
    }
}

impl Pilot {
    /// How it expects a thermal to move over the map.
    pub(super) fn thermal_drift(&self) -> Vec2 {
        self.instruments.steady_wind + self.leads.slip
    }

    /// MacCready's setting: the climb that it can count on finding before it gets low. So it is
    /// the day's usual climb near the top of the thermals, and nothing near the ground.
    pub(super) fn climb_to_want(&self, outlook: &Outlook) -> f64 {
        let settings = &outlook.settings.pilot;
        let above_floor = outlook.altitude() - outlook.site.country.floor(outlook.at());
        let spare = outlook.senses.height.min(above_floor + 100.0) - settings.save_height;
        let band = (0.7 * (self.leads.depth - settings.save_height)).max(300.0);
        let boldness = settings.choosiness
            * lerp(0.5, 1.0, self.def.skill)
            * if outlook.task.is_empty() { 0.6 } else { 1.0 };
        boldness * self.leads.usual_climb * ramp(spare, 0.0, band).sqrt()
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
            let slip = (belief.drift - self.instruments.steady_wind).clamp_length_max(2.0);
            leads.slip = leads.slip.lerp(slip, spent / (spent + 300.0));
        }
        if gained > 200.0 && outlook.senses.height > leads.depth {
            leads.depth = outlook.senses.height;
        }
        let was_good =
            !matches!(reason, Reason::LostLift | Reason::LiftTooWeak | Reason::ThermalDied);
        leads.note(outlook, belief.centre, belief.drift, was_good && gained > 30.0);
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
        if outlook.time < self.leads.next_look {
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
        let (mut nearest, mut base) = (f64::MAX, None);
        outlook.clouds.near(at, RANGE, &mut |cloud| {
            let distance = cloud.position.truncate().distance(at);
            if distance < nearest {
                (nearest, base) = (distance, Some(cloud.position.z));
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
                });
            }
        });
        for visit in self.leads.visits.iter().flatten().filter(|visit| visit.was_good) {
            let ago = outlook.time - visit.time;
            let promise = 1.2 * ramp(ago, 420.0, 0.0) * self.def.skill;
            consider(Lead {
                at: visit.at + visit.drift * ago,
                reason: Reason::RememberedLift,
                promise,
            });
        }
        self.leads.lead = best.map(|(_, lead)| lead);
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
        let life = ramp(cloud.age + distance / 14.0, 650.0, 150.0);
        Some(Lead { at, reason: Reason::CloudAhead, promise: lerp(0.5, life, self.def.skill) })
    }

    /// What a lead is worth, less what it costs to get there, in metres of glide.
    fn worth_of(&self, outlook: &Outlook, lead: &Lead, course: Vec2) -> f64 {
        let to_lead = lead.at - outlook.at();
        let (distance, spare) =
            (to_lead.length(), outlook.senses.height - outlook.settings.pilot.save_height);
        let ease = ramp(spare, 0.0, 500.0);
        let detour = distance - to_lead.dot(course);
        let swerve = 60.0 * (1.0 - to_lead.dot(self.instruments.nose) / distance.max(1.0));
        let is_held = self.leads.lead.is_some_and(|held| held.at.distance(lead.at) < 100.0);
        let value = lerp(2000.0, 700.0, ease) * (lead.promise + if is_held { 0.1 } else { 0.0 });
        value - swerve - detour * lerp(0.3, 1.0, ease) - distance * lerp(1.0, 0.25, ease)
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

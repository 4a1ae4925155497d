//! Glides: along the route, to a sign of lift, round high ground, or low and looking for a save.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, direction, lerp};

use super::route::Route;
use super::{Outlook, Pilot, Wish};
use crate::{Mode, Reason};

/// How far ahead it looks at the terrain, in m.
const LOOKS: [f64; 5] = [80.0, 200.0, 350.0, 500.0, 900.0];
/// It cruises for this share of the climb that it wants, since a flatter glide finds more lift.
const RING_SHARE: f64 = 0.65;
/// It changes speed for this share of the lift and sink that it feels; the rest will not last.
const DOLPHIN_SHARE: f64 = 0.65;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Glide {
    /// The strongest lift since it flew into rising air.
    pub peak: f64,
    /// Whether it had been in clear lift a second ago.
    pub was_in_lift: bool,
    /// How far it is turned aside for high ground, in radians, and until when.
    detour: f64,
    next_look: f64,
}

impl Pilot {
    pub(super) fn glide(&mut self, outlook: &Outlook) -> Option<Wish> {
        if let Some(reason) = self.reason_to_land(outlook) {
            let mode = self.begin_approach(outlook);
            return self.switch(mode, reason);
        }
        self.leads.feel(self.instruments.lift, self.instruments.dt);
        let wants_lift = self.reason_to_pass_lift(outlook, 0.0).is_none();
        if wants_lift && self.is_time_to_turn_in(outlook) {
            return self.enter(outlook);
        }
        let (polar, scale) = (&self.def.polar, self.instruments.scale);
        let cruise = polar.speed_to_fly(scale, self.wanted_climb, self.leads.ambient, 0.0);
        let course = self.course(outlook, cruise);
        self.follow_leads(outlook, course);
        self.leads.lead.take_if(|_| !wants_lift);
        let suspect =
            if wants_lift { self.suspected_core(outlook, course) } else { self.probe.give_up() };
        let (lead, at) = (self.leads.lead, outlook.at());
        let aim = suspect.map(|(core, _)| core).or(lead.map(|lead| lead.at));
        let heading = aim.map_or(course, |aim| self.heading_for(aim - at, cruise));
        self.target = aim.or(Some(self.route.goal));
        let (mode, reason) = match (suspect, self.gliding_mode(outlook)) {
            (Some((_, reason)), _) => (Mode::Probe, reason),
            (None, mode) if self.mode == Mode::Probe => (mode, Reason::NothingFound),
            (None, Mode::Save) => (Mode::Save, Reason::Low),
            (None, mode) => (mode, lead.map_or(Reason::OnCourse, |lead| lead.reason)),
        };
        // A mode that has only just begun keeps its name, and so its reason, for a moment.
        if self.time_in_mode > 3.0 {
            self.switch(mode, reason);
        }
        Some(self.steer_glide(outlook, heading, suspect.is_some()))
    }

    /// The heading for something at `offset` that drifts as thermals do.
    fn heading_for(&self, offset: Vec2, speed: f64) -> Vec2 {
        let slip = self.thermal_drift() - self.instruments.wind;
        let is_there = offset.length() < 25.0;
        if is_there {
            self.instruments.nose
        } else {
            (offset.normalize() * speed + slip).normalize_or(self.instruments.nose)
        }
    }

    pub(super) fn gliding_mode(&self, outlook: &Outlook) -> Mode {
        let margin = if self.mode == Mode::Save { 30.0 } else { 0.0 };
        if outlook.senses.height < outlook.settings.pilot.save_height + margin {
            Mode::Save
        } else if self.leads.lead.is_some() {
            Mode::Cruise
        } else {
            Route::mode(outlook)
        }
    }

    fn steer_glide(&mut self, outlook: &Outlook, heading: Vec2, is_probing: bool) -> Wish {
        let (country, at) = (&outlook.site.country, outlook.at());
        let (scale, lift) = (self.instruments.scale, self.instruments.lift);
        let escape = country.escape(at).filter(|_| outlook.altitude() < country.floor(at) + 15.0);
        if let Some(track) = escape {
            let headwind = -self.instruments.wind.dot(track);
            let speed = self.def.polar.speed_to_fly(
                scale,
                0.0,
                self.instruments.slope_lift + lift,
                headwind,
            );
            return self.head(self.crab(track, speed), speed);
        }
        let felt = lerp(self.leads.ambient, lift, DOLPHIN_SHARE * self.def.skill);
        let speed = match country.barrier(at) {
            _ if is_probing => self.def.polar.speed_to_fly(scale, 0.0, felt, 0.0),
            None if self.mode == Mode::Save => self.def.polar.least_sink_speed() * scale,
            None => self.def.polar.speed_to_fly(scale, self.wanted_climb * RING_SHARE, felt, 0.0),
            Some(floor) => {
                let is_tight = outlook.altitude() < floor + outlook.settings.pilot.save_height;
                let headwind = if is_tight { -self.instruments.wind.dot(heading) } else { 0.0 };
                self.def.polar.speed_to_fly(scale, self.wanted_climb, felt, headwind.max(0.0))
            }
        };
        if outlook.time >= self.glide.next_look {
            self.glide.next_look = outlook.time + 1.0;
            self.glide.detour = self.detour(outlook, heading, speed);
        }
        self.head(heading.rotate(direction(self.glide.detour)), speed)
    }

    /// The least turn away from `heading`, in radians, with which it glides clear of high ground.
    fn detour(&self, outlook: &Outlook, heading: Vec2, speed: f64) -> f64 {
        let (country, at) = (&outlook.site.country, outlook.at());
        if outlook.altitude() > country.skyline(at) + 450.0 {
            return 0.0;
        }
        let sink = self.sink_at(speed) - self.leads.ambient;
        let cost = |turn: f64| {
            let velocity = heading.rotate(direction(turn)) * speed + self.instruments.wind;
            let shortfall = |far: f64| {
                let seconds = far / velocity.length().max(0.5 * speed);
                let barrier = country.barrier(at + velocity * seconds);
                let wanted = barrier.map_or(f64::MIN, |it| it + 35.0 + 0.03 * far);
                (wanted - (outlook.altitude() - sink * seconds)).max(0.0) * 200.0 / (far + 200.0)
            };
            let wavering = (turn - self.glide.detour).abs();
            LOOKS.map(shortfall).iter().sum::<f64>() + 12.0 * turn.abs() + 4.0 * wavering
        };
        if cost(0.0) <= 4.0 * self.glide.detour.abs() {
            return 0.0;
        }
        let turns = [0.0, 0.35, -0.35, 0.7, -0.7, 1.1, -1.1, 1.6, -1.6, 2.2, -2.2, 3.0];
        let costs = turns.map(|turn| (turn, cost(turn)));
        costs.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(turn, _)| turn)
    }

    /// Whether it has just passed the best of lift that is worth a turn.
    fn is_time_to_turn_in(&mut self, outlook: &Outlook) -> bool {
        let (settings, lift) = (&outlook.settings.pilot, self.instruments.lift);
        let is_low = outlook.senses.height < settings.save_height;
        let least = if is_low { settings.save_lift } else { settings.entry_lift };
        let peak = self.glide.peak.max(lift);
        self.glide.peak = if lift > least { peak } else { 0.0 };
        // A pass seldom goes through the middle, so it shows only a part of the core's lift.
        let wanted = least + 0.75 * self.wanted_climb;
        let has_peaked = lift < peak - 0.13 || lift > self.leads.usual_strength;
        let is_under_base =
            outlook.altitude() < self.leads.cloud_base - settings.cloud_clearance - 100.0;
        let is_time = peak > wanted
            && has_peaked
            && !self.probe.is_short_of_core(outlook.at(), self.instruments.nose)
            && is_under_base
            && !self.lookout.is_dodging()
            && !self.leads.has_just_left(outlook)
            && self.has_room_to_circle(
                outlook,
                outlook.at(),
                self.instruments.climb.min(0.5),
                15.0,
            );
        if is_time {
            self.glide.peak = 0.0;
        }
        is_time
    }
}

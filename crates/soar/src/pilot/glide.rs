//! Glides: along the route, to a sign of lift, round high ground, or low and looking for a save.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, direction, lerp};

use super::route::Route;
use super::{Outlook, Pilot, Wish};
use crate::{Mode, Reason, Turn};

/// It has arrived under a sign of lift this near to it, in m.
const ARRIVAL: f64 = 50.0;
/// The radius of a search, in m.
const PROBE_RADIUS: f64 = 120.0;
/// How far ahead it looks at the terrain, in m.
const LOOKS: [f64; 5] = [80.0, 200.0, 350.0, 500.0, 900.0];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Glide {
    /// The strongest lift since it flew into rising air.
    peak: f64,
    /// How far it is turned aside for high ground, in radians, and until when.
    detour: f64,
    next_look: f64,
    probe: Option<Probe>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Probe {
    centre: Vec2,
    turn: Turn,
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
        let lead = self.leads.lead;
        let mut heading = course;
        if let Some(lead) = lead {
            let to_lead = lead.at - outlook.at();
            let is_abeam =
                to_lead.length() < 3.0 * ARRIVAL && to_lead.dot(self.instruments.nose) < 0.0;
            heading = if to_lead.length() < ARRIVAL {
                self.instruments.nose
            } else {
                to_lead.normalize()
            };
            if is_abeam && self.glide.peak == 0.0 {
                if self.is_worth_probing(outlook) {
                    let turn = Turn::towards(self.hands.lifted_side);
                    return self.begin_probe(outlook, lead.at, turn, Reason::NothingUnderCloud);
                }
                self.leads.note(outlook, lead.at, self.thermal_drift(), false);
            }
        }
        self.target = Some(lead.map_or(self.route.goal, |lead| lead.at));
        let mode = self.gliding_mode(outlook);
        // A mode that has only just begun keeps its name, and so its reason, for a moment.
        if self.time_in_mode > 3.0 || mode == Mode::Save {
            let usual = if mode == Mode::Save { Reason::Low } else { Reason::OnCourse };
            self.switch(
                mode,
                lead.filter(|_| mode == Mode::Cruise).map_or(usual, |lead| lead.reason),
            );
        }
        Some(self.steer_glide(outlook, heading, wants_lift))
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

    fn steer_glide(&mut self, outlook: &Outlook, heading: Vec2, wants_lift: bool) -> Wish {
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
        // Only lift that lasts is worth slowing down for.
        let felt = lerp(self.leads.ambient, lift, 0.7 * self.def.skill);
        let speed = match country.barrier(at) {
            None if self.mode == Mode::Save => self.def.polar.least_sink_speed() * scale,
            None => self.def.polar.speed_to_fly(scale, self.wanted_climb * 1.0, felt, 0.0),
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
        let is_rising = lift > self.leads.ambient + 0.6 && !self.leads.has_just_left(outlook);
        if wants_lift && is_rising && self.glide.detour == 0.0 && outlook.senses.height > 100.0 {
            // Leaning towards the wing that lifts brings it nearer to the core.
            let lean = self.hands.lifted_side * self.def.skill * 8.0;
            return Wish::turning(lean, 0.3, speed);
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
        let wanted = least + 0.8 * self.wanted_climb;
        let has_peaked = lift < peak - 0.15 || lift > self.leads.usual_strength;
        let is_under_base =
            outlook.altitude() < self.leads.cloud_base - settings.cloud_clearance - 100.0;
        let is_time = peak > wanted
            && has_peaked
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

    /// A search makes no distance, so it is for a pilot who is getting low.
    pub(super) fn is_worth_probing(&self, outlook: &Outlook) -> bool {
        outlook.senses.height < outlook.settings.pilot.save_height + 400.0
            && self
                .glide
                .probe
                .is_none_or(|last| last.centre.distance(outlook.at()) > 3.0 * PROBE_RADIUS)
            && self.has_room_to_circle(outlook, outlook.at(), -1.5, 60.0)
    }

    pub(super) fn begin_probe(
        &mut self,
        outlook: &Outlook,
        centre: Vec2,
        turn: Turn,
        reason: Reason,
    ) -> Option<Wish> {
        let set = outlook.traffic.direction_at(outlook.time, centre, &outlook.settings.separation);
        self.glide.probe = Some(Probe { centre, turn: set.map_or(turn, |(_, turn)| turn) });
        self.switch(Mode::Probe, reason)
    }

    /// Flies one wide circle round the place where it expected lift.
    pub(super) fn probe(&mut self, outlook: &Outlook) -> Option<Wish> {
        let drift = self.thermal_drift();
        let probe =
            self.glide.probe.get_or_insert(Probe { centre: outlook.at(), turn: Turn::Right });
        probe.centre += drift * self.instruments.dt;
        let Probe { centre, turn } = *probe;
        self.target = Some(centre);
        if self.is_time_to_turn_in(outlook) {
            return self.enter(outlook);
        }
        let speed = self.def.polar.speed_to_fly(self.instruments.scale, 0.0, 0.0, 0.0);
        let has_room = self.has_room_to_circle(outlook, outlook.at(), -1.5, 20.0);
        if !has_room
            || self.time_in_mode > 0.9 * TAU * PROBE_RADIUS / speed && self.glide.peak == 0.0
        {
            self.leads.note(outlook, centre, drift, false);
            let reason = if has_room { Reason::NothingFound } else { Reason::HighGround };
            return self.switch(self.gliding_mode(outlook), reason);
        }
        let bank =
            self.bank_round(outlook, (centre, drift), PROBE_RADIUS, turn).clamp(0.0, Wish::GENTLE);
        Some(Wish::circling(bank.max(0.01) * turn.sign(), speed))
    }
}

//! Glides: along the route, to a sign of lift, round high ground, or low and looking for a save.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, direction, lerp};

use super::route::Route;
use super::{Outlook, Pilot, Wish};
use crate::{Mode, Reason};

/// How far ahead it looks at the terrain, in m.
const LOOKS: [f64; 5] = [80.0, 200.0, 350.0, 500.0, 900.0];
/// It cruises for a little more than the climb that it wants, since it usually gets more. It probes
/// for less, since a slower wing turns tighter.
const RING_SHARE: [f64; 2] = [1.1, 0.74];
/// It changes speed for this share of the lift and sink that it feels; the rest will not last.
const DOLPHIN_SHARE: f64 = 0.8;
/// It passes a lead this far to the nearer side, as a share of the doubt about its place. That is
/// shorter, and tells which side the ring of sink is on.
const AIM_OFF: f64 = 0.4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Glide {
    /// The strongest lift since it flew into rising air.
    pub peak: f64,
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
        self.day.feel(self.instruments.lift, self.instruments.lifted_side, self.instruments.dt);
        let wants_lift = self.reason_to_pass_lift(outlook, 0.0).is_none();
        if wants_lift && self.is_time_to_turn_in(outlook) {
            return self.enter(outlook);
        }
        self.follow_leads(outlook);
        self.leads.lead.take_if(|_| !wants_lift);
        let (lead, at) = (self.leads.lead, outlook.at());
        let ahead = lead.filter(|_| !self.probe.has_arrived).map(|lead| {
            let (aside, most) = (self.route.course.perp(), AIM_OFF * lead.error);
            lead.at + aside * (at - lead.at).dot(aside).clamp(-most, most)
        });
        let way_to = |aim: Vec2, from_here: Vec2| {
            if aim.distance(at) < 25.0 { from_here } else { (aim - at).normalize() }
        };
        let onward = ahead.map_or(self.route.course, |aim| way_to(aim, self.route.course));
        let suspect =
            if wants_lift { self.suspected_core(outlook, onward) } else { self.probe.give_up() };
        let core = suspect.map(|(core, _)| core);
        let way = core.map_or(onward, |core| way_to(core, self.instruments.nose));
        self.target = core.or(ahead).or(Some(self.route.goal));
        let hunch = suspect.filter(|&(_, reason)| lead.is_none_or(|lead| lead.reason != reason));
        let (mode, reason) = match (hunch, self.gliding_mode(outlook)) {
            (Some((_, reason)), _) => (Mode::Probe, reason),
            (None, mode) if self.mode == Mode::Probe => (mode, Reason::NothingFound),
            (None, Mode::Save) => (Mode::Save, Reason::Low),
            (None, mode) => (mode, lead.map_or(Reason::OnCourse, |lead| lead.reason)),
        };
        // A mode that has only just begun keeps its name, and so its reason, for a moment.
        if self.time_in_mode > 3.0 {
            self.switch(mode, reason);
        }
        Some(self.steer_glide(outlook, self.heading_for(way, outlook.senses.airspeed)))
    }

    /// The heading that goes a way among the thermals, which drift slower than the air.
    fn heading_for(&self, way: Vec2, speed: f64) -> Vec2 {
        let slip = self.thermal_drift() - self.instruments.wind;
        (way * speed.max(2.0 * slip.length()) + slip).normalize_or(way)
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

    fn steer_glide(&mut self, outlook: &Outlook, heading: Vec2) -> Wish {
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
        let felt = lerp(self.day.ambient, lift, DOLPHIN_SHARE * self.def.skill);
        let speed = match country.barrier(at) {
            None if self.mode == Mode::Save => self.def.polar.least_sink_speed() * scale,
            None => {
                let share = RING_SHARE[usize::from(self.mode == Mode::Probe)];
                self.def.polar.speed_to_fly(scale, self.stakes.wanted_climb * share, felt, 0.0)
            }
            Some(floor) => {
                let is_tight = outlook.altitude() < floor + outlook.settings.pilot.save_height;
                let headwind = if is_tight { -self.instruments.wind.dot(heading) } else { 0.0 };
                self.def.polar.speed_to_fly(
                    scale,
                    self.stakes.wanted_climb,
                    felt,
                    headwind.max(0.0),
                )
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
        let sink = self.sink_on_glide(speed);
        let cost = |turn: f64| {
            let velocity = heading.rotate(direction(turn)) * speed + self.instruments.wind;
            let shortfall = |far: f64| {
                let seconds = far / velocity.length().max(0.5 * speed);
                let barrier = country.barrier(at + velocity * seconds);
                let wanted = barrier.map_or(f64::MIN, |it| it + 35.0 + 0.03 * far);
                (wanted - (outlook.altitude() - sink * seconds)).max(0.0) * 200.0 / (far + 200.0)
            };
            let wavering = (turn - self.glide.detour).abs();
            LOOKS.into_iter().map(shortfall).sum::<f64>() + 12.0 * turn.abs() + 4.0 * wavering
        };
        if cost(0.0) <= 4.0 * self.glide.detour.abs() {
            return 0.0;
        }
        let turns = [0.0, 0.35, -0.35, 0.7, -0.7, 1.1, -1.1, 1.6, -1.6, 2.2, -2.2, 3.0];
        let costs = turns.map(|turn| (turn, cost(turn)));
        costs.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(turn, _)| turn)
    }
}

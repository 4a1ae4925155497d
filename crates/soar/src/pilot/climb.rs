//! Enters a thermal, centres it, and knows when to leave.

use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec2, atan, direction, follow, lerp, ramp, sincos, square};

use super::belief::{Hunch, Inference};
use super::probe::Probe;
use super::visits::Finding;
use super::{Belief, Outlook, Pilot, Wish};
use crate::settings::Centring;
use crate::traffic::Gaggle;
use crate::{Mode, Reason, Turn};

/// How hard it steers its circle onto the core. Much more, and the roll's lag makes it hunt.
const CENTRING_GAIN: f64 = 0.9;
/// The time that the wing takes to answer, and that the first turn holds its bank for, in seconds.
const ANSWER_TIME: f64 = 0.4;
const ENTRY_TIME: f64 = 1.4;
/// Reichmann's rule takes off this much bank for each m/s² at which the lift grows, in radians.
const REICHMANN_GAIN: f64 = 0.6;
/// It leaves once staying has cost this much height against the climb that it wants, in m.
const MOST_REGRET: f64 = 1.5;
/// The radius that it takes a core to have if it finds itself circling one, in m.
const UNKNOWN_RADIUS: f64 = 70.0;
/// The chance that a core slides off the expected drift: if clouds show that, and if none does.
const SLIDING_CHANCE: [f64; 2] = [0.1, 0.4];
/// It learns the day from a climb's mean, and for this share from its best.
const BEST_SHARE: f64 = 0.3;
/// An old climb is judged for this share by what it has given in so many seconds.
const TRUST: f64 = 0.86;
const AVERAGING: f64 = 7.2;
/// It stays in a climb this much weaker than it would stop for, in m/s.
const SLACK: f64 = 0.37;
/// What it takes for the 4/3 in the best bank.
const TIGHTNESS: f64 = 1.1;
/// It gives room to a glider whose gap will be this small in so many seconds. The gaps are in
/// units of the rule's height: where it begins to give, and where it has stopped climbing.
const STACK_TIME: f64 = 8.0;
const STACK_GAP: [f64; 2] = [3.0, 1.5];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Climb {
    pub belief: Belief,
    pub gaggle: Option<Gaggle>,
    turn: Turn,
    founded: f64,
    /// The time and altitude at which it turned in.
    entered: [f64; 2],
    /// The least that it takes the core's radius for. Gusts that it circles in make one seem narrow.
    least_radius: f64,
    /// The bank that it expects to climb best at.
    bank: f64,
    /// The climb that it expects when centred.
    promise: f64,
    /// The climb of the last circle or two.
    achieved: f64,
    /// The best that has been.
    best: f64,
    /// The height that it has lately lost against the climb that it wants.
    regret: f64,
    smoothed_lift: f64,
    /// How far a less skilled pilot's idea of the core is out, in units of its sloppiness.
    error: Vec2,
    /// For how long others have kept it from the core.
    hindered: f64,
    inference: Inference,
}

impl Default for Climb {
    fn default() -> Self {
        Self {
            belief: Belief { centre: Vec2::ZERO, drift: Vec2::ZERO, strength: 0.0, radius: 1.0 },
            gaggle: None,
            turn: Turn::Right,
            founded: 0.0,
            entered: [0.0; 2],
            least_radius: 0.0,
            bank: 0.0,
            promise: 0.0,
            achieved: 0.0,
            best: 0.0,
            regret: 0.0,
            smoothed_lift: 0.0,
            error: Vec2::ZERO,
            hindered: 0.0,
            inference: Inference::default(),
        }
    }
}

impl Pilot {
    pub(super) fn resume_circling(&mut self, outlook: &Outlook) -> Mode {
        let bank = outlook.senses.bank;
        self.begin_climb(outlook, Turn::towards(bank), 0.5 + 0.8 * bank.clamp(-0.5, 0.5), None);
        Mode::Circle
    }

    pub(super) fn begin_climb(
        &mut self,
        outlook: &Outlook,
        turn: Turn,
        left_chance: f64,
        radius: Option<f64>,
    ) {
        let felt = self.instruments.recent(outlook.settings.pilot.lift_memory);
        let latest = self.instruments.reading;
        let lately = felt.clone().filter(|reading| reading.time > outlook.time - 5.0);
        let peak = lately.fold(latest, |best, &it| if it.lift > best.lift { it } else { best });
        let hunch = Hunch {
            peak,
            along: self.instruments.nose,
            left_chance,
            radius: radius.unwrap_or(UNKNOWN_RADIUS),
            sliding_chance: SLIDING_CHANCE[usize::from(self.day.is_blue())],
            drift: self.thermal_drift(),
            strength: lerp(self.day.strength, peak.lift + 0.5, 0.5).max(peak.lift),
            ambient: self.day.ambient,
        };
        let mut inference = Inference::new(&hunch, felt.clone().next().unwrap_or(&latest).time);
        felt.for_each(|reading| inference.update(reading));
        self.climb = Climb {
            belief: inference.belief(),
            turn,
            founded: outlook.time,
            entered: [outlook.time, outlook.altitude()],
            least_radius: radius.unwrap_or(0.0),
            bank: 0.52,
            achieved: self.instruments.climb,
            smoothed_lift: self.instruments.lift,
            error: Vec2::new(self.stream.normal(), self.stream.normal()),
            inference,
            ..Climb::default()
        };
    }

    pub(super) fn circle(&mut self, outlook: &Outlook) -> Option<Wish> {
        let (settings, dt) = (&outlook.settings.pilot, self.instruments.dt);
        let speed = (self.circling_speed * self.instruments.scale)
            .max(self.stall_speed() * settings.stall_margin);
        let climb = &mut self.climb;
        climb.inference.update(&self.instruments.reading);
        climb.belief = climb.inference.belief();
        climb.achieved = follow(climb.achieved, self.instruments.climb, dt, AVERAGING);
        climb.best = climb.best.max(climb.achieved);
        self.target = Some(climb.belief.centre);
        let radius = self.choose_radius(speed, outlook);
        self.keep_to_one_direction(outlook);
        if let Some(reason) = self.reason_to_leave(outlook) {
            return self.leave_thermal(outlook, reason);
        }
        if self.mode == Mode::Enter && self.time_in_mode > 8.0 {
            self.switch(Mode::Circle, Reason::LiftHolds);
        }
        let give = self.room_to_give(outlook);
        let is_hindered = give > 1.0 || self.lookout.is_dodging();
        self.climb.hindered = (self.climb.hindered + if is_hindered { dt } else { -dt }).max(0.0);
        let bank = match settings.centring {
            _ if self.mode == Mode::Enter && self.time_in_mode < ENTRY_TIME => {
                settings.entry_bank.to_radians()
            }
            Centring::Reichmann if give == 0.0 => self.reichmann_bank(outlook, speed),
            _ => {
                let Belief { centre, drift, .. } = self.climb.belief;
                let centre = centre + self.sloppiness();
                self.bank_round(outlook, (centre, drift), radius + 45.0 * give, self.climb.turn)
            }
        };
        let bank = bank.min(settings.most_bank.to_radians()).max(settings.least_bank.to_radians());
        Some(Wish::circling(bank * self.climb.turn.sign(), speed * (1.0 + 0.25 * give.min(1.0))))
    }

    // The climb is  w(r) - s / cos^1.5 φ,  with  r = v² / (g sin φ).  For a bell of radius R it is
    // greatest where  tan² φ = 4/3 (w - ambient) (r / R)² / sink;  each thought steps towards that,
    // with a little less than 4/3, since it is never quite centred.
    fn choose_radius(&mut self, speed: f64, outlook: &Outlook) -> f64 {
        let (sin, cos) = sincos(self.climb.bank);
        let (radius, sink) =
            (square(speed) / (GRAVITY * sin), self.sink_at(speed) / (cos * cos.sqrt()));
        let climb = &mut self.climb;
        let lift = climb.inference.lift_at(&climb.belief, radius);
        let excess = (lift - self.day.ambient).max(0.0);
        let best = atan(
            (TIGHTNESS * excess / sink).sqrt() * radius
                / climb.belief.radius.max(climb.least_radius),
        );
        let best = lerp(0.35, best.clamp(0.35, 0.8), 0.5 + 0.5 * self.def.skill);
        let best = best.min(0.85 * outlook.settings.pilot.most_bank.to_radians());
        climb.bank = follow(climb.bank, best, self.instruments.dt, 4.0);
        climb.promise = lift - sink + self.instruments.slope_lift;
        radius
    }

    /// The bank, towards `turn`, that moves its circle onto a centre that has a drift.
    //
    // With a curvature k, the centre of a circle of radius r moves along the path at v (1 - k r).
    // So flattening while the wanted centre lies ahead, and steepening while it lies behind, closes
    // on it. It is Reichmann's rule, steered by the belief and not by the gusts.
    fn bank_round(
        &self,
        outlook: &Outlook,
        (centre, drift): (Vec2, Vec2),
        radius: f64,
        turn: Turn,
    ) -> f64 {
        let velocity = outlook.senses.ground_velocity - drift;
        let (speed, along) = (velocity.length(), velocity.normalize_or(self.instruments.nose));
        let inwards = along.perp() * turn.sign();
        let error = (centre - outlook.at() - inwards * radius) / radius;
        // The wing answers late, by when the path will have turned further.
        let ahead = error.dot(along) + error.dot(inwards) * (ANSWER_TIME * speed / radius);
        let curvature = (1.0 - CENTRING_GAIN * ahead) / radius;
        atan(curvature * square(speed) / GRAVITY)
    }

    /// Flattens as the lift grows, and shifts the circle towards the best of the lift remembered.
    fn reichmann_bank(&mut self, outlook: &Outlook, speed: f64) -> f64 {
        let (settings, instruments) = (&outlook.settings.pilot, &self.instruments);
        let growth = (instruments.reading.lift - self.climb.smoothed_lift) / (0.5 + instruments.dt);
        self.climb.smoothed_lift += growth * instruments.dt;
        let (felt, wind) = (instruments.recent(settings.lift_memory), instruments.wind);
        let weakest = felt.clone().map(|reading| reading.lift).fold(f64::MAX, f64::min);
        let (mut centre, mut total) = (outlook.at() * 1e-6, 1e-6);
        for reading in felt {
            let weight = 0.02 + square(reading.lift - weakest);
            (centre, total) = (
                centre + (reading.at + wind * (outlook.time - reading.time)) * weight,
                total + weight,
            );
        }
        let radius = square(speed) / (GRAVITY * sincos(settings.entry_bank.to_radians()).0);
        self.bank_round(outlook, (centre / total, wind), radius, self.climb.turn)
            - REICHMANN_GAIN * growth
    }

    /// How far from the believed core a less skilled pilot circles.
    fn sloppiness(&mut self) -> Vec2 {
        if self.def.skill == 1.0 {
            return Vec2::ZERO;
        }
        let share = (self.instruments.dt / 20.0).min(1.0);
        let jolt = direction(self.stream.between(0.0, std::f64::consts::TAU));
        self.climb.error = self.climb.error * (1.0 - share) + jolt * 2.0 * share.sqrt();
        self.climb.error * 24.0 * (1.0 - self.def.skill)
    }

    fn keep_to_one_direction(&mut self, outlook: &Outlook) {
        let (climb, &Outlook { time, traffic, settings, .. }) = (&mut self.climb, outlook);
        let Belief { centre, drift, .. } = climb.belief;
        let first = traffic.direction_at(time, centre, &settings.separation);
        if let Some(first) = first.filter(|&(founded, _)| founded <= climb.founded) {
            (climb.founded, climb.turn) = first;
        }
        let (centre, turn, founded) =
            (centre.extend(outlook.altitude()), climb.turn, climb.founded);
        climb.gaggle = Some(Gaggle { time, centre, drift, climb: climb.achieved, turn, founded });
    }

    /// How much to widen the circle so as to stay under the glider above: 0 not at all, 1 enough
    /// to stop climbing, and 2 enough to wait outside for one at the same height.
    fn room_to_give(&self, outlook: &Outlook) -> f64 {
        let (apart, centre) = (&outlook.settings.separation, self.climb.belief.centre);
        let mut give: f64 = 0.0;
        outlook.traffic.flying_near(outlook.me, centre, 200.0, |other| {
            let (reach, height) = match other.is_person {
                true => (apart.person_distance + 220.0, 1.3 * apart.person_height),
                false => (apart.bot_distance + 110.0, apart.bot_height),
            };
            let gap = other.position.z + other.velocity.z * (outlook.time - other.time)
                - outlook.altitude();
            let Some(since) = other.circling_since else { return };
            let has_right = other.is_person || since < self.climb.entered[0];
            let is_above = gap > if has_right { -1.6 * height } else { 0.8 * height };
            if is_above && other.position.truncate().distance(centre) < reach {
                let closing = (self.instruments.climb - other.velocity.z).max(-0.5);
                let soon = (gap - STACK_TIME * closing) / height;
                let level = if has_right { ramp(gap.abs() / height, 1.7, 1.2) } else { 0.0 };
                give = give.max(ramp(soon, STACK_GAP[0], STACK_GAP[1]) + level);
            }
        });
        give
    }

    fn reason_to_leave(&mut self, outlook: &Outlook) -> Option<Reason> {
        self.look_round(outlook);
        let (settings, climb) = (&outlook.settings.pilot, &self.climb);
        let spent = outlook.time - climb.entered[0];
        // A young climb is judged by what it promises, and an old one by what it gives.
        let trust = ramp(spent, 15.0, 50.0) * TRUST;
        let worth = lerp(climb.promise, climb.achieved, trust);
        let wanted = self.stakes.wanted_climb - SLACK;
        // One lull does not send it away.
        let regret = (climb.regret + (wanted - worth) * self.instruments.dt).max(0.0);
        let is_judged = spent > settings.patience && regret > MOST_REGRET;
        self.climb.regret = regret;
        let climb = &self.climb;
        if !self.has_room_to_circle(outlook, climb.belief.centre, climb.achieved, 0.0) {
            Some(Reason::HighGround)
        } else if outlook.altitude() > self.day.cloud_base - settings.cloud_clearance {
            Some(Reason::CloudBase)
        } else if let Some(reason) = self.reason_to_pass_lift(outlook, 40.0) {
            Some(reason)
        } else if climb.hindered > 20.0 {
            Some(Reason::Traffic)
        } else if !is_judged || worth >= wanted {
            None
        } else if climb.best > 0.5 && worth < 0.4 * climb.best && spent > 30.0 {
            Some(Reason::ThermalDied)
        } else {
            Some(if worth < -0.5 { Reason::LostLift } else { Reason::LiftTooWeak })
        }
    }

    fn leave_thermal(&mut self, outlook: &Outlook, reason: Reason) -> Option<Wish> {
        let Climb { belief, entered: [time, altitude], .. } = self.climb;
        let (spent, gained) = (outlook.time - time, outlook.altitude() - altitude);
        if spent > 45.0 {
            let rate = lerp(gained / spent, self.climb.best, BEST_SHARE);
            self.day.climbed(rate + self.stakes.circling_loss, belief.drift, spent);
        }
        if gained > 200.0 {
            self.day.depth =
                self.day.depth.max(outlook.senses.height + outlook.settings.pilot.cloud_clearance);
        }
        let was_poor =
            matches!(reason, Reason::LostLift | Reason::LiftTooWeak | Reason::ThermalDied);
        let finding = if was_poor || gained < 30.0 { Finding::Poor } else { Finding::Good };
        self.note_visit(outlook, belief.centre, belief.drift, finding);
        self.probe = Probe::default();
        self.switch(self.gliding_mode(outlook), reason)
    }

    /// Whether a circle at a place stays clear of the ground as it drifts, with `spare` metres more.
    pub(super) fn has_room_to_circle(
        &self,
        outlook: &Outlook,
        centre: Vec2,
        climb: f64,
        spare: f64,
    ) -> bool {
        let (country, altitude) = (&outlook.site.country, outlook.altitude() - spare);
        let is_clear = |seconds: f64| {
            let barrier = country.barrier(centre + self.instruments.wind * seconds);
            barrier.is_none_or(|it| altitude + (0.8 * climb).max(-1.0) * seconds > it + 40.0)
        };
        outlook.senses.height - spare > outlook.settings.pilot.landing_height
            && (altitude > country.skyline(centre) + 80.0
                || [0.0, 8.0, 16.0, 30.0].into_iter().all(is_clear))
    }
}

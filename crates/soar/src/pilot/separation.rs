//! Keeps clear of other gliders and of the ground.
//!
//! The pilot foresees its own path and those of its neighbours. If its wish would bring it too
//! near, it tries a fan of turns, with and without a dive, and takes the least disturbing that
//! is clear. All paths are in the moving air, where a steady turn is a circle.

use std::f64::consts::PI;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use sparring_core::math::{GRAVITY, Vec2, Vec3, direction, lerp, ramp, square, tan, wrap_angle};

use super::{Outlook, Pilot, Wish};
use crate::Mode;
use crate::traffic::Sighting;

/// The time between the points of a path, in seconds, and the most points.
const STEP: f64 = 1.2;
const POINTS: usize = 20;
/// The time of each point.
const SECONDS: [f64; POINTS] = {
    let (mut seconds, mut index) = ([0.0; POINTS], 0);
    while index < POINTS {
        seconds[index] = (index + 1) as f64 * STEP;
        index += 1;
    }
    seconds
};
/// The terrain is looked at over this many points.
const GROUND_POINTS: usize = 8;
const MOST_THREATS: usize = 6;
/// The bank of a dodge, in radians (42°), and what a dive adds to its speed.
const DODGE_BANK: f64 = 0.73;
const DIVE: f64 = 1.45;
const TURNS: [f64; 11] = [0.0, -0.4, 0.4, -0.9, 0.9, -1.5, 1.5, -2.2, 2.2, -3.0, 3.0];
/// A path with less danger than this is clear.
const TOLERATED: f64 = 0.02;
/// The room that it plans for, as a multiple of the rule's: giving way, and with the right of way.
const ROOM: [f64; 2] = [1.5, 1.3];
/// How fast its doubt about a bot's place grows, and a person's: across and in height, in m/s.
const BOT_DOUBT: Vec2 = Vec2::new(1.5, 0.5);
const PERSON_DOUBT: Vec2 = Vec2::new(7.0, 2.2);
/// That is for a person no faster than this, in m/s.
const USUAL_SPEED: f64 = 16.0;

/// Places relative to where the pilot is now.
type Path = [Vec3; POINTS];

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lookout {
    dodge: Option<Dodge>,
}

impl Lookout {
    pub(super) fn is_dodging(&self) -> bool {
        self.dodge.is_some()
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Dodge {
    heading: f64,
    dives: bool,
}

/// A glider that could come near.
struct Threat {
    path: Path,
    points: usize,
    /// The room to leave it, across and in height, and how much more for each second ahead.
    room: Vec2,
    doubt: Vec2,
    weight: f64,
    /// Its height above the pilot now, if the two may yet come to climb alike.
    level: Option<f64>,
}

/// What the pilot has to keep clear of.
struct Hazards {
    threats: ArrayVec<Threat, { MOST_THREATS + 2 }>,
    /// The height to keep over the ground, if it is near enough to matter.
    clearance: Option<f64>,
    points: usize,
}

impl Pilot {
    /// The wish itself if it is safe, or else the way out.
    pub(super) fn look_out(&mut self, outlook: &Outlook, wish: Wish) -> Wish {
        let (last, mut hazards) = (
            self.lookout.dodge.take(),
            Hazards { threats: ArrayVec::new(), clearance: None, points: 0 },
        );
        self.find_hazards(outlook, &mut hazards);
        if hazards.points == 0 {
            return wish;
        }
        let wished = self.danger(outlook, &hazards, wish, false, |_| false);
        if wished < if last.is_some() { 0.5 * TOLERATED } else { TOLERATED } {
            return wish;
        }
        let (senses, top) = (outlook.senses, self.def.polar.top_speed() * self.instruments.scale);
        let most_bank = lerp(0.2, DODGE_BANK, ramp(senses.height, 5.0, 30.0));
        let mut best = (wished, wish, None);
        for dives in [false, true].into_iter().filter(|&dives| !dives || senses.height > 80.0) {
            let speed = if dives { (DIVE * wish.speed).min(top) } else { wish.speed };
            let held = last.map(|last| wrap_angle(last.heading - senses.heading));
            for turn in TURNS.into_iter().chain(held) {
                let strayed = (turn - wish.turn.clamp(-1.5, 1.5)).abs().min(PI);
                let wavered = held.map_or(0.0, |held| (turn - held).abs());
                let changed = last.is_some_and(|last| last.dives != dives);
                // Two who meet head on both go right.
                let nuisance = 0.012 * strayed
                    + 0.02 * wavered
                    + 0.003 * turn.signum()
                    + 0.03 * f64::from(u8::from(dives) + u8::from(changed));
                if nuisance < best.0 {
                    let way_out = Wish { turn, ..Wish::turning(2.0 * turn, most_bank, speed) };
                    let is_beaten = |danger| nuisance + danger >= best.0;
                    let cost = nuisance + self.danger(outlook, &hazards, way_out, true, is_beaten);
                    if cost < best.0 {
                        best =
                            (cost, way_out, Some(Dodge { heading: senses.heading + turn, dives }));
                    }
                }
            }
        }
        self.lookout.dodge = best.2;
        best.1
    }

    fn find_hazards(&self, outlook: &Outlook, hazards: &mut Hazards) {
        let (senses, settings) = (outlook.senses, &outlook.settings.separation);
        let is_near_ground = outlook.altitude() < outlook.site.country.skyline(outlook.at()) + 40.0
            && senses.height < 250.0;
        let is_landing = self.mode == Mode::Land && self.approach.is_final;
        // An approach is meant to come down, and would be driven off a field on a hilltop.
        let share = if self.mode == Mode::Land { 0.5 } else { 1.0 };
        let ground = (Some(share * outlook.settings.ridge.least_height), GROUND_POINTS);
        if is_near_ground && !is_landing && !self.takeoff.is_climbing_out() {
            (hazards.clearance, hazards.points) = ground;
        }
        // Coming up to the height at which the rule begins, it has to be clear already.
        if senses.height < settings.least_height * if is_landing { 1.0 } else { 0.6 } {
            return;
        }
        let mut nearest: ArrayVec<(f64, Sighting), MOST_THREATS> = ArrayVec::new();
        let range = settings.bot_distance + 28.0 * settings.bot_time;
        outlook.traffic.flying_near(outlook.me, outlook.at(), range, |other| {
            let Some(urgency) = self.urgency(outlook, other) else { return };
            let place = nearest.partition_point(|(rival, _)| *rival < urgency);
            if place < MOST_THREATS {
                nearest.truncate(MOST_THREATS - 1);
                nearest.insert(place, (urgency, *other));
            }
        });
        // Straight out from the launch is clear of the hill, but a dodge from there may not be.
        if self.takeoff.is_climbing_out() && !nearest.is_empty() {
            (hazards.clearance, hazards.points) = ground;
        }
        for (_, other) in &nearest {
            let threat = self.foresee(outlook, other);
            hazards.points = hazards.points.max(threat.points);
            hazards.threats.push(threat);
        }
        // A person may turn back at any moment, so the air where they are now is theirs too.
        for (_, person) in nearest.iter().filter(|(_, other)| other.is_person).take(2) {
            let velocity = self.instruments.wind.extend(person.velocity.z);
            hazards.threats.push(self.foresee(outlook, &Sighting { velocity, ..*person }));
        }
    }

    /// How soon another glider could be too near, in seconds, if within the time looked ahead.
    #[inline]
    fn urgency(&self, outlook: &Outlook, other: &Sighting) -> Option<f64> {
        let apart = &outlook.settings.separation;
        let (distance, height, time) = match other.is_person {
            true => {
                let brisk = self.briskness(other);
                (
                    apart.person_distance + 150.0 * brisk,
                    3.0 * apart.person_height * brisk,
                    apart.person_time,
                )
            }
            false => (1.5 * apart.bot_distance, 1.7 * apart.bot_height, apart.bot_time),
        };
        let gap = other.position - outlook.senses.position;
        let closing = (self.instruments.climb - other.velocity.z) * gap.z.signum();
        let vertical = (gap.z.abs() - height) / (closing.max(0.0) + 0.8);
        if vertical > time {
            return None;
        }
        let speeds =
            outlook.senses.airspeed + (other.velocity.truncate() - self.instruments.wind).length();
        let soonest = vertical.max((gap.truncate().length() - distance) / speeds.max(1.0));
        (soonest < time).then_some(if other.is_person { soonest - time } else { soonest })
    }

    /// How much further than a hang glider a person can get from their path. A faster aircraft
    /// turns as quickly, and has more speed to pull up with.
    fn briskness(&self, person: &Sighting) -> f64 {
        let speed = (person.velocity.truncate() - self.instruments.wind).length();
        (speed / USUAL_SPEED).clamp(1.0, 2.5)
    }

    fn foresee(&self, outlook: &Outlook, other: &Sighting) -> Threat {
        let apart = &outlook.settings.separation;
        let (is_circling, gap) =
            (other.circling_since.is_some(), other.position.z - outlook.altitude());
        // Whoever is circling has the right of way, and of two the upper. It gives way only late.
        let has_right = self.mode == Mode::Circle && (!is_circling || gap < 0.0);
        let bot_room = Vec2::new(apart.bot_distance, apart.bot_height);
        let (room, doubt, time, weight) = match (other.is_person, has_right) {
            (true, _) => {
                let room = Vec2::new(apart.person_distance, apart.person_height) * ROOM[0];
                (room, PERSON_DOUBT * self.briskness(other), apart.person_time, 4.0)
            }
            (false, true) => (bot_room * ROOM[1], Vec2::ZERO, 0.6 * apart.bot_time, 1.0),
            (false, false) => (bot_room * ROOM[0], BOT_DOUBT, apart.bot_time, 1.0),
        };
        let points = ((time / STEP).ceil() as usize).min(POINTS);
        let mut at =
            other.position + other.velocity * (outlook.time - other.time) - outlook.senses.position;
        let mut velocity = other.velocity.truncate() - self.instruments.wind;
        let half_turn = direction(0.5 * STEP * other.turn_rate);
        let mut path = [Vec3::ZERO; POINTS];
        for (index, point) in path[..points].iter_mut().enumerate() {
            // Only circling goes on; any other turn is soon over.
            let half_turn = if is_circling || index < 2 { half_turn } else { Vec2::X };
            velocity = velocity.rotate(half_turn);
            at += velocity.extend(other.velocity.z) * STEP;
            (*point, velocity) = (at, velocity.rotate(half_turn));
        }
        // Whoever flies into another's thermal, or into the same one, starts to climb with it.
        let is_joining = self.mode == Mode::Probe || is_circling != (self.mode == Mode::Circle);
        let level = (is_joining && !other.is_person).then_some(gap);
        Threat { path, points, room, doubt, weight, level }
    }

    fn own_path(&self, outlook: &Outlook, wish: Wish, is_dodge: bool, points: usize) -> Path {
        let (senses, climb) = (outlook.senses, self.instruments.climb);
        let bank = if self.mode.is_circling() && !is_dodge {
            lerp(wish.bank, 0.5_f64.copysign(wish.bank), 0.5)
        } else {
            wish.bank
        };
        let turn_step = STEP * GRAVITY * tan(bank) / wish.speed.max(5.0);
        let steps = (wish.turn / turn_step).abs().max(1.0).min(POINTS as f64).ceil();
        let half_turn =
            direction(0.5 * if wish.turn.is_finite() { wish.turn / steps } else { turn_step });
        // Speed is paid for with height, and flying straight on leaves a thermal behind.
        let gained = (wish.speed - senses.airspeed).max(0.0);
        let (mut drop, sink) = (gained * wish.speed / GRAVITY, self.sink_at(wish.speed));
        let later = match is_dodge && self.mode.is_circling() {
            true => self.instruments.slope_lift + self.day.ambient - sink,
            false if wish.speed == self.wish.speed => climb,
            false => climb - (sink - self.sink_at(self.wish.speed)),
        };
        // The wing takes a moment to answer, in which it goes on as it is banked.
        let mut heading = self
            .instruments
            .nose
            .rotate(direction(0.5 * GRAVITY * (senses.bank - bank) / wish.speed.max(5.0)));
        let (mut path, mut at) = ([Vec3::ZERO; POINTS], Vec3::ZERO);
        let mut index = 0.0;
        for point in &mut path[..points] {
            let half_turn = if index < steps { half_turn } else { Vec2::X };
            let settled = if index < 4.0 { index / 4.0 } else { 1.0 };
            index += 1.0;
            heading = heading.rotate(half_turn);
            at += (heading * lerp(senses.airspeed, wish.speed, settled))
                .extend(lerp(climb, later, settled))
                * STEP;
            at.z -= 0.3 * drop;
            (*point, heading, drop) = (at, heading.rotate(half_turn), 0.7 * drop);
        }
        path
    }

    /// How deep into anybody's room a way of flying leads. What comes sooner counts for more.
    /// The sum only grows, so it is cut short once it `is_enough`.
    fn danger(
        &self,
        outlook: &Outlook,
        hazards: &Hazards,
        wish: Wish,
        is_dodge: bool,
        is_enough: impl Fn(f64) -> bool,
    ) -> f64 {
        let path = self.own_path(outlook, wish, is_dodge, hazards.points);
        let mut danger = 0.0;
        for threat in &hazards.threats {
            let points = path.iter().zip(&threat.path[..threat.points]);
            for ((mine, theirs), seconds) in points.zip(&SECONDS) {
                let (gap, room) = (*theirs - *mine, threat.room + threat.doubt * seconds);
                let across = gap.truncate().length_squared();
                if across >= square(room.x) {
                    continue;
                }
                let above =
                    threat.level.map_or(gap.z, |now| 0f64.max(now.min(gap.z)).min(now.max(gap.z)));
                if above.abs() < room.y {
                    let depth = (1.0 - across.sqrt() / room.x) * (1.0 - square(above / room.y));
                    danger += threat.weight * depth * (1.0 + 4.0 * depth) * 4.0 / (4.0 + seconds);
                }
            }
            if is_enough(danger) {
                return danger;
            }
        }
        let Some(clearance) = hazards.clearance else { return danger };
        // Low over a slope, it is enough not to get any lower.
        let clearance = clearance.min(outlook.senses.height);
        for (point, seconds) in path[..GROUND_POINTS].iter().zip(&SECONDS) {
            let at = outlook.at() + point.truncate() + self.instruments.wind * seconds;
            let lack =
                1.0 - (outlook.altitude() + point.z - outlook.site.height(at)) / clearance.max(5.0);
            if lack > 0.0 {
                danger += square(lack) * 40.0 / (4.0 + seconds);
                if is_enough(danger) {
                    break;
                }
            }
        }
        danger
    }
}

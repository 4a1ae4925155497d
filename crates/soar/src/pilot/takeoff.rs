//! On foot: waits its turn, walks up, runs, and climbs out.

use serde::{Deserialize, Serialize};
use sparring_core::math::{Vec2, angle_between, direction};

use super::{Outlook, Pilot, Wish};
use crate::{Controls, Mode, Reason};

/// It holds the launch's heading for this long after lift-off, in seconds.
const CLIMB_OUT_TIME: f64 = 8.0;
/// A run that has not lifted by now has failed, in seconds.
const RUN_TIME: f64 = 9.0;
/// It waits no longer than this for bots to clear the air in front, in seconds.
const MOST_HOLD: f64 = 20.0;
/// It is at its place within this distance, in m.
const AT_PLACE: f64 = 1.0;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Takeoff {
    /// It does not run before this time.
    retry_at: f64,
    /// For how long it has stood ready.
    held: f64,
    has_just_lifted_off: bool,
}

impl Takeoff {
    pub(super) fn is_climbing_out(&self) -> bool {
        self.has_just_lifted_off
    }
}

impl Pilot {
    pub(super) fn move_on_foot(&mut self, outlook: &Outlook, last: Controls) -> Controls {
        let ahead = direction(outlook.site.launch().heading);
        if self.mode.is_airborne() {
            let is_skimming = last.run && outlook.senses.ground_velocity.length() > 2.0;
            let (mode, reason) = match is_skimming {
                true => (Mode::Run, Reason::ClearToLaunch),
                false => (Mode::Landed, Reason::TouchedDown),
            };
            self.switch(mode, reason);
            self.target = None;
        }
        match (self.mode, outlook.turnstile.place) {
            (Mode::Run, _) if self.time_in_mode < RUN_TIME => {
                Controls { run: true, pitch: 0.1, ..self.face(ahead) }
            }
            (Mode::Run, _) => {
                self.takeoff.retry_at = outlook.time + outlook.settings.launch.retry_time;
                self.switch(Mode::Wait, Reason::RunFailed);
                Controls::default()
            }
            (Mode::Landed, _) | (_, None) => Controls::default(),
            (_, Some(place)) => self.take_place(outlook, place, last.walk),
        }
    }

    fn take_place(&mut self, outlook: &Outlook, place: usize, is_walking: bool) -> Controls {
        let (settings, ahead) =
            (&outlook.settings.launch, direction(outlook.site.launch().heading));
        let is_up = place == 0 && outlook.time >= self.takeoff.retry_at;
        let (mode, reason) =
            if is_up { (Mode::Walk, Reason::FirstInQueue) } else { (Mode::Wait, Reason::Queueing) };
        self.switch(mode, reason);
        let mut spot = outlook.site.waiting_place(place).position.truncate();
        for person in outlook.traffic.people().filter(|person| !person.is_flying && place > 0) {
            let away = spot - person.position.truncate();
            spot += away.normalize_or(-ahead) * (settings.place_clearance - away.length()).max(0.0);
        }
        self.target = Some(spot);
        let to_spot = spot - outlook.at();
        if to_spot.length() > AT_PLACE * if is_walking { 0.5 } else { 1.0 } {
            let is_facing = to_spot.normalize().dot(self.instruments.nose) > 0.85;
            return Controls { walk: is_facing, ..self.face(to_spot) };
        }
        let is_ready =
            is_up && outlook.turnstile.may_run && self.instruments.nose.dot(ahead) > 0.995;
        self.takeoff.held = if is_ready { self.takeoff.held + self.instruments.dt } else { 0.0 };
        // The moment that it takes to lift the wing lets a person who joins now go first.
        if is_ready
            && self.time_in_mode > 0.5
            && outlook.site.headwind() >= -settings.most_tailwind
            && self.is_air_clear(outlook, ahead)
        {
            self.switch(Mode::Run, Reason::ClearToLaunch);
        }
        self.face(ahead)
    }

    fn face(&self, heading: Vec2) -> Controls {
        let roll = (1.5 * angle_between(self.instruments.nose, heading)).clamp(-1.0, 1.0);
        Controls { roll, ..Controls::default() }
    }

    /// Whether nobody will be where it comes out, before it is high enough to give way.
    fn is_air_clear(&self, outlook: &Outlook, ahead: Vec2) -> bool {
        let (apart, mut is_clear) = (&outlook.settings.separation, true);
        outlook.traffic.flying_near(outlook.me, outlook.at(), 400.0, |other| {
            let (distance, height) = match other.is_person {
                true => (2.0 * apart.person_distance, 2.5 * apart.person_height),
                false if self.takeoff.held > MOST_HOLD => return,
                false => (1.6 * apart.bot_distance, 2.0 * apart.bot_height),
            };
            for seconds in [0.0, 4.0, 8.0, 12.0] {
                let mine = outlook.senses.position + (ahead * 6.0 * seconds).extend(0.5 * seconds);
                let gap = other.position + other.velocity * seconds - mine;
                is_clear &= gap.truncate().length() > distance || gap.z.abs() > height;
            }
        });
        is_clear
    }

    pub(super) fn lift_off(&mut self) {
        self.takeoff.has_just_lifted_off = true;
        self.route.restart(0);
        self.switch(Mode::Cruise, Reason::LiftedOff);
    }

    /// Flies straight out with speed in hand, and then takes to the ridge if the wind is on it.
    pub(super) fn climb_out(&mut self, outlook: &Outlook) -> Wish {
        if self.time_in_mode >= CLIMB_OUT_TIME {
            self.takeoff.has_just_lifted_off = false;
            self.choose_beat(outlook).map(|mode| self.switch(mode, Reason::WindOnSlope));
        }
        let (ahead, speed) = (direction(outlook.site.launch().heading), 1.3 * self.stall_speed());
        let speed = speed.max(1.4 * self.instruments.wind.length());
        self.target = Some(outlook.at() + ahead * 200.0);
        let turn = angle_between(self.instruments.nose, self.crab(ahead, speed));
        Wish::turning(turn, (0.03 * outlook.senses.height).clamp(0.05, Wish::GENTLE), speed)
    }
}

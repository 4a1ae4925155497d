//! Telling a car that has left the track, or fallen silent, from one that is between two pieces.

use serde::{Deserialize, Serialize};
use sparring_core::math::{follow, lerp};

use crate::layout::Piece;
use crate::protocol::{Command, Notification};

/// Seconds without a reading that mean a departure, by the tightness of the piece.
const BLANK: [f64; 3] = [0.9, 1.2, 1.8];
/// They are this few if the last three pieces took under this long each, as no real ones do.
const BLANK_WHEN_RACING: f64 = 0.3;
const IMPLAUSIBLE_PIECE: f64 = 0.25;
/// Seconds after moving off in which nothing is held against a car.
const GRACE: f64 = 3.0;
/// Seconds without a new piece that mean a car is stuck, if it is commanded above this speed.
const STUCK: f64 = 3.0;
const READING_SPEED: f64 = 0.2;
/// Seconds without a notification that mean the link is down.
const SILENCE: f64 = 1.0;
/// Motion this far from its mean is a knock, and this many knocks in quick succession a shake.
const KNOCK: f64 = 40.0;
const SHAKE: f64 = 2.5;

sparring_core::named! {
    /// Why a car must not drive on.
    pub enum Trouble {
        /// It reads no track.
        OffTrack = "off_track",
        /// It reaches no new piece.
        Stuck = "stuck",
        /// Nothing is heard from it.
        Silent = "silent",
    }
}

/// Watches one car's notifications.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Watchdog {
    latest: Option<(f64, Notification)>,
    /// The times of the last four joints, oldest first.
    joints: [Option<f64>; 4],
    /// These three count only the seconds in which the car should have been reading.
    blank_for: f64,
    same_for: f64,
    moving_for: f64,
    mean_motion: [f64; 2],
    /// Recent knocks, fading.
    knocks: f64,
    /// The best charge in each of the last few seconds.
    charges: [(u32, f64); 5],
}

impl Watchdog {
    /// Takes in a notification. True if the car has just been knocked.
    pub fn hear(&mut self, now: f64, news: &Notification) -> bool {
        let (then, before) = self.latest.replace((now, *news)).unwrap_or((now, *news));
        if news.counter != before.counter {
            self.joints.rotate_left(1);
            (self.joints[3], self.same_for) = (Some(now), 0.0);
        }
        if self.is_reading() {
            self.blank_for = 0.0;
        }
        let (second, best) = &mut self.charges[now as usize % 5];
        *best = if *second == now as u32 { best.max(news.charge()) } else { news.charge() };
        *second = now as u32;

        let mut jolt = 0.0;
        for (mean, motion) in self.mean_motion.iter_mut().zip([news.surge, news.sway]) {
            jolt += (f64::from(motion) - *mean).abs();
            *mean = lerp(*mean, f64::from(motion), 0.2);
        }
        self.knocks = follow(self.knocks, 0.0, now - then, 0.5) + f64::from(jolt > KNOCK);
        jolt > KNOCK
    }

    /// Judges a car that has driven with `command` for `dt`. `patience` multiplies the times.
    pub fn check(
        &mut self,
        (now, dt): (f64, f64),
        command: &Command,
        piece: Piece,
        patience: f64,
    ) -> Option<Trouble> {
        if self.latest.is_none_or(|(heard, _)| now - heard > SILENCE) {
            return Some(Trouble::Silent);
        }
        self.moving_for = if command.step == 0 { 0.0 } else { self.moving_for + dt };
        if command.speed() > READING_SPEED {
            self.same_for += dt;
            self.blank_for += dt * f64::from(!self.is_reading() && command.lamps.head);
        }
        let three_pieces = self.joints[3].zip(self.joints[0]).map(|(last, first)| last - first);
        let is_racing = three_pieces.is_some_and(|time| time < 3.0 * IMPLAUSIBLE_PIECE);
        let allowed =
            if is_racing { BLANK_WHEN_RACING } else { BLANK[usize::from(piece.tightness())] };
        if self.moving_for < GRACE {
            None
        } else if self.blank_for > patience * allowed {
            Some(Trouble::OffTrack)
        } else {
            (self.same_for > patience * STUCK).then_some(Trouble::Stuck)
        }
    }

    /// Gives a car that has been put back a clean record.
    pub(crate) fn pardon(&mut self) {
        (self.blank_for, self.same_for, self.joints) = (0.0, 0.0, [None; 4]);
    }

    /// Whether its latest notification had the code of a piece.
    pub(crate) fn is_reading(&self) -> bool {
        self.latest.is_some_and(|(_, news)| Piece::from_code(news.code).is_some())
    }

    /// Whether it has read nothing for so long that more speed may help, but not for much longer.
    pub fn is_straining(&self) -> bool {
        (0.25..=0.7).contains(&self.blank_for)
    }

    /// Whether somebody is shaking it.
    pub fn is_shaken(&self) -> bool {
        self.knocks > SHAKE
    }

    /// Its battery's charge from 0 to 1: the best of the last 5 s, as it sags under load.
    pub fn charge(&self) -> Option<f64> {
        let (heard, _) = self.latest?;
        let recent = self.charges.iter().filter(|(second, _)| heard - f64::from(*second) < 5.0);
        recent.map(|&(_, charge)| charge).reduce(f64::max)
    }
}

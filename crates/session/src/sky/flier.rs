//! One glider of a session, whoever flies it.

use serde::{Deserialize, Serialize};
use sparring_core::arena::Id;
use sparring_core::math::{Vec3, angle_of};
use sparring_sim::sky::{Footing, Glider, Probe};
use sparring_soar::queue::Phase;
use sparring_soar::{Controls, Pose};

use super::PilotResult;

/// Who moves a glider.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// A bot, in the physics.
    Bot,
    /// A person, in the physics, through [`set_controls`](super::SkySession::set_controls).
    Person,
    /// The scene's recorded flight.
    Recorded,
    /// A person elsewhere, through [`set_pose`](super::SkySession::set_pose).
    Remote,
    /// Nobody: the person has left, and the index is free for the next.
    Empty,
}

/// A glider and its pilot.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Flier {
    /// What the sky calls it.
    pub id: Id,
    /// What results and replays call it.
    pub name: String,
    /// Of its sail, as `0xRRGGBB`.
    pub colour: u32,
    /// Who moves it.
    pub seat: Seat,
    /// Its bot's skill.
    pub skill: Option<f64>,
    /// The truth, as of its last step of physics.
    pub glider: Glider,
    /// What its pilot has set for the next step.
    pub controls: Controls,
    /// The time of its last step, and the time at which its next is due.
    pub(super) clock: [f64; 2],
    pub(super) tally: Tally,
    #[serde(skip)]
    pub(super) probe: Probe,
}

/// What a flier has done so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub result: PilotResult,
    /// The height gained while circling, and the time that it took.
    pub climbed: [f64; 2],
    /// The turnpoints reached on this flight.
    pub turnpoints: usize,
    pub took_off: f64,
    /// Its position at the last sample, if it was flying.
    pub sampled: Option<Vec3>,
}

impl Flier {
    /// Whether a bot flies it.
    pub fn is_bot(&self) -> bool {
        self.seat == Seat::Bot
    }

    /// Whether it is off the ground.
    pub fn is_flying(&self) -> bool {
        self.glider.footing == Footing::Flying
    }

    /// How many turnpoints it has reached on this flight, or on its last.
    pub fn turnpoints(&self) -> usize {
        self.tally.turnpoints
    }

    /// Where it is at the session's `time`. A far glider steps seldom, and is carried on from there.
    pub fn pose(&self, time: f64) -> Pose {
        Pose { position: self.position(time), heading: angle_of(self.glider.nose) }
    }

    #[inline]
    pub(super) fn position(&self, time: f64) -> Vec3 {
        self.glider.position + self.glider.velocity * (time - self.clock[0]).min(1.0)
    }

    /// What a person in this glider is doing, as far as the queue cares.
    pub(super) fn phase(&self) -> Phase {
        match self.glider.footing {
            Footing::Standing | Footing::Walking => Phase::Waiting,
            Footing::Running => Phase::Running,
            Footing::Flying => Phase::Flying,
            Footing::Landed | Footing::Crashed => Phase::Away,
        }
    }
}

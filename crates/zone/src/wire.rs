//! The messages, in postcard's encoding. Each is whole in itself, so that any may be lost.
//!
//! A glider's numbers are bounded integers, so none can be out of range or not a number. Bytes after
//! the last field are passed over, which is where a later release adds its own.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sparring_core::math::wrap_angle;

use crate::{Craft, Doing, LARGEST_MESSAGE, MOST_BOTS, MemberId};

/// The first byte of every message. Members of different versions keep apart.
const VERSION: u8 = 1;
/// Steps in a metre or in a metre a second, and in a radian or a radian a second.
const PER_METRE: f64 = 50.0;
const PER_RADIAN: f64 = 500.0;

/// Why a message was passed over. The zone is as it was before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ZoneError {
    /// It cannot be read.
    #[error("a member sent a malformed message")]
    Malformed,
    /// It is of another version of the protocol.
    #[error("a member's messages are in format {0}; update Sparring to read them")]
    OtherVersion(u8),
    /// Its sender's [`world`](crate::Identity::world) or conditions differ.
    #[error("a member flies in another world")]
    OtherWorld,
    /// Its sender would be one too many.
    #[error("the zone is full")]
    Full,
}

/// Milliseconds.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Time(i64);

/// What a member says, ten times a second.
#[derive(Serialize, Deserialize)]
pub(crate) struct Message<Queue> {
    pub(crate) world: u32,
    pub(crate) conditions: Option<u32>,
    /// By the sender's own clock.
    pub(crate) stamp: Time,
    /// By the zone's, as the sender has it.
    pub(crate) clock: Time,
    pub(crate) name: String,
    pub(crate) follows: Option<MemberId>,
    pub(crate) craft: Option<Packed>,
    pub(crate) lead: Option<Lead<Queue>>,
}

/// What only the leader says.
#[derive(Serialize, Deserialize)]
pub(crate) struct Lead<Queue> {
    pub(crate) term: u32,
    pub(crate) followers: u8,
    /// One member's last stamp, plus the time since it came: from it, that member has the round trip.
    pub(crate) echo: Option<(MemberId, Time)>,
    pub(crate) bots: Vec<Packed>,
    pub(crate) queue: Option<Queue>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Packed {
    position: [i32; 3],
    velocity: [i16; 3],
    angles: [i16; 3],
    doing: Doing,
    life: u8,
}

impl From<f64> for Time {
    fn from(seconds: f64) -> Self {
        Self((1e3 * seconds).round() as i64)
    }
}

impl From<Time> for f64 {
    fn from(Time(milliseconds): Time) -> Self {
        milliseconds as f64 / 1e3
    }
}

impl From<Craft> for Packed {
    fn from(craft: Craft) -> Self {
        let angles = [wrap_angle(craft.heading), craft.bank, craft.turn_rate];
        Self {
            position: craft.position.map(|it| (PER_METRE * it).round() as i32),
            velocity: craft.velocity.map(|it| (PER_METRE * it).round() as i16),
            angles: angles.map(|it| (PER_RADIAN * it).round() as i16),
            doing: craft.doing,
            life: craft.life,
        }
    }
}

impl From<Packed> for Craft {
    fn from(Packed { position, velocity, angles, doing, life }: Packed) -> Self {
        let [heading, bank, turn_rate] = angles.map(|it| f64::from(it) / PER_RADIAN);
        let position = position.map(|it| f64::from(it) / PER_METRE);
        let velocity = velocity.map(|it| f64::from(it) / PER_METRE);
        Self { position, velocity, heading, bank, turn_rate, doing, life }
    }
}

impl<Queue: Serialize + DeserializeOwned> Message<Queue> {
    /// A queue that does not fit is left out, so that the bots still go.
    pub(crate) fn encode(mut self) -> Vec<u8> {
        let bytes = postcard::to_extend(&self, vec![VERSION]).unwrap_or_default();
        let fits = (1..=LARGEST_MESSAGE).contains(&bytes.len());
        let queue = self.lead.as_mut().and_then(|lead| lead.queue.take());
        if fits || queue.is_none() { bytes } else { self.encode() }
    }

    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, ZoneError> {
        match bytes {
            [VERSION, rest @ ..] if bytes.len() <= LARGEST_MESSAGE => postcard::from_bytes(rest)
                .ok()
                .filter(|it: &Self| it.lead.as_ref().is_none_or(|it| it.bots.len() <= MOST_BOTS))
                .ok_or(ZoneError::Malformed),
            [..=VERSION, ..] | [] => Err(ZoneError::Malformed),
            &[later, ..] => Err(ZoneError::OtherVersion(later)),
        }
    }
}

//! One sky for several people, over the game's own network.

mod host;

use sparring_zone::{Change, MOST_BOTS, SharedSky, ZoneError};

use self::host::Game;
use super::sky::refusal;
use super::{PilotId, Sky};
use crate::{Error, ErrorKind};

/// Where to draw a glider that another member flies.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RemoteGlider {
    /// What this member's sky calls it.
    pub pilot: PilotId,
    /// Whose it is, unless it is a bot's.
    pub member: Option<u32>,
    /// Where the pilot is.
    pub position: [f64; 3],
    /// Over the ground.
    pub velocity: [f64; 3],
    /// Where the nose points.
    pub forward: [f64; 3],
    /// In radians, positive with the pilot's left wing down.
    pub bank: f64,
    /// Whether the feet are on the ground.
    pub on_ground: bool,
}

/// Something that the game must act on. A variant may gain fields, so end each pattern with `..`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's own comment explains its fields")]
pub enum ZoneEvent {
    /// The glider of `member` has appeared. The zone has added it to the sky as `pilot`.
    #[non_exhaustive]
    Joined { member: u32, pilot: PilotId },
    /// It has gone, and the zone has taken it out of the sky.
    #[non_exhaustive]
    Left { member: u32, pilot: PilotId },
    /// This member now leads. Put the bots where [`Zone::gliders`] has them, and fly them on.
    #[non_exhaustive]
    TookOver {},
    /// This member now follows `member`. Stop flying the bots, and draw [`Zone::gliders`].
    #[non_exhaustive]
    Following { member: u32 },
}

/// One member's view of a sky that up to 12 people share. It touches no socket and no clock.
///
/// One member leads: it flies the bots, and keeps the clock and the queue. When it goes, another
/// takes over. In each frame, [`receive`](Self::receive) what has come, step the sky,
/// [`step`](Self::step) the zone, and send its [`message`](Self::message) to all the others.
/// Messages may be late, lost, repeated or out of order. `now` is in seconds, by any clock of the
/// member's own that does not go back.
#[derive(Clone, Debug)]
pub struct Zone {
    shared: SharedSky,
    site: u64,
    gliders: Vec<RemoteGlider>,
    message: Vec<u8>,
}

/// # Membership
impl Zone {
    /// Joins, with `player` as this member's own glider. Every member must have made the same site,
    /// and added as many bots. `member` is a number that no other member has or has had.
    pub fn new(
        sky: &Sky,
        player: PilotId,
        member: u32,
        name: &str,
        now: f64,
    ) -> Result<Self, Error> {
        sky.inner.phase(player.0).map_err(refusal)?;
        let shared = SharedSky::new(&sky.inner, player.0, (member, name), None, checked(now)?);
        let bots = shared.bots().len();
        if bots > MOST_BOTS {
            let text = format!("the sky has {bots} bots, but a zone carries {MOST_BOTS}");
            return Err(Error::new(ErrorKind::Input, text));
        }
        Ok(Self { shared, site: sky.site, gliders: Vec::new(), message: Vec::new() })
    }

    /// Tells that a member has gone, if the network knows. It spares the wait for its silence.
    pub fn depart(&mut self, now: f64, member: u32) -> Result<(), Error> {
        self.shared.zone.handle_departure(checked(now)?, member);
        Ok(())
    }

    /// Goes on under a new number, after the network was lost.
    pub fn rejoin(&mut self, now: f64, member: u32) -> Result<(), Error> {
        self.shared.zone.rejoin(checked(now)?, member);
        Ok(())
    }
}

/// # Each frame
impl Zone {
    /// Takes in a message from another member. One that is refused changes nothing.
    pub fn receive(&mut self, now: f64, member: u32, message: &[u8]) -> Result<(), Error> {
        self.shared.zone.handle_message(checked(now)?, member, message).map_err(|error| {
            let is_foreign = matches!(error, ZoneError::OtherVersion(_) | ZoneError::OtherWorld);
            Error::new(if is_foreign { ErrorKind::Mismatch } else { ErrorKind::Input }, error)
        })
    }

    /// Brings the other people into the sky, and takes from it what this member has to tell. Call
    /// it after each step of the sky, and at least ten times a second.
    pub fn step(&mut self, sky: &mut Sky, now: f64) -> Result<(), Error> {
        self.check(sky)?;
        self.shared.zone.handle_timeout(checked(now)?);
        self.gliders.clear();
        let mut game = Game { sky: &mut sky.inner, axes: sky.axes, gliders: &mut self.gliders };
        self.shared.bring_in(&mut game, now).map_err(refusal)?;
        self.shared.give_out(&game, now);
        self.message = self.shared.zone.poll_transmit().unwrap_or_default();
        Ok(())
    }

    /// What to send to every other member after this step. It is empty in most frames.
    pub fn message(&self) -> &[u8] {
        &self.message
    }

    /// What happened in the last step, in order.
    pub fn events(&self) -> impl Iterator<Item = ZoneEvent> {
        self.shared.changes().iter().map(|change| match *change {
            Change::Joined(member, id) => ZoneEvent::Joined { member, pilot: PilotId(id) },
            Change::Left(member, id) => ZoneEvent::Left { member, pilot: PilotId(id) },
            Change::TookOver => ZoneEvent::TookOver {},
            Change::Following(member) => ZoneEvent::Following { member },
        })
    }

    /// The gliders that others fly, as of the last step: the other people's and, unless this member
    /// has been leading, the bots'. None jumps, unless it is sent back to the launch.
    pub fn gliders(&self) -> impl Iterator<Item = RemoteGlider> {
        self.gliders.iter().copied()
    }
}

/// # Reading the zone
impl Zone {
    /// Whether this member leads, and so must fly the bots.
    pub fn leads(&self) -> bool {
        self.shared.zone.leads()
    }

    /// Who leads, as far as this member knows.
    pub fn leader(&self) -> Option<u32> {
        self.shared.zone.leader()
    }

    /// The clock that all members share. Make the air a function of it, and it needs no messages.
    pub fn clock(&self, now: f64) -> Result<f64, Error> {
        Ok(self.shared.zone.clock(checked(now)?))
    }

    /// What another member calls itself. It has no control characters, but is anybody's text.
    pub fn member_name(&self, member: u32) -> Result<String, Error> {
        let unknown = || Error::new(ErrorKind::Id, format!("member {member} is not in the zone"));
        self.shared.name_of(member).map(str::to_owned).ok_or_else(unknown)
    }

    /// A bot's or a person's place in the leader's queue, from 0, as it was last sent.
    pub fn place_in_queue(&self, pilot: PilotId) -> Result<Option<usize>, Error> {
        let is_person = self.shared.people().any(|(_, id)| id == pilot.0);
        if !is_person && !self.shared.bots().contains(&pilot.0) {
            return Err(Error::new(
                ErrorKind::Id,
                "this pilot is not in this zone, or has left it",
            ));
        }
        Ok(self.shared.place_in_queue(pilot.0))
    }

    /// Once this has passed, nothing in a step can fail half way.
    fn check(&self, Sky { inner: sky, site, .. }: &Sky) -> Result<(), Error> {
        let has_people = self.shared.people().all(|(_, id)| sky.phase(id).is_ok());
        let has_bots = self.shared.bots().iter().all(|&id| sky.report(id).is_ok());
        if has_people && has_bots && *site == self.site {
            return Ok(());
        }
        let text = "this is not the sky that the zone was made with, or a pilot has been removed";
        Err(Error::new(ErrorKind::Mismatch, text))
    }
}

fn checked(now: f64) -> Result<f64, Error> {
    if now.abs() < 1e12 {
        return Ok(now);
    }
    Err(Error::new(ErrorKind::Input, format!("the time is {now}, but must be under 1e12 s")))
}

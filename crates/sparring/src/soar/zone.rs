//! One sky for several people, over the game's own network.

mod craft;

use sparring_core::arena::Id;
use sparring_core::random::Fingerprint;
use sparring_soar::queue::Queue;
use sparring_zone::{self as inner, Identity, MOST_BOTS, Who, ZoneError};

use self::craft::{Doing, craft_of, senses_of};
use super::sky::refusal;
use super::{PilotId, Sky};
use crate::{Axes, Error, ErrorKind};

pub use self::craft::RemoteGlider;

/// Something that the game must act on. A variant may gain fields, so end each pattern with `..`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    inner: inner::Zone<Queue<Who>>,
    axes: Axes,
    site: u64,
    bots: Vec<Id>,
    player: Id,
    own: Option<inner::Craft>,
    guests: Vec<(u32, Id)>,
    gliders: Vec<RemoteGlider>,
    events: Vec<ZoneEvent>,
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
        let bots: Vec<_> = sky.inner.members().filter(|&id| sky.inner.report(id).is_ok()).collect();
        if bots.len() > MOST_BOTS {
            let text = format!("the sky has {} bots, but a zone carries {MOST_BOTS}", bots.len());
            return Err(Error::new(ErrorKind::Input, text));
        }
        let (site, mut world) = (sky.inner.site().fingerprint(), Fingerprint::default());
        world.add(&site.to_le_bytes());
        world.add(&[bots.len() as u8]);
        let identity = Identity::new(member, name, world.value() as u32);
        Ok(Self {
            inner: inner::Zone::new(identity, checked(now)?),
            axes: sky.axes,
            site,
            bots,
            player: player.0,
            own: None,
            guests: Vec::new(),
            gliders: Vec::new(),
            events: Vec::new(),
            message: Vec::new(),
        })
    }

    /// Tells that a member has gone, if the network knows. It spares the wait for its silence.
    pub fn depart(&mut self, now: f64, member: u32) -> Result<(), Error> {
        self.inner.handle_departure(checked(now)?, member);
        Ok(())
    }

    /// Goes on under a new number, after the network was lost.
    pub fn rejoin(&mut self, now: f64, member: u32) -> Result<(), Error> {
        self.inner.rejoin(checked(now)?, member);
        Ok(())
    }
}

/// # Each frame
impl Zone {
    /// Takes in a message from another member. One that is refused changes nothing.
    pub fn receive(&mut self, now: f64, member: u32, message: &[u8]) -> Result<(), Error> {
        self.inner.handle_message(checked(now)?, member, message).map_err(|error| {
            let is_foreign = matches!(error, ZoneError::OtherVersion | ZoneError::OtherWorld);
            Error::new(if is_foreign { ErrorKind::Mismatch } else { ErrorKind::Input }, error)
        })
    }

    /// Brings the other people into the sky, and takes from it what this member has to tell. Call
    /// it after each step of the sky, and at least ten times a second.
    pub fn step(&mut self, sky: &mut Sky, now: f64) -> Result<(), Error> {
        self.check(sky)?;
        self.inner.handle_timeout(checked(now)?);
        self.events.clear();
        self.gliders.clear();
        while let Some(event) = self.inner.poll_event() {
            self.events.extend(match event {
                inner::Event::TookOver => Some(ZoneEvent::TookOver {}),
                inner::Event::Following(member) => Some(ZoneEvent::Following { member }),
                _ => None,
            });
        }
        self.seat_guests(sky, now)?;
        let took_over = self.leads() && self.events.contains(&ZoneEvent::TookOver {});
        if took_over || !self.leads() {
            let told = self.bots.iter().zip(self.inner.bots(now));
            self.gliders.extend(told.map(|(&id, it)| RemoteGlider::new(id, None, &it, self.axes)));
        }
        if took_over {
            self.take_over(sky, now)?;
        } else if self.leads() {
            self.lead(sky, now);
        }
        self.own = craft_of(&sky.inner, self.player, self.own);
        self.inner.publish_own(now, self.own);
        self.message = self.inner.poll_transmit().unwrap_or_default();
        Ok(())
    }

    /// What to send to every other member after this step. It is empty in most frames.
    pub fn message(&self) -> &[u8] {
        &self.message
    }

    /// What happened in the last step, in order.
    pub fn events(&self) -> impl Iterator<Item = ZoneEvent> {
        self.events.iter().copied()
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
        self.inner.leads()
    }

    /// Who leads, as far as this member knows.
    pub fn leader(&self) -> Option<u32> {
        self.inner.leader()
    }

    /// The clock that all members share. Make the air a function of it, and it needs no messages.
    pub fn clock(&self, now: f64) -> Result<f64, Error> {
        Ok(self.inner.clock(checked(now)?))
    }

    /// What another member calls itself. It has no control characters, but is anybody's text.
    pub fn member_name(&self, member: u32) -> Result<String, Error> {
        let found = self.inner.members().iter().find(|it| it.id() == member);
        let unknown = || Error::new(ErrorKind::Id, format!("member {member} is not in the zone"));
        found.map(|it| it.name().to_owned()).ok_or_else(unknown)
    }

    /// A bot's or a person's place in the leader's queue, from 0.
    pub fn place_in_queue(&self, pilot: PilotId) -> Option<usize> {
        self.inner.queue()?.place_of(self.who(pilot.0)?)
    }
}

impl Zone {
    /// Once this has passed, nothing in a step can fail half way.
    fn check(&self, sky: &Sky) -> Result<(), Error> {
        let has_people = self.people().all(|(_, id)| sky.inner.phase(id).is_ok());
        let has_bots = self.bots.iter().all(|&id| sky.inner.report(id).is_ok());
        if has_people && has_bots && sky.inner.site().fingerprint() == self.site {
            return Ok(());
        }
        let text = "this is not the sky that the zone was made with, or a pilot has been removed";
        Err(Error::new(ErrorKind::Mismatch, text))
    }

    fn seat_guests(&mut self, sky: &mut Sky, now: f64) -> Result<(), Error> {
        let flying =
            || self.inner.members().iter().filter_map(|it| Some((it.id(), it.craft(now)?)));
        for (member, id) in self.guests.extract_if(.., |it| flying().all(|(id, _)| id != it.0)) {
            sky.inner.remove(id).map_err(refusal)?;
            self.events.push(ZoneEvent::Left { member, pilot: PilotId(id) });
        }
        for (member, craft) in flying() {
            let seated = self.guests.iter().find(|it| it.0 == member).map(|it| it.1);
            let id = seated.unwrap_or_else(|| {
                let id = sky.inner.add_person();
                self.guests.push((member, id));
                self.events.push(ZoneEvent::Joined { member, pilot: PilotId(id) });
                id
            });
            // A member that tells of an absurd glider goes unseen, and must not stop the others.
            if sky.inner.observe(id, senses_of(&craft, sky.inner.site())).is_ok() {
                sky.inner.set_phase(id, Doing::of(&craft).phase).map_err(refusal)?;
                self.gliders.push(RemoteGlider::new(id, Some(member), &craft, self.axes));
            }
        }
        Ok(())
    }

    fn take_over(&mut self, sky: &mut Sky, now: f64) -> Result<(), Error> {
        for (&id, craft) in self.bots.iter().zip(self.inner.bots(now)) {
            let Doing { mode, turnpoints, .. } = Doing::of(&craft);
            sky.inner.resume(id, mode, turnpoints).map_err(refusal)?;
        }
        if let Some(queue) = self.inner.queue() {
            sky.inner.take_over_queue(queue.filter_map(|who| self.id_of(who)));
        }
        Ok(())
    }

    fn lead(&mut self, sky: &Sky, now: f64) {
        let mut before = self.inner.bots(now);
        let bots = self.bots.iter().map_while(|&id| craft_of(&sky.inner, id, before.next()));
        let bots: Vec<_> = bots.collect();
        drop(before);
        self.inner.publish_bots(now, bots);
        let queue = sky.inner.queue().filter_map(|id| self.who(id));
        self.inner.publish_queue(|| queue);
    }

    fn people(&self) -> impl Iterator<Item = (u32, Id)> {
        self.guests.iter().copied().chain([(self.inner.id(), self.player)])
    }

    fn who(&self, id: Id) -> Option<Who> {
        let bot = self.bots.iter().position(|&bot| bot == id).map(|at| Who::Bot(at as u16));
        bot.or_else(|| self.people().find(|it| it.1 == id).map(|it| Who::Person(it.0)))
    }

    fn id_of(&self, who: Who) -> Option<Id> {
        match who {
            Who::Bot(at) => self.bots.get(usize::from(at)).copied(),
            Who::Person(member) => self.people().find(|it| it.0 == member).map(|it| it.1),
        }
    }
}

fn checked(now: f64) -> Result<f64, Error> {
    if now.abs() < 1e12 {
        return Ok(now);
    }
    Err(Error::new(ErrorKind::Input, format!("the time is {now}, but must be under 1e12 s")))
}

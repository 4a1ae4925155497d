//! Joins a zone to a sky: seats the other people, hands the bots over, and carries the queue.

use sparring_core::arena::Id;
use sparring_core::math::direction;
use sparring_core::random::Fingerprint;
use sparring_soar::queue::Queue;
use sparring_soar::site::Site;
use sparring_soar::{Sky, SkyError};

use crate::{Craft, Doing, Event, Identity, MemberId, Who, Zone};

/// Whatever has the gliders' bodies: a game, or our simulator.
pub trait Host {
    /// Its sky.
    fn sky(&self) -> &Sky;

    /// Adds the glider of another member.
    fn seat(&mut self, name: &str) -> Result<Id, SkyError>;

    /// Takes that out again.
    fn unseat(&mut self, guest: Id) -> Result<(), SkyError>;

    /// Puts a glider where another member has it: that `member`'s own, or else a bot's.
    fn place(&mut self, id: Id, member: Option<MemberId>, craft: &Craft) -> Result<(), SkyError>;

    /// Has a bot that has just been placed go on with what it was doing.
    fn resume(&mut self, bot: Id, doing: Doing) -> Result<(), SkyError>;

    /// Carries on from the queue of the leader before.
    fn take_over_queue(&mut self, queue: Queue<Id>);

    /// A glider that is flown here, as it is now, if it is anywhere yet.
    fn craft(&self, id: Id) -> Option<Craft>;
}

/// What a host may want to tell its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A member's glider has been seated.
    Joined(MemberId, Id),
    /// It has been taken out.
    Left(MemberId, Id),
    /// This member now leads. The bots and the queue have been resumed.
    TookOver,
    /// This member now follows another.
    Following(MemberId),
}

/// One member's zone, and who is who in its sky.
///
/// In each frame: hand the [`zone`](Self::zone) what has come and its timeout,
/// [`bring_in`](Self::bring_in), step, [`give_out`](Self::give_out), and send what it transmits.
#[derive(Clone, Debug)]
pub struct SharedSky {
    /// The protocol.
    pub zone: Zone<Queue<Who>>,
    seats: Seats,
    changes: Vec<Change>,
}

#[derive(Clone, Debug)]
struct Seats {
    bots: Vec<Id>,
    player: Id,
    guests: Vec<(MemberId, Id)>,
}

impl SharedSky {
    /// Joins with the bots that `sky` has now, and `player` as this member's own glider.
    pub fn new(
        sky: &Sky,
        player: Id,
        (member, name): (MemberId, &str),
        conditions: Option<u32>,
        now: f64,
    ) -> Self {
        let bots: Vec<_> = sky.members().filter(|&id| sky.report(id).is_ok()).collect();
        let world = world_of(sky.site(), bots.len());
        let zone = Zone::new(Identity { conditions, ..Identity::new(member, name, world) }, now);
        Self { zone, seats: Seats { bots, player, guests: Vec::new() }, changes: Vec::new() }
    }

    /// Brings into the host all that others decide.
    pub fn bring_in(&mut self, host: &mut impl Host, now: f64) -> Result<(), SkyError> {
        self.changes.clear();
        while let Some(event) = self.zone.poll_event() {
            self.changes.extend(match event {
                Event::TookOver => Some(Change::TookOver),
                Event::Following(member) => Some(Change::Following(member)),
                _ => None,
            });
        }
        self.seat_guests(host, now)?;
        let took_over = self.has_just_taken_over();
        if self.zone.leads() && !took_over {
            return Ok(());
        }
        for (&bot, craft) in self.seats.bots.iter().zip(self.zone.bots(now)) {
            host.place(bot, None, &craft)?;
            if took_over {
                host.resume(bot, craft.doing)?;
            }
        }
        if let Some(queue) = self.zone.queue().filter(|_| took_over) {
            host.take_over_queue(queue.filter_map(|who| self.seats.id_of(who, self.zone.id())));
        }
        Ok(())
    }

    /// Tells the zone all that this member decides.
    pub fn give_out(&mut self, host: &impl Host, now: f64) {
        self.zone.publish_own(now, host.craft(self.seats.player));
        // A game has yet to move the bots' bodies to where it took them over.
        if !self.has_just_taken_over() {
            let (seats, own) = (&self.seats, self.zone.id());
            self.zone.publish_bots(now, seats.bots.iter().map_while(|&bot| host.craft(bot)));
            self.zone.publish_queue(|| host.sky().queue().filter_map(|id| seats.who(id, own)));
        }
    }

    /// What the last [`bring_in`](Self::bring_in) did, in order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The bots, in the order in which they are sent.
    pub fn bots(&self) -> &[Id] {
        &self.seats.bots
    }

    /// Each person with their glider, this member's last.
    pub fn people(&self) -> impl Iterator<Item = (MemberId, Id)> {
        self.seats.people(self.zone.id())
    }

    /// What another member calls itself.
    pub fn name_of(&self, member: MemberId) -> Option<&str> {
        self.zone.members().iter().find(|it| it.id() == member).map(|it| it.name())
    }

    /// A bot's or a person's place in the last queue that was sent.
    pub fn place_in_queue(&self, id: Id) -> Option<usize> {
        self.zone.queue()?.place_of(self.seats.who(id, self.zone.id())?)
    }

    fn has_just_taken_over(&self) -> bool {
        self.zone.leads() && self.changes.contains(&Change::TookOver)
    }

    fn seat_guests(&mut self, host: &mut impl Host, now: f64) -> Result<(), SkyError> {
        let (guests, members) = (&mut self.seats.guests, self.zone.members());
        let flying = || members.iter().filter_map(|it| Some((it, it.craft(now)?)));
        for (member, id) in guests.extract_if(.., |it| flying().all(|(is, _)| is.id() != it.0)) {
            host.unseat(id)?;
            self.changes.push(Change::Left(member, id));
        }
        for (member, craft) in flying() {
            let seated = guests.iter().find(|it| it.0 == member.id()).map(|it| it.1);
            let id = seated.map_or_else(|| host.seat(member.name()), Ok)?;
            if seated.is_none() {
                guests.push((member.id(), id));
                self.changes.push(Change::Joined(member.id(), id));
            }
            host.place(id, Some(member.id()), &craft)?;
        }
        Ok(())
    }
}

impl Seats {
    fn people(&self, own: MemberId) -> impl Iterator<Item = (MemberId, Id)> {
        self.guests.iter().copied().chain([(own, self.player)])
    }

    fn who(&self, id: Id, own: MemberId) -> Option<Who> {
        let bot = self.bots.iter().position(|&bot| bot == id).map(|at| Who::Bot(at as u16));
        bot.or_else(|| self.people(own).find(|it| it.1 == id).map(|it| Who::Person(it.0)))
    }

    fn id_of(&self, who: Who, own: MemberId) -> Option<Id> {
        match who {
            Who::Bot(at) => self.bots.get(usize::from(at)).copied(),
            Who::Person(member) => self.people(own).find(|it| it.0 == member).map(|it| it.1),
        }
    }
}

/// The launch and the wind count to two decimals, since each host works them out in its own way.
fn world_of(site: &Site, bots: usize) -> u32 {
    let (launch, mut hash) = (site.launch(), Fingerprint::default());
    hash.add(&site.terrain().fingerprint().to_le_bytes());
    for pair in [launch.position.truncate(), direction(launch.heading), site.wind()] {
        pair.to_array()
            .iter()
            .for_each(|it| hash.add(&((100.0 * it).round() as i64).to_le_bytes()));
    }
    hash.add(&(bots as u32).to_le_bytes());
    hash.value() as u32
}

//! One member's view of a zone.

use std::collections::VecDeque;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::clock::Clock;
use crate::lead::{Claim, QUIET, Role};
use crate::member::printable;
use crate::trail::Trail;
use crate::wire::{Lead, Message};
use crate::{Craft, Identity, MOST_BOTS, MOST_MEMBERS, Member, MemberId, ZoneError};

/// Seconds from one message to the next, and from one queue to the next.
const MESSAGE_INTERVAL: f64 = 0.1;
const QUEUE_INTERVAL: f64 = 1.0;
/// A member that has not been heard for this long has left.
const GONE: f64 = 5.0;
/// Nobody's news is taken to be older than this, whatever its clock says.
const OLDEST_NEWS: f64 = 1.0;

/// Something that the game must act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A member has been heard for the first time, or again after it had left.
    Joined(MemberId),
    /// A member has gone, or has long been silent.
    Left(MemberId),
    /// This member now leads. Resume the [bots](Zone::bots) and the [queue](Zone::queue).
    TookOver,
    /// This member now follows another. Stop flying the bots, if it did.
    Following(MemberId),
    /// The leader has sent the [queue](Zone::queue).
    Queue,
}

/// One member's view of a zone. `Queue` is the game's launch queue, which the zone only carries.
///
/// In each frame: hand it what has come, call [`handle_timeout`](Self::handle_timeout), act on its
/// events, run the game, publish, and send what it transmits. `now` is in seconds, by any clock of
/// the member's own that does not go back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Zone<Queue> {
    identity: Identity,
    role: Role,
    /// The highest that has been followed or led.
    term: u32,
    clock: Clock,
    /// In order of their ids.
    members: Vec<Member>,
    own: Option<Trail>,
    bots: Vec<Trail>,
    queue: Option<Queue>,
    events: VecDeque<Event>,
    now: f64,
    next_message: f64,
    next_queue: f64,
    sent: usize,
}

impl<Queue: Clone + Serialize + DeserializeOwned> Zone<Queue> {
    /// Joins. It listens for a leader for a second or two before it leads itself.
    pub fn new(identity: Identity, now: f64) -> Self {
        Self {
            identity,
            role: Role::Listening { since: now },
            term: 0,
            clock: Clock::new(now),
            members: Vec::new(),
            own: None,
            bots: Vec::new(),
            queue: None,
            events: VecDeque::new(),
            now,
            next_message: now,
            next_queue: now,
            sent: 0,
        }
    }

    /// Takes in a message from another member.
    pub fn handle_message(
        &mut self,
        now: f64,
        from: MemberId,
        bytes: &[u8],
    ) -> Result<(), ZoneError> {
        let message = Message::<Queue>::decode(bytes)?;
        let conditions = message.conditions.zip(self.identity.conditions);
        if message.world != self.identity.world || conditions.is_some_and(|(a, b)| a != b) {
            return Err(ZoneError::OtherWorld);
        }
        if from == self.identity.id {
            return Ok(());
        }
        self.pass_time(now);
        let index = self.admit(from)?;
        let (stamp, reading) = (message.stamp.into(), message.clock.into());
        if stamp <= self.members[index].stamp {
            return Ok(());
        }
        if let Some(lead) = message.lead {
            self.hear_leader(from, reading, lead);
        }
        let (dated, member) = (self.date(reading), &mut self.members[index]);
        (member.heard, member.stamp, member.follows) = (now, stamp, message.follows);
        member.name = printable(&message.name);
        member.trail = message.craft.map(|craft| updated(member.trail, craft.into(), dated, now));
        Ok(())
    }

    /// Takes in that a member has gone, if the network knows. It spares the wait for its silence.
    pub fn handle_departure(&mut self, now: f64, id: MemberId) {
        self.pass_time(now);
        self.dismiss(|member| member.id == id);
        if self.role.leader() == Some(id) && !self.leads() {
            self.role = Role::bereaved(now);
        }
    }

    /// Goes on under a new id, after the network was lost. The clock and the picture stay.
    pub fn rejoin(&mut self, now: f64, id: MemberId) {
        self.pass_time(now);
        self.dismiss(|_| true);
        (self.identity.id, self.role) = (id, Role::Listening { since: now });
    }

    /// Moves on to `now`. Call it at least ten times a second.
    pub fn handle_timeout(&mut self, now: f64) {
        self.pass_time(now);
        self.dismiss(|member| now - member.heard > GONE);
        let ahead = self.present().filter(|member| member.id < self.identity.id).count();
        if self.role.is_due_to_lead(ahead, now) {
            self.term = self.term.saturating_add(1);
            self.role = Role::Leading(Claim::new(self.identity.id, 0, self.term));
            self.clock.hold();
            self.next_queue = now;
            self.events.push_back(Event::TookOver);
        }
    }

    /// Says where this member's own glider is, or that it has none.
    pub fn publish_own(&mut self, now: f64, craft: Option<Craft>) {
        self.own = craft.map(|craft| Trail::after(self.own, craft, now));
    }

    /// Says where the bots are, always in the same order. Only the leader is heeded.
    pub fn publish_bots(&mut self, now: f64, bots: impl IntoIterator<Item = Craft>) {
        if self.leads() {
            let mut count = 0;
            for bot in bots.into_iter().take(MOST_BOTS) {
                match self.bots.get_mut(count) {
                    Some(trail) => *trail = Trail::after(Some(*trail), bot, now),
                    None => self.bots.push(Trail::new(bot, now)),
                }
                count += 1;
            }
            self.bots.truncate(count);
        }
    }

    /// Says what the queue is. Only the leader is heeded, and only asked when it is due to be sent.
    pub fn publish_queue(&mut self, queue: impl FnOnce() -> Queue) {
        if self.leads() && self.now >= self.next_queue {
            self.queue = Some(queue());
        }
    }

    /// A message for every other member, if one is due.
    pub fn poll_transmit(&mut self) -> Option<Vec<u8>> {
        let now = self.now;
        if now < self.next_message {
            return None;
        }
        self.next_message =
            (self.next_message + MESSAGE_INTERVAL).max(now + 0.5 * MESSAGE_INTERVAL);
        let message = Message {
            world: self.identity.world,
            conditions: self.identity.conditions,
            stamp: now.into(),
            clock: self.clock.read(now).into(),
            name: self.identity.name.clone(),
            follows: self.role.leader(),
            craft: self.own.map(|own| own.at(now).into()),
            lead: self.leads().then(|| self.speak_as_leader()),
        };
        Some(message.encode())
    }

    /// The next thing to act on.
    pub fn poll_event(&mut self) -> Option<Event> {
        self.events.pop_front()
    }

    /// This member's id.
    pub fn id(&self) -> MemberId {
        self.identity.id
    }

    /// Who leads, as far as this member knows.
    pub fn leader(&self) -> Option<MemberId> {
        self.role.leader()
    }

    /// Whether this member leads.
    pub fn leads(&self) -> bool {
        matches!(self.role, Role::Leading(_))
    }

    /// The zone's clock. It is set on joining, and when two parts of a zone meet again.
    pub fn clock(&self, now: f64) -> f64 {
        self.clock.read(now)
    }

    /// The other members, in order of their ids.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Where to draw each bot. None jumps, unless the leader has put it elsewhere.
    pub fn bots(&self, now: f64) -> impl ExactSizeIterator<Item = Craft> {
        self.bots.iter().map(move |bot| bot.at(now))
    }

    /// The last queue that was sent.
    pub fn queue(&self) -> Option<&Queue> {
        self.queue.as_ref()
    }

    /// After a hang of its own, a member must not blame the others for the silence; and if it led,
    /// another has most likely taken over.
    fn pass_time(&mut self, now: f64) {
        let dt = (now - self.now).max(0.0);
        self.now += dt;
        self.clock.advance(dt);
        if dt > QUIET && !self.members.is_empty() {
            self.members.iter_mut().for_each(|member| member.heard += dt);
            self.role = Role::Listening { since: now };
        }
    }

    fn admit(&mut self, id: MemberId) -> Result<usize, ZoneError> {
        let place = match self.members.binary_search_by_key(&id, |member| member.id) {
            Ok(place) => return Ok(place),
            Err(_) if self.members.len() + 1 >= MOST_MEMBERS => return Err(ZoneError::Full),
            Err(place) => place,
        };
        let (name, heard) = (String::new(), self.now);
        let member = Member { id, name, trail: None, follows: None, heard, stamp: f64::MIN };
        self.members.insert(place, member);
        self.events.push_back(Event::Joined(id));
        Ok(place)
    }

    fn dismiss(&mut self, has_gone: impl Fn(&Member) -> bool) {
        let gone = self.members.extract_if(.., |member| has_gone(member));
        self.events.extend(gone.map(|member| Event::Left(member.id)));
    }

    fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| self.now - member.heard < QUIET)
    }

    /// The member's own time for a `reading` of the zone's clock in a message that has just come.
    fn date(&self, reading: f64) -> f64 {
        self.clock.when(reading).clamp(self.now - OLDEST_NEWS, self.now)
    }

    fn hear_leader(&mut self, from: MemberId, reading: f64, lead: Lead<Queue>) {
        let (now, claim) = (self.now, Claim::new(from, lead.followers, lead.term));
        if !self.role.accepts(claim, now) {
            return;
        }
        let is_new = self.role.leader() != Some(from);
        self.events.extend(is_new.then_some(Event::Following(from)));
        (self.role, self.term) = (Role::Following { claim, heard: now }, self.term.max(claim.term));
        if let Some((_, stamp)) = lead.echo.filter(|&(to, _)| to == self.identity.id) {
            self.clock.note_round_trip(now - f64::from(stamp));
        }
        self.clock.note_reading(now, reading, is_new);
        let (dated, mut old) = (self.date(reading), std::mem::take(&mut self.bots).into_iter());
        self.bots =
            lead.bots.iter().map(|&bot| updated(old.next(), bot.into(), dated, now)).collect();
        if lead.queue.is_some() {
            self.queue = lead.queue;
            self.events.push_back(Event::Queue);
        }
    }

    fn speak_as_leader(&mut self) -> Lead<Queue> {
        let (now, id) = (self.now, self.identity.id);
        let followers = self.present().filter(|member| member.follows == Some(id)).count() as u8;
        self.role = Role::Leading(Claim::new(id, followers, self.term));
        self.sent += 1;
        let answered = self.members.get(self.sent % self.members.len().max(1));
        let queue = self.queue.clone().filter(|_| now >= self.next_queue);
        if queue.is_some() {
            self.next_queue = now + QUEUE_INTERVAL - 0.5 * MESSAGE_INTERVAL;
        }
        Lead {
            term: self.term,
            followers,
            echo: answered.map(|member| (member.id, (member.stamp + now - member.heard).into())),
            bots: self.bots(now).map(Into::into).collect(),
            queue,
        }
    }
}

fn updated(trail: Option<Trail>, craft: Craft, dated: f64, now: f64) -> Trail {
    let mut trail = trail.unwrap_or(Trail::new(craft, dated));
    trail.update(craft, dated, now);
    trail
}

//! A sky that is shared: joins a session to a zone, and the zone to a relay.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sparring_core::arena::Id;
use sparring_session::sky::{Seat, SkySession};
use sparring_soar::SkyError;
use sparring_soar::queue::Queue;
use sparring_zone::{Craft, Event, Identity, MemberId, Who, Zone, ZoneError};
use tungstenite::http::Uri;

use super::craft::{Doing, craft_of, place};
use super::relay::{News, Relay};
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// A relay that sends more than this at once keeps the rest for the next time.
const MOST_NEWS: usize = 4096;

pub(super) struct Shared {
    relay: Relay,
    zone: Zone<Queue<Who>>,
    began: Instant,
    /// The other people, each with their glider.
    guests: Vec<(MemberId, usize)>,
    /// The person's own glider, and what was last told of it.
    own: (usize, Option<Craft>),
    /// Why a member's messages were last passed over.
    discord: Option<ZoneError>,
}

impl Shared {
    /// Returns once it knows who leads, and so what time it is.
    pub(super) fn join(link: &Uri, name: &str, world: u32, own: usize) -> Outcome<Self> {
        let (relay, id) = Relay::join(link)?;
        let zone = Zone::new(Identity::new(id, name, world), 0.0);
        let (began, own) = (Instant::now(), (own, None));
        let mut shared = Self { relay, zone, began, guests: Vec::new(), own, discord: None };
        while shared.zone.leader().is_none() {
            std::thread::sleep(Duration::from_millis(20));
            shared.listen();
            shared.speak();
        }
        let is_alone = shared.zone.members().is_empty();
        match shared.discord.filter(|&it| is_alone && it != ZoneError::Malformed) {
            Some(discord) => Err(Failure::input(
                format!("--join: {discord}"),
                "all need the same release, terrain, --seed, --bots, --launch, --wind, --day and --task",
            )),
            None => Ok(shared),
        }
    }

    /// The zone's clock.
    pub(super) fn time(&self) -> f64 {
        self.zone.clock(self.now())
    }

    /// Takes in all that has come.
    pub(super) fn listen(&mut self) {
        let now = self.now();
        for news in std::iter::from_fn(|| self.relay.receive()).take(MOST_NEWS) {
            match news {
                News::Rejoined(id) => self.zone.rejoin(now, id),
                News::Left(id) => self.zone.handle_departure(now, id),
                News::Said(from, bytes) => {
                    self.discord =
                        self.zone.handle_message(now, from, &bytes).err().or(self.discord);
                }
            }
        }
        self.zone.handle_timeout(now);
    }

    /// Sends what is due.
    pub(super) fn speak(&mut self) {
        while let Some(message) = self.zone.poll_transmit() {
            self.relay.send(message);
        }
    }

    /// Brings into the session, before a step, all that others decide.
    pub(super) fn bring_in(&mut self, session: &mut SkySession) -> Result<(), SkyError> {
        let (when, mut took_over) = (self.when(session), false);
        while let Some(event) = self.zone.poll_event() {
            took_over |= event == Event::TookOver;
            self.announce(event);
        }
        self.seat_guests(session, when)?;
        session.set_following(!self.zone.leads());
        if self.zone.leads() && !took_over {
            return Ok(());
        }
        let bots = session.fliers().iter().filter(|flier| flier.is_bot()).count();
        for (index, craft) in self.zone.bots(when).take(bots).enumerate() {
            place(session, index, &craft);
            let Doing { mode, turnpoints, .. } = Doing::of(&craft);
            if took_over || session.report(index).is_some_and(|report| report.mode != mode) {
                session.resume(index, mode, turnpoints)?;
            }
        }
        if let Some(queue) = self.zone.queue().filter(|_| took_over) {
            let queue = queue.filter_map(|who| self.id_of(session, who));
            session.sky_mut().take_over_queue(queue);
        }
        Ok(())
    }

    /// Tells the zone, after a step, all that this member decides.
    pub(super) fn give_out(&mut self, session: &SkySession) {
        let when = self.when(session);
        self.own.1 = Some(craft_of(session, self.own.0, self.own.1));
        self.zone.publish_own(when, self.own.1);
        if self.zone.leads() {
            let mut before = self.zone.bots(when);
            let bots = session.fliers().iter().enumerate().filter(|(_, flier)| flier.is_bot());
            let bots: Vec<_> = bots.map(|(at, _)| craft_of(session, at, before.next())).collect();
            drop(before);
            self.zone.publish_bots(when, bots);
            let queue = session.sky().queue().filter_map(|id| self.who(session, id));
            self.zone.publish_queue(|| queue);
        }
    }

    /// The person's place in the leader's queue, unless this member is the leader.
    pub(super) fn place_in_queue(&self) -> Option<Option<usize>> {
        let place = self.zone.queue().and_then(|it| it.place_of(Who::Person(self.zone.id())));
        (!self.zone.leads()).then_some(place)
    }

    /// What the person in a glider is called.
    pub(super) fn name_in(&self, glider: usize) -> Option<&str> {
        self.name_of(self.guests.iter().find(|&&(_, seat)| seat == glider)?.0)
    }

    pub(super) fn status(&self) -> Value {
        let leads = self.zone.leads();
        // The pilots here have only taken over the leader's modes, and do not know why.
        let bots = self.zone.bots(self.now()).filter(|_| !leads);
        json!({
            "members": self.zone.members().len() + 1,
            "leads": leads,
            "leader": self.zone.leader().and_then(|id| self.name_of(id)),
            "is_cut_off": self.relay.is_cut_off(),
            "reasons": bots.map(|bot| Doing::of(&bot).reason.name()).collect::<Vec<_>>(),
        })
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    /// The time by this member's clock at which the zone's reads as the session's does.
    fn when(&self, session: &SkySession) -> f64 {
        let now = self.now();
        now - (self.zone.clock(now) - session.time())
    }

    fn name_of(&self, id: MemberId) -> Option<&str> {
        self.zone.members().iter().find(|member| member.id() == id).map(|member| member.name())
    }

    fn announce(&self, event: Event) {
        let name = |id| self.name_of(id).unwrap_or("somebody");
        match event {
            Event::Joined(id) => terminal::say("joined", name(id)),
            Event::Following(id) => terminal::say("following", name(id)),
            Event::TookOver => terminal::say("leading", "this program flies the bots"),
            _ => {}
        }
    }

    fn seat_guests(&mut self, session: &mut SkySession, when: f64) -> Result<(), SkyError> {
        let members = self.zone.members();
        let has_left = |(id, _): &mut (MemberId, usize)| members.iter().all(|it| it.id() != *id);
        self.guests.extract_if(.., has_left).try_for_each(|(_, at)| session.remove_person(at))?;
        for (member, craft) in members.iter().filter_map(|it| Some((it, it.craft(when)?))) {
            let glider = match self.guests.iter().find(|(id, _)| *id == member.id()) {
                Some(&(_, glider)) => glider,
                None => {
                    let wing = session.fliers()[self.own.0].glider.wing().clone();
                    let glider = session.add_person(member.name(), &wing, Seat::Remote)?;
                    self.guests.push((member.id(), glider));
                    glider
                }
            };
            place(session, glider, &craft);
        }
        Ok(())
    }

    fn people(&self) -> impl Iterator<Item = (MemberId, usize)> {
        self.guests.iter().copied().chain([(self.zone.id(), self.own.0)])
    }

    fn who(&self, session: &SkySession, id: Id) -> Option<Who> {
        if session.fliers()[id.index()].is_bot() {
            return Some(Who::Bot(id.index() as u16));
        }
        self.people().find(|&(_, glider)| glider == id.index()).map(|it| Who::Person(it.0))
    }

    fn id_of(&self, session: &SkySession, who: Who) -> Option<Id> {
        let flier = match who {
            Who::Bot(bot) => session.fliers().get(usize::from(bot)).filter(|it| it.is_bot())?,
            Who::Person(id) => &session.fliers()[self.people().find(|it| it.0 == id)?.1],
        };
        Some(flier.id)
    }
}

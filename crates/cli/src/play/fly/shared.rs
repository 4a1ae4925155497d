//! A sky that is shared: joins a session to a zone, and the zone to a relay.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sparring_core::arena::Id;
use sparring_core::random::Fingerprint;
use sparring_session::sky::SkySession;
use sparring_soar::SkyError;
use sparring_zone::{Change, SharedSky, ZoneError};
use tungstenite::http::Uri;

use super::host::Simulation;
use super::relay::{News, Relay};
use crate::failure::{Failure, Outcome};
use crate::terminal;

/// A relay that sends more than this at once keeps the rest for the next time.
const MOST_NEWS: usize = 4096;

pub(super) struct Shared {
    relay: Relay,
    sky: SharedSky,
    began: Instant,
    /// The person's own glider.
    own: Id,
    /// Why a member's messages were last passed over.
    discord: Option<ZoneError>,
}

impl Shared {
    /// Returns once it knows who leads, and so what time it is.
    pub(super) fn join(link: &Uri, name: &str, session: &SkySession, own: usize) -> Outcome<Self> {
        let ((relay, member), own) = (Relay::join(link)?, session.fliers()[own].id);
        let conditions = Some(conditions_of(session));
        let sky = SharedSky::new(session.sky(), own, (member, name), conditions, 0.0);
        let mut shared = Self { relay, sky, began: Instant::now(), own, discord: None };
        while shared.sky.zone.leader().is_none() {
            std::thread::sleep(Duration::from_millis(20));
            shared.listen();
            shared.speak();
        }
        let is_alone = shared.sky.zone.members().is_empty();
        match shared.discord.filter(|&it| is_alone && it != ZoneError::Malformed) {
            Some(discord) => Err(Failure::input(
                format!("--join: {discord}"),
                "all need the same terrain, --seed, --bots, --launch, --wind, --day, --wing and --task",
            )),
            None => Ok(shared),
        }
    }

    /// The zone's clock.
    pub(super) fn time(&self) -> f64 {
        self.sky.zone.clock(self.now())
    }

    /// Takes in all that has come.
    pub(super) fn listen(&mut self) {
        let now = self.now();
        for news in std::iter::from_fn(|| self.relay.receive()).take(MOST_NEWS) {
            match news {
                News::Rejoined(id) => self.sky.zone.rejoin(now, id),
                News::Left(id) => self.sky.zone.handle_departure(now, id),
                News::Said(from, bytes) => {
                    self.discord =
                        self.sky.zone.handle_message(now, from, &bytes).err().or(self.discord);
                }
            }
        }
        self.sky.zone.handle_timeout(now);
    }

    /// Sends what is due.
    pub(super) fn speak(&mut self) {
        while let Some(message) = self.sky.zone.poll_transmit() {
            self.relay.send(message);
        }
    }

    /// Brings into the session, before a step, all that others decide.
    pub(super) fn bring_in(&mut self, session: &mut SkySession) -> Result<(), SkyError> {
        session.set_following(!self.sky.zone.leads());
        let when = self.when(session);
        self.sky.bring_in(&mut Simulation { session, own: self.own }, when)?;
        self.sky.changes().iter().for_each(|&change| self.announce(change));
        Ok(())
    }

    /// Tells the zone, after a step, all that this member decides.
    pub(super) fn give_out(&mut self, session: &mut SkySession) {
        let when = self.when(session);
        self.sky.give_out(&Simulation { session, own: self.own }, when);
    }

    /// The person's place in the leader's queue, unless this member is the leader.
    pub(super) fn place_in_queue(&self) -> Option<Option<usize>> {
        (!self.sky.zone.leads()).then(|| self.sky.place_in_queue(self.own))
    }

    /// What the other person in a glider is called.
    pub(super) fn name_in(&self, glider: usize) -> Option<&str> {
        self.sky.name_of(self.sky.people().find(|(_, id)| id.index() == glider)?.0)
    }

    pub(super) fn status(&self) -> Value {
        let leads = self.sky.zone.leads();
        // The pilots here have only taken over the leader's modes, and do not know why.
        let bots = self.sky.zone.bots(self.now()).filter(|_| !leads);
        json!({
            "members": self.sky.zone.members().len() + 1,
            "leads": leads,
            "leader": self.sky.zone.leader().and_then(|id| self.sky.name_of(id)),
            "is_cut_off": self.relay.is_cut_off(),
            "reasons": bots.map(|bot| bot.doing.reason().name()).collect::<Vec<_>>(),
        })
    }

    fn now(&self) -> f64 {
        self.began.elapsed().as_secs_f64()
    }

    /// The time by this member's clock at which the zone's reads as the session's does.
    fn when(&self, session: &SkySession) -> f64 {
        let now = self.now();
        now - (self.sky.zone.clock(now) - session.time())
    }

    fn announce(&self, change: Change) {
        let name = |member| self.sky.name_of(member).unwrap_or("somebody");
        match change {
            Change::Joined(member, _) => terminal::say("joined", name(member)),
            Change::Following(member) => terminal::say("following", name(member)),
            Change::TookOver => terminal::say("leading", "this program flies the bots"),
            Change::Left(..) => {}
        }
    }
}

/// A hash of what two of these programs must agree on beside the site: the air, the task and the wings.
fn conditions_of(session: &SkySession) -> u32 {
    let mut hash = Fingerprint::default();
    hash.add(&session.seed().to_le_bytes());
    hash.add(json!([session.air().settings(), session.task()]).to_string().as_bytes());
    for bot in session.fliers().iter().filter(|flier| flier.is_bot()) {
        hash.add(bot.glider.wing().name.as_bytes());
    }
    hash.value() as u32
}
